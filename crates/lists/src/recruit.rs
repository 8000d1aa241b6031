//! A roster of New Recruit or BattleScribe: forces, each a tree of selections that state their own costs.

use crate::{
    Category, List, Points, Role, Unit,
    entry::{Entry, Read, sum},
};

pub fn read(roster: &Entry) -> Read<List> {
    let written_for = pts(roster, "costLimits")?.filter(|limit| *limit > Points::ZERO).map(Points::rounded_up);
    let mut list = List { name: roster.name(), written_for, ..List::default() };
    list.compare_game(roster.text("gameSystemName"));
    forces(roster, false, &mut list)?;
    let total = list.total();
    if let Some(stated) = pts(roster, "costs")?.filter(|stated| *stated != total) {
        list.compare_total(stated);
    } else if total == Points::ZERO && !list.units.is_empty() {
        list.doubts.push("The file gives no costs in points.".into());
    }
    Ok(list)
}

/// Allies or Mercenaries, for a force that is not the army's own.
fn contingent(force: &Entry, is_nested: bool, list: &List) -> Option<Category> {
    let faction = force.text("catalogueName");
    let is_foreign = is_nested && !faction.is_empty() && !list.faction.is_empty() && faction != list.faction;
    Category::of_force(&format!("{} {faction}", force.name())).or(is_foreign.then_some(Category::Allies))
}

/// `is_nested` unless `parent` is the roster.
fn forces(parent: &Entry, is_nested: bool, list: &mut List) -> Read<()> {
    for force in parent.entries("forces")? {
        let (faction, contingent) = (force.text("catalogueName"), contingent(&force, is_nested, list));
        if contingent.is_none() && list.faction.is_empty() {
            list.faction = faction.into();
        } else if contingent.is_none() && !faction.is_empty() && faction != list.faction {
            list.doubts.push(format!("The units from {faction} count in the categories that the file gives them."));
        }
        for selection in force.entries("selections")? {
            enlist(&selection, contingent, list)?;
        }
        forces(&force, true, list)?;
    }
    Ok(())
}

fn enlist(selection: &Entry, contingent: Option<Category>, list: &mut List) -> Read<()> {
    let primary = selection.flagged("categories", "primary")?.first().map(Entry::name).unwrap_or_default();
    let category = Category::named(&primary);
    let name = Some(selection.text("customName")).filter(|it| !it.is_empty()).map_or(selection.name(), String::from);
    let mut unit = Unit { models: 0, ..Unit::new(name, category.unwrap_or(Category::Other), Points::ZERO) };
    unit.points = cost(selection, &mut unit)?;
    unit.models = unit.models.max(1);
    // A free choice such as the army's composition.
    if category.is_none() && unit.points == Points::ZERO {
        return Ok(());
    }
    if let Some(contingent) = contingent {
        unit.serve_in(contingent);
    } else if category.is_none() {
        let filed = if primary.is_empty() { "has no category".into() } else { format!("is filed under {primary}") };
        list.doubts.push(format!("{} {filed}, so it counts towards the total only.", unit.name));
    }
    list.units.push(unit);
    Ok(())
}

/// Costs already allow for `number`.
fn cost(selection: &Entry, unit: &mut Unit) -> Read<Points> {
    let number = selection.count("number")?.unwrap_or(1);
    match selection.text("type") {
        "unit" => {}
        "model" => unit.models = unit.models.saturating_add(number),
        _ if is_magic_item(selection)? => unit.carry(&selection.name(), number),
        _ => unit.equip(&selection.name()),
    }
    for category in selection.entries("categories")? {
        unit.roles.extend((category.text("name") == "Wizard").then_some(Role::Wizard));
    }
    let beneath = sum(&selection.entries("selections")?, |child| cost(child, unit))?;
    Ok(pts(selection, "costs")?.unwrap_or_default().plus(beneath))
}

/// By its group. BattleScribe writes none, so there the kind of its profile tells. A free one is a named character's
/// own, and no choice of the player's.
fn is_magic_item(selection: &Entry) -> Read<bool> {
    let is_magic = |kind: &str| {
        ["Magic", "Talisman", "Arcane Item", "Enchanted Item", "Runic"].iter().any(|it| kind.starts_with(it))
            || kind.contains(" Runes")
    };
    Ok(match selection.text("group") {
        "" => {
            let profiles = selection.entries("profiles").unwrap_or_default();
            profiles.iter().any(|it| is_magic(it.text("typeName"))) && pts(selection, "costs")? > Some(Points::ZERO)
        }
        group => is_magic(group),
    })
}

fn pts(entry: &Entry, key: &str) -> Read<Option<Points>> {
    let costs = entry.entries(key)?;
    let in_points = |cost: &&Entry| ["pts", "points"].iter().any(|it| cost.text("name").eq_ignore_ascii_case(it));
    costs.iter().filter(in_points).find(|cost| cost.get("value").is_some()).map(|it| it.points("value")).transpose()
}
