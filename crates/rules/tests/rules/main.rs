//! The rules, tested through the crate's public face.
#![allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "only the library is pure"
)]

mod campaigns;
mod dice;
mod economy;
#[cfg(not(target_family = "wasm"))]
mod explained;
mod fairness;
mod first_edition;
#[cfg(not(target_family = "wasm"))]
mod manual;
mod movement;
mod offers;
mod rulings;
#[cfg(not(target_family = "wasm"))]
mod scenarios;
mod second_bot;
mod second_edition;
mod words;

// The soak's own players and audit.
#[path = "../../examples/soak/audit.rs"]
mod audit;
#[path = "../../examples/soak/books.rs"]
mod books;
#[path = "../../examples/soak/noise.rs"]
mod noise;
#[path = "../../examples/soak/table.rs"]
mod table;

use warmoot_rules::{Campaign, Hex, scenario::adjudicate};

#[cfg(not(target_family = "wasm"))]
fn root() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The default figures, with every section of edition 2 on.
#[cfg(not(target_family = "wasm"))]
fn everything() -> warmoot_rules::HouseRules {
    let club = warmoot_rules::ClubRules::default().with_preset(warmoot_rules::Preset::Everything);
    warmoot_rules::HouseRules::new(Default::default(), Some(club))
}

/// The campaign that a scenario leaves.
fn position(scenario: &str) -> Campaign {
    let outcome = adjudicate(scenario).unwrap();
    assert_eq!(outcome.mismatches, [""; 0]);
    outcome.campaign
}

fn hex(text: &str) -> Hex {
    text.parse().unwrap()
}
