//! A list that a builder exported as text. It states each unit's points, and does not mark magic items.

mod choices;
mod heading;
mod line;
mod sections;
mod short;
mod title;

use self::line::Line;
use super::refusal::{FROM_EITHER, wrong};
use crate::{BadList, List};

const MAX_BYTES: usize = 1 << 20;

/// `None` if the text holds no unit.
pub fn read(text: &str) -> Result<Option<List>, BadList> {
    if text.len() > MAX_BYTES {
        return Err(wrong(&format!("text of over {} MB, too long for an army list", MAX_BYTES >> 20), FROM_EITHER));
    }
    // A word processor lengthens the dashes that part a line.
    let text = text.replace(" – ", " - ").replace(" — ", " - ");
    let lines = Line::all(&text)?;
    let mut list = List::default();
    let (mut stated, rest) = title::of_builder(&lines, &mut list)?;
    if let Some((before, body, level)) = heading::split(rest) {
        stated = stated.or_else(|| title::of_recruit(before, &mut list));
        let sum = sections::read(before, body, level, &mut list)?;
        stated = stated.or(sum);
    } else {
        short::read(rest, stated.is_some(), &mut list);
    }
    if let Some(stated) = stated {
        list.compare_total(stated);
    }
    Ok(Some(list).filter(|list| !list.units.is_empty()))
}
