//! Reading old rounds rightly: who ruled then, and what a rewind has undone since.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use warmoot_rules::Campaign;

use crate::ClosedRound;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Annals {
    /// The rulers' names in realm order, from each round in which one changed.
    pub names: BTreeMap<u32, Vec<String>>,
    /// The closed rounds that a rewind has undone.
    pub undone: BTreeSet<u32>,
}

impl Annals {
    /// The campaign under the names that its rulers had in this round, for telling that round's words and deeds.
    pub fn as_of(&self, campaign: &Campaign, round: u32) -> Campaign {
        let mut then = campaign.clone();
        // A realm that has joined since keeps today's name.
        let names = self.names.range(..=round).next_back().into_iter().flat_map(|(_, names)| names);
        then.realms.iter_mut().zip(names).for_each(|(realm, name)| realm.ruler.name.clone_from(name));
        then
    }

    /// These rounds' events as text, under a heading for each season and the names of its day.
    pub fn tell(&self, campaign: &Campaign, rounds: &[ClosedRound]) -> String {
        let (mut text, mut chapter) = (String::new(), None);
        for round in rounds {
            let (then, is_undone) = (self.as_of(campaign, round.round), self.undone.contains(&round.round));
            for event in &round.events {
                if chapter.replace((event.date, is_undone)) != Some((event.date, is_undone)) {
                    let heading = format!("{}{}", event.date, if is_undone { " (undone by a rewind)" } else { "" });
                    let gap = if text.is_empty() { "" } else { "\n" };
                    text += &format!("{gap}{heading}\n{}\n", "-".repeat(heading.len()));
                }
                text += &format!("{}\n", event.line(&then));
            }
        }
        text
    }

    /// The rounds that still stand.
    pub fn standing<'a>(&self, rounds: &'a [ClosedRound]) -> impl Iterator<Item = &'a ClosedRound> + Clone {
        rounds.iter().filter(|round| !self.undone.contains(&round.round))
    }
}
