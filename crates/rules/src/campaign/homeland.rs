//! Where there is room for a new realm (C11).

use std::cmp::Reverse;

use super::standing::Standing;
use crate::{Campaign, Hex, Refusal, Settlement, refusal::require};

/// A Capital and the ring round it, as on a generated map. Other realms give up land only to make up this much.
const LEAST: usize = 7;
/// How far apart Capitals are on a generated map. Further is no better.
const ELBOW_ROOM: u32 = 4;

impl Campaign {
    /// The land of a realm that joined now, its Capital first.
    pub(crate) fn homeland(&self, capital: Option<Hex>) -> Result<Vec<Hex>, Refusal> {
        let size = (self.middle(|standing| standing.hexes) as usize).max(1);
        let capital = capital.or_else(|| self.best_site(size.min(LEAST)));
        let capital = capital.ok_or_else(|| Refusal::new("C11", "The map has no room for another realm"))?;
        require(self.is_site(capital), "C11", || {
            format!("A Capital needs unrazed land with no banner, Capital or HQ on it, and {capital} is not that")
        })?;
        Ok(self.spread_from(capital, size))
    }

    /// Of the realms that are still in the campaign; the lower of two.
    pub(crate) fn middle(&self, figure: fn(&Standing) -> u32) -> u32 {
        let mut figures: Vec<_> = self.standings().iter().map(figure).collect();
        figures.sort_unstable();
        figures.get(figures.len().saturating_sub(1) / 2).copied().unwrap_or_default()
    }

    fn can_be_given(&self, hex: Hex) -> bool {
        let is_seat = self.realms.iter().any(|realm| realm.capital == hex || realm.hq == Some(hex));
        self.map.is_land(hex) && !self.is_occupied(hex) && !is_seat
    }

    fn is_site(&self, hex: Hex) -> bool {
        self.can_be_given(hex) && !self.is_razed(hex) && self.map.tiles[&hex].settlement != Some(Settlement::Capital)
    }

    fn best_site(&self, size: usize) -> Option<Hex> {
        self.map.land().map(|(hex, _)| hex).filter(|hex| self.is_site(*hex)).min_by_key(|&site| {
            let land = self.spread_from(site, size);
            let taken: u32 = land.iter().filter(|hex| self.owner(**hex).is_some()).map(|hex| self.worth(*hex)).sum();
            let hqs = self.realms.iter().filter_map(|realm| realm.hq);
            let room = hqs.map(|hq| hq.distance(site)).fold(ELBOW_ROOM, u32::min);
            let threats = self.banners.iter().filter(|banner| banner.at.distance(site) <= 2).count();
            let sprawl: u32 = land.iter().map(|hex| hex.distance(site)).sum();
            (Reverse(land.len()), Reverse(room.min(ELBOW_ROOM - 1)), taken, Reverse(room), threats, sprawl)
        })
    }

    /// Touching land, neutral before any that is held, and then the nearest.
    fn spread_from(&self, capital: Hex, size: usize) -> Vec<Hex> {
        let mut land = vec![capital];
        while land.len() < size {
            let is_free = |hex: &Hex| self.owner(*hex).is_none() || land.len() < LEAST;
            let shore = land.iter().flat_map(|hex| hex.neighbours()).filter(is_free);
            let open = shore.filter(|hex| !land.contains(hex) && self.can_be_given(*hex));
            let Some(next) = open.min_by_key(|hex| (self.owner(*hex).is_some(), hex.distance(capital), *hex)) else {
                break;
            };
            land.push(next);
        }
        land
    }
}
