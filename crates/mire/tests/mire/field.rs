//! A battle to play scenarios on. Anna, on the left, has A, B, C and the wizard W; Ben has X, Y, Z and the general G.

use warmoot_lists::{Category, List, Role, Unit as Listed};
use warmoot_mire::{Army, Battle, Both, Change, Charge, Fate, Line, Move, Order, Side, Status, Strategy, Unit, UnitId};

pub const ANNA: Side = Side::Left;
pub const BEN: Side = Side::Right;

pub const A: UnitId = UnitId(0);
pub const B: UnitId = UnitId(1);
pub const C: UnitId = UnitId(2);
pub const W: UnitId = UnitId(3);
pub const X: UnitId = UnitId(4);
pub const Y: UnitId = UnitId(5);
pub const Z: UnitId = UnitId(6);
pub const G: UnitId = UnitId(7);

pub fn armies() -> Both<Army> {
    let army = |player: &str, names: [&str; 3], hero, role| {
        let mut hero = Listed::new(hero, Category::Characters, 90.into());
        hero.roles.insert(role);
        let units = names.map(|name| Listed::new(name, Category::Core, 101.into())).into_iter().chain([hero]);
        Army { player: player.into(), list: List { units: units.collect(), ..List::default() } }
    };
    Both([army("Anna", ["A", "B", "C"], "W", Role::Wizard), army("Ben", ["X", "Y", "Z"], "G", Role::General)])
}

pub fn reaching(targets: &[UnitId]) -> Charge {
    Charge { reached: targets.iter().copied().collect(), ..Charge::default() }
}

pub fn deferring(targets: &[UnitId]) -> Charge {
    Charge { defer: true, ..reaching(targets) }
}

pub struct Field {
    pub battle: Battle,
    pub log: Vec<Line>,
}

impl Field {
    /// Round 1's Strategy phase, with W in A and G in X.
    pub fn begun(first: Side) -> Self {
        let mut field = Self { battle: Battle::new(&armies()), log: Vec::new() };
        field.change(Change::Join { character: W, unit: A }).change(Change::Join { character: G, unit: X });
        field.play(ANNA, Move::Begin { first, rounds: warmoot_mire::ROUNDS });
        field
    }

    /// Anna leads, these units are engaged, and these orders are face up.
    pub fn with(contacts: &[(UnitId, UnitId)], orders: &[(UnitId, Order)]) -> Self {
        let mut field = Self::begun(ANNA);
        contacts.iter().for_each(|(a, b)| _ = field.change(Change::Engage(*a, *b)));
        field.issue(orders);
        field
    }

    pub fn play(&mut self, by: Side, play: Move) -> &mut Self {
        let (battle, lines) = self.battle.after(by, &play).unwrap_or_else(|why| panic!("{play:?}: {why}"));
        self.battle = battle;
        self.log.extend(lines);
        self
    }

    pub fn refuses(&self, by: Side, play: Move) -> String {
        self.battle.after(by, &play).map(drop).unwrap_err().to_string()
    }

    pub fn change(&mut self, change: Change) -> &mut Self {
        self.play(ANNA, Move::Change(change))
    }

    pub fn set(&mut self, unit: UnitId, status: Status) -> &mut Self {
        self.change(Change::Status(unit, status))
    }

    pub fn strategy(&mut self, action: Strategy) -> &mut Self {
        self.play(self.battle.turn, Move::Strategy(self.battle.turn, action))
    }

    /// Ends the Strategy phase, and reveals these orders and defaults for the rest.
    pub fn issue(&mut self, orders: &[(UnitId, Order)]) -> &mut Self {
        while self.battle.phase == warmoot_mire::Phase::Strategy {
            self.strategy(Strategy::Done);
        }
        let (battle, lines) = self.battle.revealed(&Both::of(|_| orders.iter().copied().collect())).unwrap();
        self.battle = battle;
        self.log.extend(lines);
        self
    }

    /// Each in turn, by its owner.
    pub fn execute(&mut self, units: &[UnitId]) -> &mut Self {
        units.iter().for_each(|unit| _ = self.play(self.unit(*unit).side, Move::Execute(*unit)));
        self
    }

    pub fn charge(&mut self, unit: UnitId, charge: Charge) -> &mut Self {
        self.play(self.unit(unit).side, Move::Charge(unit, charge))
    }

    pub fn resolve(&mut self, fates: &[(UnitId, Fate)]) -> &mut Self {
        self.play(BEN, Move::Resolve(fates.iter().copied().collect()))
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        self.battle.unit(id).unwrap()
    }

    pub fn order(&self, id: UnitId) -> Option<Order> {
        self.unit(id).now.order
    }

    /// Who is fighting, and who counts as charging.
    pub fn combat(&self) -> (Vec<UnitId>, Vec<UnitId>) {
        let combat = self.battle.combat.clone().expect("a combat");
        (combat.fighting.into_iter().collect(), combat.charging.into_iter().collect())
    }

    pub fn fights(&self) -> Vec<Vec<UnitId>> {
        self.battle.fights().into_iter().map(Vec::from_iter).collect()
    }

    pub fn last_ruling(&self) -> Option<&str> {
        self.log.last().unwrap().ruling.as_deref()
    }
}
