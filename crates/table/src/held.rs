//! The growing set of records, and the door that keeps it bounded and for members only.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Author, BadRecord, Id, Record, body::Body, lobby::campaign_id};

const MAX_ADMITTED: usize = 16;
/// For each admitted member, counting guests of guests, so that one member cannot use up the room.
const MAX_GUESTS: usize = 8;
const MAX_BYTES_A_MEMBER: usize = 16 << 20;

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
            Shares { round, .. } | Report { round, .. } | Countersign { round, .. } | Vote { round, .. } => {
                Self::Round(*round)
            }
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
}

#[derive(Clone, Default)]
struct Door {
    founder: Option<Author>,
    /// The bytes that each member has stored.
    members: BTreeMap<Author, usize>,
    /// For each guest, the admitted member through whom they came.
    sponsors: BTreeMap<Author, Author>,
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
        new.sort_by_key(|record| record.id());
        new.dedup_by_key(|record| record.id());
        let mut verdicts = Vec::new();
        // Those that make members go first, a generation at a time, so the order of a batch does not matter.
        loop {
            let (first, rest): (Vec<_>, _) = new.into_iter().partition(|record| match record.body() {
                Some(Body::Found { .. }) => true,
                body => body.and_then(Body::welcomes).is_some() && door.members.contains_key(&record.author()),
            });
            let last = first.is_empty();
            let turn = if last { &rest } else { &first };
            verdicts.extend(turn.iter().map(|record| ((*record).clone(), door.admit(self.campaign, record))));
            if last {
                return verdicts;
            }
            new = rest;
        }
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
            Some(Body::Admit { .. }) if self.members.len() - self.sponsors.len() >= MAX_ADMITTED => {
                return Err(BadRecord::TooManyMembers);
            }
            Some(Body::Admit { author: member, .. }) => {
                self.sponsors.remove(member);
                self.members.entry(*member).or_default();
            }
            Some(Body::Vouch { author: guest, .. }) if !self.members.contains_key(guest) => {
                let sponsor = self.sponsors.get(&author).copied().unwrap_or(author);
                if self.sponsors.values().filter(|other| **other == sponsor).count() >= MAX_GUESTS {
                    return Err(BadRecord::TooManyMembers);
                }
                self.sponsors.insert(*guest, sponsor);
                self.members.insert(*guest, 0);
            }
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
