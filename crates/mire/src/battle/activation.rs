//! Executing one unit's order.

use warmoot_lists::Role;

use crate::{
    Battle, Charge, Order, Phase, Refusal, Side, Status, Unit, UnitId,
    moves::{Ruled, require},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Obey(Order),
    /// All that is left of a Fight order once the enemy is gone (X3).
    Reform,
}

/// What a unit may do when it is activated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    pub task: Task,
    pub may_cast: bool,
    /// In the order that they are done.
    pub steps: Vec<String>,
    pub forbidden: Option<&'static str>,
}

impl Task {
    pub fn name(self) -> &'static str {
        match self {
            Self::Obey(order) => order.name(),
            Self::Reform => "Reform",
        }
    }
}

impl Battle {
    /// `None` for a unit with no order to carry out.
    pub fn brief(&self, id: UnitId) -> Option<Brief> {
        let unit = self.unit(id)?;
        let task = match unit.now.order? {
            Order::Fight if !self.is_engaged(id) => Task::Reform,
            order => Task::Obey(order),
        };
        let cast = match self.names(self.party(id).filter(|it| it.is(Role::Wizard)).map(|it| it.id)).as_str() {
            "" => "Cast spells, if it has any".into(),
            wizards => format!("Cast spells with {wizards}"),
        };
        let cast = cast.as_str();
        let (steps, forbidden) = match task {
            Task::Obey(Order::Manoeuvre) => (vec!["Move, if you wish", "Shoot, if it can", cast], None),
            Task::Obey(Order::March) => (vec!["Move at double distance"], Some("No shooting and no spells.")),
            Task::Obey(Order::Charge) => (vec![cast, "Declare a charge, and move", "Fight now, or defer"], None),
            Task::Obey(Order::Fight) if unit.now.charged => {
                (vec!["Fight one round of combat"], Some("No spells: it charged this round."))
            }
            Task::Obey(Order::Fight) => (vec![cast, "Fight one round of combat"], None),
            Task::Reform => (vec!["Reform, if you wish"], Some("Its enemy is gone, so it may do nothing else.")),
        };
        let may_cast = steps.contains(&cast);
        Some(Brief { task, may_cast, steps: steps.into_iter().map(String::from).collect(), forbidden })
    }

    /// The enemies that this unit could be in contact with.
    pub fn targets(&self, id: UnitId) -> impl Iterator<Item = &Unit> {
        let enemy = self.unit(id).map(|unit| unit.side.other());
        enemy.into_iter().flat_map(|side| self.bodies(side)).filter(|unit| unit.status.is_on_table())
    }

    pub(super) fn choose(&mut self, by: Side, id: UnitId) -> Ruled<Task> {
        require(self.phase == Phase::Executing, "No orders are being executed.")?;
        self.no_combat_waits()?;
        self.has_turn(by)?;
        let unit = self.known(id)?;
        require(unit.side == by, format!("{} is your opponent's.", unit.name))?;
        let brief = self.brief(id).ok_or_else(|| Refusal(format!("{} has no order to carry out.", unit.name)))?;
        self.active = Some(id);
        Ok(brief.task)
    }

    pub(super) fn execute(&mut self, by: Side, id: UnitId) -> Ruled {
        let (task, name) = (self.choose(by, id)?, self.name(id));
        match task {
            Task::Obey(Order::Manoeuvre) => self.tell(None, format!("{name} manoeuvred.")),
            Task::Obey(Order::March) => self.tell(None, format!("{name} marched.")),
            Task::Obey(Order::Charge) => return Err(Refusal("Say how the charge went.".into())),
            Task::Obey(Order::Fight) => self.trigger(by, id),
            Task::Reform => self.tell(Some("X3"), format!("{name} had no enemy left, and could only reform.")),
        }
        self.with_party(id, Unit::spend_order);
        Ok(())
    }

    pub(super) fn charge(&mut self, by: Side, id: UnitId, charge: &Charge) -> Ruled {
        let (task, name) = (self.choose(by, id)?, self.name(id).to_owned());
        require(task == Task::Obey(Order::Charge), format!("{name} has no order to Charge."))?;
        for target in charge.fled.union(&charge.reached) {
            require(self.targets(id).any(|it| it.id == *target), "Only an enemy unit on the table can be charged.")?;
        }
        for &target in &charge.fled {
            require(!self.is_engaged(target), format!("{} is engaged, and cannot flee.", self.name(target)))?;
            self.set_status(target, Status::Fleeing);
            self.tell(Some("X4"), format!("{} fled from {name}.", self.name(target)));
        }
        for &target in &charge.reached {
            if self.known(target)?.status == Status::Fleeing {
                self.set_status(target, Status::Destroyed);
                self.tell(None, format!("{name} ran down {}.", self.name(target)));
            } else {
                self.tell(None, format!("{name} charged {}.", self.name(target)));
                self.touch(id, target);
                self.stand_to_fight(target);
            }
        }
        if charge.reached.is_empty() {
            self.tell(Some("X4"), format!("{name} failed to charge."));
        }

        let engaged = self.is_engaged(id);
        let too_late = self.fighters(id).any(|unit| unit.side == by && unit.now.triggered);
        self.with_party(id, |unit| unit.now.charged |= engaged);
        if charge.defer {
            require(engaged && !too_late, "This charge starts no combat, so there is none to defer.")?;
            self.with_unit(id, |unit| unit.now.order = Some(Order::Fight));
            self.tell(Some("X5"), format!("{name} deferred the combat, and took a Fight order."));
            (self.active, self.turn) = (None, by.other());
            return Ok(());
        } else if engaged && too_late {
            self.tell(Some("X5"), format!("No combat: {} has triggered this fight already.", self.players[by]));
        } else if engaged {
            self.trigger(by, id);
        }
        self.with_party(id, Unit::spend_order);
        Ok(())
    }
}
