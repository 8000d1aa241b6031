//! The talk as each reader has read it so far, so that a whisper is decrypted once and not for every view.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use crate::{
    id::{Author, Id},
    numbers::Seat,
    record::Record,
    rolls::{RollCall, Rolled},
    shelf::Shelf,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub from: Seat,
    /// The round that was open for its author.
    pub round: u32,
    /// By its author's clock; nothing depends on it.
    pub time: u64,
    pub what: Remarked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remarked {
    Message { to: Option<Seat>, text: String },
    Roll(RollCall, Rolled),
}

/// How many remarks its author held, and its id.
type Place = (u32, Id);
pub(crate) type Remarks = BTreeMap<Place, (Author, Remark)>;

#[derive(Default)]
pub(crate) struct Transcripts {
    /// The talk's records, in the order in which they came.
    arrived: Vec<Record>,
    /// By reader; `None` is anyone.
    read: Mutex<BTreeMap<Option<Author>, Transcript>>,
}

#[derive(Default)]
struct Transcript {
    /// How many of the records that have arrived it covers.
    covered: usize,
    remarks: Remarks,
}

impl Transcripts {
    pub fn take<'a>(&mut self, new: impl Iterator<Item = &'a Record>) {
        self.arrived.extend(new.filter(|record| Shelf::of(record) == Shelf::Talk).cloned());
    }

    /// For when the seating changes, since that says who spoke and who may read.
    pub fn forget(&mut self) {
        self.read = Mutex::default();
    }

    /// Has `read` make what it can of each record that is new to this reader, and answers from all their remarks.
    pub fn catch_up<T>(
        &self,
        reader: Option<Author>,
        read: impl Fn(&Record) -> Option<(Place, (Author, Remark))>,
        answer: impl FnOnce(&Remarks) -> T,
    ) -> T {
        let mut transcripts = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        let transcript = transcripts.entry(reader).or_default();
        transcript.remarks.extend(self.arrived.iter().skip(transcript.covered).filter_map(read));
        transcript.covered = self.arrived.len();
        answer(&transcript.remarks)
    }
}
