//! A battle sheet and the standings as lines of text.

use crate::{
    Battle, Campaign, RealmId, Side, TrainChoice,
    text::{count, join, list},
};

impl Battle {
    pub fn describe(&self, campaign: &Campaign) -> Vec<String> {
        let [first, second] = self.realms().map(|realm| campaign.name(realm));
        let fixture = campaign.fixture(self.hex).filter(|fixture| fixture.is_open);
        let since = fixture.map(|fixture| format!(", open since {}", fixture.drawn)).unwrap_or_default();
        let kind =
            if self.hex.is_for_raid() { "Raid".into() } else { format!("Battle at {}", campaign.place(self.hex)) };
        let mut lines = vec![format!("{kind}: {first} against {second}{since}")];
        lines.extend(self.describe_side(campaign, &self.sides[0], [&first, &second]));
        lines.extend(self.describe_side(campaign, &self.sides[1], [&second, &first]));
        if !self.hex.is_for_raid() {
            lines.push(format!("Weather: {}", self.sky()));
            lines.push(format!("Table: {}", join(self.pieces(), "; ")));
        }
        lines
    }

    fn describe_side(&self, campaign: &Campaign, side: &Side, [who, rival]: [&str; 2]) -> Vec<String> {
        let defends = self.defender == Some(side.banner.realm);
        let faction =
            campaign.ruler(side.banner.realm).map(|it| crate::text::plain(it.faction.name())).unwrap_or_default();
        let role = self.role(side.banner.realm);
        let banner = if self.hex.is_for_raid() { String::new() } else { format!(", banner {}", side.banner.number) };
        let general =
            campaign.general(side.banner).map(|it| format!(" under {}", it.title(campaign))).unwrap_or_default();
        let mut lines = vec![
            format!("{who} ({faction}){banner}{general}, {role}: {} points", side.points),
            format!("  {:>6}  Base", side.base),
        ];
        lines.extend(side.bonuses.iter().map(|bonus| format!("  {:>+6}  {}", bonus.points, bonus.name())));
        if side.over_cap > 0 {
            lines.push(format!("  {:>6}  Over the cap on bonuses", -i64::from(side.over_cap)));
        }
        let bound = |at_least| if at_least { "at least" } else { "at most" };
        // The stored minimum is rounded up, and is part of the state. Army builders round it down.
        let share = |percent| side.points.saturating_mul(percent) / 100;
        let limits = side.limits.iter().map(|it| format!("{} {} {}", it.name(), bound(it.at_least), share(it.percent)));
        lines.push(format!("  List: {}", join(limits, ", ")));
        lines.extend(self.obstacle.filter(|_| defends).map(|it| format!("  Defended Obstacles: {}", it.name())));
        if side.train {
            lines.push(format!("  Baggage train, one of: {}", list(TrainChoice::ALL.map(TrainChoice::effect), "or")));
        }
        lines.extend(side.spy.map(|spy| format!("  {}", spy.tell(who, rival))));
        lines
    }
}

impl Campaign {
    /// A line for each realm, best first.
    pub fn describe_standings(&self) -> Vec<String> {
        let standings = self.standings();
        let line = |it: &crate::Standing| {
            format!(
                "{}. {}: score {}, {}, {}, {}, {} won, income up to {}",
                1 + standings.iter().filter(|other| other.merit() > it.merit()).count(),
                self.name(it.realm),
                it.score,
                count(it.hexes, "hex", "hexes"),
                count(it.capitals, "Capital", "Capitals"),
                count(it.banners, "banner", "banners"),
                count(it.battles_won, "battle", "battles"),
                it.value,
            )
        };
        let mut lines: Vec<_> = standings.iter().map(|it| line(it) + &self.affairs_of(it.realm)).collect();
        for team in self.team_standings().iter().filter(|_| !self.affairs().teams.is_empty()) {
            let names = list(team.members().map(|realm| self.name(realm)), "and");
            lines.push(format!("Team of {names}: average score {}", team.score()));
        }
        lines
    }

    /// Reads on from a realm's line in the standings.
    fn affairs_of(&self, realm: RealmId) -> String {
        let (glory, awarded) = (self.glory(realm), self.awarded(realm));
        let allies = list(self.allies(realm).map(|ally| self.name(ally)), "and");
        let notes = [
            (glory > 0, format!("{glory} of the score is glory")),
            (awarded != 0, format!("{awarded:+} of the score is by rulings")),
            (!allies.is_empty(), format!("allied to {allies}")),
            (self.affairs().is_forsworn(realm), "forsworn".into()),
        ];
        notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| format!("; {note}")).collect()
    }

    /// Each living general with their history, and then the roll of honour.
    pub fn describe_generals(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for general in self.affairs().generals.iter().filter(|it| self.general(it.banner).is_some()) {
            let post = if self.banner(general.banner).is_some() { "leads" } else { "waits for" };
            let (title, banner) = (general.title(self), self.banner_name(general.banner));
            lines.push(format!("{title} {post} {banner}, with {} renown", general.renown));
            lines.extend(general.history(self).into_iter().map(|line| format!("  {line}")));
        }
        lines.extend(self.roll_of_honour());
        lines
    }

    /// A heading and a line for each general who has died; nothing if none has.
    pub fn roll_of_honour(&self) -> Vec<String> {
        let dead = &self.affairs().honoured;
        let heading = (!dead.is_empty()).then(|| "The roll of honour".to_owned());
        heading.into_iter().chain(dead.iter().map(|general| format!("  {}", general.epitaph(self)))).collect()
    }
}
