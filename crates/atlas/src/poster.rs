//! The map as a sheet to print or share: title, frame, realms and key.

use data_encoding::BASE64;
use warmoot_rules::{Campaign, Hex, Map};

use crate::{
    Area, Arms, Scene, Spot, Ties,
    geometry::at,
    holdings, legend, pieces, sprites,
    svg::{CAPITALS, INK, PAPER, SERIF, Text, fit, put},
    terrain,
    terrain::SEA,
};

/// Family, weight, style and file.
pub static FONTS: [(&str, u16, &str, &[u8]); 4] = [
    ("Alegreya", 400, "normal", include_bytes!("../fonts/Alegreya-Regular.ttf")),
    ("Alegreya", 400, "italic", include_bytes!("../fonts/Alegreya-Italic.ttf")),
    ("Alegreya", 700, "normal", include_bytes!("../fonts/Alegreya-Bold.ttf")),
    ("Cinzel", 700, "normal", include_bytes!("../fonts/Cinzel-Bold.ttf")),
];

/// The sheet is always this wide, and the map is scaled to fit it.
const WIDTH: f32 = 1800.0;
const MARGIN: f32 = 76.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;
const HEAD: f32 = 200.0;
/// The band of the frame that holds the letters and numbers.
const BAND: f32 = 30.0;

