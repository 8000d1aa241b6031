//! What a motion says to the game.

use jiff::Timestamp;
use serde::Serialize;
use warmoot_api::{Pace, Proposal};
use warmoot_rules::{Date, Decree, Phase, plain};

use super::{customs::Custom, war::War};

/// It is written from here, and read by the edition in force.
#[derive(Clone, PartialEq, Serialize)]
pub struct Terms {
    pub proposal: Proposal,
    /// The title of the round to go back to, the name of the member whom it is for, or a custom.
    pub about: String,
    /// When it was moved.
    pub date: Date,
    /// With `date`, the round that it is for, if it is for one alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
    /// Its mover rules it, as the game master.
    #[serde(rename = "edict", skip_serializing_if = "std::ops::Not::not")]
    pub is_edict: bool,
}

/// Such as "Sunday 3 January at 20:00 UTC".
pub fn in_utc(seconds: u64) -> String {
    let time = i64::try_from(seconds).ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.unwrap_or(Timestamp::MAX).strftime("%A %-d %B at %H:%M UTC").to_string()
}

/// What a realm is called for a moment, so that its own ruler can be seated in it again.
pub fn interim_name(name: &str) -> String {
    format!("{:.28} (returning)", plain(name))
}

impl Terms {
    pub fn new(proposal: Proposal, about: String, date: Date) -> Self {
        Self { proposal, about, date, phase: None, is_edict: false }
    }

    /// What it has the rules do, if that is a decree.
    pub fn decree(&self) -> Option<Decree> {
        match self.proposal.clone() {
            Proposal::Rule(ruling) => Some(Decree::Ruling(ruling)),
            Proposal::Decree(decree) => Some(decree),
            Proposal::Realm { ruler, capital, .. } => Some(Decree::Realm { ruler: ruler?, capital }),
            _ => None,
        }
    }

    pub fn custom(&self) -> Option<Custom> {
        Custom::read(&self.about).filter(|_| matches!(self.proposal, Proposal::Pace(_)))
    }

    /// One sentence. It goes into the chronicle, and never into the state.
    pub fn describe(&self, war: &War) -> String {
        let (campaign, about) = (&war.campaign, plain(&self.about));
        let wait = |hours: Option<u16>| hours.map_or("no deadline".into(), |hours| format!("{hours} hours"));
        match &self.proposal {
            _ if let Some(custom) = self.custom() => custom.describe(),
            Proposal::Pace(Pace { hours, aftermath_hours })
                if war.customs.schedule.is_some() && *hours == war.pace.hours =>
            {
                format!("Keep the schedule, and allow {} for a round with battles.", wait(*aftermath_hours))
            }
            _ if let Some(decree) = self.decree() => decree.describe(campaign),
            Proposal::Master(Some(_)) => format!("Make {about} the game master."),
            Proposal::Master(None) => {
                format!(
                    "End {}'s powers as game master.",
                    war.master.as_ref().map_or("anyone".into(), |it| plain(&it.name))
                )
            }
            Proposal::Deadline { until, .. } => format!("Move this round's deadline to {}.", in_utc(*until)),
            Proposal::GoOn { .. } => "Go on without the missing seals.".into(),
            Proposal::Succession { realm, army, .. } => {
                format!("Give {}'s realm to {about}, with {}.", campaign.name(*realm), plain(army.name()))
            }
            Proposal::Rewind { .. } => format!("Go back to {about}."),
            Proposal::Pause => "Pause the campaign.".into(),
            Proposal::Resume => "End the pause.".into(),
            Proposal::Pace(Pace { hours, aftermath_hours }) => {
                format!("Allow {} for a round, and {} for one with battles.", wait(*hours), wait(*aftermath_hours))
            }
            Proposal::Seat { realm, .. } if [interim_name(&about), about.clone()].contains(&campaign.name(*realm)) => {
                format!("Give {about}'s seat back to {about}.")
            }
            Proposal::Seat { realm, .. } => format!("Give {}'s realm to {about}.", campaign.name(*realm)),
            Proposal::Bot { realm } => format!("Hand {}'s realm to a bot.", campaign.name(*realm)),
            Proposal::Rules(edition) => format!("Play by edition {} of the rules from the next round.", edition.rules),
            _ => "Do what this version of Warmoot cannot describe.".into(),
        }
    }
}
