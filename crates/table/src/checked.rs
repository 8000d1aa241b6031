//! The costly checks that a table has made, so that opening it again need not repeat them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    cores,
    game::Game,
    id::Id,
    openings::Secrets,
    record::{BadRecord, Record},
    table::Table,
};

/// Saves time and decides nothing: it adds no record, and opens no seal that the records do not.
/// Keep it where only its owner can write.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Checked {
    /// The stamp of each record whose signature was good.
    signatures: BTreeSet<Id>,
    /// The state hash of each round.
    pub(crate) states: BTreeMap<Id, Id>,
    /// The secret of each seal that could be made again from it.
    pub(crate) secrets: Secrets,
}

impl Checked {
    pub fn is_empty(&self) -> bool {
        self.signatures.is_empty()
    }

    /// As [`Record::parse`], sparing a signature that has been checked.
    pub fn parse(&self, bytes: &[u8]) -> Result<Record, BadRecord> {
        let record = Record::unverified(bytes)?;
        if self.signatures.contains(&record.stamp()) { Ok(record) } else { record.verified() }
    }

    /// As [`Record::parse_all`], sparing the signatures that have been checked.
    pub fn parse_all(&self, batch: &[&[u8]]) -> Vec<Result<Record, BadRecord>> {
        Record::parse_sparing(batch, |record| self.signatures.contains(&record.stamp()))
    }
}

impl<G: Game> Table<G> {
    /// The table of these records, sparing the seals and states that have been checked.
    pub fn reopen(campaign: Id, records: &[Record], checked: Checked) -> Self {
        Self::new(campaign).resumed(records, &checked)
    }

    /// As [`Self::reopen`], for the records that `load` gives. It is called once, on another core if there is one.
    /// Meanwhile a start is made on those that are `likely` to be among them, which is kept only if they all are.
    pub fn reopen_while<T: Send, E: Send>(
        campaign: Id,
        checked: &Checked,
        likely: &[Record],
        load: impl FnMut() -> Result<(T, Vec<Record>), E> + Send,
    ) -> Result<(Self, T), E> {
        let (loaded, begun) = cores::meanwhile(load, || {
            let mut table = Self::new(campaign);
            table.fold(likely, None, &checked.secrets);
            table
        });
        let (beside, records) = loaded?;
        let is_borne_out = |table: &Self| {
            let is_held = |record: &&Record| table.record(record.id()).is_some_and(|it| it.is_same(record));
            records.iter().filter(is_held).map(Record::id).collect::<BTreeSet<_>>().len() == table.size()
        };
        let table = begun.filter(is_borne_out).unwrap_or_else(|| Self::new(campaign));
        Ok((table.resumed(&records, checked), beside))
    }

    fn resumed(mut self, records: &[Record], checked: &Checked) -> Self {
        self.fold(records, None, &checked.secrets);
        // The last two decide what the app signs and whether it halts, so they are always worked out.
        for round in self.history.rounds.iter_mut().rev().skip(2) {
            checked.states.get(&round.id).into_iter().for_each(|hash| round.recall(*hash));
        }
        self
    }

    /// All that it has checked so far.
    pub fn checked(&self) -> Checked {
        let secrets = self.rounds().iter().flat_map(|round| round.openings.secrets()).collect();
        let states = self.rounds().iter().map(|round| (round.id, round.state_hash())).collect();
        Checked { signatures: self.held.records.values().map(Record::stamp).collect(), states, secrets }
    }
}
