//! The underdog, raids and pacts, in campaigns of six normal bots.

use warmoot_rules::{
    Affair, Affairs, Campaign, Challenge, ClubRules, Dice, Dispatch, HouseRules, Phase, Preset, RealmId, Season, Skill,
    What, bot,
};

use super::{Aims, club, figures::Means, table::Game};

pub fn report(rules: &HouseRules, campaigns: u64) -> Aims {
    let (openings, usual) = (club::openings(rules, campaigns), rules.club.clone().unwrap());
    let under = |start: &Campaign, rules: ClubRules| start.clone().under(Affairs::new(rules));
    let mut no_underdog = usual.clone();
    no_underdog.underdog_points = 0;
    let (mut leader, mut idle, mut each) = (Means::default(), Means::default(), Means::default());
    for (start, seed) in &openings {
        let game = club::play(start, *seed, normal);
        leader.add("with the underdog rule", leaders_share(&game));
        idle.add("without raids", idleness(&game));
        count(&game, &mut each);
        leader.add("without it", leaders_share(&club::play(&under(start, no_underdog.clone()), *seed, normal)));
    }
    for (start, seed) in &openings[..openings.len() / 4] {
        idle.add("with raids", idleness(&club::play(start, *seed, raider)));
    }
    let mut courted = Means::default();
    for (start, seed) in &openings[..openings.len() / 10] {
        let game = club::play(start, *seed, suitor);
        let is_allied = game.states.iter().any(|state| state.allies(RealmId(0)).next().is_some());
        courted.add("gets a pact (%)", 100 * u32::from(is_allied));
        // Only for the checks that every round gets.
        club::play(&under(start, usual.clone().with_preset(Preset::Everything)), *seed, medley);
    }
    println!("{campaigns} campaigns of six normal bots");
    super::show("The leader after year 1 wins (%)", &leader);
    super::show("Realm-seasons with no game (%)", &idle);
    super::show("In each campaign", &each);
    super::show("A player who makes an offer at the muster and repeats it once", &courted);
    vec![
        ("the leader after year 1 wins under 45%".into(), leader.of(&"with the underdog rule") < 45.0),
        ("with raids, under 15% of realm-seasons have no game".into(), idle.of(&"with raids") < 15.0),
        ("bots make pacts, and return offers".into(), each.of(&"pacts") > 1.0 && courted.of(&"gets a pact (%)") > 50.0),
    ]
}

fn normal(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Dispatch {
    bot::dispatch(campaign, realm, Skill::Normal, dice)
}

fn raider(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Dispatch {
    let mut dispatch = normal(campaign, realm, dice);
    dispatch.dealings.raid = (!campaign.dealings_asked(realm).raid.is_empty()).then_some(Challenge::Anyone);
    dispatch
}

/// The first realm follows the advice, and courts the last.
fn suitor(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Dispatch {
    if realm != RealmId(0) {
        return normal(campaign, realm, dice);
    }
    let mut dispatch = Dispatch::from(bot::decide(campaign, realm, dice));
    if campaign.date.year == 1 && campaign.date.season <= Season::Spring {
        dispatch.dealings.ally.extend(campaign.dealings_asked(realm).ally.last());
    }
    dispatch
}

/// Every skill, and the advice.
fn medley(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Dispatch {
    match Skill::ALL.get(realm.index() % 4) {
        Some(skill) => bot::dispatch(campaign, realm, *skill, dice),
        None => bot::decide(campaign, realm, dice).into(),
    }
}

/// The leader is whoever tops the standings as the first Winter opens.
fn leaders_share(game: &Game) -> f64 {
    let winter = game.states.iter().find(|state| state.date.season == Season::Winter).or(game.states.last());
    club::share(game, winter.unwrap().standings()[0].realm)
}

/// In per cent of realm-seasons. The round after Orders holds whatever was drawn up.
fn idleness(game: &Game) -> f64 {
    let (mut idle, mut all) = (0, 0);
    for rounds in game.states.windows(2).filter(|rounds| rounds[0].phase() == Phase::Orders) {
        let is_idle = |realm: &RealmId| rounds[1].games().all(|game| !game.realms().contains(realm));
        (idle, all) = (idle + rounds[1].realm_ids().filter(is_idle).count(), all + rounds[1].realms.len());
    }
    100.0 * idle as f64 / all as f64
}

fn count(game: &Game, each: &mut Means<&'static str>) {
    let mut count = |label, is_one: fn(&What) -> bool| {
        each.add(label, game.events.iter().filter(|event| is_one(&event.what)).count() as u32);
    };
    count("battles", |what| matches!(what, What::BattleDrawn(_)));
    count("pacts", |what| matches!(what, What::Affair(Affair::Allied)));
    count("spells cast", |what| matches!(what, What::SpellCast { .. }));
}
