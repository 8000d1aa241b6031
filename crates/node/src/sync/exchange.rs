//! What one connection sends and accepts.
//!
//! Automerge has no permissions, so a peer's changes are saved only if they do nothing but add good records. Otherwise
//! the two go on by exchanging bare records.

use std::collections::BTreeSet;

use warmoot_table::{Author, BadRecord, Device, Id, Record, Verdicts};

use super::{confidant::Confidant, inbox::Inbox, member::Member, outbox::Outbox};
use crate::{
    error::Result,
    formats::{
        Packet, Whereabouts,
        confidences::CONFIDANT,
        filing::{Entry, Filing, Hash, Tampering},
        wire::{Frame, Gossip, MAX_FRAME_BYTES},
    },
    ledger::{Ledger, Misfit},
    reading::{people::author_at, replay::parse_beside},
};

/// How many frames in a row a peer may send while the campaign gains no record.
const MAX_IDLE_FRAMES: usize = 2000;
/// An honest change follows one from each device that wrote while apart. No allowance counts them.
const MAX_DEPS: usize = 64;

type AddressBook = Vec<(Device, Whereabouts)>;

pub struct Exchange {
    peer: Device,
    mode: Mode,
    confidant: Option<Confidant>,
    book_sent: AddressBook,
    /// Kept whole, since it may name members of whom we have yet to hear.
    book_heard: AddressBook,
    /// How many members there were when it was last read.
    members: Option<usize>,
    /// The records held at the last frame, and how many frames have come since that grew.
    held: usize,
    idle_frames: usize,
}

enum Mode {
    Changes(Box<Changes>),
    Bare {
        have_sent: bool,
        /// The records that the peer holds, once it has said.
        theirs: Option<BTreeSet<Id>>,
    },
}

/// Automerge's sync protocol.
#[derive(Default)]
struct Changes {
    inbox: Inbox,
    outbox: Outbox,
    /// The last message's heads and needs, and whether the peer's filter had come by then.
    told: Option<(Vec<Hash>, Vec<Hash>, bool)>,
}

impl Exchange {
    pub fn new(peer: Device) -> Self {
        let (book_sent, book_heard) = Default::default();
        Self {
            peer,
            mode: Mode::Changes(Box::default()),
            confidant: None,
            book_sent,
            book_heard,
            members: None,
            held: 0,
            idle_frames: 0,
        }
    }

    pub fn is_chatter(&self) -> bool {
        self.idle_frames > MAX_IDLE_FRAMES
    }

    /// Whether the peer cannot go on until we send something.
    pub fn owes_answer(&self, ledger: &Ledger) -> bool {
        let Mode::Changes(changes) = &self.mode else { return true };
        let Some((_, need, had_heard)) = &changes.told else { return true };
        let needs_more = changes.inbox.need(ledger.lineage()).iter().any(|hash| need.binary_search(hash).is_err());
        needs_more
            || self.confidant.as_ref().is_some_and(Confidant::is_owed)
            || changes.outbox.is_asked()
            || changes.outbox.has_heard() != *had_heard
    }

    /// What to send now.
    pub fn outgoing(&mut self, member: &mut dyn Member, own: (Device, Whereabouts)) -> Result<Vec<Frame>> {
        self.save_ready(member, Vec::new())?;
        // The last of what this peer has may have come from another.
        self.note_if_level(member)?;
        // First, since it may sign; and sent last, after the records that it bears on.
        let confidences = self.confidant.as_mut().map(|it| it.outgoing(member, self.peer)).transpose()?.flatten();
        let mut frames = Vec::new();
        let book: Vec<_> =
            member.address_book().into_iter().chain([own, (CONFIDANT, Whereabouts::default())]).collect();
        if book != self.book_sent {
            frames.push(Frame::Addresses(book.clone()));
            self.book_sent = book;
        }
        if let Mode::Changes(changes) = &mut self.mode {
            match changes.messages(member.ledger()) {
                Some(messages) => frames.extend(messages.into_iter().map(Frame::Sync)),
                None => self.go_bare(),
            }
        }
        if let Mode::Bare { have_sent, theirs } = &mut self.mode {
            let table = member.ledger().table();
            if !std::mem::replace(have_sent, true) {
                frames.push(Frame::Have(table.records().map(Record::id).collect()));
            }
            if let Some(theirs) = theirs {
                let missing = table.records().filter(|record| theirs.insert(record.id())).map(Packet::of);
                frames.extend(in_batches(missing, |packet| packet.0.len()).into_iter().map(Frame::Records));
            }
        }
        frames.extend(confidences);
        Ok(frames)
    }

