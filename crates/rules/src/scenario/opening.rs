//! A scenario's position as the start of a real campaign.

use super::{
    board::{Board, grid},
    file::{File, ScenarioError},
};
use crate::{Affairs, Campaign, Faction, HouseRules, Map, Position, Settlement, Setup};

/// What a founder plans, to start there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opening {
    pub map: Map,
    pub rules: HouseRules,
    pub position: Position,
}

/// The file's settings go over `rules`, and its hexes over the terrain of `map`. Its rounds are not played.
pub fn opening(text: &str, map: Option<Map>, rules: HouseRules) -> Result<Opening, ScenarioError> {
    set_out(&File::read(text)?, map, rules).map_err(ScenarioError)
}

fn set_out(file: &File, map: Option<Map>, rules: HouseRules) -> Result<Opening, String> {
    if rules.club.is_none() || file.edition.is_some_and(|edition| edition != 2) {
        return Err("a position needs the second edition of the rules".into());
    }
    let mut map = map.map_or_else(|| grid(file), Ok)?;
    for tile in map.tiles.values_mut() {
        tile.owner = None;
        tile.fort &= tile.settlement.take_if(|it| *it == Settlement::Capital).is_none();
    }
    let campaign = Board::on(map, rules, file)?.campaign;
    let (mut position, mut map) = (Position::of(&campaign), campaign.map.clone());
    for ((realm, state), written) in campaign.realm_ids().zip(&mut position.realms).zip(file.realms.values()) {
        map.tiles.entry(state.capital).and_modify(|tile| tile.owner = Some(realm));
        state.battles_won = written.battles_won.into();
        if written.faction.is_none() {
            state.ruler.faction = Faction::named("");
        }
    }
    let rulers = campaign.realms.iter().map(|realm| realm.ruler.clone()).collect();
    let setup = Setup { settings: campaign.settings.clone(), map: map.clone(), rulers };
    let affairs = Affairs::new(campaign.affairs().rules.clone()).with_teams(campaign.affairs().teams.clone());
    Campaign::start_under(setup, affairs).map_err(|error| error.to_string())?.at(&position)?;
    Ok(Opening { map, rules: campaign.house_rules(), position })
}
