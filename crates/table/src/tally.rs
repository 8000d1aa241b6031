//! One round's records, counted. Nothing counted here is ever uncounted by a further record.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Author, Fault, Id, Pact, Record, Roster, Seat,
    body::{Ballot, Body, Lock, Seal, Share},
    held::{Held, Shelf},
};

/// Who signed for each lock in each try.
pub(crate) type Ballots = BTreeMap<u8, BTreeMap<Lock, BTreeSet<Seat>>>;

#[derive(Clone, Default)]
pub(crate) struct Tally {
    round: Id,
    quorum: usize,
    players: usize,
    pub seals: BTreeMap<Id, Sealed>,
    pub witnesses: Ballots,
    pub confirms: Ballots,
    /// Reports by their own id.
    pub pacts: BTreeMap<Id, Pact>,
    /// The report that each countersign agrees to.
    pub countersigns: BTreeMap<Id, Id>,
    pub faults: Vec<(Record, Fault)>,
}

/// A seal, and what has been published of it.
#[derive(Clone)]
pub(crate) struct Sealed {
    pub record: Record,
    pub seat: Seat,
    pub seal: Seal,
    pub shares: BTreeMap<Seat, Share>,
    pub called_bad: BTreeSet<Seat>,
}

impl Sealed {
    pub fn dealer(&self) -> Author {
        self.record.author()
    }
}

impl Tally {
    pub fn count(held: &Held, round: Id, roster: &Roster) -> Self {
        let mut tally = Self { round, quorum: roster.quorum(), players: roster.players().count(), ..Self::default() };
        let mut signed = Vec::new();
        for (record, body) in held.bodies(Shelf::Round(round)) {
            match roster.seat_of(record.author()) {
                Some(seat) => signed.push((seat, record, body)),
                None => tally.faults.push((record.clone(), Fault::NoSeat)),
            }
        }
        // What is named is counted before what names it.
        signed.sort_by_key(|(_, _, body)| match body {
            Body::Report { .. } => (0, 0),
            Body::Countersign { .. } => (1, 0),
            Body::Seal(_) => (2, 0),
            Body::Witness(ballot) => (3, ballot.attempt),
            _ => (4, 0),
        });
        for (seat, record, body) in signed {
            let counted = match body {
                Body::Report { partner, version, terms, .. } => {
                    let pact = Pact::new(record.id(), seat, *partner, *version, terms.clone());
                    tally.pacts.insert(record.id(), pact);
                    Ok(())
                }
                Body::Countersign { report, .. } => tally.countersign(seat, record, *report),
                Body::Seal(seal) => tally.seal(seat, record, seal),
                Body::Witness(ballot) => tally.witness(held, seat, ballot),
                Body::Confirm(ballot) => tally.confirm(held, seat, ballot),
                Body::Shares { shares, .. } => tally.shares(roster, seat, shares),
                _ => Ok(()),
            };
            tally.faults.extend(counted.err().map(|fault| (record.clone(), fault)));
        }
        tally
    }

    fn countersign(&mut self, seat: Seat, record: &Record, report: Id) -> Result<(), Fault> {
        let Some(pact) = self.pacts.get_mut(&report) else { return Ok(()) };
        if pact.partner != seat || pact.by == seat {
            return Err(Fault::BadCountersign);
        }
        pact.countersigned = true;
        self.countersigns.insert(record.id(), report);
        Ok(())
    }

    fn seal(&mut self, seat: Seat, record: &Record, seal: &Seal) -> Result<(), Fault> {
        if !seal.face.cites.iter().all(|cited| self.countersigns.contains_key(cited)) {
            return Ok(());
        }
        let again = self.seals_by(seat).next().is_some();
        let (shares, called_bad) = Default::default();
        self.seals.insert(record.id(), Sealed { record: record.clone(), seat, seal: seal.clone(), shares, called_bad });
        if again { Err(Fault::SealedTwice) } else { Ok(()) }
    }