    pub fn incoming(&mut self, member: &mut dyn Member, frame: Frame) -> Result<()> {
        match frame {
            Frame::Sync(gossip) => self.sync(member, gossip)?,
            Frame::Have(ids) => {
                self.go_bare();
                if let Mode::Bare { theirs, .. } = &mut self.mode {
                    *theirs = Some(ids.into_iter().collect());
                }
            }
            Frame::Records(batch) => self.records(member, &batch)?,
            Frame::Addresses(book) => {
                if book.iter().any(|(device, _)| *device == CONFIDANT) {
                    self.confidant.get_or_insert_default();
                }
                (self.book_heard, self.members) = (book, None);
            }
            Frame::Confidences(bytes) => self.confidant.get_or_insert_default().hear(&bytes),
        }
        let held = member.ledger().table().size();
        self.idle_frames = if held == self.held { self.idle_frames + 1 } else { 0 };
        self.held = held;
        if self.members.is_none() || self.idle_frames == 0 {
            let members = member.peers().map_or(0, |peers| peers.len());
            if self.members.replace(members) != Some(members) {
                member.learn_addresses(self.peer, &self.book_heard)?;
            }
        }
        self.note_if_level(member)
    }

    fn note_if_level(&self, member: &mut dyn Member) -> Result<()> {
        let (lineage, table) = (member.ledger().lineage(), member.ledger().table());
        let is_level = match &self.mode {
            Mode::Changes(changes) => changes.inbox.has_all_of_theirs(lineage),
            Mode::Bare { theirs, .. } => theirs.as_ref().is_some_and(|ids| ids.iter().all(|id| table.holds(*id))),
        };
        if is_level { member.drew_level(self.courier(member)) } else { Ok(()) }
    }

    fn sync(&mut self, member: &mut dyn Member, gossip: Gossip) -> Result<()> {
        let Mode::Changes(changes) = &mut self.mode else { return Ok(()) };
        let (ledger, Gossip { heads, need, have, changes: mut filings }) = (member.ledger(), gossip);
        let mut theirs: Vec<_> = filings.iter().map(|filing| filing.label.hash).collect();
        filings.retain(|filing| !ledger.lineage().holds(&filing.label.hash) && !changes.inbox.has(&filing.label.hash));
        if filings.iter().any(|filing| filing.label.deps.len() > MAX_DEPS) {
            self.go_bare();
            return Ok(());
        }
        let arrivals = match open(ledger, filings) {
            Ok(arrivals) => arrivals,
            Err(tampering) => return self.refuse(member, &tampering),
        };
        theirs.extend(heads.iter().chain(have.iter().flat_map(|(shared, _)| shared)));
        changes.inbox.hear(heads);
        self.save_ready(member, arrivals)?;

        let Mode::Changes(changes) = &mut self.mode else { return Ok(()) };
        let lineage = member.ledger().lineage();
        changes.outbox.confirm(lineage, &theirs);
        changes.outbox.hear_need(lineage, &need);
        let is_understood = have.is_none_or(|(_, bits)| changes.outbox.hear_filter(lineage, &bits).is_some());
        if !is_understood || changes.inbox.is_overfull() {
            self.go_bare();
        }
        Ok(())
    }

    /// Saves those of the peer's changes that follow only what we hold.
    fn save_ready(&mut self, member: &mut dyn Member, arrivals: Vec<Entry>) -> Result<()> {
        let Mode::Changes(changes) = &mut self.mode else { return Ok(()) };
        let ready = changes.inbox.sort(member.ledger().lineage(), arrivals);
        if ready.is_empty() {
            return Ok(());
        }
        let records: Vec<_> = ready.iter().flat_map(|entry| entry.records.iter().cloned()).collect();
        let verdicts = member.ledger().table().vet(self.courier(member), &records);
        match member.ledger().fit(&ready) {
            Ok(()) if verdicts.iter().all(|(_, verdict)| verdict.is_ok()) => {
                let hashes: Vec<_> = ready.iter().map(|entry| entry.label.hash).collect();
                member.take_entries(ready)?;
                if let Mode::Changes(changes) = &mut self.mode {
                    changes.outbox.confirm(member.ledger().lineage(), &hashes);
                }
                Ok(())
            }
            Err(Misfit::Misnumbered) => self.refuse(member, &Tampering::Meddled),
            // Bare records are judged one by one, and any fault is reported then.
            Ok(()) | Err(Misfit::Clash) => {
                self.go_bare();
                self.take_bare(member, &records)
            }
        }
    }

