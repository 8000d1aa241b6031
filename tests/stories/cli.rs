//! The command line, as a player or a script uses it.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::*;

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().into()
}

#[test]
fn the_demos_peers_their_restarted_homes_and_a_replay_all_agree() {
    let folder = TempDir::new().unwrap();
    let cli = Cli::at(path(&folder, "spectator"));
    let demo = cli.json(&["demo", "--players", "6", "--years", "1", "--out", &path(&folder, "demo")]);
    let hash = &demo["state_hashes"][0];
    assert!(hash.as_str().unwrap().len() == 64 && demo["state_hashes"] == json!(vec![hash; 6]));
    let seats: Vec<_> = (1..=6).map(|seat| Cli::at(path(&folder, &format!("demo/seat-{seat}")))).collect();
    let [turn, backup, svg, png] = ["a.warmoot", "a.json", "a.svg", "a.png"].map(|name| path(&folder, name));
    seats[2].says(&["export", &turn]);
    seats[3].says(&["backup", &backup]);
    let replays = [cli.json(&["verify", &turn]), cli.json(&["import", &backup])];
    for status in seats.iter().map(|seat| seat.json(&["status"])).chain(replays.clone()) {
        assert_eq!((&status["state_hash"], &status["rounds_closed"]), (hash, &demo["rounds_closed"]));
    }
    assert!(replays.iter().all(|replay| replay["refused"] == json!([])));
    assert_eq!(cli.says(&["log"]), seats[0].says(&["log"]));
    assert!(cli.succeeds(&["map", &svg]) && fs::read_to_string(svg).unwrap().contains("Aldith"));
    assert!(cli.succeeds(&["map", &png]) && fs::read(png).unwrap().starts_with(b"\x89PNG"));
    assert!(cli.refuses(&["seal"]).contains("no seat"));
}

fn three_years(players: u8) -> u64 {
    let folder = TempDir::new().unwrap();
    let demo = Cli::at(folder.path()).json(&["demo", "--players", &players.to_string(), "--seed", "3"]);
    assert_eq!(demo["state_hashes"], json!(vec![&demo["state_hashes"][0]; players.into()]));
    assert!(demo["winners"][0].is_string() && demo["rounds_closed"].as_u64().unwrap() >= 14, "{demo}");
    println!("{players} players: {} rounds and {} battles", demo["rounds_closed"], demo["battles"]);
    demo["battles"].as_u64().unwrap()
}

#[test]
fn three_years_end_with_a_winner_for_two_and_three_players() {
    assert!(three_years(2) + three_years(3) > 0);
}

#[test]
#[ignore = "a trial"]
fn three_years_end_with_a_winner_for_five_six_and_eight_players() {
    assert!([5, 6, 8].into_iter().all(|players| three_years(players) > 0));
}