    fn witness(&mut self, held: &Held, seat: Seat, ballot: &Ballot) -> Result<(), Fault> {
        // A try follows only one in which its witness and a quorum took part, so no seat can use up the tries alone.
        let follows = ballot.attempt.checked_sub(1).is_none_or(|before| {
            let seats = self.witnessed_in(before);
            seats.contains(&seat) && seats.len() >= self.quorum
        });
        if !self.holds(held, &ballot.lock)? || !follows {
            return Ok(());
        }
        let again = self.witnessed_in(ballot.attempt).contains(&seat);
        self.witnesses.entry(ballot.attempt).or_default().entry(ballot.lock.clone()).or_default().insert(seat);
        if again { Err(Fault::WitnessedTwice) } else { Ok(()) }
    }

    fn confirm(&mut self, held: &Held, seat: Seat, ballot: &Ballot) -> Result<(), Fault> {
        if self.holds(held, &ballot.lock)? {
            self.confirms.entry(ballot.attempt).or_default().entry(ballot.lock.clone()).or_default().insert(seat);
        }
        Ok(())
    }

    fn shares(&mut self, roster: &Roster, seat: Seat, shares: &[(Id, Option<Share>)]) -> Result<(), Fault> {
        let mut verdict = Ok(());
        for (seal, share) in shares {
            let Some(sealed) = self.seals.get_mut(seal) else { continue };
            match *share {
                None => _ = sealed.called_bad.insert(seat),
                Some(share) if sealed.seal.dealt(sealed.dealer(), roster, seat, share) => {
                    sealed.shares.insert(seat, share);
                }
                Some(_) => verdict = Err(Fault::FalseShare),
            }
        }
        verdict
    }

    /// Whether all of a lock's seals are counted yet; an error if they never will be.
    fn holds(&self, held: &Held, lock: &Lock) -> Result<bool, Fault> {
        let mut seats = Vec::new();
        for id in lock {
            match (self.seals.get(id), held.records.get(id).map(Record::body)) {
                (Some(sealed), _) => seats.push(sealed.seat),
                (None, None) => return Ok(false),
                (None, Some(Some(Body::Seal(seal)))) if seal.face.round == self.round => return Ok(false),
                (None, Some(_)) => return Err(Fault::BadLock),
            }
        }
        if seats.is_sorted_by(|a, b| a < b) { Ok(true) } else { Err(Fault::BadLock) }
    }

    pub fn seals_by(&self, seat: Seat) -> impl Iterator<Item = &Sealed> {
        self.seals.values().filter(move |sealed| sealed.seat == seat)
    }

    pub fn witnessed_in(&self, attempt: u8) -> BTreeSet<Seat> {
        self.witnesses.get(&attempt).into_iter().flat_map(BTreeMap::values).flatten().copied().collect()
    }

    /// Each lock that a quorum witnessed, by rising try.
    pub fn backed(&self) -> impl Iterator<Item = (u8, &Lock)> {
        self.carried(&self.witnesses).map(|(attempt, lock, _)| (attempt, lock))
    }

    /// Each lock that a quorum confirmed in one try, with those who did. More than one is a fork.
    pub fn decided(&self) -> BTreeMap<&Lock, &BTreeSet<Seat>> {
        self.carried(&self.confirms).map(|(_, lock, seats)| (lock, seats)).collect()
    }

    fn carried<'a>(&self, ballots: &'a Ballots) -> impl Iterator<Item = (u8, &'a Lock, &'a BTreeSet<Seat>)> {
        let all = ballots.iter().flat_map(|(attempt, locks)| locks.iter().map(|(lock, seats)| (*attempt, lock, seats)));
        all.filter(|(_, _, seats)| seats.len() >= self.quorum)
    }

    /// Rule 1.
    pub fn choice(&self, deadline_passed: bool) -> Option<Lock> {
        if let Some((_, lock)) = self.backed().last() {
            return Some(lock.clone());
        }
        let sealed: BTreeSet<_> = self.seals.values().map(|sealed| sealed.seat).collect();
        let only_seal = |seat: &Seat| match self.seals_by(*seat).collect::<Vec<_>>().as_slice() {
            [only] => Some(only.record.id()),
            _ => None,
        };
        let enough = if deadline_passed { self.quorum } else { self.players };
        (sealed.len() >= enough).then(|| sealed.iter().filter_map(only_seal).collect())
    }
}
