//! A set of records and all that follows from it. The modules above this one read it, and make records to sign.

use std::sync::OnceLock;

use crate::{
    body::{Body, Stamp},
    door::Courier,
    game::Game,
    held::{Held, Verdicts, kept},
    history::History,
    id::{Author, Id},
    keys::SeatKeys,
    numbers::Seat,
    openings::Secrets,
    record::Record,
    register::Register,
    rolls::Rolls,
    roster::{LastSeats, Roster},
    round::Round,
    shelf::Shelf,
    transcripts::Transcripts,
    trouble::{Fault, Halt, Problem},
};

pub struct Table<G: Game> {
    pub(crate) held: Held,
    pub(crate) history: History<G>,
    pub(crate) rolls: Rolls,
    pub(crate) transcripts: Transcripts,
    /// Read again once the lobby has grown.
    register: OnceLock<Register>,
}

impl<G: Game> Table<G> {
    /// A table that holds nothing yet.
    pub fn new(campaign: Id) -> Self {
        let (rolls, transcripts, register) = Default::default();
        Self { held: Held::new(campaign), history: History::new(), rolls, transcripts, register }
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

    pub fn record(&self, id: Id) -> Option<&Record> {
        self.held.records.get(&id)
    }

    /// What [`Self::take_from`] would say, leaving aside any seat that the batch itself confers.
    pub fn vet(&self, courier: Author, batch: &[Record]) -> Verdicts {
        self.held.vet(batch, Some(&Courier { author: courier, seated: self.last_seats() }))
    }

    /// As [`Self::take`], holding the member who hands them over to their allowance.
    pub fn take_from(&mut self, courier: Author, batch: &[Record]) -> Verdicts {
        let mut taken = Vec::new();
        loop {
            let courier = Courier { author: courier, seated: self.last_seats() };
            let verdicts = self.fold(batch, Some(&courier), &Secrets::new());
            // A guest whom the batch seats has a player's allowance for the rest of it.
            let refused_none = verdicts.iter().all(|(_, verdict)| verdict.is_ok());
            if refused_none || self.last_seats().are_of_the_same_people(&courier.seated) {
                taken.extend(verdicts);
                return taken;
            }
            taken.extend(verdicts.into_iter().filter(|(_, verdict)| verdict.is_ok()));
        }
    }

    /// Keeps the records that may be kept, and closes every round that they close.
    pub fn take(&mut self, batch: &[Record]) -> Verdicts {
        self.fold(batch, None, &Secrets::new())
    }

    /// Its cost goes with the batch and the rounds that it bears on, and not with the campaign's length.
    pub(crate) fn fold(&mut self, batch: &[Record], courier: Option<&Courier>, known: &Secrets) -> Verdicts {
        let verdicts = self.held.take(batch, courier);
        let new = kept(&verdicts);
        if new.clone().any(|record| Shelf::of(record) == Shelf::Lobby) {
            self.register.take();
        }

        let (seatings, heirs) = (self.history.seatings, self.next_roster().cloned());
        self.history.advance(&self.held, new.clone(), known);
        let heirs_differ = heirs.zip(self.next_roster()).is_some_and(|(before, now)| !before.is_same(now));
        if heirs_differ || self.history.seatings != seatings {
            self.transcripts.forget();
        }

        self.rolls.take(new.clone(), &self.last_seats());
        self.transcripts.take(new);
        verdicts
    }

    /// The closed rounds and then the open one; none before the start.
    pub fn rounds(&self) -> &[Round<G>] {
        &self.history.rounds
    }

    /// The first unclosed round. When the game is over it holds the final state, and only a rewind closes it.
    pub fn open_round(&self) -> Option<&Round<G>> {
        self.rounds().last()
    }

    pub fn halt(&self) -> Option<Halt> {
        self.history.halt()
    }

    /// Every held record that breaks the protocol or that this version cannot read.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.history.problems();
        problems.extend(self.held.shelf(Shelf::Unreadable).map(|record| Problem {
            author: record.author(),
            record: record.id(),
            round: None,
            fault: record.needs().map_or(Fault::Unreadable, Fault::Newer),
        }));
        problems
    }

    /// Where this author sits in the open round.
    pub fn seat_of(&self, author: Author) -> Option<Seat> {
        self.open_round()?.roster().seat_of(author)
    }

    /// Where this author sits, or last sat.
    pub(crate) fn last_seat_of(&self, author: Author) -> Option<Seat> {
        self.open_round()?.last_seats.of(author)
    }

    fn last_seats(&self) -> LastSeats {
        self.open_round().map(|round| round.last_seats.clone()).unwrap_or_default()
    }

    fn next_roster(&self) -> Option<&Roster> {
        self.open_round().map(Round::next_roster)
    }

    pub(crate) fn register(&self) -> &Register {
        self.register.get_or_init(|| Register::read(&self.held))
    }

    /// For the next remark.
    pub(crate) fn stamp(&self, time: u64) -> Option<Stamp> {
        let after = self.held.count(Shelf::Talk).try_into().ok()?;
        Some(Stamp { after, round: self.open_round()?.number().try_into().ok()?, time })
    }

    pub(crate) fn sign(&self, keys: &SeatKeys, body: Body) -> Record {
        Record::sign(keys, self.campaign(), body)
    }
}
