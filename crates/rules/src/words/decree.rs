//! Typing a decree.

use super::Words;
use crate::{Campaign, Decree, Faction, Hex, Refusal, Ruling};

impl Decree {
    /// The forms that [`Decree::parse`] reads besides [`Ruling::SYNTAX`], a line each.
    pub const SYNTAX: &str = "\
score NAME +2|-2 REASON       Give or take score: score Anna +2 a painted army
result C3|NUMBER NAME|draw    Correct who won the last battle at a hex, or a result by its number
army NAME ARMY                Change a realm's army
event WORDS; RULING; ...      Plain words, and rulings that stand together: event The river floods; hex C3 razed";

    /// Reads one, and checks it.
    pub fn parse(campaign: &Campaign, words: &str) -> Result<Self, Refusal> {
        let decree = Self::read(campaign, words).map_err(|it| match it.rule.as_str() {
            "C4" => Refusal::new("C7", it.reason),
            _ => it,
        })?;
        campaign.check_decree(&decree).map(|()| decree)
    }

    /// Legal or not.
    pub(crate) fn read(campaign: &Campaign, line: &str) -> Result<Self, Refusal> {
        let spaced = line.replacen(';', " ;", usize::from(line.trim_start().to_lowercase().starts_with("event;")));
        let words = &mut Words::new(&spaced);
        let decree = match words.one_of(&["score", "result", "army", "event"], |it| it) {
            Ok("event") => return event(campaign, words.rest()),
            Ok("army") => Self::Army { realm: words.realm(campaign)?, army: Faction::typed(words.rest()) },
            Ok("score") => Self::Score {
                realm: words.realm(campaign)?,
                change: words.parse("an amount such as +2 or -2")?,
                reason: words.rest().into(),
            },
            Ok(_) => Self::Result {
                place: place(campaign, words)?,
                winner: if words.eat_last("draw") { None } else { Some(words.realm(campaign)?) },
            },
            Err(_) => return Ruling::read(campaign, line).map(Self::Ruling),
        };
        words.end().map(|()| decree)
    }
}

fn event(campaign: &Campaign, line: &str) -> Result<Decree, Refusal> {
    let mut parts = line.split(';').map(str::trim);
    let words = parts.next().unwrap_or_default().into();
    let effects =
        parts.filter(|part| !part.is_empty()).take(Decree::MAX_EFFECTS + 1).map(|part| Decree::read(campaign, part));
    Ok(Decree::Event { words, effects: effects.collect::<Result<_, _>>()? })
}

fn place(campaign: &Campaign, words: &mut Words) -> Result<u32, Refusal> {
    if let Ok(number) = words.parse::<u32>("") {
        return Ok(number.wrapping_sub(1));
    }
    let hex: Hex = words.parse("a grid reference, or a result's number")?;
    let place = campaign.affairs().results.iter().rposition(|fought| fought.hex == Some(hex));
    place.map(|place| place as u32).ok_or_else(|| Refusal::new("C9", format!("No battle at {hex} is on record")))
}
