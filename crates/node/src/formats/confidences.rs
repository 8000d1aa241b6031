//! What one device tells another in private. None of it enters the shared document.

use serde::{Deserialize, Serialize};
use warmoot_api::Subscription;
use warmoot_table::{Author, Device, Id, SeatKeys};

use super::{fellowship::Standing, notes::Draft};

/// In an address book, this says that its sender reads confidences. An app that does not would take them for a fault.
pub const CONFIDANT: Device = Device(*b"this app can keep a confidence..");
pub const MAX_BYTES: usize = 256 << 10;

/// JSON, so that it can grow. Each takes the place of the last.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Confidences {
    /// The state hash of the sender's open round.
    pub round: Option<Id>,
    /// The seats that the sender holds, and shares with the receiver or means to.
    pub seats: Vec<SeatWord>,
    pub offer: Option<Offer>,
    /// The sender will not keep the seat that it was sent, for this reason.
    pub refusal: Option<String>,
    pub subscription: Option<Subscription>,
    /// The secret of the receiver's line, for two that were connected before it was read.
    pub link: Option<[u8; 16]>,
    /// A secret and why it was refused. The receiver may have read another line by now.
    pub link_refusal: Option<([u8; 16], String)>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatWord {
    pub seat: Author,
    /// Until the receiver says that it holds the seat.
    pub seed: Option<[u8; 32]>,
    /// With the seed, how often the sender has seen the seat move.
    pub moves: usize,
    pub draft: Option<Draft>,
    pub gone_on: bool,
    pub standing: Standing,
}

/// The sender keeps seats for those who ask.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// The member who runs it, if it says.
    pub owner: Option<Author>,
    /// It has yet to receive the campaign, and so cannot tell who that is.
    #[serde(default)]
    pub is_behind: bool,
}

impl SeatWord {
    /// Unless it is some other key's.
    pub fn true_seed(&self) -> Option<[u8; 32]> {
        self.seed.filter(|seed| SeatKeys::from_seed(*seed).author() == self.seat)
    }
}

impl Confidences {
    pub fn of(&self, seat: Author) -> Option<&SeatWord> {
        self.seats.iter().find(|word| word.seat == seat)
    }
}
