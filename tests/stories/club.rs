//! The second edition, between homes and from the command line.

use std::fs;

use serde_json::json;
use tempfile::TempDir;
use warmoot_api::{Action, Edition, Proposal};
use warmoot_rules::{Affair, Phase, What};

use crate::harness::*;

fn order(friend: &Friend, words: &str) {
    friend.act(Action::Order { round: friend.play().round, words: words.into() });
}

fn all_seal(friends: &[Friend]) {
    friends.iter().for_each(Friend::seal);
    swap_files(friends);
}

#[test]
fn a_campaign_of_the_first_edition_moves_to_the_second_only_by_a_motion() {
    let anna = founder(2);
    anna.act(Action::PlanRules(Box::default()));
    let ben = let_in(&anna, "Ben");
    anna.act(Action::Start);
    let friends = [anna, ben];
    swap_files(&friends);
    all_seal(&friends);
    let [anna, ben] = &friends;
    let refusal = anna.try_act(Action::Order { round: 1, words: "ally Ben".into() }).unwrap_err();
    assert!(refusal.contains("edition 2") && ben.play().edition == Edition::FIRST, "{refusal}");

    let proposal = Proposal::Rules(Edition::SECOND);
    let preview = reply!(Preview, anna.act(Action::Preview(proposal.clone())));
    assert!(preview.effects.iter().any(|effect| effect.contains("open")), "{preview:?}");
    carry(&friends, proposal);
    all_seal(&friends);
    assert_eq!(ben.play().edition, Edition::SECOND);

    let pacts = warmoot_rules::Ruling::parse(&anna.play().campaign, "set ally_limit 1").unwrap();
    carry(&friends, Proposal::Rule(pacts));
    order(anna, "ally Ben");
    order(ben, "ally Anna");
    all_seal(&friends);
    assert!(ben.chronicle().contains("Anna and Ben swear a pact"));
    let stranger = Friend::new();
    stranger.import(&ben.post());
    assert_agree(&[stranger, anna.copy(), ben.copy()]);
}

#[test]
fn a_raid_whose_loser_never_signs_stays_open_and_then_stands() {
    let friends = postal_table(4);
    let [anna, ben, cleo, dev] = &friends[..] else { unreachable!() };
    let go_on_without_ben = || {
        anna.seal();
        swap_files(&friends);
        assert!(ben.try_act(Action::Seal { round: ben.play().round }).unwrap_err().contains("countersign it"));
        [anna, cleo, dev].iter().for_each(|it| _ = it.act(Action::GoOn { round: it.play().round }));
        swap_files(&friends);
    };
    all_seal(&friends);
    order(anna, "raid anyone");
    order(ben, "raid Anna");
    all_seal(&friends);
    let play = anna.play();
    let report = warmoot_rules::BattleReport::parse(&play.campaign, "raid Anna major Anna").unwrap();
    anna.act(Action::Report { round: play.round, report: report.clone() });
    go_on_without_ben();
    assert_eq!(cleo.play().campaign.title(), "Summer, year 1: Orders");
    assert!(cleo.play().campaign.is_open(report.hex));
    assert_eq!(ben.play().reports_to_answer().map(|it| &it.report).collect::<Vec<_>>(), [&report]);

    all_seal(&friends);
    assert_eq!(cleo.play().campaign.phase(), Phase::Aftermath);
    go_on_without_ben();
    assert!(cleo.events(0).iter().any(|it| matches!(it.what, What::Affair(Affair::Unanswered(_)))));
    assert_eq!(cleo.play().campaign.glory(play.me.unwrap()), 1);
    assert_agree(&friends);
    assert!(friends.iter().all(|friend| friend.warnings().is_empty()));
}

