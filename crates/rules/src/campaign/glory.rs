//! Score that comes from the tabletop and the table, and not from land (R5).

use std::collections::BTreeMap;

use crate::{Campaign, RealmId};

impl Campaign {
    /// From battles and raids.
    pub fn glory(&self, realm: RealmId) -> u32 {
        let (affairs, mut years) = (self.affairs(), BTreeMap::<u32, u32>::new());
        let rules = &affairs.rules;
        let wins = affairs.results.iter().filter(|it| rules.win_score > 0 && it.winner == Some(realm) && !it.by_dice);
        for win in wins {
            *years.entry(win.date.year).or_default() += win.hex.map_or(rules.raid_score, |_| rules.win_score);
        }
        years.into_values().map(|glory| glory.min(rules.glory_limit)).sum()
    }

    /// What the table has given, less what it has taken.
    pub fn awarded(&self, realm: RealmId) -> i32 {
        let awards = self.affairs().awards.iter().filter(|award| award.realm == realm);
        awards.map(|award| award.score).fold(0, i32::saturating_add)
    }

    /// The whole score of a realm whose land scores this much. It is never below 0.
    pub(crate) fn with_glory(&self, realm: RealmId, land: u32) -> u32 {
        match self.affairs {
            Some(_) => (land + self.glory(realm)).saturating_add_signed(self.awarded(realm)),
            None => land,
        }
    }
}
