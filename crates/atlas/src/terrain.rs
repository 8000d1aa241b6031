//! The lowest layer: everything that play never changes.

use std::collections::BTreeSet;

use warmoot_rules::{Hex, Map, Terrain, Tile};

use crate::{
    Spot,
    outline::{Side, id_for, land_outline, wash_outline},
    scenery,
    svg::{INK, inked, line, put},
    ways::Ways,
};

pub(crate) const SEA: &str = "#9fc0c0";
pub(crate) const SHALLOWS: &str = "#c3dbd2";
pub(crate) const LAND: &str = "#e3e0a9";
pub(crate) const WATER: &str = "#8dbcc6";

/// The paint laid over bare land.
pub(crate) fn wash(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Lowland => LAND,
        Terrain::Forest => "#a3b26e",
        Terrain::Highland => "#cdb98c",
        Terrain::Coast => "#f7e8bd",
        Terrain::Swamp => "#a9b795",
        Terrain::RiverValley => "#bcd293",
        Terrain::Sea => SEA,
    }
}

/// Whether [`terrain`] would draw two maps alike, at a fraction of the cost of drawing one.
pub fn same_terrain(a: &Map, b: &Map) -> bool {
    fn drawn<'a>((hex, it): (&'a Hex, &'a Tile)) -> impl PartialEq + use<'a> {
        (hex, it.terrain, it.river, it.bridge, it.fort, it.settlement, it.point, &it.name)
    }
    a.roads == b.roads && a.rivers == b.rivers && a.tiles.iter().map(drawn).eq(b.tiles.iter().map(drawn))
}

/// Coast, ground, grid, rivers, roads and scenery. The open sea is left clear, for the page to colour.
pub fn terrain(map: &Map) -> String {
    let coast = land_outline(map, &map.land().map(|(hex, _)| hex).collect());
    let id = id_for(&coast);
    let shore = |attributes: &str| format!(r##"<use href="#{id}" {attributes}/>"##);
    let mut out = String::new();
    put!(out, r#"<defs><path id="{id}" d="{coast}"/><clipPath id="in-{id}">{}</clipPath></defs>"#, shore(""));

    put!(out, r#"<g fill="none" stroke-linejoin="round" stroke-linecap="round">"#);
    for (depth, width, ripple, water) in
        [(3, 92.0, "#8db2b5", "#a8c7c4"), (2, 54.0, "#7ea6ab", "#b4d0ca"), (1, 24.0, "#6b979f", SHALLOWS)]
    {
        out += &shore(&format!(r#"class="ripple" stroke="{ripple}" stroke-width="{}""#, width + 2.2));
        out += &shore(&format!(r#"class="shoal-{depth}" stroke="{water}" stroke-width="{width}""#));
    }
    let (sea_grid, land_grid) = grid(map);
    put!(out, r##"<path class="sea-grid" d="{sea_grid}" stroke="#3f6b75" stroke-opacity=".13"/>"##);
    out += &shore(r##"fill="#2f4d52" fill-opacity=".35" transform="translate(2 4)""##);
    out += &shore(&format!(r#"fill="{LAND}""#));

    let ways = Ways::of(map);
    let banks = ways.banks();
    put!(out, r#"<g clip-path="url(#in-{id})">{}"#, washes(map));
    out += &shore(r##"stroke="#f9edc6" stroke-opacity=".7" stroke-width="13""##);
    put!(out, r##"<path d="{land_grid}" stroke="#5d4a2a" stroke-opacity=".3" stroke-width="1.1"/></g>"##);
    out += &shore(&format!(r#"stroke="{INK}" stroke-width="2.1""#));
    put!(
        out,
        r##"<path clip-path="url(#in-{id})" d="{banks}" fill="{WATER}" stroke="#2f5561" stroke-width="1.3"/></g>"##
    );
    out + &ways.roads() + &inked(&(ways.bridges(map) + &scenery::scenery(map, &ways)))
}

fn washes(map: &Map) -> String {
    let mut out = String::new();
    for terrain in [Terrain::Coast, Terrain::RiverValley, Terrain::Swamp, Terrain::Highland, Terrain::Forest] {
        let mut hexes: BTreeSet<_> = map.land().filter(|(_, it)| it.terrain == terrain).map(|(hex, _)| hex).collect();
        // Painting on into the sea leaves no bare strip along the shore.
        let offshore = |hex: &Hex| map.land_around(*hex).all(|next| hexes.contains(&next)) && !map.is_land(*hex);
        hexes.extend(hexes.iter().flat_map(|hex| hex.neighbours()).filter(offshore).collect::<Vec<_>>());
        let (data, paint) = (wash_outline(&hexes), wash(terrain));
        put!(out, r#"<path d="{data}" stroke="{paint}" stroke-opacity=".3" stroke-width="20"/>"#);
        put!(out, r#"<path d="{data}" fill="{paint}" stroke="{paint}" stroke-opacity=".45" stroke-width="9"/>"#);
    }
    for (hex, tile) in map.land() {
        let spot = Spot::of(hex).nudged(26.0);
        let tint = if tile.terrain == Terrain::Lowland && spot.chance(4) < 0.75 { "green" } else { "dark" };
        let radius = 50.0 + 40.0 * spot.chance(5);
        put!(out, r#"<circle cx="{:.0}" cy="{:.0}" r="{radius:.0}" fill="url(#mottle-{tint})"/>"#, spot.x, spot.y);
    }
    out
}

/// Path data for the sides between two Sea hexes, and between two land hexes.
fn grid(map: &Map) -> (String, String) {
    let (mut sea, mut land) = (String::new(), String::new());
    for side in map.tiles.keys().flat_map(|hex| (1..4).map(|index| Side { hex: *hex, index })) {
        match (map.is_land(side.hex), side.beyond().filter(|it| map.tiles.contains_key(it)).map(|it| map.is_land(it))) {
            (true, Some(true)) => land += &line([side.worn_start(map), side.next().worn_start(map)]),
            (false, Some(false)) => sea += &line([side.start(), side.next().start()]),
            _ => {}
        }
    }
    (sea, land)
}
