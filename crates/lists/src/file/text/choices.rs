//! A unit's choices as text, such as "Shields, Champion [Net + 2x Eel Charm]".

use super::line::{figure, leading_count};
use crate::{Unit, list::counted};

/// Adds each to the unit's gear or roles, those in brackets too.
pub fn equip(unit: &mut Unit, choices: &str) {
    for choice in choices.split([',', '[', ']']).flat_map(|it| it.split(" + ")).map(str::trim) {
        if figure(choice).is_none() && !is_page(choice) {
            let (count, name) = leading_count(choice, "x ").unwrap_or((1, choice));
            unit.equip(&counted(name, count));
        }
    }
}

/// Old World Builder can say where each is printed, as in "Rulebook p. 12".
fn is_page(text: &str) -> bool {
    let before = text.trim_end_matches(|it: char| it.is_ascii_digit());
    before.len() < text.len() && before.split_whitespace().next_back() == Some("p.")
}
