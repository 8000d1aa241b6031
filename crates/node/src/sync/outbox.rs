//! The sending half of Automerge's sync protocol: which of our changes a peer lacks.
//!
//! Only the changes that the peer has yet to confirm are tracked, so a message costs the same however long the campaign.

use std::collections::{BTreeMap, BTreeSet};

use automerge::{ChangeHash, sync::BloomFilter};

use crate::{formats::filing::Hash, ledger::Lineage};

/// Changes go by their places in the lineage.
#[derive(Default)]
pub struct Outbox {
    /// How much of the lineage has been looked at.
    seen: usize,
    unconfirmed: BTreeMap<usize, State>,
    /// The heads of the rest, which both ends hold.
    shared: BTreeSet<usize>,
    /// The peer's latest. Until it has said what it has, it gets only what it asks for.
    filter: Option<BloomFilter>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unsent,
    /// The peer's Bloom filter has it. If that is by chance, the peer will ask.
    Presumed,
    Wanted,
    Sent,
}

impl Outbox {
    fn catch_up(&mut self, lineage: &Lineage) {
        let held = lineage.links().len();
        self.unconfirmed.extend((self.seen..held).map(|place| (place, State::Unsent)));
        self.seen = held;
    }

    /// The peer holds these, and so all that they follow.
    pub fn confirm(&mut self, lineage: &Lineage, hashes: &[Hash]) {
        self.catch_up(lineage);
        let mut stack: Vec<_> = hashes.iter().filter_map(|hash| lineage.place(hash)).collect();
        let mut followed = Vec::new();
        while let Some(place) = stack.pop() {
            if let Some((_, link)) = self.unconfirmed.remove(&place).zip(lineage.links().get(place)) {
                self.shared.insert(place);
                stack.extend(&link.deps);
                followed.extend(&link.deps);
            }
        }
        for place in followed {
            self.shared.remove(place);
        }
    }

    /// `None` for a filter that is not Automerge's usual one.
    pub fn hear_filter(&mut self, lineage: &Lineage, bits: &[u8]) -> Option<()> {
        self.filter = Some(bloom(bits)?);
        self.presume(lineage);
        Some(())
    }

    /// Holds back what the peer's filter has, which may have reached us from another peer since it came.
    pub fn presume(&mut self, lineage: &Lineage) {
        self.catch_up(lineage);
        let mut lacked = BTreeSet::new();
        for (place, state) in self.unconfirmed.iter_mut().filter(|(_, state)| **state == State::Unsent) {
            let Some((filter, link)) = self.filter.as_ref().zip(lineage.links().get(*place)) else { return };
            if filter.contains_hash(&ChangeHash(link.hash())) && !link.deps.iter().any(|dep| lacked.contains(dep)) {
                *state = State::Presumed;
            } else {
                lacked.insert(*place);
            }
        }
    }

    /// Each change is sent once at most, however often it is asked for.
    pub fn hear_need(&mut self, lineage: &Lineage, hashes: &[Hash]) {
        self.catch_up(lineage);
        for place in hashes.iter().filter_map(|hash| lineage.place(hash)) {
            if let Some(state @ (State::Unsent | State::Presumed)) = self.unconfirmed.get_mut(&place) {
                *state = State::Wanted;
            }
        }
    }

    pub fn has_heard(&self) -> bool {
        self.filter.is_some()
    }

    pub fn is_asked(&self) -> bool {
        self.unconfirmed.values().any(|state| *state == State::Wanted)
    }

    /// What to send now, in order. It then counts as sent.
    pub fn take_due(&mut self, lineage: &Lineage) -> Vec<usize> {
        self.catch_up(lineage);
        let mut due = Vec::new();
        for (place, state) in &mut self.unconfirmed {
            if *state == State::Wanted || *state == State::Unsent && self.filter.is_some() {
                *state = State::Sent;
                due.push(*place);
            }
        }
        due
    }

    /// The heads that both ends hold, and a Bloom filter of our other changes.
    pub fn have(&self, lineage: &Lineage) -> (Vec<Hash>, Vec<u8>) {
        let hash = |place: &usize| Some(lineage.links().get(*place)?.hash());
        let shared: BTreeSet<_> = self.shared.iter().filter_map(hash).collect();
        let others: Vec<_> = self.unconfirmed.keys().filter_map(hash).map(ChangeHash).collect();
        (shared.into_iter().collect(), BloomFilter::from_hashes(others.iter()).to_bytes())
    }
}

/// Only with Automerge's own ten bits an entry and seven probes, since each lookup costs what the filter says.
fn bloom(bytes: &[u8]) -> Option<BloomFilter> {
    let usual = matches!(postcard::from_bytes::<[u32; 3]>(bytes), Ok([_, 10, 7]));
    BloomFilter::try_from(bytes).ok().filter(|_| usual || bytes.is_empty())
}
