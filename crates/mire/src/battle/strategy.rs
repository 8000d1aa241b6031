//! The Strategy phase: one action each in turn, and no spells.

use crate::{
    Battle, Phase, Side, Status, Strategy, Unit,
    moves::{Ruled, remark, require},
};

impl Battle {
    /// Fleeing units that have yet to test this round.
    pub fn may_rally(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.bodies(side).filter(|unit| unit.status == Status::Fleeing && unit.now.rallied.is_none())
    }

    pub(super) fn strategy(&mut self, side: Side, action: &Strategy) -> Ruled {
        require(self.phase == Phase::Strategy, "This is not the Strategy phase.")?;
        self.has_turn(side)?;
        let player = &self.players[side];
        match *action {
            Strategy::Rally { unit, passed } => {
                let name = self.known(unit)?.name.clone();
                require(self.may_rally(side).any(|it| it.id == unit), format!("{name} cannot try to rally now."))?;
                self.with_party(unit, |it| it.now.rallied = Some(passed));
                if passed {
                    self.set_status(unit, Status::Steady);
                    self.tell(Some("X4"), format!("{name} rallied, and may only Manoeuvre."));
                } else {
                    self.tell(Some("X4"), format!("{name} failed to rally, and will get no order."));
                }
            }
            Strategy::Act(ref words) => match remark(words).as_str() {
                "" => self.tell(None, format!("{player} takes an action.")),
                words => self.tell(None, format!("{player} takes an action: {words}")),
            },
            Strategy::Done => {
                self.tell(None, format!("{player} has no more actions."));
                self.strategy_done[side] = true;
            }
        }
        match [side.other(), side].into_iter().find(|side| !self.strategy_done[*side]) {
            Some(next) => self.turn = next,
            None => self.phase = Phase::Issuing,
        }
        Ok(())
    }
}
