//! Telling a player what is wrong with a file, and what to do.

use std::fmt::Display;

use crate::BadList;

pub const AGAIN: &str = "Export it again.";
pub const FROM_EITHER: &str = "Export the list from Old World Builder or New Recruit, or type it in.";

/// `kind` may quote the file.
pub fn wrong(kind: &str, advice: &str) -> BadList {
    BadList(warmoot_rules::plain(&format!("This file is {kind}. {advice}")))
}

pub fn cut_short() -> BadList {
    wrong("cut short", "Download or export it again.")
}

pub fn damaged_at(line: impl Display, column: impl Display) -> BadList {
    wrong(&format!("damaged at line {line} column {column}"), AGAIN)
}

pub fn game_data() -> BadList {
    wrong("a game's data for New Recruit, not a list", "In New Recruit, export the list itself.")
}
