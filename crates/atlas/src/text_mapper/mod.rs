//! Reading a map that was drawn in Text Mapper.

mod line;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use warmoot_rules::{
    Hex, Map,
    mapmaking::{self, MAX_HEXES, MAX_NAME, MAX_SIDE},
};

use crate::{
    editing::{found_realms, sea},
    geometry::steps,
    svg::is_unprintable,
};
use line::{Line, Place};

/// In bytes: many times the largest map, with a tile set pasted in.
pub const MAX_MAP_FILE: usize = 500_000;
/// How many words, or lines, a note names.
const NAMED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub map: Map,
    /// Sentences on whatever was not understood, or had to be changed.
    pub notes: Vec<String>,
}

/// Reads a Text Mapper file and founds this many realms on it. Hexes that the file leaves out are Sea.
pub fn from_text_mapper(text: &str, realms: u8) -> Result<Imported, String> {
    if text.len() > MAX_MAP_FILE {
        return Err(format!("a Text Mapper file may be at most {} kB", MAX_MAP_FILE / 1000));
    }
    let mut hexes: BTreeMap<Place, (Vec<String>, String)> = BTreeMap::new();
    let (mut paths, mut unread) = (Vec::new(), Vec::new());
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (number, text) in (1..).zip(text.split(['\n', '\r'])) {
        match line::read(text) {
            Line::Drawn { places, words, label } if places.len() == 1 => {
                let (all, name) = hexes.entry(places[0]).or_default();
                all.extend(words);
                if !label.is_empty() {
                    *name = label;
                }
            }
            Line::Drawn { places, words, .. } if !words.is_empty() => paths.push((number, places, words[0].clone())),
            Line::Style => {}
            _ => unread.push(format!("{number}")),
        }
    }

    let (mut map, origin) = sheet(&hexes.keys().copied().collect::<Vec<_>>())?;
    let (mut unknown, mut cut) = (BTreeSet::new(), Vec::new());
    for ((column, row), (words, name)) in hexes {
        let hex = Hex::new((column - origin.0) as u8, (row - origin.1) as u8);
        let mut tile = words::tile(&words, |word| _ = unknown.insert(word.to_owned()));
        tile.name = shortened(&name);
        cut.extend((name.chars().count() > MAX_NAME).then(|| hex.to_string()));
        map.tiles.insert(hex, tile);
    }
    let mut astray = Vec::new();
    for (number, places, word) in paths {
        let ashore = course(&places, origin).any(|(from, to)| map.is_land(from) || map.is_land(to));
        match words::path(&word) {
            Some(_) if !ashore => astray.push(format!("{number}")),
            Some(brush) => course(&places, origin).for_each(|(from, to)| brush.drag(&mut map, from, to)),
            None => _ = unknown.insert(word),
        }
    }
    found_realms(&mut map, realms);
    map.tiles.values_mut().filter(|tile| tile.owner.is_some()).for_each(|tile| tile.razed = false);

    let room = mapmaking::realms(&map);
    let notes = [
        note("Words not understood", unknown.iter().map(|word| format!("“{}”", shortened(word))).collect()),
        note("Lines not understood", unread),
        note("Lines whose road or river never touches land", astray),
        note(&format!("Names cut to {MAX_NAME} characters"), cut),
        (room < realms).then(|| format!("The land has room for only {room} of the {realms} realms.")),
    ];
    Ok(Imported { map, notes: notes.into_iter().flatten().collect() })
}

/// Sea enough to hold these places, and the place that is its A1.
fn sheet(places: &[Place]) -> Result<(Map, Place), String> {
    let span = |part: fn(&Place) -> i32| places.iter().map(part).min().zip(places.iter().map(part).max());
    let Some(((left, right), (top, bottom))) = span(|it| it.0).zip(span(|it| it.1)) else {
        return Err("this is not a Text Mapper file: no line describes a hex, as `0304 forest \"Elmwood\"` does".into());
    };
    // Even columns sit lower in Text Mapper, as B, D and F do here, so A must be an odd one.
    let left = left - (left + 1).rem_euclid(2);
    let (columns, rows) = (right - left + 1, bottom - top + 1);
    if columns.max(rows) > MAX_SIDE.into() || (columns * rows) as usize > MAX_HEXES {
        return Err(format!(
            "the map is {columns} by {rows} hexes, but may have at most {MAX_SIDE} a side and {MAX_HEXES} in all"
        ));
    }
    let mut map = Map::plain(columns as u8, rows as u8);
    map.tiles.values_mut().for_each(|tile| *tile = sea());
    Ok((map, (left, top)))
}

/// The steps of a path, which may begin or end beyond the map.
fn course(places: &[Place], origin: Place) -> impl Iterator<Item = (Hex, Hex)> {
    const MARGIN: u8 = 2;
    let widened = |offset: i32| (offset + i32::from(MARGIN)).clamp(0, i32::from(MAX_SIDE + 2 * MARGIN)) as u8;
    let out = move |(column, row): Place| Hex::new(widened(column - origin.0), widened(row - origin.1));
    let back = |hex: Hex| Some(Hex::new(hex.column.checked_sub(MARGIN)?, hex.row.checked_sub(MARGIN)?));
    let all = places.windows(2).flat_map(move |pair| steps(out(pair[0]), out(pair[1])));
    all.filter_map(move |(from, to)| back(from).zip(back(to)))
}

fn shortened(text: &str) -> String {
    text.replace(is_unprintable, " ").chars().take(MAX_NAME).collect()
}

fn note(heading: &str, items: Vec<String>) -> Option<String> {
    let more = items.len().checked_sub(NAMED + 1).map(|more| format!(" and {} more", more + 1)).unwrap_or_default();
    (!items.is_empty()).then(|| format!("{heading}: {}{more}.", items[..items.len().min(NAMED)].join(", ")))
}
