//! The state that the table keeps for each round.

use serde::{Deserialize, Serialize};
use warmoot_api::{Edition, Pace};
use warmoot_rules::Campaign;
use warmoot_table::Author;

use super::customs::Customs;

/// Has no JSON of its own: each edition says how it is stored.
#[derive(Clone)]
pub struct War {
    pub campaign: Campaign,
    pub pace: Pace,
    pub paused: bool,
    pub customs: Customs,
    pub master: Option<Master>,
    pub edition: Edition,
    /// Voted in, and in force from the next round, since this one's decisions were drafted without it.
    pub adopted: Option<Edition>,
    /// As a new edition's first round opens, the state as the last one stored it. That is what is hashed, so that
    /// apps which lack the new edition agree with those that have it.
    pub(super) inherited: Option<Vec<u8>>,
}

/// The game master.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Master {
    pub key: Author,
    pub name: String,
}

impl War {
    pub(super) fn new(campaign: Campaign, pace: Pace, edition: Edition) -> Self {
        Self {
            campaign,
            pace,
            paused: false,
            customs: Customs::default(),
            master: None,
            edition,
            adopted: None,
            inherited: None,
        }
    }

    /// The same table, with the campaign gone on to here.
    pub(super) fn with(&self, campaign: Campaign) -> Self {
        Self { campaign, customs: self.customs.clone(), master: self.master.clone(), inherited: None, ..*self }
    }
}
