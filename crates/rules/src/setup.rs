//! What a campaign starts from.

use serde::{Deserialize, Serialize};

use crate::{Map, Ruler, Settings, SettingsError};

/// What the founder fixes before the first round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub settings: Settings,
    pub map: Map,
    /// One for each realm, in order.
    pub rulers: Vec<Ruler>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("a campaign needs 2 to 12 realms, or 2 to 8 under the first edition, not {0}")]
    Realms(usize),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error("the map cannot be played: {0}")]
    Map(String),
    #[error("a team has two realms or more but not all of them, and no realm is in two teams")]
    Teams,
}
