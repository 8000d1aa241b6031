//! Reading a map that was drawn in Text Mapper.

mod line;
mod sketch;
mod words;

use std::collections::BTreeSet;

use warmoot_rules::{
    Hex, Map, Settlement,
    file::Kind,
    mapmaking::{self, CLUB_REALMS, MAX_HEXES, MAX_NAME, MAX_SIDE},
};

use crate::{
    editing::{found_realms, sea},
    geometry::steps,
    svg::is_unprintable,
};
use line::Place;
use sketch::{Path, Sketch};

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
    read(text, Some(realms), realms)
}

/// If none are `asked` for, there is a realm for each capital that the file marks, or else the `usual` number.
pub(crate) fn read(text: &str, asked: Option<u8>, usual: u8) -> Result<Imported, String> {
    if text.len() > MAX_MAP_FILE {
        return Err(format!("a Text Mapper file may be at most {} kB", MAX_MAP_FILE / 1000));
    }
    let sketch = Sketch::of(text);
    if sketch.hexes.is_empty() {
        return Err(no_hexes(text));
    }
    let (mut map, origin) = sheet(&sketch)?;
    let (mut unknown, mut cut, mut marked) = (BTreeSet::new(), Vec::new(), Vec::new());
    for ((column, row), (words, name)) in &sketch.hexes {
        let hex = Hex::new((column - origin.0) as u8, (row - origin.1) as u8);
        let mut tile = words::tile(words, |word| _ = unknown.insert(word.to_owned()));
        tile.name = shortened(name);
        cut.extend((name.chars().count() > MAX_NAME).then_some(hex));
        marked.extend(words::marks_a_capital(words).then_some(hex));
        map.tiles.insert(hex, tile);
    }
    let mut astray = Vec::new();
    for Path { line, word, stretches } in &sketch.paths {
        let ashore = course(stretches, origin).any(|(from, to)| map.is_land(from) || map.is_land(to));
        match words::path(word) {
            Some(_) if !ashore => astray.push(line),
            Some(brush) => course(stretches, origin).for_each(|(from, to)| brush.drag(&mut map, from, to)),
            None => _ = unknown.insert(word.clone()),
        }
    }
    let own = marked.len().min(usize::from(*CLUB_REALMS.end())) as u8;
    let realms = asked.unwrap_or(if CLUB_REALMS.contains(&own) { own } else { usual });
    found_realms(&mut map, realms, &marked);
    map.tiles.values_mut().filter(|tile| tile.owner.is_some()).for_each(|tile| tile.razed = false);
    marked.retain(|hex| map.tiles[hex].settlement != Some(Settlement::Capital));

    let (room, quoted) = (mapmaking::realms(&map), |word: &String| format!("“{}”", shortened(word)));
    let turned = "Hexes here are flat-topped, so some have other neighbours than in the file.";
    let notes = [
        note("Words not understood", unknown.iter().map(quoted)),
        note("Lines not understood", &sketch.unread_lines),
        note("Options ignored", sketch.ignored_options.iter().map(quoted)),
        sketch.ignored_options.contains("horizontal").then(|| turned.into()),
        note("Only the first level was read. Levels left out", &sketch.other_levels),
        note("Lines whose road or river never touches land", astray),
        note(&format!("Names cut to {MAX_NAME} characters"), cut),
        note("Capitals in the file that were given no realm", marked),
        (room < realms).then(|| format!("The land has room for only {room} of the {realms} realms.")),
    ];
    Ok(Imported { map, notes: notes.into_iter().flatten().collect() })
}

fn no_hexes(text: &str) -> String {
    let kind = Kind::of(text.as_bytes()).map(|kind| format!(" {kind}, and")).unwrap_or_default();
    format!("this is{kind} not a Text Mapper file: no line describes a hex, as `0304 forest \"Elmwood\"` does")
}

/// Sea enough to hold the sketch, and the place that is its A1.
fn sheet(sketch: &Sketch) -> Result<(Map, Place), String> {
    let span = |part: fn(&Place) -> i32| sketch.hexes.keys().map(part).min().zip(sketch.hexes.keys().map(part).max());
    let ((left, right), (top, bottom)) = span(|it| it.0).zip(span(|it| it.1)).unwrap_or_default();
    // B, D and F sit lower here, so A must be one of the file's high columns.
    let left = left - (left + i32::from(!sketch.swapped)).rem_euclid(2);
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
fn course(stretches: &[[Place; 2]], origin: Place) -> impl Iterator<Item = (Hex, Hex)> {
    const MARGIN: u8 = 2;
    let widened = |offset: i32| (offset + i32::from(MARGIN)).clamp(0, i32::from(MAX_SIDE + 2 * MARGIN)) as u8;
    let out = move |(column, row): Place| Hex::new(widened(column - origin.0), widened(row - origin.1));
    let back = |hex: Hex| Some(Hex::new(hex.column.checked_sub(MARGIN)?, hex.row.checked_sub(MARGIN)?));
    let all = stretches.iter().flat_map(move |[from, to]| steps(out(*from), out(*to)));
    all.filter_map(move |(from, to)| back(from).zip(back(to)))
}

fn shortened(text: &str) -> String {
    text.replace(is_unprintable, " ").chars().take(MAX_NAME).collect()
}

fn note(heading: &str, items: impl IntoIterator<Item: ToString>) -> Option<String> {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let more = items.len().checked_sub(NAMED + 1).map(|more| format!(" and {} more", more + 1)).unwrap_or_default();
    (!items.is_empty()).then(|| format!("{heading}: {}{more}.", items[..items.len().min(NAMED)].join(", ")))
}
