//! What a motion says to the game.

use serde::Serialize;
use warmoot_api::{Pace, Proposal};
use warmoot_rules::Date;

use super::{customs::Custom, war::War};

/// It is written from here, and read by the edition in force.
#[derive(Clone, PartialEq, Serialize)]
pub struct Terms {
    pub proposal: Proposal,
    /// The title of the round to go back to, the name of the guest to be seated, or a custom.
    pub about: String,
    /// When it was moved.
    pub date: Date,
}

/// What a realm is called for a moment, so that its own ruler can be seated in it again.
pub fn stand_in(name: &str) -> String {
    format!("{:.28} (returning)", warmoot_rules::plain(name))
}

impl Terms {
    pub fn custom(&self) -> Option<Custom> {
        Custom::read(&self.about).filter(|_| matches!(self.proposal, Proposal::Pace(_)))
    }

    /// One sentence. It goes into the chronicle, and never into the state.
    pub fn describe(&self, war: &War) -> String {
        let (campaign, about) = (&war.campaign, warmoot_rules::plain(&self.about));
        let wait = |hours: Option<u16>| hours.map_or("no deadline".into(), |hours| format!("{hours} hours"));
        match &self.proposal {
            _ if let Some(custom) = self.custom() => custom.describe(),
            Proposal::Pace(Pace { hours, aftermath_hours })
                if war.customs.schedule.is_some() && *hours == war.pace.hours =>
            {
                format!("Keep the schedule, and allow {} for a round with battles.", wait(*aftermath_hours))
            }
            Proposal::Rule(ruling) => ruling.describe(campaign),
            Proposal::Decree(decree) => decree.describe(campaign),
            Proposal::Rewind { .. } => format!("Go back to {about}."),
            Proposal::Pause => "Pause the campaign.".into(),
            Proposal::Resume => "End the pause.".into(),
            Proposal::Pace(Pace { hours, aftermath_hours }) => {
                format!("Allow {} for a round, and {} for one with battles.", wait(*hours), wait(*aftermath_hours))
            }
            Proposal::Seat { realm, .. } if [stand_in(&about), about.clone()].contains(&campaign.name(*realm)) => {
                format!("Give {about}'s seat back to {about}.")
            }
            Proposal::Seat { realm, .. } => format!("Give {}'s realm to {about}.", campaign.name(*realm)),
            Proposal::Bot { realm } => format!("Hand {}'s realm to a bot.", campaign.name(*realm)),
            Proposal::Rules(edition) => format!("Play by edition {} of the rules from the next round.", edition.rules),
            _ => "Do what this version of Warmoot cannot describe.".into(),
        }
    }
}
