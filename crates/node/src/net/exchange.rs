//! What one connection sends and accepts.
//!
//! Automerge has no permissions, so a peer's changes cross to the archive only if they do nothing but add good
//! records. Otherwise the two go on by exchanging bare records.

use std::{
    collections::BTreeSet,
    panic::{AssertUnwindSafe, catch_unwind},
};

use warmoot_table::{Author, BadRecord, Device, Id, Record, Verdicts};

use super::{
    Whereabouts,
    gossip::{Gossip, Tampering},
    replica::Replica,
    wire::{Frame, MAX_FRAME_BYTES},
};
use crate::{error::Result, moot::Moot, packet::Packet};

/// How many frames in a row a peer may send while the campaign gains no record.
const MAX_IDLE_FRAMES: usize = 2000;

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
    /// The records held at the last frame, and how many frames have come since that grew.
    idle: (usize, usize),
}

impl Exchange {
    pub fn new(peer: Device, moot: &Moot) -> Self {
        let (theirs, book_sent, book_heard, members, idle) = Default::default();
        let replica = Some(Box::new(Replica::of(moot.archive.doc())));
        Self { peer, replica, have_sent: false, theirs, book_sent, book_heard, members, idle }
    }

    pub fn is_chatter(&self) -> bool {
        self.idle.1 > MAX_IDLE_FRAMES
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
                    batch.push(Packet::of(record));
                }
                frames.push(Frame::Records(batch));
            }
        }
        frames
    }

    pub fn incoming(&mut self, moot: &mut Moot, frame: Frame) -> Result<()> {
        match frame {
            Frame::Sync(gossip) => self.sync(moot, &gossip)?,
            Frame::Have(ids) => (self.replica, self.theirs) = (None, Some(ids.into_iter().collect())),
            Frame::Records(batch) => self.records(moot, &batch)?,
            Frame::Addresses(book) => (self.book_heard, self.members) = (book, 0),
        }
        let held = moot.table.size();
        self.idle = (held, if held == self.idle.0 { self.idle.1 + 1 } else { 0 });
        let members = moot.peers().len();
        if std::mem::replace(&mut self.members, members) != members {
            moot.learn_addresses(self.peer, &self.book_heard)?;
        }
        let level = match (&self.replica, &self.theirs) {
            (Some(replica), _) => replica.has_all_of_theirs(),
            (None, theirs) => theirs.as_ref().is_some_and(|ids| ids.iter().all(|id| moot.table.holds(*id))),
        };
        if level { moot.drew_level(self.courier(moot)) } else { Ok(()) }
    }

    fn sync(&mut self, moot: &mut Moot, gossip: &Gossip) -> Result<()> {
        let (changes, records) = match self.with_replica(|replica| replica.receive(moot.archive.doc(), gossip)) {
            Some(Ok((changes, records))) if !changes.is_empty() => (changes, records),
            Some(Err(tampering)) => return self.refuse(moot, &tampering),
            _ => return Ok(()),
        };
        let verdicts = moot.table.vet(self.courier(moot), &records);
        match moot.archive.merged(changes, &records).filter(|_| verdicts.iter().all(|(_, verdict)| verdict.is_ok())) {
            Some(merged) => moot.commit(&records, Some(merged)).map(drop),
            // Bare records are judged one by one, and any fault is reported then.
            None => {
                self.replica = None;
                let batch: Vec<_> = records.iter().map(Packet::of).collect();
                self.records(moot, &batch)
            }
        }
    }

    /// Nobody, for a peer who is known only from the notes of a campaign that is being recovered.
    fn courier(&self, moot: &Moot) -> Author {
        moot.author_at(self.peer).unwrap_or_default()
    }

    fn records(&mut self, moot: &mut Moot, batch: &[Packet]) -> Result<()> {
        match batch.iter().map(Packet::open).collect::<Result<Vec<_>, _>>() {
            Err(bad) => self.refuse(moot, &bad.into()),
            Ok(records) => {
                self.theirs.iter_mut().for_each(|theirs| theirs.extend(records.iter().map(Record::id)));
                let verdicts = moot.commit_from(self.courier(moot), &records)?;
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
                // A guest may have used up the room of an honest host.
                Ok(()) | Err(BadRecord::TooManyMembers) => {}
                Err(bad @ (BadRecord::SecondStart | BadRecord::OverQuota)) => {
                    moot.blame(Some(record.author()), format!("signed a record that {bad}"))?;
                }
                Err(bad) => self.refuse(moot, &bad.into())?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
impl Exchange {
    /// Follows the other end's side of the protocol, and takes none of its records.
    pub fn overhear(&mut self, moot: &Moot, frame: Frame) {
        match frame {
            Frame::Sync(gossip) => _ = self.with_replica(|replica| replica.receive(moot.archive.doc(), &gossip)),
            Frame::Have(ids) => (self.replica, self.theirs) = (None, Some(ids.into_iter().collect())),
            _ => {}
        }
    }
}