#[test]
fn two_terminals_raid_name_a_general_and_correct_the_record() {
    let folder = TempDir::new().unwrap();
    let [anna, ben] = ["anna", "ben"].map(|name| Cli { network: "off", ..Cli::at(folder.path().join(name)) });
    let file = folder.path().join("turn.warmoot");
    let post = |from: &Cli, to: &Cli| {
        [(from, "export"), (to, "import")].map(|(it, verb)| it.says(&[verb, file.to_str().unwrap()]))
    };
    let swap = || (0..3).for_each(|_| _ = [post(&anna, &ben), post(&ben, &anna)]);
    let both_seal = || {
        [&anna, &ben].iter().for_each(|player| _ = player.says(&["seal"]));
        swap();
    };
    let lobby =
        anna.says(&["new", "Raiders", "--as", "Anna", "--realms", "2", "--preset", "everything", "--bots", "hard"]);
    assert!(lobby.contains("the second edition, Everything"), "{lobby}");
    ben.says(&["join", &anna.says(&["invite"]), "--as", "Ben"]);
    post(&ben, &anna);
    anna.says(&["admit", "Ben"]);
    anna.says(&["start"]);
    swap();
    assert!(anna.says(&["order", "1", "name", "Wulfric"]).contains("is to be called Wulfric"));
    both_seal();
    assert!(ben.says(&["generals"]).contains("Captain Wulfric leads Anna's banner 1"));

    assert!(anna.says(&["options"]).contains("raid NAME|anyone"));
    for player in [&anna, &ben] {
        assert_eq!(player.json(&["order", "raid", "anyone"])["draft"]["dealings"]["raid"], "anyone");
    }
    both_seal();
    assert!(ben.says(&["battles"]).contains("Raid: Anna against Ben"));
    anna.says(&["report", "raid", "Anna", "minor", "Anna"]);
    swap();
    assert!(ben.says(&["status"]).contains("`countersign raid`"));
    ben.says(&["countersign", "raid"]);
    swap();
    both_seal();
    assert!(ben.says(&["results"]).starts_with("1. Anna beat Ben in a raid"));
    assert_eq!(ben.json(&["standings"])["glory"], json!([1, 0]));

    let motion = ben.json(&["propose", "result", "1", "Ben"])["motions"][0]["id"].take();
    swap();
    anna.says(&["vote", motion.as_str().unwrap(), "aye"]);
    assert_eq!(anna.json(&["standings"])["glory"], json!([0, 1]));
}

#[test]
fn a_fair_map_is_found_by_its_seed_and_balance_gives_each_seats_wins() {
    let folder = TempDir::new().unwrap();
    let found = |home: &str, more: &[&str]| {
        let cli = Cli::at(folder.path().join(home));
        cli.says(&[&["new", "Even", "--as", "Anna", "--realms", "3", "--years", "1", "--seed", "5"], more].concat());
        cli
    };
    let map = |cli: &Cli| {
        let kept = cli.json(&["plan", "--seed", "99"])["replaced_map"].take();
        serde_json::from_slice::<warmoot_rules::Map>(&fs::read(kept.as_str().unwrap()).unwrap()).unwrap()
    };
    let (plain, fair) = (found("plain", &[]), found("fair", &["--fair"]));
    let balance = |seed: &str| fair.json(&["balance", "--plays", "130", "--seed", seed])["wins"].take();
    let wins: Vec<f64> = serde_json::from_value(balance("7")).unwrap();
    assert!(wins.len() == 3 && (wins.iter().sum::<f64>() - 100.0).abs() < 0.2, "{wins:?}");
    assert!(balance("7") == json!(wins) && balance("8") != json!(wins));
    assert_eq!(map(&plain), warmoot_rules::mapmaking::generate(3, 5));
    assert_ne!(map(&fair), warmoot_rules::mapmaking::generate(3, 5));

    assert!(plain.refuses(&["plan", "--team", "1,4"]).contains("seat from 1 to 3"));
    assert!(plain.refuses(&["plan", "--team", "1,2", "--team", "2,3"]).contains("no realm is in two"));
    assert!(plain.says(&["plan", "--team", "anna,3"]).contains("Team: Anna, seat 3"));
    plain.says(&["plan", "--preset", "as-written"]);
    assert!(plain.succeeds(&["rules", "A7"]) && !plain.succeeds(&["rules", "A1"]));
    assert!(plain.refuses(&["plan", "--preset", "first-edition", "--bots", "hard"]).contains("one kind of bot"));
    plain.says(&["start"]);
    assert!(plain.says(&["standings"]).contains("Team of"));
    assert!(plain.refuses(&["balance"]).contains("in the lobby"));
}

#[test]
fn a_lists_magic_items_are_looked_for_in_the_armoury_and_a_house_rule_makes_the_rest_a_problem() {
    let folder = TempDir::new().unwrap();
    let anna = Cli::at(folder.path());
    let list = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/lists/hill-clans.rosz");
    let check = || anna.json(&["list", "check", list, "--of", "Anna"]);
    anna.says(&["practise", "--as", "Anna"]);
    let before = check();
    let item = before["magic_items"][0]["name"].as_str().unwrap();
    assert_eq!(before["magic_items"][0]["in_armoury"], false);
    assert!(!before["problems"].to_string().contains("armoury"));

    anna.says(&["propose", "set", "armoury_only", "on"]);
    assert!(check()["problems"].to_string().contains(item));
    anna.says(&["order", "buy", "minor", &item.to_uppercase()]);
    anna.says(&["seal"]);
    let after = check();
    assert!(after["magic_items"][0]["in_armoury"] == true && !after["problems"].to_string().contains(item), "{after}");
}
