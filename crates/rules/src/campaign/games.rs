//! The battles and raids that wait for a result (B11, B12).

use crate::{Banner, BannerId, Battle, Campaign, Fixture, Hex, RealmId, Season};

impl Campaign {
    /// `None` under edition 1.
    pub fn fixture(&self, hex: Hex) -> Option<&Fixture> {
        self.affairs.as_ref()?.fixtures.get(&hex)
    }

    /// Whether an Aftermath has ended without this battle or raid.
    pub fn is_open(&self, hex: Hex) -> bool {
        self.fixture(hex).is_some_and(|fixture| fixture.is_open)
    }

    pub fn raid_of(&self, realm: RealmId) -> Option<&Battle> {
        self.affairs().raids.iter().find(|raid| raid.realms().contains(&realm))
    }

    /// "the battle at C3", or "the raid".
    pub fn game_name(&self, hex: Hex) -> String {
        if hex.is_for_raid() { "the raid".into() } else { format!("the battle at {hex}") }
    }

    /// "the battle at Eastwick (C3)", or "the raid between Anna and Ben".
    pub fn game_title(&self, hex: Hex) -> String {
        match self.battle_at(hex).map(|game| game.realms().map(|realm| self.name(realm))) {
            Some([first, second]) if hex.is_for_raid() => format!("the raid between {first} and {second}"),
            None if hex.is_for_raid() => "the raid".into(),
            _ => format!("the battle at {}", self.place(hex)),
        }
    }

    /// Whether an open battle holds it where it is.
    pub fn is_engaged(&self, banner: &Banner) -> bool {
        self.is_open(banner.at)
    }

    /// Whether it is on the sheet of an open battle as a supporter.
    pub(crate) fn is_pledged(&self, id: BannerId) -> bool {
        self.affairs().fixtures.values().any(|fixture| fixture.is_open && fixture.supporters.contains(&id))
    }

    pub(crate) fn has_game(&self, realm: RealmId) -> bool {
        self.games().any(|game| game.realms().contains(&realm))
    }

    pub(crate) fn is_last_autumn(&self) -> bool {
        self.date.season == Season::Autumn && self.date.year >= self.settings.years
    }
}
