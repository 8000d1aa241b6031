//! Playing one campaign with every section on, and auditing each round of it.

use std::sync::LazyLock;

use warmoot_rules::{
    Affairs, Campaign, ClubRules, Dice, Dispatch, Event, Phase, Preset, RealmId, Settings, Skill, Submissions, bot,
    mapmaking::generate,
};

use super::noise;
use crate::table::{Players, start};

#[derive(Default)]
pub struct Game {
    /// The campaign as each round opened, and at the end.
    pub states: Vec<Campaign>,
    pub events: Vec<Event>,
    pub dispatches: Vec<Dispatch>,
}

pub fn bot_games() -> &'static [Game] {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| (0..3).map(|seed| play(Players::Bots, seed)).collect());
    &GAMES
}

pub fn unruly_games() -> &'static [Game] {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| (0..5).map(|seed| play(Players::Unruly, seed)).collect());
    &GAMES
}

/// It has 3 to 6 realms, and every third has a team. Panics if it sticks or leaves a state that is not whole.
pub fn play(players: Players, seed: u64) -> Game {
    let teams = Vec::from_iter((seed % 3 == 2).then(|| [RealmId(0), RealmId(1)].into()));
    let affairs = Affairs::new(ClubRules::default().with_preset(Preset::Everything)).with_teams(teams);
    let mut campaign = start(generate(3 + (seed % 4) as u8, seed), Settings::default(), seed).under(affairs);
    let (mut game, dice, unruly) = (Game::default(), &mut Dice::from_number(seed), players == Players::Unruly);
    // Three rounds for each marching season and two for Winter, and the last Autumn's two further Aftermaths.
    for _ in 0..11 * campaign.settings.years + 2 {
        if campaign.phase() == Phase::Over {
            break;
        }
        // Players seal before the table's rulings take effect.
        let submissions = submit(&campaign, unruly, dice);
        for _ in 0..if unruly && dice.d6("motion") <= 2 { 3 } else { 0 } {
            let decree = noise::decree(&campaign, dice);
            assert!(!decree.preview(&campaign).is_empty());
            let (ruled, events) = campaign.decreed(&decree);
            assert_eq!(ruled.check_whole(), Ok(()), "campaign {seed}, {}: {decree:?}", campaign.title());
            game.events.extend(events);
            campaign = ruled;
        }
        let (next, events) = campaign.close(&submissions, dice);
        assert_eq!(next.check_whole(), Ok(()), "campaign {seed}, after {}", campaign.title());
        for realm in next.realm_ids() {
            assert_eq!(next.is_asked(realm), next.asked(realm).is_some(), "campaign {seed}, {}", next.title());
        }
        let is_civil_war = |[one, other]: [RealmId; 2]| next.are_allies(one, other);
        assert!(!next.games().any(|it| is_civil_war(it.realms())), "campaign {seed}: allies fight in {}", next.title());
        game.events.extend(events);
        game.dispatches.extend(submissions.dispatches.into_values());
        game.states.push(std::mem::replace(&mut campaign, next));
    }
    assert_eq!(campaign.phase(), Phase::Over, "campaign {seed} is stuck at {}", campaign.title());
    game.states.push(campaign);
    game
}

fn submit(campaign: &Campaign, unruly: bool, dice: &mut Dice) -> Submissions {
    let mut submissions = Submissions::default();
    for realm in campaign.realm_ids() {
        let mut dispatch = bot::dispatch(campaign, realm, Skill::ALL[realm.index() % Skill::ALL.len()], dice);
        assert_eq!(campaign.vet_dispatch(realm, &dispatch).1, [], "a bot broke a rule in {}", campaign.title());
        match if unruly { dice.roll("mood", 8) } else { 8 } {
            1 => continue,
            2 => {
                dispatch = Dispatch::new(
                    crate::noise::decisions(campaign, realm, dice),
                    noise::dealings(campaign, realm, dice),
                )
            }
            3..=6 => dispatch.dealings = noise::dealings(campaign, realm, dice),
            _ => {}
        }
        submissions.dispatches.insert(realm, dispatch);
    }
    if unruly {
        noise::report(campaign, &mut submissions, dice);
    }
    submissions
}
