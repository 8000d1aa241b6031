//! Seeded random battles, watched by a tally that is kept apart from the battle's own.

use std::collections::BTreeMap;

use warmoot_mire::{Battle, Both, Change, Charge, Fate, Move, Orders, Phase, Side, Status, Strategy, UnitId};
use warmoot_rules::Dice;

use crate::field::armies;

pub struct Whim(Dice);

impl Whim {
    pub fn new(seed: u32) -> Self {
        Self(Dice::from_number(seed.into()))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.roll("whim", bound as u32) as usize - 1
    }

    pub fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    /// Now and then, one that does not exist.
    fn unit(&mut self) -> UnitId {
        UnitId(self.below(9) as u16)
    }

    pub fn orders(&mut self, battle: &Battle, side: Side) -> Orders {
        let legal = battle.bodies(side).map(|unit| (unit.id, battle.legal_orders(unit.id)));
        let mut keen = |legal: &[_]| if self.below(2) == 0 { legal[legal.len() - 1] } else { self.pick(legal) };
        legal.filter(|(_, legal)| !legal.is_empty()).map(|(id, legal)| (id, keen(legal))).collect()
    }

    /// A move of a kind that suits the moment, legal or not.
    pub fn play(&mut self, battle: &Battle) -> Move {
        let (a, b) = (self.unit(), self.unit());
        if let Some(combat) = &battle.combat {
            let fates = combat.fighting.iter().map(|id| (*id, Fate::ALL.get(self.below(16)).copied()));
            return Move::Resolve(fates.filter_map(|(id, fate)| Some((id, fate?))).collect());
        }
        match (battle.phase, self.below(40)) {
            (_, 0) => Move::Change(Change::Status(a, self.pick(&Status::ALL))),
            (_, 1) => Move::Change(Change::Engage(a, b)),
            (_, 2) => Move::Change(Change::Disengage(a, b)),
            (_, 3..=8) => Move::Change(Change::Join { character: a, unit: b }),
            (_, 9..=11) => Move::Change(Change::Leave(a)),
            (Phase::Deploying, _) => Move::Begin { first: self.pick(&Side::BOTH), rounds: 4 },
            (Phase::Strategy, 12..=30) => Move::Strategy(battle.turn, Strategy::Rally { unit: a, passed: b.0 > 2 }),
            (Phase::Strategy, _) => Move::Strategy(battle.turn, Strategy::Done),
            (_, 12) => Move::Choose(a),
            (_, 13..=20) => Move::Execute(a),
            (_, roll) => {
                let reached = [b, self.unit()].into_iter().take(self.pick(&[0, 1, 1, 1, 1, 1, 1, 2, 2, 2])).collect();
                let fled = (roll == 21).then_some(b).into_iter().collect();
                Move::Charge(a, Charge { fled, reached, defer: roll % 3 == 0 })
            }
        }
    }
}

#[derive(Default)]
struct Tally {
    /// Whether each activation was a deferred charge.
    activations: BTreeMap<UnitId, Vec<bool>>,
    fights: BTreeMap<UnitId, u32>,
}

/// Doing the least with whichever unit is next must end the round within two activations and a combat a unit.
fn assert_round_can_end(mut battle: Battle) {
    let round = battle.round;
    for _ in 0..=3 * battle.units.len() {
        if battle.phase != Phase::Executing {
            return assert!(battle.is_over() || battle.round == round + 1);
        }
        let next = battle.bodies(battle.turn).filter(|unit| unit.now.order.is_some());
        let tries = next.flat_map(|unit| [Move::Execute(unit.id), Move::Charge(unit.id, Charge::default())]);
        let after = tries.chain([Move::Resolve(BTreeMap::new())]).find_map(|it| battle.after(battle.turn, &it).ok());
        battle = after.expect("the side whose turn it is has a move").0;
    }
    panic!("round {round} does not end");
}

#[test]
fn every_round_ends_and_no_unit_activates_or_fights_too_often() {
    let (mut second_activations, mut capped) = (0, 0);
    for seed in 0..250 {
        let (mut whim, mut battle, mut tally) = (Whim::new(seed), Battle::new(&armies()), Tally::default());
        for tries in 0.. {
            assert!(tries < 20_000, "seed {seed}: the battle does not end");
            if battle.is_over() {
                break;
            } else if battle.phase == Phase::Issuing {
                battle = battle.revealed(&Both::of(|side| whim.orders(&battle, side))).unwrap().0;
                tally = Tally::default();
            }
            let play = whim.play(&battle);
            let Ok((next, lines)) = battle.after(battle.turn, &play) else { continue };
            if let Move::Execute(unit) | Move::Charge(unit, _) = &play {
                let earlier = tally.activations.entry(*unit).or_default();
                assert!(earlier.is_empty() || *earlier == [true], "seed {seed}: {unit:?} activates again");
                second_activations += earlier.len();
                earlier.push(matches!(&play, Move::Charge(_, charge) if charge.defer));
            }
            for unit in next.combat.iter().flat_map(|combat| &combat.fighting) {
                let fights = tally.fights.entry(*unit).or_default();
                *fights += 1;
                assert!(*fights <= 2, "seed {seed}: {unit:?} fights a third time");
            }
            capped += lines.iter().filter(|line| line.ruling.as_deref() == Some("X7")).count();
            for unit in next.units.iter().filter(|unit| next.is_engaged(unit.id)) {
                assert_eq!((unit.status, unit.joined), (Status::Steady, None), "seed {seed}");
                assert!(unit.now.order.is_none_or(|order| order.name() == "Fight"), "seed {seed}");
            }
            if next.phase == Phase::Executing && whim.below(4) == 0 {
                assert_round_can_end(next.clone());
            }
            battle = next;
        }
    }
    assert!(second_activations > 20 && capped > 5, "too tame: {second_activations} deferrals, {capped} caps");
}
