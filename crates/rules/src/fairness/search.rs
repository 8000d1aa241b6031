//! Finding an even map: many are tried briefly, and the more even of them for longer and longer.

use std::ops::Range;

use super::trial::{Chances, Trial};
use crate::{HouseRules, Map, mapmaking};

/// How many maps each heat tries, and how many further plays it gives each. Making a map costs about seven plays.
const HEATS: [(usize, u32); 4] = [(72, 10), (28, 18), (10, 45), (4, 110)];
/// The most plays in one errand, so that progress shows and a search can be stopped.
const BATCH: u32 = 10;

/// Says what to play, and is told what came of it. The same seed and rules always find the same map.
#[derive(Clone, Debug)]
pub struct FairSearch {
    realms: u8,
    rules: HouseRules,
    seed: u64,
    /// Made as the first heat reaches them.
    entrants: Vec<(Map, Chances)>,
    heat: usize,
    played: u32,
}

/// Some plays of one trial.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Errand {
    pub trial: Trial,
    pub plays: Range<u32>,
}

impl FairSearch {
    pub fn new(realms: u8, rules: HouseRules, seed: u64) -> Self {
        Self { realms, rules, seed, entrants: Vec::new(), heat: 0, played: 0 }
    }

    /// The plays so far, and in all.
    pub fn progress(&self) -> (u32, u32) {
        (self.played, HEATS.iter().map(|(maps, plays)| *maps as u32 * plays).sum())
    }

    /// The plays that each map must have had by the end of this heat.
    fn due(&self) -> u32 {
        HEATS.iter().take(self.heat + 1).map(|(_, plays)| plays).sum()
    }

    fn place(&self) -> Option<usize> {
        self.entrants.iter().position(|(_, chances)| chances.plays < self.due())
    }

    /// `None` once it is over. Until [`Self::hear`] is called, it gives the same again.
    pub fn errand(&mut self) -> Option<Errand> {
        while self.place().is_none() {
            if self.heat == 0 && self.entrants.len() < HEATS[0].0 {
                let key = [self.seed.to_le_bytes(), (self.entrants.len() as u64).to_le_bytes()].concat();
                let [a, b, c, d, e, f, g, h, ..] = blake3::derive_key("warmoot 2 fair map", &key);
                let map = mapmaking::generate_for_club(self.realms, u64::from_le_bytes([a, b, c, d, e, f, g, h]));
                self.entrants.push((map, Chances::default()));
                continue;
            }
            self.entrants.sort_by_key(|(_, chances)| chances.unevenness());
            self.entrants.truncate(HEATS.get(self.heat + 1)?.0);
            self.heat += 1;
        }
        let (map, chances) = self.entrants.get(self.place()?)?;
        let plays = chances.plays..self.due().min(chances.plays + BATCH);
        Some(Errand { trial: Trial::new(map.clone(), self.rules.clone(), self.seed), plays })
    }

    /// What came of the last errand.
    pub fn hear(&mut self, chances: &Chances) {
        if let Some((_, sum)) = self.place().and_then(|place| self.entrants.get_mut(place)) {
            sum.add(chances);
            self.played += chances.plays;
        }
    }

    /// Once it is over, the most even map.
    pub fn found(self) -> Option<Map> {
        self.entrants.into_iter().next().map(|(map, _)| map)
    }
}
