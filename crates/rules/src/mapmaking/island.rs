//! The coastline: Capitals round a ring, and an equal share of land grown about each.

use std::collections::{BTreeMap, BTreeSet};

use super::{generate::Luck, travel};
use crate::{Hex, Map, Terrain};

const LAND_EACH: usize = 15;
/// The island is grown about this hex, far from the grid's edges, and moved afterwards.
const MIDDLE: Hex = Hex::new(40, 40);
/// The distance between the middles of touching hexes, in the units of [`Spot`].
const STEP: i32 = 100;

/// A place on the plane, measured from [`MIDDLE`].
#[derive(Clone, Copy)]
struct Spot(i32, i32);

impl Spot {
    fn of(hex: Hex) -> Self {
        let across = i32::from(hex.column) - i32::from(MIDDLE.column);
        let down = i32::from(hex.row) - i32::from(MIDDLE.row);
        Self(across * 87, down * STEP + i32::from(hex.column % 2) * STEP / 2)
    }

    /// On a ring that is a little wider than it is tall, as windows and posters are.
    fn on_ring(degrees: i32, radius: i32) -> Self {
        Self(radius * sine(degrees + 90) / 880, radius * sine(degrees) / 1130)
    }

    fn to(self, other: Spot) -> i32 {
        ((self.0 - other.0).pow(2) + (self.1 - other.1).pow(2)).isqrt()
    }

    fn hex(self) -> Hex {
        let near = Hex::new((i32::from(MIDDLE.column) + self.0 / 87) as u8, (i32::from(MIDDLE.row) + self.1 / STEP) as u8);
        near.neighbours().chain([near]).min_by_key(|hex| self.to(Spot::of(*hex))).unwrap_or(near)
    }
}

/// In thousandths, by Bhaskara's approximation.
fn sine(degrees: i32) -> i32 {
    let within = degrees.rem_euclid(180);
    let arch = within * (180 - within);
    let sign = if degrees.rem_euclid(360) < 180 { 1 } else { -1 };
    sign * 4000 * arch / (40500 - arch)
}

/// Lowland in a Sea, and where the Capitals go; `None` if the land fell apart.
pub fn raise(realms: u8, luck: &mut Luck) -> Option<(Map, Vec<Hex>)> {
    let radius = match realms {
        2 => 250,
        3 => 240,
        realms => 28 + 64 * i32::from(realms),
    };
    let capitals = std::iter::repeat_with(|| ring(realms, radius, luck)).flatten().next()?;
    let mut land = grow(&capitals, radius, luck)?;
    let ponds: Vec<_> = shore(&land).filter(|hex| hex.neighbours().all(|next| land.contains(&next))).collect();
    land.extend(ponds.into_iter().take(1));

    // Neighbours must be able to meet in the first Summer, so no gulf may lengthen the way between them.
    for (capital, next) in round(&capitals) {
        let reach = travel::steps([capital], |hex| land.contains(&hex));
        if reach.len() < land.len() || reach[&next] > 5 {
            return None;
        }
    }
    frame(&land, &capitals)
}

/// Each Capital with the next one round the ring.
fn round(capitals: &[Hex]) -> impl Iterator<Item = (Hex, Hex)> {
    capitals.iter().copied().zip(capitals.iter().copied().cycle().skip(1))
}

fn ring(realms: u8, radius: i32, luck: &mut Luck) -> Option<Vec<Hex>> {
    let (realms, turn) = (i32::from(realms), luck.below(360));
    let mut capitals: Vec<Hex> = Vec::new();
    for realm in 0..realms {
        let place = Spot::on_ring(turn + 360 * realm / realms + luck.around(36 / realms), radius + luck.around(45));
        let hex = place.hex();
        if capitals.iter().any(|other| other.distance(hex) < 4) {
            return None;
        }
        capitals.push(hex);
    }
    let near = round(&capitals).all(|(a, b)| a.distance(b) <= 5);
    near.then_some(capitals)
}

fn shore(land: &BTreeSet<Hex>) -> impl Iterator<Item = Hex> + use<> {
    let around = land.iter().flat_map(|hex| hex.neighbours()).filter(|hex| !land.contains(hex));
    around.collect::<BTreeSet<_>>().into_iter()
}

/// The realms take turns to raise the highest seabed beside their own land.
fn grow(capitals: &[Hex], radius: i32, luck: &mut Luck) -> Option<BTreeSet<Hex>> {
    let turn = luck.below(360);
    // Capes and gulfs take turns round the island.
    let swell = |index| {
        let (lift, out) = if index % 2 == 0 { (3, 190) } else { (-3, 40) };
        (Spot::on_ring(turn + 60 * index + luck.around(28), radius + out), 150 + luck.below(130), lift)
    };
    let swells: Vec<_> = (0..6).map(swell).collect();
    let height = |hex| {
        let spot = Spot::of(hex);
        let swell: i32 = swells.iter().map(|(middle, reach, lift)| lift * (reach - spot.to(*middle)).max(0)).sum();
        swell - spot.to(Spot(0, 0))
    };

    let home = |capital: &Hex| capital.neighbours().chain([*capital]).collect::<BTreeSet<_>>();
    let mut shares: Vec<_> = capitals.iter().map(home).collect();
    let mut land: BTreeSet<_> = shares.iter().flatten().copied().collect();
    for _ in 7..LAND_EACH {
        for (share, capital) in shares.iter_mut().zip(capitals) {
            let free = shore(share).filter(|hex| !land.contains(hex));
            let joins = |hex: Hex| hex.neighbours().filter(|next| land.contains(next) && !share.contains(next)).count();
            let score = |hex: Hex| height(hex) + 60 * joins(hex).min(2) as i32 - 70 * hex.distance(*capital) as i32;
            let hex = luck.best(free, 90, score)?;
            share.insert(hex);
            land.insert(hex);
        }
    }
    Some(land)
}

/// Moves the island to the grid's corner, with Sea all round it.
fn frame(land: &BTreeSet<Hex>, capitals: &[Hex]) -> Option<(Map, Vec<Hex>)> {
    // Only a shift by an even number of columns keeps the same neighbours.
    let left = (land.first()?.column - 1) & !1;
    let top = land.iter().map(|hex| hex.row).min()? - 1;
    let shift = |hex: &Hex| Hex::new(hex.column - left, hex.row - top);
    let land: BTreeSet<_> = land.iter().map(shift).collect();
    let mut map = Map::plain(land.last()?.column + land.first()?.column + 1, land.iter().map(|hex| hex.row).max()? + 2);
    for (_, tile) in map.tiles.iter_mut().filter(|(hex, _)| !land.contains(hex)) {
        tile.terrain = Terrain::Sea;
    }
    Some((map, capitals.iter().map(shift).collect()))
}

/// Steps from the open sea, which leaves out lakes. The island's height follows this.
pub fn inland(map: &Map) -> BTreeMap<Hex, u32> {
    let sea = travel::steps([Hex::new(0, 0)], |hex| map.tiles.contains_key(&hex) && !map.is_land(hex));
    travel::steps(sea.into_keys(), |hex| map.tiles.contains_key(&hex))
}
