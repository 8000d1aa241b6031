//! A scenario as it is written.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de::DeserializeOwned, de::Error};

use crate::{Hex, Point, Season, Settlement, Spell, Terrain, slip::Slip, text};

/// Why a scenario cannot be run, on one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text::plain(.0))]
pub struct ScenarioError(pub(super) String);

impl File {
    pub fn read(text: &str) -> Result<Self, ScenarioError> {
        toml::from_str(text).map_err(|error| ScenarioError(Slip::new(text, error).tell()))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub size: Option<String>,
    pub edition: Option<u32>,
    #[serde(default)]
    pub teams: Vec<Vec<String>>,
    #[serde(default)]
    pub seed: u64,
    pub year: Option<u32>,
    pub season: Option<Word<Season>>,
    #[serde(default)]
    pub play_on: bool,
    /// Each is a run of touching hexes.
    #[serde(default)]
    pub roads: Vec<Vec<Hex>>,
    #[serde(default)]
    pub spells: Vec<Enchantment>,
    #[serde(default)]
    pub results: Vec<Fought>,
    #[serde(default)]
    pub settings: toml::Table,
    #[serde(default)]
    pub hexes: BTreeMap<String, Tile>,
    pub realms: BTreeMap<String, Realm>,
    #[serde(default)]
    pub banners: BTreeMap<String, Banner>,
    #[serde(default)]
    pub dice: BTreeMap<String, Vec<u32>>,
    #[serde(default)]
    pub decide: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub rulings: Vec<String>,
    #[serde(default)]
    pub expect: toml::Table,
    #[serde(default)]
    pub then: Vec<Step>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Step {
    pub rulings: Vec<String>,
    pub decide: BTreeMap<String, Vec<String>>,
    pub reports: Vec<String>,
    /// By the realm that alone signs them.
    pub claims: BTreeMap<String, Vec<String>>,
    pub expect: toml::Table,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Tile {
    pub terrain: Option<Word<Terrain>>,
    pub river: bool,
    pub bridge: bool,
    pub fort: Option<bool>,
    pub razed: bool,
    pub settlement: Option<Word<Settlement>>,
    pub point: Option<Word<Point>>,
    pub owner: Option<String>,
    pub name: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Realm {
    pub faction: Option<String>,
    pub hq: Option<Hex>,
    pub land: Vec<Hex>,
    pub scouts: Vec<Hex>,
    /// Amounts are small, so that no sum of them can overflow.
    pub gold: Option<u16>,
    pub debt: u16,
    pub banked: u16,
    pub battles_won: u16,
    pub sage: bool,
    pub spies: Vec<String>,
    pub commission: Option<String>,
    /// Such as "minor Luckstone" or "weapon Dawn".
    pub armoury: Vec<String>,
    /// Besides that of its land and its glory.
    pub score: i16,
    pub allies: Vec<String>,
    /// The realms that it has betrayed.
    pub forsworn: Vec<String>,
    pub shadow: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Banner {
    pub realm: String,
    pub at: Hex,
    pub order: Option<String>,
    #[serde(default)]
    pub fortified: bool,
    #[serde(default)]
    pub train: bool,
    #[serde(default)]
    pub recovering: u8,
    pub pursuit: Option<Hex>,
    pub renown: Option<u16>,
    #[serde(default)]
    pub company: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fought {
    pub between: [String; 2],
    /// `None` for a draw.
    pub winner: Option<String>,
    /// `None` for a raid.
    pub at: Option<Hex>,
    pub year: Option<u32>,
    pub season: Option<Word<Season>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Enchantment {
    pub spell: Word<Spell>,
    pub at: Hex,
}

/// One of a fixed set of words, in any case, with spaces or hyphens.
#[derive(Clone, Copy)]
pub(super) struct Word<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?.trim().to_lowercase().replace([' ', '_'], "-");
        T::deserialize(toml::Value::String(word)).map(Word).map_err(|error| D::Error::custom(error.message()))
    }
}
