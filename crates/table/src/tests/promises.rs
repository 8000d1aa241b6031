//! P1 to P6, as checks on a history.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    cheat::{SPOILED, seal_in},
    party::{DEPOSE, Diary, EDICT, Toy, WIDEN, hashes},
};
use crate::{Author, Decided, Fate, Fault, Game, Id, Problem, Record, Round, Seat, SeatKeys, Step, body::Lock};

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
    let state = |table: &Toy| (hashes(table), table.problems(), table.halt(), table.debates());
    keep(Broken::P1, state(one) == state(other))
}

/// Sees every record the moment that it is signed, as the cheat is assumed to.
pub struct Umpire {
    pub all: Toy,
    cheat: Option<SeatKeys>,
    /// The seats with several devices, which may seal twice by mistake.
    pub linked: BTreeSet<Author>,
    /// In a history with no cheat, a seat whose new keeper did not wait for a handover.
    pub hasty: Option<Author>,
    pub sights: BTreeSet<&'static str>,
    closed: Vec<Id>,
    /// By round, the leading lock when the cheat could first read an honest seal.
    read_under: BTreeMap<usize, Lock>,
}

impl Umpire {
    pub fn new(all: Toy, cheat: Option<SeatKeys>) -> Self {
        let (linked, hasty, sights) = Default::default();
        Self { closed: hashes(&all), all, cheat, linked, hasty, sights, read_under: BTreeMap::new() }
    }

    pub fn orders(author: Author, round: &Round<Diary>) -> Vec<u8> {
        vec![author.0[0], round.number() as u8]
    }

    fn cheat_in(&self, round: &Round<Diary>) -> Option<Seat> {
        round.roster().seat_of(self.cheat.as_ref()?.author())
    }

    pub fn see(&mut self, records: &[Record]) -> Result<(), Broken> {
        if self.all.take(records).is_empty() {
            return Ok(());
        }
        keep(Broken::P5, hashes(&self.all).starts_with(&self.closed) && self.all.halt().is_none())?;
        self.closed = hashes(&self.all);
        for round in self.all.rounds() {
            let cheat = self.cheat_in(round);
            let mut honest = round.tally.seals.values().filter(|sealed| Some(sealed.seat) != cheat);
            let readable = honest.any(|sealed| {
                let published = sealed.shares.keys().filter(|seat| Some(**seat) != cheat).count();
                published + usize::from(cheat.is_some()) >= round.roster().quorum()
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
        let at_fault = self.cheat.as_ref().map(SeatKeys::author).or(self.hasty);
        let is_mistake =
            |problem: &Problem| problem.fault == Fault::SealedTwice && self.linked.contains(&problem.author);
        keep(Broken::P4, problems.iter().all(|problem| Some(problem.author) == at_fault || is_mistake(problem)))?;
        for round in self.all.rounds() {
            for (seat, player) in round.roster().players() {
                let named = problems.iter().any(|it| {
                    (it.author, &it.fault, it.round) == (player.author, &Fault::SealedTwice, Some(round.number()))
                });
                if Some(seat) == self.cheat_in(round) || self.linked.contains(&player.author) {
                    keep(Broken::P4, named == (round.seals_by(seat) > 1))?;
                } else {
                    keep(Broken::P3, round.seals_by(seat) <= 1)?;
                }
            }
            let Some(close) = round.close() else { continue };
            for sealed in round.tally.seals_in(&close.lock) {
                let decided = &close.turn.decided[usize::from(sealed.seat)];
                if let Some(cheat) = self.cheat.as_ref().filter(|cheat| cheat.author() == sealed.dealer()) {
                    let spoiled = seal_in(round, cheat, SPOILED).commitment == sealed.seal.commitment;
                    keep(Broken::P4, spoiled == (*decided == Decided::Dud))?;
                } else {
                    // An app seals by itself if it was asked nothing at any point as the motions came in.
                    let asked = round.state().asks(sealed.seat) && round.asks(sealed.seat);
                    let idle = !asked || round.tally.carried.len() > 1;
                    // A linked device adds a byte of its own.
                    let orders = Self::orders(sealed.dealer(), round);
                    let is_as_sealed = |bytes: &[u8]| bytes.starts_with(&orders) || idle && bytes.is_empty();
                    keep(Broken::P4, matches!(decided, Decided::Opened(bytes) if is_as_sealed(bytes)))?;
                }
            }
        }
        let rounds = self.all.rounds();
        let had = |fault| problems.iter().any(|problem| problem.fault == fault);
        let locks = || rounds.iter().filter_map(Round::close).map(|close| &close.lock);
        let debates = self.all.debates();
        keep(Broken::P5, debates.iter().all(|it| locks().filter(|lock| lock.contains(&it.id)).count() <= 1))?;
        let enacted = || debates.iter().filter(|it| matches!(it.fate, Fate::Enacted(_)));
        let edicts = || enacted().filter(|it| it.motion.terms.starts_with(EDICT));
        // A lone player may vote for anything.
        let is_alone = rounds.iter().any(|round| round.roster().quorum() == 1);
        keep(Broken::P4, is_alone || edicts().all(|it| it.motion.step == Step::Nothing))?;
        let sights = [
            ("an edict", edicts().next().is_some()),
            ("an edict that missed its round", edicts().any(|it| it.fate != Fate::Enacted(it.round as usize))),
            ("a master deposed", enacted().any(|it| it.motion.terms == DEPOSE)),
            ("a seat added", enacted().any(|it| it.motion.terms == WIDEN)),
            ("twelve seats", rounds[0].roster().players().count() == 12),
            ("a rewind", enacted().any(|it| it.motion.step == Step::Rewind(0))),
            ("a new key", enacted().any(|it| matches!(it.motion.step, Step::Reseat(_, Some(_))))),
            ("a seat handed to a bot", enacted().any(|it| matches!(it.motion.step, Step::Reseat(_, None)))),
            ("a motion that missed its round", enacted().any(|it| it.fate != Fate::Enacted(it.round as usize))),
            ("a later try", rounds.iter().any(|round| round.tally.backed().any(|(attempt, _)| attempt > 0))),
            (
                "a seat left out",
                rounds.iter().filter_map(Round::close).any(|it| it.turn.decided.contains(&Decided::Absent)),
            ),
            ("a dud", had(Fault::Dud)),
            ("sealed twice", had(Fault::SealedTwice)),
            ("sealed on two devices", problems.iter().any(is_mistake)),
            ("witnessed twice", had(Fault::WitnessedTwice)),
        ];
        Ok(sights
            .into_iter()
            .filter_map(|(sight, seen)| seen.then_some(sight))
            .chain(self.sights.iter().copied())
            .collect())
    }
}
