//! A list's magic items against a realm's armoury (W4, W5).

use super::item_name::ItemName;
use crate::{List, list::uncounted};

const UNMARKED: &str = "This list marks no magic items, and one that was pasted or typed never does. \
    Only choices that the armoury names are shown, so look over the rest yourselves.";

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArmouryCheck {
    /// In the list's order.
    pub items: Vec<MagicItem>,
    /// To be shown beside the items, if the list may hold others.
    pub note: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MagicItem {
    /// The index of its unit in the list.
    pub unit: usize,
    /// That unit's name.
    pub bearer: String,
    pub name: String,
    pub count: u32,
    /// How many of `count` the armoury supplies.
    pub supplied: u32,
    /// What the armoury calls it, even if every copy there has gone to another unit.
    pub armoury_name: Option<String>,
}

impl MagicItem {
    pub fn is_in_armoury(&self) -> bool {
        self.supplied >= self.count
    }

    fn problem(&self) -> Option<String> {
        let Self { bearer, name, .. } = self;
        let lacking = self.count.checked_sub(self.supplied).filter(|it| *it > 0)?;
        Some(match self.armoury_name {
            None => format!("{name}, carried by {bearer}, is not in the armoury."),
            Some(_) => format!("{name}, carried by {bearer}: the armoury has {lacking} too few."),
        })
    }
}

impl ArmouryCheck {
    /// A sentence for each item that is not in the armoury, to go with [`crate::Check::problems`].
    pub fn problems(&self) -> Vec<String> {
        self.items.iter().filter_map(MagicItem::problem).collect()
    }
}

/// One entry of the armoury.
struct Stock<'a> {
    typed: &'a str,
    name: ItemName,
    is_taken: bool,
}

impl List {
    /// Each name in `armoury` is one copy, as a player typed it. The earlier units are supplied first.
    /// If the list marks no magic items, any gear that the armoury names is taken for one.
    pub fn check_armoury(&self, armoury: &[impl AsRef<str>]) -> ArmouryCheck {
        check(self, &armoury.iter().map(AsRef::as_ref).collect::<Vec<_>>())
    }
}

fn check(list: &List, armoury: &[&str]) -> ArmouryCheck {
    let is_marked = list.units.iter().any(|unit| !unit.items.is_empty());
    let mut items = Vec::new();
    for (index, unit) in list.units.iter().enumerate() {
        for line in if is_marked { &unit.items } else { &unit.gear } {
            let (name, count) = uncounted(line);
            // Old World Builder stars an item that may be taken more than once.
            let (bearer, name) = (unit.name.clone(), name.trim_end_matches('*').into());
            items.push(MagicItem { unit: index, bearer, name, count, supplied: 0, armoury_name: None });
        }
    }
    let names: Vec<_> = items.iter().map(|item| ItemName::new(&item.name)).collect();
    let mut stock: Vec<_> =
        armoury.iter().map(|typed| Stock { typed, name: ItemName::new(typed), is_taken: false }).collect();
    supply(&mut items, &names, &mut stock, ItemName::is_same);
    // An entry that names one of the list's items is no slip for another.
    stock.retain(|entry| !names.iter().any(|name| name.is_same(&entry.name)));
    supply(&mut items, &names, &mut stock, ItemName::is_near);
    items.retain(|item| is_marked || item.armoury_name.is_some());
    ArmouryCheck { items, note: (!is_marked).then_some(UNMARKED) }
}

fn supply(items: &mut [MagicItem], names: &[ItemName], stock: &mut [Stock], fits: fn(&ItemName, &ItemName) -> bool) {
    for (item, name) in items.iter_mut().zip(names) {
        for entry in stock.iter_mut().filter(|entry| fits(name, &entry.name)) {
            item.armoury_name.get_or_insert_with(|| entry.typed.into());
            if !entry.is_taken && !item.is_in_armoury() {
                entry.is_taken = true;
                item.supplied += 1;
            }
        }
    }
}
