//! All that an app signs by itself: its part in the round, in motions and in rolls.

use crate::{
    body::{Body, Lock},
    duty::Duty,
    game::Game,
    keys::SeatKeys,
    record::Record,
    table::Table,
};

impl<G: Game> Table<G> {
    /// What this seat's app should sign now without asking its player. Take these, save, and ask again until
    /// there are none; send nothing that is not saved.
    pub fn duties(&self, keys: &SeatKeys, deadline_passed: bool) -> Vec<Record> {
        self.due(keys, |duty| duty.round.tally.choice_of(duty.seat, deadline_passed))
    }

    /// As [`Self::duties`], for an app that wants a motion in the lock: it witnesses only what a quorum already has.
    pub fn duties_while_voting(&self, keys: &SeatKeys) -> Vec<Record> {
        self.due(keys, |duty| duty.round.tally.backed().last().map(|(_, lock)| lock.clone()))
    }

    fn due(&self, keys: &SeatKeys, choose: impl Fn(&Duty<G>) -> Option<Lock>) -> Vec<Record> {
        let mut due = Vec::new();
        if let Some(duty) = self.duty(keys) {
            let renewals = self.renewals(&duty);
            due = if renewals.is_empty() { duty.next(choose(&duty)) } else { renewals };
        }
        due.extend(self.roll_duties(keys));
        due.extend(self.second_looks(keys));
        due.into_iter().map(|body| self.sign(keys, body)).collect()
    }

    /// After an upgrade, tells the table that this seat no longer sees the state that its seal named.
    fn second_looks(&self, keys: &SeatKeys) -> Vec<Body> {
        let latest = self.rounds().iter().rev().take(2);
        let wrong = latest.filter(|round| round.dissenters().any(|sealed| sealed.dealer() == keys.author()));
        wrong.map(|round| Body::Saw { round: round.id, saw: round.state_hash() }).collect()
    }
}
