//! The armies a realm may field (S7).

use serde::{Deserialize, Serialize};

/// One of the ids in [`Faction::ARMIES`], or a name of the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faction(pub String);

impl Faction {
    /// Each army's id, as army builders write it, and its name.
    pub const ARMIES: [(&str, &str); 18] = [
        ("beastmen-brayherds", "Beastmen Brayherds"),
        ("chaos-dwarfs", "Chaos Dwarfs"),
        ("daemons-of-chaos", "Daemons of Chaos"),
        ("dark-elves", "Dark Elves"),
        ("dwarfen-mountain-holds", "Dwarfen Mountain Holds"),
        ("empire-of-man", "Empire of Man"),
        ("grand-cathay", "Grand Cathay"),
        ("high-elf-realms", "High Elf Realms"),
        ("kingdom-of-bretonnia", "Kingdom of Bretonnia"),
        ("lizardmen", "Lizardmen"),
        ("ogre-kingdoms", "Ogre Kingdoms"),
        ("orc-and-goblin-tribes", "Orc and Goblin Tribes"),
        ("skaven", "Skaven"),
        ("tomb-kings-of-khemri", "Tomb Kings of Khemri"),
        ("vampire-counts", "Vampire Counts"),
        ("warriors-of-chaos", "Warriors of Chaos"),
        ("wood-elf-realms", "Wood Elf Realms"),
        ("renegade-crowns", "Renegade Crowns"),
    ];

    /// The army with this id or name, in any case; otherwise a custom faction.
    pub fn named(text: &str) -> Self {
        let text = text.trim();
        let army = Self::ARMIES.iter().find(|(id, name)| [id, name].iter().any(|it| it.eq_ignore_ascii_case(text)));
        Self(army.map_or(text, |(id, _)| id).to_owned())
    }

    pub fn name(&self) -> &str {
        Self::ARMIES.iter().find(|(id, _)| *id == self.0).map_or(&self.0, |(_, name)| name)
    }

    pub(crate) fn rerolls_terrain(&self) -> bool {
        self.0 == "beastmen-brayherds"
    }

    pub(crate) fn ignores_highland(&self) -> bool {
        self.0 == "dwarfen-mountain-holds" || self.0 == "chaos-dwarfs"
    }

    pub(crate) fn wins_swaps(&self) -> bool {
        self.0 == "high-elf-realms"
    }

    pub(crate) fn force_marches(&self) -> bool {
        self.0 == "orc-and-goblin-tribes"
    }
}
