//! What a banner may be told to do.

use crate::{Banner, BannerId, Campaign, Faction, Hex, Order, Refusal, Spell, refusal::require};

impl Campaign {
    pub(crate) fn allow_order(&self, banner: &Banner, order: Order) -> Result<(), Refusal> {
        let (BannerId { realm, number }, at) = (banner.id, banner.at);
        if let Some(to) = banner.pursuit {
            return Err(Refusal::new("B9", format!("Banner {number} is pursuing into {to} and takes no other order")));
        }
        require(!self.is_engaged(banner), "B11", || {
            format!("Banner {number} is in an open battle at {at}, and takes no order")
        })?;
        if let Some(hq) = order.path().into_iter().find(|hex| self.is_allys_hq(realm, *hex)) {
            return Err(Refusal::new("A3", format!("{hq} is an ally's HQ, which you cannot enter")));
        }
        let razed = self.is_razed(at);
        match order {
            Order::Hold => Ok(()),
            Order::Move(to) => self.allow_step(at, to),
            Order::March(via, to) => {
                require(self.has_trait(realm, Faction::force_marches), "M5", || {
                    "Only Orc and Goblin Tribes may force march".into()
                })?;
                self.allow_step(at, via)?;
                self.allow_step(via, to)?;
                require(to != at, "M5", || format!("A forced march from {at} cannot end there"))
            }
            Order::Fortify => {
                require(!razed, "O1", || format!("{at} is razed, so it cannot be fortified"))?;
                require(!self.is_under(at, Spell::Tremor), "Q2", || format!("No works will stand at {at} under Tremor"))
            }
            Order::Raze => {
                require(!self.is_guest(banner), "A3", || format!("{at} is not yours to raze"))?;
                require(self.hq(realm) != Some(at), "O2", || format!("{at} is your HQ, which you cannot raze"))?;
                require(!razed, "O2", || format!("{at} is razed already"))
            }
            Order::Recover => require(razed, "O3", || format!("{at} is not razed, so there is nothing to recover")),
        }
    }

    pub(crate) fn allow_step(&self, from: Hex, to: Hex) -> Result<(), Refusal> {
        require(self.map.tiles.contains_key(&to), "S1", || format!("{to} is off the map"))?;
        require(from != to, "M1", || format!("A move must leave {from}; to stay there, hold"))?;
        require(from.touches(to), "M1", || format!("{to} is not next to {from}"))?;
        require(self.map.is_land(to), "S2", || format!("{to} is Sea, which cannot be entered"))
    }

    pub(crate) fn allow_cast(&self, banner: &Banner) -> Result<(), Refusal> {
        let number = banner.id.number;
        require(!Spell::table(self.date.season).is_empty(), "Q1", || "Spells are cast in Spring and Autumn".into())?;
        require(banner.pursuit.is_none(), "B9", || format!("Banner {number} is pursuing, so it cannot cast"))?;
        require(!self.is_engaged(banner), "B11", || {
            format!("Banner {number} is in an open battle, so it cannot cast")
        })?;
        require(!self.is_guest(banner), "A3", || format!("{} is not yours to cast from", banner.at))?;
        require(self.is_nexus(banner.at), "Q1", || {
            format!("Banner {number} must stand in an unrazed City, Capital or stone circle to cast")
        })
    }
}
