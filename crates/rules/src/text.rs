//! Small helps for writing sentences, and for reading what a player types.

use crate::refusal::{Refusal, require};

/// Reads "1250", "1,250" and "1 250" alike. What may be a fraction, such as "1,5" or "1.250", is no whole number.
pub fn whole_number(typed: &str) -> Option<u32> {
    let groups: Vec<_> = typed.trim().split(|c: char| c == ',' || c.is_whitespace()).collect();
    let (first, thousands) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let sound = thousands.iter().all(|group| leads && group.len() == 3);
    groups.concat().parse().ok().filter(|_| sound)
}

/// Whether a character could break a line, move a terminal's cursor or turn the text after it round.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A player's text, made safe to set inside a sentence.
pub fn plain(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// A player's text of several lines, each made safe, with no space at the ends and no run of blank lines.
pub fn plain_lines(text: &str) -> String {
    let mut lines: Vec<_> = text.trim().lines().map(|line| plain(line.replace('\t', " ").trim_end())).collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n")
}

/// Refuses a player's text that is blank, too long or more than one plain line. `what` opens the sentence.
pub(crate) fn allow_text(text: &str, most: usize, rule: &str, what: &str) -> Result<(), Refusal> {
    let length = text.trim().chars().count();
    require(length > 0 && text.chars().count() <= most, rule, || format!("{what} has 1 to {most} characters"))?;
    require(!text.contains(is_control), rule, || format!("{what} cannot hold control characters"))
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {last_joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub(crate) fn join<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(joint)
}

/// "1 hex", "2 hexes".
pub(crate) fn count(number: u32, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// An error's message, with a capital letter.
pub(crate) fn sentence(error: &impl ToString) -> String {
    let mut text = plain(&error.to_string());
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `text` with a note in brackets. A place's own brackets are shared: "Eastwick (C3, Highland)".
pub(crate) fn with_aside(text: &str, note: &str) -> String {
    match text.strip_suffix(')') {
        Some(open) => format!("{open}, {note})"),
        None => format!("{text} ({note})"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_marks_thousands_or_nothing_is_guessed() {
        assert_eq!(["1500", "1,500", " 1 500 ", "1\u{202f}500"].map(whole_number), [Some(1500); 4]);
        let unsure = ["", "1,5", "1,50", "1.500", "0,500", "1234,567", ",500", "15,", "-3", "4+", "99999999999"];
        assert_eq!(unsure.map(whole_number), [None; 11]);
    }
}
