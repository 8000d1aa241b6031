//! One function for each of the node's readers, which takes any bytes and panics only at a fault. `fuzz/` in the
//! repository guides them by coverage, and the tests here by a seed.
//!
//! Each sums or labels its input anew where that lets it reach further in, and gives whether it was accepted.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, clippy::panic)]
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod readers;
pub(crate) mod sample;
#[cfg(test)]
mod seeded;

pub use readers::{frames, home_file, invitation, journal, seat_file, seeds, turn_file};
#[cfg(test)]
pub use sample::Sample;
