//! Who plays.

use serde::{Deserialize, Serialize};

use crate::{Faction, Shield};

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
