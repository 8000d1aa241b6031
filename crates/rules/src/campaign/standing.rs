//! How the realms stand (R1, R2, R4).

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Campaign, Hex, Realm, RealmId};

/// A line of the league table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub realm: RealmId,
    pub score: u32,
    pub battles_won: u32,
    /// Starting Capitals held.
    pub capitals: u32,
    pub hexes: u32,
    pub banners: u32,
    /// What its hexes would pay if none failed.
    pub value: u32,
}

impl Campaign {
    pub fn score(&self, realm: RealmId) -> u32 {
        self.with_glory(realm, self.tiles_of(realm).map(|(hex, tile)| self.worth_of(hex, tile)).sum())
    }

    /// The realms still in the campaign, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = self.tallies();
        standings.retain(|standing| self.realm(standing.realm).is_some_and(|state| !state.removed));
        standings.sort_by_key(|standing| Reverse(standing.merit()));
        standings
    }

    /// Every realm's line, in order, from one pass over the map.
    pub(crate) fn tallies(&self) -> Vec<Standing> {
        let landless = |(realm, state): (RealmId, &Realm)| Standing {
            realm,
            score: 0,
            battles_won: state.battles_won,
            capitals: 0,
            hexes: 0,
            banners: self.banners_of(realm).count() as u32,
            value: 0,
        };
        let mut tallies: Vec<_> = self.realm_ids().zip(&self.realms).map(landless).collect();
        for (&hex, tile) in &self.map.tiles {
            let Some(tally) = tile.owner.and_then(|owner| tallies.get_mut(owner.index())) else { continue };
            tally.score += self.worth_of(hex, tile);
            tally.value += self.value_of(hex, tile);
            tally.hexes += 1;
            tally.capitals += self.realms.iter().filter(|state| state.capital == hex).count() as u32;
        }
        tallies.iter_mut().for_each(|tally| tally.score = self.with_glory(tally.realm, tally.score));
        tallies
    }

    /// Each realm's score in order; none where they give no underdog any points (B13).
    pub(crate) fn underdog_scores(&self) -> Vec<u32> {
        let tallies = (self.affairs().rules.underdog_points > 0).then(|| self.tallies());
        tallies.into_iter().flatten().map(|tally| tally.score).collect()
    }

    /// How many banners the realm can keep in the field.
    pub(crate) fn supported(&self, realm: RealmId) -> u32 {
        self.allowances().get(realm.index()).copied().unwrap_or(0)
    }

    /// [`Self::supported`] for each realm in order, from one pass over the map.
    pub(crate) fn allowances(&self) -> Vec<u32> {
        let s = &self.settings;
        let mut unrazed = vec![0; self.realms.len()];
        for owner in self.map.tiles.values().filter(|tile| !tile.razed).filter_map(|tile| tile.owner) {
            if let Some(hexes) = unrazed.get_mut(owner.index()) {
                *hexes += 1;
            }
        }
        let allowance = |hexes: u32| (s.base_banners + hexes / s.hexes_per_banner.max(1)).min(s.banner_limit);
        self.realms.iter().zip(unrazed).map(|(state, hexes)| state.hq.map_or(0, |_| allowance(hexes))).collect()
    }

    /// A realm's HQ is its Capital, or else its richest hex (R2).
    pub(crate) fn best_hq(&self, realm: RealmId) -> Option<Hex> {
        let state = self.realm(realm)?;
        if self.owner(state.capital) == Some(realm) {
            return Some(state.capital);
        }
        self.hexes_of(realm).max_by_key(|&hex| (self.value(hex), Some(hex) == state.hq, Reverse(hex)))
    }

    /// Where a new banner appears (R1). Ties go to the hex nearest the other Capitals: the lowest grid
    /// reference alone would start every realm facing west.
    pub(crate) fn mustering_ground(&self, realm: RealmId) -> Option<Hex> {
        let hq = self.hq(realm)?;
        let remoteness = |hex: Hex| self.realms.iter().map(|other| other.capital.distance(hex)).sum::<u32>();
        self.hexes_of(realm)
            .filter(|hex| !self.is_occupied(*hex))
            .min_by_key(|hex| (hex.distance(hq), remoteness(*hex)))
    }

    /// For agents, to a realm whose hexes have this value (W1).
    pub(crate) fn credit(&self, state: &Realm, value: u32) -> u32 {
        (value * self.settings.credit_percent / 100).saturating_sub(state.debt)
    }

    pub(crate) fn realm_value(&self, realm: RealmId) -> u32 {
        self.tiles_of(realm).map(|(hex, tile)| self.value_of(hex, tile)).sum()
    }
}

impl Standing {
    /// Realms of equal merit share a place.
    pub(crate) fn merit(&self) -> (u32, u32, u32) {
        (self.score, self.battles_won, self.capitals)
    }
}
