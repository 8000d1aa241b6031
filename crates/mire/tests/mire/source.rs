//! A scenario for each paragraph of the published rules, in their order.

use warmoot_mire::{
    Battle, Both, Change, Ending, Fate, Move, Order,
    Order::{Charge, Fight, Manoeuvre, March},
    Phase, Status, Strategy,
};

use crate::field::*;

#[test]
fn setting_up_takes_the_units_from_the_lists_and_tells_twins_apart() {
    let mut armies = armies();
    armies[ANNA].list.units[2].name = "A".into();
    let battle = Battle::new(&armies);
    let names: Vec<_> = battle.units.iter().map(|unit| unit.name.as_str()).collect();
    assert_eq!((battle.phase, names), (Phase::Deploying, vec!["A 1", "B", "A 2", "W", "X", "Y", "Z", "G"]));
}

#[test]
fn a_round_is_strategy_then_issuing_then_executing() {
    let mut field = Field::begun(ANNA);
    assert_eq!(field.refuses(ANNA, Move::Execute(A)), "No orders are being executed.");
    assert!(field.battle.revealed(&Both::default()).is_err());
    assert_eq!(field.strategy(Strategy::Done).strategy(Strategy::Done).battle.phase, Phase::Issuing);
    assert_eq!(field.issue(&[]).battle.phase, Phase::Executing);
    assert_eq!(field.execute(&[A, X, B, Y, C, Z]).battle.title(), "Round 2 of 6: Strategy");
}

#[test]
fn strategy_actions_alternate_from_the_initiative_and_no_spell_is_cast() {
    let mut field = Field::begun(BEN);
    assert_eq!(field.refuses(ANNA, Move::Strategy(ANNA, Strategy::Done)), "It is Ben's turn.");
    assert_eq!(field.refuses(ANNA, Move::Strategy(BEN, Strategy::Done)), "That is for your opponent to say.");
    assert_eq!(field.battle.brief(A), None);
    let act = || Strategy::Act("a war cry".into());
    let turns = [act(), act(), Strategy::Done, act()].map(|action| field.strategy(action).battle.turn);
    assert_eq!(turns, [ANNA, BEN, ANNA, ANNA]);
}

#[test]
fn fight_is_the_only_order_for_the_engaged_and_is_for_them_only() {
    let mut field = Field::begun(ANNA);
    field.change(Change::Engage(A, X)).strategy(Strategy::Done).strategy(Strategy::Done);
    assert_eq!(field.battle.legal_orders(A), [Fight]);
    assert_eq!(field.battle.legal_orders(B), [Manoeuvre, March, Charge]);
    for unit in field.battle.units.iter().filter(|unit| unit.side == ANNA) {
        for order in [Manoeuvre, March, Charge, Fight] {
            let accepted = field.battle.check_orders(ANNA, &[(unit.id, order)].into()).is_ok();
            assert_eq!(accepted, field.battle.legal_orders(unit.id).contains(&order));
        }
    }
    assert!(field.battle.check_orders(ANNA, &[(Y, March)].into()).is_err());
}

#[test]
fn all_orders_are_revealed_together() {
    let field = Field::with(&[], &[(A, Charge), (Y, March)]);
    assert_eq!([A, B, Y].map(|unit| field.order(unit)), [Charge, Manoeuvre, March].map(Some));
}

#[test]
fn generals_take_turns_to_activate_a_unit_with_an_order() {
    let mut field = Field::with(&[], &[]);
    assert_eq!(field.refuses(BEN, Move::Execute(X)), "It is Anna's turn.");
    assert_eq!(field.refuses(ANNA, Move::Execute(X)), "X is your opponent's.");
    assert_eq!(field.play(ANNA, Move::Choose(B)).execute(&[A]).battle.turn, BEN);
    assert_eq!(field.execute(&[X]).refuses(ANNA, Move::Execute(A)), "A has no order to carry out.");
}

fn steps(order: Order) -> (Vec<String>, bool) {
    let contacts = if order == Fight { vec![(A, X)] } else { vec![] };
    let brief = Field::with(&contacts, &[(A, order)]).battle.brief(A).unwrap();
    (brief.steps.iter().map(|step| step.split([' ', ',']).next().unwrap().into()).collect(), brief.may_cast)
}

#[test]
fn a_manoeuvre_is_move_then_shoot_then_cast() {
    assert_eq!(steps(Manoeuvre), (vec!["Move".into(), "Shoot".into(), "Cast".into()], true));
    assert_eq!(Field::with(&[], &[]).battle.brief(A).unwrap().steps[2], "Cast spells with W");
}

#[test]
fn a_march_only_moves() {
    assert_eq!(steps(March), (vec!["Move".into()], false));
}

#[test]
fn a_charge_is_cast_then_charge_then_fight() {
    assert_eq!(steps(Charge), (vec!["Cast".into(), "Declare".into(), "Fight".into()], true));
}

