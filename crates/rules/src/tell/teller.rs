//! The names that an event's sentence is made from.

use crate::{Campaign, Event, text::plain};

pub(super) struct Teller<'a> {
    pub campaign: &'a Campaign,
    pub event: &'a Event,
    pub who: String,
    pub banner: String,
    pub rival: String,
    pub from: String,
    pub hex: String,
}

impl<'a> Teller<'a> {
    pub fn new(campaign: &'a Campaign, event: &'a Event) -> Self {
        let name = |realm: Option<_>| realm.map(|realm| campaign.name(realm)).unwrap_or_default();
        let place = |hex: Option<_>| hex.map(|hex| campaign.place(hex)).unwrap_or_default();
        Self {
            campaign,
            event,
            banner: format!("{}'s banner {}", name(event.realm), event.banner.unwrap_or_default()),
            who: name(event.realm),
            rival: name(event.rival),
            from: place(event.from),
            hex: place(event.hex),
        }
    }

    /// For an event that may be about a battle or a raid.
    pub fn game(&self) -> String {
        if self.event.hex.is_some() { format!("the battle at {}", self.hex) } else { "the raid".into() }
    }
}

/// A sentence without its full stop.
pub(super) fn clause(sentence: &str) -> String {
    plain(sentence.strip_suffix('.').unwrap_or(sentence))
}
