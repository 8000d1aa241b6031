//! The house rules that edition 2 adds, and its presets.

use serde::{Deserialize, Serialize};

use crate::setting::figures;

figures! {
    /// The defaults are those of [`Preset::Club`].
    #[non_exhaustive]
    ClubRules {
        /// The club's own rules, in its own words. They decide nothing.
        #[serde(skip_serializing_if = "String::is_empty")]
        page: String,
    }
    C8 bot_skill: u32 = 2, 1..=3, "The bots' skill: easy (1), normal (2) or hard (3)";
    B11 open_battles: bool = true, 0..=1, "Battles may stay open";
    B12 raids: bool = true, 0..=1, "Raids, for realms with no battle";
    B12 raid_points: u32 = 1000, 100..=20000, "Points a side in a raid";
    B12 raid_gold: u32 = 2, 0..=50, "Gold for winning a raid";
    B13 underdog_points: u32 = 25, 0..=1000, "The underdog's points for each point of score behind; 0 for none";
    B13 underdog_gap: u32 = 3, 0..=100, "Score behind that gives the underdog nothing";
    B13 underdog_cap: u32 = 200, 0..=5000, "Most points for the underdog";
    W4 armoury_only: bool = false, 0..=1, "A list may have only the armoury's magic items";
    R5 win_score: u32 = 2, 0..=100, "Glory for a battle won on the tabletop; 0 for no glory";
    R5 raid_score: u32 = 1, 0..=100, "Glory for winning a raid";
    R5 glory_limit: u32 = 6, 0..=1000, "Most glory in a year";
    A1 ally_limit: u32 = 1, 0..=11, "Most pacts for a realm; 0 for none";
    A2 vengeance_points: u32 = 100, 0..=5000, "Points against a realm that betrayed you";
    G1 generals: bool = false, 0..=1, "Generals gain renown";
    G2 first_rank: u32 = 3, 1..=1000, "Renown for a general's first rank";
    G2 second_rank: u32 = 6, 1..=1000, "Renown for a general's second rank";
    G2 third_rank: u32 = 10, 1..=1000, "Renown for a general's third rank";
    G2 rank_points: u32 = 50, 0..=5000, "Points for each rank";
    G3 fate_need: u32 = 3, 1..=6, "Roll for a fallen general to recover";
    N1 bids: bool = false, 0..=1, "Sealed bids for the Free Company and the Shadow";
    N1 bid_limit: u32 = 5, 1..=50, "Highest bid";
    N2 company_points: u32 = 150, 0..=5000, "Points for the Free Company";
    N3 shadow_need: u32 = 3, 2..=6, "Roll for the Shadow to stop a banner";
}

/// A choice of which sections of edition 2 are in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preset {
    AsWritten,
    #[default]
    Club,
    Everything,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Skill {
    Easy = 1,
    #[default]
    Normal,
    Hard,
}

impl ClubRules {
    /// The longest [`Self::page`], in characters.
    pub const MAX_PAGE: usize = 8000;

    /// With every section off, edition 2 plays as edition 1.
    pub fn off() -> Self {
        Self { open_battles: false, ..Self::default().with_preset(Preset::AsWritten) }
    }

    /// Turns whole sections on and off. One that stays on keeps its figures.
    pub fn with_preset(self, preset: Preset) -> Self {
        let (usual, is_club) = (Self::default(), preset != Preset::AsWritten);
        let switch = |figure: u32, usual: u32| match figure {
            _ if !is_club => 0,
            0 => usual,
            figure => figure,
        };
        Self {
            open_battles: true,
            raids: is_club,
            underdog_points: switch(self.underdog_points, usual.underdog_points),
            win_score: switch(self.win_score, usual.win_score),
            ally_limit: switch(self.ally_limit, usual.ally_limit),
            generals: preset == Preset::Everything,
            bids: preset == Preset::Everything,
            ..self
        }
    }

    /// The preset that has just these sections on, if one has.
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| self.clone().with_preset(*preset) == *self)
    }

    pub fn skill(&self) -> Skill {
        Skill::ALL.iter().copied().find(|skill| *skill as u32 == self.bot_skill).unwrap_or_default()
    }

    pub fn with_skill(self, skill: Skill) -> Self {
        Self { bot_skill: skill as u32, ..self }
    }

    /// Whether the rule with this number is in play.
    pub(crate) fn has(&self, rule: &str) -> bool {
        match rule {
            "B11" => self.open_battles,
            "B12" => self.raids,
            "B13" => self.underdog_points > 0,
            "R5" => self.win_score > 0,
            _ if rule.starts_with('A') => self.ally_limit > 0,
            _ if rule.starts_with('G') => self.generals,
            _ if rule.starts_with('N') => self.bids,
            _ => true,
        }
    }
}

impl Preset {
    pub const ALL: &[Self] = &[Self::AsWritten, Self::Club, Self::Everything];

    pub fn name(self) -> &'static str {
        match self {
            Self::AsWritten => "As written",
            Self::Club => "Club",
            Self::Everything => "Everything",
        }
    }

    /// One sentence.
    pub fn summary(self) -> &'static str {
        match self {
            Self::AsWritten => "The map game alone, but an unplayed battle holds nobody up.",
            Self::Club => "Adds pacts, raids for those with no battle, glory for wins, and help for the underdog.",
            Self::Everything => "All of Club, with generals who gain renown, and sealed bids for hired swords.",
        }
    }
}

impl Skill {
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
        }
    }
}
