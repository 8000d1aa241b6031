//! The events that edition 2 adds. Names in comments are the fields of [`crate::Event`].

use serde::{Deserialize, Serialize};

use super::{affairs::Rank, dealings::Hireling, decree::Decree};
use crate::{Finish, Spell, Victory};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Affair {
    /// `text` is how it read beforehand.
    Decreed {
        decree: Box<Decree>,
        text: String,
    },
    /// The game master's doing, in place of the event that would tell it as the table's.
    Edict {
        by: String,
        text: String,
        decree: Option<Box<Decree>>,
    },
    /// `realm` joins the campaign, with its Capital at `hex`.
    Founded,
    /// The resource economy begins.
    EconomyBegins,

    /// `realm` named `rival`, who did not name it.
    Offered,
    Allied,
    /// Each named the other, in vain.
    Barred(Bar),
    /// Both broke the pact, or house rules ended it.
    Parted,
    /// `realm` alone broke its pact with `rival`.
    Betrayed,
    /// `realm` is forsworn no longer.
    Forgiven,
    Gave(u32),

    /// The battle at `hex` stays open, or with no `hex` the raid. `realm` is whoever caused it, if one side did.
    LeftOpen(Delay),
    /// `realm` alone asked, and has postponed a battle this year already.
    NotPostponed,
    /// `realm` signed this result, which `rival` never answered. Victory points are in the order of the sheet.
    Unanswered(Finish),
    /// The caster's battle stays open.
    SpellStifled(Spell),

    RaidArranged {
        points: u32,
    },
    /// `realm` asked for a raid, and got none.
    RaidUnmatched,
    /// `realm` beat `rival`.
    RaidWon {
        victory: Victory,
        gold: u32,
    },
    RaidDrawn,
    /// No result counted.
    RaidLapsed,
    /// 0 if the year's limit was reached.
    Glory(u32),

    Named {
        was: String,
        name: String,
    },
    /// `rank` is given if it is a new one.
    Renowned {
        name: String,
        gain: u32,
        renown: u32,
        rank: Option<Rank>,
    },
    /// The general died if there is a `successor`.
    Fate {
        name: String,
        successor: Option<String>,
    },

    Bid {
        hireling: Hireling,
        gold: u32,
    },
    Hired {
        hireling: Hireling,
        gold: u32,
        was_tied: bool,
    },
    CompanyJoins,
    /// The year is over, or the Free Company's banner has lost.
    Departs(Hireling),
    /// `rival` sent the Shadow against `realm`'s `banner`.
    Shadowed(Stalking),
}

/// Why two realms did not become allies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Bar {
    Limit,
    Battle,
    Forsworn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Delay {
    BothAsked,
    OneAsked,
    /// One side has reported it.
    Unanswered,
    Disputed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stalking {
    Stopped,
    Failed,
    Turned,
}
