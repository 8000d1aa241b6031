//! What belongs to edition 1 of the rules alone: its bot, and the form in which it stores and reads everything.
//!
//! Nothing here may change. The working types may: a field that one gains is not written here, and one that it
//! renames keeps its stored name. The rest of the crate is shared with later editions, and
//! `tests/rules/first_edition` holds it to what edition 1 makes of it.

mod bot;
mod stored;

pub use bot::decide as bot;
pub(crate) use bot::{Route, SEASON, routes};
pub(crate) use stored::stored_map;
pub use stored::{Decoded, stored};
