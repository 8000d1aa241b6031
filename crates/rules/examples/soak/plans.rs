//! What the resource economy pays under edition 2, with a plan and without.

use warmoot_rules::{Campaign, HouseRules, RealmId, Skill, What, bot, economy::StewardPlan};

use super::{Aims, club, figures::Means, returns::Returns, table::Game};

pub fn report(rules: &HouseRules, campaigns: u64) -> Aims {
    let (mut returns, mut gold, mut gains) = (Returns::default(), Means::default(), Vec::new());
    for (start, seed) in club::openings(rules, campaigns) {
        returns.add(&club::play(&start, seed, |campaign, realm, dice| {
            bot::dispatch(campaign, realm, Skill::Normal, dice)
        }));
        let [planned, unplanned] = [true, false].map(|is_planned| play(&start, seed, is_planned));
        for realm in start.realm_ids() {
            let [with, without] = [&planned, &unplanned].map(|game| gold_a_winter(game, realm));
            gold.add("with the steward's plan", with);
            gold.add("with no plan", without);
            gains.push(with - without);
        }
    }
    println!("{campaigns} campaigns of six normal bots with the resource economy");
    let least = returns.show();
    super::show("Gold a Winter from the economy", &gold);
    gains.sort_by(f64::total_cmp);
    let gainers = 100.0 * gains.iter().filter(|gain| **gain >= 3.0).count() as f64 / gains.len() as f64;
    let (tenth, median) = (gains[gains.len() / 10], gains[gains.len() / 2]);
    println!("\nA plan gains 3 or more for {gainers:.1}% of realms; 10th percentile {tenth}, median {median}");
    vec![
        ("each kind of work is the best crew in 8% of realm-years".into(), least >= 8.0),
        ("a plan gains 3 gold a Winter for nine realms in ten".into(), gainers >= 90.0),
    ]
}

/// Every realm seals the steward's suggestion each time, or none ever seals a plan.
fn play(start: &Campaign, seed: u64, is_planned: bool) -> Game {
    club::play(start, seed, |campaign, realm, dice| {
        let mut dispatch = bot::dispatch(campaign, realm, Skill::Normal, dice);
        let estates = campaign.estates().filter(|_| is_planned && campaign.may_plan(realm));
        dispatch.decisions.plan = estates.map_or_else(StewardPlan::default, |estates| estates.suggest(realm));
        dispatch
    })
}

fn gold_a_winter(game: &Game, realm: RealmId) -> f64 {
    let own = game.events.iter().filter(|event| event.realm == Some(realm));
    let gold: u32 = own.map(|event| if let What::Accounts(ledger) = &event.what { ledger.estates } else { 0 }).sum();
    f64::from(gold) / f64::from(game.states[0].settings.years.max(2) - 1)
}
