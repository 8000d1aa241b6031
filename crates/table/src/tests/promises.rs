//! P1 to P6, as checks on a history.

use std::collections::BTreeMap;

use super::{
    cheat::{SPOILED, seal_in},
    party::{Diary, Toy, hashes, keys},
};
use crate::{Decided, Fault, Game, Id, Record, Round, Seat, body::Lock};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Broken {
    P1,
    P2,
    P3,
    P4,
    P5,
    P6,
}

fn keep(promise: Broken, kept: bool) -> Result<(), Broken> {
    if kept { Ok(()) } else { Err(promise) }
}

pub fn same_state(one: &Toy, other: &Toy) -> Result<(), Broken> {
    keep(Broken::P1, hashes(one) == hashes(other) && one.problems() == other.problems() && one.halt() == other.halt())
}

/// Sees every record the moment that it is signed, as the cheat is assumed to.
pub struct Umpire {
    pub all: Toy,
    cheat: Option<Seat>,
    closed: Vec<Id>,
    /// By round, the leading lock when the cheat could first read an honest seal.
    read_under: BTreeMap<usize, Lock>,
}

impl Umpire {
    pub fn new(all: Toy, cheat: Option<Seat>) -> Self {
        Self { closed: hashes(&all), all, cheat, read_under: BTreeMap::new() }
    }

    pub fn orders(seat: Seat, round: &Round<Diary>) -> Vec<u8> {
        if round.state().asks(seat) { vec![seat, round.number() as u8] } else { Vec::new() }
    }

    pub fn see(&mut self, records: &[Record]) -> Result<(), Broken> {
        if self.all.take(records).is_empty() {
            return Ok(());
        }
        keep(Broken::P5, hashes(&self.all).starts_with(&self.closed) && self.all.halt().is_none())?;
        self.closed = hashes(&self.all);
        for round in self.all.rounds() {
            let mut honest = round.tally.seals.values().filter(|sealed| Some(sealed.seat) != self.cheat);
            let readable = honest.any(|sealed| {
                let published = sealed.shares.keys().filter(|seat| Some(**seat) != self.cheat).count();
                published + usize::from(self.cheat.is_some()) >= round.roster().quorum()
            });
            if readable {
                let leading = round.tally.decided().into_keys().next().or(round.tally.backed().last().map(|it| it.1));
                let leading = leading.ok_or(Broken::P2)?;
                keep(Broken::P2, self.read_under.entry(round.number()).or_insert_with(|| leading.clone()) == leading)?;
            }
        }
        Ok(())
    }

    /// Whatever an app has closed, it has closed as one that holds everything would.
    pub fn check(&self, app: &Toy) -> Result<(), Broken> {
        keep(Broken::P5, self.closed.starts_with(&hashes(app)))
    }

    /// The checks that need the whole history, and what came up in it.
    pub fn finish(self) -> Result<Vec<&'static str>, Broken> {
        let problems = self.all.problems();
        keep(Broken::P4, problems.iter().all(|problem| self.all.seat_of(problem.author) == self.cheat))?;
        for round in self.all.rounds() {
            for (seat, _) in round.roster().players() {
                let named =
                    problems.iter().any(|it| it.fault == Fault::SealedTwice && it.round == Some(round.number()));
                if Some(seat) == self.cheat {
                    keep(Broken::P4, named == (round.seals_by(seat) > 1))?;
                } else {
                    keep(Broken::P3, round.seals_by(seat) <= 1)?;
                }
            }
            let Some(close) = round.close() else { continue };
            for sealed in close.lock.iter().map(|id| &round.tally.seals[id]) {
                let decided = &close.turn.decided[usize::from(sealed.seat)];
                if Some(sealed.seat) == self.cheat {
                    let spoiled =
                        seal_in(round, &keys(sealed.seat.into()), SPOILED).commitment == sealed.seal.commitment;
                    keep(Broken::P4, spoiled == (*decided == Decided::Dud))?;
                } else {
                    keep(Broken::P4, *decided == Decided::Opened(Self::orders(sealed.seat, round)))?;
                }
            }
        }
        let rounds = self.all.rounds();
        let had = |fault| problems.iter().any(|problem| problem.fault == fault);
        let sights = [
            ("a later try", rounds.iter().any(|round| round.tally.backed().any(|(attempt, _)| attempt > 0))),
            (
                "a seat left out",
                rounds.iter().filter_map(Round::close).any(|it| it.turn.decided.contains(&Decided::Absent)),
            ),
            ("a dud", had(Fault::Dud)),
            ("sealed twice", had(Fault::SealedTwice)),
            ("witnessed twice", had(Fault::WitnessedTwice)),
        ];
        Ok(sights.into_iter().filter_map(|(sight, seen)| seen.then_some(sight)).collect())
    }
}
