//! Motions, and changes of roster.

use super::party::*;
use crate::{Decided, Fate, Fault, Motion, Step, shelf::Shelf};

fn fates(table: &Toy) -> Vec<Fate> {
    table.debates().iter().map(|debate| debate.fate).collect()
}

fn events(table: &Toy) -> Vec<Vec<String>> {
    table.rounds().iter().filter_map(|round| Some(round.close()?.events.clone())).collect()
}

fn play(table: &mut Toy, seats: impl Iterator<Item = usize> + Clone) {
    seal(table, seats.clone());
    settle(table, seats, false);
}

#[test]
fn four_of_six_carry_a_motion_and_it_is_enacted_once() {
    let mut table = started("carry", 6, &[9]);
    let motion = carry(&mut table, Step::Nothing, b"mend", 0..3);
    assert_eq!(fates(&table), [Fate::Open]);
    vote(&mut table, motion, true, [3]);
    assert_eq!(fates(&table), [Fate::Carried]);
    assert!(table.rounds()[0].amended().story != table.rounds()[0].state().story);
    play(&mut table, 0..6);
    vote(&mut table, motion, true, 0..6);
    play(&mut table, 0..6);
    assert_eq!((events(&table), fates(&table)), (vec![vec!["mend".to_owned()], vec![]], vec![Fate::Enacted(0)]));
}

#[test]
fn apps_vote_again_for_a_motion_that_missed_its_round() {
    let mut table = started("missed", 6, &[9]);
    let motion = carry(&mut table, Step::Nothing, b"mend", 0..3);
    play(&mut table, 0..6);
    vote(&mut table, motion, true, [5]);
    play(&mut table, 0..6);
    assert_eq!(fates(&table), [Fate::Enacted(1)]);
}

#[test]
fn a_motion_that_is_defeated_withdrawn_or_overtaken_is_not_voted_again() {
    let mut table = started("dropped", 6, &[9]);
    let [defeated, withdrawn, _, alive] =
        [&b"one"[..], b"two", &[9], b"four"].map(|it| carry(&mut table, Step::Nothing, it, [0]));
    vote(&mut table, defeated, false, 1..4);
    vote(&mut table, alive, false, 1..3);
    table.take(&[table.withdraw(&keys(0), withdrawn), table.withdraw(&keys(1), alive)]);
    play(&mut table, 0..6);
    assert_eq!(fates(&table), [Fate::Defeated, Fate::Withdrawn, Fate::Lapsed, Fate::Open]);
    assert_eq!(table.open_round().unwrap().tally.votes.keys().collect::<Vec<_>>(), [&alive]);
}

#[test]
fn a_motion_counts_when_everyone_else_has_sealed_and_ends_the_wait_that_it_makes_pointless() {
    let mut table = started("void", 6, &[9]);
    play(&mut table, 0..4);
    assert_eq!(table.rounds().len(), 1);
    carry(&mut table, Step::Nothing, &[4, 5], 0..4);
    settle(&mut table, 0..4, false);
    assert_eq!(fates(&table), [Fate::Enacted(0)]);
}

#[test]
fn a_player_replaced_after_sealing_keeps_that_seal_and_the_heir_plays_on() {
    let mut table = started("heir", 6, &[9]);
    seal(&mut table, [5]);
    table.take(&[table.say(&keys(5), None, "Farewell", 0).unwrap()]);
    let heir = guest(&mut table, 2, 8);
    carry(&mut table, Step::Reseat(5, Some(heir.join)), b"heir", 0..4);
    assert!(table.seal(&keys(8), b"mine").is_err());
    play(&mut table, 0..5);
    assert_eq!(table.rounds()[0].close().unwrap().turn.decided[5], Decided::Opened(b"orders of 5".to_vec()));
    assert!(table.seal(&keys(5), b"back").is_err());
    table.take(&[table.say(&keys(5), None, "Back", 0).unwrap()]);
    let speakers: Vec<_> = table.conversation(None).iter().map(|(_, remark)| remark.from).collect();
    assert_eq!((speakers, table.talk(None).len()), (vec![5, crate::NO_SEAT], 1));
    play(&mut table, [0, 1, 2, 3, 4, 8].into_iter());
    assert_eq!(table.rounds()[1].close().unwrap().turn.decided[5], Decided::Opened(b"orders of 8".to_vec()));
    assert_eq!((table.talk(None)[0].from, hashes(&copy(&table))), (5, hashes(&table)));
}

#[test]
fn a_seat_handed_to_a_bot_is_not_waited_for_and_leaves_the_quorum() {
    let mut table = started("bot", 5, &[9]);
    carry(&mut table, Step::Reseat(4, None), b"bot", 0..4);
    play(&mut table, 0..4);
    let round = table.open_round().unwrap();
    assert!(round.state().story.contains("Bot") && round.roster().quorum() == 3);
    let ghost = table.sign(&keys(4), crate::body::Body::Vote { round: round.id, motion: round.id, aye: true });
    table.take(&[ghost]);
    assert_eq!(table.problems()[0].fault, Fault::NoSeat);
}

