//! Who plays.

use serde::{Deserialize, Serialize};

use crate::{Faction, Hex, Shield};

/// A realm's place at the table, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RealmId(pub u8);

impl RealmId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What a player picks before the campaign starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruler {
    pub name: String,
    pub faction: Faction,
    pub shield: Shield,
}

impl Hex {
    /// A raid has no hex, so its sheet and its reports bear this one, which is on no map.
    pub const fn for_raid(first: RealmId) -> Self {
        Self::new(u8::MAX, first.0)
    }

    pub const fn is_for_raid(self) -> bool {
        self.column == u8::MAX
    }
}
