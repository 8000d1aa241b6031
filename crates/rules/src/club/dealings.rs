//! What a player seals under edition 2, and what is on offer.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{BannerId, BattleReport, Decisions, RealmId, json::is_default};

/// Stands for a banner's number in a raid, which has none.
pub const RAID: u8 = 0;

/// All that one realm decides in one round. Its JSON is that of its decisions, with a key `dealings` if there are any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Dispatch {
    #[serde(flatten)]
    pub decisions: Decisions,
    #[serde(skip_serializing_if = "is_default")]
    pub dealings: Dealings,
}

/// The decisions that edition 2 adds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Dealings {
    /// Orders and Spending: to whom a pact is offered.
    #[serde(skip_serializing_if = "is_default")]
    pub ally: BTreeSet<RealmId>,
    /// Orders and Spending: a new name for each banner's general.
    #[serde(skip_serializing_if = "is_default")]
    pub names: BTreeMap<u8, String>,
    /// Orders: whose pacts end.
    #[serde(skip_serializing_if = "is_default")]
    pub breaks: BTreeSet<RealmId>,
    /// Orders.
    #[serde(skip_serializing_if = "is_default")]
    pub raid: Option<Challenge>,
    /// Orders: the banner that the Shadow is to stop.
    #[serde(skip_serializing_if = "is_default")]
    pub shadow: Option<BannerId>,
    /// Aftermath: the banners whose battles should stay open, or [`RAID`].
    #[serde(skip_serializing_if = "is_default")]
    pub postpone: BTreeSet<u8>,
    /// Agents: gold for each ally.
    #[serde(skip_serializing_if = "is_default")]
    pub gifts: BTreeMap<RealmId, u32>,
    /// Agents.
    #[serde(skip_serializing_if = "is_default")]
    pub bids: BTreeMap<Hireling, u32>,
    /// Spending: the banner that the Free Company joins.
    #[serde(skip_serializing_if = "is_default")]
    pub company: Option<u8>,
}

/// Whom a realm would meet in a raid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Challenge {
    Anyone,
    Realm(RealmId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hireling {
    Company,
    Shadow,
}

/// What each field of [`Dealings`] may hold in the open round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct DealingsAsk {
    pub ally: Vec<RealmId>,
    pub names: Vec<u8>,
    pub breaks: Vec<RealmId>,
    /// If there are any, [`Challenge::Anyone`] is on offer too.
    pub raid: Vec<RealmId>,
    pub shadow: Vec<BannerId>,
    pub postpone: Vec<u8>,
    pub gifts: Vec<RealmId>,
    /// The highest bid; 0 if there is no bidding.
    pub bid_limit: u32,
    /// The most that agents, gifts and bids may come to together.
    pub credit: u32,
    pub company: Vec<u8>,
}

/// Everything that the players hand in for a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Submissions {
    /// A realm that is absent gets the defaults.
    pub dispatches: BTreeMap<RealmId, Dispatch>,
    /// Signed by both sides. The first valid one for each battle counts.
    pub reports: Vec<BattleReport>,
    /// Signed by this realm alone. Its last valid one for each battle counts.
    pub claims: Vec<(RealmId, BattleReport)>,
}

impl Dispatch {
    pub fn new(decisions: Decisions, dealings: Dealings) -> Self {
        Self { decisions, dealings }
    }
}

impl From<Decisions> for Dispatch {
    fn from(decisions: Decisions) -> Self {
        Self::new(decisions, Dealings::default())
    }
}

/// By way of a JSON value, since a flattened field cannot read a map whose keys are numbers.
impl<'de> Deserialize<'de> for Dispatch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?;
        let dealings = json.get("dealings").map(Dealings::deserialize).transpose().map_err(D::Error::custom)?;
        Ok(Self::new(Decisions::deserialize(&json).map_err(D::Error::custom)?, dealings.unwrap_or_default()))
    }
}

impl Dealings {
    /// The gold that the gifts and bids take from the realm's credit.
    pub fn cost(&self) -> u32 {
        self.gifts.values().chain(self.bids.values()).copied().fold(0, u32::saturating_add)
    }
}

impl DealingsAsk {
    /// Whether any of it is worth waiting for. A general's name is not.
    pub(crate) fn is_pressing(&self) -> bool {
        let lists = [&self.ally, &self.breaks, &self.raid, &self.gifts];
        lists.iter().any(|realms| !realms.is_empty())
            || !self.shadow.is_empty()
            || self.bid_limit > 0
            || self.company.len() > 1
    }
}

impl Challenge {
    pub(crate) fn accepts(self, realm: RealmId) -> bool {
        self == Self::Anyone || self == Self::Realm(realm)
    }
}

impl Hireling {
    pub const ALL: &[Self] = &[Self::Company, Self::Shadow];

    /// As it is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Company => "company",
            Self::Shadow => "shadow",
        }
    }

    /// Reads on from "the".
    pub fn name(self) -> &'static str {
        match self {
            Self::Company => "Free Company",
            Self::Shadow => "Shadow",
        }
    }

    /// In whole sentences.
    pub fn effect(self, rules: &super::rules::ClubRules) -> String {
        match self {
            Self::Company => format!(
                "Joins one banner for the coming year, and adds {} points until that banner loses a battle.",
                rules.company_points
            ),
            Self::Shadow => format!(
                "Goes once in the coming year against any rival banner, which on {}+ must Hold. On a 1 he changes sides.",
                rules.shadow_need
            ),
        }
    }
}
