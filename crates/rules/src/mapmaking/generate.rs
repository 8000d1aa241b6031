//! The generated map (S3, S4).

use super::{CLUB_REALMS, REALMS, island, lore, luck::Luck, names, relief, settle, travel};
use crate::Map;

/// An island is kept if its best start has at most this many per cent more in prospect than its worst.
/// Each island turned down allows one more, so the search always ends.
const UNEVEN: u32 = 9;
/// Even islands are rarer beyond [`REALMS`], so it takes this many to allow one more.
const CLUB_TRIES: usize = 5;

/// An island for this many realms, which is brought within [`REALMS`]. The same seed always gives the same map.
pub fn generate(realms: u8, seed: u64) -> Map {
    generate_for_club(realms.min(*REALMS.end()), seed)
}

/// As [`generate`], within [`CLUB_REALMS`].
pub fn generate_for_club(realms: u8, seed: u64) -> Map {
    let realms = realms.clamp(*CLUB_REALMS.start(), *CLUB_REALMS.end());
    let mut luck = Luck::new(seed);
    let fair = |allowed| draft(realms, &mut luck).filter(|(_, uneven)| *uneven <= allowed);
    let tries = if REALMS.contains(&realms) { 1 } else { CLUB_TRIES };
    let (mut map, _) =
        (UNEVEN..).flat_map(|allowed| std::iter::repeat_n(allowed, tries)).find_map(fair).unwrap_or_default();
    names::name(&mut map, &mut luck);
    lore::tell(&mut map, &mut luck);
    map
}

fn draft(realms: u8, luck: &mut Luck) -> Option<(Map, u32)> {
    let (mut map, capitals) = island::raise(realms, luck)?;
    settle::found_realms(&mut map, &capitals, luck);
    relief::shape(&mut map, &capitals, luck)?;
    settle::people(&mut map, &capitals, luck)?;
    let prospects = travel::prospects(&map, &travel::claims(&map, &capitals), capitals.len());
    Some((map, 100 * travel::spread(prospects.iter().copied()) / prospects.iter().min()?.max(&1)))
}