#[test]
fn two_players_found_join_order_vote_and_seal_from_the_command_line() {
    let folder = TempDir::new().unwrap();
    let [anna, ben] = ["anna", "ben"].map(|name| Cli::at(path(&folder, name)));
    assert!(anna.refuses(&["status"]).contains("holds no campaign"));
    anna.says(&["new", "The Grey Marches", "--as", "Anna", "--realms", "3", "--deadline", "72"]);
    let invitation = anna.says(&["invite"]);
    // From here on, Anna's commands are passed to this process.
    let _serving = anna.start(&["serve"]);
    until("serve to start", || anna.home.join("desk.json").exists());
    assert!(ben.refuses(&["join", &invitation[..60], "--as", "Ben"]).contains("cut short or mistyped"));
    until("a knock", || {
        ben.says(&["join", &invitation, "--as", "Ben", "--faction", "dwarfen-mountain-holds", "--wait", "0"]);
        anna.json(&["status"])["knocking"] == json!(["Ben"])
    });
    anna.says(&["admit", "ben"]);
    anna.says(&["start"]);
    until("the start", || ben.json(&["sync"])["waiting_for"] == json!(["Anna", "Ben"]));

    assert!(ben.says(&["options"]).contains("8 gold") && ben.refuses(&["order", "buy", "train", "9"]).contains("9"));
    ben.says(&["order", "buy", "minor", "Æther Axe"]);
    ben.says(&["propose", "gold", "Ben", "-2"]);
    ben.says(&["seal"]);
    assert!(ben.refuses(&["seal"]).contains("final") && ben.says(&["remind"]).contains("Waiting for Anna"));
    until("the motion", || ben.succeeds(&["sync"]) && anna.says(&["status"]).contains("waits for your vote"));
    let motion = anna.json(&["motions"])["motions"][0]["id"].take();
    assert!(anna.says(&["vote", &motion.as_str().unwrap()[..4], "aye"]).contains("Carried"));
    anna.says(&["seal"]);
    until("the round to close", || ben.json(&["sync"])["rounds_closed"] == 1);
    assert!(ben.says(&["log"]).contains("Æther Axe") && ben.says(&["connections"]).contains("Anna: last heard from"));

    let (backup, laptop) = (path(&folder, "ben.seat"), Cli::at(path(&folder, "laptop")));
    assert!(String::from_utf8_lossy(&ben.fed(&["backup-seat", &backup], "short\n").stderr).contains("at least 8"));
    assert!(ben.fed(&["backup-seat", &backup], "long enough\r\n").status.success());
    assert!(laptop.fed(&["restore-seat", &backup], "long enough").status.success());
    until("the laptop to catch up", || laptop.succeeds(&["sync"]) && laptop.succeeds(&["order", "1", "fortify"]));
}

#[test]
fn players_text_cannot_steer_a_terminal() {
    let folder = TempDir::new().unwrap();
    let (cli, text) = (Cli::at(folder.path()), "\u{1b}[2J\u{9b}0m\u{202e}<b>\r\u{7}Eve");
    cli.says(&["new", text, "--as", text, "--faction", text, "--realms", "2"]);
    let mut printed = cli.says(&["status"]) + &cli.says(&["start"]) + &cli.says(&["say", text]);
    for args in [
        &["roll", "2d6", text][..],
        &["order", "buy", "minor", text],
        &["seal"],
        &["log"],
        &["talk"],
        &["standings"],
        &["campaigns"],
    ] {
        let output = cli.fed(args, "");
        printed += &String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    }
    printed += &cli.refuses(&["--campaign", "\u{1b}[2J", "status"]);
    assert!(printed.matches("Eve").count() > 8, "{printed}");
    assert!(
        printed.chars().all(|letter| letter == '\n' || !letter.is_control() && letter != '\u{202e}'),
        "{printed:?}"
    );
}

#[test]
fn mistakes_get_one_line_that_names_the_cause() {
    let folder = TempDir::new().unwrap();
    let (cli, rules) = (Cli::at(path(&folder, "home")), path(&folder, "rules.toml"));
    fs::write(&rules, "muster_gold = 4000").unwrap();
    assert!(cli.refuses(&["new", "March", "--as", "Anna", "--rules", &rules]).contains("`muster_gold` must be"));
    assert_eq!(cli.json(&["campaigns"])["campaigns"], json!([]));
    for command in ["verify", "import", "adjudicate"] {
        assert!(cli.refuses(&[command, &path(&folder, "missing")]).contains("cannot read"));
        assert!(cli.refuses(&[command, &rules]).contains("rules.toml"));
    }
    assert!(cli.refuses(&["network", "--relay", "ftp://ours"]).contains("starts with https://"));
    assert_eq!(cli.fed(&["demo", "--players", "13"], "").status.code(), Some(2));
    for _ in 0..2 {
        cli.says(&["practise", "--as", "Anna"]);
    }
    assert!(cli.refuses(&["status"]).contains("--campaign: Practice"));
    assert_eq!(cli.json(&["--campaign", "practice 2", "status"])["name"], "Practice 2");
}
