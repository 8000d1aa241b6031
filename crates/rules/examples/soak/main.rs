//! Plays thousands of bot campaigns, audits every round, and prints the figures of `docs/balance.md`.
//!
//! `cargo run --release -p warmoot-rules --example soak [CAMPAIGNS]`

mod audit;
mod figures;
mod noise;
mod table;
mod unseen;

use std::{fmt::Display, process::ExitCode};

use figures::{Figures, Means};
use table::{Players, play, start};
use warmoot_rules::{Date, Dice, Season, Settings, mapmaking::generate};

/// Maps that are each played again and again, to find seats that are better than their neighbours.
const REPLAYED_MAPS: u64 = 20;

fn main() -> ExitCode {
    let Ok(campaigns) = std::env::args().nth(1).map_or(Ok(1000), |count| count.parse::<u64>()) else {
        eprintln!("usage: soak [CAMPAIGNS]");
        return ExitCode::from(2);
    };
    let mut unseen = unseen::Unseen::all();
    let mut figures = Figures::default();
    for seed in 0..campaigns {
        let game = play(start(generate(6, seed), Settings::default(), seed), Players::Bots, seed);
        unseen.see(&game.events);
        figures.add(&game);
    }
    println!("{campaigns} campaigns of six bots, each on a map of its own");
    show("Wins by seat (%)", &figures.wins_by_seat);
    show("Wins by the Capital's bearing (%)", &figures.wins_by_bearing);
    show("Wins by faction (%)", &figures.wins_by_faction);
    show("Battles", &figures.battles);
    show("Income for each realm", &figures.income);
    show("Gold lost by each realm", &figures.gold_lost);
    show("In each campaign", &figures.each_campaign);
    println!("\nKinds of event that bots alone never caused: {:?}", unseen.0);

    let replays = campaigns / 5;
    let mut best_seats: Vec<_> = (0..REPLAYED_MAPS).map(|seed| best_seat(seed, replays).round()).collect();
    best_seats.sort_by(f64::total_cmp);
    println!("\nThe best seat's wins (%) on each of {REPLAYED_MAPS} maps played {replays} times: {best_seats:?}");

    for seed in 0..campaigns {
        let settings = if seed % 2 == 0 { Settings::default() } else { noise::settings(&mut Dice::from_number(seed)) };
        let campaign = start(generate(2 + (seed % 7) as u8, seed), settings, seed);
        unseen.see(&play(campaign, Players::Unruly, seed).events);
    }
    println!("\n{campaigns} unruly campaigns of 2 to 8 realms, half with extreme house rules, all ended in balance");

    let first_summer = Date { year: 1, season: Season::Summer };
    let lively = figures.battles.iter().all(|(date, mean)| *date < first_summer || (1.0..=3.0).contains(&mean));
    let wins = figures.wins_by_seat.iter().map(|it| it.1).chain(figures.wins_by_bearing.iter().map(|it| it.1));
    let aims = [
        ("one to three battles in every season from the first Summer".into(), lively),
        ("no seat or bearing above 25% of wins".into(), wins.fold(0.0, f64::max) <= 25.0),
        (format!("every kind of event occurs (unseen: {:?})", unseen.0), unseen.0.is_empty()),
    ];
    println!();
    aims.iter().for_each(|(aim, met): &(String, _)| println!("{}: {aim}", if *met { "met" } else { "MISSED" }));
    if aims.iter().all(|(_, met)| *met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn best_seat(map_seed: u64, replays: u64) -> f64 {
    let (map, mut figures) = (generate(6, map_seed), Figures::default());
    for seed in (0..replays).map(|replay| map_seed * replays + replay) {
        figures.add(&play(start(map.clone(), Settings::default(), seed), Players::Bots, seed));
    }
    figures.wins_by_seat.iter().map(|(_, wins)| wins).fold(0.0, f64::max)
}

fn show<K: Display + Ord>(heading: &str, means: &Means<K>) {
    println!("\n{heading}");
    means.iter().for_each(|(key, mean)| println!("  {:<26}{mean:>6.2}", key.to_string()));
}
