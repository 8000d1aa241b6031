//! What this device remembers about a campaign for itself.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Deref,
    path::PathBuf,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use warmoot_api::{Plan, Warning};
use warmoot_rules::{Campaign, Decisions};
use warmoot_table::{Author, Id};

use crate::{
    error::{Error, Result},
    files,
    invitation::Invitation,
    net::Whereabouts,
    packet::Packet,
    people::Profile,
};

/// Keys and devices go by their hexadecimal names, since JSON's keys are text.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The founder's, until the start.
    pub plan: Option<Plan>,
    /// The state from which the plan goes on, if it does.
    pub sequel: Option<Campaign>,
    pub door: Option<Door>,
    /// A joiner's invitation.
    pub knocking: Option<Knocking>,
    /// Where each device says that it is.
    pub addresses: BTreeMap<String, Whereabouts>,
    /// Where others say that it is.
    pub hearsay: BTreeMap<String, Whereabouts>,
    pub last_heard: BTreeMap<String, u64>,
    pub clock: Clock,
    pub watched: u32,
    pub warnings: BTreeSet<Warning>,
    /// Records were lost, and no sync has yet made up for it.
    pub restored: bool,
    /// The key that is moving to this computer, until that sync.
    pub claiming: Option<Author>,
    pub playing_as: Option<Author>,
    pub backed_up: BTreeSet<Author>,
    /// How many records this computer had signed when it last saved a turn file.
    pub posted: usize,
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
pub struct Clock {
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
}

impl Door {
    pub fn new() -> Self {
        Self { secret: rand::random(), knocks: Vec::new(), turned_away: BTreeSet::new() }
    }
}

impl Notes {
    /// To the minute, so that a busy sync does not rewrite the notes.
    pub fn hear(&mut self, author: Author) {
        self.last_heard.insert(author.to_string(), files::now() / 60 * 60);
    }
}

/// A value that is the same in memory as in its file.
pub struct Kept<T> {
    path: PathBuf,
    value: T,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Kept<T> {
    /// A damaged file is set aside and reported, so that it cannot keep a campaign shut.
    pub fn load(path: PathBuf, mishaps: &mut Vec<Warning>) -> Result<Self> {
        let value = match files::read_json(&path) {
            Err(Error::Refused(_)) => {
                let aside = files::set_aside(&path)?;
                mishaps.push(super::mishap(format!("found a file damaged, and kept it as {}", aside.display())));
                None
            }
            read => read?,
        };
        Ok(Self { path, value: value.unwrap_or_default() })
    }

    /// Whether anything changed.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) -> Result<bool> {
        let mut value = self.value.clone();
        change(&mut value);
        let changed = value != self.value;
        if changed {
            files::write_json(&self.path, &value)?;
            self.value = value;
        }
        Ok(changed)
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
