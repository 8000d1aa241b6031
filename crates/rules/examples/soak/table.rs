//! Playing one campaign from end to end, and auditing every round of it.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_rules::{
    Battle, BattleReport, Campaign, Decisions, Dice, Event, Faction, Finish, Map, Phase, RealmId, Ruler, Ruling,
    Settings, Setup, Shield, bot, mapmaking,
};

use super::{audit, noise};

#[derive(Clone, Copy, PartialEq)]
pub enum Players {
    /// Every realm is a bot, and the dice decide every battle.
    Bots,
    /// As bots, but they miss rounds, seal nonsense, report tabletop results and now and then leave.
    Unruly,
}

pub struct Game {
    /// The campaign as each round opened, and at the end.
    pub states: Vec<Campaign>,
    pub events: Vec<Event>,
}

/// A campaign on this map between armies drawn by lot.
pub fn start(map: Map, settings: Settings, seed: u64) -> Campaign {
    let mut dice = Dice::from_number(seed);
    let ruler = |number| Ruler {
        name: format!("Realm {number}"),
        faction: Faction::named(dice.pick("faction", &Faction::ARMIES).unwrap().0),
        shield: Shield::default(),
    };
    let rulers = (1..=mapmaking::realms(&map)).map(ruler).collect();
    Campaign::start(Setup { settings, map, rulers }).unwrap()
}

/// Panics if the campaign sticks or breaks an invariant.
pub fn play(mut campaign: Campaign, players: Players, seed: u64) -> Game {
    let mut game = Game { states: Vec::new(), events: Vec::new() };
    let mut dice = Dice::from_number(seed);
    // Three rounds for each marching season and two for Winter.
    for _ in 0..11 * campaign.settings.years {
        if campaign.phase() == Phase::Over {
            break;
        }
        let unruly = players == Players::Unruly;
        if unruly && dice.roll("leave", 200) == 1 {
            let (rest, events) = campaign.ruled(&[Ruling::RemoveRealm(RealmId(dice.roll("leaver", 8) as u8 - 1))]);
            campaign = rest;
            game.events.extend(events);
        }
        let decide = |realm| Some((realm, decide(&campaign, realm, unruly, &mut dice)?));
        let decisions: BTreeMap<_, _> = campaign.realm_ids().filter_map(decide).collect();
        let reports: Vec<_> =
            campaign.battles.iter().filter(|_| unruly).filter_map(|it| report(it, &mut dice)).collect();
        let (next, events) = campaign.resolve(&decisions, &reports, &mut dice);
        audit::round(&campaign, &next, &events);
        game.events.extend(events);
        game.states.push(std::mem::replace(&mut campaign, next));
    }
    assert_eq!(campaign.phase(), Phase::Over, "campaign {seed} is stuck at {}", campaign.title());
    game.states.push(campaign);
    game
}

fn decide(campaign: &Campaign, realm: RealmId, unruly: bool, dice: &mut Dice) -> Option<Decisions> {
    match if unruly { dice.roll("mood", 8) } else { 8 } {
        1 => None,
        2 | 3 => Some(noise::decisions(campaign, realm, dice)),
        _ => {
            let decisions = bot::decide(campaign, realm, dice);
            assert_eq!(campaign.check(realm, &decisions), [], "a bot broke a rule");
            Some(decisions)
        }
    }
}

fn report(battle: &Battle, dice: &mut Dice) -> Option<BattleReport> {
    let loser = *dice.pick("loser", &battle.realms())?;
    let finish = match dice.d6("finish") {
        1 | 2 => return None,
        3 => Finish::Conceded(loser),
        4 => Finish::WipedOut(loser),
        _ => Finish::Points([dice.roll("points", 1500), dice.roll("points", 1500)]),
    };
    let fallen: BTreeSet<_> = battle.realms().into_iter().filter(|_| dice.d6("fallen") < 3).collect();
    Some(BattleReport { hex: battle.hex, finish, fallen })
}
