//! The fold: from a set of records to rounds. It never fails, and never depends on the order of arrival.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::OnceLock,
};

use crate::{
    body::Body,
    game::Game,
    held::Held,
    id::{Id, digest},
    motion::LIFETIME,
    openings::Secrets,
    record::Record,
    roster::Roster,
    round::{Recount, Round},
    shelf::Shelf,
    trouble::{Halt, Problem},
};

/// The rounds, and indexes that spare walking them all. An index may go on naming a round that has ceased to stand,
/// which costs a needless look and nothing more.
pub(crate) struct History<G: Game> {
    /// Empty in the lobby; otherwise all are closed but the last.
    pub rounds: Vec<Round<G>>,
    bad_start: Option<String>,
    /// By each round's id.
    numbers: BTreeMap<Id, usize>,
    /// For a record that is not held, the rounds that name it.
    awaiting: BTreeMap<Id, BTreeSet<usize>>,
    /// For a motion, the rounds that carry it or have votes on it.
    voting: BTreeMap<Id, BTreeSet<usize>>,
    /// The rounds whose roster is not that of the one before.
    reseated: BTreeSet<usize>,
    /// The closed rounds with problems. Finding them hashes every state, so it waits until it is asked for.
    troubled: OnceLock<BTreeSet<usize>>,
    /// Rises whenever a roster is new, or is no longer one that sat.
    pub seatings: u64,
}

impl<G: Game> History<G> {
    pub fn new() -> Self {
        Self {
            rounds: Vec::new(),
            bad_start: None,
            numbers: BTreeMap::new(),
            awaiting: BTreeMap::new(),
            voting: BTreeMap::new(),
            reseated: BTreeSet::new(),
            troubled: OnceLock::new(),
            seatings: 0,
        }
    }

    /// Counts again each round that these `new` records bear on, and closes every round that they close.
    pub fn advance<'a>(&mut self, held: &Held, new: impl Iterator<Item = &'a Record>, known: &Secrets) {
        let mut due = BTreeSet::new();
        let mut lobby_grew = false;
        for record in new {
            due.extend(self.awaiting.remove(&record.id()).into_iter().flatten());
            match Shelf::of(record) {
                Shelf::Round(id) => due.extend(self.numbers.get(&id)),
                Shelf::Lobby => lobby_grew = true,
                _ => {}
            }
            if let Some(Body::Motion { round, .. }) = record.body() {
                let lifetime = self.rounds.iter().skip(*round as usize).take(LIFETIME);
                due.extend(lifetime.filter(|it| it.state().master() == Some(record.author())).map(Round::number));
            }
        }
        if self.rounds.is_empty() && lobby_grew {
            match first_round(held) {
                Ok(first) => due.extend(first.map(|first| self.open(first))),
                Err(reason) => self.bad_start = Some(reason),
            }
        }
        while let Some(number) = due.pop_first() {
            due.extend(self.recount(number, held, known));
        }
    }

    /// Gives the number of the round that this opens, if it opens one.
    fn recount(&mut self, number: usize, held: &Held, known: &Secrets) -> Option<usize> {
        let (earlier, [round, ..]) = self.rounds.split_at_mut_checked(number)? else { return None };
        let recount = round.recount(held, earlier, known);
        for record in &round.tally.missing {
            self.awaiting.entry(*record).or_default().insert(number);
        }
        for motion in round.tally.votes.keys().chain(round.tally.carried.keys()) {
            self.voting.entry(*motion).or_default().insert(number);
        }
        if let Some(troubled) = self.troubled.get_mut()
            && is_troubled(round)
        {
            troubled.insert(number);
        }
        let Recount::Changed(next) = recount else { return None };
        if self.rounds.len() > number + 1 {
            self.rounds.truncate(number + 1);
            self.seatings += 1;
        }
        next.map(|next| self.open(*next))
    }

    fn open(&mut self, round: Round<G>) -> usize {
        let number = round.number();
        if !self.rounds.last().is_some_and(|last| last.roster().is_same(round.roster())) {
            self.reseated.insert(number);
            self.seatings += 1;
        }
        self.numbers.insert(round.id, number);
        self.rounds.push(round);
        number
    }

    /// In order, the only rounds in which a motion's fate can turn: those with votes on it, or a new roster.
    pub fn bearing_on(&self, motion: Id) -> impl Iterator<Item = &Round<G>> {
        let voting = self.voting.get(&motion).into_iter().flat_map(|voting| voting.union(&self.reseated));
        voting.filter_map(|number| self.rounds.get(*number))
    }

    pub fn halt(&self) -> Option<Halt> {
        let Some(open) = self.rounds.last() else { return self.bad_start.clone().map(Halt::BadStart) };
        // A round that forks is closed no longer, so it is the open one.
        open.state().needs().map(Halt::Outdated).or_else(|| open.fork()).or_else(|| self.rules_differ())
    }

    /// Two seats, or our only rival, see this round otherwise than we do; or a quorum saw the last one so.
    fn rules_differ(&self) -> Option<Halt> {
        let (open, closed) = self.rounds.split_last()?;
        let too_many = if open.roster().players().count() <= 2 { 1 } else { 2 };
        open.dissent(too_many).or_else(|| closed.last().and_then(|last| last.dissent(last.roster().quorum())))
    }

    /// Oldest first.
    pub fn problems(&self) -> Vec<Problem> {
        let Some((open, closed)) = self.rounds.split_last() else { return Vec::new() };
        let find = || closed.iter().filter(|round| is_troubled(round)).map(Round::number).collect();
        let troubled = self.troubled.get_or_init(find).iter().filter_map(|number| closed.get(*number));
        troubled.chain([open]).flat_map(Round::problems).collect()
    }
}

fn is_troubled<G: Game>(round: &Round<G>) -> bool {
    round.close().is_some() && round.problems().next().is_some()
}

fn first_round<G: Game>(held: &Held) -> Result<Option<Round<G>>, String> {
    for (record, body) in held.bodies(Shelf::Lobby) {
        if let Body::Start { roster: joins, rules, setup } = body
            && let Some(roster) = Roster::read(&held.records, joins)?
        {
            let id = digest("warmoot 1 first round", &record.id());
            return Ok(Some(Round::first(id, roster, G::start(*rules, setup, joins.len())?)));
        }
    }
    Ok(None)
}
