//! Who belongs to a campaign, and who plays for whom.

use serde::{Deserialize, Serialize};
use warmoot_rules::{Campaign, Hex, RealmId, Ruler};

/// A player or a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    pub key: String,
    pub name: String,
    /// As they joined; `None` for one who asked only to watch.
    pub ruler: Option<Ruler>,
}

/// One side of a battle or a raid that another member has played, or that we may.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Vacancy {
    pub hex: Hex,
    pub realm: RealmId,
    /// Who has signed for it.
    pub stand_in: Option<String>,
    /// Whether [`crate::Action::StandIn`] is open to us.
    pub is_offered: bool,
    /// Whether its own player has asked for a stand-in, or accepted one.
    pub is_asked_for: bool,
}

impl Member {
    pub fn new(key: String, name: String, ruler: Option<Ruler>) -> Self {
        Self { key, name, ruler }
    }
}

impl Vacancy {
    pub fn new(hex: Hex, realm: RealmId, stand_in: Option<String>, is_offered: bool, is_asked_for: bool) -> Self {
        Self { hex, realm, stand_in, is_offered, is_asked_for }
    }

    /// Who has signed for this side in its player's place.
    pub(crate) fn stand_in_for(all: &[Self], hex: Hex, side: RealmId) -> Option<&str> {
        all.iter().find(|it| (it.hex, it.realm) == (hex, side))?.stand_in.as_deref()
    }

    pub(crate) fn signer(all: &[Self], campaign: &Campaign, hex: Hex, side: RealmId) -> String {
        let stand_in = Self::stand_in_for(all, hex, side).map(|name| format!("{name}, standing in for "));
        stand_in.unwrap_or_default() + &campaign.name(side)
    }
}
