//! Old World Builder's `.owb.json`. It stores no total, so each unit is priced as the builder prices it, oddities
//! included: the player has seen that figure.

use serde_json::{Map, Value};

use crate::{
    Category, Composition, List, Points, Role, Unit, detachment,
    entry::{Entry, Read, sum},
    list::counted,
};

const SECTIONS: [&str; 8] = ["lords", "heroes", "characters", "core", "special", "rare", "mercenaries", "allies"];

/// Words in the `type` of what the builder offers beside magic items, though it is none.
const NOT_ITEMS: [&str; 6] = ["virtue", "power", "gift", "trait", "mutation", "spite"];

/// The builder's files of an army's choices have the same sections, but name no game or army.
pub(crate) fn recognises(fields: &Map<String, Value>) -> bool {
    let has = |key: &&str| fields.contains_key(*key);
    SECTIONS.iter().any(has) && ["game", "army", "points"].iter().any(has)
}

pub fn read(file: &Entry) -> Read<List> {
    let composition = [file.text("armyComposition"), file.text("army")].into_iter().find(|it| !it.is_empty());
    let mut list = List {
        name: file.name(),
        faction: warmoot_rules::Faction::named(file.text("army")).name().replace('-', " "),
        written_for: file.count("points")?,
        ..List::default()
    };
    list.set_composition(Composition::named(composition.unwrap_or_default()));
    for section in SECTIONS {
        let category = Category::named(section).unwrap_or(Category::Other);
        for entry in file.entries(section)? {
            let unit = Pricing::unit(&entry, category, composition.unwrap_or_default())?;
            if entry.get("points").is_none() {
                list.doubts.push(format!("The file gives no cost for {}, so only its options are counted.", unit.name));
            }
            list.units.push(unit);
        }
    }
    Ok(list)
}

/// Fills in a unit's gear and items while it adds them up.
struct Pricing<'a> {
    entry: &'a Entry<'a>,
    composition: &'a str,
    /// What a price per model is multiplied by.
    strength: u32,
    unit: Unit,
}

impl<'a> Pricing<'a> {
    fn unit(entry: &'a Entry<'a>, category: Category, composition: &'a str) -> Read<Unit> {
        let strength = entry.count("strength")?;
        let mut unit = Unit::new(entry.name(), category, Points::ZERO);
        unit.models = strength.or(entry.count("minimum")?).unwrap_or(1);
        unit.roles.extend((entry.text("unitType") == "characters").then_some(Role::Character));
        let base = entry.points("points")?.times(unit.models);
        let mut it = Self { entry, composition, strength: strength.unwrap_or(1), unit };
        let parts = [base, it.wargear()?, it.options()?, it.command()?, it.items()?, it.detachments()?];
        Ok(Unit { points: parts.into_iter().sum(), ..it.unit })
    }

    fn take(&mut self, choice: &Entry) -> Read<Points> {
        self.unit.equip(choice.text("name_en"));
        price(choice, self.strength)
    }

    /// One level only.
    fn nested(&mut self, choice: &Entry) -> Read<Points> {
        sum(&choice.flagged("options", "active")?, |option| self.take(option))
    }

    fn options(&mut self) -> Read<Points> {
        sum(&self.entry.entries("options")?, |option| {
            if option.flag("stackable")? {
                let count = stacked(option)?;
                self.unit.gear.extend((count > 0).then(|| format!("{} ×{count}", option.text("name_en"))));
                Ok(option.points("points")?.times(count))
            } else if !option.flag("active")? && !option.flag("alwaysActive")? {
                Ok(Points::ZERO)
            } else if option.flag("perModel")? {
                option.flagged("options", "active")?.iter().for_each(|it| self.unit.equip(it.text("name_en")));
                self.take(option)
            } else if !option.entries("options")?.is_empty() {
                Ok(self.take(option)?.plus(self.nested(option)?))
            } else if option.flag("active")? || self.is_for_this_army(option) {
                self.take(option)
            } else {
                Ok(Points::ZERO)
            }
        })
    }

    fn is_for_this_army(&self, option: &Entry) -> bool {
        let ours = [self.entry.text("army"), self.composition];
        option.get("armyComposition").is_none_or(|it| it.as_str().is_some_and(|it| ours.contains(&it)))
    }

