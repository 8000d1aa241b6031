//! The notes about a seat's other devices, and about the seats that this one keeps for others. Maps go by the
//! hexadecimal name of a seat, unless they say otherwise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warmoot_api::StandingOrders;
use warmoot_table::{Author, Device, Id};

use super::invitation::Invitation;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fellowship {
    /// The line that this device last showed, until it is used.
    pub offer: Option<LinkOffer>,
    /// By device, those that have used a line, and have yet to say that they hold the seat.
    pub owed_keys: BTreeMap<String, Author>,
    /// The line that this device has read, until it has the key.
    pub linking: Option<Linking>,
    /// Where the player wants the keeper to go.
    pub passing: BTreeMap<String, Device>,
    /// Why it last did not.
    pub refusal: Option<String>,
    /// This seat waits only because it has a new keeper, so the last one's handover ends the wait.
    pub awaits_handover: Option<Author>,
    /// When it first drew level with two players, with no handover yet.
    pub caught_up: Option<u64>,
    /// By device, the round in which it was last heard.
    pub heard_in: BTreeMap<String, Id>,
    /// The round in which the player has said that no other device has sealed.
    pub unsealed_in: BTreeMap<String, Id>,
    pub standing: BTreeMap<String, Standing>,
    /// The revision of them that the keeper has.
    pub delivered: BTreeMap<String, u64>,
    pub wards: BTreeMap<String, Ward>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LinkOffer {
    pub seat: Author,
    pub secret: [u8; 16],
    pub expires: u64,
    /// For this device.
    pub name: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Linking {
    pub line: Invitation,
    /// For this device.
    pub name: String,
    pub refusal: Option<String>,
}

/// Of two, the later revision stands.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub revised: u64,
    pub orders: Option<StandingOrders>,
}

/// Another player's seat, which this machine keeps or is about to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ward {
    pub seed: [u8; 32],
    /// The device that sent it.
    pub lender: Device,
    /// Once it has moved more often than this and is not here, it has been taken back.
    pub moves: usize,
    /// Its player has stopped waiting for this round's missing seals.
    pub gone_on: bool,
}

impl Fellowship {
    pub fn standing(&self, seat: Author) -> Standing {
        self.standing.get(&seat.to_string()).copied().unwrap_or_default()
    }
}

/// A revision that is later than this one, and than any that another device made earlier.
pub fn next_revision(last: u64, now: u64) -> u64 {
    now.max(last.saturating_add(1))
}
