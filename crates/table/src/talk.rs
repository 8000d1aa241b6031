//! Table talk, which stands outside the rounds and the state hash.

use crate::{
    body::{Aside, Body, Stamp},
    game::Game,
    id::{Author, Id, digest},
    keys::SeatKeys,
    numbers::{NO_SEAT, Seat},
    record::Record,
    rolls::call_of,
    table::Table,
    transcripts::{Remark, Remarked, Remarks},
};

impl<G: Game> Table<G> {
    /// A message to all or, encrypted, to one seat. `None` before the start, or for a seat with no player.
    ///
    /// A seat that a carried motion hands over is its heir's, and a message for it is dated in their first round.
    pub fn say(&self, keys: &SeatKeys, to: Option<Seat>, text: &str, time: u64) -> Option<Record> {
        let mut stamp = self.stamp(time)?;
        let Some(to) = to else { return Some(self.sign(keys, Body::Message { stamp, text: text.to_owned() })) };
        let round = self.open_round()?;
        let reader = round.next_roster().player(to)?;
        if round.roster().player(to) != Some(reader) && round.next_roster().seat_of(keys.author()).is_some() {
            stamp.round += 1;
        }
        let aside = Aside::write(keys, to, reader, whisper_context(keys.author(), stamp), text.as_bytes());
        Some(self.sign(keys, Body::Whisper { stamp, aside }))
    }

    /// The players' part of [`Self::conversation`].
    pub fn talk(&self, reader: Option<&SeatKeys>) -> Vec<Remark> {
        self.conversation(reader).into_iter().map(|(_, remark)| remark).filter(|it| it.from != NO_SEAT).collect()
    }

    /// How many of the remarks in [`Self::talk`] are `wanted`. It copies none, and `wanted` must not read the talk.
    pub fn count_remarks(&self, reader: Option<&SeatKeys>, wanted: impl Fn(&Remark) -> bool) -> usize {
        self.count_conversation(reader, |_, remark| remark.from != NO_SEAT && wanted(remark))
    }

    /// What `reader` may read, each remark after those that its author had seen. A guest's is from [`NO_SEAT`].
    pub fn conversation(&self, reader: Option<&SeatKeys>) -> Vec<(Author, Remark)> {
        self.with_remarks(reader, |remarks| remarks.values().cloned().collect())
    }

    /// As [`Self::count_remarks`], of the whole conversation.
    pub fn count_conversation(&self, reader: Option<&SeatKeys>, wanted: impl Fn(Author, &Remark) -> bool) -> usize {
        self.with_remarks(reader, |remarks| remarks.values().filter(|(author, remark)| wanted(*author, remark)).count())
    }

    fn with_remarks<T>(&self, reader: Option<&SeatKeys>, answer: impl FnOnce(&Remarks) -> T) -> T {
        let read = |record: &Record| {
            // A roll's later records change the remark that its call made.
            let record = call_of(record).map_or(Some(record), |call| self.record(call))?;
            let (after, remark) = self.remark(record, reader)?;
            Some(((after, record.id()), (record.author(), remark)))
        };
        self.transcripts.catch_up(reader.map(SeatKeys::author), read, answer)
    }

    /// With how many remarks its author held.
    fn remark(&self, record: &Record, reader: Option<&SeatKeys>) -> Option<(u32, Remark)> {
        let (stamp, what) = match record.body()? {
            Body::Message { stamp, text } => (stamp, Remarked::Message { to: None, text: text.clone() }),
            Body::Whisper { stamp, aside } => {
                let text = self.overhear(reader?, record.author(), aside, whisper_context(record.author(), *stamp))?;
                (stamp, Remarked::Message { to: Some(aside.to), text: String::from_utf8(text).ok()? })
            }
            Body::RollCall { stamp, .. } => {
                let roll = self.rolls.get(record.id())?;
                (stamp, Remarked::Roll(roll.call.clone(), roll.outcome()))
            }
            _ => return None,
        };
        // A key that has lost its seat speaks for it only in the rounds in which it had one.
        let round = self.rounds().get(stamp.round as usize).or(self.open_round())?;
        let from = round.roster().seat_of(record.author()).unwrap_or(NO_SEAT);
        Some((stamp.after, Remark { from, round: stamp.round, time: stamp.time, what }))
    }
}

fn whisper_context(from: Author, stamp: Stamp) -> Id {
    digest("warmoot 1 whisper context", &(from, stamp))
}
