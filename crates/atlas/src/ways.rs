//! Rivers, roads and bridges.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use warmoot_rules::{Hex, Link, Map, Terrain};

use crate::{
    Spot,
    geometry::at,
    svg::{line, put, ring},
};

/// Spots drawn for each half of a link.
const SMOOTH: usize = 6;

pub(crate) struct Ways {
    /// Each spot with the river's half-width there.
    rivers: Vec<Vec<(Spot, f32)>>,
    roads: Vec<Vec<Spot>>,
}

/// Where the roads and the river of a hex meet.
pub(crate) fn hub(map: &Map, hex: Hex) -> Spot {
    match map.tiles.get(&hex) {
        Some(tile) if tile.settlement.is_some() || tile.point.is_some() || tile.fort => Spot::of(hex) + at(0.0, 10.0),
        _ => Spot::of(hex).nudged(9.0),
    }
}

type Joins = BTreeMap<Hex, BTreeSet<Hex>>;

fn joins(links: &BTreeSet<Link>) -> Joins {
    let mut joins = Joins::new();
    for [a, b] in links.iter().map(|link| link.ends()).filter(|[a, b]| a.touches(*b)) {
        joins.entry(a).or_default().insert(b);
        joins.entry(b).or_default().insert(a);
    }
    joins
}

/// Splits a network into runs of hexes that end only at forks and dead ends, or where they began.
fn runs(joins: &Joins) -> Vec<Vec<Hex>> {
    let through = |hex: &Hex| joins[hex].len() == 2;
    let mut left = joins.clone();
    let mut runs = Vec::new();
    for start in joins.keys().filter(|hex| !through(hex)).chain(joins.keys()) {
        while left.get(start).is_some_and(|onward| !onward.is_empty()) {
            let (mut run, mut hex) = (vec![*start], *start);
            while let Some(next) = left.get_mut(&hex).and_then(BTreeSet::pop_first) {
                left.entry(next).or_default().remove(&hex);
                run.push(next);
                hex = next;
                if !through(&hex) {
                    break;
                }
            }
            runs.push(run);
        }
    }
    runs
}

/// The hubs of a run, with a bend of up to `meander` between each two.
fn waypoints(map: &Map, run: &[Hex], meander: f32) -> Vec<Spot> {
    let mut spots: Vec<_> = run.first().map(|hex| hub(map, *hex)).into_iter().collect();
    for (pair, hand) in run.windows(2).zip([1.0, -1.0].into_iter().cycle()) {
        let (from, to) = (Spot::of(pair[0]), Spot::of(pair[1]));
        let crossing = from.towards(to, 0.5);
        spots.push(crossing + (to - from).across() * (meander * hand * (0.45 + 0.55 * crossing.chance(17))));
        spots.push(hub(map, pair[1]));
    }
    spots
}

/// A Catmull-Rom curve through the spots.
fn curve(spots: &[Spot]) -> Vec<Spot> {
    let spot = |index: usize| spots[index.min(spots.len() - 1)];
    let sample = |step: usize| {
        let (index, t) = (step / SMOOTH, (step % SMOOTH) as f32 / SMOOTH as f32);
        let [a, b, c, d] = [index.saturating_sub(1), index, index + 1, index + 2].map(spot);
        b + ((c - a) + ((a * 2.0 - b * 5.0 + c * 4.0 - d) + ((b - c) * 3.0 + d - a) * t) * t) * (t / 2.0)
    };
    (0..=(spots.len() - 1) * SMOOTH).map(sample).collect()
}

/// How many hexes each stretch of river is from the Sea.
fn upstream(map: &Map, joins: &Joins) -> BTreeMap<Hex, u8> {
    let mut queue: VecDeque<_> = joins.keys().filter(|hex| !map.is_land(**hex)).map(|hex| (*hex, 0u8)).collect();
    let mut far = BTreeMap::new();
    while let Some((hex, steps)) = queue.pop_front() {
        if let std::collections::btree_map::Entry::Vacant(entry) = far.entry(hex) {
            entry.insert(steps);
            queue.extend(joins[&hex].iter().map(|next| (*next, steps.saturating_add(1))));
        }
    }
    far
}

