//! What the table may impose under edition 2 (C7, R5).

use serde::{Deserialize, Serialize};

use crate::{RealmId, Ruling};

/// Anything may be written here; [`crate::Campaign::check_decree`] says what is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decree {
    /// One that edition 1 has too.
    Ruling(Ruling),
    Score {
        realm: RealmId,
        change: i32,
        reason: String,
    },
    /// Corrects who won a battle or a raid that is over. Nothing is played again.
    Result {
        /// Its place in [`crate::Affairs::results`].
        place: u32,
        winner: Option<RealmId>,
    },
}

impl Decree {
    /// The most that one may give or take.
    pub const MAX_SCORE: u32 = 100;
    /// The longest reason, in characters.
    pub const MAX_REASON: usize = 120;
}
