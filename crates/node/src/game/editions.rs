//! The editions that this release can play. One that has been released stays here, unchanged, for ever.

use warmoot_table::Release;

use super::{first::FIRST, rulebook::Rulebook, second::SECOND};

/// Oldest first.
static RULEBOOKS: &[&Rulebook] = &[&FIRST, &SECOND];

/// Set while the tests stand for a later release.
#[cfg(test)]
pub static LATER: std::sync::Mutex<Option<&Rulebook>> = std::sync::Mutex::new(None);

fn rulebooks() -> impl Iterator<Item = &'static Rulebook> {
    let books = RULEBOOKS.iter().copied();
    #[cfg(test)]
    let books = books.chain(LATER.lock().ok().and_then(|later| *later));
    books
}

pub fn rulebook(rules: u32) -> Option<&'static Rulebook> {
    rulebooks().find(|book| book.edition.rules == rules)
}

/// That edition's rulebook. If this release lacks it no round can close, and the newest before it serves for show.
pub fn nearest(rules: u32) -> &'static Rulebook {
    rulebooks().filter(|book| book.edition.rules <= rules).last().unwrap_or(&FIRST)
}

/// Such as "Warmoot 1.2.0 or later".
pub fn at_least([major, minor, patch]: Release) -> String {
    format!("Warmoot {major}.{minor}.{patch} or later")
}
