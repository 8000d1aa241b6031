//! The flags that choose a campaign's rules.

use std::path::PathBuf;

use clap::ValueEnum;
use warmoot_rules::{Preset, Skill};

#[derive(clap::Args, Default)]
pub struct RulesArgs {
    /// Which rules are in play [default: club]
    #[arg(long)]
    pub preset: Option<PresetName>,
    /// How well the bots play [default: normal]
    #[arg(long, value_name = "SKILL")]
    pub bots: Option<SkillName>,
    /// How many years the campaign lasts [default: 3]
    #[arg(long)]
    pub years: Option<u32>,
    /// Play with the resource economy
    #[arg(long)]
    pub economy: bool,
    /// House rules, as TOML; see `house-rules`
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PresetName {
    /// The map game alone, with battles that may stay open
    AsWritten,
    /// Also pacts, raids, glory and the underdog
    Club,
    /// Also generals and sealed bids
    Everything,
    /// The first edition, which the first release of Warmoot can play too
    FirstEdition,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SkillName {
    Easy,
    Normal,
    Hard,
}

impl PresetName {
    pub fn preset(self) -> Option<Preset> {
        match self {
            Self::AsWritten => Some(Preset::AsWritten),
            Self::Club => Some(Preset::Club),
            Self::Everything => Some(Preset::Everything),
            Self::FirstEdition => None,
        }
    }
}

impl SkillName {
    pub fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill::Easy,
            Self::Normal => Skill::Normal,
            Self::Hard => Skill::Hard,
        }
    }
}
