//! What the table may impose under edition 2 (C7, C9 to C11).

use serde::{Deserialize, Serialize};

use crate::{Faction, Hex, RealmId, Ruler, Ruling};

/// Anything may be written here; [`crate::Campaign::check_decree`] says what is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decree {
    /// One that edition 1 has too.
    Ruling(Ruling),
    Score {
        realm: RealmId,
        change: i32,
        reason: String,
    },
    /// Corrects who won a battle or a raid that is over. Nothing is played again.
    Result {
        /// Its place in [`crate::Affairs::results`].
        place: u32,
        winner: Option<RealmId>,
    },
    /// Plain words, and effects that happen together or not at all. Either may be left out.
    Event {
        words: String,
        effects: Vec<Decree>,
    },
    /// Replaces [`crate::ClubRules::page`].
    Page(String),
    Army {
        realm: RealmId,
        army: Faction,
    },
    /// Adds a realm. With no `capital`, it goes where the rules find most room.
    Realm {
        ruler: Ruler,
        capital: Option<Hex>,
    },
}

impl Decree {
    /// The most that one may give or take.
    pub const MAX_SCORE: u32 = 100;
    /// The longest reason, in characters.
    pub const MAX_REASON: usize = 120;
    /// The most that an event may say, in characters.
    pub(crate) const MAX_WORDS: usize = 500;
    pub(crate) const MAX_EFFECTS: usize = 20;

    /// Whether it changes who plays, which only the table may do, and by a motion of its own.
    pub fn touches_seats(&self) -> bool {
        matches!(self, Self::Realm { .. } | Self::Ruling(Ruling::RemoveRealm(_) | Ruling::Rename { .. }))
    }

    /// An event's effects; any other alone.
    pub fn parts(&self) -> &[Self] {
        if let Self::Event { effects, .. } = self { effects } else { std::slice::from_ref(self) }
    }
}
