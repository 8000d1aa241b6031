//! How a campaign begins.

use serde::Serialize;
use warmoot_api::{Pace, Schedule};
use warmoot_rules::{Campaign, Setup};
use warmoot_table::Release;

/// What the founder's `Start` fixes. It is written from here, and read by the edition that it names.
#[derive(Serialize)]
pub struct Charter {
    pub opening: Opening,
    pub pace: Pace,
    /// No edition reads it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schedule: Option<Schedule>,
    /// The first that has its rules.
    pub release: Release,
}

#[derive(Serialize)]
pub enum Opening {
    Muster(Box<Setup>),
    /// Goes on from another campaign's last closed round.
    Sequel(Box<Campaign>),
}

impl Opening {
    /// What a new campaign would start as, so that the founder hears of a fault before signing.
    pub fn campaign(self) -> Result<Campaign, String> {
        match self {
            Self::Muster(setup) => Campaign::start(*setup).map_err(|error| error.to_string()),
            Self::Sequel(campaign) => campaign.check_whole().map(|()| *campaign),
        }
    }
}
