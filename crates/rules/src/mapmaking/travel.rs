//! Distances over the ground, and how much of it each realm can hope to take.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::{Hex, Map, Settlement, Terrain, Tile};

/// Steps from the nearest start to every hex that can be reached over `open` hexes.
pub fn steps(starts: impl IntoIterator<Item = Hex>, open: impl Fn(Hex) -> bool) -> BTreeMap<Hex, u32> {
    let mut queue: VecDeque<_> = starts.into_iter().map(|hex| (hex, 0)).collect();
    let mut reached: BTreeMap<_, _> = queue.iter().copied().collect();
    while let Some((hex, far)) = queue.pop_front() {
        for next in hex.neighbours() {
            if !reached.contains_key(&next) && open(next) {
                reached.insert(next, far + 1);
                queue.push_back((next, far + 1));
            }
        }
    }
    reached
}

/// The cheapest ways from some starts: each hex's cost, and the hex before it.
pub struct Ways(BTreeMap<Hex, (u32, Option<Hex>)>);

impl Ways {
    /// `toll` prices a step from one hex to the next, or forbids it.
    pub fn from(starts: impl IntoIterator<Item = Hex>, toll: impl Fn(Hex, Hex) -> Option<u32>) -> Self {
        let mut queue: BTreeSet<_> = starts.into_iter().map(|hex| (0, hex, None)).collect();
        let mut settled = BTreeMap::new();
        while let Some((cost, hex, before)) = queue.pop_first() {
            if settled.contains_key(&hex) {
                continue;
            }
            settled.insert(hex, (cost, before));
            let onward = hex.neighbours().filter(|next| !settled.contains_key(next));
            queue.extend(onward.filter_map(|next| Some((cost + toll(hex, next)?, next, Some(hex)))));
        }
        Self(settled)
    }

    pub fn cost(&self, hex: Hex) -> Option<u32> {
        self.0.get(&hex).map(|(cost, _)| *cost)
    }

    /// From `end` back to its start.
    pub fn back_from(&self, end: Hex) -> Vec<Hex> {
        std::iter::successors(Some(end), |hex| self.0.get(hex)?.1).collect()
    }
}

/// Twelfths of a season that a step takes on average, under the default terrain tests (M1).
fn march(map: &Map, from: Hex, to: Hex) -> Option<u32> {
    let tile = map.tiles.get(&to)?;
    Some(match tile.terrain {
        Terrain::Sea => return None,
        terrain if (tile.river || terrain == Terrain::RiverValley) && !tile.bridge => 36,
        _ if map.has_road(from, to) => 12,
        Terrain::Forest => 18,
        Terrain::Highland | Terrain::Swamp => 24,
        _ => 12,
    })
}

/// Income and score together, under the default rules.
pub fn worth(tile: &Tile) -> u32 {
    match tile.settlement {
        Some(Settlement::Capital) => 10,
        Some(Settlement::City) => 8,
        _ if tile.point.is_some() => 6,
        Some(Settlement::Town) => 5,
        Some(Settlement::Village) => 3,
        None => 2,
    }
}

/// For each neutral land hex, every realm's chance in a thousand of being the one to take it.
pub fn claims(map: &Map, capitals: &[Hex]) -> BTreeMap<Hex, Vec<u32>> {
    let ways: Vec<_> = capitals.iter().map(|capital| Ways::from([*capital], |a, b| march(map, a, b))).collect();
    let neutral = map.land().filter(|(_, tile)| tile.owner.is_none());
    neutral.map(|(hex, _)| (hex, shares(ways.iter().map(|ways| ways.cost(hex))))).collect()
}

/// Splits a thousand among rivals who are this far from a prize; the nearest gets much the most.
pub fn shares(distances: impl Iterator<Item = Option<u32>> + Clone) -> Vec<u32> {
    let pulls = distances.map(|far| far.map_or(0, |far| (1 << 40) / u64::from(far.max(1)).pow(4)));
    let total = pulls.clone().sum::<u64>().max(1);
    pulls.map(|pull| (pull * 1000 / total) as u32).collect()
}

/// The worth that each realm can expect from neutral land, in thousandths.
pub fn prospects(map: &Map, claims: &BTreeMap<Hex, Vec<u32>>, realms: usize) -> Vec<u32> {
    let expected = |realm: usize| claims.iter().map(|(hex, shares)| shares[realm] * worth(&map.tiles[hex])).sum();
    (0..realms).map(expected).collect()
}

/// How far the best prospect is from the worst.
pub fn spread(prospects: impl Iterator<Item = u32> + Clone) -> u32 {
    prospects.clone().max().unwrap_or(0) - prospects.min().unwrap_or(0)
}
