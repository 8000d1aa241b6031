//! One round's records, counted. Nothing counted here is ever uncounted by a further record.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    body::{Ballot, Body, Lock, Seal, Share},
    enactment::Carried,
    held::Held,
    id::{Author, Id},
    motion::Step,
    numbers::Seat,
    pact::Pact,
    record::Record,
    roster::{Player, Roster},
    seal::context,
    shelf::Shelf,
    trouble::Fault,
};

/// Who signed for each lock in each try.
pub(crate) type Ballots = BTreeMap<u8, BTreeMap<Lock, BTreeSet<Seat>>>;

#[derive(Clone, Default)]
pub(crate) struct Tally {
    round: Id,
    quorum: usize,
    hears_claims: bool,
    /// The players whose seals the round waits for until its deadline; none once it is closed.
    pub awaited: BTreeSet<Seat>,
    pub seals: BTreeMap<Id, Sealed>,
    pub witnesses: Ballots,
    /// Every witness whose lock is held, even in a try that does not count yet.
    pub wishes: BTreeSet<(u8, Lock)>,
    pub confirms: Ballots,
    /// The states that seats have come to see since they sealed.
    pub saw: BTreeSet<(Seat, Id)>,
    /// Reports by their own id.
    pub pacts: BTreeMap<Id, Pact>,
    /// The report that each countersign agrees to.
    pub countersigns: BTreeMap<Id, Id>,
    /// By motion; true for aye.
    pub votes: BTreeMap<Id, BTreeMap<Seat, bool>>,
    pub carried: BTreeMap<Id, Carried>,
    /// The records that are named here and not held. They may belong to no round.
    pub missing: BTreeSet<Id>,
    pub faults: Vec<(Record, Fault)>,
}

/// A seal, and what has been published of it.
#[derive(Clone)]
pub(crate) struct Sealed {
    pub record: Record,
    pub seat: Seat,
    pub seal: Seal,
    pub context: Id,
    pub shares: BTreeMap<Seat, Share>,
    pub called_bad: BTreeSet<Seat>,
}

impl Sealed {
    pub fn dealer(&self) -> Author {
        self.record.author()
    }
}

impl Tally {
    pub fn new(round: Id, roster: &Roster, hears_claims: bool) -> Self {
        Self { round, quorum: roster.quorum(), hears_claims, ..Self::default() }
    }

    pub fn count(self, held: &Held, roster: &Roster, enacted: &BTreeSet<Id>, left_out: &BTreeSet<Id>) -> Self {
        let (round, mut tally) = (self.round, self);
        let mut signed = Vec::new();
        for (record, body) in held.bodies(Shelf::Round(round)).filter(|(record, _)| !left_out.contains(&record.id())) {
            match roster.seat_of(record.author()) {
                Some(seat) => signed.push((seat, record, body)),
                None => tally.faults.push((record.clone(), Fault::NoSeat)),
            }
        }
        // What is named is counted before what names it.
        signed.sort_by_key(|(_, _, body)| match body {
            Body::Report { .. } | Body::Vote { .. } => (0, 0),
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
                Body::Vote { motion, aye, .. } if !enacted.contains(motion) => {
                    tally.vote(held, seat, *motion, *aye);
                    Ok(())
                }
                Body::Saw { saw, .. } => {
                    tally.saw.insert((seat, *saw));
                    Ok(())
                }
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

    fn vote(&mut self, held: &Held, seat: Seat, id: Id, aye: bool) {
        let votes = self.votes.entry(id).or_default();
        *votes.entry(seat).or_default() |= aye;
        if votes.values().filter(|aye| **aye).count() < self.quorum {
            return;
        }
        if let Some(carried) = self.motion(held, id) {
            // An edict stays one, since votes for it may not have reached every app.
            self.carried.entry(id).or_insert(carried);
        }
    }

    /// `None` unless the motion is held, and so is the `Join` of anyone whom it would seat.
    fn motion(&mut self, held: &Held, id: Id) -> Option<Carried> {
        let Body::Motion { after, motion, .. } = self.look_up(held, id)?.body()? else { return None };
        let heir = match motion.step {
            Step::Reseat(_, Some(join)) => Some(Player::of(self.look_up(held, join)?)?),
            _ => None,
        };
        Some(Carried { after: *after, motion: motion.clone(), heir, is_edict: false })
    }

    fn look_up<'a>(&mut self, held: &'a Held, id: Id) -> Option<&'a Record> {
        let record = held.records.get(&id);
        if record.is_none() {
            self.missing.insert(id);
        }
        record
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
        let is_held =
            |cited| self.countersigns.contains_key(cited) || (self.hears_claims && self.pacts.contains_key(cited));
        if !seal.face.cites.iter().all(is_held) {
            return Ok(());
        }
        let again = self.seals_by(seat).next().is_some();
        let (shares, called_bad) = Default::default();
        let context = context(&seal.face, record.author());
        let sealed = Sealed { record: record.clone(), seat, seal: seal.clone(), context, shares, called_bad };
        self.seals.insert(record.id(), sealed);
        if again { Err(Fault::SealedTwice) } else { Ok(()) }
    }

    fn witness(&mut self, held: &Held, seat: Seat, ballot: &Ballot) -> Result<(), Fault> {
        // A try follows only one in which its witness and a quorum took part, so no seat can use up the tries alone.
        let follows = ballot.attempt.checked_sub(1).is_none_or(|before| {
            let seats = self.witnessed_in(before);
            seats.contains(&seat) && seats.len() >= self.quorum
        });
        if !self.holds(held, &ballot.lock)? {
            return Ok(());
        }
        self.wishes.insert((ballot.attempt, ballot.lock.clone()));
        if !follows {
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
                Some(share) if sealed.seal.dealt(sealed.context, roster, seat, share) => {
                    sealed.shares.insert(seat, share);
                }
                Some(_) => verdict = Err(Fault::FalseShare),
            }
        }
        verdict
    }

