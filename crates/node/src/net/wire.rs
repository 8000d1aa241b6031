//! What crosses a connection: frames of a four-byte little-endian length and a postcard value.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use warmoot_table::{Device, Id};

use super::{Whereabouts, gossip::Gossip};
use crate::packet::Packet;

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
    /// The invitation's, from a caller who is not yet admitted.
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
}

/// Those that are the peer's fault read on from its name.
#[derive(Debug, thiserror::Error)]
pub enum Hangup {
    #[error("sent more at once than Warmoot allows")]
    Oversized,
    #[error("sent something that is not in Warmoot's protocol")]
    Garbled,
    #[error("kept sending with nothing new to say")]
    Chatter,
    #[error("went away")]
    Gone,
}

impl From<std::io::Error> for Hangup {
    fn from(_: std::io::Error) -> Self {
        Self::Gone
    }
}

/// Our own trouble, such as a full disk, shows in the view. The peer is called again later.
impl From<crate::Error> for Hangup {
    fn from(_: crate::Error) -> Self {
        Self::Gone
    }
}

pub async fn send(stream: &mut (impl AsyncWrite + Unpin), value: &impl Serialize) -> Result<(), Hangup> {
    let bytes = postcard::to_stdvec(value).map_err(|_| Hangup::Gone)?;
    let length = u32::try_from(bytes.len()).map_err(|_| Hangup::Gone)?;
    Ok(stream.write_all(&[&length.to_le_bytes(), bytes.as_slice()].concat()).await?)
}

pub async fn receive<T: DeserializeOwned>(stream: &mut (impl AsyncRead + Unpin), most: usize) -> Result<T, Hangup> {
    let length = stream.read_u32_le().await? as usize;
    if length > most {
        return Err(Hangup::Oversized);
    }
    let mut bytes = vec![0; length];
    stream.read_exact(&mut bytes).await?;
    postcard::from_bytes(&bytes).map_err(|_| Hangup::Garbled)
}

#[cfg(test)]
mod golden;
