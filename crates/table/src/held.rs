//! The growing set of records, and the door that keeps it bounded and for members only.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Author, BadRecord, Id, Record, body::Body, lobby::campaign_id};

const MAX_MEMBERS: usize = 32;
const MAX_BYTES_A_MEMBER: usize = 32 << 20;

/// Which records are read together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shelf {
    Lobby,
    Round(Id),
    Talk,
    Unreadable,
}

impl Shelf {
    pub fn of(record: &Record) -> Self {
        match record.body() {
            None => Self::Unreadable,
            Some(body) if body.is_lobby() => Self::Lobby,
            Some(body) => body.round().map_or(Self::Talk, Self::Round),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Held {
    pub campaign: Id,
    pub records: BTreeMap<Id, Record>,
    shelves: BTreeMap<Shelf, BTreeSet<Id>>,
    door: Door,
}

#[derive(Clone, Default)]
struct Door {
    founder: Option<Author>,
    /// The bytes that each member has stored.
    members: BTreeMap<Author, usize>,
    started: bool,
}

impl Held {
    pub fn new(campaign: Id) -> Self {
        Self { campaign, records: BTreeMap::new(), shelves: BTreeMap::new(), door: Door::default() }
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
    pub fn vet(&self, batch: &[Record]) -> Vec<(Record, Result<(), BadRecord>)> {
        self.judge(&mut self.door.clone(), batch)
    }

    /// As [`Self::vet`], and keeps those that pass.
    pub fn take(&mut self, batch: &[Record]) -> Vec<(Record, Result<(), BadRecord>)> {
        let mut door = self.door.clone();
        let verdicts = self.judge(&mut door, batch);
        self.door = door;
        for (record, _) in verdicts.iter().filter(|(_, verdict)| verdict.is_ok()) {
            self.shelves.entry(Shelf::of(record)).or_default().insert(record.id());
            self.records.insert(record.id(), record.clone());
        }
        verdicts
    }

    fn judge(&self, door: &mut Door, batch: &[Record]) -> Vec<(Record, Result<(), BadRecord>)> {
        let mut new: Vec<_> = batch.iter().filter(|record| !self.records.contains_key(&record.id())).collect();
        // Those that make members go first, so the order of a batch does not matter.
        new.sort_by_key(|record| {
            let founds = matches!(record.body(), Some(Body::Found { .. }));
            (!founds, !matches!(record.body(), Some(Body::Admit { .. })), record.id())
        });
        new.dedup_by_key(|record| record.id());
        new.into_iter().map(|record| (record.clone(), door.admit(self.campaign, record))).collect()
    }
}

impl Door {
    fn admit(&mut self, campaign: Id, record: &Record) -> Result<(), BadRecord> {
        let (author, body) = (record.author(), record.body());
        if record.campaign() != campaign {
            return Err(BadRecord::OtherCampaign);
        }
        if let Some(Body::Found { name }) = body {
            if campaign_id(author, name) != campaign {
                return Err(BadRecord::NotFounder);
            }
            self.founder = Some(author);
            self.members.entry(author).or_default();
        }
        let stored = self.members.get(&author).ok_or(BadRecord::Stranger)? + record.bytes().len();
        if stored > MAX_BYTES_A_MEMBER {
            return Err(BadRecord::OverQuota);
        }
        match body {
            Some(Body::Admit { .. } | Body::Start { .. }) if self.founder != Some(author) => {
                return Err(BadRecord::NotFounder);
            }
            Some(Body::Admit { .. }) if self.members.len() >= MAX_MEMBERS => return Err(BadRecord::TooManyMembers),
            Some(Body::Admit { author: member, .. }) => _ = self.members.entry(*member).or_default(),
            // No function of the set could tell a true Start from a later one whose seats the founder made up,
            // so the first one seen stands, and a founder cannot rewrite history with another.
            Some(Body::Start { .. }) if self.started => return Err(BadRecord::SecondStart),
            Some(Body::Start { .. }) => self.started = true,
            _ => {}
        }
        self.members.insert(author, stored);
        Ok(())
    }
}
