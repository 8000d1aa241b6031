//! Table talk: messages and the dice roller.

use serde::{Deserialize, Serialize};
use warmoot_rules::RealmId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    pub from: RealmId,
    /// The round that was open for its author.
    pub round: u32,
    /// By its author's clock, so for show only.
    pub time: u64,
    pub said: Said,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Said {
    Message { to: Option<RealmId>, text: String },
    Roll { label: String, dice: u8, sides: u8, partner: Option<RealmId>, roll: Roll },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Roll {
    AwaitsPartner,
    /// The partner has answered and the roller has not shown the result.
    Abandoned,
    Faces(Vec<u8>),
}
