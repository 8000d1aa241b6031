//! Place names and grid references.

use std::collections::BTreeSet;

use warmoot_rules::{Hex, Map, Settlement, Terrain, Tile};

use crate::{
    Spot,
    geometry::region,
    svg::{CAPITALS, INK, PAPER, SERIF, fit, put},
};

const WATER_NAME: &str = r##"class="sea-name" font-style="italic" letter-spacing="1" fill="#244b56" stroke="none""##;

/// The hexes whose names are printed. Touching hexes of open country with one name print it once, near the middle.
pub(crate) fn named_hexes(map: &Map) -> BTreeSet<Hex> {
    let place = |tile: &Tile| tile.settlement.is_some() || tile.point.is_some();
    let mut left: BTreeSet<_> = map.tiles.iter().filter(|(_, it)| !it.name.trim().is_empty()).map(|it| *it.0).collect();
    let mut named = BTreeSet::new();
    while let Some(first) = left.pop_first() {
        let tile = &map.tiles[&first];
        let alike = |hex: &Hex| map.tiles.get(hex).is_some_and(|it| it.name == tile.name && !place(it) && !place(tile));
        let region = region(first, |next| alike(&next) && left.remove(&next));
        let middle = region.iter().fold(Spot::default(), |sum, hex| sum + Spot::of(*hex)) * (1.0 / region.len() as f32);
        let crowd = |hex: Hex| hex.neighbours().filter(|it| map.tiles.get(it).is_some_and(place)).count() as u32;
        named.extend(region.into_iter().min_by_key(|hex| (Spot::of(*hex) - middle).length() as u32 + 30 * crowd(*hex)));
    }
    named
}

/// Every name sits at the foot of its hex, so that no two can collide.
pub(crate) fn names(map: &Map) -> String {
    let mut out = format!(
        r#"<g font-family="{SERIF}" text-anchor="middle" fill="{INK}" stroke="{PAPER}" stroke-opacity=".9" stroke-width="4.5" stroke-linejoin="round" paint-order="stroke">"#
    );
    let capitals = format!(r#"font-family="{CAPITALS}" font-weight="700""#);
    for hex in named_hexes(map) {
        let tile = &map.tiles[&hex];
        let (size, em, drop, face) = match (tile.settlement, tile.terrain) {
            (_, Terrain::Sea) if map.land_around(hex).count() > 1 => (16.0, 0.8, 5.0, WATER_NAME),
            (_, Terrain::Sea) => (27.0, 0.24, 8.0, WATER_NAME),
            (Some(Settlement::Capital), _) => (20.0, 0.68, 42.0, capitals.as_str()),
            (Some(Settlement::City), _) => (18.0, 0.68, 42.0, capitals.as_str()),
            (Some(Settlement::Town), _) => (20.0, 0.48, 40.0, r#"font-weight="700""#),
            (Some(Settlement::Village), _) => (18.0, 0.48, 39.0, r#"font-weight="700""#),
            _ if tile.point.is_some() => (19.0, 0.42, 39.0, r##"font-style="italic" fill="#5e1d14""##),
            _ => (20.0, 0.44, 40.0, r##"font-style="italic" letter-spacing=".6" fill="#26301a""##),
        };
        let (words, size) = fit(tile.name.trim(), size, em, 150.0);
        let Spot { x, y } = Spot::of(hex);
        put!(out, r#"<text x="{x}" y="{}" font-size="{size:.1}" {face}>{words}</text>"#, y + drop);
    }
    out + "</g>"
}

/// Each land hex's reference, at its head.
pub(crate) fn references(map: &Map) -> String {
    let mut out = format!(
        r##"<g class="references" font-family="{SERIF}" font-size="13" text-anchor="middle" fill="#4d3d24" stroke="{PAPER}" stroke-opacity=".55" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke">"##
    );
    for (hex, tile) in map.land() {
        let Spot { x, y } = Spot::of(hex);
        // The tallest roofs reach the middle of the hex's head.
        let aside = if tile.settlement > Some(Settlement::Village) || tile.point.is_some() { 18.0 } else { 0.0 };
        put!(out, r#"<text x="{}" y="{}">{hex}</text>"#, x - aside, y - 36.0);
    }
    out + "</g>"
}
