//! What the table may impose on a campaign between two rounds (C7).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{BannerId, BattleReport, Hex, RealmId, Settings, Settlement};

/// The game's side of a motion. Anything may be written here; [`crate::Campaign::check_ruling`] says what is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Hex {
        hex: Hex,
        to: Correction,
    },
    MoveBanner {
        banner: BannerId,
        to: Hex,
    },
    /// Re-forms a scattered banner if the realm has one, and otherwise raises a new one.
    PlaceBanner {
        realm: RealmId,
        at: Hex,
    },
    RemoveBanner(BannerId),
    /// Outside a Spending round, it is settled in the next.
    Gold {
        realm: RealmId,
        change: i32,
    },
    /// Outranks the players' reports and the dice.
    Battle(BattleReport),
    VoidBattle(Hex),
    /// Only the settings that change. A switch is 0 or 1.
    Settings(BTreeMap<String, u32>),
    RemoveRealm(RealmId),
    /// For a new player in an old seat.
    Rename {
        realm: RealmId,
        name: String,
    },
}

/// What a hex is to become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Correction {
    Owner(Option<RealmId>),
    Razed(bool),
    Fort(bool),
    Settlement(Option<Settlement>),
}

/// What rulings have left for the open round to honour when it closes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pending {
    pub results: Vec<BattleReport>,
    /// Banners whose battle is gone, so that what was sealed for it is nobody's fault.
    pub excused: BTreeSet<BannerId>,
}

impl Ruling {
    /// The most that one ruling may give or take.
    pub const MAX_GOLD: u32 = 100;
    /// The longest name for a ruler, in characters.
    pub const MAX_NAME: usize = 40;

    /// The ruling that turns `old` settings into `new`.
    pub fn settings(old: &Settings, new: &Settings) -> Self {
        let old = old.list();
        Self::Settings(new.list().into_iter().filter(|it| !old.contains(it)).map(|it| (it.key, it.value)).collect())
    }
}
