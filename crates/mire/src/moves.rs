//! What a player can tell the battle, apart from secret orders.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Side, Status, UnitId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Ends deployment. `first` finished it first (X1).
    Begin {
        first: Side,
        rounds: u8,
    },
    Strategy(Side, Strategy),
    /// Shows both players which unit is about to act. It binds nobody.
    Choose(UnitId),
    /// Carries out any order but a Charge.
    Execute(UnitId),
    Charge(UnitId, Charge),
    /// How the combat ended. A unit that is not named holds, and a character that is not named shares its unit's fate.
    Resolve(BTreeMap<UnitId, Fate>),
    Change(Change),
    /// Ends the battle before its last round, to be decided on points.
    CallTime,
    Concede(Side),
    /// What the players add to, or take from, a side's proposed victory points.
    Adjust(Side, i32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    Rally {
        unit: UnitId,
        passed: bool,
    },
    /// Anything else that the phase allows, with a few words for the log.
    Act(String),
    /// No more actions this round.
    Done,
}

/// How a charge went. With nothing reached, it failed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charge {
    /// Those that fled as their reaction.
    pub fled: BTreeSet<UnitId>,
    /// Those that it made contact with. One that is fleeing is run down.
    pub reached: BTreeSet<UnitId>,
    /// Takes a Fight order, and starts no combat yet.
    pub defer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Holds,
    /// No longer touches an enemy, and is not fleeing.
    Parts,
    Flees,
    Destroyed,
}

/// Something that happened on the table outside a charge or a combat: shooting, panic, a spell, a pursuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Status(UnitId, Status),
    Engage(UnitId, UnitId),
    Disengage(UnitId, UnitId),
    Join {
        character: UnitId,
        unit: UnitId,
    },
    Leave(UnitId),
    Battered(UnitId, bool),
    /// For a list that names none, or the wrong one.
    General(UnitId),
}

/// Why a move is not allowed, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

pub(crate) type Ruled<T = ()> = Result<T, Refusal>;

pub(crate) fn require(condition: bool, reason: impl std::fmt::Display) -> Ruled {
    if condition { Ok(()) } else { Err(Refusal(reason.to_string())) }
}

/// A player's words, as one short line.
pub(crate) fn remark(text: &str) -> String {
    warmoot_rules::plain(&text.trim().chars().take(120).collect::<String>())
}
