//! A realm's arms. No two realms share a tincture or a pattern, so colour is never the only cue.
//!
//! There are eight of each. The realms after the eighth choose among them afresh, and are drawn with a second set.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shield {
    pub tincture: Tincture,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tincture {
    Red,
    Blue,
    Gold,
    Green,
    Purple,
    Black,
    Orange,
    Teal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    Chevron,
    Cross,
    Bend,
    Quarters,
    Saltire,
    Bars,
    Roundel,
    Pale,
}

impl Tincture {
    pub const ALL: [Self; 8] =
        [Self::Red, Self::Blue, Self::Gold, Self::Green, Self::Purple, Self::Black, Self::Orange, Self::Teal];
}

impl Pattern {
    pub const ALL: [Self; 8] =
        [Self::Chevron, Self::Cross, Self::Bend, Self::Quarters, Self::Saltire, Self::Bars, Self::Roundel, Self::Pale];
}

impl Default for Shield {
    fn default() -> Self {
        Self { tincture: Tincture::Red, pattern: Pattern::Chevron }
    }
}

impl Shield {
    /// How many realms share a set.
    pub const SET: usize = 8;

    /// This shield for the realm after those that have `taken` theirs, with any part that is not free changed to the
    /// first that is.
    pub fn apart_from(self, taken: &[Shield]) -> Self {
        let taken = &taken[taken.len() / Self::SET * Self::SET..];
        let mut tinctures = [self.tincture].into_iter().chain(Tincture::ALL);
        let mut patterns = [self.pattern].into_iter().chain(Pattern::ALL);
        Self {
            tincture: tinctures.find(|it| taken.iter().all(|other| other.tincture != *it)).unwrap_or(self.tincture),
            pattern: patterns.find(|it| taken.iter().all(|other| other.pattern != *it)).unwrap_or(self.pattern),
        }
    }
}
