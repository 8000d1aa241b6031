//! What one connection sends and accepts.
//!
//! Automerge has no permissions, so a peer syncs with a replica that belongs to its connection. Its changes cross to
//! the archive only if they do nothing but add good records. Otherwise the replica is dropped, and the two go on by
//! exchanging bare records.

use std::{
    collections::BTreeSet,
    panic::{AssertUnwindSafe, catch_unwind},
};

use automerge::{
    Automerge, Change, ChangeHash, ReadDoc,
    sync::{Message, State, SyncDoc},
};
use warmoot_table::{BadRecord, Device, Id, Record};

use super::{
    Whereabouts,
    wire::{Frame, MAX_FRAME_BYTES},
};
use crate::{
    archive::{Tampering, added_by},
    error::Result,
    moot::{Moot, Verdicts},
};

type AddressBook = Vec<(Device, Whereabouts)>;

pub struct Exchange {
    peer: Device,
    /// `None` once we exchange bare records.
    replica: Option<Box<Replica>>,
    have_sent: bool,
    /// The records that the peer holds, once it has said.
    theirs: Option<BTreeSet<Id>>,
    book_sent: AddressBook,
    /// Kept whole, since it may name members of whom we have yet to hear.
    book_heard: AddressBook,
    members: usize,
}

struct Replica {
    doc: Automerge,
    state: State,
    /// The archive's heads when the replica last had all of it.
    seen: Vec<ChangeHash>,
}

impl Replica {
    fn catch_up(&mut self, archive: &Automerge) -> Option<()> {
        if self.seen != archive.get_heads() {
            self.doc.apply_changes(archive.get_changes(&self.seen)).ok()?;
            self.seen = archive.get_heads();
        }
        Some(())
    }

    fn next_message(&mut self, archive: &Automerge) -> Option<Option<Vec<u8>>> {
        self.catch_up(archive)?;
        let message = self.doc.generate_sync_message(&mut self.state).map(Message::encode);
        message.as_ref().is_none_or(|bytes| bytes.len() < MAX_FRAME_BYTES - 16).then_some(message)
    }

    /// The changes in a message that the archive lacks, and their records.
    fn receive(&mut self, archive: &Automerge, bytes: &[u8]) -> Option<Result<(Vec<Change>, Vec<Record>), Tampering>> {
        self.catch_up(archive)?;
        self.doc.receive_sync_message(&mut self.state, Message::decode(bytes).ok()?).ok()?;
        let changes = self.doc.get_changes(&self.seen);
        let records: Result<Vec<_>, _> = changes.iter().map(added_by).collect();
        Some(records.map(|records| (changes, records.concat())))
    }

    fn has_all_of_theirs(&self) -> bool {
        self.state.their_heads.as_ref().is_some_and(|heads| self.doc.get_missing_deps(heads).is_empty())
    }
}

impl Exchange {
    pub fn new(peer: Device, moot: &Moot) -> Self {
        let doc = moot.archive.doc().fork();
        let replica = Some(Box::new(Replica { seen: doc.get_heads(), doc, state: State::new() }));
        Self {
            peer,
            replica,
            have_sent: false,
            theirs: None,
            book_sent: Vec::new(),
            book_heard: Vec::new(),
            members: 0,
        }
    }

    /// Runs Automerge on a peer's data, where it may fail or panic. Either ends the replica, and blames nobody:
    /// a third member can make two honest documents that will not merge.
    fn with_replica<T>(&mut self, work: impl FnOnce(&mut Replica) -> Option<T>) -> Option<T> {
        let mut replica = self.replica.take()?;
        let done = catch_unwind(AssertUnwindSafe(|| work(&mut replica))).ok()??;
        self.replica = Some(replica);
        Some(done)
    }

