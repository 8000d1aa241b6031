//! The top layer: banners, scouts and battles.

use warmoot_rules::{Banner, BannerId, Hex, RealmId};

use crate::{
    Arms, Scene, Spot,
    geometry::at,
    svg::{INK, PAPER, SERIF, inked, put, sprite},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceId {
    Banner(BannerId),
    Scout(RealmId, u8),
    Battle(Hex),
}

/// Something that stands on the map. Its art is drawn about the origin, within 40 units of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    pub hex: Hex,
    pub spot: Spot,
    pub art: String,
}

/// Lowest first.
pub fn pieces(scene: &Scene) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut add = |id, hex, step, art: String| {
        pieces.push(Piece { id, hex, spot: Spot::of(hex) + step, art: inked(&art) });
    };
    for (index, it) in scene.scouts.iter().enumerate() {
        let earlier = scene.scouts.iter().take(index).filter(|other| other.at == it.at).count() as f32;
        add(PieceId::Scout(it.realm, it.number), it.at, at(-38.0 + 15.0 * earlier, 6.0), scout(scene.arms(it.realm)));
    }
    for (index, it) in scene.banners.iter().enumerate() {
        let here = |banners: &[Banner]| banners.iter().filter(|other| other.at == it.at).count() as f32;
        let tile = scene.map.tiles.get(&it.at);
        let built =
            tile.is_some_and(|tile| tile.settlement.is_some() || tile.point.is_some() || tile.fort || tile.razed);
        let across = match here(&scene.banners) {
            1.0 if built => 31.0,
            1.0 => 0.0,
            all => -28.0 + 56.0 * here(&scene.banners[..index]) / (all - 1.0),
        };
        let art = banner(scene.arms(it.id.realm), it.id.number, it.fortified, it.train);
        add(PieceId::Banner(it.id), it.at, at(across, -9.0), art);
    }
    for hex in &scene.battles {
        add(PieceId::Battle(*hex), *hex, at(0.0, 4.0), sprite("battle", Spot::default(), 0.95, ""));
    }
    pieces
}

pub(crate) fn banner(arms: Arms, number: u8, fortified: bool, train: bool) -> String {
    let mut out = String::new();
    put!(out, r##"<ellipse cx="3" cy="32" rx="15" ry="4.5" fill="#1d140a" fill-opacity=".35" stroke="none"/>"##);
    put!(out, r#"<path d="M-18-30h36v37l-18 11l-18-11z" fill="none" stroke="{PAPER}" stroke-width="6"/>"#);
    put!(out, r#"<path d="M0 32v-66" stroke-width="3.4"/><g transform="translate(0 -7)">{}</g>"#, arms.flag());
    put!(out, r##"<path d="M-21-32h42v3.6h-42zM0-39.5l3.4 5l-3.4 3l-3.4-3z" fill="#f0c74e"/>"##);
    if fortified {
        out += &sprite("works", at(0.0, 32.0), 0.95, "");
    }
    if train {
        out += &sprite("train", at(-19.0, 29.0), 0.95, "");
    }
    put!(out, r#"<circle cx="15" cy="13" r="10" fill="{PAPER}" stroke="{}" stroke-width="2.4"/>"#, arms.colour());
    put!(
        out,
        r#"<text x="15" y="18.6" font-family="{SERIF}" font-size="18" font-weight="700" text-anchor="middle" fill="{INK}" stroke="none">{number}</text>"#
    );
    out
}

/// A pennon on a lance, over a small shield.
pub(crate) fn scout(arms: Arms) -> String {
    format!(
        r#"<path d="M0-28l24 6l-24 7z" fill="{}"/><path d="M0 16v-47" stroke-width="2.2"/><circle r="13" fill="{PAPER}"/><g transform="scale(.38)">{}</g>"#,
        arms.colour(),
        arms.art()
    )
}
