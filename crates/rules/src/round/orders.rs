//! The Orders round, in the sequence of C2.

use super::{closing::Closing, movement::Mover};
use crate::{BannerId, Fallback, Gait, Hex, Order, What, dice::Roll};

impl Closing<'_> {
    pub(super) fn orders(&mut self) {
        let scores = self.campaign.underdog_scores();
        self.name_generals();
        self.break_pacts();
        self.take_orders();
        self.send_shadow();
        let (first, second) = self.set_out();
        self.step(first);
        self.claim_lodgings();
        let campaign = &self.campaign;
        let free = |mover: &Mover| {
            campaign.banner(mover.id).is_some_and(|it| it.at == mover.from)
                && campaign.banners_at(mover.from).count() == 1
        };
        self.step(second.into_iter().filter(free).collect());
        self.move_scouts();
        self.lose_scouts();
        self.move_hqs();
        self.draw_up_battles(&scores);
        self.roll_spells();
        self.make_pacts();
        self.arrange_raids();
    }

    fn take_orders(&mut self) {
        for banner in self.campaign.banners.clone() {
            if self.campaign.is_engaged(&banner) {
                continue;
            }
            let id = banner.id;
            let order =
                banner.pursuit.map(Order::Move).or(self.decided(id.realm, |it| it.orders.get(&id.number).copied()));
            match order {
                Some(order) => self.log(if banner.pursuit.is_some() { "B9" } else { "C2" }, What::Ordered(order)),
                None => self.log_default(id.realm, Fallback::Hold),
            }
            .of(id)
            .at(banner.at);
            self.with_banner(id, |banner| {
                banner.order = order.unwrap_or_default();
                if banner.order != Order::Recover {
                    banner.recovering = 0;
                }
            });
        }
    }

    /// Rolls the forced marches (M5), and gives the first steps and the second.
    fn set_out(&mut self) -> (Vec<Mover>, Vec<Mover>) {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        for banner in self.campaign.banners.clone() {
            let (id, from) = (banner.id, banner.at);
            let gait = if self.with_banner(id, |it| it.pursuit.take()).is_some() { Gait::Pursuit } else { Gait::Step };
            match banner.order {
                Order::Move(to) => first.push(Mover { id, from, to, gait }),
                Order::March(via, to) => {
                    let hexes = self.force_march(id, from);
                    first.extend((hexes >= 1).then_some(Mover { id, from, to: via, gait }));
                    second.extend((hexes >= 2).then_some(Mover { id, from: via, to, gait: Gait::SecondStep }));
                }
                _ => {}
            }
        }
        (first, second)
    }

    fn force_march(&mut self, id: BannerId, at: Hex) -> u32 {
        let die = self.d6(Roll::March(id));
        let s = &self.campaign.settings;
        let hexes = u32::from(die >= s.march_one_need) + u32::from(die >= s.march_two_need);
        self.log("M5", What::ForcedMarch { hexes }).of(id).at(at).rolling([die]);
        hexes
    }

    fn move_scouts(&mut self) {
        let mut scouts = std::mem::take(&mut self.campaign.scouts);
        for scout in &mut scouts {
            match self.decided(scout.realm, |it| it.scout_moves.get(&scout.number).copied()) {
                None => _ = self.log_default(scout.realm, Fallback::ScoutStays(scout.number)).at(scout.at),
                Some(to) if to != scout.at => {
                    self.log("M7", What::ScoutMoved { scout: scout.number }).by(scout.realm).going(scout.at, to);
                    scout.at = to;
                }
                Some(_) => {}
            }
        }
        self.campaign.scouts = scouts;
    }

    pub(super) fn lose_scouts(&mut self) {
        for scout in std::mem::take(&mut self.campaign.scouts) {
            let present: Vec<_> = self.campaign.banners_at(scout.at).map(|banner| banner.id.realm).collect();
            let enemy = present.iter().find(|realm| !self.campaign.are_friends(scout.realm, **realm));
            match enemy.filter(|_| !present.contains(&scout.realm)) {
                Some(&enemy) => {
                    self.log("M7", What::ScoutLost { scout: scout.number }).by(scout.realm).against(enemy).at(scout.at);
                }
                None => self.campaign.scouts.push(scout),
            }
        }
    }
}
