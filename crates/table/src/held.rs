//! The growing set of records.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    BadRecord, Id, Record,
    body::Body,
    door::{Courier, Door},
};

/// Each record that was new to the set, and whether it may be kept.
pub type Verdicts = Vec<(Record, Result<(), BadRecord>)>;

/// Which records are read together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shelf {
    Lobby,
    Round(Id),
    Motions,
    Talk,
    Topic(Id),
    Unreadable,
}

impl Shelf {
    pub fn of(record: &Record) -> Self {
        use Body::*;
        let Some(body) = record.body() else { return Self::Unreadable };
        match body {
            Found { .. } | Join { .. } | Admit { .. } | Vouch { .. } | Moved { .. } | Start { .. } => Self::Lobby,
            Seal(seal) => Self::Round(seal.face.round),
            Witness(ballot) | Confirm(ballot) => Self::Round(ballot.round),
            Shares { round, .. }
            | Report { round, .. }
            | Countersign { round, .. }
            | Vote { round, .. }
            | Saw { round, .. } => Self::Round(*round),
            Motion { .. } | Withdraw { .. } => Self::Motions,
            Message { .. } | Whisper { .. } | RollCall { .. } | RollAnswer { .. } | RollShow { .. } => Self::Talk,
            Post { topic, .. } | PrivatePost { topic, .. } => Self::Topic(*topic),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Held {
    pub campaign: Id,
    pub records: BTreeMap<Id, Record>,
    shelves: BTreeMap<Shelf, BTreeSet<Id>>,
    door: Door,
    /// Those of [`crate::Checked`], while a table is being reopened.
    pub secrets: BTreeMap<Id, Id>,
}

impl Held {
    pub fn new(campaign: Id) -> Self {
        let (records, shelves, door, secrets) = Default::default();
        Self { campaign, records, shelves, door, secrets }
    }

    /// In id order, so that nothing depends on when a record came.
    pub fn shelf(&self, shelf: Shelf) -> impl Iterator<Item = &Record> {
        self.shelves.get(&shelf).into_iter().flatten().filter_map(|id| self.records.get(id))
    }

    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.shelves.keys().flat_map(|shelf| self.shelf(*shelf))
    }

    pub fn bodies(&self, shelf: Shelf) -> impl Iterator<Item = (&Record, &Body)> {
        self.shelf(shelf).filter_map(|record| Some((record, record.body()?)))
    }

    /// The verdict on each record that is new to the set.
    pub fn vet(&self, batch: &[Record], courier: Option<&Courier>) -> Verdicts {
        self.judge(&mut self.door.clone(), batch, courier)
    }

    /// As [`Self::vet`], and keeps those that pass.
    pub fn take(&mut self, batch: &[Record], courier: Option<&Courier>) -> Verdicts {
        let mut door = self.door.clone();
        let verdicts = self.judge(&mut door, batch, courier);
        self.door = door;
        for (record, _) in verdicts.iter().filter(|(_, verdict)| verdict.is_ok()) {
            self.shelves.entry(Shelf::of(record)).or_default().insert(record.id());
            self.records.insert(record.id(), record.clone());
        }
        verdicts
    }

    fn judge(&self, door: &mut Door, batch: &[Record], courier: Option<&Courier>) -> Verdicts {
        let mut new: Vec<_> = batch.iter().filter(|record| !self.records.contains_key(&record.id())).collect();
        new.sort_by_key(|record| record.id());
        new.dedup_by_key(|record| record.id());
        let mut verdicts = Vec::new();
        // Those that make members go first, a generation at a time, so the order of a batch does not matter.
        loop {
            let (first, rest): (Vec<_>, _) = new.into_iter().partition(|record| match record.body() {
                Some(Body::Found { .. }) => true,
                body => body.and_then(Body::welcomes).is_some() && door.knows(record.author()),
            });
            let last = first.is_empty();
            let turn = if last { &rest } else { &first };
            verdicts.extend(turn.iter().map(|record| ((*record).clone(), door.admit(self.campaign, record, courier))));
            if last {
                return verdicts;
            }
            new = rest;
        }
    }
}
