//! The flags that choose a part of the campaign to read.

use std::path::PathBuf;

use warmoot_rules::{Hex, Season, Topic};

#[derive(clap::Args)]
pub struct LogArgs {
    /// Only what concerns this player
    #[arg(long, value_name = "PLAYER")]
    pub of: Option<String>,
    /// Only what happened at this hex
    #[arg(long, value_name = "HEX")]
    pub at: Option<Hex>,
    /// Only movement, works, battles, realms, magic, winter or defaults; may be given again
    #[arg(long, value_parser = topic)]
    pub topic: Vec<Topic>,
    #[command(flatten)]
    pub when: When,
    /// Only gains, losses and plans that failed
    #[arg(long)]
    pub news: bool,
    /// Show each line of the resource economy's books
    #[arg(long)]
    pub economy: bool,
}

#[derive(clap::Args)]
pub struct GazetteArgs {
    /// Save it as .png or .svg; or the whole campaign as .html
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub when: When,
}

#[derive(clap::Args, Clone, Copy)]
pub struct When {
    /// Only this year
    #[arg(long)]
    pub year: Option<u32>,
    /// Only spring, summer, autumn or winter
    #[arg(long, value_parser = season)]
    pub season: Option<Season>,
}

impl When {
    pub fn is_any(self) -> bool {
        self.year.is_none() && self.season.is_none()
    }

    pub fn covers(self, date: warmoot_rules::Date) -> bool {
        self.year.is_none_or(|year| year == date.year) && self.season.is_none_or(|season| season == date.season)
    }
}

fn topic(word: &str) -> Result<Topic, String> {
    let found = Topic::ALL.into_iter().find(|topic| topic.name().eq_ignore_ascii_case(word));
    found.ok_or_else(|| format!("name one of {}", Topic::ALL.map(Topic::name).join(", ").to_lowercase()))
}

fn season(word: &str) -> Result<Season, &'static str> {
    serde_json::from_value(word.to_lowercase().into()).map_err(|_| "name muster, spring, summer, autumn or winter")
}
