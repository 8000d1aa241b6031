//! Numbers, times and names as a player reads them.

use warmoot_api::Refusal;
pub use warmoot_rules::percent;
use warmoot_rules::{Campaign, Hex, RealmId};
use yew::prelude::*;

use crate::widgets::{Tone, notice};

/// "1 banner", "2 banners".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1,750".
pub fn figure(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", figure(number / 1000), number % 1000) }
}

/// "Anna", "Anna and Ben", "Anna, Ben and Cy". Each name is isolated, so one that reads right to left keeps its place.
pub fn names(campaign: &Campaign, realms: &[RealmId]) -> Html {
    let joint = |index| match index {
        0 => "",
        _ if index + 1 == realms.len() => " and ",
        _ => ", ",
    };
    realms
        .iter()
        .enumerate()
        .map(|(index, it)| html! { <>{ joint(index) }<bdi>{ campaign.name(*it) }</bdi></> })
        .collect()
}

/// "The battle of Eastwick (C3)", or "The raid between Anna and Ben".
pub fn game_title(campaign: &Campaign, hex: Hex) -> String {
    if hex.is_for_raid() {
        capital(&campaign.game_title(hex))
    } else {
        format!("The battle of {}", campaign.place(hex))
    }
}

/// Seconds since 1970.
pub fn now() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

pub fn span(seconds: u64) -> String {
    match seconds / 60 {
        0 => "under a minute".into(),
        minutes @ ..120 => format!("{minutes} min"),
        minutes @ ..2880 => format!("{} hours", (minutes + 30) / 60),
        minutes => format!("{} days", (minutes + 720) / 1440),
    }
}

/// Such as "Sun 3 Jan, 21:00", in this device's zone and manner.
pub fn local(time: u64) -> String {
    let manner =
        r#"{ "weekday": "short", "day": "numeric", "month": "short", "hour": "numeric", "minute": "2-digit" }"#;
    let date = js_sys::Date::new(&(time as f64 * 1000.0).into());
    date.to_locale_string("default", &js_sys::JSON::parse(manner).unwrap_or_default()).into()
}

pub fn ago(time: u64) -> String {
    match now().saturating_sub(time) {
        ..60 => "just now".into(),
        seconds => format!("{} ago", span(seconds)),
    }
}

/// A clause or a refusal, with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let stop = if text.ends_with(['.', '!', '?']) { "" } else { "." };
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop.chars()).collect()
}

/// With a capital, and no full stop.
pub fn capital(name: &str) -> String {
    sentence(name).trim_end_matches('.').into()
}

pub fn refused(why: &Refusal) -> Html {
    notice(Tone::Bad, sentence(&why.sentence))
}

/// In lower case, without punctuation.
pub fn words_of(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Whether each word of the query starts a word of the text, in any case. One with a digit, such as C4, must be the
/// whole word, and a bare number must follow the word that it follows in the query, as in "year 1".
pub fn matches(query: &str, text: &str) -> bool {
    let (query, text) = (words_of(query), words_of(text));
    let fits = |wanted: &String, word: &String| {
        if wanted.contains(char::is_numeric) { word == wanted } else { word.starts_with(wanted) }
    };
    let phrases = query.chunk_by(|word, next| !word.contains(char::is_numeric) && next.chars().all(char::is_numeric));
    let holds =
        |phrase: &[String]| text.windows(phrase.len()).any(|run| phrase.iter().zip(run).all(|(a, b)| fits(a, b)));
    phrases.into_iter().all(holds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_matches_words_and_not_fragments() {
        let text = "Spring, year 2 Anna's banner 1 holds Ashby (C41)";
        assert!(["", "YEAR 2", "ann banner 1", "c41", "hold spring"].iter().all(|query| matches(query, text)));
        assert!(!["year 1", "banner 2", "c4", "ring", "41"].iter().any(|query| matches(query, text)));
    }

    #[test]
    fn figures_and_spans_read_naturally() {
        assert_eq!([950, 1050, 2_000_005].map(figure), ["950", "1,050", "2,000,005"]);
        assert_eq!([59, 7199, 7200, 172_800].map(span), ["under a minute", "119 min", "2 hours", "2 days"]);
    }
}
