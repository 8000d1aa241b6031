//! Moving a motion, voting on it, and how it has fared.
//!
//! Votes belong to one round. A motion that they carry joins that round's lock, so it needs no seal to cite it.
//! The master's edicts are carried with no vote.

use std::collections::BTreeMap;

use crate::{
    body::Body,
    duty::Duty,
    game::Game,
    id::{Author, Id},
    keys::SeatKeys,
    motion::{LIFETIME, Motion},
    record::Record,
    roster::Roster,
    round::Round,
    shelf::Shelf,
    table::Table,
};

/// A motion, and how it has fared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debate {
    pub id: Id,
    pub mover: Author,
    /// The round that was open for its mover.
    pub round: u32,
    pub motion: Motion,
    /// True for aye. An aye is final, and its app repeats it in each round until the motion is settled.
    pub votes: BTreeMap<Author, bool>,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Open,
    /// Has a quorum's ayes in the open round, or is an edict.
    Carried,
    /// At the close of this round.
    Enacted(usize),
    /// An edict is defeated when its round ends its mover's powers.
    Defeated,
    Withdrawn,
    /// It was open too long, or the game has moved on so that it cannot be done.
    Lapsed,
}

impl Debate {
    /// Takes in what one more round did about it.
    fn follow<G: Game>(&mut self, round: &Round<G>) {
        for (seat, aye) in round.tally.votes.get(&self.id).into_iter().flatten() {
            if let Some(voter) = round.roster().player(*seat) {
                *self.votes.entry(voter.author).or_default() |= aye;
            }
        }
        if round.close().is_some_and(|close| close.lock.contains(&self.id)) {
            self.fate = if round.sets_aside(self.id) { Fate::Defeated } else { Fate::Enacted(round.number()) };
        }
        // Judged by each round's own roster, so that a defeat outlasts the seats of those who dealt it.
        if self.fate == Fate::Open && !self.votes.is_empty() && self.is_defeated_by(round.roster()) {
            self.fate = Fate::Defeated;
        }
    }

    fn is_defeated_by(&self, roster: &Roster) -> bool {
        let willing = roster.players().filter(|(_, player)| self.votes.get(&player.author) != Some(&false));
        willing.count() < roster.quorum()
    }
}

impl<G: Game> Table<G> {
    /// Any member may move, seated or not. `None` before the start.
    pub fn propose(&self, keys: &SeatKeys, motion: Motion) -> Option<Record> {
        self.propose_in_turn(keys, [motion]).pop()
    }

    /// Motions that a round applies in this order. None before the start.
    pub fn propose_in_turn(&self, keys: &SeatKeys, motions: impl IntoIterator<Item = Motion>) -> Vec<Record> {
        let sign = |(after, motion): (usize, Motion)| {
            let (after, round) = (after.try_into().ok()?, self.open_round()?.number().try_into().ok()?);
            Some(self.sign(keys, Body::Motion { after, round, motion }))
        };
        (self.held.count(Shelf::Motions)..).zip(motions).filter_map(sign).collect()
    }

    /// `None` without a seat in the open round.
    pub fn vote(&self, keys: &SeatKeys, motion: Id, aye: bool) -> Option<Record> {
        Some(self.sign(keys, Body::Vote { round: self.duty(keys)?.round.id, motion, aye }))
    }

    /// Stops apps from repeating their votes. It counts only from the mover.
    pub fn withdraw(&self, keys: &SeatKeys, motion: Id) -> Record {
        self.sign(keys, Body::Withdraw { motion })
    }

    /// Every motion, oldest first.
    pub fn debates(&self) -> Vec<Debate> {
        self.debates_since(0)
    }

    /// Those moved in this round or a later one, oldest first.
    fn debates_since(&self, round: u32) -> Vec<Debate> {
        let moved = self.held.moved.range((round, Id::default())..);
        let mut debates: Vec<_> = moved.filter_map(|(_, motion)| self.debate(*motion)).collect();
        debates.sort_by_key(|(after, debate)| (*after, debate.id));
        debates.into_iter().map(|(_, debate)| debate).collect()
    }

    /// With how many motions its mover had seen.
    fn debate(&self, id: Id) -> Option<(u32, Debate)> {
        let (open, record) = (self.open_round()?, self.record(id)?);
        let Body::Motion { after, round, motion } = record.body()?.clone() else { return None };
        let mover = record.author();
        let fate = if self.held.withdrawn.contains(&(id, mover)) { Fate::Withdrawn } else { Fate::Open };
        let mut debate = Debate { id, mover, round, motion, votes: BTreeMap::new(), fate };
        self.history.bearing_on(id).for_each(|round| debate.follow(round));
        debate.fate = self.fate(open, &debate);
        Some((after, debate))
    }

    /// This seat's ayes for motions that missed their round.
    pub(crate) fn renewals(&self, duty: &Duty<G>) -> Vec<Body> {
        let oldest_open = u32::try_from(self.rounds().len().saturating_sub(LIFETIME)).unwrap_or(u32::MAX);
        let open = self.debates_since(oldest_open).into_iter().filter(|debate| debate.fate == Fate::Open);
        let ayes = open.filter(|debate| debate.votes.get(&duty.keys.author()) == Some(&true));
        let votes = ayes.map(|debate| Body::Vote { round: duty.round.id, motion: debate.id, aye: true });
        votes.filter(|vote| !duty.signed.contains(&vote)).collect()
    }

    fn fate(&self, open: &Round<G>, debate: &Debate) -> Fate {
        // Once it could not be done it stays lapsed, so that old ayes never bring it back unasked.
        let stands = |since: &[Round<G>]| {
            let mut states = since.iter().skip(1).map(Round::state).chain([open.amended()]);
            (1..=LIFETIME).contains(&since.len()) && states.all(|state| state.admits(&debate.motion.terms))
        };
        match debate.fate {
            enacted @ Fate::Enacted(_) => enacted,
            _ if open.sets_aside(debate.id) => Fate::Defeated,
            _ if open.tally.carried.contains_key(&debate.id) => Fate::Carried,
            Fate::Open if !self.rounds().get(debate.round as usize..).is_some_and(stands) => Fate::Lapsed,
            fate => fate,
        }
    }
}
