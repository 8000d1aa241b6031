//! Edition 2, in whole campaigns. Its single rules are in `tests/scenarios`.

mod noise;
mod offers;
mod organiser;
mod soak;
mod switched_off;
mod table;
mod words;

/// How many campaigns to play: `WARMOOT_CAMPAIGNS`, or else this few.
fn campaigns(few: u64) -> u64 {
    std::env::var("WARMOOT_CAMPAIGNS").map_or(few, |count| count.parse().expect("WARMOOT_CAMPAIGNS is a number"))
}
