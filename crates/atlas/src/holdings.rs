//! The middle layer: realms, buildings, razed ground, spells and names.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_rules::{Hex, Point, RealmId, Settlement, Tile};

use crate::{
    Scene, Spot, corners,
    geometry::at,
    labels,
    outline::{id_for, land_outline},
    svg::{inked, put, ring, sprite},
};

/// The roofs of a Capital that nobody holds.
pub(crate) const SLATE: &str = "#6a7c8c";

pub fn holdings(scene: &Scene) -> String {
    let map = &scene.map;
    let mut realms: BTreeMap<RealmId, BTreeSet<Hex>> = BTreeMap::new();
    for (hex, owner) in map.land().filter_map(|(hex, tile)| Some((hex, tile.owner?))) {
        realms.entry(owner).or_default().insert(hex);
    }
    let (mut out, mut art) = (String::new(), String::new());
    for (realm, hexes) in &realms {
        let arms = scene.arms(*realm);
        let data = land_outline(map, hexes);
        out += &border(&data, arms.colour());
        // A small shield in every hex tells the realms apart without their colours.
        let id = id_for(&(data + &arms.art()));
        put!(out, r#"<defs><g id="{id}">{}</g></defs>"#, arms.art());
        art.extend(hexes.iter().map(|hex| sprite(&id, Spot::of(*hex) + at(22.0, -37.0), 0.3, "")));
    }
    for (hex, tile) in map.land() {
        let roofs = tile.owner.map_or(SLATE, |owner| scene.arms(owner).colour());
        art += &buildings(tile, Spot::of(hex), roofs);
    }
    let mut lying: BTreeMap<Hex, f32> = BTreeMap::new();
    for enchantment in &scene.spells {
        let earlier = lying.entry(enchantment.hex).or_default();
        let harmful = enchantment.spell.is_harmful();
        let aura = if harmful { "harm" } else { "help" };
        put!(out, r#"<path d="{}" fill="url(#aura-{aura})"/>"#, ring(corners(enchantment.hex)));
        art += &sprite(
            rune(harmful),
            Spot::of(enchantment.hex) + at(-41.0 + *earlier * 9.0, -12.0 - *earlier * 14.0),
            1.0,
            "",
        );
        *earlier += 1.0;
    }
    out + &inked(&art) + &labels::references(map) + &labels::names(map)
}

pub(crate) fn rune(harmful: bool) -> &'static str {
    if harmful { "curse" } else { "blessing" }
}

/// A tint, and a ribbon just inside the outline, so that two realms' borders lie side by side.
pub(crate) fn border(data: &str, paint: &str) -> String {
    let id = id_for(data);
    format!(
        r#"<clipPath id="within-{id}"><path d="{data}"/></clipPath><g clip-path="url(#within-{id})" fill="none" stroke="{paint}" stroke-linejoin="round"><path d="{data}" fill="{paint}" fill-opacity=".045" stroke-opacity=".1" stroke-width="34"/><path d="{data}" stroke-opacity=".24" stroke-width="18"/><path d="{data}" stroke-opacity=".9" stroke-width="6.5"/></g>"#
    )
}

/// What has been built on a hex whose middle is here, or what is left of it.
pub(crate) fn buildings(tile: &Tile, middle: Spot, roofs: &str) -> String {
    let foot = middle + at(0.0, 15.0);
    let settlement = tile.settlement.map(|settlement| match settlement {
        Settlement::Village => "village",
        Settlement::Town => "town",
        Settlement::City => "city",
        Settlement::Capital => "capital",
    });
    let point = tile.point.map(|point| match point {
        Point::Mine => "mine",
        Point::Shrine => "shrine",
        Point::StoneCircle => "stones",
        Point::Watchtower => "watchtower",
        Point::Market => "market",
        Point::Ferry => "ferry",
    });
    let mut out = String::new();
    if let Some(name) = settlement.or(point).or(tile.fort.then_some("keep")) {
        let faded = if tile.razed { 0.4 } else { 1.0 };
        out += &sprite(name, foot, 1.05, &format!(r#"color="{roofs}" opacity="{faded}""#));
    }
    if tile.fort {
        out += &sprite("wall", foot + at(0.0, 2.0), 1.05, "");
    }
    if let (Some(_), Some(name)) = (settlement, point) {
        out += &sprite(name, foot + at(-36.0, 4.0), 0.6, "");
    }
    if tile.razed {
        put!(
            out,
            r#"<ellipse cx="{}" cy="{}" rx="58" ry="52" fill="url(#scorch)" stroke="none"/>"#,
            middle.x,
            middle.y
        );
        out += &sprite("ruin", foot, 1.1, "");
    }
    out
}
