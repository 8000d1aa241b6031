//! The forms with a line for each unit and no headings: "20 Eelers, Nets - 120" and "120 - 20 Eelers, Nets".

use super::{
    choices::equip,
    line::{Line, Mark, leading_count},
};
use crate::{Category, List, Points, Role, Unit};

const NO_CATEGORIES: &str = "This short form gives no categories, so its units count towards the total only. \
    Choose each one's category, or export the list in full.";

/// The points come last in Old World Builder's form, which `has_title`.
pub fn read(lines: &[Line], has_title: bool, list: &mut List) {
    for line in lines {
        if line.mark == Mark::Bullet {
            list.units.last_mut().into_iter().for_each(|unit| equip(unit, line.name));
        } else {
            let last = line.name.rsplit_once(" - ").filter(|_| has_title).and_then(|(text, cost)| unit(text, cost));
            list.units.extend(last.or_else(|| line.name.split_once(" - ").and_then(|(cost, text)| unit(text, cost))));
        }
    }
    // Without a title, only a General tells an army from any other numbered lines.
    if !has_title && !list.units.iter().any(|unit| unit.roles.contains(&Role::General)) {
        list.units.clear();
    }
    list.doubts.push(NO_CATEGORIES.into());
}

fn unit(text: &str, cost: &str) -> Option<Unit> {
    let (name, choices) = text.split_once(", ").unwrap_or((text, ""));
    let (models, name) = leading_count(name, " ").unwrap_or((1, name));
    let mut unit = Unit { models, ..Unit::new(name, Category::Other, Points::typed(cost)?) };
    equip(&mut unit, choices);
    Some(unit)
}