    fn wargear(&mut self) -> Read<Points> {
        let mut held = self.chosen_items()?;
        for bearer in self.entry.entries("command")? {
            held.extend(borne_by(&bearer)?);
        }
        let mut total = Points::ZERO;
        for kind in ["mounts", "equipment", "armor"] {
            for choice in self.entry.flagged(kind, "active")? {
                let needed = choice.text("requiredMagicItem").to_lowercase();
                if needed.is_empty() || held.iter().any(|item| item.text("name_en").to_lowercase() == needed) {
                    total = total.plus(self.take(&choice)?);
                    total = total.plus(if kind == "mounts" { self.nested(&choice)? } else { Points::ZERO });
                }
            }
        }
        Ok(total)
    }

    fn command(&mut self) -> Read<Points> {
        if self.entry.flagged("options", "active")?.iter().any(|option| option.text("name_en") == "Detachment") {
            return Ok(Points::ZERO);
        }
        sum(&self.entry.flagged("command", "active")?, |member| {
            self.unit.equip(member.text("name_en"));
            let magic = sum(&borne_by(member)?, |item| self.carry(item, item.points("points")?))?;
            Ok(member.points("points")?.plus(self.nested(member)?).plus(magic))
        })
    }

    fn chosen_items(&self) -> Read<Vec<Entry<'a>>> {
        let mut chosen = Vec::new();
        for kind in self.entry.entries("items")? {
            chosen.extend(kind.entries("selected")?);
        }
        Ok(chosen)
    }

    fn items(&mut self) -> Read<Points> {
        sum(&self.chosen_items()?, |item| {
            let rate = if self.unit.roles.contains(&Role::Character) {
                item.points("points")?
            } else if item.flag("perModel")? {
                item.points("perModelPoints")?.times(self.strength)
            } else if item.points("perUnitPoints")? != Points::ZERO {
                item.points("perUnitPoints")?
            } else {
                item.points("points")?
            };
            self.carry(item, rate)
        })
    }

    fn carry(&mut self, item: &Entry, rate: Points) -> Read<Points> {
        let amount = item.count("amount")?.unwrap_or(1);
        if item.text("type").split('-').any(|word| NOT_ITEMS.contains(&word)) {
            self.unit.gear.push(counted(item.text("name_en"), amount));
        } else {
            self.unit.carry(item.text("name_en"), amount);
        }
        Ok(rate.times(amount))
    }

    fn detachments(&mut self) -> Read<Points> {
        // The builder also files the parts of a mixed unit, such as beasts and their keepers, as detachments.
        let is_mixed = self.entry.flag("detachmentsInUnitStr")? || self.entry.points("points")? == Points::ZERO;
        sum(&self.entry.entries("detachments")?, |detachment| {
            let strength = detachment.count("strength")?;
            let mut total = detachment.points("points")?.times(strength.unwrap_or(0));
            for kind in ["equipment", "armor", "options"] {
                for choice in detachment.entries(kind)? {
                    if kind == "equipment" && choice.flag("stackable")? {
                        total = total.plus(choice.points("points")?.times(stacked(&choice)?));
                    } else if choice.flag("active")? {
                        total = total.plus(price(&choice, strength.unwrap_or(1))?);
                    }
                }
            }
            let name = detachment.name();
            let line =
                |count| if is_mixed { format!("{name} ×{count}") } else { detachment::line(&name, count, total) };
            self.unit.gear.extend(strength.map(line));
            Ok(total)
        })
    }
}

fn price(choice: &Entry, strength: u32) -> Read<Points> {
    Ok(choice.points("points")?.times(if choice.flag("perModel")? { strength } else { 1 }))
}

fn stacked(choice: &Entry) -> Read<u32> {
    Ok(choice.count("stackableCount")?.or(choice.count("minimum")?).unwrap_or(0))
}

/// The magic items of a champion or standard bearer.
fn borne_by<'a>(member: &Entry<'a>) -> Read<Vec<Entry<'a>>> {
    member.entry("magic")?.map_or(Ok(Vec::new()), |magic| magic.entries("selected"))
}
