//! Playing one campaign from end to end, and auditing every round of it.

use std::collections::BTreeMap;

use warmoot_rules::{
    Campaign, Decisions, Dice, Event, Faction, Map, Phase, RealmId, Ruler, Settings, Setup, Shield, bot, mapmaking,
};

use super::{audit, noise};

#[derive(Clone, Copy, PartialEq)]
pub enum Players {
    /// Every realm is a bot, and the dice decide every battle.
    Bots,
    /// As bots, but they miss rounds, seal nonsense, report tabletop results and pass rulings.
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
        if unruly && dice.d6("motion") == 1 {
            let rulings = [(); 3].map(|()| noise::ruling(&campaign, &mut dice));
            assert!(rulings.iter().all(|ruling| !ruling.preview(&campaign).is_empty()));
            let (ruled, events) = campaign.ruled(&rulings);
            super::books::audit(&campaign, &ruled, &events);
            assert_eq!(ruled.check_whole(), Ok(()), "after {rulings:?}");
            game.events.extend(events.into_iter().chain([ruled.minute("Carry on.".into())]));
            campaign = ruled;
        }
        let decide = |realm| Some((realm, decide(&campaign, realm, unruly, &mut dice)?));
        let decisions: BTreeMap<_, _> = campaign.realm_ids().filter_map(decide).collect();
        let reports: Vec<_> =
            campaign.battles.iter().filter(|_| unruly).filter_map(|it| noise::report(it, &mut dice)).collect();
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
