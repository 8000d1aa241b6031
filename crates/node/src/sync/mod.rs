//! Sync between homes over iroh. It knows a home only as a [`Harbour`], and a campaign only as a [`Member`].

mod advice;
mod confidant;
mod exchange;
mod frames;
mod inbox;
mod listening;
mod member;
mod mesh;
mod outbox;
mod reach;
mod session;
#[cfg(test)]
mod tests;

pub use advice::Outlook;
#[cfg(any(test, fuzzing))]
pub use exchange::Exchange;
pub use listening::{Listening, RelayState};
pub use member::{Harbour, Member, Setting};
pub use mesh::run;
#[cfg(test)]
pub use reach::berth;
#[cfg(not(target_family = "wasm"))]
pub use reach::is_within;
pub use reach::{offered_relay, own_relay, public_address, relay_url};
