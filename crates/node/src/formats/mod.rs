//! What is stored, sent and passed around, as bytes. `docs/formats.md` describes each, and none may change.

pub mod calendar;
pub mod confidences;
mod encoding;
pub mod envelope;
pub mod fellowship;
pub mod filing;
pub mod invitation;
pub mod journal;
pub mod notes;
pub mod nudges;
mod packet;
pub mod profile;
pub mod seat_file;
pub mod turn_file;
pub mod webhook;
mod whereabouts;
pub mod wire;

pub use self::{
    encoding::{to_json, to_postcard},
    packet::Packet,
    whereabouts::Whereabouts,
};
