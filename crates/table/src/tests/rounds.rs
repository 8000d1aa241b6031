//! Rules 1 to 7, one case at a time.

use super::{
    cheat::{forgetful, seal_in, spoil},
    party::*,
};
use crate::{
    CannotSeal, Decided, Fault, Halt, Id, SeatKeys,
    body::{Body, Face, Lock, Seal},
    seal::{combine, context},
};

fn first_turn(table: &Toy) -> &crate::Turn {
    &table.rounds()[0].close().unwrap().turn
}

fn opened(seat: usize) -> Decided {
    Decided::Opened(format!("orders of {seat}").into_bytes())
}

fn faults(table: &Toy) -> Vec<(u8, Fault)> {
    table.problems().into_iter().map(|it| (table.seat_of(it.author).unwrap(), it.fault)).collect()
}

fn cheat(table: &mut Toy, seat: usize, body: impl FnOnce(&crate::Round<Diary>, &SeatKeys) -> Body) {
    let body = body(table.open_round().unwrap(), &keys(seat));
    table.take(&[table.sign(&keys(seat), body)]);
}

#[test]
fn quorums_are_as_published() {
    let quorums: Vec<_> = (1..=8).map(|seats| started("q", seats, &[1]).rounds()[0].roster().quorum()).collect();
    assert_eq!(quorums, [1, 2, 3, 3, 4, 4, 5, 5]);
}

#[test]
fn after_the_last_seal_four_of_six_finish_in_two_visits_each() {
    let mut table = started("relay", 6, &[2]);
    seal(&mut table, 0..6);
    for seat in [2, 3, 4, 5, 2, 3] {
        visit(&mut table, seat, false);
        assert_eq!(table.rounds().len(), 1);
    }
    visit(&mut table, 4, false);
    assert_eq!(first_turn(&table).decided, (0..6).map(opened).collect::<Vec<_>>());
}

#[test]
fn the_table_waits_for_everyone_until_the_deadline_and_for_a_quorum_after_it() {
    let mut table = started("late", 6, &[2]);
    seal(&mut table, 0..3);
    assert!(!visit(&mut table, 0, true));
    seal(&mut table, [3]);
    assert!(!visit(&mut table, 0, false));
    settle(&mut table, 0..4, true);
    assert_eq!(first_turn(&table).decided[3..], [opened(3), Decided::Absent, Decided::Absent]);
}

#[test]
fn a_seal_is_final_and_a_late_one_changes_nothing() {
    let mut table = started("final", 6, &[2]);
    let late = table.seal(&keys(5), b"late").unwrap();
    seal(&mut table, 0..5);
    assert_eq!(table.seal(&keys(0), b"again").unwrap_err(), CannotSeal::Sealed);
    settle(&mut table, 0..5, true);
    let before = hashes(&table);
    table.take(&[late]);
    assert_eq!((hashes(&table), before.len()), (before.clone(), 2));
}

#[test]
fn an_idle_seat_seals_by_itself_and_bots_have_no_part() {
    let mut table = lobby("idle", 2);
    table.take(&[start(&table, 4, &[1, 1]).unwrap()]);
    seal(&mut table, [0]);
    settle(&mut table, 0..2, false);
    assert_eq!(first_turn(&table).decided, [opened(0), Decided::Opened(vec![]), Decided::Bot, Decided::Bot]);
}

#[test]
fn one_player_closes_rounds_alone() {
    let mut table = started("alone", 1, &[1]);
    seal(&mut table, [0]);
    visit(&mut table, 0, false);
    assert_eq!(first_turn(&table).decided, [opened(0)]);
}

#[test]
fn three_seats_pooling_their_keys_cannot_read_a_seal_and_four_can() {
    let mut table = started("secret", 6, &[1]);
    seal(&mut table, [0]);
    let round = &table.rounds()[0];
    let sealed = round.tally.seals_by(0).next().unwrap();
    for group in (0..32u8).map(|bits| (1..6).filter(move |seat| bits >> (seat - 1) & 1 == 1)) {
        let share =
            |seat: u8| (seat, sealed.seal.share_for(&keys(seat.into()), sealed.context, round.roster()).unwrap());
        let shares: Vec<_> = group.map(share).collect();
        let read = sealed.seal.open(sealed.context, round.roster(), &shares);
        assert_eq!(read.map(|it| it.decisions), (shares.len() >= 4).then(|| b"orders of 0".to_vec()));
    }
}

#[test]
fn a_seals_size_does_not_tell_short_orders_from_long() {
    let table = started("size", 6, &[1]);
    let size = |orders: &[u8]| table.seal(&keys(0), orders).unwrap().bytes().len();
    assert_eq!(size(b""), size(&[b'x'; 1000]));
}