#[test]
fn no_motion_empties_the_table_or_gives_one_key_two_seats() {
    let mut table = started("whole", 2, &[9]);
    let twice = Step::Reseat(1, Some(table.members()[0].join));
    for (step, terms) in [(twice, &b"twice"[..]), (Step::Reseat(1, None), b"first"), (Step::Reseat(0, None), b"last")] {
        carry(&mut table, step, terms, 0..2);
    }
    play(&mut table, 0..2);
    assert_eq!(events(&table), [["first"]]);
}

#[test]
fn a_rewind_restores_a_state_even_after_the_end_and_rolls_new_dice() {
    let mut table = started("rewind", 4, &[2]);
    (0..2).for_each(|_| play(&mut table, 0..4));
    let before = hashes(&table);
    assert!(table.seal(&keys(0), b"").is_err());
    carry(&mut table, Step::Rewind(1), b"", 0..3);
    settle(&mut table, 0..3, false);
    assert_eq!(table.rounds()[3].state().story, format!("{}[]", table.rounds()[1].state().story));
    play(&mut table, 0..4);
    let dice = |round: usize| table.rounds()[round].close().unwrap().turn.dice;
    assert!(hashes(&table).starts_with(&before) && dice(1) != dice(3));
}

#[test]
fn votes_count_once_their_motion_and_its_heir_arrive() {
    let mut table = started("late", 3, &[9]);
    let mut slow = copy(&table);
    let heir = guest(&mut table, 0, 8);
    let motion = table.propose(&keys(8), Motion { step: Step::Reseat(2, Some(heir.join)), terms: vec![] }).unwrap();
    table.take(std::slice::from_ref(&motion));
    vote(&mut table, motion.id(), true, 0..3);
    play(&mut table, 0..3);
    let all = records(&table);
    for shelf in [Shelf::Round(table.rounds()[0].id), Shelf::Lobby, Shelf::Motions] {
        assert_eq!(slow.rounds().len(), 1);
        slow.take(&all.iter().filter(|record| Shelf::of(record) == shelf).cloned().collect::<Vec<_>>());
    }
    assert_eq!(hashes(&slow), hashes(&table));
}

#[test]
fn a_lapsed_motion_never_comes_back() {
    let mut table = started("lapsed", 4, &[9]);
    carry(&mut table, Step::Nothing, &[9], 0..2);
    carry(&mut table, Step::Rewind(0), b"", 0..2);
    play(&mut table, 0..4);
    carry(&mut table, Step::Rewind(0), b"", 0..3);
    settle(&mut table, 0..4, false);
    assert_eq!(fates(&table), [Fate::Lapsed, Fate::Open, Fate::Enacted(1)]);
    (0..2).for_each(|_| play(&mut table, 0..4));
    assert_eq!(fates(&table)[1], Fate::Lapsed);
}

#[test]
fn a_defeated_motion_stays_defeated_when_its_opponents_lose_their_seats() {
    let mut table = started("beaten", 4, &[9]);
    let motion = carry(&mut table, Step::Nothing, b"mend", 0..2);
    vote(&mut table, motion, false, 2..4);
    let heir = guest(&mut table, 0, 8);
    carry(&mut table, Step::Reseat(3, Some(heir.join)), b"heir", 0..3);
    play(&mut table, 0..3);
    assert_eq!(fates(&table), [Fate::Defeated, Fate::Enacted(0)]);
    assert!(table.open_round().unwrap().tally.votes.is_empty());
}

#[test]
fn a_whisper_to_a_seat_that_is_changing_hands_is_for_the_heir_alone() {
    let mut table = started("whisper", 4, &[9]);
    let heir = guest(&mut table, 0, 8);
    carry(&mut table, Step::Reseat(3, Some(heir.join)), b"heir", 0..3);
    table.take(&[table.say(&keys(0), Some(3), "Welcome", 0).unwrap()]);
    let heard = |table: &Toy| [0, 1, 3, 8].map(|who| table.talk(Some(&keys(who))).len());
    assert_eq!(heard(&table), [1, 0, 0, 1]);
    play(&mut table, 0..3);
    assert_eq!((table.rounds().len(), heard(&table)), (2, [1, 0, 0, 1]));
}

#[test]
fn a_round_does_not_wait_for_a_seat_with_nothing_to_decide() {
    let mut table = started("idle", 4, &[9, 3]);
    play(&mut table, 0..3);
    assert_eq!(table.rounds()[0].close().unwrap().turn.decided[3], Decided::Absent);
}
