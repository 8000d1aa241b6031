//! Plays thousands of bot campaigns, audits every round, and prints the figures of `docs/balance.md`.
//!
//! `cargo run --release -p warmoot-rules --example soak [MODE] [COUNT] [HOUSE_RULE=VALUE]...`
#![allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "only the library is pure"
)]

mod audit;
mod books;
mod club;
mod fair;
mod figures;
mod noise;
mod plans;
mod returns;
mod second;
mod skills;
mod table;
mod unseen;

use std::{fmt::Display, process::ExitCode};

use figures::{Figures, Means};
use table::{Players, play, start};
use warmoot_rules::{
    Date, Dice, Hex, HouseRules, Map, RealmId, Season, Settings, Settlement, Tile, mapmaking::generate,
};

/// Maps that are each played again and again, to find seats that are better than their neighbours.
const REPLAYED_MAPS: u64 = 20;

const USAGE: &str = "usage: soak [economy] [CAMPAIGNS]
       soak skills|second|plans [CAMPAIGNS] [HOUSE_RULE=VALUE]...
       soak fair [MAPS] [HOUSE_RULE=VALUE]...
Counts are 10 or more.";

/// What is aimed at, and whether it was met.
type Aims = Vec<(String, bool)>;

fn main() -> ExitCode {
    run().map_or_else(
        |complaint| {
            eprintln!("{complaint}");
            ExitCode::from(2)
        },
        |aims| judge(&aims),
    )
}

fn run() -> Result<Aims, String> {
    let (changes, words): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|arg| arg.contains('='));
    let mut words = words.into_iter().peekable();
    let mode = words.next_if(|word| word.starts_with(char::is_alphabetic)).unwrap_or_default();
    let count =
        words.next().map(|word| word.parse::<u64>().ok().filter(|count| *count >= 10).ok_or(USAGE)).transpose()?;
    let rules = |economy| match HouseRules::default().with_economy(economy) {
        rules if changes.is_empty() => Ok(rules),
        rules => rules.with_toml(&changes.join("\n")).map_err(|error| error.to_string()),
    };
    Ok(match mode.as_str() {
        "" if changes.is_empty() => first_edition(count.unwrap_or(1000)),
        "economy" if changes.is_empty() => {
            vec![("each kind of work is some realm's best".into(), returns::report(count.unwrap_or(500)))]
        }
        "skills" => skills::report(&rules(false)?, count.unwrap_or(1200)),
        "second" => second::report(&rules(false)?, count.unwrap_or(1200)),
        "plans" => plans::report(&rules(true)?, count.unwrap_or(300)),
        "fair" => fair::report(&rules(false)?, count.unwrap_or(20)),
        _ => return Err(USAGE.into()),
    })
}

fn first_edition(campaigns: u64) -> Aims {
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
        let settings = Settings { instant_win: seed % 5 != 0, ..Settings::default() }.with_economy(seed % 3 == 0);
        let settings = if seed % 2 == 0 { settings } else { noise::settings(settings, &mut Dice::from_number(seed)) };
        let map = if seed % 5 == 0 { cockpit() } else { generate(2 + (seed % 7) as u8, seed) };
        let campaign = start(map, settings, seed);
        unseen.see(&play(campaign, Players::Unruly, seed).events);
    }
    println!("\n{campaigns} unruly campaigns of 2 to 8 realms, half with extreme house rules, all ended in balance");

    let first_summer = Date { year: 1, season: Season::Summer };
    let lively = figures.battles.iter().all(|(date, mean)| *date < first_summer || (1.0..=3.0).contains(&mean));
    let wins = figures.wins_by_seat.iter().map(|it| it.1).chain(figures.wins_by_bearing.iter().map(|it| it.1));
    vec![
        ("one to three battles in every season from the first Summer".into(), lively),
        ("no seat or bearing above 25% of wins".into(), wins.fold(0.0, f64::max) <= 25.0),
        (format!("every kind of event occurs (unseen: {:?})", unseen.0), unseen.0.is_empty()),
    ]
}

fn judge(aims: &[(String, bool)]) -> ExitCode {
    println!();
    aims.iter().for_each(|(aim, met)| println!("{}: {aim}", if *met { "met" } else { "MISSED" }));
    if aims.iter().all(|(_, met)| *met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Four realms on so little land that some lose all of theirs.
fn cockpit() -> Map {
    let mut map = Map::plain(3, 3);
    for (realm, (column, row)) in (0..).map(RealmId).zip([(0, 0), (2, 0), (0, 2), (2, 2)]) {
        let capital = Tile { settlement: Some(Settlement::Capital), owner: Some(realm), ..Tile::default() };
        map.tiles.insert(Hex::new(column, row), capital);
    }
    map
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
