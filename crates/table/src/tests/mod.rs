//! Tests live inside the crate because a cheat signs what the public interface never would.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, clippy::panic)]

mod cheat;
mod door;
mod golden;
mod motions;
mod party;
mod promises;
mod rounds;
mod simulator;
mod talk;
