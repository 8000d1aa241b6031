//! `--position`: a scenario file as the start of a campaign.

use warmoot_rules::{
    HouseRules, Map, Position,
    scenario::{self, Opening},
};

use crate::{args::PlanArgs, files::read_text, output::Outcome};

/// The rules as the file amends them, and its position, if `args` name one. It then decides the map too.
pub fn read(args: &PlanArgs, map: &mut Option<Map>, rules: HouseRules) -> Outcome<(HouseRules, Option<Position>)> {
    let Some(file) = args.position.as_ref().filter(|file| file.as_os_str() != "none") else { return Ok((rules, None)) };
    let opening = scenario::opening(&read_text(file)?, map.take(), rules);
    let Opening { map: drawn, rules, position, .. } =
        opening.map_err(|error| format!("{}: {error}", file.display()))?;
    *map = Some(drawn);
    Ok((rules, Some(position)))
}
