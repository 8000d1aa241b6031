//! Sync between homes over iroh.

mod exchange;
mod mesh;
mod reach;
mod session;
mod wire;

pub use mesh::run;
pub use reach::{Reach, Whereabouts};
pub use wire::{Answer, Hello};
