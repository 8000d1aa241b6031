//! Messages and the dice roller.

use super::party::*;
use crate::{Id, Remarked, RollCall, Rolled, body::Body};

fn heard(table: &Toy, seat: Option<usize>) -> Vec<String> {
    let texts = table.talk(seat.map(keys).as_ref()).into_iter().filter_map(|remark| match remark.what {
        Remarked::Message { text, .. } => Some(text),
        Remarked::Roll(..) => None,
    });
    texts.collect()
}

fn outcome(table: &Toy) -> Rolled {
    let Remarked::Roll(_, rolled) = table.talk(None)[0].what else { panic!("not a roll") };
    rolled
}

fn call(partner: Option<u8>) -> RollCall {
    RollCall { label: "Scatter".into(), dice: 2, sides: 6, partner }
}

#[test]
fn a_whisper_is_read_by_its_two_ends_alone_and_answers_follow_questions() {
    let mut table = started("talk", 3, &[1]);
    let before = hashes(&table);
    for (seat, to, text, clock) in [(0, None, "Truce?", 900), (1, Some(2), "Never trust him", 500), (1, None, "Yes", 1)]
    {
        table.take(&[table.say(&keys(seat), to, text, clock).unwrap()]);
    }
    for (reader, count) in [(None, 2), (Some(0), 2), (Some(1), 3), (Some(2), 3)] {
        assert_eq!(heard(&table, reader).len(), count);
    }
    assert_eq!(heard(&table, Some(2)), ["Truce?", "Never trust him", "Yes"]);
    assert!(table.records().all(|record| !record.bytes().windows(5).any(|bytes| bytes == b"Never")));
    assert_eq!(hashes(&table), before);
}

#[test]
fn a_roll_needs_its_partner_and_then_its_roller() {
    let mut table = started("roll", 3, &[1]);
    assert!(table.roll(&keys(0), call(Some(0)), 0).is_none());
    table.take(&[table.roll(&keys(0), call(Some(1)), 0).unwrap()]);
    assert!(!visit(&mut table, 0, false) && !visit(&mut table, 2, false));
    assert_eq!(outcome(&table), Rolled::AwaitsPartner);
    visit(&mut table, 1, false);
    assert_eq!(outcome(&table), Rolled::Abandoned);

    let Some(&Body::RollShow { call, answer, secret }) = table.duties(&keys(0), false)[0].body() else { panic!() };
    let steered = [Body::RollShow { call, answer, secret: Id([1; 32]) }, Body::RollShow { call, answer: None, secret }];
    table.take(&steered.map(|body| table.sign(&keys(0), body)));
    assert_eq!(outcome(&table), Rolled::Abandoned);

    visit(&mut table, 0, false);
    let shown = outcome(&table);
    table.take(&[table.sign(&keys(1), Body::RollAnswer { call, nonce: Id([0; 32]) })]);
    assert!(matches!(shown, Rolled::Shown(_)) && outcome(&table) == shown && !visit(&mut table, 0, false));
}

#[test]
fn a_roll_with_no_partner_is_shown_at_once() {
    let mut table = started("solo", 2, &[1]);
    table.take(&[table.roll(&keys(0), call(None), 0).unwrap()]);
    visit(&mut table, 0, false);
    assert!(matches!(outcome(&table), Rolled::Shown(_)));
}

#[test]
fn a_private_post_is_seen_by_all_and_read_by_its_two_ends() {
    let mut table = started("posts", 3, &[1]);
    let topic = Id([5; 32]);
    let post = table.post(&keys(0), topic, Some(2), b"my list").unwrap();
    table.take(&[post, table.post(&keys(1), Id([6; 32]), None, b"elsewhere").unwrap()]);
    let read = |reader: Option<usize>| {
        let posts = table.posts(topic, reader.map(keys).as_ref());
        assert_eq!(posts.iter().map(|post| (post.from, post.to)).collect::<Vec<_>>(), [(0, Some(2))]);
        posts[0].bytes.is_some()
    };
    assert_eq!([None, Some(0), Some(1), Some(2)].map(read), [false, true, false, true]);
}
