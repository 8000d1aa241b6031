//! Dice that every app rolls alike.

use std::collections::{BTreeMap, VecDeque};

use crate::{BannerId, Hex, RealmId};

/// Rolls drawn from a shared seed. Each roll is keyed by its purpose and subject, such as `terrain red1`,
/// so one roll never shifts another; rolling a key again gives that key's next roll.
#[derive(Clone, Debug)]
pub struct Dice {
    seed: [u8; 32],
    rolled: BTreeMap<String, u32>,
    scripted: BTreeMap<String, VecDeque<u32>>,
}

#[expect(clippy::disallowed_methods, reason = "only here is a key plain text")]
impl Dice {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, rolled: BTreeMap::new(), scripted: BTreeMap::new() }
    }

    /// Dice for a seed that a person can type.
    pub fn from_number(seed: u64) -> Self {
        Self::new(blake3::derive_key("warmoot 1 numbered seed", &seed.to_le_bytes()))
    }

    /// Fixes a key's first rolls, for scenarios.
    pub fn script(&mut self, key: &str, rolls: impl IntoIterator<Item = u32>) {
        self.scripted.entry(key.to_owned()).or_default().extend(rolls);
    }

    pub fn d6(&mut self, key: &str) -> u8 {
        self.roll(key, 6) as u8
    }

    /// One of 1 to `sides`, each as likely; 1 for a die with no sides.
    pub fn roll(&mut self, key: &str, sides: u32) -> u32 {
        let sides = sides.max(1);
        if let Some(roll) = self.scripted.get_mut(key).and_then(VecDeque::pop_front) {
            return roll.clamp(1, sides);
        }
        let count = self.rolled.entry(key.to_owned()).or_default();
        let mut stream =
            blake3::Hasher::new_keyed(&self.seed).update(&count.to_le_bytes()).update(key.as_bytes()).finalize_xof();
        *count += 1;
        // Draws past the last whole multiple of `sides` would favour the low faces.
        let fair = u32::MAX - u32::MAX % sides;
        loop {
            let mut draw = [0; 4];
            stream.fill(&mut draw);
            if u32::from_le_bytes(draw) < fair {
                return u32::from_le_bytes(draw) % sides + 1;
            }
        }
    }

    /// One of `choices`, each as likely.
    pub fn pick<'a, T>(&mut self, key: &str, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.roll(key, u32::try_from(choices.len()).ok()?) as usize - 1)
    }

    /// As [`Self::roll`], for the rules.
    pub(crate) fn throw(&mut self, roll: Roll, sides: u32) -> u32 {
        self.roll(&roll.key(), sides)
    }

    /// As [`Self::pick`], for the rules.
    pub(crate) fn draw<'a, T>(&mut self, roll: Roll, choices: &'a [T]) -> Option<&'a T> {
        self.pick(&roll.key(), choices)
    }
}

/// Everything that this crate rolls for, each with an example of its key. A realm is its place at the table from 0,
/// and a banner is that and its number. Clippy refuses a roll with any other key.
#[derive(Clone, Copy)]
pub(crate) enum Roll {
    /// `march 0.1` (M5).
    March(BannerId),
    /// `terrain 0.1` (M1).
    Terrain(BannerId),
    /// `swap 0.1` (M2).
    Swap(BannerId),
    /// `rank 0.1` (M3).
    Rank(BannerId),
    /// `recover 0.1` (O3).
    Recover(BannerId),
    /// `battle 0.1` (B6).
    Battle(BannerId),
    /// `general 0.1` (B6).
    General(BannerId),
    /// Under edition 2, `fate 0.1` (G3).
    Fate(BannerId),
    /// `weather C3` (B2).
    Weather(Hex),
    /// `obstacles C3` (B4).
    Obstacles(Hex),
    /// `income C3` (W3).
    Income(Hex),
    /// `spell 0` (Q1).
    Spell(RealmId),
    /// `range 0` (Q3).
    Range(RealmId),
    /// `spy 0` (W2).
    Spy(RealmId),
    /// `assassin 0` (W2).
    Assassin(RealmId),
    /// `agitator 0` (W2).
    Agitator(RealmId),
    /// `sage 0` (W2).
    Sage(RealmId),
    /// `item 0` (W4).
    Item(RealmId),
    /// `merchant 0` (W6).
    Merchant(RealmId),
    /// Under edition 2, `shadow 0` (N3).
    Shadow(RealmId),
    /// `army`, from the seed of a trial campaign.
    Army,
    /// `return 0` (R3).
    Return(RealmId),
    /// `mine C3` (E4).
    Mine(Hex),
    /// `field C3` (E5).
    Field(Hex),
    /// `herd C3` (E6).
    Herd(Hex),
    /// `survey C3` (E3), from dice that the map seeds.
    Survey(Hex),
    /// `bot 0`, from dice that are kept apart for the bots.
    Bot(RealmId),
    /// `map`, from the map maker's seed.
    Map,
}

impl Roll {
    /// Part of edition 1: changing a key changes the dice of every campaign.
    pub(crate) fn key(self) -> String {
        let of_banner = |purpose: &str, id: BannerId| format!("{purpose} {}.{}", id.realm.0, id.number);
        match self {
            Self::March(id) => of_banner("march", id),
            Self::Terrain(id) => of_banner("terrain", id),
            Self::Swap(id) => of_banner("swap", id),
            Self::Rank(id) => of_banner("rank", id),
            Self::Recover(id) => of_banner("recover", id),
            Self::Battle(id) => of_banner("battle", id),
            Self::General(id) => of_banner("general", id),
            Self::Fate(id) => of_banner("fate", id),
            Self::Weather(hex) => format!("weather {hex}"),
            Self::Obstacles(hex) => format!("obstacles {hex}"),
            Self::Income(hex) => format!("income {hex}"),
            Self::Spell(realm) => format!("spell {}", realm.0),
            Self::Range(realm) => format!("range {}", realm.0),
            Self::Spy(realm) => format!("spy {}", realm.0),
            Self::Assassin(realm) => format!("assassin {}", realm.0),
            Self::Agitator(realm) => format!("agitator {}", realm.0),
            Self::Sage(realm) => format!("sage {}", realm.0),
            Self::Item(realm) => format!("item {}", realm.0),
            Self::Merchant(realm) => format!("merchant {}", realm.0),
            Self::Shadow(realm) => format!("shadow {}", realm.0),
            Self::Army => "army".into(),
            Self::Return(realm) => format!("return {}", realm.0),
            Self::Mine(hex) => format!("mine {hex}"),
            Self::Field(hex) => format!("field {hex}"),
            Self::Herd(hex) => format!("herd {hex}"),
            Self::Survey(hex) => format!("survey {hex}"),
            Self::Bot(realm) => format!("bot {}", realm.0),
            Self::Map => "map".into(),
        }
    }
}
