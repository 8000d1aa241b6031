//! Calling a roll, and finishing one.

use crate::{
    body::{Body, Stamp},
    game::Game,
    id::Id,
    keys::SeatKeys,
    record::Record,
    rolls::{Roll, RollCall, Rolled, commit},
    table::Table,
};

/// For one roller, so that nobody can spend a partner's allowance.
const MAX_ANSWERS: usize = 2000;

impl<G: Game> Table<G> {
    /// Calls a roll, which [`Self::duties`] finishes. `None` unless any partner is another player.
    pub fn roll(&self, keys: &SeatKeys, call: RollCall, time: u64) -> Option<Record> {
        let stamp = self.stamp(time)?;
        if let Some(partner) = call.partner {
            self.open_round()?.roster().player(partner).filter(|player| player.author != keys.author())?;
        }
        let RollCall { label, dice, sides, partner } = call;
        let commitment = commit(secret(keys, stamp));
        Some(self.sign(keys, Body::RollCall { stamp, label, dice, sides, partner, commitment }))
    }

    pub(crate) fn roll_duties(&self, keys: &SeatKeys) -> Vec<Body> {
        let Some(seat) = self.open_round().map(|_| self.seat_of(keys.author())) else { return Vec::new() };
        let duty = |(call, roll): (Id, &Roll)| match roll.outcome() {
            Rolled::AwaitsPartner if roll.call.partner == seat && self.rolls.asked_alike(roll) <= MAX_ANSWERS => {
                Some(Body::RollAnswer { call, nonce: keys.secret("warmoot 1 roll answer", &call) })
            }
            Rolled::Abandoned if roll.author == keys.author() => {
                let (answer, secret) = (roll.answers.keys().next().copied(), secret(keys, roll.stamp));
                (commit(secret) == roll.commitment).then_some(Body::RollShow { call, answer, secret })
            }
            _ => None,
        };
        self.rolls.unshown().filter_map(duty).collect()
    }
}

fn secret(keys: &SeatKeys, stamp: Stamp) -> Id {
    keys.secret("warmoot 1 roll secret", &stamp)
}
