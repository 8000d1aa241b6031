//! The pieces on the map, and what they may be told to do.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Hex, RealmId};

/// A realm's banners are numbered from 1, and so are its scouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BannerId {
    pub realm: RealmId,
    pub number: u8,
}

/// An army in the field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banner {
    pub id: BannerId,
    pub at: Hex,
    /// Behind field works (O1).
    pub fortified: bool,
    /// Has a baggage train (B10).
    pub train: bool,
    /// Seasons in a row that it has tried to Recover here (O3).
    pub recovering: u32,
    /// Where it must Move in the coming Orders round (B9).
    pub pursuit: Option<Hex>,
    /// What it is doing this season. Hold between seasons, and once a battle or a push has spoiled its work.
    pub order: Order,
    /// The hex that it last left this season.
    pub came_from: Option<Hex>,
}

/// A scout banner (M7).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scout {
    pub realm: RealmId,
    pub number: u8,
    pub at: Hex,
}

/// Reads as it is typed: `hold`, `move C3`, `march C3 C4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    #[default]
    Hold,
    Move(Hex),
    /// A forced march through the first hex to the second (M5).
    March(Hex, Hex),
    Fortify,
    Raze,
    Recover,
}

impl Banner {
    pub fn new(id: BannerId, at: Hex) -> Self {
        Self {
            id,
            at,
            fortified: false,
            train: false,
            recovering: 0,
            pursuit: None,
            order: Order::Hold,
            came_from: None,
        }
    }
}

impl Order {
    /// The hexes that the order would enter, in turn.
    pub fn path(self) -> Vec<Hex> {
        match self {
            Self::Move(to) => vec![to],
            Self::March(via, to) => vec![via, to],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hold => f.write_str("hold"),
            Self::Move(to) => write!(f, "move {to}"),
            Self::March(via, to) => write!(f, "march {via} {to}"),
            Self::Fortify => f.write_str("fortify"),
            Self::Raze => f.write_str("raze"),
            Self::Recover => f.write_str("recover"),
        }
    }
}
