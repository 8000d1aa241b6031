//! Changing a map by hand. No edit of a sound map breaks it, except by cutting a Capital off or leaving too few.

use std::{cmp::Reverse, collections::BTreeSet};

use warmoot_rules::{Hex, Link, Map, Point, RealmId, Settlement, Terrain, Tile, mapmaking};

/// What a stroke leaves on the map. A click with a bridge, fort, settlement or Point takes the same one away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Terrain(Terrain),
    River,
    NoRiver,
    Road,
    NoRoad,
    Bridge,
    Fort,
    /// A Capital on neutral land founds a realm, and on a realm's land moves that realm's seat.
    /// A realm goes when its Capital does, and no other brush takes a Capital away.
    Settlement(Settlement),
    Point(Point),
    /// A click on another realm's Capital makes the two realms change places.
    Owner(Option<RealmId>),
}

impl Brush {
    /// Begins a stroke, or says why nothing can be put here.
    pub fn press(self, map: &mut Map, hex: Hex) -> Result<(), String> {
        let Some(tile) = map.tiles.get_mut(&hex) else { return Ok(()) };
        match self {
            Self::Terrain(Terrain::Sea)
            | Self::Settlement(Settlement::Village | Settlement::Town | Settlement::City)
                if is_capital(tile) =>
            {
                return Err(format!("{hex} is a Capital. Move it or remove it with the Capital brush first."));
            }
            Self::Terrain(_) | Self::NoRiver | Self::NoRoad | Self::River => self.spread(map, hex),
            _ if tile.terrain == Terrain::Sea => return Err(format!("{hex} is Sea. Paint land there first.")),
            Self::Bridge if !is_wet(tile) => return Err(format!("{hex} has no river to bridge.")),
            Self::Bridge => tile.bridge = !tile.bridge,
            Self::Fort => tile.fort = !tile.fort,
            Self::Point(point) => tile.point = Some(point).filter(|_| tile.point != Some(point)),
            Self::Settlement(kind) if tile.settlement == Some(kind) => settle(map, hex, None),
            Self::Settlement(Settlement::Capital) => return crown(map, hex),
            Self::Settlement(kind) => settle(map, hex, Some(kind)),
            Self::Owner(new) if is_capital(tile) => match (tile.owner, new) {
                (Some(a), Some(b)) => reassign(map, |it| {
                    Some(if it == a {
                        b
                    } else if it == b {
                        a
                    } else {
                        it
                    })
                }),
                _ => return Err("A Capital needs an owner. Click it with the Capital brush to remove it.".into()),
            },
            Self::Owner(_) | Self::Road => self.spread(map, hex),
        }
        Ok(())
    }

    /// Carries a stroke on to a touching hex, passing over whatever it cannot paint.
    pub fn drag(self, map: &mut Map, from: Hex, to: Hex) {
        if !from.touches(to) || !map.tiles.contains_key(&from) || !map.tiles.contains_key(&to) {
            return;
        }
        let link = Link::new(from, to);
        let laid = match self {
            Self::Road if map.is_land(from) && map.is_land(to) => map.roads.insert(link),
            Self::River if map.is_land(from) || map.is_land(to) => map.rivers.insert(link),
            _ => false,
        };
        self.spread(map, to);
        for hex in link.ends().into_iter().filter(|_| laid) {
            self.spread(map, hex);
            // S2: a bridge stands where a road crosses a river.
            let crossed = hex.neighbours().any(|next| map.has_road(hex, next));
            map.tiles.entry(hex).and_modify(|tile| tile.bridge |= crossed && is_wet(tile));
        }
    }

    fn spread(self, map: &mut Map, hex: Hex) {
        let Some(tile) = map.tiles.get_mut(&hex) else { return };
        let (land, elsewhere) = (tile.terrain != Terrain::Sea, |link: &Link| !link.ends().contains(&hex));
        match self {
            Self::Terrain(terrain) if terrain == tile.terrain => {}
            Self::Terrain(Terrain::Sea) if is_capital(tile) => {}
            Self::Terrain(Terrain::Sea) => flood(map, hex),
            Self::Terrain(terrain) => {
                // The name of a wood does not suit the marsh that replaces it.
                if tile.settlement.is_none() && tile.point.is_none() {
                    (tile.name, tile.lore) = Default::default();
                }
                tile.terrain = terrain;
                tile.river |= !map.rivers.iter().all(elsewhere);
                tile.bridge &= is_wet(tile);
            }
            Self::River => tile.river = land,
            Self::NoRiver => {
                (tile.river, tile.bridge) = (false, false);
                if tile.terrain == Terrain::RiverValley {
                    tile.terrain = Terrain::Lowland;
                }
                map.rivers.retain(elsewhere);
            }
            Self::NoRoad => map.roads.retain(elsewhere),
            Self::Owner(owner) if land && !is_capital(tile) => tile.owner = owner,
            _ => {}
        }
    }
}

/// Razes a hex, or restores one that is razed.
pub fn raze(map: &mut Map, hex: Hex) -> Result<(), String> {
    match map.tiles.get_mut(&hex) {
        Some(tile) if tile.terrain == Terrain::Sea => return Err(format!("{hex} is Sea. Paint land there first.")),
        Some(tile) if is_capital(tile) && !tile.razed => return Err("A Capital cannot start razed.".into()),
        Some(tile) => tile.razed = !tile.razed,
        None => {}
    }
    Ok(())
}

