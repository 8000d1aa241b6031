//! An army list, wherever it came from. It is stored and signed: the order of fields and variants is the format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Points;

pub(crate) const MAX_UNITS: usize = 120;
const MAX_UNIT_POINTS: u32 = 100_000;
const MAX_NAME: usize = 80;
const MAX_NOTE: usize = 300;
/// Of a unit's gear or items, and of a list's doubts.
const MAX_LINES: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    pub name: String,
    /// Empty if it is not known.
    pub faction: String,
    /// The size that it was written for.
    pub written_for: Option<u32>,
    pub units: Vec<Unit>,
    /// Why the file may not have been read as its author meant, as sentences.
    pub doubts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub name: String,
    pub category: Category,
    pub points: Points,
    pub models: u32,
    pub roles: BTreeSet<Role>,
    /// Weapons, armour, mounts and other choices.
    pub gear: Vec<String>,
    /// Magic items.
    pub items: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Category {
    Characters,
    Core,
    Special,
    Rare,
    Mercenaries,
    Allies,
    /// Counts towards the total, and towards no limit.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    /// May join a unit. Allies and mercenaries can be characters too.
    Character,
    General,
    BattleStandard,
    Wizard,
}

/// Why there is no list, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadList(pub(crate) String);

impl Category {
    /// Those that have a limit (B3).
    pub const LIMITED: [Self; 6] =
        [Self::Characters, Self::Core, Self::Special, Self::Rare, Self::Mercenaries, Self::Allies];

    pub fn name(self) -> &'static str {
        match self {
            Self::Characters => "Characters",
            Self::Core => "Core",
            Self::Special => "Special",
            Self::Rare => "Rare",
            Self::Mercenaries => "Mercenaries",
            Self::Allies => "Allies",
            Self::Other => "Other",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            "named characters" | "lords" | "heroes" => Some(Self::Characters),
            name => Self::LIMITED.into_iter().find(|category| category.name().eq_ignore_ascii_case(name)),
        }
    }

    /// Mercenaries or Allies, if a force's name says that it is one.
    pub(crate) fn of_force(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let says = |words: &[&str]| name.split(|it: char| !it.is_alphabetic()).any(|word| words.contains(&word));
        if says(&["mercenary", "mercenaries"]) {
            Some(Self::Mercenaries)
        } else {
            says(&["ally", "allied", "allies"]).then_some(Self::Allies)
        }
    }
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Character => "Character",
            Self::General => "General",
            Self::BattleStandard => "Battle standard",
            Self::Wizard => "Wizard",
        }
    }

    /// The role that a choice of this name gives.
    fn chosen(choice: &str) -> Option<Self> {
        let choice = choice.to_lowercase();
        match choice.split_whitespace().collect::<Vec<_>>().as_slice() {
            ["general"] => Some(Self::General),
            ["battle", "standard", ..] => Some(Self::BattleStandard),
            ["wizard"] | ["wizard", "level", ..] | [.., "level", _, "wizard"] => Some(Self::Wizard),
            _ => None,
        }
    }
}

impl Unit {
    pub fn new(name: impl Into<String>, category: Category, points: Points) -> Self {
        let roles = BTreeSet::from_iter((category == Category::Characters).then_some(Role::Character));
        Self { name: name.into(), category, points, models: 1, roles, gear: Vec::new(), items: Vec::new() }
    }

    pub(crate) fn equip(&mut self, choice: &str) {
        let role = Role::chosen(choice);
        self.roles.extend(role);
        let says_more = role.is_none() || choice.contains(|it: char| it.is_ascii_digit());
        if says_more && !choice.is_empty() && self.gear.len() < MAX_LINES && !self.gear.iter().any(|it| it == choice) {
            self.gear.push(choice.into());
        }
    }

    pub(crate) fn carry(&mut self, item: &str, count: u32) {
        self.items.push(counted(item, count));
    }

    /// Files it under Allies or Mercenaries, whose leaders are not the army's.
    pub(crate) fn serve_in(&mut self, contingent: Category) {
        self.roles.retain(|role| !matches!(role, Role::General | Role::BattleStandard));
        self.category = contingent;
    }
}

/// A line of a unit's gear or items.
pub(crate) fn counted(name: &str, count: u32) -> String {
    if count > 1 { format!("{name} ×{count}") } else { name.into() }
}

/// The name and count that [`counted`] was given.
pub(crate) fn uncounted(line: &str) -> (&str, u32) {
    let parts = line.rsplit_once(" ×").and_then(|(name, count)| Some((name, count.parse().ok()?)));
    parts.filter(|(_, count)| *count > 0).unwrap_or((line, 1))
}

impl List {
    pub fn total(&self) -> Points {
        self.units.iter().map(|unit| unit.points).sum()
    }

    pub fn spent_on(&self, category: Category) -> Points {
        self.units.iter().filter(|unit| unit.category == category).map(|unit| unit.points).sum()
    }

    /// Adds a doubt unless the units come to `stated`.
    pub(crate) fn compare_total(&mut self, stated: Points) {
        let total = self.total();
        let doubt = || format!("The file states {}, but its units add up to {total}.", stated.in_words());
        self.doubts.extend((stated != total).then(doubt));
    }

    /// Adds a doubt if a file names some other game.
    pub(crate) fn compare_game(&mut self, game: &str) {
        if !game.is_empty() && !game.to_lowercase().contains("old world") {
            self.doubts.push(format!("This roster is for {game}, not The Old World."));
        }
    }

    /// The door for every list, read, typed or sent: bounds its size, and keeps each of its texts to one line.
    pub fn tidied(mut self) -> Result<Self, BadList> {
        if self.units.len() > MAX_UNITS {
            return Err(BadList(format!("The list has {} units, and the most is {MAX_UNITS}.", self.units.len())));
        }
        tidy(&mut self.name, MAX_NAME);
        tidy(&mut self.faction, MAX_NAME);
        tidy_all(&mut self.doubts, MAX_NOTE);
        for (number, unit) in (1..).zip(&mut self.units) {
            tidy(&mut unit.name, MAX_NAME);
            tidy_all(&mut unit.gear, MAX_NAME);
            tidy_all(&mut unit.items, MAX_NAME);
            if unit.name.is_empty() {
                unit.name = format!("Unit {number}");
            }
            if !(Points::ZERO..=MAX_UNIT_POINTS.into()).contains(&unit.points) {
                let Unit { name, points, .. } = unit;
                return Err(BadList(format!("{name} comes to {points} points; a unit costs 0 to {MAX_UNIT_POINTS}.")));
            }
        }
        if self.name.is_empty() {
            self.name = "Army list".into();
        }
        Ok(self)
    }
}

fn tidy(text: &mut String, most: usize) {
    let line: String = text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(most).collect();
    *text = warmoot_rules::plain(line.trim_end());
}

fn tidy_all(texts: &mut Vec<String>, most: usize) {
    texts.truncate(MAX_LINES);
    texts.iter_mut().for_each(|text| tidy(text, most));
}
