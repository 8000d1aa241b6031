//! Drawing Gazettes from the rounds that stand.

use super::issue::{Gazette, Outcome, Place, Story};
use crate::{
    Affair, Attempt, Battle, Campaign, Date, Event, Fought, Hex, Phase, RealmId, Season, Standing, What, plain,
    text::{count, list},
};

/// A campaign so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Saga<'a> {
    pub name: &'a str,
    pub now: &'a Campaign,
    /// Oldest first, without those that a rewind has undone.
    pub chapters: Vec<Chapter<'a>>,
    pub stories: Vec<Story>,
    /// When the open round is due.
    pub due: Option<String>,
}

/// A closed round.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chapter<'a> {
    pub round: u32,
    pub opening: &'a Campaign,
    /// With the names of all who had joined by its close.
    pub closing: &'a Campaign,
    pub events: Vec<Event>,
}

/// A realm's battles and raids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl<'a> Chapter<'a> {
    pub fn new(round: u32, opening: &'a Campaign, closing: &'a Campaign, events: Vec<Event>) -> Self {
        Self { round, opening, closing, events }
    }
}

impl<'a> Saga<'a> {
    pub fn new(name: &'a str, now: &'a Campaign) -> Self {
        Self { name, now, chapters: Vec::new(), stories: Vec::new(), due: None }
    }

    /// Those that have ended, oldest first; before any has, the one that is under way.
    pub fn seasons(&self) -> Vec<Date> {
        let has_ended = |date: &Date| *date < self.now.date || self.now.phase() == Phase::Over;
        let mut dates: Vec<_> = self.chapters.iter().map(|it| it.opening.date).filter(has_ended).collect();
        dates.dedup();
        dates.retain(|date| date.season != Season::Muster);
        if dates.is_empty() { vec![self.now.date] } else { dates }
    }

    /// As it stood before any round was played.
    pub fn beginning(&self) -> &'a Campaign {
        self.chapters.first().map_or(self.now, |first| first.opening)
    }

    /// The Gazette of this season, or the latest, and the campaign as it leaves off. The latest runs on to today.
    pub fn gazette(&self, date: Option<Date>) -> Option<(Gazette, &'a Campaign)> {
        let seasons = self.seasons();
        let date = date.or(seasons.last().copied()).filter(|date| seasons.contains(date))?;
        let is_latest = seasons.last() == Some(&date);
        let covers = |it: &&Chapter| it.opening.date == date || is_latest && it.opening.date > date;
        let chapters: Vec<_> = self.chapters.iter().filter(covers).collect();
        let before = chapters.first().map_or(self.now, |first| first.opening);
        let after = chapters.last().filter(|_| !is_latest).map_or(self.now, |last| last.closing);
        let title = match chapters.last().map(|last| last.opening.date) {
            _ if date == self.now.date && self.now.phase() != Phase::Over => format!("{date}, so far"),
            Some(later) if later > date => format!("{date}, and {:?} so far", later.season),
            _ => date.to_string(),
        };
        let events = || chapters.iter().flat_map(|chapter| chapter.events.iter().map(move |event| (*chapter, event)));
        let is_won = |event: &Event| matches!(event.what, What::CampaignWon { .. });
        let gazette = Gazette {
            campaign: plain(self.name),
            date,
            title,
            seasons,
            victory: events().find(|(_, event)| is_won(event)).map(|(_, event)| event.tell(after)),
            results: events().filter_map(|(chapter, event)| self.outcome(chapter, event)).collect(),
            news: events().filter(|(_, it)| is_news(it)).map(|(chapter, it)| it.tell(chapter.closing)).collect(),
            conquests: conquests(before, after),
            standings: after.standings().iter().map(|standing| place(standing, before, after)).collect(),
            to_fight: after.games().filter(|_| is_latest).filter_map(|game| fixture(after, game)).collect(),
            due: self.due.clone().filter(|_| is_latest && after.phase() == Phase::Aftermath),
        };
        Some((gazette, after))
    }

    /// With the table's corrections, and the results that a position brought with it.
    pub fn tally(&self, realm: RealmId) -> Tally {
        let unrecorded = self.chapters.iter().filter(|it| it.opening.edition() == 1).flat_map(|it| &it.events);
        let results = unrecorded.filter_map(fought).chain(self.now.affairs().results.iter().copied());
        let mut tally = Tally::default();
        for result in results.filter(|result| result.realms.contains(&realm)) {
            match result.winner {
                None => tally.drawn += 1,
                Some(winner) if winner == realm => tally.won += 1,
                Some(_) => tally.lost += 1,
            }
        }
        tally
    }

    fn outcome(&self, chapter: &Chapter, event: &Event) -> Option<Outcome> {
        let fought = fought(event)?;
        let hex = fought.hex.unwrap_or(Hex::for_raid(fought.realms[0]));
        let drawn = chapter.opening.fixture(hex).map_or(event.date, |fixture| fixture.drawn);
        let stories = self.stories.iter().filter(|story| (story.date, story.hex) == (drawn, hex)).cloned().collect();
        let text = fought.describe(chapter.closing) + ".";
        Some(Outcome { round: chapter.round, hex, realms: fought.realms, text, stories })
    }
}

