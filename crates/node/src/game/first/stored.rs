//! Edition 1's JSON for what lies round the campaign. Each type is the frozen twin of the working one of that name.

use serde::{Deserialize, de::DeserializeOwned};
use warmoot_api as api;
use warmoot_rules::{
    Campaign, Date, RealmId, Ruling, Setup,
    first_edition::{self, Decoded},
};
use warmoot_table::Pact;

use crate::game::{charter, terms, war::War};

#[derive(Deserialize)]
struct Charter {
    opening: Opening,
    pace: Pace,
    #[serde(rename = "release")]
    _release: [u16; 3],
}

#[derive(Deserialize)]
enum Opening {
    Muster(Box<Decoded<Setup>>),
    Sequel(Box<Decoded<Campaign>>),
}

#[derive(Deserialize)]
struct Pace {
    hours: Option<u16>,
    aftermath_hours: Option<u16>,
}

#[derive(Deserialize)]
struct Edition {
    rules: u32,
    release: [u16; 3],
}

#[derive(Deserialize)]
struct Terms {
    proposal: Proposal,
    about: String,
    date: Decoded<Date>,
}

#[derive(Deserialize)]
enum Proposal {
    Rule(Decoded<Ruling>),
    Rewind { round: u32 },
    Pause,
    Resume,
    Pace(Pace),
    Seat { realm: u8, guest: String },
    Bot { realm: u8 },
    Rules(Edition),
}

impl Pace {
    fn read(self) -> api::Pace {
        api::Pace { hours: self.hours, aftermath_hours: self.aftermath_hours }
    }
}

pub fn charter(bytes: &[u8]) -> Result<(charter::Opening, api::Pace), String> {
    let Charter { opening, pace, .. } = serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
    let opening = match opening {
        Opening::Muster(setup) => charter::Opening::Muster(Box::new(setup.0)),
        Opening::Sequel(campaign) => charter::Opening::Sequel(Box::new(campaign.0)),
    };
    Ok((opening, pace.read()))
}

pub fn terms(bytes: &[u8]) -> Option<terms::Terms> {
    let Terms { proposal, about, date: Decoded(date) } = serde_json::from_slice(bytes).ok()?;
    let proposal = match proposal {
        Proposal::Rule(Decoded(ruling)) => api::Proposal::Rule(ruling),
        Proposal::Rewind { round } => api::Proposal::Rewind { round },
        Proposal::Pause => api::Proposal::Pause,
        Proposal::Resume => api::Proposal::Resume,
        Proposal::Pace(pace) => api::Proposal::Pace(pace.read()),
        Proposal::Seat { realm, guest } => api::Proposal::Seat { realm: RealmId(realm), guest },
        Proposal::Bot { realm } => api::Proposal::Bot { realm: RealmId(realm) },
        Proposal::Rules(Edition { rules, release }) => api::Proposal::Rules(api::Edition { rules, release }),
    };
    Some(terms::Terms::new(proposal, about, date))
}

/// A seal's decisions, or a pact's report.
pub fn read<T>(bytes: &[u8]) -> Option<T>
where
    Decoded<T>: DeserializeOwned,
{
    serde_json::from_slice(bytes).ok().map(|Decoded(value)| value)
}

/// How many results its two players had signed before this one was reported.
pub fn revision(pact: &Pact) -> u32 {
    #[derive(Deserialize)]
    struct Amendment {
        revision: u32,
    }
    serde_json::from_slice::<Amendment>(&pact.terms).map_or(0, |amendment| amendment.revision)
}

pub fn war(war: &War) -> Vec<u8> {
    war_with(&first_edition::stored(&war.campaign), war)
}

/// With this JSON for its campaign.
pub fn war_with(campaign: &str, war: &War) -> Vec<u8> {
    let null = || "null".to_owned();
    let hours = |hours: Option<u16>| hours.map_or_else(null, |hours| hours.to_string());
    let json = format!(
        r#"{{"campaign":{},"pace":{{"hours":{},"aftermath_hours":{}}},"paused":{},"edition":{},"adopted":{}}}"#,
        campaign,
        hours(war.pace.hours),
        hours(war.pace.aftermath_hours),
        war.paused,
        edition(war.edition),
        war.adopted.map_or_else(null, edition),
    );
    json.into_bytes()
}

fn edition(edition: api::Edition) -> String {
    let [major, minor, patch] = edition.release;
    format!(r#"{{"rules":{},"release":[{major},{minor},{patch}]}}"#, edition.rules)
}
