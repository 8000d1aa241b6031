//! Years, seasons and rounds (C1 to C3).

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Season {
    /// Before the first Spring; it counts as year 1.
    Muster,
    Spring,
    Summer,
    Autumn,
    Winter,
}

/// Sorts by time. Reads "Spring, year 1", or "The muster".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date {
    pub year: u32,
    pub season: Season,
}

/// The kind of round that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    Orders,
    Aftermath,
    Backfire,
    Agents,
    Spending,
    Over,
}

impl Date {
    pub fn next(self) -> Self {
        let (year, season) = match self.season {
            Season::Muster => (self.year, Season::Spring),
            Season::Spring => (self.year, Season::Summer),
            Season::Summer => (self.year, Season::Autumn),
            Season::Autumn => (self.year, Season::Winter),
            Season::Winter => (self.year.saturating_add(1), Season::Spring),
        };
        Self { year, season }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.season {
            Season::Muster => f.write_str("The muster"),
            season => write!(f, "{season:?}, year {}", self.year),
        }
    }
}
