//! Warmoot's headless core: a home's campaigns, keys and drafts, and their sync with other homes.
//!
//! A host opens a [`Core`] over a [`Platform`], and sends it the requests of `warmoot_api`. On an operating system,
//! `Node` is that host.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::panic)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

#[cfg(test)]
mod bench;
mod error;
mod features;
mod formats;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod game;
mod home;
mod ledger;
mod moot;
#[cfg(not(target_family = "wasm"))]
mod native;
mod platform;
#[cfg(test)]
mod power_cuts;
#[cfg(test)]
mod races;
mod reading;
mod signer;
mod storage;
mod sync;

pub use home::Core;
#[cfg(not(target_family = "wasm"))]
pub use native::{Desk, Error, Node, Sockets, SystemClock, default_home, keep_log, read_list, verify};
pub use platform::{Berth, Clock, MemoryStore, Platform, Store, Transport};
pub use warmoot_api::Reach;
