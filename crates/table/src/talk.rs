//! Table talk, which stands outside the rounds and the state hash.

use crate::{
    Author, Game, Id, Record, RollCall, Rolled, Seat, SeatKeys, Table,
    body::{Body, Stamp},
    held::Shelf,
    id::digest,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub from: Seat,
    /// The round that was open for its author.
    pub round: u32,
    /// By its author's clock; nothing depends on it.
    pub time: u64,
    pub what: Remarked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remarked {
    Message { to: Option<Seat>, text: String },
    Roll(RollCall, Rolled),
}

impl<G: Game> Table<G> {
    /// A message to all or, encrypted, to one seat. `None` unless both ends are players.
    pub fn say(&self, keys: &SeatKeys, to: Option<Seat>, text: &str, time: u64) -> Option<Record> {
        let stamp = self.stamp(keys, time)?;
        let Some(to) = to else { return Some(self.sign(keys, Body::Message { stamp, text: text.to_owned() })) };
        let context = whisper_context(keys.author(), to, stamp);
        let [theirs, ours] = [self.open_round()?.roster().player(to)?.letterbox, keys.letterbox()].map(|letterbox| {
            letterbox.post(text.as_bytes(), context, keys.secret("warmoot 1 whisper", &(context, letterbox, text)))
        });
        Some(self.sign(keys, Body::Whisper { stamp, to, theirs, ours }))
    }

    /// What `reader` may read, each remark after those that its author had seen.
    pub fn talk(&self, reader: Option<&SeatKeys>) -> Vec<Remark> {
        let rolls = self.rolls();
        let remarks = self.held.bodies(Shelf::Talk).filter_map(|(record, body)| {
            let from = self.seat_of(record.author())?;
            let (stamp, what) = match body {
                Body::Message { stamp, text } => (stamp, Remarked::Message { to: None, text: text.clone() }),
                Body::Whisper { stamp, to, theirs, ours } => {
                    let seat = self.seat_of(reader?.author())?;
                    let (_, letter) = [(*to, theirs), (from, ours)].into_iter().find(|(end, _)| *end == seat)?;
                    let text = reader?.read(letter, whisper_context(record.author(), *to, *stamp))?;
                    (stamp, Remarked::Message { to: Some(*to), text: String::from_utf8(text).ok()? })
                }
                Body::RollCall { stamp, .. } => {
                    let roll = rolls.get(&record.id())?;
                    (stamp, Remarked::Roll(roll.call.clone(), roll.outcome()))
                }
                _ => return None,
            };
            Some((stamp.after, Remark { from, round: stamp.round, time: stamp.time, what }))
        });
        let mut remarks: Vec<_> = remarks.collect();
        remarks.sort_by_key(|(after, _)| *after);
        remarks.into_iter().map(|(_, remark)| remark).collect()
    }

    pub(crate) fn stamp(&self, keys: &SeatKeys, time: u64) -> Option<Stamp> {
        self.seat_of(keys.author())?;
        let after = self.held.shelf(Shelf::Talk).count().try_into().ok()?;
        Some(Stamp { after, round: self.open_round()?.number().try_into().ok()?, time })
    }

    /// Where this author sits in the open round.
    pub fn seat_of(&self, author: Author) -> Option<Seat> {
        self.open_round()?.roster().seat_of(author)
    }
}

fn whisper_context(from: Author, to: Seat, stamp: Stamp) -> Id {
    digest("warmoot 1 whisper context", &(from, to, stamp))
}