    /// What to send now.
    pub fn outgoing(&mut self, moot: &Moot, own: (Device, Whereabouts)) -> Vec<Frame> {
        let mut frames = Vec::new();
        let book: Vec<_> = moot.address_book().into_iter().chain([own]).collect();
        if book != self.book_sent {
            frames.push(Frame::Addresses(book.clone()));
            self.book_sent = book;
        }
        frames.extend(self.with_replica(|replica| replica.next_message(moot.archive.doc())).flatten().map(Frame::Sync));
        if self.replica.is_none() && !std::mem::replace(&mut self.have_sent, true) {
            frames.push(Frame::Have(moot.table.records().map(Record::id).collect()));
        }
        if let Some(theirs) = &mut self.theirs {
            let mut missing = moot.table.records().filter(|record| theirs.insert(record.id())).peekable();
            while missing.peek().is_some() {
                let (mut batch, mut size) = (Vec::new(), 0);
                while let Some(record) = missing.next_if(|_| size < MAX_FRAME_BYTES / 2) {
                    size += record.bytes().len();
                    batch.push(record.bytes().to_vec());
                }
                frames.push(Frame::Records(batch));
            }
        }
        frames
    }

    pub fn incoming(&mut self, moot: &mut Moot, frame: Frame) -> Result<()> {
        match frame {
            Frame::Sync(message) => self.sync(moot, &message)?,
            Frame::Have(ids) => (self.replica, self.theirs) = (None, Some(ids.into_iter().collect())),
            Frame::Records(batch) => self.records(moot, &batch)?,
            Frame::Addresses(book) => (self.book_heard, self.members) = (book, 0),
        }
        let members = moot.peers().len();
        if std::mem::replace(&mut self.members, members) != members {
            moot.learn_addresses(self.peer, &self.book_heard)?;
        }
        let level = match (&self.replica, &self.theirs) {
            (Some(replica), _) => replica.has_all_of_theirs(),
            (None, theirs) => theirs.as_ref().is_some_and(|ids| ids.iter().all(|id| moot.table.holds(*id))),
        };
        if level { moot.caught_up() } else { Ok(()) }
    }

    fn sync(&mut self, moot: &mut Moot, message: &[u8]) -> Result<()> {
        let (changes, records) = match self.with_replica(|replica| replica.receive(moot.archive.doc(), message)) {
            Some(Ok((changes, records))) if !changes.is_empty() => (changes, records),
            Some(Err(tampering)) => return self.refuse(moot, &tampering),
            _ => return Ok(()),
        };
        let verdicts = moot.table.vet(&records);
        match moot.archive.merged(changes).filter(|_| verdicts.iter().all(|(_, verdict)| verdict.is_ok())) {
            Some(merged) => moot.commit(&records, Some(merged)).map(drop),
            None => {
                self.replica = None;
                self.report(moot, verdicts)
            }
        }
    }

    fn records(&mut self, moot: &mut Moot, batch: &[Vec<u8>]) -> Result<()> {
        match batch.iter().map(|bytes| Record::parse(bytes)).collect::<Result<Vec<_>, _>>() {
            Err(bad) => self.refuse(moot, &bad.into()),
            Ok(records) => {
                self.theirs.iter_mut().for_each(|theirs| theirs.extend(records.iter().map(Record::id)));
                let verdicts = moot.commit(&records, None)?;
                self.report(moot, verdicts)
            }
        }
    }

    fn refuse(&mut self, moot: &mut Moot, tampering: &Tampering) -> Result<()> {
        self.replica = None;
        moot.blame(moot.author_at(self.peer), tampering.to_string())
    }

    /// Some records pass an honest door that has not seen the rest, so those are laid to their signer.
    fn report(&mut self, moot: &mut Moot, verdicts: Verdicts) -> Result<()> {
        for (record, verdict) in verdicts {
            match verdict {
                Ok(()) => {}
                Err(bad @ (BadRecord::SecondStart | BadRecord::OverQuota | BadRecord::TooManyMembers)) => {
                    moot.blame(Some(record.author()), format!("signed a record that {bad}"))?;
                }
                Err(bad) => self.refuse(moot, &bad.into())?,
            }
        }
        Ok(())
    }
}
