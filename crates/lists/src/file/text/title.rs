//! What a list's first lines say: its name, army and total.

use warmoot_rules::Faction;

use super::line::{Line, Mark};
use crate::{BadList, Composition, List, Points, file::refusal::wrong};

/// Old World Builder's: the name and total, and under them the game, army, composition and rules of play.
/// Gives the total and the lines after these, or all the lines if there is no such title.
pub fn of_builder<'a, 'b>(lines: &'a [Line<'b>], list: &mut List) -> Result<(Option<Points>, &'a [Line<'b>]), BadList> {
    let pairs = (2..).zip(lines.iter().zip(lines.iter().skip(1)));
    let mut titles = pairs.filter_map(|(end, (title, under))| Some((end, title, title.points?, game_and_army(under)?)));
    let Some((end, title, total, (game, rest))) = titles.next() else { return Ok((None, lines)) };
    if let more @ 1.. = titles.count() {
        return Err(wrong(&format!("the text of {} lists", more + 1), "Export one at a time."));
    }
    let (army, composition) = rest.split_once(", ").unwrap_or((rest, ""));
    list.name = title.name.into();
    list.faction = Faction::named(army).name().into();
    list.compare_game(game);
    let composition = Composition::named(composition);
    if composition != Composition::GRAND_ARMY {
        list.set_composition(composition);
    }
    Ok((Some(total), lines.get(end..).unwrap_or_default()))
}

fn game_and_army<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let (game, rest) = line.name.split_once(", ").filter(|_| line.mark == Mark::None && line.points.is_none())?;
    let name = game.to_lowercase();
    ["warhammer", "the old world"].iter().any(|it| name.starts_with(it)).then_some((game, rest))
}

/// New Recruit's: the army, any composition and the name, with a dash after each. Gives the total.
pub fn of_recruit(lines: &[Line], list: &mut List) -> Option<Points> {
    let title = lines.iter().rfind(|it| it.mark == Mark::None && it.points.is_some())?;
    let mut parts: Vec<_> = title.name.trim_end_matches([' ', '-']).split(" - ").collect();
    // A player's or the list's name may come first, and may be an army's short name.
    let armies = parts.iter().enumerate().rev().filter(|(_, part)| !Faction::typed(part).is_home_made());
    let army = armies.max_by_key(|(_, part)| part.len()).map_or(0, |(index, _)| index);
    if parts.len() > 1 {
        let is_composition = |part: &&str| {
            Composition::named(part) != Composition::GRAND_ARMY || *part == Composition::GRAND_ARMY.name()
        };
        let has_composition = parts.len() > 2 && parts.get(army + 1).is_some_and(is_composition);
        list.faction = parts.drain(army..=army + usize::from(has_composition)).collect::<Vec<_>>().join(" - ");
    }
    list.name = parts.join(" - ");
    title.points
}
