//! The rules, tested through the crate's public face.

mod rulings;

use warmoot_rules::{Campaign, Hex, scenario::adjudicate};

/// The campaign that a scenario leaves.
fn position(scenario: &str) -> Campaign {
    let outcome = adjudicate(scenario).unwrap();
    assert_eq!(outcome.mismatches, [""; 0]);
    outcome.campaign
}

fn hex(text: &str) -> Hex {
    text.parse().unwrap()
}
