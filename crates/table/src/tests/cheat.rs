//! What a dishonest seat can sign.

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::party::{Diary, Toy};
use crate::{
    Id, Record, Round, SeatKeys,
    body::{Body, Lock, Seal},
    duty::Duty,
};

/// A seat's part in a round, with no memory of what it has signed.
pub fn forgetful<'a>(round: &'a Round<Diary>, keys: &'a SeatKeys) -> Duty<'a, Diary> {
    Duty { round, keys, seat: round.roster().seat_of(keys.author()).unwrap(), signed: Vec::new() }
}

pub fn seal_in(round: &Round<Diary>, keys: &SeatKeys, decisions: &[u8]) -> Seal {
    Seal::make(keys, round.roster(), forgetful(round, keys).face(), decisions).unwrap()
}

/// A seal whose shares for these places are garbage.
pub fn spoil(mut seal: Seal, places: impl IntoIterator<Item = usize>) -> Seal {
    for place in places {
        seal.shares[place].0 = Id([0xbd; 32]);
    }
    seal
}

#[derive(Clone, Copy, Debug)]
pub struct Tricks {
    pub seals_twice: bool,
    pub deals_bad_shares: bool,
    pub witnesses_anything: bool,
    pub withholds: bool,
}

pub const SPOILED: &[u8] = b"spoiled";

impl Tricks {
    pub fn draw(rng: &mut ChaCha8Rng) -> Self {
        let [seals_twice, deals_bad_shares, witnesses_anything, withholds] =
            [0.6, 0.25, 0.7, 0.2].map(|odds| rng.random_bool(odds));
        Self { seals_twice, deals_bad_shares, witnesses_anything, withholds }
    }

    /// The cheat sees `all` that anyone has signed, and answers in the open round or the one before.
    pub fn play(self, all: &Toy, keys: &SeatKeys, rng: &mut ChaCha8Rng) -> Vec<Record> {
        let round = all.rounds().iter().rev().take(2).collect::<Vec<_>>().choose(rng).copied().unwrap();
        // A lone player is a whole quorum, against which nothing is promised.
        if round.roster().seat_of(keys.author()).is_none() || round.roster().quorum() == 1 {
            return Vec::new();
        }
        let duty = forgetful(round, keys);
        let mut bodies = Vec::new();
        if round.seals_by(duty.seat) < 1 + usize::from(self.seals_twice) {
            let places = round.roster().players().count();
            bodies.push(Body::Seal(if self.deals_bad_shares {
                let victims: Vec<_> = (0..rng.random_range(1..=3)).map(|_| rng.random_range(0..places)).collect();
                spoil(seal_in(round, keys, SPOILED), victims)
            } else {
                seal_in(round, keys, &rng.random::<[u8; 4]>())
            }));
        }
        if self.witnesses_anything {
            let mut locks: Vec<Lock> = round.tally.witnesses.values().flat_map(|it| it.keys().cloned()).collect();
            locks.extend(round.tally.choice(true));
            locks.push(round.tally.seals.keys().filter(|_| rng.random()).copied().collect());
            let lock = locks.choose(rng).unwrap();
            let ballot = duty.ballot(rng.random_range(0..=round.tally.witnesses.len() as u8), lock);
            bodies.extend([Body::Witness(ballot.clone()), Body::Confirm(ballot)]);
            let lies = lock.iter().map(|id| (*id, rng.random::<bool>().then_some([7; 32]))).collect();
            bodies.extend(if rng.random() {
                duty.shares(lock)
            } else {
                Some(Body::Shares { round: round.id, shares: lies })
            });
        }
        // A vote that may come too late for some apps, and in time for others.
        let debates = all.debates().into_iter().rev().take(4);
        bodies.extend(debates.map(|it| Body::Vote { round: round.id, motion: it.id, aye: true }));
        let mut records: Vec<_> = bodies.into_iter().map(|body| all.sign(keys, body)).collect();
        if !self.withholds {
            records.extend(all.duties(keys, true));
        }
        records
    }
}
