//! A decree, and the record that it may correct, in plain words.

use crate::{
    Campaign, Decree, Fought, General, RealmId,
    text::{join, plain},
};

impl Decree {
    /// One sentence, or one for each part of an event. `campaign` is the one that the decree has yet to change.
    pub fn describe(&self, campaign: &Campaign) -> String {
        match self {
            Self::Ruling(ruling) => ruling.describe(campaign),
            Self::Score { realm, change, reason } => {
                let (name, reason) = (campaign.name(*realm), plain(reason.trim().trim_end_matches('.')));
                match change {
                    0.. => format!("Add {change} to {name}'s score: {reason}."),
                    _ => format!("Take {} from {name}'s score: {reason}.", change.unsigned_abs()),
                }
            }
            Self::Result { place, winner } => {
                let outcome = winner.map_or("a draw".into(), |realm| format!("won by {}", campaign.name(realm)));
                let fought = campaign.affairs().results.get(*place as usize);
                format!("Record {} as {outcome}.", fought.map_or("an unknown battle".into(), |it| it.title(campaign)))
            }
            Self::Event { words, effects } => {
                let words = plain(words.trim());
                let stop = if words.ends_with(|last: char| last.is_alphanumeric()) { "." } else { "" };
                let words = (!words.is_empty()).then(|| words + stop);
                join(words.into_iter().chain(effects.iter().map(|effect| effect.describe(campaign))), " ")
            }
            Self::Page(page) if page.trim().is_empty() => "Take away the page of house rules.".into(),
            Self::Page(_) => "Rewrite the page of house rules.".into(),
            Self::Army { realm, army } => {
                format!("Change {}'s army to {}.", campaign.name(*realm), plain(army.name()))
            }
            Self::Realm { ruler, capital } => {
                let place = capital.map(|hex| format!(" at {}", campaign.place(hex))).unwrap_or_default();
                format!("Add a realm{place} for {}, with {}.", plain(ruler.name.trim()), plain(ruler.faction.name()))
            }
        }
    }
}

impl Fought {
    /// Such as "the battle between Anna and Ben at Eastwick (C3) in Spring, year 1".
    pub fn title(&self, campaign: &Campaign) -> String {
        let [first, second] = self.realms.map(|realm| campaign.name(realm));
        match self.hex {
            Some(hex) => format!("the battle between {first} and {second} at {} in {}", campaign.place(hex), self.date),
            None => format!("the raid between {first} and {second} in {}", self.date),
        }
    }

    /// Such as "Anna beat Ben at Eastwick (C3): a Major victory".
    pub fn describe(&self, campaign: &Campaign) -> String {
        let place = self.hex.map_or("in a raid".into(), |hex| format!("at {}", campaign.place(hex)));
        let how = if self.by_dice { ", by the dice" } else { "" };
        let Some(winner) = self.winner else {
            let [first, second] = self.realms.map(|realm| campaign.name(realm));
            return format!("{first} and {second} drew {place}{how}");
        };
        let victory = self.victory.map(|victory| format!(": a {}", victory.name())).unwrap_or_default();
        format!("{} beat {} {place}{victory}{how}", campaign.name(winner), campaign.name(self.opponent(winner)))
    }

    pub fn opponent(&self, realm: RealmId) -> RealmId {
        if self.realms[0] == realm { self.realms[1] } else { self.realms[0] }
    }
}

impl General {
    /// Such as "Commander Maud the Grey".
    pub fn title(&self, campaign: &Campaign) -> String {
        format!("{} {}", self.rank(&campaign.affairs().rules).name(), plain(&self.name))
    }

    /// A line for each battle, such as "Spring, year 1: beat Ben at Eastwick (C3)".
    pub fn history(&self, campaign: &Campaign) -> Vec<String> {
        let battles = self.battles.iter().filter_map(|place| campaign.affairs().results.get(*place as usize));
        let line = |fought: &Fought| {
            let verb = match fought.winner {
                Some(winner) if winner == self.banner.realm => "beat",
                Some(_) => "lost to",
                None => "drew with",
            };
            let place = fought.hex.map(|hex| campaign.place(hex)).unwrap_or_default();
            format!("{}: {verb} {} at {place}", fought.date, campaign.name(fought.opponent(self.banner.realm)))
        };
        battles.map(line).collect()
    }

    /// A dead general's line in the roll of honour.
    pub fn epitaph(&self, campaign: &Campaign) -> String {
        let last = self.battles.last().and_then(|place| campaign.affairs().results.get(*place as usize));
        let end = last.and_then(|it| Some(format!(", fell at {} in {}", campaign.place(it.hex?), it.date)));
        let (title, banner) = (self.title(campaign), campaign.banner_name(self.banner));
        format!("{title}, who led {banner} and won {} renown{}", self.renown, end.unwrap_or_default())
    }
}
