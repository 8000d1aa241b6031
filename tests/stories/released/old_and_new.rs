//! The first release and this one finish a year together. `cargo xtask released` builds the one and runs these.

use std::{fs, path::Path, thread, time::Duration};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::kept::released_at;
use crate::harness::*;

/// Anna, who founds, and Ben: first with the old program as Anna's, and then as Ben's.
fn pairs(folder: &Path) -> [[Cli; 2]; 2] {
    let old = |name| released_at(&folder.join(name)).expect("WARMOOT_RELEASED is not set: run `cargo xtask released`");
    let new = |name| Cli::at(folder.join(name));
    let help = old("unused").says(&["--help"]);
    assert!(!help.contains("doctor"), "that is not the first release");
    [[old("old-anna"), new("new-ben")], [new("new-anna"), old("old-ben")]]
}

fn found(anna: &Cli) -> String {
    let rules = anna.home.with_extension("toml");
    fs::write(&rules, "instant_win = false").unwrap();
    anna.says(&["new", "Then and Now", "--as", "Anna", "--realms", "3", "--years", "1", "--rules", name(&rules)]);
    anna.says(&["invite"])
}

fn name(file: &Path) -> &str {
    file.to_str().unwrap()
}

fn statuses(pair: &[Cli; 2]) -> [Value; 2] {
    pair.each_ref().map(|player| player.json(&["status"]))
}

fn rounds_closed(status: &Value) -> u64 {
    status["rounds_closed"].as_u64().unwrap()
}

/// Plays to the end. `between` is called before each round but the first, and `carry` whenever there may be news.
fn play_year(pair: &[Cli; 2], mut between: impl FnMut(), carry: impl Fn()) {
    talk(pair);
    loop {
        let [before, _] = statuses(pair);
        if before["stage"] == "over" {
            break;
        }
        let round = rounds_closed(&before);
        if round > 0 {
            between();
        }
        until("the round to close", || {
            for (player, status) in pair.iter().zip(statuses(pair)) {
                if status["my_move"] == true {
                    // The round may close meanwhile, and a seal that leaves a battle to the dice is refused once.
                    _ = player.succeeds(&["suggest"]) && player.succeeds(&["seal"]);
                }
            }
            carry();
            let [hers, his] = statuses(pair);
            rounds_closed(&hers) > round && hers["state_hash"] == his["state_hash"]
        });
    }
    until("both to hear all the talk", || {
        carry();
        pair.iter().all(has_heard_all)
    });
    assert_same_end(pair);
}

fn talk(pair: &[Cli; 2]) {
    for ((player, own), other) in pair.iter().zip(["Anna", "Ben"]).zip(["Ben", "Anna"]) {
        player.says(&["say", &format!("{own} greets the table")]);
        player.says(&["say", "--to", other, &format!("{own} whispers")]);
        player.says(&["roll", "2d6", "Scatter", "--witness", other]);
    }
}

fn has_heard_all(player: &Cli) -> bool {
    let talk = player.says(&["talk"]);
    let said = ["Anna greets", "Ben greets", "Anna whispers", "Ben whispers", "witnessed by Anna", "witnessed by Ben"];
    said.iter().all(|words| talk.contains(words))
}

/// Each program also replays the other's turn file from nothing.
fn assert_same_end(pair: &[Cli; 2]) {
    let ends = statuses(pair);
    let (hash, rounds) = (&ends[0]["state_hash"], rounds_closed(&ends[0]));
    assert!(hash.is_string() && rounds >= 4, "{}", ends[0]);
    for end in &ends {
        assert_eq!((&end["stage"], &end["state_hash"], &end["warnings"]), (&json!("over"), hash, &json!([])));
    }
    for (writer, reader) in pair.iter().zip(pair.iter().rev()) {
        let file = writer.home.with_extension("warmoot");
        writer.says(&["export", name(&file)]);
        let replay = reader.json(&["verify", name(&file)]);
        assert_eq!((&replay["state_hash"], &replay["refused"]), (hash, &json!([])));
    }
    println!("{} founded: {rounds} rounds, and both end in state {hash}", pair[0].home.file_name().unwrap().display());
}