impl Ways {
    pub fn of(map: &Map) -> Self {
        let waters = joins(&map.rivers);
        let upstream = upstream(map, &waters);
        let half_width = |hex: Hex| match upstream.get(&hex) {
            Some(0) => 13.0,
            _ if waters[&hex].len() == 1 => 1.0,
            Some(steps) => (7.4 - 0.7 * f32::from(*steps)).max(3.6),
            None => 4.6,
        };
        let river = |run: Vec<Hex>| {
            let width = |step: usize| {
                let (index, share) = (step / (2 * SMOOTH), (step % (2 * SMOOTH)) as f32 / (2 * SMOOTH) as f32);
                half_width(run[index]) * (1.0 - share) + run.get(index + 1).map_or(0.0, |it| half_width(*it) * share)
            };
            curve(&waypoints(map, &run, 21.0)).into_iter().enumerate().map(|(step, spot)| (spot, width(step))).collect()
        };
        let mut rivers: Vec<Vec<_>> = runs(&waters).into_iter().map(river).collect();
        // Water with no course of its own still costs a test, so it must show.
        for (hex, tile) in map.land().filter(|(hex, _)| !waters.contains_key(hex)) {
            if tile.river || tile.terrain == Terrain::RiverValley {
                let brook = [at(-40., -22.), at(-16., -20.), at(0., 0.), at(18., 20.), at(40., 20.)];
                let spots = curve(&brook.map(|step| hub(map, hex) + step)).into_iter();
                rivers.push(spots.map(|spot| (spot, 5.5 - (spot - hub(map, hex)).length() / 10.0)).collect());
            }
        }
        Self { rivers, roads: runs(&joins(&map.roads)).iter().map(|run| curve(&waypoints(map, run, 8.0))).collect() }
    }

    /// Every spot that scenery must keep clear of.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.rivers.iter().flatten().map(|(spot, _)| *spot).chain(self.roads.iter().flatten().copied())
    }

    /// Closed path data for the rivers' banks.
    pub fn banks(&self) -> String {
        let banks = |river: &Vec<(Spot, f32)>| {
            let bank = |step: usize, hand: f32| {
                let ((spot, width), last) = (river[step], river.len() - 1);
                spot + (river[(step + 1).min(last)].0 - river[step.saturating_sub(1)].0).across() * (width * hand)
            };
            let steps = 0..river.len();
            ring(steps.clone().map(|step| bank(step, 1.0)).chain(steps.rev().map(|step| bank(step, -1.0))))
        };
        self.rivers.iter().map(banks).collect()
    }

    pub fn roads(&self) -> String {
        road(&self.roads.iter().map(|road| line(road.iter().copied())).collect::<String>())
    }

    /// A bridge lies along its road, or else across its river.
    pub fn bridges(&self, map: &Map) -> String {
        let mut out = String::new();
        for (hex, _) in map.land().filter(|(_, tile)| tile.bridge) {
            let hub = hub(map, hex);
            let heading = |spots: &[Spot]| {
                let step = spots.iter().position(|spot| (*spot - hub).length() < 0.5)?;
                Some(spots[(step + 1).min(spots.len() - 1)] - spots[step.saturating_sub(1)])
            };
            let river = |river: &Vec<(Spot, f32)>| heading(&river.iter().map(|(spot, _)| *spot).collect::<Vec<_>>());
            let along = self.roads.iter().find_map(|road| heading(road));
            let along = along.or_else(|| self.rivers.iter().find_map(river).map(Spot::across)).unwrap_or_default();
            let degrees = along.y.atan2(along.x).to_degrees();
            put!(out, r##"<use href="#bridge" transform="translate({hub}) rotate({degrees:.0})"/>"##);
        }
        out
    }
}

pub(crate) fn road(data: &str) -> String {
    format!(
        r##"<g fill="none" stroke-linejoin="round"><path d="{data}" stroke="#d8b877" stroke-width="8" stroke-linecap="round"/><path d="{data}" stroke="#6e4a24" stroke-width="2.4" stroke-dasharray="8 5" stroke-linecap="butt"/></g>"##
    )
}
