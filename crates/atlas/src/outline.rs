//! The edges of regions. Coast, borders and grid all ask here, so that they meet exactly.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_rules::{Hex, Map};

use crate::{Spot, corners, svg::ring};

/// One side of a hex, walked clockwise.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub hex: Hex,
    pub index: usize,
}

impl Side {
    pub fn beyond(self) -> Option<Hex> {
        self.hex.sides()[self.index]
    }

    pub fn next(self) -> Self {
        Self { hex: self.hex, index: (self.index + 1) % 6 }
    }

    pub fn start(self) -> Spot {
        corners(self.hex)[self.index]
    }

    /// Where the side starts once the sea has worn the headlands and silted the bays. The hex must be land.
    pub(crate) fn worn_start(self, map: &Map) -> Spot {
        let (corner, middle) = (self.start(), Spot::of(self.hex));
        let dry = |index: usize| self.hex.sides()[index % 6].is_some_and(|hex| map.is_land(hex));
        let middle_beyond = |index: usize| corners(self.hex)[index % 6] + corners(self.hex)[(index + 1) % 6] - middle;
        let (before, after) = (self.index + 5, self.index);
        let silt = 0.12 + 0.36 * corner.chance(3);
        let worn = match (dry(before), dry(after)) {
            (true, true) => return corner,
            (false, false) => corner.towards(middle, 0.32 * corner.chance(3) - 0.2),
            (true, false) => corner.towards(middle_beyond(after), silt),
            (false, true) => corner.towards(middle_beyond(before), silt),
        };
        worn + (corner.nudged(4.0) - corner)
    }
}

/// The loops of sides that enclose these hexes.
pub(crate) fn loops(hexes: &BTreeSet<Hex>) -> Vec<Vec<Side>> {
    let key = |spot: Spot| (spot.x as i32, spot.y as i32);
    let sides = hexes.iter().flat_map(|hex| (0..6).map(|index| Side { hex: *hex, index }));
    let outer = sides.filter(|side| side.beyond().is_none_or(|hex| !hexes.contains(&hex)));
    let mut by_start: BTreeMap<_, _> = outer.map(|side| (key(side.start()), side)).collect();
    let mut loops = Vec::new();
    while let Some((_, first)) = by_start.pop_first() {
        loops.push(std::iter::successors(Some(first), |side| by_start.remove(&key(side.next().start()))).collect());
    }
    loops
}

/// Path data that follows the grid round these hexes.
pub fn hex_outline(hexes: &BTreeSet<Hex>) -> String {
    loops(hexes).iter().map(|sides| ring(sides.iter().map(|side| side.start()))).collect()
}

/// Path data round these land hexes: along the grid inland, and along the shore by the sea.
pub(crate) fn land_outline(map: &Map, hexes: &BTreeSet<Hex>) -> String {
    let trace = |side: &Side| {
        let mut spots = vec![side.worn_start(map)];
        if !side.beyond().is_some_and(|hex| map.is_land(hex)) {
            fret(spots[0], side.next().worn_start(map), 4, &mut spots);
        }
        spots
    };
    loops(hexes).iter().map(|sides| ring(sides.iter().flat_map(trace))).collect()
}

/// Adds the spots of a ragged line between two others.
fn fret(from: Spot, to: Spot, depth: u32, spots: &mut Vec<Spot>) {
    if depth > 0 {
        let middle = from.towards(to, 0.5);
        let middle = middle + (to - from).across() * ((to - from).length() * 0.21 * middle.sway(depth));
        fret(from, middle, depth - 1, spots);
        spots.push(middle);
        fret(middle, to, depth - 1, spots);
    }
}

/// Path data for a wash of paint over these hexes, with no corners.
pub(crate) fn wash_outline(hexes: &BTreeSet<Hex>) -> String {
    let smooth = |sides: &Vec<Side>| {
        let middle = |side: &Side| side.start().nudged(5.0).towards(side.next().start().nudged(5.0), 0.5);
        let curves: String =
            sides.iter().map(|side| format!("Q{} {}", side.start().nudged(5.0), middle(side))).collect();
        format!("M{}{curves}Z", sides.last().map(middle).unwrap_or_default())
    };
    loops(hexes).iter().map(smooth).collect()
}

/// A name for something defined by this path data. Two maps on one page then never confuse their shapes.
pub(crate) fn id_for(data: &str) -> String {
    format!("shape{:x}", data.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())))
}