#[test]
fn every_opened_seal_stirs_the_dice_and_a_dud_does_not() {
    let play = |last: &dyn Fn(&crate::Round<Diary>, &SeatKeys) -> Seal| {
        let mut table = started("dice", 6, &[1]);
        seal(&mut table, 0..5);
        cheat(&mut table, 5, |round, keys| Body::Seal(last(round, keys)));
        settle(&mut table, 0..5, false);
        first_turn(&table).dice
    };
    assert_ne!(play(&|round, keys| seal_in(round, keys, b"a")), play(&|round, keys| seal_in(round, keys, b"b")));
    let one_bad_share = play(&|round, keys| spoil(seal_in(round, keys, b"a"), [0]));
    assert_eq!(one_bad_share, play(&|round, keys| spoil(seal_in(round, keys, b"b"), [0, 1, 2])));
}

#[test]
fn shares_off_the_polynomial_make_a_dud_whichever_four_are_used() {
    for openers in [0..4, 1..5] {
        let mut table = started("crooked", 6, &[1]);
        seal(&mut table, 0..5);
        cheat(&mut table, 5, |round, keys| {
            let mut seal = seal_in(round, keys, b"one");
            seal.shares[4] = seal_in(round, keys, b"other").shares[4].clone();
            let share = |seat: u8| {
                let context = context(&seal.face, keys.author());
                (seat, seal.share_for(&super::party::keys(seat.into()), context, round.roster()).unwrap())
            };
            assert_ne!(
                combine(round.roster(), &[0, 1, 2, 3].map(share)),
                combine(round.roster(), &[1, 2, 3, 4].map(share))
            );
            Body::Seal(seal)
        });
        settle(&mut table, openers, false);
        assert_eq!(first_turn(&table).decided[5], Decided::Dud);
    }
}

#[test]
fn a_seal_copied_from_another_seat_or_round_is_a_dud() {
    let mut table = started("copy", 6, &[3]);
    seal(&mut table, 0..5);
    cheat(&mut table, 5, |round, _| Body::Seal(round.tally.seals_by(0).next().unwrap().seal.clone()));
    settle(&mut table, 0..5, false);
    let old = seal_in(&table.rounds()[0], &keys(4), b"old");
    seal(&mut table, [0, 1, 2, 3, 5]);
    cheat(&mut table, 4, |round, keys| Body::Seal(Seal { face: forgetful(round, keys).face(), ..old }));
    settle(&mut table, 0..4, false);
    assert_eq!(faults(&table), [(5, Fault::Dud), (4, Fault::Dud)]);
}

#[test]
fn a_lock_of_last_rounds_seals_is_refused_by_name() {
    let mut table = started("stale", 3, &[2]);
    seal(&mut table, 0..3);
    settle(&mut table, 0..3, false);
    let old = table.rounds()[0].close().unwrap().lock.clone();
    cheat(&mut table, 2, |round, keys| Body::Witness(forgetful(round, keys).ballot(0, &old)));
    assert_eq!(faults(&table), [(2, Fault::BadLock)]);
    assert!(table.open_round().unwrap().tally.witnesses.is_empty());
}

#[test]
fn sealing_twice_is_shown_and_costs_the_seat_its_decisions() {
    let mut table = started("twice", 6, &[1]);
    seal(&mut table, 0..6);
    cheat(&mut table, 2, |round, keys| Body::Seal(seal_in(round, keys, b"second thoughts")));
    settle(&mut table, 0..6, false);
    assert_eq!((&first_turn(&table).decided[2], faults(&table)), (&Decided::Absent, vec![(2, Fault::SealedTwice)]));
}

#[test]
fn one_seat_cannot_use_up_the_tries() {
    let mut table = started("tries", 6, &[1]);
    seal(&mut table, 0..6);
    for attempt in 0..=255 {
        cheat(&mut table, 5, |round, keys| Body::Witness(forgetful(round, keys).ballot(attempt, &Lock::new())));
    }
    assert_eq!(table.duties(&keys(0), false).len(), 1);
    settle(&mut table, 0..5, false);
    assert_eq!(first_turn(&table).decided[5], opened(5));
}

#[test]
fn one_seat_cannot_lead_three_through_the_tries_without_backing_their_lock() {
    let mut table = started("lured", 6, &[1]);
    seal(&mut table, 0..6);
    let choice = table.rounds()[0].tally.choice(false).unwrap();
    for attempt in (0..40).chain([255]) {
        let lock = if attempt == 255 { choice.clone() } else { Lock::new() };
        cheat(&mut table, 5, |round, keys| Body::Witness(forgetful(round, keys).ballot(attempt, &lock)));
        settle(&mut table, 0..3, false);
    }
    assert_eq!(table.rounds()[0].tally.witnessed_in(1), [5].into());
    cheat(&mut table, 5, |round, keys| Body::Seal(seal_in(round, keys, b"second thoughts")));
    settle(&mut table, 0..5, false);
    assert_eq!(first_turn(&table).decided[5], Decided::Absent);
}

