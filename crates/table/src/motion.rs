//! Motions: changes to the game or the roster that a quorum votes for. They are signed, so their order is the format.

use serde::{Deserialize, Serialize};

use crate::{id::Id, numbers::Seat};

/// How many rounds a motion stays open, counting the one in which it was moved.
pub(crate) const LIFETIME: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motion {
    pub step: Step,
    /// For [`Game::amend`].
    pub terms: Vec<u8>,
}

/// What the table itself does about a motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Nothing,
    /// The round's decisions are dropped, and the next round opens as this earlier one did.
    Rewind(u32),
    /// From the next round the seat belongs to whoever signed this `Join`, or to a bot.
    Reseat(Seat, Option<Id>),
}
