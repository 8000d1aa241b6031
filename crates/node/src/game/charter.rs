//! How a campaign begins.

use serde::Serialize;
use warmoot_api::{Pace, Schedule};
use warmoot_rules::{Affairs, Campaign, Setup};
use warmoot_table::Release;

use super::war::Master;

/// What the founder's `Start` fixes. It is written from here, and read by the edition that it names.
#[derive(Serialize)]
pub struct Charter {
    pub opening: Opening,
    pub pace: Pace,
    /// No edition reads it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schedule: Option<Schedule>,
    /// Edition 2's part of the opening.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub affairs: Option<Affairs>,
    /// Edition 2's too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub master: Option<Master>,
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
    /// What it starts as: under edition 2 if there are affairs. Every value is checked.
    pub fn campaign(self, affairs: Option<Affairs>) -> Result<Campaign, String> {
        let whole = |campaign: Campaign| campaign.check_whole().map(|()| campaign);
        match (self, affairs) {
            (Self::Muster(setup), None) => Campaign::start(*setup).map_err(|error| error.to_string()),
            (Self::Muster(setup), Some(affairs)) => {
                Campaign::start_under(*setup, affairs).map_err(|error| error.to_string())
            }
            (Self::Sequel(campaign), None) => whole(*campaign),
            (Self::Sequel(campaign), Some(affairs)) => whole(campaign.under(affairs)),
        }
    }
}
