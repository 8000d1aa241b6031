//! What an edition of the rules fixes: everything that decides a state.

use warmoot_api::{Edition, Pace};
use warmoot_rules::{BattleReport, Campaign, Event};
use warmoot_table::{Pact, Seat, Turn};

use super::{
    terms::Terms,
    war::{Master, War},
};

/// A refusal gives its reason.
type Ruled<T> = Result<T, String>;

/// Once an edition is released, none of its functions may answer otherwise. Bytes reach them undecoded, so a later
/// edition may read decisions, reports and terms that an earlier one cannot.
pub struct Rulebook {
    pub edition: Edition,
    /// Reads a charter, and checks every value in it.
    pub(super) start: fn(&[u8]) -> Ruled<(Campaign, Pace)>,
    /// Takes over a campaign from any earlier edition.
    pub(super) adopt: fn(Campaign) -> Campaign,
    /// Whether it is told of reports that nobody has countersigned.
    pub(super) hears_claims: bool,
    /// The game master that a charter names.
    pub(super) master: fn(&[u8]) -> Option<Master>,
    /// Whether the game master's own motion, with these terms, needs no vote.
    pub(super) is_edict: fn(&Terms) -> bool,
    pub(super) asks: fn(&War, Seat) -> bool,
    pub(super) is_over: fn(&War) -> bool,
    /// Reads the decisions and the reports, plays the bots, and closes the round.
    pub(super) resolve: fn(&War, &Turn) -> (Campaign, Vec<Event>),
    /// The report in a pact, if it is a sound one between the two who fought.
    pub(super) report: fn(&War, &Pact) -> Option<BattleReport>,
    /// Whether the first pact replaces the second.
    pub(super) supersedes: fn(&War, &Pact, &Pact) -> bool,
    pub(super) terms: fn(&[u8]) -> Option<Terms>,
    /// Why a motion cannot be carried out now, if it cannot.
    pub(super) admit: fn(&War, &Terms) -> Ruled<()>,
    pub(super) amend: fn(&War, &Terms) -> (War, Vec<Event>),
    /// An earlier campaign, with whatever of today's outlasts a rewind.
    pub(super) rewind: fn(&War, Campaign) -> War,
    /// The bytes that the state hash covers.
    pub(super) store: fn(&War) -> Vec<u8>,
}
