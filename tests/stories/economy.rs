//! The resource economy from the command line.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::*;

#[test]
fn three_years_with_the_economy_end_in_one_state_and_fill_the_books() {
    let folder = TempDir::new().unwrap();
    let (out, csv) = (folder.path().join("demo"), folder.path().join("ledger.csv"));
    let args = ["demo", "--economy", "--players", "3", "--years", "3", "--seed", "3", "--out", out.to_str().unwrap()];
    let demo = Cli::at(folder.path().join("home")).json(&args);
    assert_eq!(demo["state_hashes"], json!(vec![&demo["state_hashes"][0]; 3]));

    let seat = Cli::at(out.join("seat-2"));
    let log = seat.says(&["log", "--economy"]);
    for word in ["timber", "stone", "crops", "sheep", "crowns into"] {
        assert!(log.contains(word), "the chronicle has no {word}");
    }
    assert!(seat.says(&["ledger", "--of", "Aldith"]).contains("Winter, year 2"));
    seat.says(&["ledger", csv.to_str().unwrap()]);
    assert!(fs::read_to_string(csv).unwrap().contains("1,Muster,\"Aldith\",,Muster,,,120,"));
}

#[test]
fn a_plan_is_typed_like_any_other_decision() {
    let folder = TempDir::new().unwrap();
    let anna = Cli::at(folder.path().join("with"));
    anna.says(&[
        "new",
        "The Valley",
        "--as",
        "Anna",
        "--realms",
        "2",
        "--seed",
        "1",
        "--economy",
        "--preset",
        "first-edition",
    ]);
    anna.says(&["start"]);
    assert!(anna.says(&["options"]).contains("crew C3 WORK"));
    assert!(anna.says(&["order", "buy", "company"]).contains("Warning: 5 crews are idle"));
    assert!(anna.refuses(&["order", "buy", "carts", "21"]).contains("can raise only 60 crowns"));
    assert!(anna.says(&["order", "suggest"]).contains("sends a crew to"));
    anna.says(&["order", "keep", "stone", "600"]);
    assert_eq!(anna.json(&["order", "suggest"])["draft"]["plan"]["keep"], json!({ "stone": 600 }));
    anna.says(&["seal"]);
    let estates = anna.says(&["estates"]);
    assert!(estates.contains("Crews: 5 of 5 at work") && estates.contains("timber 0.2/0.4"), "{estates}");

    let ledger = anna.says(&["ledger"]).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(ledger.contains("Crowns and goods Opening 60 crowns Animals bought -"), "{ledger}");
    let muster = &anna.json(&["ledger"])["seasons"][0];
    let paid = muster["stores"]["changes"]["Animals bought"].as_i64().unwrap();
    assert_eq!((&muster["stores"]["closing"], &muster["herds"]["closing"]), (&json!(0), &json!(-paid)));

    let ben = Cli::at(folder.path().join("without"));
    ben.says(&["practise", "--as", "Ben"]);
    assert!(!ben.says(&["options"]).contains("steward"));
    assert!(ben.refuses(&["estates"]).contains("without the resource economy"));
}
