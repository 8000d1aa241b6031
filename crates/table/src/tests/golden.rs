//! Pins the bytes of each kind of record, the dice and the state hash. A difference here breaks every campaign.

use std::collections::BTreeMap;

use data_encoding::HEXLOWER;

use super::party::*;
use crate::{Device, Id, Record, Remarked, RollCall, Rolled, Step, body::Body};

const GOLDEN: &str = include_str!("golden.txt");

fn vectors() -> String {
    let mut table = started("Golden", 3, &[1]);
    table.take(&[table.report(&keys(0), 1, b"terms".to_vec()).unwrap()]);
    let pact = table.rounds()[0].pacts().next().unwrap().clone();
    table.take(&[table.countersign(&keys(1), &pact).unwrap()]);
    table.take(&[table
        .roll(&keys(0), RollCall { label: "Luck".into(), dice: 2, sides: 6, partner: Some(1) }, 7)
        .unwrap()]);
    table.take(&[table.say(&keys(1), None, "To all", 8).unwrap()]);
    table.take(&[table.say(&keys(1), Some(2), "To one", 9).unwrap()]);
    for to in [None, Some(2)] {
        table.take(&[table.post(&keys(1), Id([4; 32]), to, b"post").unwrap()]);
    }
    let heir = guest(&mut table, 1, 9);
    table.take(&[table.move_to(&keys(9), Device([10; 32]))]);
    let motion = carry(&mut table, Step::Reseat(2, Some(heir.join)), b"heir", 0..3);
    table.take(&[table.withdraw(&keys(0), motion)]);
    table.take(&[table.sign(&keys(0), Body::Saw { round: table.rounds()[0].id, saw: Id([6; 32]) })]);
    seal(&mut table, 0..3);
    settle(&mut table, 0..3, false);

    let kind = |record: &Record| {
        format!("{:?}", record.body().unwrap()).chars().take_while(char::is_ascii_alphabetic).collect()
    };
    let mut lines: BTreeMap<String, _> =
        table.held.records.values().map(|it| (kind(it), HEXLOWER.encode(it.bytes()))).collect();
    let Remarked::Roll(_, Rolled::Shown(roll)) = table.talk(None)[0].what else { panic!("no roll") };
    let dice = table.rounds()[0].close().unwrap().turn.dice;
    for (name, id) in [
        ("dice", Id(dice)),
        ("roll", Id(roll)),
        ("state", table.rounds()[0].state_hash()),
        ("next-round", table.rounds()[1].id),
    ] {
        lines.insert(name.into(), id.to_string());
    }
    lines.iter().map(|(name, hex)| format!("{name} {hex}\n")).collect()
}

#[test]
fn records_and_dice_match_their_golden_bytes() {
    let vectors = vectors();
    assert!(vectors.lines().eq(GOLDEN.lines()), "the format has changed; these are now the bytes:\n{vectors}");
}

#[test]
fn every_golden_record_still_reads() {
    let records = GOLDEN.lines().filter(|line| line.starts_with(char::is_uppercase));
    let read = records.map(|line| Record::parse(&HEXLOWER.decode(line.split(' ').nth(1).unwrap().as_bytes()).unwrap()));
    assert_eq!(read.filter(|record| record.as_ref().unwrap().body().is_some()).count(), 23);
}
