//! What an honest app signs in the open round (rules 2 to 4 and 7).

use crate::{
    body::{Ballot, Body, Face, Lock, Seal},
    game::Game,
    keys::SeatKeys,
    numbers::Seat,
    record::Record,
    round::Round,
    shelf::Shelf,
    table::Table,
};

const MAX_DECISION_BYTES: usize = 16 << 10;
/// How far past the tries that count an honest seat can get, by changing its choice as seals and motions arrive.
const LOOK_AHEAD: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CannotSeal {
    #[error("you have no seat in an open round")]
    NoSeat,
    #[error("you have sealed this round already, and a seal is final")]
    Sealed,
    #[error("the others have gone on without you this round")]
    TooLate,
    #[error("these decisions are too long to seal")]
    TooLong,
}

/// One seat's part in the open round.
pub(crate) struct Duty<'a, G: Game> {
    pub round: &'a Round<G>,
    pub keys: &'a SeatKeys,
    pub seat: Seat,
    /// All that the seat has signed in the round, counted or not: it must never contradict any of it.
    pub signed: Vec<&'a Body>,
}

impl<G: Game> Table<G> {
    /// This seat's seal for the open round, citing every countersigned report that still stands.
    pub fn seal(&self, keys: &SeatKeys, decisions: &[u8]) -> Result<Record, CannotSeal> {
        Ok(self.sign(keys, self.duty(keys).ok_or(CannotSeal::NoSeat)?.seal(decisions)?))
    }

    /// Whether this seat's seal in the open round holds these decisions. Its key alone cannot read a seal.
    pub fn has_sealed(&self, keys: &SeatKeys, decisions: &[u8]) -> bool {
        let seals = self.open_round().into_iter().flat_map(|round| round.tally.seals.values());
        seals.filter(|sealed| sealed.dealer() == keys.author()).any(|sealed| sealed.seal.holds(keys, decisions))
    }

    pub(crate) fn duty<'a>(&'a self, keys: &'a SeatKeys) -> Option<Duty<'a, G>> {
        let round = self.open_round().filter(|_| self.halt().is_none())?;
        let author = keys.author();
        let own = self.held.bodies(Shelf::Round(round.id)).filter(|(record, _)| record.author() == author);
        Some(Duty { round, keys, seat: round.roster().seat_of(author)?, signed: own.map(|(_, body)| body).collect() })
    }
}

impl<G: Game> Duty<'_, G> {
    /// One step at a time, so that each step sees the records of the one before.
    pub fn next(&self, choice: Option<Lock>) -> Vec<Body> {
        if !self.round.asks(self.seat)
            && let Ok(seal) = self.seal(&[])
        {
            return vec![seal];
        }
        if let Some(lock) = self.revealed() {
            let shares = self.shares(lock);
            if shares.is_some() || self.round.is_decided() {
                return shares.into_iter().collect();
            }
        }
        let Some(choice) = choice else { return Vec::new() };
        let witnesses = self.witnesses(&choice);
        if witnesses.is_empty() { self.confirms(&choice) } else { witnesses }
    }

    fn seal(&self, decisions: &[u8]) -> Result<Body, CannotSeal> {
        if self.round.state().is_over() && !self.round.is_rewinding() {
            return Err(CannotSeal::NoSeat);
        }
        if self.signed.iter().any(|body| matches!(body, Body::Seal(_))) {
            return Err(CannotSeal::Sealed);
        }
        if self.round.is_decided() {
            return Err(CannotSeal::TooLate);
        }
        if decisions.len() > MAX_DECISION_BYTES {
            return Err(CannotSeal::TooLong);
        }
        Seal::make(self.keys, self.round.roster(), self.face(), decisions).map(Body::Seal).ok_or(CannotSeal::TooLong)
    }

    pub fn face(&self) -> Face {
        let cites = [self.round.standing_countersigns(), self.round.standing_claims()].concat();
        Face { round: self.round.id, saw: self.round.state_hash(), release: G::RELEASE, cites }
    }

    /// Rule 2. Only a witness for our own choice draws us on, so a cheat can spend tries only by helping to back it.
    pub fn witnesses(&self, choice: &Lock) -> Vec<Body> {
        let tally = &self.round.tally;
        let horizon = tally.witnesses.keys().next_back().copied().unwrap_or_default().saturating_add(LOOK_AHEAD);
        let drawn = tally.wishes.iter().filter(|(attempt, lock)| *attempt <= horizon && lock == choice).map(|it| it.0);
        let own = self.witnessed().max_by_key(|own| own.attempt);
        let own = own.map(|own| own.attempt.saturating_add((own.lock != *choice).into()));
        let last = drawn.chain(own).max().unwrap_or_default();
        let missed = (0..=last).filter(|attempt| self.witnessed().all(|own| own.attempt != *attempt));
        missed.map(|attempt| Body::Witness(self.ballot(attempt, choice))).collect()
    }

    /// Rule 3.
    pub fn confirms(&self, choice: &Lock) -> Vec<Body> {
        let backed = self.round.tally.backed().filter(|(_, lock)| *lock == choice).map(|(attempt, _)| attempt);
        backed
            .filter(|attempt| self.confirmed().all(|own| own.attempt != *attempt))
            .filter(|attempt| !self.witnessed().any(|own| own.attempt > *attempt && own.lock != *choice))
            .map(|attempt| Body::Confirm(self.ballot(attempt, choice)))
            .collect()
    }

    /// Rule 4: the lock whose seals this seat may help to open.
    pub fn revealed(&self) -> Option<&Lock> {
        let decided = self.round.tally.decided().into_keys().next();
        decided
            .or_else(|| self.confirmed().find(|own| own.attempt == 0).map(|own| &own.lock))
            .filter(|lock| self.round.tally.knows(lock))
    }

    /// This seat's share of each seal in a lock, unless it has published them.
    pub fn shares(&self, lock: &Lock) -> Option<Body> {
        let seals = self.round.tally.seals_in(lock);
        let ids = || seals.clone().map(|sealed| sealed.record.id());
        let published =
            |body: &&Body| matches!(body, Body::Shares { shares, .. } if shares.iter().map(|(id, _)| *id).eq(ids()));
        if self.signed.iter().any(published) {
            return None;
        }
        let shares = seals.clone().map(|it| it.seal.share_for(self.keys, it.context, self.round.roster()));
        Some(Body::Shares { round: self.round.id, shares: ids().zip(shares).collect() })
    }

    pub fn ballot(&self, attempt: u8, lock: &Lock) -> Ballot {
        Ballot { round: self.round.id, attempt, lock: lock.clone() }
    }

    pub fn witnessed(&self) -> impl Iterator<Item = &Ballot> {
        self.signed.iter().filter_map(|body| if let Body::Witness(ballot) = body { Some(ballot) } else { None })
    }

    pub fn confirmed(&self) -> impl Iterator<Item = &Ballot> {
        self.signed.iter().filter_map(|body| if let Body::Confirm(ballot) = body { Some(ballot) } else { None })
    }
}
