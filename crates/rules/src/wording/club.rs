//! The bonuses that edition 2 adds to a sheet. The state hash covers these too.

pub const ALLYS_SUPPORT: &str = "Allied support, which {} may command, from banner {} at {}";
pub const RANK: &str = "Led by a {}";
pub const COMPANY: &str = "The Free Company";
pub const VENGEANCE: &str = "Vengeance";
pub const UNDERDOG: &str = "Underdog";

/// By how many have been gained.
pub fn rank(gained: usize) -> &'static str {
    ["Captain", "Commander", "Marshal", "Warlord"][gained]
}
