//! A battle's sheet and its result (B1 to B5).

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{BannerId, Hex, RealmId};

/// The sheet that goes to the tabletop, frozen when the Orders round closes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub hex: Hex,
    /// In realm order.
    pub sides: [Side; 2],
    pub defender: Option<RealmId>,
    /// What a fortified defender rolled for Defended Obstacles.
    pub obstacle: Option<Obstacle>,
    /// A suggestion, as is `scenery`. These are the stored words: show [`Self::sky`].
    pub weather: String,
    /// Pieces of table terrain. Show [`Self::pieces`].
    pub scenery: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub banner: BannerId,
    pub base: u32,
    pub bonuses: Vec<Bonus>,
    /// Bonus points lost to the cap.
    pub over_cap: u32,
    /// The army's size: `base`, plus `bonuses`, less `over_cap`.
    pub points: u32,
    pub limits: Vec<Limit>,
    /// Has a baggage train, and so a [`TrainChoice`].
    pub train: bool,
    /// How this side's Spy fared against the other.
    pub spy: Option<Espionage>,
}

/// A line of the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    /// Such as "Field works" or "Support from banner 2 at C4". These are the stored words: show [`Self::name`].
    pub label: String,
    pub points: u32,
}

/// How much of an army list one category may, or must, take up (B3).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limit {
    /// Characters, Core, Special, Rare, Mercenaries or Allies. Show [`Self::name`].
    pub category: String,
    /// A minimum, rather than a maximum.
    pub at_least: bool,
    pub percent: u32,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Hill,
    Wall,
    Earthworks,
    Watchtower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Espionage {
    /// The rival shows list and items first.
    Revealed,
    /// Only under house rules that ask more than 2+.
    Fruitless,
    /// The rival may redeploy one unit.
    Turned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TrainChoice {
    #[default]
    Rerolls,
    Scenario,
    FirstTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Victory {
    Minor,
    Major,
    Crushing,
    Massacre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Draw,
    Won(RealmId, Victory),
}

/// A tabletop result, which counts once both players have signed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleReport {
    pub hex: Hex,
    pub finish: Finish,
    /// The realms whose General fell.
    pub fallen: BTreeSet<RealmId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    /// Victory points, in the order of [`Battle::sides`].
    Points([u32; 2]),
    /// The players picked the result themselves.
    Agreed(Verdict),
    /// This realm's army was destroyed.
    WipedOut(RealmId),
    /// This realm gave up.
    Conceded(RealmId),
}

impl Battle {
    pub fn realms(&self) -> [RealmId; 2] {
        self.sides.each_ref().map(|side| side.banner.realm)
    }

    /// The realm's part in it, such as "defending". With no defender nobody attacks either (B1).
    pub fn role(&self, realm: RealmId) -> &'static str {
        match self.defender {
            Some(defender) if defender == realm => "defending",
            Some(_) => "attacking",
            None if self.hex.is_for_raid() => "raiding",
            None => "meeting on the march",
        }
    }

    /// This realm's side, and then its enemy's.
    pub fn sides_for(&self, realm: RealmId) -> Option<[&Side; 2]> {
        let [a, b] = &self.sides;
        [[a, b], [b, a]].into_iter().find(|[own, _]| own.banner.realm == realm)
    }
}

impl Obstacle {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hill => "a hill",
            Self::Wall => "a wall",
            Self::Earthworks => "earthworks",
            Self::Watchtower => "a watchtower",
        }
    }
}

impl TrainChoice {
    pub const ALL: [Self; 3] = [Self::Rerolls, Self::Scenario, Self::FirstTurn];

    pub fn effect(self) -> &'static str {
        match self {
            Self::Rerolls => "D3 re-rolls on Leadership, Break or Flee tests",
            Self::Scenario => "+1 or -1 on the roll for the scenario",
            Self::FirstTurn => "+1 on the roll to go first",
        }
    }
}

impl Victory {
    pub const ALL: [Self; 4] = [Self::Minor, Self::Major, Self::Crushing, Self::Massacre];

    /// The greatest that was reached, given a flag for each of [`Victory::ALL`].
    pub(crate) fn best(reached: [bool; 4]) -> Option<Self> {
        Self::ALL.into_iter().zip(reached).filter_map(|(victory, reached)| reached.then_some(victory)).max()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Minor => "Minor victory",
            Self::Major => "Major victory",
            Self::Crushing => "Crushing victory",
            Self::Massacre => "Massacre",
        }
    }
}
