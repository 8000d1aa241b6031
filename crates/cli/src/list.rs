//! `list check`: an army list against a total and its limits.

use serde_json::{Map, Value, json};
use warmoot_lists::{Category, NOT_CHECKED, Points};
use warmoot_rules::{HouseRules, Settings};

use crate::{
    args::ListCommand,
    files::read_text,
    output::{Outcome, Output},
};

pub fn run(ListCommand::Check { file, points, rules }: ListCommand) -> Outcome<Output> {
    let settings = match rules {
        Some(rules) => HouseRules::default().with_toml(&read_text(&rules)?)?.settings,
        None => Settings::default(),
    };
    let list = warmoot_node::read_list(&file)?;
    let allowed = points.unwrap_or_else(|| list.own_size());
    let check = list.check(allowed, &list.composition().limits(allowed, &settings.limits(allowed)));
    let problems = [check.problems.as_slice(), &list.doubts].concat();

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
    lines.extend(problems.iter().cloned().chain(problems.is_empty().then(|| "The list fits.".into())));
    lines.push(NOT_CHECKED.into());

    let units = list.units.iter().map(|unit| {
        json!({ "name": unit.name, "category": unit.category.name().to_lowercase(), "points": number(unit.points) })
    });
    let json = json!({
        "name": list.name, "faction": list.army(), "total": number(check.total), "points": allowed,
        "categories": categories, "units": units.collect::<Value>(), "problems": problems, "note": NOT_CHECKED,
        "composition": list.composition().name(),
    });
    Ok(Output { lines, json })
}

/// With no fraction unless there is one.
fn number(points: Points) -> Value {
    points.to_string().parse().unwrap_or_default()
}
