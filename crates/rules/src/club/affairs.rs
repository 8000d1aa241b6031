//! What edition 2 adds to a campaign's state. The state hash covers its JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::rules::ClubRules;
use crate::{BannerId, Battle, BattleReport, Date, Hex, RealmId, Victory, goods::Figures, json::is_default};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Affairs {
    pub rules: ClubRules,
    /// Each has two realms or more (A7).
    pub teams: Vec<BTreeSet<RealmId>>,
    /// Each pair is in realm order.
    pub pacts: BTreeSet<[RealmId; 2]>,
    /// Who offered a pact to whom, in vain, in the last round that took offers.
    pub offers: BTreeSet<[RealmId; 2]>,
    /// The forsworn, and then the betrayed (A2).
    pub betrayals: BTreeSet<[RealmId; 2]>,
    /// The banners that stood on the other's land as a pact ended this season, and where.
    pub lodgers: BTreeSet<(BannerId, Hex)>,
    /// Sheets with no banners, each under the [`Hex::for_raid`] of its first realm.
    pub raids: Vec<Battle>,
    /// One for each battle and raid.
    pub fixtures: BTreeMap<Hex, Fixture>,
    /// The realms that have postponed a battle by themselves this year.
    pub postponers: BTreeSet<RealmId>,
    /// Oldest first. Players number them from 1.
    pub results: Vec<Fought>,
    pub awards: Vec<Award>,
    /// The living, by banner.
    pub generals: Vec<General>,
    /// The dead, in the order in which they fell.
    pub honoured: Vec<General>,
    /// The banner that the Free Company serves.
    pub company: Option<BannerId>,
    pub shadow: Option<RealmId>,
    /// The figures of a resource economy that begins next Winter.
    pub coming_economy: Option<Figures>,
    /// When the resource economy began, if that was by a motion.
    pub economy_since: Option<Date>,
    /// The realms that missed the first plan, whose stewards have yet to be given their crowns.
    #[serde(skip_serializing_if = "is_default")]
    pub unplanned: BTreeSet<RealmId>,
}

/// What is known of a battle or a raid besides its sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fixture {
    pub drawn: Date,
    pub supporters: BTreeSet<BannerId>,
    /// An Aftermath has ended without it (B11).
    pub is_open: bool,
    /// What each side had reported by the last close.
    pub claims: BTreeMap<RealmId, BattleReport>,
    /// Both signed it between two Aftermaths.
    pub agreed: Option<BattleReport>,
}

/// A battle or a raid that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fought {
    /// When it was drawn up.
    pub date: Date,
    /// `None` for a raid.
    pub hex: Option<Hex>,
    pub realms: [RealmId; 2],
    pub winner: Option<RealmId>,
    /// `None` for a draw, and once the table has corrected the winner.
    pub victory: Option<Victory>,
    pub by_dice: bool,
}

/// Score that the table has given or taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Award {
    pub realm: RealmId,
    pub score: i32,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct General {
    pub banner: BannerId,
    /// A player's own text.
    pub name: String,
    pub renown: u32,
    pub since: Date,
    /// Places in [`Affairs::results`]. The last is where a dead general fell.
    pub battles: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rank {
    Captain,
    Commander,
    Marshal,
    Warlord,
}

impl Affairs {
    pub fn new(rules: ClubRules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn with_teams(self, teams: Vec<BTreeSet<RealmId>>) -> Self {
        Self { teams, ..self }
    }

    /// The realms that fight as one with this one, itself included.
    pub(crate) fn team_of(&self, realm: RealmId) -> Option<&BTreeSet<RealmId>> {
        self.teams.iter().find(|team| team.contains(&realm))
    }

    pub fn has_pact(&self, one: RealmId, other: RealmId) -> bool {
        self.pacts.contains(&[one.min(other), one.max(other)])
    }

    /// By a pact, or as team-mates.
    pub fn are_allies(&self, one: RealmId, other: RealmId) -> bool {
        self.has_pact(one, other) || (one != other && self.team_of(one).is_some_and(|team| team.contains(&other)))
    }

    pub fn is_forsworn(&self, realm: RealmId) -> bool {
        self.betrayals.iter().any(|[traitor, _]| *traitor == realm)
    }

    pub(crate) fn has_room_for_pact(&self, realm: RealmId) -> bool {
        self.pacts.iter().filter(|pact| pact.contains(&realm)).count() < self.rules.ally_limit as usize
    }
}

impl Fought {
    /// One that was played on the tabletop.
    pub fn new(date: Date, hex: Option<Hex>, realms: [RealmId; 2], winner: Option<RealmId>) -> Self {
        Self { date, hex, realms, winner, victory: None, by_dice: false }
    }
}

impl Award {
    pub fn new(realm: RealmId, score: i32, reason: impl Into<String>) -> Self {
        Self { realm, score, reason: reason.into() }
    }
}

impl Fixture {
    pub(crate) fn new(drawn: Date, supporters: BTreeSet<BannerId>) -> Self {
        Self { drawn, supporters, is_open: false, claims: BTreeMap::new(), agreed: None }
    }
}

impl General {
    /// The longest name, in characters.
    pub const MAX_NAME: usize = 40;

    pub fn rank(&self, rules: &ClubRules) -> Rank {
        match self.renown {
            renown if renown >= rules.third_rank => Rank::Warlord,
            renown if renown >= rules.second_rank => Rank::Marshal,
            renown if renown >= rules.first_rank => Rank::Commander,
            _ => Rank::Captain,
        }
    }
}

impl Rank {
    pub fn name(self) -> &'static str {
        match self {
            Self::Captain => "Captain",
            Self::Commander => "Commander",
            Self::Marshal => "Marshal",
            Self::Warlord => "Warlord",
        }
    }

    /// What it adds to an army (G2).
    pub fn points(self, rules: &ClubRules) -> u32 {
        self as u32 * rules.rank_points
    }
}
