//! A seat on several devices, and the one of them that keeps it.

use serde::{Deserialize, Serialize};

/// The devices of the player at the screen, and who keeps whom at the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Devices {
    /// The keeper first. None for a guest.
    pub devices: Vec<DeviceView>,
    /// Every seat that a guest's machine keeps.
    pub kept: Vec<KeptSeat>,
    /// The device or guest that is to be the keeper, once it has been reached.
    pub passing_to: Option<String>,
    /// Why the last who was asked is not the keeper.
    pub refusal: Option<String>,
    pub standing_orders: Option<StandingOrders>,
    /// Whether the keeper has heard of the latest change to them.
    pub keeper_has_orders: bool,
    /// The table lets one machine keep a quorum.
    pub is_hosting: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DeviceView {
    pub id: String,
    pub name: String,
    pub is_here: bool,
    /// It alone signs what the app signs by itself.
    pub is_keeper: bool,
    /// It is a guest's machine.
    pub is_guests: bool,
    pub online: bool,
    /// It has used this device's line, and has yet to say that it holds the key.
    pub awaits_key: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeptSeat {
    pub player: String,
    pub keeper: String,
    /// This device is that keeper.
    pub is_here: bool,
}

/// What the keeper seals at each deadline, for a player who has not. A saved draft always comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StandingOrders {
    /// With no draft, a bot's advice in place of the defaults.
    pub takes_advice: bool,
    /// Seconds since 1970.
    pub until: u64,
}

impl StandingOrders {
    pub fn new(takes_advice: bool, until: u64) -> Self {
        Self { takes_advice, until }
    }
}

impl Devices {
    pub const MOST: usize = 4;

    /// What a player must be told before they give their seat to this guest.
    pub fn trust(guest: &str) -> String {
        format!(
            "{guest} gets your seat's key. Whoever runs that machine could read your drafts, army lists and private \
             messages, and could act as you. Everyone sees who keeps your seat. You can take it back, and the machine \
             then deletes the key; but only a new key, voted by the table, shuts out someone who has copied it."
        )
    }
}

/// Whether this is a line that links a device, and not an invitation.
pub fn is_link_line(text: &str) -> bool {
    text.contains("warmoot://link/") || text.contains("#link/")
}
