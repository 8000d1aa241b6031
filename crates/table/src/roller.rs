//! The dice roller: the roller commits to a secret, the partner answers with a nonce, and the roller shows the
//! secret. Neither can steer the result, and a roller who dislikes it can only leave the roll abandoned.

use std::collections::BTreeMap;

use crate::{
    Game, Id, Record, Seat, SeatKeys, Table,
    body::{Body, Stamp},
    held::Shelf,
    id::digest,
};

/// For one roller, so that nobody can spend a partner's allowance.
const MAX_ANSWERS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollCall {
    pub label: String,
    pub dice: u8,
    pub sides: u8,
    /// With none the roll is unwitnessed: its roller could have chosen the result.
    pub partner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rolled {
    AwaitsPartner,
    Abandoned,
    /// The seed of the dice.
    Shown([u8; 32]),
}

pub(crate) struct Roll {
    pub call: RollCall,
    roller: Seat,
    stamp: Stamp,
    commitment: Id,
    /// The partner's nonce by the id of its record. An honest partner gives one.
    answers: BTreeMap<Id, Id>,
    seed: Option<Id>,
}

impl Roll {
    pub fn outcome(&self) -> Rolled {
        match self.seed {
            Some(seed) => Rolled::Shown(seed.0),
            None if self.call.partner.is_some() && self.answers.is_empty() => Rolled::AwaitsPartner,
            None => Rolled::Abandoned,
        }
    }
}

impl<G: Game> Table<G> {
    /// Calls a roll, which [`Self::duties`] finishes. `None` unless roller and partner are two players.
    pub fn roll(&self, keys: &SeatKeys, call: RollCall, time: u64) -> Option<Record> {
        let stamp = self.stamp(keys, time)?;
        if let Some(partner) = call.partner {
            self.open_round()?.roster().player(partner).filter(|player| player.author != keys.author())?;
        }
        let RollCall { label, dice, sides, partner } = call;
        let commitment = commit(secret(keys, stamp));
        Some(self.sign(keys, Body::RollCall { stamp, label, dice, sides, partner, commitment }))
    }

    /// Every roll, by the id of its call.
    pub(crate) fn rolls(&self) -> BTreeMap<Id, Roll> {
        let signed =
            self.held.bodies(Shelf::Talk).filter_map(|(it, body)| Some((self.last_seat_of(it.author())?, it, body)));
        let mut signed: Vec<_> = signed.collect();
        signed.sort_by_key(|(_, _, body)| {
            (matches!(body, Body::RollShow { .. }), matches!(body, Body::RollAnswer { .. }))
        });
        let mut rolls = BTreeMap::<Id, Roll>::new();
        for (seat, record, body) in signed {
            match *body {
                Body::RollCall { stamp, ref label, dice, sides, partner, commitment } => {
                    let partner = partner.filter(|partner| *partner != seat);
                    let call = RollCall { label: label.clone(), dice, sides, partner };
                    let roll = Roll { call, roller: seat, stamp, commitment, answers: BTreeMap::new(), seed: None };
                    rolls.insert(record.id(), roll);
                }
                Body::RollAnswer { call, nonce } => {
                    if let Some(roll) = rolls.get_mut(&call).filter(|roll| roll.call.partner == Some(seat)) {
                        roll.answers.insert(record.id(), nonce);
                    }
                }
                Body::RollShow { call, answer, secret } => {
                    let Some(roll) = rolls.get_mut(&call) else { continue };
                    let nonce = answer.and_then(|answer| roll.answers.get(&answer));
                    let witnessed = nonce.is_some() == roll.call.partner.is_some();
                    if roll.roller == seat && roll.commitment == commit(secret) && witnessed {
                        roll.seed.get_or_insert(digest("warmoot 1 roll", &(call, secret, nonce)));
                    }
                }
                _ => {}
            }
        }
        rolls
    }

    pub(crate) fn roll_duties(&self, keys: &SeatKeys) -> Vec<Body> {
        let Some(seat) = self.seat_of(keys.author()) else { return Vec::new() };
        let (rolls, mut asked) = (self.rolls(), BTreeMap::<Seat, usize>::new());
        rolls
            .values()
            .filter(|it| it.call.partner == Some(seat))
            .for_each(|it| *asked.entry(it.roller).or_default() += 1);
        let duty = |(call, roll): (Id, Roll)| match roll.outcome() {
            Rolled::AwaitsPartner
                if roll.call.partner == Some(seat) && asked.get(&roll.roller) <= Some(&MAX_ANSWERS) =>
            {
                Some(Body::RollAnswer { call, nonce: keys.secret("warmoot 1 roll answer", &call) })
            }
            Rolled::Abandoned if roll.roller == seat => {
                let (answer, secret) = (roll.answers.keys().next().copied(), secret(keys, roll.stamp));
                (commit(secret) == roll.commitment).then_some(Body::RollShow { call, answer, secret })
            }
            _ => None,
        };
        rolls.into_iter().filter_map(duty).collect()
    }
}

fn secret(keys: &SeatKeys, stamp: Stamp) -> Id {
    keys.secret("warmoot 1 roll secret", &stamp)
}

fn commit(secret: Id) -> Id {
    digest("warmoot 1 roll commitment", &secret)
}
