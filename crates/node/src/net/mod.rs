//! Sync between homes over iroh.

mod advice;
mod exchange;
mod gossip;
mod mesh;
mod reach;
mod replica;
mod session;
mod wire;

pub use advice::advice;
pub use mesh::run;
pub use reach::{Whereabouts, relay_url};
pub use wire::{Answer, Hello};
#[cfg(test)]
pub use {
    exchange::Exchange,
    reach::bind,
    wire::{ALPN, Frame},
};
