//! A nudge for the group chat.

use warmoot_rules::{RealmId, plain};

use crate::{Awaited, Play};

impl Play {
    /// Who is awaited and by when, ready to paste. `None` if nobody is.
    pub fn reminder(&self, campaign: &str, now: u64) -> Option<String> {
        let names = |realms: &[RealmId]| realms.iter().map(|it| self.campaign.name(*it)).collect::<Vec<_>>().join(", ");
        let wait = match &self.awaited {
            Awaited::Seals(realms) => format!("Waiting for {} to open Warmoot and seal.", names(realms)),
            Awaited::Apps(realms) => format!("The seals are in. {}: please open Warmoot for a minute.", names(realms)),
            Awaited::Nobody | Awaited::Halted(_) => return None,
        };
        let deadline = match self.deadline.map(|deadline| deadline.saturating_sub(now).div_ceil(3600)) {
            None => String::new(),
            Some(0) => " The deadline has passed.".into(),
            Some(1) => " The deadline is within the hour.".into(),
            Some(hours) => format!(" The deadline is in about {hours} hours."),
        };
        let votes = if self.open_motions > 0 { " There is a motion to vote on." } else { "" };
        Some(format!("{}, {}. {wait}{deadline}{votes}", plain(campaign), self.campaign.title()))
    }
}