/// A whole SVG document, fonts included.
pub fn poster(campaign: &Campaign, title: &str) -> String {
    let scene = Scene::of(campaign);
    let area = shown(&scene.map);
    let scale = INNER / area.size.x;
    let mut foot = HEAD + area.size.y * scale + BAND + 26.0;
    let below = realms(campaign, &mut foot) + &keys(&mut foot);
    let height = (foot + 30.0).round();

    let mut out = String::new();
    put!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="{SERIF}">"#
    );
    put!(out, "<title>{}</title><style>{}</style>{}", Text(title), font_faces(), sprites());
    put!(out, r#"<rect width="{WIDTH}" height="{height}" fill="{PAPER}"/>"#);
    out += &heading(title, &campaign.date.to_string());
    out += &frame(&scene.map, area, scale);

    let Area { corner, size } = area;
    let page = format!(r#"x="{}" y="{}" width="{}" height="{}""#, corner.x, corner.y, size.x, size.y);
    put!(out, r#"<clipPath id="page"><rect {page}/></clipPath>"#);
    put!(out, r#"<g transform="translate({}) scale({scale})">"#, at(MARGIN, HEAD) - corner * scale);
    put!(out, r#"<g clip-path="url(#page)"><rect {page} fill="{SEA}"/>{}{}"#, terrain(&scene.map), overlay(campaign));
    put!(out, r#"</g><rect {page} fill="none" stroke="{INK}" stroke-width="{}"/></g>{below}</svg>"#, 2.0 / scale);
    out + "\n"
}

/// The fonts, as a style sheet that needs no other file.
pub(crate) fn font_faces() -> String {
    let face = |(family, weight, style, file): (&str, u16, &str, &[u8])| {
        let file = BASE64.encode(file);
        format!(
            "@font-face{{font-family:{family};font-weight:{weight};font-style:{style};src:url(data:font/ttf;base64,{file})}}"
        )
    };
    FONTS.map(face).concat()
}

/// All that lies on the terrain.
pub(crate) fn overlay(campaign: &Campaign) -> String {
    let scene = Scene::of(campaign);
    let mut out = holdings(&scene) + &Ties::of(campaign).art(&scene);
    for piece in pieces(&scene) {
        put!(out, r#"<g transform="translate({})">{}</g>"#, piece.spot, piece.art);
    }
    out
}

/// The map, with more sea at its sides if it is so tall that the sheet would be a ribbon.
fn shown(map: &Map) -> Area {
    let area = Area::of(map);
    let extra = (area.size.y - area.size.x).max(0.0);
    Area { corner: area.corner - at(extra / 2.0, 0.0), size: area.size + at(extra, 0.0) }
}

fn heading(title: &str, date: &str) -> String {
    let (title, size) = fit(title, 70.0, 0.74, INNER);
    let middle = WIDTH / 2.0;
    let flourish = |hand: i8| {
        format!(
            r#"<path transform="translate({middle} 133) scale({hand} 1)" d="M130 0l9-5l9 5l-9 5zM156-1.3L470 0L156 1.3z"/>"#
        )
    };
    format!(
        r#"<g text-anchor="middle" fill="{INK}"><text x="{middle}" y="98" font-family="{CAPITALS}" font-weight="700" font-size="{size:.1}">{title}</text><text x="{middle}" y="142" font-size="32" font-style="italic">{date}</text>{}{}</g>"#,
        flourish(1),
        flourish(-1)
    )
}

/// A double rule round the map, with column letters above and below and row numbers at the sides.
fn frame(map: &Map, area: Area, scale: f32) -> String {
    let tall = area.size.y * scale;
    let mut out = String::new();
    for (beyond, width) in [(BAND, 1.2), (BAND + 6.0, 4.0)] {
        let (corner, size) = (at(MARGIN - beyond, HEAD - beyond), at(INNER, tall) + at(beyond, beyond) * 2.0);
        let Spot { x, y } = corner;
        put!(
            out,
            r#"<rect x="{x}" y="{y}" width="{}" height="{}" fill="none" stroke="{INK}" stroke-width="{width}"/>"#,
            size.x,
            size.y
        );
    }
    let size = (50.0 * scale).min(19.0);
    put!(out, r#"<g font-weight="700" font-size="{size:.1}" text-anchor="middle" fill="{INK}">"#);
    let place = |hex| at(MARGIN, HEAD) + (Spot::of(hex) - area.corner) * scale;
    let mut label =
        |x: f32, y: f32, text: &str| put!(out, r#"<text x="{x:.1}" y="{:.1}">{text}</text>"#, y + size * 0.32);
    for hex in (0..map.columns).map(|column| Hex::new(column, 0)) {
        label(place(hex).x, HEAD - BAND / 2.0, &hex.letters());
        label(place(hex).x, HEAD + tall + BAND / 2.0, &hex.letters());
    }
    for row in 0..map.rows {
        let number = (u16::from(row) + 1).to_string();
        label(MARGIN - BAND / 2.0, place(Hex::new(0, row)).y, &number);
        label(MARGIN + INNER + BAND / 2.0, place(Hex::new(map.columns.saturating_sub(1), row)).y, &number);
    }
    out + "</g>"
}

/// Lays cells out in rows from `top`, and moves it past them.
fn rows(cells: Vec<String>, columns: usize, height: f32, top: &mut f32) -> String {
    let mut out = String::new();
    for row in cells.chunks(columns.max(1)) {
        for (index, cell) in row.iter().enumerate() {
            let spot = at(MARGIN - BAND + (INNER + 2.0 * BAND) * index as f32 / columns as f32, *top + height / 2.0);
            put!(out, r#"<g transform="translate({spot})">{cell}</g>"#);
        }
        *top += height;
    }
    out
}

/// The realms, best first.
fn realms(campaign: &Campaign, top: &mut f32) -> String {
    let columns = if campaign.realms.len() > 6 { 4 } else { campaign.realms.len() };
    let room = (INNER + 2.0 * BAND) / columns.max(1) as f32 - 80.0;
    let cell = |standing: warmoot_rules::Standing| {
        let ruler = campaign.ruler(standing.realm)?;
        let (name, size) = fit(&ruler.name, 28.0, 0.5, room);
        let (faction, small) = fit(&format!("{} · score {}", ruler.faction.name(), standing.score), 20.0, 0.4, room);
        Some(format!(
            r#"<g transform="translate(28 0) scale(1.2)">{}</g><g fill="{INK}"><text x="66" y="-2" font-weight="700" font-size="{size:.1}">{name}</text><text x="66" y="22" font-style="italic" font-size="{small:.1}">{faction}</text></g>"#,
            Arms::new(ruler.shield, standing.realm).art()
        ))
    };
    rows(campaign.standings().into_iter().filter_map(cell).collect(), columns, 78.0, top)
}

fn keys(top: &mut f32) -> String {
    let rule = format!(
        r#"<path d="M{} {}h{}" stroke="{INK}" stroke-opacity=".4"/>"#,
        MARGIN - BAND,
        *top + 10.0,
        INNER + 2.0 * BAND
    );
    *top += 24.0;
    let cell = |key: crate::Key| {
        format!(
            r#"<g transform="translate(28 0) scale(.43)">{}</g><text x="64" y="7" font-size="21" fill="{INK}">{}</text>"#,
            key.art, key.label
        )
    };
    rule + &rows(legend().into_iter().map(cell).collect(), 8, 52.0, top)
}