    /// Whether all that a lock names is counted yet; an error if it never will be.
    fn holds(&mut self, held: &Held, lock: &Lock) -> Result<bool, Fault> {
        let mut order = Vec::new();
        for id in lock {
            if let Some(sealed) = self.seals.get(id) {
                order.push((None, sealed.seat));
            } else if self.carried.contains_key(id) {
                order.push((Some(id), 0));
            } else {
                return match self.look_up(held, *id).map(Record::body) {
                    None | Some(Some(Body::Motion { .. })) => Ok(false),
                    Some(Some(Body::Seal(seal))) if seal.face.round == self.round => Ok(false),
                    Some(_) => Err(Fault::BadLock),
                };
            }
        }
        if order.is_sorted_by(|a, b| a < b) { Ok(true) } else { Err(Fault::BadLock) }
    }

    pub fn knows(&self, lock: &Lock) -> bool {
        lock.iter().all(|id| self.seals.contains_key(id) || self.carried.contains_key(id))
    }

    pub fn seals_in<'a>(&'a self, lock: &'a Lock) -> impl Iterator<Item = &'a Sealed> + Clone {
        lock.iter().filter_map(|id| self.seals.get(id))
    }

    pub fn seals_by(&self, seat: Seat) -> impl Iterator<Item = &Sealed> {
        self.seals.values().filter(move |sealed| sealed.seat == seat)
    }

    /// The reports that a lock's seals cite, in id order.
    pub fn cited(&self, lock: &Lock) -> Vec<Pact> {
        let cited = self.seals_in(lock).flat_map(|sealed| &sealed.seal.face.cites);
        let signed: BTreeSet<_> = cited.clone().filter_map(|cited| self.countersigns.get(cited)).collect();
        let reports: BTreeSet<_> = cited.chain(signed.iter().copied()).collect();
        // A countersign that no seal cites may not have reached every app.
        let as_cited =
            |report| Some(Pact { countersigned: signed.contains(report), ..self.pacts.get(report)?.clone() });
        reports.into_iter().filter_map(as_cited).collect()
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

    /// As [`Self::choice`]. A seat that has witnessed takes up only the edicts that are in some seat's one first witness,
    /// so that a master cannot spend the tries by ruling again and again.
    pub fn choice_of(&self, seat: Seat, deadline_passed: bool) -> Option<Lock> {
        let mut lock = self.choice(deadline_passed)?;
        if self.backed().next().is_some() || !self.witnessed_in(0).contains(&seat) {
            return Some(lock);
        }
        let firsts = || self.witnesses.get(&0).into_iter().flatten();
        let has_one = |seat: &Seat| firsts().filter(|(_, seats)| seats.contains(seat)).count() == 1;
        let is_witnessed = |id: &Id| firsts().any(|(lock, seats)| lock.contains(id) && seats.iter().any(has_one));
        lock.retain(|id| self.carried.get(id).is_none_or(|carried| !carried.is_edict || is_witnessed(id)));
        Some(lock)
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
        let enough = sealed.len() >= self.quorum && (deadline_passed || sealed.is_superset(&self.awaited));
        enough.then(|| sealed.iter().filter_map(only_seal).chain(self.carried.keys().copied()).collect())
    }
}