#[test]
fn confirming_in_a_later_try_publishes_no_shares() {
    let mut table = started("later", 6, &[1]);
    seal(&mut table, 0..5);
    for seat in 0..3 {
        visit(&mut table, seat, true);
    }
    seal(&mut table, [5]);
    for seat in [3, 0, 1, 2, 3, 0, 1] {
        visit(&mut table, seat, false);
    }
    let tally = &table.rounds()[0].tally;
    assert_eq!(tally.confirms[&1].values().flatten().count(), 3);
    assert!(tally.seals.values().all(|sealed| sealed.shares.is_empty()));
    settle(&mut table, 0..4, false);
    assert_eq!(first_turn(&table).decided[5], opened(5));
}

#[test]
fn two_decided_locks_stop_the_app_and_name_who_signed_both() {
    let mut table = started("fork", 6, &[2]);
    seal(&mut table, 0..6);
    let whole = table.rounds()[0].tally.choice(false).unwrap();
    for (seats, lock) in [(0..4, whole.clone()), (2..6, whole[1..].to_vec())] {
        for seat in seats {
            cheat(&mut table, seat, |round, keys| Body::Confirm(forgetful(round, keys).ballot(0, &lock)));
        }
    }
    assert_eq!(table.halt(), Some(Halt::Fork { round: 0, seats: [2, 3].into() }));
    assert!(table.duties(&keys(0), true).is_empty());
}

#[test]
fn a_cheat_is_left_alone_only_by_consent_and_is_named_if_it_then_forks() {
    let mut table = started("alone", 2, &[3]);
    let motion = carry(&mut table, crate::Step::Reseat(1, None), &[], [0]);
    assert!(table.rounds()[0].tally.carried.is_empty());
    vote(&mut table, motion, true, [1]);
    seal(&mut table, 0..2);
    settle(&mut table, 0..2, false);
    seal(&mut table, [0]);
    for lock in [table.rounds()[1].tally.choice(false).unwrap(), Vec::new()] {
        cheat(&mut table, 0, |round, keys| Body::Confirm(forgetful(round, keys).ballot(0, &lock)));
    }
    assert_eq!(table.halt(), Some(Halt::Fork { round: 1, seats: [0].into() }));
}

#[test]
fn one_seal_naming_another_state_counts_and_two_stop_the_app() {
    let mut table = started("differ", 6, &[2]);
    let dissent = |round: &crate::Round<Diary>, keys: &SeatKeys| {
        let face = Face { saw: Id([9; 32]), release: [2, 0, 0], ..forgetful(round, keys).face() };
        Body::Seal(Seal::make(keys, round.roster(), face, b"orders of 5").unwrap())
    };
    seal(&mut table, 0..5);
    cheat(&mut table, 5, dissent);
    settle(&mut table, 0..5, false);
    assert_eq!((&first_turn(&table).decided[5], faults(&table)), (&opened(5), vec![(5, Fault::SawOtherState)]));
    cheat(&mut table, 4, dissent);
    assert_eq!(table.halt(), None);
    cheat(&mut table, 5, dissent);
    assert_eq!(table.halt(), Some(Halt::RulesDiffer { round: 1, seats: vec![(4, [2, 0, 0]), (5, [2, 0, 0])] }));
    assert_eq!(table.seal(&keys(0), b"").unwrap_err(), CannotSeal::NoSeat);

    // They upgrade, and their apps now see what the others do.
    settle(&mut table, 4..6, false);
    assert_eq!((table.halt(), faults(&table)), (None, vec![]));
}

#[test]
fn a_report_counts_once_countersigned_by_its_partner_and_cited() {
    let mut table = started("pact", 3, &[1]);
    seal(&mut table, [0]);
    for terms in [b"agreed", b"denied"] {
        table.take(&[table.report(&keys(0), 1, terms.to_vec()).unwrap()]);
    }
    let agreed = table.rounds()[0].pacts().find(|pact| pact.version == 0).unwrap().clone();
    assert!(table.countersign(&keys(2), &agreed).is_none());
    let denied = *table.rounds()[0].tally.pacts.iter().find(|(_, pact)| pact.version == 1).unwrap().0;
    cheat(&mut table, 0, |round, _| Body::Countersign { round: round.id, report: denied });
    table.take(&[table.countersign(&keys(1), &agreed).unwrap()]);
    seal(&mut table, 1..3);
    settle(&mut table, 0..3, false);
    assert_eq!(first_turn(&table).pacts.iter().map(|pact| &pact.terms[..]).collect::<Vec<_>>(), [b"agreed"]);
    assert_eq!(faults(&table), [(0, Fault::BadCountersign)]);
}

#[test]
fn reopening_believes_no_state_hash_that_the_seals_do_not_bear_out() {
    let mut table = started("reopened", 4, &[9]);
    for _ in 0..5 {
        seal(&mut table, 0..4);
        settle(&mut table, 0..4, false);
    }
    let (sound, mut wrong) = (table.checked(), table.checked());
    assert_eq!(sound.states.len(), 6);
    wrong.states.values_mut().for_each(|hash| hash.0[0] ^= 1);
    for checked in [sound, wrong] {
        let reopened = Toy::reopen(table.campaign(), &records(&table), checked);
        assert_eq!((hashes(&reopened), faults(&reopened)), (hashes(&table), Vec::new()));
    }
}
