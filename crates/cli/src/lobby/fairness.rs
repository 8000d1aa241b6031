//! Each realm's chances on a map, and the search for an even one.

use std::{num::NonZero, ops::Range, thread};

use serde_json::json;
use warmoot_api::Stage;
use warmoot_rules::{
    HouseRules, Map, RealmId,
    fairness::{Chances, FairSearch, Trial},
};

use crate::{
    output::{Outcome, Output, meter},
    place::Visit,
};

/// How many plays go by between two steps of the progress bar.
const STEP: u32 = 100;

pub fn balance(visit: &Visit, plays: u32, seed: u64) -> Outcome<Output> {
    let (view, briefing) = visit.briefed()?;
    let prospectus = briefing.prospectus.filter(|_| matches!(view.stage, Stage::Lobby(_)));
    let prospectus = prospectus.ok_or("a map's balance is tried in the lobby, once the founder has a plan")?;
    let opening = prospectus.opening.as_ref().ok_or("the planned campaign cannot start yet: `start` says why")?;
    let trial = Trial::new(opening.map.clone(), prospectus.house_rules(), seed);
    let (trial, mut chances) = (trial.with_teams(prospectus.ruleset.teams.clone()), Chances::default());
    while chances.plays < plays {
        chances.add(&share_out(&trial, chances.plays..plays.min(chances.plays + STEP))?);
        meter("Bots are playing the map", chances.plays, plays);
    }

    let wins: Vec<_> = chances.wins().into_iter().map(|wins| f64::from(wins) / 10.0).collect();
    let line = |(realm, wins): (RealmId, &f64)| {
        let capital = opening.realm(realm).map(|state| opening.place(state.capital)).unwrap_or_default();
        format!("{wins:>6.1}%  seat {}: {}, at {capital}", realm.0 + 1, opening.name(realm))
    };
    let even = 100.0 / wins.len() as f64;
    let mut lines = vec![format!("Wins in {plays} campaigns between equal bots, where {even:.1}% would be even:")];
    lines.extend(opening.realm_ids().zip(&wins).map(line));
    Ok(Output { lines, json: json!({ "wins": wins, "plays": plays, "seed": seed }) })
}

pub fn fair_map(realms: u8, rules: HouseRules, seed: u64) -> Outcome<Map> {
    let mut search = FairSearch::new(realms, rules, seed);
    while let Some(errand) = search.errand() {
        search.hear(&share_out(&errand.trial, errand.plays)?);
        let (done, all) = search.progress();
        meter("Looking for a fair map", done, all);
    }
    Ok(search.found().ok_or("no map was found")?)
}

/// Plays on every core.
fn share_out(trial: &Trial, plays: Range<u32>) -> Outcome<Chances> {
    let each = plays.len().div_ceil(thread::available_parallelism().map_or(1, NonZero::get)).max(1);
    let shares = plays.clone().step_by(each).map(|first| first..plays.end.min(first + each as u32));
    thread::scope(|scope| {
        let threads: Vec<_> = shares.map(|share| scope.spawn(|| trial.play(share))).collect();
        let mut chances = Chances::default();
        for thread in threads {
            chances.add(&thread.join().map_err(|_| "a bot failed")??);
        }
        Ok(chances)
    })
}
