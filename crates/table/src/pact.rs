//! Reports that count once both players have signed them and a seal cites them.

use crate::{Game, Id, Record, Seat, SeatKeys, Table, body::Body};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pact {
    pub by: Seat,
    pub partner: Seat,
    /// Higher in a later report by the same seat in the same round.
    pub version: u32,
    pub terms: Vec<u8>,
    pub countersigned: bool,
    report: Id,
}

impl Pact {
    pub(crate) fn new(report: Id, by: Seat, partner: Seat, version: u32, terms: Vec<u8>) -> Self {
        Self { by, partner, version, terms, countersigned: false, report }
    }
}

impl<G: Game> Table<G> {
    /// A report in the open round for `partner` to countersign; `None` without a seat in one.
    pub fn report(&self, keys: &SeatKeys, partner: Seat, terms: Vec<u8>) -> Option<Record> {
        let duty = self.duty(keys)?;
        let version = duty.round.pacts().filter(|pact| pact.by == duty.seat).count().try_into().ok()?;
        Some(self.sign(keys, Body::Report { round: duty.round.id, partner, version, terms }))
    }

    /// `None` unless this seat is the partner of a report in the open round.
    pub fn countersign(&self, keys: &SeatKeys, pact: &Pact) -> Option<Record> {
        let duty = self.duty(keys).filter(|duty| duty.seat == pact.partner)?;
        duty.round.tally.pacts.get(&pact.report)?;
        Some(self.sign(keys, Body::Countersign { round: duty.round.id, report: pact.report }))
    }
}