fn serve(player: &Cli) -> Running {
    let notice = player.home.join("desk.json");
    _ = fs::remove_file(&notice);
    let serving = player.start(&["serve"]);
    until("serve to start", || notice.exists());
    serving
}

#[test]
#[ignore = "needs the first release: `cargo xtask released`"]
fn they_finish_a_year_over_the_network() {
    let folder = TempDir::new().unwrap();
    for pair in pairs(folder.path()) {
        let [anna, ben] = &pair;
        let invitation = found(anna);
        let mut serving = pair.each_ref().map(|player| Some(serve(player)));
        ben.says(&["join", &invitation, "--as", "Ben", "--wait", "0"]);
        until("a knock", || anna.succeeds(&["admit", "Ben"]));
        anna.says(&["start"]);
        until("the start", || ben.json(&["status"])["stage"] == "play");

        let mut restarts = 0;
        let restart_one = || {
            // A process keeps some warnings only in its memory, so they are looked for before it is killed.
            assert!(statuses(&pair).iter().all(|status| status["warnings"] == json!([])), "{:#?}", statuses(&pair));
            let next = restarts % 2;
            serving[next] = None;
            serving[next] = Some(serve(&pair[next]));
            restarts += 1;
        };
        play_year(&pair, restart_one, || thread::sleep(Duration::from_millis(200)));
        assert!(restarts >= 2);
    }
}

/// Each command is a process of its own, so every step here follows a restart.
#[test]
#[ignore = "needs the first release: `cargo xtask released`"]
fn they_finish_a_year_by_file() {
    let folder = TempDir::new().unwrap();
    let post = |from: &Cli, to: &Cli| {
        let file = from.home.with_extension("warmoot");
        from.says(&["export", name(&file)]);
        assert_eq!(to.json(&["import", name(&file)])["refused"], json!([]));
    };
    for pair in pairs(folder.path()) {
        let pair = pair.map(|player| Cli { network: "off", ..player });
        let [anna, ben] = &pair;
        ben.says(&["join", &found(anna), "--as", "Ben"]);
        post(ben, anna);
        anna.says(&["admit", "Ben"]);
        anna.says(&["start"]);
        post(anna, ben);
        let swap = || {
            post(anna, ben);
            post(ben, anna);
        };
        play_year(&pair, || {}, swap);
    }
}

#[test]
#[ignore = "needs the first release: `cargo xtask released`"]
fn the_first_release_plays_on_beside_a_schedule_and_a_linked_device_and_is_named_where_it_cannot_vote() {
    let folder = TempDir::new().unwrap();
    let [_, pair] = pairs(folder.path());
    let ([anna, ben], [laptop, attic]) = (&pair, ["laptop", "attic"].map(|name| Cli::at(folder.path().join(name))));
    let invitation = found(anna);
    anna.says(&["plan", "--schedule", "Sundays at 20:00, London"]);
    let _serving = [anna, ben, &laptop, &attic].map(serve);
    ben.says(&["join", &invitation, "--as", "Ben", "--wait", "0"]);
    until("a knock", || anna.succeeds(&["admit", "Ben"]));
    anna.says(&["start"]);
    attic.says(&["watch", &invitation, "--as", "Attic", "--wait", "0"]);
    until("a knock", || anna.succeeds(&["admit", "Attic"]));
    assert!(
        laptop.says(&["link", anna.says(&["link"]).trim(), "--as", "Laptop", "--wait", "60"]).contains("this device")
    );
    until("the start", || ben.json(&["status"])["stage"] == "play");

    // With two players, any keeper would hold a quorum. To allow that needs Ben's vote, and he is named.
    assert!(anna.refuses(&["keep-with", "Attic", "--yes", "--wait", "60"]).contains("can vote to allow it"));
    ben.says(&["seal"]);
    until("Ben's seal", || {
        anna.says(&["propose", "--preview", "hosting", "on"]).contains("Ben needs Warmoot 0.2.0 or later")
    });
    laptop.says(&["devices", "--keeper", "here", "--wait", "60"]);
    play_year(&pair, || {}, || thread::sleep(Duration::from_millis(200)));
    assert_eq!(laptop.json(&["status"])["state_hash"], ben.json(&["status"])["state_hash"]);
}
