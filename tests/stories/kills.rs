//! The real program, killed at random moments while it saves, seals and syncs. `WARMOOT_KILLS` says how often.

use std::{
    collections::{BTreeMap, BTreeSet},
    thread,
    time::{Duration, Instant},
};

use rand::RngExt;

use crate::harness::{signing::*, *};

fn records(cli: &Cli) -> BTreeSet<Hash> {
    let file = cli.home.with_extension("warmoot");
    cli.says(&["export", file.to_str().unwrap()]);
    read_turn_file(&file).1.iter().map(|record| id(record)).collect()
}

/// Plays until the kills run out or the campaign ends, and gives how many there were.
fn campaign(kills: u32) -> u32 {
    let mut friends = online_table(2);
    friends[1].switch_off();
    let (anna, ben) = (&friends[0], Cli::at(friends[1].home()));
    let (mut killed, mut held, mut rng) = (0, records(&ben), rand::rng());
    let (mut lifetime, mut spans, mut mid_work) = (Duration::ZERO, BTreeMap::new(), 0);
    while killed < kills && !is_over(anna) {
        let start = Instant::now();
        let status = ben.json(&["status"]);
        lifetime = (lifetime + start.elapsed()) / 2;
        assert_eq!(status["warnings"], serde_json::json!([]));
        let draft = (status["my_move"] == true).then(|| ben.json(&["suggest"])["draft"].take());
        if rng.random_ratio(2, 3) {
            anna.play_as_bot();
        }

        let args: &[&str] = match rng.random_range(0..6) {
            0 | 1 if draft.is_some() => &["seal"],
            2 if draft.is_some() => &["suggest"],
            0..4 => &["say", "Still here"],
            _ => &["sync"],
        };
        // The span settles near how long the command takes. A sync does its work early, and then only listens.
        let span = spans.entry(args[0]).or_insert(lifetime * 3);
        let wait = if args[0] == "sync" { lifetime * 8 } else { *span };
        let mut running = ben.start(args);
        thread::sleep(wait.mul_f64(rng.random_range(0.3..1.0)));
        let finished = running.0.try_wait().unwrap();
        drop(running);
        *span = span.mul_f64(if finished.is_some() { 0.85 } else { 1.05 }).min(lifetime * 20);
        killed += u32::from(finished.is_none());

        let now = records(&ben);
        assert!(now.is_superset(&held), "{args:?} lost a record");
        if finished.is_some_and(|exit| exit.success()) && args[0] == "seal" {
            assert!(now.len() > held.len(), "an acknowledged seal was lost");
        }
        if let Some(draft) = draft.filter(|_| args[0] != "suggest")
            && ben.json(&["status"])["rounds_closed"] == status["rounds_closed"]
        {
            assert_eq!(ben.json(&["order"])["draft"], draft, "{args:?} lost a draft");
        }
        // Whatever Anna holds of Ben's, he had saved before he sent it.
        let author = key(&friends[1]).verifying_key().to_bytes();
        let sent = read_turn_file(&anna.post()).1;
        assert!(sent.iter().filter(|record| record[AUTHOR..BODY] == author).all(|record| now.contains(&id(record))));
        assert_eq!(anna.warnings(), [""; 0]);
        mid_work += u32::from(finished.is_none() && now != held);
        held = now;
    }
    println!("{killed} kills in {} rounds, {mid_work} of them after a save", anna.play().round);
    killed
}

#[test]
fn every_home_opens_after_a_kill_with_nothing_lost_and_nothing_signed_twice() {
    let mut left = times("WARMOOT_KILLS", 12);
    while left > 0 {
        left -= campaign(left.min(100));
    }
}
