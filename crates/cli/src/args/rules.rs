//! The flags that choose a campaign's rules.

use std::path::PathBuf;

use clap::ValueEnum;
use warmoot_rules::{Preset, Skill};

#[derive(clap::Args, Default)]
pub struct RulesArgs {
    /// Open battles alone; also pacts, raids, glory and the underdog; also generals and bids; or none of it [default: club]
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
    AsWritten,
    Club,
    Everything,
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
