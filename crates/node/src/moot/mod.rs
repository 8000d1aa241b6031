//! One campaign on this device: its ledger, and the keys, drafts and notes that never leave. This is where what the
//! features decide is signed, saved and announced.

mod actions;
mod commit;
mod confidences;
mod devices;
mod door;
mod files;
mod handovers;
mod member;
mod nudges;
mod opening;
mod own;
mod seats;
mod time;

pub use commit::Moot;
