//! Whose file a round needs next, when records travel only in files that everyone can read.
//!
//! After the seals it takes a quorum's witnesses and then a quorum's confirms, one file after another. Every app that has
//! seen the same files names the same seat.

use std::collections::BTreeSet;

use crate::{
    body::{Body, Lock},
    game::Game,
    id::Id,
    numbers::Seat,
    record::Record,
    round::Round,
    shelf::Shelf,
    table::Table,
    tally::Tally,
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Postage {
    /// From each of these, in any order.
    Seals(Vec<Seat>),
    /// From the first of these. If they are away, the next will do as well.
    Part(Vec<Seat>),
}

impl<G: Game> Table<G> {
    /// What the others wait for, who lack the records that are `unposted`.
    pub fn postage(&self, unposted: &BTreeSet<Id>) -> Option<Postage> {
        let (open, closed) = self.rounds().split_last()?;
        let tally = open.tally_without(&self.held, unposted);
        let closers = closed.last().map(|last| closers(last, &last.tally_without(&self.held, unposted)));
        let closers = closers.unwrap_or_default();
        let unsealed = open.roster().players().map(|(seat, _)| seat).filter(|seat| tally.seals_by(*seat).count() == 0);
        let (awaited, idle): (Vec<_>, Vec<_>) = unsealed.partition(|seat| open.awaits(*seat));
        Some(match tally.choice(!tally.witnesses.is_empty()) {
            // Whoever closes the last round can seal this one in the same file.
            _ if let Some(&closer) = closers.first().filter(|it| awaited.contains(it)) => Postage::Seals(vec![closer]),
            _ if !closers.is_empty() => Postage::Part(closers),
            Some(lock) => Postage::Part(laggards(open, &tally, &lock)),
            None if open.state().is_over() && !open.is_rewinding() => return None,
            None if awaited.is_empty() => Postage::Part(idle),
            None => Postage::Seals(awaited),
        })
    }

    /// Whether any of these must be posted whoever's turn it is: a battle's report, or the first word of going on.
    pub fn is_urgent(&self, unposted: &BTreeSet<Id>) -> bool {
        let Some(open) = self.open_round() else { return false };
        let is_first_to_go_on = || {
            let tally = open.tally_without(&self.held, unposted);
            open.tally.choice(false).is_none() && tally.witnesses.is_empty()
        };
        let mut bodies = self.held.bodies(Shelf::Round(open.id)).filter(|(record, _)| unposted.contains(&record.id()));
        bodies.any(|(_, body)| match body {
            Body::Report { .. } | Body::Countersign { .. } | Body::Saw { .. } => true,
            Body::Witness(_) => is_first_to_go_on(),
            _ => false,
        })
    }

    /// The records of the open round and the one before, which are all that [`Self::postage`] looks at.
    pub fn recent(&self) -> impl Iterator<Item = &Record> {
        self.rounds().iter().rev().take(2).flat_map(|round| self.held.shelf(Shelf::Round(round.id)))
    }
}

/// For a round that is closed here, those whose file could close it for the others. None if it is closed for them too.
fn closers<G: Game>(round: &Round<G>, tally: &Tally) -> Vec<Seat> {
    let Some(lock) = round.close().map(|close| &close.lock) else { return Vec::new() };
    let can_open = |shares: usize, bad: usize| shares >= round.roster().quorum() || bad >= 2;
    let are_open = tally.seals_in(lock).all(|sealed| can_open(sealed.shares.len(), sealed.called_bad.len()));
    if tally.decided().contains_key(lock) && are_open { Vec::new() } else { laggards(round, tally, lock) }
}

/// Those who have yet to take the step that this lock is at. Seats that are in it are preferred, since another's
/// file would bring a further seal.
fn laggards<G: Game>(round: &Round<G>, tally: &Tally, lock: &Lock) -> Vec<Seat> {
    let backed_in = tally.backed().filter(|(_, backed)| *backed == lock).map(|(attempt, _)| attempt).last();
    let signers = match backed_in {
        Some(attempt) => tally.confirms.get(&attempt).and_then(|locks| locks.get(lock)),
        None => tally.witnesses.values().next_back().and_then(|locks| locks.get(lock)),
    };
    let is_decided = tally.decided().contains_key(lock);
    let is_done = |seat: &Seat| {
        if is_decided {
            tally.seals_in(lock).all(|sealed| sealed.shares.contains_key(seat) || sealed.called_bad.contains(seat))
        } else {
            signers.is_some_and(|seats| seats.contains(seat))
        }
    };
    let seats = round.roster().players().map(|(seat, _)| seat).filter(|seat| !is_done(seat));
    let (inside, outside): (Vec<_>, Vec<_>) = seats.partition(|seat| tally.seals_in(lock).any(|it| it.seat == *seat));
    if inside.is_empty() { outside } else { inside }
}
