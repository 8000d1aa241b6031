//! What members say about themselves, and what to call them.

use serde::{Deserialize, Serialize};
use warmoot_rules::{Faction, RealmId, Ruler, Shield, plain};
use warmoot_table::{Author, Player};

use crate::{
    error::{Result, text},
    game::Table,
};

const MAX_NAME: usize = 40;

/// What a `Join` carries.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub ruler: Ruler,
    /// Asks for no seat.
    pub watches: bool,
}

impl Profile {
    pub fn player(ruler: Ruler) -> Result<Self> {
        let name = text("a player's name", &ruler.name, MAX_NAME)?.to_owned();
        let faction = Faction::named(text("a faction's name", &ruler.faction.0, MAX_NAME)?);
        Ok(Self { ruler: Ruler { name, faction, ..ruler }, watches: false })
    }

    pub fn watcher(name: String) -> Result<Self> {
        let ruler = Ruler { name, faction: Faction::named("Spectator"), shield: Shield::default() };
        Ok(Self { watches: true, ..Self::player(ruler)? })
    }

    /// `None` if it is not one that our own app could have written.
    pub fn of(player: &Player) -> Option<Self> {
        let stated: Self = serde_json::from_slice(&player.profile).ok()?;
        (Self::player(stated.ruler.clone()).ok()?.ruler == stated.ruler).then_some(stated)
    }
}

pub fn ruler(player: &Player) -> Option<Ruler> {
    Profile::of(player).map(|profile| profile.ruler)
}

pub fn same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// A seated player's name, or a guest's with the start of their key, since a guest may share a player's name.
pub fn name_of(table: &Table, author: Author) -> String {
    if let Some((round, seat)) = table.open_round().zip(table.seat_of(author)) {
        return round.state().campaign.name(RealmId(seat));
    }
    let everyone = table.everyone();
    let named = everyone.iter().find(|player| player.author == author).and_then(ruler);
    let Some(Ruler { name, .. }) = named else { return "An unknown player".into() };
    let namesakes = everyone.iter().filter_map(ruler).filter(|other| same_name(&other.name, &name));
    plain(&if namesakes.count() > 1 { format!("{name} ({author:.8})") } else { name })
}
