//! The dice roller: the roller commits to a secret, the partner answers with a nonce, and the roller shows the
//! secret. Neither can steer the result, and a roller who dislikes it can only leave the roll abandoned.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    body::{Body, Stamp},
    id::{Author, Id, digest},
    numbers::Seat,
    record::Record,
    roster::LastSeats,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollCall {
    pub label: String,
    pub dice: u8,
    pub sides: u8,
    /// With none the roll is unwitnessed: its roller could have chosen the result.
    pub partner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rolled {
    AwaitsPartner,
    Abandoned,
    /// The seed of the dice.
    Shown([u8; 32]),
}

pub(crate) struct Roll {
    pub call: RollCall,
    pub author: Author,
    /// `None` for a guest.
    roller: Option<Seat>,
    pub stamp: Stamp,
    pub commitment: Id,
    /// The partner's nonce by the id of its record. An honest partner gives one.
    pub answers: BTreeMap<Id, Id>,
    seed: Option<Id>,
}

/// Every roll, by the id of its call.
#[derive(Default)]
pub(crate) struct Rolls {
    /// Each call's own record, its answers and its showings.
    records: BTreeMap<Id, BTreeMap<Id, Record>>,
    /// Those by which `rolls` were worked out.
    seats: LastSeats,
    rolls: BTreeMap<Id, Roll>,
    unshown: BTreeSet<Id>,
    /// How many rolls each roller has asked each partner to witness. Guests count as one.
    asked: BTreeMap<(Option<Seat>, Option<Seat>), usize>,
}

/// The call that a record is part of, if it is part of a roll.
pub(crate) fn call_of(record: &Record) -> Option<Id> {
    match record.body()? {
        Body::RollCall { .. } => Some(record.id()),
        Body::RollAnswer { call, .. } | Body::RollShow { call, .. } => Some(*call),
        _ => None,
    }
}

pub(crate) fn commit(secret: Id) -> Id {
    digest("warmoot 1 roll commitment", &secret)
}

impl Rolls {
    /// Works out again the rolls that these `new` records are part of; or all, if someone has another seat.
    pub fn take<'a>(&mut self, new: impl Iterator<Item = &'a Record>, seats: &LastSeats) {
        let mut due = BTreeSet::new();
        for record in new {
            if let Some(call) = call_of(record) {
                self.records.entry(call).or_default().insert(record.id(), record.clone());
                due.insert(call);
            }
        }
        if self.seats != *seats {
            *self = Self { records: std::mem::take(&mut self.records), seats: seats.clone(), ..Self::default() };
            due.extend(self.records.keys());
        }
        due.into_iter().for_each(|call| self.work_out(call));
    }

    fn work_out(&mut self, call: Id) {
        let Some(roll) = self.records.get(&call).and_then(|records| Roll::of(call, records, &self.seats)) else {
            return;
        };
        if !self.rolls.contains_key(&call) {
            *self.asked.entry((roll.roller, roll.call.partner)).or_default() += 1;
        }
        if roll.seed.is_some() {
            self.unshown.remove(&call);
        } else {
            self.unshown.insert(call);
        }
        self.rolls.insert(call, roll);
    }

    pub fn get(&self, call: Id) -> Option<&Roll> {
        self.rolls.get(&call)
    }

    /// In id order.
    pub fn unshown(&self) -> impl Iterator<Item = (Id, &Roll)> {
        self.unshown.iter().filter_map(|call| Some((*call, self.get(*call)?)))
    }

    /// How many rolls this one's roller has asked its partner to witness.
    pub fn asked_alike(&self, roll: &Roll) -> usize {
        self.asked.get(&(roll.roller, roll.call.partner)).copied().unwrap_or_default()
    }
}

impl Roll {
    /// `None` unless the call is held.
    fn of(id: Id, records: &BTreeMap<Id, Record>, seats: &LastSeats) -> Option<Self> {
        let record = records.get(&id)?;
        let &Body::RollCall { stamp, ref label, dice, sides, partner, commitment } = record.body()? else {
            return None;
        };
        let (author, roller) = (record.author(), seats.of(record.author()));
        let partner = partner.filter(|partner| Some(*partner) != roller);
        let signed_by = |seat: Seat| records.values().filter(move |record| seats.of(record.author()) == Some(seat));

        let answers = partner.into_iter().flat_map(signed_by).filter_map(|record| match record.body()? {
            Body::RollAnswer { nonce, .. } => Some((record.id(), *nonce)),
            _ => None,
        });
        let answers: BTreeMap<_, _> = answers.collect();
        let is_rollers = |it: &&Record| it.author() == author || roller.is_some() && seats.of(it.author()) == roller;
        let seed = records.values().filter(is_rollers).find_map(|record| {
            let &Body::RollShow { answer, secret, .. } = record.body()? else { return None };
            let nonce = answer.and_then(|answer| answers.get(&answer));
            let is_sound = commit(secret) == commitment && nonce.is_some() == partner.is_some();
            is_sound.then(|| digest("warmoot 1 roll", &(id, secret, nonce)))
        });
        let call = RollCall { label: label.clone(), dice, sides, partner };
        Some(Self { call, author, roller, stamp, commitment, answers, seed })
    }

    pub fn outcome(&self) -> Rolled {
        match self.seed {
            Some(seed) => Rolled::Shown(seed.0),
            None if self.call.partner.is_some() && self.answers.is_empty() => Rolled::AwaitsPartner,
            None => Rolled::Abandoned,
        }
    }
}
