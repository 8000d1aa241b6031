//! What the table needs of a game.

use crate::{
    id::Author,
    numbers::{Release, Seat},
    pact::Pact,
};

/// A game's state between rounds. Every function is pure and total: its bytes may come from a cheat.
pub trait Game: Sized {
    type Event;

    /// The version of the rules under which new campaigns start.
    const RULES: u32;
    const RELEASE: Release;

    fn start(rules: u32, setup: &[u8], seats: usize) -> Result<Self, String>;

    /// The release that is needed to play on, if this one lacks the rules. The round then keeps its records, unopened.
    fn needs(&self) -> Option<Release> {
        None
    }

    /// Whether this seat has anything to decide. One that has not seals by itself, and is not waited for.
    fn asks(&self, seat: Seat) -> bool;

    fn is_over(&self) -> bool;

    fn resolve(&self, turn: &Turn) -> (Self, Vec<Self::Event>);

    /// Whether one countersigned report replaces another, which a new seal then does not cite.
    fn supersedes(&self, _later: &Pact, _earlier: &Pact) -> bool {
        false
    }

    /// Whether this round's seals also cite the reports that nobody has countersigned, so that the game hears of them.
    fn hears_claims(&self) -> bool {
        false
    }

    /// The member whose edicts this round carries with no vote.
    fn master(&self) -> Option<Author> {
        None
    }

    /// Whether a motion with these terms is an edict, if the master moves it. One that rewinds or reseats never is.
    fn is_edict(&self, _terms: &[u8]) -> bool {
        false
    }

    /// How many seats it has, if a motion can add one. See [`crate::NO_SEAT`].
    fn seats(&self) -> Option<usize> {
        None
    }

    /// Whether a motion's terms can be carried out now.
    fn admits(&self, terms: &[u8]) -> bool;

    /// Carries out terms that were admitted.
    fn amend(&self, terms: &[u8]) -> (Self, Vec<Self::Event>);

    /// The game as it was `then`, with whatever of today's outlasts a rewind.
    fn rewound(&self, then: &Self) -> Self;

    /// The same bytes for the same state, on every computer.
    fn fingerprint(&self) -> Vec<u8>;
}

/// Everything that a closed round hands to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// One for each seat.
    pub decided: Vec<Decided>,
    /// The reports that the seals cite, in id order. Each is countersigned, unless the game [hears claims](Game::hears_claims).
    pub pacts: Vec<Pact>,
    /// The seed of the round's dice.
    pub dice: [u8; 32],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decided {
    Bot,
    /// Not in the lock.
    Absent,
    Dud,
    Opened(Vec<u8>),
}
