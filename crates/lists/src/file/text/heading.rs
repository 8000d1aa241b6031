//! The headings that file units under categories.

use super::line::{Line, Mark};
use crate::Category;

/// Old World Builder's, in the order of [`Category::LIMITED`], and spelled as it spells them.
const HEADINGS: [[&str; 6]; 6] = [
    ["characters", "core units", "special units", "rare units", "mercenaries", "allies"],
    ["charaktere", "kerneinheiten", "eliteeinheiten", "seltene einheiten", "söldner", "verbündete"],
    ["personnages", "unités de base", "unités spéciales", "unités rares", "mercenaires", "alliés"],
    ["personajes", "unidades básicas", "unidades especiales", "unidades singulares", "mercenarios", "aliados"],
    ["personaggi", "truppa", "speciali", "rare", "mercenari", "alleati"],
    ["postacie", "jednostki podsawowe", "jednostki specialne", "jednostki rzadkie", "najemnicy", "sprzymierzeńcy"],
];

pub fn category(heading: &str) -> Option<Category> {
    let heading = heading.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let mut known = HEADINGS.iter().flat_map(|language| language.iter().zip(Category::LIMITED));
    known.find(|(name, _)| **name == heading).map(|(_, category)| category).or_else(|| Category::named(&heading))
}

/// Whether it opens a category, where such lines have this mark. Text copied from rendered Markdown has none.
pub fn opens(line: &Line, mark: Mark) -> bool {
    line.mark == mark && (mark != Mark::None || category(line.name).is_some())
}

/// The lines before the first category, those from there on, and the mark that a category's heading has.
pub fn split<'a, 'b>(lines: &'a [Line<'b>]) -> Option<(&'a [Line<'b>], &'a [Line<'b>], Mark)> {
    let marks = lines.iter().filter(|it| it.mark != Mark::Bullet && category(it.name).is_some()).map(|it| it.mark);
    // The deepest, because a force may be called Allies too.
    let mark = marks.max_by_key(|mark| if let Mark::Heading(level) = mark { Some(*level) } else { None })?;
    let (before, body) = lines.split_at_checked(lines.iter().position(|line| opens(line, mark))?)?;
    Some((before, body, mark))
}
