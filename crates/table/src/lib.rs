//! How apps that are rarely online together agree on secret decisions and fair dice, with no host.
//! Rule numbers refer to `docs/protocol.md`.
//!
//! A [`Table`] is a set of signed [`Record`]s and what follows from them. It knows no game rule, does no I/O,
//! and has no clock or randomness of its own.
#![deny(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods, clippy::disallowed_macros)]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::panic)]

mod aside;
mod body;
mod checked;
mod cores;
mod debate;
mod dissent;
mod door;
mod due;
mod duty;
mod enactment;
mod game;
mod handover;
mod held;
mod history;
mod id;
mod keys;
mod lobby;
mod members;
mod motion;
mod numbers;
mod openings;
mod pact;
mod post;
mod postage;
mod record;
mod register;
mod report;
mod roller;
mod rolls;
mod roster;
mod round;
mod seal;
mod shelf;
mod table;
mod talk;
mod tally;
mod transcripts;
mod trouble;

#[cfg(test)]
mod tests;

pub use checked::Checked;
pub use debate::{Debate, Fate};
pub use duty::CannotSeal;
pub use game::{Decided, Game, Turn};
pub use held::Verdicts;
pub use id::{Author, Device, Id};
pub use keys::SeatKeys;
pub use motion::{Motion, Step};
pub use numbers::{NO_SEAT, Release, Seat};
pub use pact::Pact;
pub use post::Post;
pub use postage::Postage;
pub use record::{BadRecord, Record, Subject};
pub use rolls::{RollCall, Rolled};
pub use roster::{Player, Roster};
pub use round::{Close, Round};
pub use table::Table;
pub use transcripts::{Remark, Remarked};
pub use trouble::{Fault, Halt, Problem};
