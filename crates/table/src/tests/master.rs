//! The master's edicts, and seats that a motion adds.

use super::party::{
    DEPOSE, EDICT, MASTER, Toy, WIDEN, carry, copy, guest, hashes, keys, records, seal, settle, started, visit,
};
use crate::{Decided, Fate, Id, Motion, NO_SEAT, Step};

const GWEN: usize = 9;

fn mastered(players: usize) -> Toy {
    let mut table = started("mastered", players, &[5, MASTER, GWEN as u8]);
    guest(&mut table, 0, GWEN);
    table
}

fn rule(table: &mut Toy, who: usize, step: Step) -> Id {
    let motion = table.propose(&keys(who), Motion { step, terms: EDICT.into() }).unwrap();
    assert!(table.take_from(keys(who).author(), std::slice::from_ref(&motion))[0].1.is_ok());
    motion.id()
}

fn fate(table: &Toy, motion: Id) -> Fate {
    table.debates().into_iter().find(|it| it.id == motion).unwrap().fate
}

#[test]
fn only_the_masters_edict_is_carried_with_no_vote_and_never_a_rewind_or_a_seat() {
    let mut table = mastered(4);
    let moved = [(GWEN, Step::Nothing), (0, Step::Nothing), (GWEN, Step::Rewind(0)), (GWEN, Step::Reseat(1, None))];
    let moved = moved.map(|(who, step)| rule(&mut table, who, step));
    assert_eq!(moved.map(|it| fate(&table, it)), [Fate::Carried, Fate::Open, Fate::Open, Fate::Open]);
    seal(&mut table, 0..4);
    settle(&mut table, 0..4, false);
    assert_eq!(table.rounds()[0].close().unwrap().events, ["edict"]);
    assert_eq!((fate(&table, moved[0]), hashes(&table)), (Fate::Enacted(0), hashes(&copy(&table))));
}

#[test]
fn a_master_who_rules_without_end_cannot_spend_the_tries() {
    let mut table = mastered(6);
    seal(&mut table, 0..6);
    for _ in 0..300 {
        rule(&mut table, GWEN, Step::Nothing);
        (0..3).for_each(|seat| _ = visit(&mut table, seat, false));
    }
    assert_eq!(table.rounds()[0].tally.wishes.len(), 1);
    settle(&mut table, 0..4, false);
    assert_eq!(table.rounds()[0].close().unwrap().events.len(), 300);
}

#[test]
fn an_edict_that_comes_too_late_counts_in_the_next_round() {
    let (mut table, mut away) = (mastered(3), mastered(3));
    let late = rule(&mut away, GWEN, Step::Nothing);
    seal(&mut table, 0..3);
    settle(&mut table, 0..3, false);
    table.take(&records(&away));
    assert_eq!((table.rounds().len(), fate(&table, late)), (2, Fate::Carried));
}

#[test]
fn deposing_a_master_sets_aside_that_rounds_edicts() {
    let mut table = mastered(4);
    let before = rule(&mut table, GWEN, Step::Nothing);
    carry(&mut table, Step::Nothing, DEPOSE, 0..3);
    let after = rule(&mut table, GWEN, Step::Nothing);
    assert_eq!([before, after].map(|it| fate(&table, it)), [Fate::Defeated; 2]);
    seal(&mut table, 0..4);
    settle(&mut table, 0..4, false);
    assert_eq!(table.rounds()[0].close().unwrap().events, ["depose"]);
    let later = rule(&mut table, GWEN, Step::Nothing);
    assert_eq!([before, after, later].map(|it| fate(&table, it)), [Fate::Defeated, Fate::Defeated, Fate::Open]);
}

#[test]
fn two_motions_in_one_round_add_a_seat_each() {
    let mut table = started("widened", 3, &[5]);
    let heir = guest(&mut table, 0, 3);
    carry(&mut table, Step::Reseat(NO_SEAT, None), WIDEN, 0..3);
    carry(&mut table, Step::Reseat(NO_SEAT, Some(heir.join)), WIDEN, 0..3);
    carry(&mut table, Step::Reseat(NO_SEAT, None), b"adds none", 0..3);
    seal(&mut table, 0..3);
    settle(&mut table, 0..3, false);
    assert_eq!((table.seat_of(heir.author), table.rounds()[1].roster().seats().count()), (Some(4), 5));
    assert_eq!(table.rounds()[0].close().unwrap().events, ["widen"; 2]);
    seal(&mut table, 0..4);
    settle(&mut table, 0..4, false);
    assert_eq!(table.rounds()[1].close().unwrap().turn.decided[3], Decided::Bot);
}
