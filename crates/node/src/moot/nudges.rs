//! Setting up nudges, and noting what came of them.

use warmoot_api::{Cause, Part, Subscription, Webhook};

use super::commit::Moot;
use crate::{
    error::{Result, require},
    features::nudges::{self, Nudge, Outcome},
    formats::{nudges::Ear, webhook},
};

impl Moot {
    pub(super) fn subscribe(&mut self, subscription: Option<Subscription>) -> Result<()> {
        subscription.iter().try_for_each(nudges::check_subscription)?;
        self.own.note(|notes| notes.nudges.subscription = subscription)
    }

    /// Saves the address first, if one is given. An empty one clears it.
    pub(super) fn webhook(&mut self, address: Option<String>) -> Result<Option<Webhook>> {
        if let Some(text) = address {
            let reason = "a browser cannot post to a webhook: set it in the desktop app, or on an always-on peer";
            require(!cfg!(target_family = "wasm"), Cause::NotNow, reason)?;
            let address = Some(text.trim()).filter(|text| !text.is_empty()).map(webhook::address).transpose()?;
            self.own.note(|notes| notes.nudges.webhook = address.map(|url| Ear::new(url.into())))?;
        }
        Ok(nudges::webhook(&self.chair()))
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser sends none"))]
    pub fn nudged(&mut self, nudge: &Nudge, outcome: Outcome) {
        // Even if it cannot be saved, or a full disk would have it sent again and again.
        self.own.notes.insist(|notes| nudges::note(&mut notes.nudges, nudge, outcome));
        self.own.changed.insert(Part::Notes);
    }
}
