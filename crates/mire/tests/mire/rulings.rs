//! Scenarios for X1 to X8. The coin of X8 is with the bouts.

use warmoot_mire::{
    Change, Ending, Fate, Move,
    Order::{Charge, Fight, Manoeuvre, March},
    Phase, Status, Strategy, Task,
};

use crate::field::*;

#[test]
fn x1_whoever_deployed_first_leads_and_then_whoever_ran_out_first() {
    let mut field = Field::begun(BEN);
    assert_eq!(field.set(C, Status::Reserve).issue(&[]).battle.turn, BEN);
    assert_eq!(field.execute(&[X, A, Y, B]).battle.first_out, Some(ANNA));
    field.execute(&[Z]);
    assert_eq!((field.battle.round, field.battle.turn), (2, ANNA));
    assert_eq!(field.issue(&[]).battle.turn, ANNA);
}

#[test]
fn x1_orders_that_a_combat_removes_count_towards_running_out() {
    let mut field = Field::with(&[(B, X), (B, Y), (B, Z)], &[]);
    assert_eq!(field.execute(&[A, X]).resolve(&[]).battle.first_out, Some(BEN));
}

#[test]
fn x1_when_both_run_out_at_once_the_side_that_acted_leads() {
    let mut field = Field::begun(ANNA);
    field.set(Z, Status::Reserve).change(Change::Engage(C, Y)).issue(&[]);
    field.execute(&[A, X, B, Y]).resolve(&[(C, Fate::Destroyed)]);
    assert_eq!((field.battle.round, field.battle.initiative), (2, BEN));
}

#[test]
fn x1_a_battle_lasts_six_rounds() {
    let mut field = Field::begun(ANNA);
    (0..6).for_each(|_| _ = field.issue(&[]).execute(&[A, X, B, Y, C, Z]));
    assert_eq!((field.battle.round, field.battle.phase), (6, Phase::Over(Ending::OnPoints)));
}

#[test]
fn x2_a_missing_or_illegal_order_becomes_the_default() {
    let field = Field::with(&[(A, X)], &[(A, March), (B, Fight)]);
    assert_eq!([A, B, C, X].map(|unit| field.order(unit)), [Fight, Manoeuvre, Manoeuvre, Fight].map(Some));
    assert!(field.log.iter().any(|line| line.text.contains("A, Fight by default")));
}

#[test]
fn x2_the_longer_side_finishes_in_a_row() {
    let mut field = Field::begun(ANNA);
    field.set(Y, Status::Reserve).set(Z, Status::Reserve).issue(&[]);
    assert_eq!(field.execute(&[A, X, B, C]).battle.round, 2);
}

#[test]
fn x3_a_unit_charged_before_it_acts_must_fight_and_one_that_has_acted_gets_no_order() {
    let mut field = Field::with(&[], &[(B, Charge), (Y, March)]);
    field.execute(&[A, Z]).charge(B, deferring(&[Y, Z]));
    assert_eq!([Y, Z].map(|unit| field.order(unit)), [Some(Fight), None]);
}

#[test]
fn x3_a_fighter_whose_enemy_is_gone_may_only_reform() {
    let mut field = Field::with(&[(B, Y)], &[]);
    let brief = field.execute(&[B]).resolve(&[(B, Fate::Flees)]).battle.brief(Y).unwrap();
    assert_eq!((brief.task, brief.may_cast), (Task::Reform, false));
    assert_eq!((field.execute(&[Y]).battle.combat.is_some(), field.battle.turn), (false, ANNA));
}

#[test]
fn x4_a_failed_charge_ends_the_activation() {
    let mut field = Field::with(&[], &[(B, Charge)]);
    assert!(field.refuses(ANNA, Move::Charge(B, deferring(&[]))).contains("none to defer"));
    field.charge(B, reaching(&[]));
    assert_eq!((field.order(B), field.unit(B).now.charged, field.battle.turn), (None, false, BEN));
}

#[test]
fn x4_fleeing_from_a_charge_discards_the_order_and_the_caught_are_destroyed() {
    let mut field = Field::with(&[(A, X)], &[(B, Charge)]);
    let fleeing =
        |fled: &[_], reached| warmoot_mire::Charge { fled: fled.iter().copied().collect(), ..reaching(reached) };
    assert_eq!(field.refuses(ANNA, Move::Charge(B, fleeing(&[X], &[]))), "X is engaged, and cannot flee.");
    field.charge(B, fleeing(&[Y, Z], &[Z]));
    assert_eq!(
        [Y, Z].map(|it| (field.unit(it).status, field.order(it))),
        [(Status::Fleeing, None), (Status::Destroyed, None)]
    );
    assert_eq!(field.battle.combat, None);
}

#[test]
fn x4_a_charger_shot_down_on_the_way_in_has_had_its_turn() {
    let mut field = Field::with(&[], &[(B, Charge)]);
    assert_eq!(field.play(ANNA, Move::Choose(B)).set(B, Status::Destroyed).battle.turn, BEN);
}

