//! One line of a list's text, apart from the marks that a builder or a chat puts around it.

use crate::{BadList, Points};

/// As New Recruit and each of Old World Builder's languages write it, less any last full stop.
const POINTS: [&str; 6] = ["pts", "pt", "points", "pkte", "pkt", "p.ti"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    Bullet,
    /// With its number of `#`. One that is only between `++` has none.
    Heading(usize),
}

/// Such as `• 9x Fowler [8 pts]: Sling, Net`.
pub struct Line<'a> {
    pub mark: Mark,
    /// What is before the points, or all of it.
    pub name: &'a str,
    pub points: Option<Points>,
    /// What is after the points.
    pub rest: &'a str,
}

impl<'a> Line<'a> {
    /// Those that are not blank, a ruled line or a code fence.
    pub fn all(text: &'a str) -> Result<Vec<Self>, BadList> {
        let lines = text.lines().flat_map(|line| line.split(['\r', '\u{2028}']));
        let bare = lines.map(|line| line.trim_start_matches(['>', ' ', '\t']).trim());
        let is_fence = |line: &str| line.strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphanumeric));
        let worded = (1..).zip(bare).filter(|(_, line)| line.contains(char::is_alphanumeric) && !is_fence(line));
        worded.map(|(number, line)| Self::new(line.trim_matches('`')).map_err(|cost| refusal(number, cost))).collect()
    }

    /// The error is a cost that is no figure.
    fn new(line: &'a str) -> Result<Self, &'a str> {
        let (mark, text) = unmarked(line);
        // The last cost before any choices: a player's name for a list may hold one too.
        let end = text.find("]:").map_or(text.len(), |at| at + 1);
        let mut before = text.get(..end).unwrap_or_default();
        while let Some((name, inside)) = before.rsplit_once('[') {
            if let Some((cost, _)) = inside.split_once(']')
                && let Some(figure) = figure(cost)
            {
                let points = Some(Points::typed(figure).ok_or(cost)?);
                let rest = text.get(name.len() + cost.len() + 2..).unwrap_or_default();
                return Ok(Self { mark, name: name.trim_end_matches([' ', '\t', '+', '\\']), points, rest });
            }
            before = name;
        }
        Ok(Self { mark, name: text, points: None, rest: "" })
    }
}

fn unmarked(line: &str) -> (Mark, &str) {
    let unhashed = line.trim_start_matches('#');
    if line.starts_with('#') || line.starts_with("++") {
        (Mark::Heading(line.len() - unhashed.len()), unhashed.trim_matches([' ', '\t', '+', '*']))
    } else if let Some(text) = line.strip_prefix("-#") {
        // Markdown's small print, for a unit's choices.
        (Mark::None, text.trim_start())
    } else if line.starts_with('*') && !line.starts_with("* ") {
        // Markdown's emphasis.
        (Mark::None, line.trim_matches('*'))
    } else {
        let text = line.trim_start_matches(['-', '–', '—', '*', '•', '◦', '·', ' ', '\t']);
        (if text.len() < line.len() { Mark::Bullet } else { Mark::None }, text)
    }
}

/// The figure in "120 pts", or in "120pts, 6PL".
pub fn figure(costs: &str) -> Option<&str> {
    costs.split(", ").find_map(|cost| {
        let cost = cost.trim().trim_end_matches(['.', '\\']);
        POINTS.iter().find_map(|word| {
            let (figure, end) = cost.split_at_checked(cost.len().checked_sub(word.len())?)?;
            let is_figure = figure.contains(|it: char| it.is_ascii_digit()) && !figure.ends_with(char::is_alphabetic);
            (is_figure && end.eq_ignore_ascii_case(word)).then_some(figure)
        })
    })
}

fn refusal(number: usize, cost: &str) -> BadList {
    let cost: String = cost.chars().take(40).collect();
    let fault = format!("On line {number}, [{cost}] should be points such as [120 pts]. Export the list again.");
    BadList(warmoot_rules::plain(&fault))
}

/// The count and the rest of "20 Eelers" for the joint " ", or of "2x Punts" for "x ".
pub fn leading_count<'a>(text: &'a str, joint: &str) -> Option<(u32, &'a str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let count = text.strip_suffix(rest)?.parse().ok().filter(|count| *count > 0)?;
    Some((count, rest.strip_prefix(joint)?.trim_start()))
}