    fn go_bare(&mut self) {
        if matches!(self.mode, Mode::Changes(_)) {
            tracing::info!("a connection falls back to bare records");
            self.mode = Mode::Bare { have_sent: false, theirs: None };
        }
    }

    /// Nobody, for a peer who is known only from the notes of a campaign that is being recovered.
    fn courier(&self, member: &dyn Member) -> Author {
        author_at(member.ledger().table(), self.peer).unwrap_or_default()
    }

    fn records(&mut self, member: &mut dyn Member, batch: &[Packet]) -> Result<()> {
        let bytes: Vec<_> = batch.iter().map(|packet| packet.0.as_slice()).collect();
        match parse_beside(member.ledger().table(), &bytes).into_iter().collect::<Result<Vec<_>, _>>() {
            Ok(records) => self.take_bare(member, &records),
            Err(bad) => self.refuse(member, &bad.into()),
        }
    }

    fn take_bare(&mut self, member: &mut dyn Member, records: &[Record]) -> Result<()> {
        if let Mode::Bare { theirs: Some(theirs), .. } = &mut self.mode {
            theirs.extend(records.iter().map(Record::id));
        }
        let verdicts = member.take_records(self.courier(member), records)?;
        self.report(member, verdicts)
    }

    fn refuse(&mut self, member: &mut dyn Member, tampering: &Tampering) -> Result<()> {
        self.go_bare();
        member.note_trouble(self.peer, tampering.to_string());
        member.blame(author_at(member.ledger().table(), self.peer), tampering.to_string())
    }

    /// Some records pass an honest door that has not seen the rest, so those are laid to their signer.
    fn report(&mut self, member: &mut dyn Member, verdicts: Verdicts) -> Result<()> {
        for (record, verdict) in verdicts {
            match verdict {
                // A guest may have used up the room of an honest host.
                Ok(()) | Err(BadRecord::TooManyMembers) => {}
                Err(bad @ (BadRecord::SecondStart | BadRecord::OverQuota)) => {
                    member.blame(Some(record.author()), format!("signed a record that {bad}"))?;
                }
                Err(bad) => self.refuse(member, &bad.into())?,
            }
        }
        Ok(())
    }
}

impl Changes {
    /// None if there is nothing new to say. `None` if a change cannot be sent.
    fn messages(&mut self, ledger: &Ledger) -> Option<Vec<Gossip>> {
        let lineage = ledger.lineage();
        self.outbox.confirm(lineage, self.inbox.their_heads());
        // While we catch up, their heads cannot tell us what they have.
        if !self.inbox.has_all_of_theirs(lineage) {
            self.outbox.presume(lineage);
        }
        let filings = ledger.filings(&self.outbox.take_due(lineage))?;
        let (heads, need) = (lineage.heads(), self.inbox.need(lineage));
        let before = self.told.replace((heads.clone(), need.clone(), self.outbox.has_heard()));
        let is_old_news = before.is_some_and(|(told_heads, told_need, _)| told_heads == heads && told_need == need);
        let (shared, filter) = self.outbox.have(lineage);
        let preamble = (heads.len() + need.len() + shared.len()) * size_of::<Hash>() + filter.len();
        if filings.iter().map(Filing::size).chain([preamble]).any(|size| size > MAX_FRAME_BYTES / 4) {
            return None;
        }
        let mut batches = in_batches(filings.into_iter(), Filing::size);
        if batches.is_empty() && !is_old_news {
            batches.push(Vec::new());
        }
        let have = Some((shared, filter));
        let message = |changes| Gossip { heads: heads.clone(), need: need.clone(), have: have.clone(), changes };
        Some(batches.into_iter().map(message).collect())
    }
}

fn open(ledger: &Ledger, filings: Vec<Filing>) -> Result<Vec<Entry>, Tampering> {
    let bytes: Vec<_> = filings.iter().flat_map(Filing::packets).collect();
    let mut parsed = parse_beside(ledger.table(), &bytes).into_iter();
    filings.into_iter().map(|filing| filing.open(&mut parsed)).collect()
}

/// Each ends with the item that takes it past a quarter of a frame, which leaves room for that item and for heads.
fn in_batches<T>(items: impl Iterator<Item = T>, size: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let (mut batches, mut items) = (Vec::new(), items.peekable());
    while items.peek().is_some() {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while let Some(item) = items.next_if(|_| bytes < MAX_FRAME_BYTES / 4) {
            bytes += size(&item);
            batch.push(item);
        }
        batches.push(batch);
    }
    batches
}