#[test]
fn x4_the_fleeing_get_no_order_and_the_rallied_only_manoeuvre() {
    let mut field = Field::begun(ANNA);
    field.set(B, Status::Fleeing).set(Y, Status::Fleeing);
    field.strategy(Strategy::Rally { unit: B, passed: true }).strategy(Strategy::Rally { unit: Y, passed: false });
    let again = Move::Strategy(BEN, Strategy::Rally { unit: Y, passed: true });
    assert_eq!(field.strategy(Strategy::Done).refuses(BEN, again), "Y cannot try to rally now.");
    assert_eq!((field.battle.legal_orders(B), field.battle.legal_orders(Y)), (&[Manoeuvre][..], &[][..]));
    assert_eq!(field.issue(&[]).execute(&[A, X, B, Z, C]).battle.legal_orders(B).len(), 3);
}

#[test]
fn x5_a_late_charger_can_neither_start_a_combat_nor_defer_to_get_one() {
    let mut field = Field::with(&[(B, Y)], &[(C, Charge)]);
    field.execute(&[B]).resolve(&[]).execute(&[X]);
    assert!(field.refuses(ANNA, Move::Charge(C, deferring(&[Y]))).contains("none to defer"));
    assert_eq!(field.charge(C, reaching(&[Y])).last_ruling(), Some("X5"));
}

#[test]
fn x5_a_fight_that_only_the_enemy_has_triggered_can_be_triggered_by_a_charge() {
    let mut field = Field::with(&[], &[(C, Charge), (Y, Charge)]);
    field.execute(&[B]).charge(Y, reaching(&[B])).resolve(&[]);
    assert_eq!(field.charge(C, reaching(&[Y])).combat(), (vec![B, C, Y], vec![C]));
}

#[test]
fn x5_a_charger_defers_only_once() {
    let mut field = Field::with(&[], &[(B, Charge)]);
    field.charge(B, deferring(&[Y])).execute(&[X]);
    assert_eq!(field.refuses(ANNA, Move::Charge(B, deferring(&[Y]))), "B has no order to Charge.");
}

#[test]
fn x6_a_charge_counts_in_its_own_sides_combat_and_only_in_its_round() {
    let mut field = Field::with(&[], &[(B, Charge)]);
    field.charge(B, deferring(&[Y])).execute(&[Y]).resolve(&[]);
    assert_eq!(field.execute(&[B]).combat().1, [B]);
    field.resolve(&[]).execute(&[X, A, Z, C]).issue(&[]);
    assert_eq!(field.execute(&[X, B]).combat().1, []);
}

#[test]
fn x7_a_unit_that_has_destroyed_two_chargers_does_not_fight_a_third() {
    let mut field = Field::with(&[], &[(A, Charge), (B, Charge), (C, Charge)]);
    field.charge(A, reaching(&[Y])).resolve(&[(A, Fate::Destroyed)]).execute(&[X]);
    field.charge(B, reaching(&[Y])).resolve(&[(B, Fate::Destroyed)]).execute(&[Z]);
    assert_eq!(field.charge(C, reaching(&[Y])).last_ruling(), Some("X7"));
    assert_eq!((&field.battle.combat, field.fights()), (&None, vec![vec![C, Y]]));
}

#[test]
fn x7_the_rest_of_a_fight_goes_on_without_a_unit_at_the_cap() {
    let mut field = Field::with(&[(B, Y)], &[(C, Charge)]);
    field.execute(&[B]).resolve(&[]).execute(&[Y]).resolve(&[(B, Fate::Destroyed)]);
    assert_eq!(field.charge(C, reaching(&[Y, Z])).combat().0, [C, Z]);
    assert_eq!(field.battle.combat.unwrap().resting, [Y].into());
}

#[test]
fn x8_a_character_shares_its_units_order_and_fate() {
    let mut field = Field::with(&[], &[(A, Charge)]);
    assert_eq!(field.battle.legal_orders(W), []);
    assert_eq!(field.charge(A, reaching(&[X])).combat(), (vec![A, W, X, G], vec![A, W]));
    assert_eq!(field.resolve(&[(X, Fate::Flees)]).unit(G).status, Status::Fleeing);
}

#[test]
fn x8_a_character_can_fall_alone_or_outlive_its_unit() {
    let mut field = Field::with(&[(A, X)], &[]);
    field.execute(&[A]).resolve(&[(W, Fate::Destroyed), (X, Fate::Destroyed), (G, Fate::Holds)]);
    assert_eq!([A, W].map(|unit| field.unit(unit).status), [Status::Steady, Status::Destroyed]);
    assert_eq!((field.fights(), field.order(G)), (vec![vec![A, G]], Some(Fight)));
}

#[test]
fn x8_a_character_who_leaves_keeps_the_order_but_never_acts_twice() {
    let mut field = Field::with(&[], &[(A, March)]);
    assert_eq!(field.change(Change::Leave(W)).order(W), Some(March));
    field.execute(&[W]).change(Change::Join { character: W, unit: B }).change(Change::Leave(W));
    assert_eq!(field.order(W), None);
}
