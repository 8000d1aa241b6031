//! Issuing orders. The battle never holds one that is still secret.

use crate::{
    Battle, Both, Line, Order, Orders, Phase, Refusal, Side, Status, UnitId,
    moves::{Ruled, require},
};

impl Battle {
    /// The default comes first (X2). Empty for a unit that gets no order.
    pub fn legal_orders(&self, id: UnitId) -> &'static [Order] {
        if self.unit(id).is_none_or(|unit| unit.status != Status::Steady || unit.joined.is_some()) {
            &[]
        } else if self.is_engaged(id) {
            &[Order::Fight]
        } else if self.party(id).any(|unit| unit.now.rallied == Some(true)) {
            &[Order::Manoeuvre]
        } else {
            &[Order::Manoeuvre, Order::March, Order::Charge]
        }
    }

    /// An order for each of a side's units that needs one: the one given if it is legal, or else the default.
    pub fn completed(&self, side: Side, orders: &Orders) -> Orders {
        let order = |id| {
            let legal = self.legal_orders(id);
            Some((id, *orders.get(&id).filter(|order| legal.contains(order)).or(legal.first())?))
        };
        self.bodies(side).filter_map(|unit| order(unit.id)).collect()
    }

    pub fn check_orders(&self, side: Side, orders: &Orders) -> Result<(), Refusal> {
        self.is_issuing()?;
        orders.iter().try_for_each(|(id, order)| {
            let unit = self.known(*id)?;
            let legal = unit.side == side && self.legal_orders(*id).contains(order);
            require(legal, format!("{} cannot be ordered to {}.", unit.name, order.name()))
        })
    }

    /// The battle once both sides' orders are face up.
    pub fn revealed(&self, orders: &Both<Orders>) -> Result<(Self, Vec<Line>), Refusal> {
        self.is_issuing()?;
        let mut next = self.clone();
        (next.phase, next.turn) = (Phase::Executing, self.initiative);
        for side in [self.initiative, self.initiative.other()] {
            let mut told = Vec::new();
            for (id, order) in self.completed(side, &orders[side]) {
                next.with_unit(id, |unit| unit.now.order = Some(order));
                let by_default = if orders[side].get(&id) == Some(&order) { "" } else { " by default" };
                told.push(format!("{}, {}{by_default}", self.name(id), order.name()));
            }
            let told = if told.is_empty() { "none".into() } else { told.join("; ") };
            next.tell(None, format!("{}'s orders: {told}.", self.players[side]));
        }
        Ok(next.settled())
    }

    pub(crate) fn is_issuing(&self) -> Ruled {
        require(self.phase == Phase::Issuing, "This is not the time for orders.")
    }
}
