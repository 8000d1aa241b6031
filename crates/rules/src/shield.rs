//! A realm's arms. No two realms share a tincture or a pattern, so colour is never the only cue.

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
    /// This shield, with whichever part is already `taken` changed to the first that is free.
    pub fn apart_from(self, taken: &[Shield]) -> Self {
        let mut tinctures = [self.tincture].into_iter().chain(Tincture::ALL);
        let mut patterns = [self.pattern].into_iter().chain(Pattern::ALL);
        Self {
            tincture: tinctures.find(|it| taken.iter().all(|other| other.tincture != *it)).unwrap_or(self.tincture),
            pattern: patterns.find(|it| taken.iter().all(|other| other.pattern != *it)).unwrap_or(self.pattern),
        }
    }
}
