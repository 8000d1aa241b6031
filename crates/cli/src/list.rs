//! `list check`: an army list against a total and its limits.

use serde_json::{Map, Value, json};
use warmoot_lists::{ArmouryCheck, Category, NOT_CHECKED, Points};
use warmoot_rules::{HouseRules, Item};

use crate::{
    args::ListCommand,
    files::read_text,
    names::realm_called,
    output::{Outcome, Output},
    place::Place,
};

pub fn run(place: &Place, ListCommand::Check { file, points, rules: amendments, of }: ListCommand) -> Outcome<Output> {
    let (mut rules, mut armoury) = (HouseRules::default(), None);
    if let Some(player) = of {
        let campaign = place.visit()?.play()?.campaign;
        armoury = campaign.realm(realm_called(&campaign, &player)?).map(|realm| realm.armoury.clone());
        rules = campaign.house_rules();
    }
    if let Some(file) = amendments {
        rules = rules.with_toml(&read_text(&file)?)?;
    }
    let list = warmoot_node::read_list(&file)?;
    let allowed = points.unwrap_or_else(|| list.own_size());
    let check = list.check(allowed, &list.composition().limits(allowed, &rules.settings.limits(allowed)));
    let items = armoury.map(|armoury| list.check_armoury(&Vec::from_iter(armoury.iter().map(Item::name))));
    let binding = items.as_ref().filter(|_| rules.club.as_ref().is_some_and(|club| club.armoury_only));
    let problems =
        [check.problems.clone(), binding.map(ArmouryCheck::problems).unwrap_or_default(), list.doubts.clone()].concat();

    let faction = if list.faction.is_empty() { String::new() } else { format!(" ({})", list.faction) };
    let mut lines = vec![format!("{}{faction}: {} of {allowed} points", list.name, check.total)];
    let mut categories = Map::new();
    for category in Category::LIMITED.into_iter().chain([Category::Other]) {
        let units: Vec<_> = list.units.iter().filter(|unit| unit.category == category).collect();
        let (name, spent) = (category.name(), list.spent_on(category));
        let share = check.shares.iter().find(|share| share.limit.category == name);
        if share.is_some() || !units.is_empty() {
            categories.insert(name.to_lowercase(), number(spent));
            lines.push(format!("{spent:>6}  {name}{}", share.map_or(String::new(), |it| format!(", {}", it.bound()))));
            lines.extend(units.iter().map(|unit| format!("{:>12}  {}", unit.points, unit.name)));
        }
    }
    lines.push(String::new());
    let mut magic_items = Vec::new();
    for item in items.iter().flat_map(|items| &items.items) {
        lines.push(format!("{}: {} the armoury", item.name, if item.is_in_armoury() { "in" } else { "not in" }));
        magic_items.push(json!({ "name": item.name, "unit": item.bearer, "in_armoury": item.is_in_armoury() }));
    }
    lines.extend(items.and_then(|items| items.note).map(String::from));
    lines.extend(problems.iter().cloned().chain(problems.is_empty().then(|| "The list fits.".into())));
    lines.push(NOT_CHECKED.into());

    let units = list.units.iter().map(|unit| {
        json!({ "name": unit.name, "category": unit.category.name().to_lowercase(), "points": number(unit.points) })
    });
    let json = json!({
        "name": list.name, "faction": list.army(), "total": number(check.total), "points": allowed,
        "categories": categories, "units": units.collect::<Value>(), "problems": problems, "note": NOT_CHECKED,
        "composition": list.composition().name(), "magic_items": magic_items,
    });
    Ok(Output { lines, json })
}

/// With no fraction unless there is one.
fn number(points: Points) -> Value {
    points.to_string().parse().unwrap_or_default()
}
