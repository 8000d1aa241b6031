//! Changes that the table votes on.

use serde::{Deserialize, Serialize};
use warmoot_rules::{Decree, Faction, Hex, RealmId, Ruler, Ruling};

use crate::{Edition, Pace, Schedule};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Proposal {
    /// Corrects the map, a banner or gold; rules on or voids a battle; changes settings; removes a realm.
    Rule(Ruling),
    /// Back to how things stood when this round opened, counted from zero.
    Rewind {
        round: u32,
    },
    /// Stops deadlines and going on without people. Those who want to can still seal.
    Pause,
    Resume,
    Pace(Pace),
    /// Gives a realm to the guest with this [`crate::Guest::key`]: a new player, or the same one on a new key.
    Seat {
        realm: RealmId,
        guest: String,
    },
    Bot {
        realm: RealmId,
    },
    /// Plays by newer rules from the next round.
    Rules(Edition),
    /// Takes the place of [`Pace::hours`], until a [`Self::Pace`] changes those.
    Schedule(Schedule),
    /// Whether one machine may keep a quorum of the seats.
    Hosting(bool),
    /// Under edition 2, as are all the rest. A realm is added by [`Self::Realm`].
    Decree(Decree),
    /// Makes the member with this [`crate::Member::key`] the game master, or nobody.
    Master(Option<String>),
    /// Moves this round's deadline, to seconds since 1970.
    Deadline {
        round: u32,
        until: u64,
    },
    /// Has every app stop waiting for this round's missing seals.
    GoOn {
        round: u32,
    },
    /// As [`Self::Seat`], and the realm takes this army.
    Succession {
        realm: RealmId,
        guest: String,
        army: Faction,
    },
    /// Adds a realm for this guest, or for a bot. With no `ruler`, it is the guest as they joined, or is made up.
    Realm {
        guest: Option<String>,
        ruler: Option<Ruler>,
        capital: Option<Hex>,
    },
}

impl Proposal {
    /// Whether a game master may do it with no vote. Rewinds, editions, seats and keys are the table's.
    /// So is the office: one who could resign could escape a dismissal, which sets their rulings aside.
    pub fn is_within_powers(&self) -> bool {
        match self {
            Self::Rule(ruling) => !Decree::Ruling(ruling.clone()).touches_seats(),
            Self::Decree(decree) => !decree.touches_seats(),
            Self::Pause | Self::Resume | Self::Pace(_) | Self::Schedule(_) => true,
            Self::Deadline { .. } | Self::GoOn { .. } => true,
            _ => false,
        }
    }
}

/// A proposal in plain words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub text: String,
    /// What it would do. Empty for a motion that is settled.
    pub effects: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub id: String,
    pub mover: String,
    pub preview: Preview,
    pub ayes: Vec<String>,
    pub nays: Vec<String>,
    /// How many ayes carry it: none for a game master's ruling.
    pub needed: usize,
    pub fate: Fate,
    /// True for aye. A nay can become an aye; an aye is final.
    pub my_vote: Option<bool>,
    pub may_vote: bool,
    pub may_withdraw: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Open,
    /// The map already shows it, and it becomes final when this round closes.
    Carried,
    Enacted,
    Defeated,
    Withdrawn,
    /// It was open for four rounds, or the campaign has moved on so that it cannot be done.
    Lapsed,
}
