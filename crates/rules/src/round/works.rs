//! Raze, Fortify and Recover (O1 to O3), which complete as the season ends.

use super::closing::Closing;
use crate::{Banner, BannerId, Hex, Order, What, dice::Roll};

impl Closing<'_> {
    pub(super) fn finish_works(&mut self) {
        let banners = self.campaign.banners.clone();
        let told_to = |order| banners.iter().filter(move |banner| banner.order == order);
        for banner in told_to(Order::Raze) {
            if self.campaign.hq(banner.id.realm) == Some(banner.at) {
                self.interrupt(banner.id);
                continue;
            }
            let fort = self.raze(banner.at);
            self.with_banner(banner.id, |banner| banner.fortified = false);
            self.log("O2", What::Razed { fort }).of(banner.id).at(banner.at);
        }
        for banner in told_to(Order::Fortify) {
            self.with_banner(banner.id, |banner| banner.fortified = true);
            self.log("O1", What::Fortified).of(banner.id).at(banner.at);
        }
        told_to(Order::Recover).for_each(|banner| self.recover(banner));
        let open: Vec<_> = self.campaign.battles.iter().map(|battle| battle.hex).collect();
        for banner in &mut self.campaign.banners {
            // One in an open battle may yet retreat the way that it came.
            (banner.order, banner.came_from) = (Order::Hold, banner.came_from.filter(|_| open.contains(&banner.at)));
        }
    }

    /// Spoils whatever work the banner was doing.
    pub(super) fn interrupt(&mut self, id: BannerId) {
        let spoiled = self.with_banner(id, |banner| {
            banner.recovering = 0;
            Some((std::mem::take(&mut banner.order), banner.at))
        });
        let Some((order, at)) = spoiled else { return };
        let rule = match order {
            Order::Fortify => "O1",
            Order::Raze => "O2",
            Order::Recover => "O3",
            _ => return,
        };
        self.log(rule, What::Interrupted(order)).of(id).at(at);
    }

    /// Says whether a permanent fort went with it.
    pub(super) fn raze(&mut self, hex: Hex) -> bool {
        self.keep_books(|books, _| books.lay_waste(hex));
        self.campaign.map.tiles.get_mut(&hex).is_some_and(|tile| {
            tile.razed = true;
            std::mem::take(&mut tile.fort)
        })
    }

    pub(super) fn restore(&mut self, hex: Hex) {
        self.campaign.map.tiles.entry(hex).and_modify(|tile| tile.razed = false);
        self.campaign.banners.iter_mut().filter(|banner| banner.at == hex).for_each(|banner| banner.recovering = 0);
    }

    fn recover(&mut self, banner: &Banner) {
        let (die, need) = (self.d6(Roll::Recover(banner.id)), self.campaign.recover_need(banner));
        let restored = die >= need;
        self.with_banner(banner.id, |banner| banner.recovering = banner.recovering.saturating_add(1));
        if restored {
            self.restore(banner.at);
        }
        self.log("O3", What::Recovery { need, restored }).of(banner.id).at(banner.at).rolling([die]);
    }
}