fn fought(event: &Event) -> Option<Fought> {
    let victory = match event.what {
        What::Won(victory) | What::Affair(Affair::RaidWon { victory, .. }) => Some(victory),
        What::Drawn | What::Affair(Affair::RaidDrawn) => None,
        _ => return None,
    };
    let (realm, rival) = (event.realm?, event.rival?);
    let played = Fought::new(event.date, event.hex, [realm.min(rival), realm.max(rival)], victory.map(|_| realm));
    Some(Fought { victory, by_dice: event.rule == "B6", ..played })
}

fn is_news(event: &Event) -> bool {
    match &event.what {
        What::Ruled { .. } | What::Fallen | What::Returned | What::Removed | What::Razed { .. } => true,
        What::ArtefactDue { delivered, .. } => *delivered,
        What::Assassination { outcome, .. } => *outcome == Attempt::Killed,
        What::Affair(Affair::Fate { successor, .. }) => successor.is_some(),
        What::Affair(Affair::Edict { decree, .. }) => decree.is_some(),
        What::Affair(affair) => {
            use Affair::*;
            matches!(affair, Decreed { .. } | Allied | Parted | Betrayed | Hired { .. })
        }
        _ => false,
    }
}

/// A line for each realm that has gained land. Plain neutral ground is only counted.
fn conquests(before: &Campaign, after: &Campaign) -> Vec<String> {
    let line = |realm: RealmId| {
        let gained: Vec<_> = after.hexes_of(realm).filter(|hex| before.owner(*hex) != Some(realm)).collect();
        let from = |loser: Option<RealmId>| gained.iter().copied().filter(move |hex| before.owner(*hex) == loser);
        let mut deeds = Vec::new();
        for loser in before.realm_ids().filter(|loser| from(Some(*loser)).next().is_some()) {
            let places = list(from(Some(loser)).map(|hex| after.place(hex)), "and");
            deeds.push(format!("took {places} from {}", after.name(loser)));
        }
        let is_prize =
            |hex: &Hex| after.map.tiles.get(hex).is_some_and(|it| it.settlement.is_some() || it.point.is_some());
        let (prizes, ground): (Vec<_>, Vec<_>) = from(None).partition(is_prize);
        let ground = (!ground.is_empty()).then(|| count(ground.len() as u32, "neutral hex", "neutral hexes"));
        let claimed = list(prizes.into_iter().map(|hex| after.place(hex)).chain(ground), "and");
        deeds.extend((!claimed.is_empty()).then(|| format!("claimed {claimed}")));
        (!deeds.is_empty()).then(|| format!("{} {}.", after.name(realm), deeds.join("; ")))
    };
    after.realm_ids().filter_map(line).collect()
}

fn place(standing: &Standing, before: &Campaign, after: &Campaign) -> Place {
    let &Standing { realm, score, .. } = standing;
    let place_in = |campaign: &Campaign| {
        let standings = campaign.standings();
        let merit = standings.iter().find(|it| it.realm == realm)?.merit();
        Some(standings.iter().filter(|it| it.merit() > merit).count() as i32 + 1)
    };
    let place = place_in(after).unwrap_or_default();
    // Nobody has fallen from a first place that all shared.
    let were_level = before.standings().windows(2).all(|pair| pair[0].merit() == pair[1].merit());
    let rise = place_in(before).map(|was| if were_level { 0 } else { was - place });
    let gain = score.cast_signed().saturating_sub(before.score(realm).cast_signed());
    Place { realm, name: after.name(realm), place: place as u32, score, gain, rise }
}

fn fixture(campaign: &Campaign, game: &Battle) -> Option<String> {
    let [first, second] = game.sides.each_ref().map(|it| format!("{} ({})", campaign.name(it.banner.realm), it.points));
    let place = if game.hex.is_for_raid() { "in a raid".into() } else { format!("at {}", campaign.place(game.hex)) };
    campaign.ruled_result(game.hex).is_none().then(|| format!("{first} against {second} {place}."))
}