#[test]
fn a_charge_fights_the_whole_fight_and_spends_every_friendly_order_in_it() {
    let mut field = Field::with(&[(B, Y)], &[(C, Charge)]);
    assert_eq!(field.charge(C, reaching(&[Y])).combat(), (vec![B, C, Y], vec![C]));
    assert_eq!(field.refuses(BEN, Move::Execute(Y)), "Give the result of the combat first.");
    field.resolve(&[]);
    assert_eq!(([B, C, Y].map(|unit| field.order(unit)), field.battle.turn), ([None, None, Some(Fight)], BEN));
}

#[test]
fn charging_in_beside_friends_who_have_fought_starts_no_combat() {
    let mut field = Field::with(&[(B, Y)], &[(C, Charge)]);
    field.execute(&[B]).resolve(&[]).execute(&[X]).charge(C, reaching(&[Y]));
    assert_eq!((&field.battle.combat, field.order(C), field.fights()), (&None, None, vec![vec![B, C, Y]]));
}

#[test]
fn a_charger_may_defer_until_a_friend_arrives_and_still_count_as_charging() {
    let mut field = Field::with(&[], &[(B, Charge), (C, Charge)]);
    field.charge(B, deferring(&[Y]));
    assert_eq!((&field.battle.combat, field.order(B), field.battle.turn), (&None, Some(Fight), BEN));
    assert_eq!(field.execute(&[X]).charge(C, reaching(&[Y])).combat(), (vec![B, C, Y], vec![B, C]));
}

#[test]
fn a_charger_does_not_count_as_charging_when_the_enemy_triggers_the_combat() {
    let mut field = Field::with(&[], &[(B, Charge)]);
    assert_eq!(field.charge(B, deferring(&[Y])).execute(&[Y]).combat(), (vec![B, Y], vec![]));
}

#[test]
fn a_fight_order_casts_unless_the_unit_charged_and_spends_its_friends_orders() {
    assert_eq!(steps(Fight), (vec!["Cast".into(), "Fight".into()], true));
    let mut field = Field::with(&[(B, Y), (C, Y)], &[(A, Charge)]);
    assert!(!field.charge(A, deferring(&[Z])).battle.brief(A).unwrap().may_cast);
    field.execute(&[X, B]).resolve(&[]);
    assert_eq!([A, B, C, Y].map(|unit| field.order(unit)), [Some(Fight), None, None, Some(Fight)]);
}

#[test]
fn a_standing_fight_is_fought_once_for_each_side() {
    let mut field = Field::with(&[(B, Y)], &[]);
    field.execute(&[B]).resolve(&[]).execute(&[Y]).resolve(&[]);
    assert_eq!([B, Y].map(|unit| (field.unit(unit).now.fights, field.order(unit))), [(2, None); 2]);
}

#[test]
fn fights_merge_and_split() {
    let mut field = Field::with(&[(A, Y), (B, Z)], &[(C, Charge)]);
    assert_eq!(field.fights(), [[A, Y], [B, Z]]);
    assert_eq!(field.charge(C, reaching(&[Y, Z])).fights(), [[A, B, C, Y, Z]]);
    assert_eq!(field.resolve(&[(C, Fate::Flees)]).fights(), [[A, Y], [B, Z]]);
    assert_eq!(field.execute(&[Y]).resolve(&[(Y, Fate::Parts)]).fights(), [[B, Z]]);
}

#[test]
fn victory_points_are_proposed_from_losses_and_can_be_adjusted() {
    let mut field = Field::begun(ANNA);
    field.set(X, Status::Fled).set(Y, Status::Fleeing).change(Change::Battered(Z, true)).set(W, Status::Destroyed);
    assert_eq!(field.refuses(ANNA, Move::Adjust(ANNA, 50)), "Victory points are counted at the end.");
    field.play(BEN, Move::CallTime).play(BEN, Move::Adjust(ANNA, 50));
    let score = field.battle.score(ANNA);
    assert_eq!(score.lines.iter().map(|(_, points)| *points).collect::<Vec<_>>(), [101, 51, 26, 90, 100]);
    assert_eq!((score.total, field.battle.score(BEN).total), (418, 90));
    assert_eq!(field.play(ANNA, Move::Adjust(BEN, i32::MIN)).battle.score(BEN).total, 0);
    assert!(!field.battle.general_fell(BEN));
    assert!(field.set(G, Status::Destroyed).battle.general_fell(BEN));
    assert!(!field.battle.general_fell(ANNA) && field.change(Change::General(W)).battle.general_fell(ANNA));
}

#[test]
fn a_battle_ends_early_by_wipe_out_or_concession() {
    let mut field = Field::begun(ANNA);
    field.set(X, Status::Destroyed).set(Y, Status::Fled).set(Z, Status::Reserve);
    assert_eq!(field.refuses(ANNA, Move::Concede(BEN)), "That is for your opponent to say.");
    assert_eq!(field.battle.after(BEN, &Move::Concede(BEN)).unwrap().0.phase, Phase::Over(Ending::Conceded(BEN)));
    assert_eq!(field.set(Z, Status::Destroyed).battle.phase, Phase::Over(Ending::WipedOut(BEN)));
}
