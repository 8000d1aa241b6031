//! Versions of the rules.

use serde::{Deserialize, Serialize};

/// A version of the rules, and the first release of the app that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub rules: u32,
    /// Major, minor and patch.
    pub release: [u16; 3],
}

impl Edition {
    pub const FIRST: Self = Self { rules: 1, release: [0, 1, 0] };
    pub const SECOND: Self = Self { rules: 2, release: [0, 2, 0] };
    /// The one that new campaigns start with, unless their [`crate::Ruleset`] says otherwise.
    pub const NEWEST: Self = Self::SECOND;
}
