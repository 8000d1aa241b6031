//! Passing a seat from one keeper to the next. Only its keeper witnesses, so the next must hold all that the last signed.

use serde::{Deserialize, Serialize};

use crate::{
    game::Game,
    id::{Author, Id, digest, encode},
    keys::SeatKeys,
    record::Record,
    shelf::Shelf,
    table::Table,
};

/// A post, under a topic that names the move.
#[derive(Serialize, Deserialize)]
struct Handover {
    /// The round that was open for the last keeper.
    round: usize,
    /// All that the seat had signed in it.
    signed: Vec<Id>,
}

impl<G: Game> Table<G> {
    /// How often this key has moved.
    pub fn moves(&self, author: Author) -> usize {
        self.register().moves(author).len()
    }

    /// The record that put this key where it lives, unless it has never moved.
    pub fn last_move(&self, author: Author) -> Option<Id> {
        Some(self.register().moves(author).last()?.record.id())
    }

    /// For the device that became the seat's keeper by the move `kept_since`, to sign as it stops. `None` if the seat
    /// has moved more than once since, for another keeper may have come between.
    pub fn hand_over(&self, keys: &SeatKeys, kept_since: Option<Id>) -> Option<Record> {
        let before_last = self.register().moves(keys.author()).iter().rev().nth(1).map(|it| it.record.id());
        if before_last != kept_since {
            return None;
        }
        let (round, topic) = (self.open_round()?, self.handover_topic(keys.author())?);
        let own = self.held.shelf(Shelf::Round(round.id)).filter(|record| record.author() == keys.author());
        let handover = Handover { round: round.number(), signed: own.map(Record::id).collect() };
        Some(self.pin(keys, topic, encode(&handover)))
    }

    /// Whether the last keeper has stopped, and this table holds all that it signed and that still matters.
    pub fn is_handed_over(&self, author: Author) -> bool {
        let Some((open, topic)) = self.open_round().zip(self.handover_topic(author)) else { return false };
        let own = self.pinned(topic).filter(|(signer, _)| *signer == author);
        own.filter_map(|(_, bytes)| postcard::from_bytes(bytes).ok()).any(|Handover { round, signed }| {
            round < open.number() || round == open.number() && signed.iter().all(|record| self.holds(*record))
        })
    }

    fn handover_topic(&self, author: Author) -> Option<Id> {
        Some(digest("warmoot 1 handover topic", &self.last_move(author)?))
    }
}
