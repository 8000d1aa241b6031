//! What crosses a connection.

use serde::{Deserialize, Serialize};
use warmoot_table::{Device, Id};

use super::{
    filing::{Filing, Hash},
    packet::Packet,
    whereabouts::Whereabouts,
};

pub const ALPN: &[u8] = b"warmoot/1";

/// For the greeting, which anyone may send.
pub const MAX_GREETING_BYTES: usize = 16 << 10;
pub const MAX_FRAME_BYTES: usize = 16 << 20;

/// The caller's first frame.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub campaign: Id,
    /// The records that show the caller's admission, or only its `Join`.
    pub papers: Vec<Packet>,
    /// The invitation's, from a caller who is not yet admitted; or with no papers, that of a line which links a device.
    pub secret: Option<[u8; 16]>,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Welcome,
    /// Call again soon.
    Wait,
    No(String),
}

/// After a welcome, in both directions.
#[derive(Serialize, Deserialize)]
pub enum Frame {
    /// A message of Automerge's sync protocol.
    Sync(Gossip),
    /// Gives up on Automerge for this connection, and lists the records held.
    Have(Vec<Id>),
    Records(Vec<Packet>),
    Addresses(Vec<(Device, Whereabouts)>),
    /// [`super::confidences`], only to an app that has said that it reads them.
    Confidences(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
pub struct Gossip {
    pub heads: Vec<Hash>,
    pub need: Vec<Hash>,
    /// The heads that both ends are known to hold, and a Bloom filter of the sender's other changes.
    pub have: Option<(Vec<Hash>, Vec<u8>)>,
    pub changes: Vec<Filing>,
}

#[cfg(test)]
mod golden;
