//! Automerge's sync messages, as they cross the wire.
//!
//! Automerge's own encoding lets a few bytes claim any amount of memory or time. So a message travels field by
//! field, and each change as a plain list of operations, from which the receiver builds the very same change.

use std::num::NonZeroU64;

use automerge::{
    Change, ChangeHash, ExpandedChange, ScalarValue,
    legacy::{Key, ObjectId, Op, OpType, SortedVec},
    sync::{BloomFilter, Have, Message, MessageVersion},
};
use serde::{Deserialize, Serialize};
use warmoot_table::{BadRecord, Id, Record};

use crate::packet::Packet;

type Hash = [u8; 32];

#[derive(Serialize, Deserialize)]
pub struct Gossip {
    heads: Vec<Hash>,
    need: Vec<Hash>,
    /// The heads at the last sync, and a Bloom filter of the changes since.
    have: Option<(Vec<Hash>, Vec<u8>)>,
    pub changes: Vec<Filing>,
}

/// One Automerge change.
#[derive(Serialize, Deserialize)]
pub struct Filing {
    hash: Hash,
    actor: [u8; 16],
    seq: u32,
    start_op: u32,
    deps: Vec<Hash>,
    /// Puts under a key of the root map, or deletions of one.
    ops: Vec<(Id, Option<Packet>)>,
}

/// What a peer's change did that no honest one does. Each reads on from the peer's name.
#[derive(Debug, thiserror::Error)]
pub enum Tampering {
    #[error("tried to delete a record")]
    Deleted,
    #[error("tried to overwrite a record")]
    Overwrote,
    #[error("sent a change that is not a new record")]
    Meddled,
    #[error("sent a record that {0}")]
    Record(#[from] BadRecord),
}

fn plain(hashes: &[ChangeHash]) -> Vec<Hash> {
    hashes.iter().map(|hash| hash.0).collect()
}

fn typed(hashes: &[Hash]) -> Vec<ChangeHash> {
    hashes.iter().copied().map(ChangeHash).collect()
}

impl Gossip {
    /// `None` if the message has no such form.
    pub fn of(message: &Message) -> Option<Self> {
        let changes = message.changes.iter().map(|bytes| Filing::of(&Change::from_bytes(bytes.to_vec()).ok()?));
        Some(Self {
            heads: plain(&message.heads),
            need: plain(&message.need),
            have: message.have.first().map(|have| (plain(&have.last_sync), have.bloom.to_bytes())),
            changes: changes.collect::<Option<_>>()?,
        })
    }

    /// The message, with these of its changes. With no flags, Automerge never answers with a whole document.
    pub fn message(&self, changes: Vec<Change>) -> Option<Message> {
        let have = self.have.iter().map(|(heads, bits)| Some(Have { last_sync: typed(heads), bloom: bloom(bits)? }));
        Some(Message {
            heads: typed(&self.heads),
            need: typed(&self.need),
            have: have.collect::<Option<_>>()?,
            changes: changes.iter().map(|change| change.raw_bytes().to_vec()).collect::<Vec<_>>().into(),
            flags: None,
            version: MessageVersion::V1,
        })
    }
}

/// Only with Automerge's own ten bits an entry and seven probes, since each lookup costs what the filter says.
fn bloom(bytes: &[u8]) -> Option<BloomFilter> {
    let usual = matches!(postcard::from_bytes::<[u32; 3]>(bytes), Ok([_, 10, 7]));
    BloomFilter::try_from(bytes).ok().filter(|_| usual || bytes.is_empty())
}

impl Filing {
    fn of(change: &Change) -> Option<Self> {
        let ops = change.decode().operations.into_iter().map(|op| match (op.key, op.action) {
            (Key::Map(key), OpType::Put(ScalarValue::Bytes(bytes))) => Some((key.parse().ok()?, Some(Packet(bytes)))),
            _ => None,
        });
        Some(Self {
            hash: change.hash().0,
            actor: change.actor_id().to_bytes().try_into().ok()?,
            seq: change.seq().try_into().ok()?,
            start_op: change.start_op().get().try_into().ok()?,
            deps: plain(change.deps()),
            ops: ops.collect::<Option<_>>()?,
        })
    }

    pub fn hash(&self) -> ChangeHash {
        ChangeHash(self.hash)
    }

    /// The change and the records that it adds, if it does nothing else.
    pub fn open(&self) -> Result<(Change, Vec<Record>), Tampering> {
        let records = self.ops.iter().map(|(key, value)| {
            let record = value.as_ref().ok_or(Tampering::Deleted)?.open()?;
            if record.id() == *key { Ok(record) } else { Err(Tampering::Overwrote) }
        });
        let records = records.collect::<Result<Vec<_>, _>>()?;
        let change = self.change(&records).filter(|change| change.hash() == self.hash());
        Ok((change.ok_or(Tampering::Meddled)?, records))
    }

    fn change(&self, records: &[Record]) -> Option<Change> {
        let put = |record: &Record| Op {
            action: OpType::Put(ScalarValue::Bytes(record.bytes().to_vec())),
            obj: ObjectId::Root,
            key: Key::Map(record.id().to_string().into()),
            pred: SortedVec::new(),
            insert: false,
        };
        Some(Change::from(ExpandedChange {
            operations: records.iter().map(put).collect(),
            actor_id: self.actor.into(),
            hash: None,
            seq: self.seq.into(),
            start_op: NonZeroU64::new(self.start_op.into()).filter(|_| !records.is_empty())?,
            time: 0,
            message: None,
            deps: typed(&self.deps),
            extra_bytes: Vec::new(),
            author: None,
        }))
    }
}

#[cfg(test)]
impl Gossip {
    /// Gives each change other numbers, and the hash to match.
    pub fn renumber(&mut self, mut number: impl FnMut(u32) -> u32) {
        for filing in &mut self.changes {
            let Ok((_, records)) = filing.open() else { continue };
            (filing.seq, filing.start_op) = (number(filing.seq), number(filing.start_op));
            filing.hash = filing.change(&records).map_or(filing.hash, |change| change.hash().0);
        }
    }
}
