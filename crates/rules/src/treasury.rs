//! What gold buys, and how it is accounted for (W1 to W8).

use serde::{Deserialize, Serialize};

use crate::{RealmId, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Agent {
    Spy,
    Assassin,
    Agitator,
    Sage,
    /// Takes a stake in the Spending round; the others are hired in the Agents round.
    Merchant,
}

/// A Spy who waits for his realm's next battle against `rival`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spy {
    pub rival: RealmId,
    /// From Far Sight: needs no roll.
    pub safe: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    Minor,
    Lesser,
    Greater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ArtefactKind {
    Weapon,
    Armour,
    Arcane,
    Talisman,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Artefact {
    pub kind: ArtefactKind,
    pub name: String,
}

/// An Artefact on its way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commission {
    pub artefact: Artefact,
    pub empowered: bool,
}

/// Something in a realm's armoury.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Magic { tier: Tier, name: String },
    Artefact(Artefact),
}

/// A Winter's accounts: `harvest + windfalls + banked + estates + debt == old_debt + agents + purse`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// From the hexes.
    pub harvest: u32,
    /// Train bounties, Quickening and rulings.
    pub windfalls: u32,
    /// From last Winter's Merchant.
    pub banked: u32,
    /// Bought with crowns (E9).
    #[serde(default, skip_serializing_if = "crate::json::is_default")]
    pub estates: u32,
    pub old_debt: u32,
    pub agents: u32,
    /// Left to spend.
    pub purse: u32,
    /// Carried to next Winter.
    pub debt: u32,
}

impl Agent {
    pub const HIRED: [Self; 4] = [Self::Spy, Self::Assassin, Self::Agitator, Self::Sage];
    /// Whom an Assassin may be sent after, in the order he takes them unless told otherwise.
    pub const QUARRY: [Self; 3] = [Self::Spy, Self::Agitator, Self::Sage];

    pub fn name(self) -> &'static str {
        match self {
            Self::Spy => "Spy",
            Self::Assassin => "Assassin",
            Self::Agitator => "Agitator",
            Self::Sage => "Sage",
            Self::Merchant => "Merchant",
        }
    }

    pub fn cost(self, settings: &Settings) -> u32 {
        match self {
            Self::Spy => settings.spy_cost,
            Self::Assassin => settings.assassin_cost,
            Self::Agitator => settings.agitator_cost,
            Self::Sage => settings.sage_cost,
            Self::Merchant => 0,
        }
    }

    /// What he does and how he can go wrong, in whole sentences.
    pub fn effect(self, s: &Settings) -> String {
        match self {
            Self::Spy => format!(
                "Rolls at your next battle with the rival you name, in the coming year. On {}+ they show you their \
                 list and items first. On a 1 he is turned, and they may redeploy one unit.",
                s.spy_need
            ),
            Self::Assassin => format!(
                "Goes for the first agent on your list whom the rival has hired, or else waits for their Merchant. \
                 On {}+ that agent dies before acting. On a 1 he is caught.",
                s.assassin_need
            ),
            Self::Agitator => format!(
                "Makes one rival hex need {}+ to pay this Winter. On a 1 he is caught, and that hex pays its owner \
                 1 gold more whatever it rolls.",
                s.agitator_need
            ),
            Self::Sage => "Gives one re-roll of an item's availability or of a spell die, until the end of next \
                 Autumn. On a 1 he is a fraud and gives nothing."
                .into(),
            Self::Merchant => format!(
                "Takes up to {} gold. On {}+ you have it back next Winter, and on {}+ with {} more. Below that it is \
                 lost.",
                s.stake_limit, s.merchant_need, s.merchant_profit_need, s.merchant_profit
            ),
        }
    }
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Minor, Self::Lesser, Self::Greater];

    /// Its price, the roll to find it, and the most points that it may be worth.
    pub(crate) fn terms(self, s: &Settings) -> [u32; 3] {
        match self {
            Self::Minor => [s.minor_cost, s.minor_need, s.minor_points],
            Self::Lesser => [s.lesser_cost, s.lesser_need, s.lesser_points],
            Self::Greater => [s.greater_cost, s.greater_need, s.greater_points],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Minor => "Minor",
            Self::Lesser => "Lesser",
            Self::Greater => "Greater",
        }
    }
}

impl ArtefactKind {
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Armour, Self::Arcane, Self::Talisman];

    pub fn name(self) -> &'static str {
        match self {
            Self::Weapon => "Weapon",
            Self::Armour => "Armour",
            Self::Arcane => "Arcane",
            Self::Talisman => "Talisman",
        }
    }

    /// The deed that empowers it.
    pub fn condition(self) -> &'static str {
        match self {
            Self::Weapon => "win a Major victory or better",
            Self::Armour => "capture a baggage train",
            Self::Arcane => "land an equinox spell on its target",
            Self::Talisman => "have a General live through a Crushing defeat or worse, without conceding",
        }
    }
}

impl Item {
    /// As its player typed it.
    pub fn name(&self) -> &str {
        match self {
            Self::Magic { name, .. } | Self::Artefact(Artefact { name, .. }) => name,
        }
    }
}
