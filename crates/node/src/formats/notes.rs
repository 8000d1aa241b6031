//! What this device remembers about a campaign for itself.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use warmoot_api::{Plan, Warning};
use warmoot_rules::{Campaign, Dealings, Decisions, Dispatch};
use warmoot_table::{Author, Id};

use super::{
    fellowship::Fellowship, invitation::Invitation, nudges::Nudges, packet::Packet, profile::Profile,
    whereabouts::Whereabouts,
};

/// Keys and devices go by their hexadecimal names, since JSON's keys are text.
///
/// Only the fields that the first release lacks may be absent, so that a damaged name is not read as a default.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// The founder's, until the start.
    #[serde(deserialize_with = "Option::deserialize")]
    pub plan: Option<Plan>,
    /// The state from which the plan goes on, if it does.
    #[serde(deserialize_with = "Option::deserialize")]
    pub sequel: Option<Campaign>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub door: Option<Door>,
    /// A joiner's invitation.
    #[serde(deserialize_with = "Option::deserialize")]
    pub knocking: Option<Knocking>,
    /// Where each device says that it is.
    pub addresses: BTreeMap<String, Whereabouts>,
    /// Where others say that it is.
    pub hearsay: BTreeMap<String, Whereabouts>,
    pub last_heard: BTreeMap<String, u64>,
    pub clock: Wait,
    pub watched: u32,
    pub warnings: BTreeSet<Warning>,
    /// Records were lost, and no sync has yet made up for it.
    pub restored: bool,
    /// The key that is moving to this device, until that sync.
    pub claiming: Option<Author>,
    pub playing_as: Option<Author>,
    pub backed_up: BTreeSet<Author>,
    /// How many records this device had signed when it last saved a turn file.
    pub posted: usize,
    /// There has been a file of drafts, so that a missing one is a loss.
    #[serde(default)]
    pub keeps_drafts: bool,
    /// For each seat that has yet to be stopped from sealing by it, the state hash of the round whose draft was lost.
    #[serde(default)]
    pub drafts_lost: BTreeMap<String, Id>,
    /// The plan stands in for one that was lost, and the founder has yet to be stopped from starting it.
    #[serde(default)]
    pub plan_lost: bool,
    #[serde(default)]
    pub fellowship: Fellowship,
    #[serde(default)]
    pub nudges: Nudges,
    #[serde(default)]
    pub in_files: InFiles,
}

/// What of ours has been in a turn file, saved here or opened here.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct InFiles {
    /// Of the last two rounds.
    pub recent: BTreeSet<Id>,
    /// How many that stand outside the rounds.
    pub words: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// Our invitations'.
    pub secret: [u8; 16],
    /// The `Join` of each player who waits.
    pub knocks: Vec<Packet>,
    /// Those who have yet to be told.
    pub turned_away: BTreeSet<Author>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Knocking {
    pub invitation: Invitation,
    pub profile: Profile,
    pub heard: bool,
    pub refusal: Option<String>,
}

/// This device's wait in one round, which is known by its state hash.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub round: Id,
    /// The wait starts again when this changes.
    pub paused: bool,
    pub opened: u64,
    pub gone_on: bool,
}

/// By the key of their seat.
pub type Drafts = BTreeMap<String, Draft>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The state hash of the round that it is for.
    pub round: Id,
    pub decisions: Decisions,
    #[serde(default)]
    pub dealings: Dealings,
    /// Of two devices' drafts, the later revision stands.
    #[serde(default)]
    pub revised: u64,
}

impl Draft {
    pub fn dispatch(&self) -> Dispatch {
        Dispatch::new(self.decisions.clone(), self.dealings.clone())
    }
}

impl Door {
    pub fn new() -> Self {
        Self { secret: rand::random(), knocks: Vec::new(), turned_away: BTreeSet::new() }
    }
}

impl Notes {
    /// To the minute, so that a busy sync does not rewrite the notes.
    pub fn hear(&mut self, author: Author, now: u64) {
        self.last_heard.insert(author.to_string(), now / 60 * 60);
    }

    /// Whether `after` differs only in what reading a campaign leaves behind, which is never worth a refusal.
    pub fn is_only_read(&self, after: &Self) -> bool {
        let Self { watched, backed_up, posted, in_files, .. } = self.clone();
        *self == Self { watched, backed_up, posted, in_files, ..after.clone() }
    }
}
