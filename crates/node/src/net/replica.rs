//! The copy of the document with which one connection runs Automerge's sync protocol.
//!
//! Whatever a peer does to it is lost with it. Changes cross to the archive only once they have been vetted.

use std::collections::BTreeMap;

use automerge::{
    Automerge, Change, ChangeHash, ReadDoc,
    sync::{State, SyncDoc},
};
use warmoot_table::Record;

use super::{
    gossip::{Gossip, Tampering},
    wire::MAX_FRAME_BYTES,
};

pub struct Replica {
    doc: Automerge,
    state: State,
    /// The archive's heads when the replica last had all of it.
    seen: Vec<ChangeHash>,
    /// Each change that waits for one before it, with its records.
    waiting: BTreeMap<ChangeHash, (Change, Vec<Record>)>,
}

/// Changes that the archive lacks, and their records.
pub type News = (Vec<Change>, Vec<Record>);

/// Each method gives `None` if Automerge cannot go on with this peer.
impl Replica {
    pub fn of(archive: &Automerge) -> Self {
        Self { doc: archive.fork(), state: State::new(), seen: archive.get_heads(), waiting: BTreeMap::new() }
    }

    fn catch_up(&mut self, archive: &Automerge) -> Option<()> {
        if self.seen != archive.get_heads() {
            self.doc.apply_changes(archive.get_changes(&self.seen)).ok()?;
            self.seen = archive.get_heads();
        }
        Some(())
    }

    pub fn next_message(&mut self, archive: &Automerge) -> Option<Option<Gossip>> {
        self.catch_up(archive)?;
        let Some(message) = self.doc.generate_sync_message(&mut self.state) else { return Some(None) };
        let size: usize = message.changes.iter().map(<[u8]>::len).sum();
        Gossip::of(&message).filter(|_| size < MAX_FRAME_BYTES / 2).map(Some)
    }

    pub fn receive(&mut self, archive: &Automerge, gossip: &Gossip) -> Option<Result<News, Tampering>> {
        self.catch_up(archive)?;
        let mut changes = Vec::new();
        for filing in gossip.changes.iter().filter(|filing| !archive.get_missing_deps(&[filing.hash()]).is_empty()) {
            match filing.open() {
                Ok((change, records)) => {
                    self.waiting.insert(change.hash(), (change.clone(), records));
                    changes.push(change);
                }
                Err(tampering) => return Some(Err(tampering)),
            }
        }
        if self.waiting.values().any(|(change, _)| self.follows_on(change) == Some(false)) {
            return Some(Err(Tampering::Meddled));
        }
        self.doc.receive_sync_message(&mut self.state, gossip.message(changes)?).ok()?;
        let changes = self.doc.get_changes(&self.seen);
        let records = changes.iter().map(|change| Some(self.waiting.remove(&change.hash())?.1));
        let records = records.collect::<Option<Vec<_>>>()?;
        self.waiting.retain(|hash, _| !archive.get_missing_deps(&[*hash]).is_empty());
        let waiting: usize =
            self.waiting.values().flat_map(|(_, records)| records).map(|record| record.bytes().len()).sum();
        (waiting <= MAX_FRAME_BYTES).then(|| Ok((changes, records.concat())))
    }

    /// Whether a change is numbered as Automerge itself would have; `None` until all that it follows is here.
    /// Automerge panics on some others, and applies some that it then cannot load.
    fn follows_on(&self, change: &Change) -> Option<bool> {
        let (mut last_op, mut after_its_own) = (0, change.seq() == 1);
        for dep in change.deps() {
            let (actor, seq, max_op) = match self.waiting.get(dep) {
                Some((dep, _)) => (dep.actor_id().clone(), dep.seq(), dep.max_op()),
                None => {
                    self.doc.get_change_meta_by_hash(dep).map(|dep| (dep.actor.into_owned(), dep.seq, dep.max_op))?
                }
            };
            last_op = last_op.max(max_op);
            after_its_own |= actor == *change.actor_id() && seq + 1 == change.seq();
        }
        Some(
            change.deps().is_sorted_by(|one, other| one < other)
                && change.start_op().get() == last_op + 1
                && after_its_own,
        )
    }

    pub fn has_all_of_theirs(&self) -> bool {
        self.state.their_heads.as_ref().is_some_and(|heads| self.doc.get_missing_deps(heads).is_empty())
    }
}
