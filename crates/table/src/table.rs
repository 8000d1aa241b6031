//! The fold: from a set of records to rounds. It never fails, and never depends on the order of arrival.

use std::collections::BTreeSet;

use crate::{
    BadRecord, FORMAT, Fault, Game, Halt, Id, Problem, Record, Roster, Round, SeatKeys,
    body::Body,
    held::{Held, Shelf},
    id::digest,
    round::Recount,
};

pub struct Table<G: Game> {
    pub(crate) held: Held,
    /// Empty in the lobby; otherwise all are closed but the last.
    rounds: Vec<Round<G>>,
    bad_start: Option<String>,
}

impl<G: Game> Table<G> {
    /// A table that holds nothing yet.
    pub fn new(campaign: Id) -> Self {
        Self { held: Held::new(campaign), rounds: Vec::new(), bad_start: None }
    }

    pub fn campaign(&self) -> Id {
        self.held.campaign
    }

    /// The lobby's records come first, so that another table can take these in batches.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.held.all()
    }

    /// How many records it holds.
    pub fn size(&self) -> usize {
        self.held.records.len()
    }

    pub fn holds(&self, record: Id) -> bool {
        self.held.records.contains_key(&record)
    }

    /// Each record of the batch that is new to the table, and whether [`Self::take`] would keep it.
    pub fn vet(&self, batch: &[Record]) -> Vec<(Record, Result<(), BadRecord>)> {
        self.held.vet(batch)
    }

    /// Keeps the records that may be kept, and closes every round that they close.
    pub fn take(&mut self, batch: &[Record]) -> Vec<(Record, Result<(), BadRecord>)> {
        let verdicts = self.held.take(batch);
        let touched: BTreeSet<_> = verdicts.iter().map(|(record, _)| Shelf::of(record)).collect();
        let mut stand = self.rounds.len();
        if stand == 0 && touched.contains(&Shelf::Lobby) {
            match self.first_round() {
                Ok(first) => self.rounds.extend(first),
                Err(reason) => self.bad_start = Some(reason),
            }
        }
        let named = touched.contains(&Shelf::Lobby) || touched.contains(&Shelf::Motions);
        let mut number = 0;
        while let Some((earlier, [round, ..])) = self.rounds.split_at_mut_checked(number) {
            if (number >= stand || touched.contains(&Shelf::Round(round.id)) || named && round.tally.dangles)
                && let Recount::Changed(next) = round.recount(&self.held, earlier)
            {
                stand = number + 1;
                self.rounds.truncate(stand);
                self.rounds.extend(next.map(|next| *next));
            }
            number += 1;
        }
        verdicts
    }

    fn first_round(&self) -> Result<Option<Round<G>>, String> {
        for (record, body) in self.held.bodies(Shelf::Lobby) {
            if let Body::Start { roster: joins, rules, setup } = body
                && let Some(roster) = Roster::read(&self.held, joins)?
            {
                let id = digest("warmoot 1 first round", &record.id());
                return Ok(Some(Round::new(id, 0, roster, G::start(*rules, setup, joins.len())?)));
            }
        }
        Ok(None)
    }

    /// The closed rounds and then the open one; none before the start.
    pub fn rounds(&self) -> &[Round<G>] {
        &self.rounds
    }

    /// The first unclosed round. When the game is over it holds the final state, and only a rewind closes it.
    pub fn open_round(&self) -> Option<&Round<G>> {
        self.rounds.last()
    }

    pub fn halt(&self) -> Option<Halt> {
        self.bad_start.clone().map(Halt::BadStart).or_else(|| self.rounds.iter().find_map(Round::halt))
    }

    /// Every held record that breaks the protocol or that this version cannot read.
    pub fn problems(&self) -> Vec<Problem> {
        let unreadable = self.held.shelf(Shelf::Unreadable).map(|record| Problem {
            author: record.author(),
            record: record.id(),
            round: None,
            fault: if record.format() > FORMAT { Fault::Newer(record.format()) } else { Fault::Unreadable },
        });
        self.rounds.iter().flat_map(Round::problems).chain(unreadable).collect()
    }

    pub(crate) fn sign(&self, keys: &SeatKeys, body: Body) -> Record {
        Record::sign(keys, self.campaign(), body)
    }
}
