//! A campaign before it starts.

use serde::{Deserialize, Serialize};
use warmoot_rules::{Campaign, Map, Ruler, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// The founder first, then the admitted players, with the shields that they will bear.
    pub players: Vec<Ruler>,
    /// Those who wait for this player to let them in.
    pub knocks: Vec<Knock>,
    /// Only the founder has it.
    pub plan: Option<Plan>,
    /// For the founder of a continued campaign, where it goes on from. Only the plan's pace can then be changed.
    pub continues: Option<Box<Campaign>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knock {
    pub ruler: Ruler,
    /// Asks for no seat.
    pub watches: bool,
}

/// What the founder means to start. There is a realm for each Capital on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub map: Map,
    pub settings: Settings,
    pub pace: Pace,
}

/// Deadlines in hours, counted on each device from when it first saw the round open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub hours: Option<u16>,
    /// Apart, because a tabletop battle can take weeks to arrange.
    pub aftermath_hours: Option<u16>,
}
