//! Tests live inside the crate because a cheat signs what the public interface never would.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, clippy::panic)]
#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

#[cfg(not(target_family = "wasm"))]
mod cheat;
mod door;
mod golden;
#[cfg(not(target_family = "wasm"))]
mod keepers;
mod master;
mod motions;
mod party;
#[cfg(not(target_family = "wasm"))]
mod promises;
#[cfg(not(target_family = "wasm"))]
mod rounds;
#[cfg(not(target_family = "wasm"))]
mod shortcuts;
#[cfg(not(target_family = "wasm"))]
mod simulator;
mod talk;
