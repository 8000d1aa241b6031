//! How much a map may hold.

use std::ops::RangeInclusive;

use crate::{Map, Settlement};

/// How many realms every edition can seat.
pub const REALMS: RangeInclusive<u8> = 2..=8;
/// How many a map may hold, and edition 2 can seat.
pub const CLUB_REALMS: RangeInclusive<u8> = 2..=12;
/// The most columns, and the most rows.
pub const MAX_SIDE: u8 = 64;
pub const MAX_HEXES: usize = 1600;
/// In characters.
pub const MAX_NAME: usize = 40;
/// In characters.
pub const MAX_LORE: usize = 240;

/// The map has a realm for each Capital.
pub fn realms(map: &Map) -> u8 {
    let capitals = map.tiles.values().filter(|tile| tile.settlement == Some(Settlement::Capital)).count();
    u8::try_from(capitals).unwrap_or(u8::MAX)
}
