//! Units under headings, as both builders usually write them.

use std::iter;

use super::{
    choices::equip,
    heading::{category, opens},
    line::{Line, Mark, leading_count},
};
use crate::{BadList, Category, List, Points, Unit, list::MAX_UNITS};

/// `before` is what comes before the first category, whose headings have `mark`. Gives the sum that the headings state.
pub fn read(before: &[Line], body: &[Line], mark: Mark, list: &mut List) -> Result<Option<Points>, BadList> {
    let is_heading = |line: &Line| opens(line, mark) || matches!(line.mark, Mark::Heading(_));
    // Markdown makes a bullet of each unit. The other forms make one of each part or choice.
    let first = body.iter().find(|line| line.points.is_some() && !is_heading(line));
    let is_bulleted = first.is_some_and(|line| line.mark == Mark::Bullet);
    let is_unit = |line: &Line| line.points.is_some() && (is_bulleted || line.mark != Mark::Bullet);

    let own_army = before.iter().find_map(army_of);
    let (mut heading, mut contingent, mut stated) = ("", None, None);
    for block in body.chunk_by(|_, next| !is_heading(next) && !is_unit(next)) {
        let Some((line, under)) = block.split_first() else { continue };
        if opens(line, mark) {
            heading = line.name;
            stated = line.points.map(|points| points.plus(stated.unwrap_or_default())).or(stated);
        } else if is_heading(line) {
            let is_foreign = army_of(line).zip(own_army).is_some_and(|(army, own)| army != own);
            contingent = Category::of_force(line.name).or(is_foreign.then_some(Category::Allies));
        } else {
            let (copies, name) = leading_count(line.name, "x ").unwrap_or((1, line.name));
            let mut unit = unit(name, category(heading).unwrap_or(Category::Other), line, under, is_bulleted);
            if let Some(contingent) = contingent {
                unit.serve_in(contingent);
            } else if unit.category == Category::Other {
                let filed = format!("{} is filed under {heading}, so it counts towards the total only.", unit.name);
                list.doubts.push(filed);
            }
            if list.units.len().saturating_add(copies as usize) > MAX_UNITS {
                return Err(BadList(format!("The list has over {MAX_UNITS} units, which is the most.")));
            }
            list.units.extend(iter::repeat_n(unit, copies as usize));
        }
    }
    Ok(stated)
}

/// In a roster of several armies, New Recruit heads each force "Army - Force".
fn army_of<'a>(force: &Line<'a>) -> Option<&'a str> {
    force.name.rsplit_once(" - ").filter(|_| matches!(force.mark, Mark::Heading(_))).map(|(army, _)| army)
}

/// Where New Recruit writes "2x" before a unit, the points are those of each.
fn unit(name: &str, category: Category, line: &Line, under: &[Line], is_bulleted: bool) -> Unit {
    let (models, name) = leading_count(name, " ").map_or((None, name), |(count, name)| (Some(count), name));
    let mut unit = Unit::new(name, category, line.points.unwrap_or_default());
    equip(&mut unit, line.rest.strip_prefix(':').unwrap_or_default());
    if let Some(choices) = under.first().and_then(|it| it.name.strip_prefix('(')) {
        equip(&mut unit, choices.strip_suffix(')').unwrap_or(choices));
    }
    // Whatever follows the bullets is rules, notes or chat.
    let bullets: Vec<_> = under.iter().take_while(|it| it.mark == Mark::Bullet && !is_bulleted).collect();
    let mut parts = Vec::new();
    for bullet in bullets {
        let (name, choices) = bullet.name.split_once(": ").unwrap_or((bullet.name, bullet.rest));
        let count = leading_count(name, "x ");
        // Old World Builder states the models before the unit's name, and gives its bullets no cost or choices.
        match count.filter(|_| bullet.points.is_some() || !choices.is_empty() || line.rest.starts_with(':')) {
            Some((1, name)) => unit.equip(name),
            Some((count, _)) => parts.push((bullet.points.is_some(), count)),
            None => equip(&mut unit, name),
        }
        equip(&mut unit, choices.trim_start_matches(':'));
    }
    unit.models = models.unwrap_or_else(|| rank_and_file(&parts, under));
    unit
}

/// `parts` are those of more than one model, each with whether it has a cost. A free one beside others is a crew.
fn rank_and_file(parts: &[(bool, u32)], under: &[Line]) -> u32 {
    let any_costs = under.iter().any(|it| it.points.is_some());
    parts.iter().filter(|(costs, _)| *costs == any_costs).fold(0, |sum: u32, it| sum.saturating_add(it.1)).max(1)
}
