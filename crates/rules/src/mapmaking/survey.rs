//! Why a map cannot be played. Founders draw their own maps, so taste is not judged: islands, close Capitals
//! and rivers that run uphill all pass.

use std::{collections::BTreeMap, fmt};

use super::{CLUB_REALMS, MAX_HEXES, MAX_LORE, MAX_NAME, MAX_SIDE, travel};
use crate::{Hex, Link, Map, RealmId, Settlement, Terrain, Tile};

/// One reason why a map cannot be played, shown as a plain sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    fault: String,
    hexes: Vec<Hex>,
}

impl Flaw {
    /// Where to look; empty for a fault of the whole map.
    pub fn hexes(&self) -> &[Hex] {
        &self.hexes
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMED: usize = 6;
        f.write_str(&self.fault)?;
        for (index, hex) in self.hexes.iter().take(NAMED).enumerate() {
            write!(f, "{} {hex}", if index == 0 { ":" } else { "," })?;
        }
        match self.hexes.len().saturating_sub(NAMED) {
            0 => f.write_str("."),
            more => write!(f, " and {more} more."),
        }
    }
}

/// Everything that stops a campaign from starting on this map, which may have come from anywhere.
pub fn survey(map: &Map) -> Vec<Flaw> {
    let mut flaws = Flaws::default();
    shape(map, &mut flaws);
    // The other checks walk the whole map, so they wait until its size is known to be sane.
    if flaws.0.is_empty() {
        ground(map, &mut flaws);
        realms(map, &mut flaws);
    }
    flaws.0
}

#[derive(Default)]
struct Flaws(Vec<Flaw>);

impl Flaws {
    fn whole(&mut self, fault: String) {
        self.0.push(Flaw { fault, hexes: Vec::new() });
    }

    /// Notes the fault if it is found anywhere.
    fn at(&mut self, fault: impl Into<String>, hexes: impl IntoIterator<Item = Hex>) {
        let mut hexes: Vec<_> = hexes.into_iter().collect();
        hexes.sort();
        hexes.dedup();
        if !hexes.is_empty() {
            self.0.push(Flaw { fault: fault.into(), hexes });
        }
    }
}

fn hexes_where(map: &Map, test: impl Fn(&Tile) -> bool) -> impl Iterator<Item = Hex> {
    map.tiles.iter().filter(move |(_, tile)| test(tile)).map(|(hex, _)| *hex)
}

fn shape(map: &Map, flaws: &mut Flaws) {
    let Map { columns, rows, .. } = *map;
    if columns.max(rows) > MAX_SIDE || usize::from(columns) * usize::from(rows) > MAX_HEXES {
        return flaws.whole(format!(
            "The map is {columns} by {rows} hexes, but may have at most {MAX_SIDE} a side and {MAX_HEXES} in all"
        ));
    }
    let grid = (0..columns).flat_map(|column| (0..rows).map(move |row| Hex::new(column, row)));
    flaws.at("The map has holes with no terrain", grid.filter(|hex| !map.tiles.contains_key(hex)));
    let beyond = |hex: &Hex| hex.column >= columns || hex.row >= rows;
    flaws.at("Some hexes lie beyond the map's edge", map.tiles.keys().copied().filter(beyond));
}

fn ground(map: &Map, flaws: &mut Flaws) {
    let broken = |link: &&Link| {
        let [a, b] = link.ends();
        !(a.touches(b) && map.tiles.contains_key(&a) && map.tiles.contains_key(&b))
    };
    flaws
        .at("A road must join two touching hexes of the map", map.roads.iter().filter(broken).flat_map(|it| it.ends()));
    flaws.at(
        "A river must join two touching hexes of the map",
        map.rivers.iter().filter(broken).flat_map(|it| it.ends()),
    );
    let at_sea = |hex: &Hex| map.tiles.get(hex).is_some_and(|tile| tile.terrain == Terrain::Sea);
    flaws.at("A road cannot run into the Sea", map.roads.iter().flat_map(|link| link.ends()).filter(at_sea));
    let used = |tile: &Tile| {
        tile.owner.is_some() || tile.settlement.is_some() || tile.point.is_some() || tile.fort || tile.razed
    };
    flaws.at("The Sea cannot be owned, built on or razed", hexes_where(map, used).filter(at_sea));
    flaws.at(
        format!("A name may have at most {MAX_NAME} characters"),
        hexes_where(map, |tile| tile.name.chars().count() > MAX_NAME),
    );
    flaws.at(
        format!("Lore may have at most {MAX_LORE} characters"),
        hexes_where(map, |tile| tile.lore.chars().count() > MAX_LORE),
    );
}

fn realms(map: &Map, flaws: &mut Flaws) {
    let count = super::realms(map);
    if !CLUB_REALMS.contains(&count) {
        let (fewest, most) = (CLUB_REALMS.start(), CLUB_REALMS.end());
        return flaws.whole(format!("The map needs {fewest} to {most} Capitals, one for each realm, and has {count}"));
    }
    let capital = |tile: &Tile| tile.settlement == Some(Settlement::Capital);
    flaws.at("A Capital needs an owner", hexes_where(map, |tile| capital(tile) && tile.owner.is_none()));
    flaws.at("A Capital cannot start razed", hexes_where(map, |tile| capital(tile) && tile.razed));

    let mut lands: BTreeMap<RealmId, (Vec<Hex>, Vec<Hex>)> = BTreeMap::new();
    for (hex, tile) in &map.tiles {
        if let Some(owner) = tile.owner {
            let (hexes, capitals) = lands.entry(owner).or_default();
            hexes.push(*hex);
            capitals.extend(capital(tile).then_some(*hex));
        }
    }
    for (realm, (hexes, capitals)) in lands {
        let number = realm.index() + 1;
        match capitals.len() {
            0 => flaws.at(format!("Realm {number} has land but no Capital"), hexes),
            1 if realm.0 >= count => {
                flaws.at(format!("With {count} Capitals the realms are 1 to {count}, not realm {number}"), capitals);
            }
            1 => {}
            _ => flaws.at(format!("Realm {number} has more than one Capital"), capitals),
        }
    }

    let capitals: Vec<_> = hexes_where(map, capital).filter(|hex| map.is_land(*hex)).collect();
    // Capitals on one island all reach the same land, so each island is walked once.
    let mut islands: Vec<BTreeMap<Hex, u32>> = Vec::new();
    for capital in &capitals {
        if !islands.iter().any(|island| island.contains_key(capital)) {
            islands.push(travel::steps([*capital], |hex| map.is_land(hex)));
        }
    }
    let reaches = capitals.iter().filter_map(|capital| islands.iter().find(|island| island.contains_key(capital)));
    if let Some(mainland) = reaches.max_by_key(|reach| capitals.iter().filter(|hex| reach.contains_key(hex)).count()) {
        flaws.at(
            "The Sea cuts a Capital off from the others",
            capitals.iter().copied().filter(|hex| !mainland.contains_key(hex)),
        );
    }
}
