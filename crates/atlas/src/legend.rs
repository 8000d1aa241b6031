//! The key to the map's symbols, drawn by the code that draws the map.

use warmoot_rules::{Hex, Point, Settlement, Terrain, Tile};

use crate::{
    Arms, Spot, corners,
    geometry::at,
    holdings::{SLATE, border, buildings, rune},
    pieces::{banner, scout},
    scenery::{Site, back_to_front},
    svg::{inked, ring, sprite},
    terrain::{LAND, WATER, wash},
    ways::road,
};

/// One symbol, drawn to go in a `viewBox` of `-62 -54 124 108`.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub label: String,
    pub art: String,
}

pub fn legend() -> Vec<Key> {
    let outline = ring(corners(Hex::new(0, 0)));
    let on = |ground: &str, label: &str, art: &str| Key {
        label: label[..1].to_uppercase() + &label[1..],
        art: inked(&format!(r#"<path d="{outline}" fill="{ground}" stroke-opacity=".5"/>{art}"#)),
    };
    let key = |label: &str, art: &str| on(LAND, label, art);
    let large = |label: &str, art: &str| key(label, &format!(r#"<g transform="scale(1.25)">{art}</g>"#));
    let built = |label: &str, tile: Tile| large(label, &buildings(&tile, at(0.0, 2.0), SLATE));
    let token = |label: &str, name: &str, drop: f32, scale: f32| key(label, &sprite(name, at(0.0, drop), scale, ""));
    let stream = "M-28-46C10-20-16 16 28 46";
    let river = format!(
        r##"<g fill="none" stroke-linecap="butt"><path d="{stream}" stroke="#2f5561" stroke-width="15"/><path d="{stream}" stroke="{WATER}" stroke-width="12"/></g>"##
    );
    let road = road("M-46 24C-20-6 20 6 46-24");

    let ground = |terrain: Terrain| {
        let art = match terrain {
            Terrain::Sea => sprite("wave", at(-6.0, -6.0), 2.0, "") + &sprite("wave", at(8.0, 18.0), 2.0, ""),
            Terrain::RiverValley => river.clone(),
            _ => back_to_front(Site::default().props(terrain, &|_: Spot, _| true)),
        };
        on(wash(terrain), terrain.name(), &art)
    };
    let arms = Arms::default();
    let mut keys: Vec<_> = Terrain::ALL.map(ground).into();
    keys.extend([
        key("River", &river),
        key("Road", &road),
        key("Bridge", &(river.clone() + &road + r##"<use href="#bridge" transform="rotate(-15) scale(1.5)"/>"##)),
    ]);
    keys.extend(Settlement::ALL.map(|it| built(it.name(), Tile { settlement: Some(it), ..Tile::default() })));
    keys.push(built("Permanent fort", Tile { fort: true, ..Tile::default() }));
    keys.extend(Point::ALL.map(|it| built(it.name(), Tile { point: Some(it), ..Tile::default() })));
    keys.extend([
        key("Razed", &buildings(&Tile { razed: true, ..Tile::default() }, Spot::default(), SLATE)),
        key("Realm", &border(&outline, arms.colour())),
        large("Banner", &banner(arms, 1, false, false)),
        token("Field works", "works", 8.0, 1.7),
        token("Baggage train", "train", 22.0, 2.6),
        large("Scout", &scout(arms)),
        token("Battle", "battle", 0.0, 1.9),
        token("Harmful spell", rune(true), 0.0, 2.6),
        token("Helpful spell", rune(false), 0.0, 2.6),
    ]);
    keys
}
