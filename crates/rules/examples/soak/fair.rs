//! How even the maps are that the search finds, and how long it takes.

use std::time::Instant;

use warmoot_rules::{
    HouseRules,
    fairness::{FairSearch, Trial},
};

use super::{Aims, club::REALMS};

const FRESH_PLAYS: u32 = 400;
/// No search here has a seed as high, so these plays are fresh.
const FRESH_SEEDS: u64 = 1 << 32;

pub fn report(rules: &HouseRules, maps: u64) -> Aims {
    let (mut best_seats, mut searching, mut playing) = (Vec::new(), 0.0, 0.0);
    for seed in 0..maps {
        let (began, mut search) = (Instant::now(), FairSearch::new(REALMS, rules.clone(), seed));
        while let Some(errand) = search.errand() {
            search.hear(&errand.trial.play(errand.plays).unwrap());
        }
        let trial = Trial::new(search.found().unwrap(), rules.clone(), FRESH_SEEDS + seed);
        searching += began.elapsed().as_secs_f64();
        let began = Instant::now();
        let wins = trial.play(0..FRESH_PLAYS).unwrap().wins();
        playing += began.elapsed().as_secs_f64();
        println!("Search {seed}: wins in 1,000 by seat {wins:?}");
        best_seats.push(f64::from(wins.into_iter().max().unwrap()) / 10.0);
    }
    best_seats.sort_by(f64::total_cmp);
    let count = best_seats.len();
    let (median, worst) = ((best_seats[count / 2] + best_seats[(count - 1) / 2]) / 2.0, best_seats[count - 1]);
    let (search, campaign) = (searching / maps as f64, playing / maps as f64 / f64::from(FRESH_PLAYS));
    println!("\nThe best seat in {FRESH_PLAYS} fresh plays: median {median:.1}%, worst {worst:.1}%");
    println!(
        "A campaign takes {:.2} ms, and a search {search:.1} s: {:.0} campaigns",
        campaign * 1e3,
        search / campaign
    );
    vec![
        ("the best seat's median is 23% at most".into(), median <= 23.0),
        ("the best seat wins 28% at most".into(), worst <= 28.0),
        ("a search takes no longer than 3,000 campaigns".into(), search <= 3000.0 * campaign),
    ]
}