fn is_wet(tile: &Tile) -> bool {
    tile.river || tile.terrain == Terrain::RiverValley
}

fn is_capital(tile: &Tile) -> bool {
    tile.settlement == Some(Settlement::Capital)
}

fn reassign(map: &mut Map, heir: impl Fn(RealmId) -> Option<RealmId>) {
    map.tiles.values_mut().for_each(|tile| tile.owner = tile.owner.and_then(&heir));
}

fn settle(map: &mut Map, hex: Hex, kind: Option<Settlement>) {
    let Some(tile) = map.tiles.get_mut(&hex) else { return };
    let fallen = tile.owner.filter(|_| is_capital(tile));
    // S5: Cities and Capitals come with their walls, and go with them.
    if tile.settlement.max(kind) >= Some(Settlement::City) {
        tile.fort = kind >= Some(Settlement::City);
    }
    tile.settlement = kind;
    tile.razed &= !is_capital(tile);
    if let Some(fallen) = fallen {
        reassign(map, |realm| (realm != fallen).then(|| RealmId(realm.0 - u8::from(realm > fallen))));
    }
}

fn crown(map: &mut Map, hex: Hex) -> Result<(), String> {
    let (owner, realms) = (map.tiles.get(&hex).and_then(|tile| tile.owner), mapmaking::realms(map));
    if owner.is_some() {
        for seat in map.tiles.values_mut().filter(|tile| tile.owner == owner && is_capital(tile)) {
            (seat.settlement, seat.fort) = (Some(Settlement::Town), false);
        }
    } else if realms >= *mapmaking::CLUB_REALMS.end() {
        return Err(format!("A map holds at most {realms} realms. Click a realm's land to move its Capital."));
    } else {
        for near in map.land_around(hex).chain([hex]).collect::<Vec<_>>() {
            map.tiles.entry(near).and_modify(|tile| tile.owner = tile.owner.or(Some(RealmId(realms))));
        }
    }
    settle(map, hex, Some(Settlement::Capital));
    Ok(())
}

fn flood(map: &mut Map, hex: Hex) {
    settle(map, hex, None);
    map.tiles.insert(hex, sea());
    map.roads.retain(|link| !link.ends().contains(&hex));
    for next in hex.neighbours().filter(|next| !map.is_land(*next)).collect::<Vec<_>>() {
        map.rivers.remove(&Link::new(hex, next));
    }
}

pub(crate) fn sea() -> Tile {
    Tile { terrain: Terrain::Sea, ..Tile::default() }
}

/// Adds Sea at the right and the foot, or cuts the map off there.
pub fn resize(map: &mut Map, columns: u8, rows: u8) {
    let grid = Map::plain(columns, rows).tiles;
    for hex in map.tiles.keys().copied().filter(|hex| !grid.contains_key(hex)).collect::<Vec<_>>() {
        flood(map, hex);
    }
    map.rivers.retain(|link| link.ends().iter().all(|end| grid.contains_key(end)));
    map.tiles = grid.into_keys().map(|hex| (hex, map.tiles.remove(&hex).unwrap_or_else(sea))).collect();
    (map.columns, map.rows) = (columns, rows);
}

/// Founds up to this many realms on the largest landmass of a map that has none: first on the marked hexes, and
/// then as far apart as there is room for.
pub(crate) fn found_realms(map: &mut Map, realms: u8, marked: &[Hex]) {
    let land = mainland(map);
    let appeal =
        |hex: Hex| (map.land_around(hex).count(), map.tiles[&hex].settlement, Reverse(map.tiles[&hex].terrain));
    let mut seats: Vec<Hex> = Vec::new();
    for hex in marked.iter().filter(|hex| land.contains(hex)) {
        if seats.len() < realms.into() && seats.iter().all(|seat| !seat.touches(*hex)) {
            seats.push(*hex);
        }
    }
    let (fixed, free) = (seats.len(), usize::from(realms) - seats.len());
    // Each free seat in turn moves to the best hex left, and a few rounds of that even them out.
    for turn in 0..free * 4 {
        if turn >= free && seats.len() > fixed {
            seats.remove(fixed);
        }
        let room = |hex: Hex| seats.iter().map(|seat| seat.distance(hex)).min().unwrap_or(u32::MAX);
        let sites = land.iter().copied().filter(|hex| room(*hex) >= 2);
        // A hex with land all round is worth a step of distance.
        let merit = |hex: &Hex| (room(*hex).saturating_add(u32::from(appeal(*hex).0 == 6) * 2), appeal(*hex));
        let best = sites.max_by_key(merit);
        seats.extend(best);
    }
    seats.sort();
    for seat in seats {
        // It fails only past the limit on realms, which leaves the map as it was.
        let _ = crown(map, seat);
    }
}

fn mainland(map: &Map) -> Vec<Hex> {
    let mut left: BTreeSet<_> = map.land().map(|(hex, _)| hex).collect();
    let masses = std::iter::from_fn(|| Some(crate::geometry::region(left.pop_first()?, |next| left.remove(&next))));
    masses.max_by_key(Vec::len).unwrap_or_default()
}
