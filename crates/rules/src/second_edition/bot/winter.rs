//! How a shrewd bot spends: on what counts when the dice settle a battle.

use super::player::Bot;
use crate::{BannerId, SpendingAsk};

impl Bot<'_> {
    pub(super) fn arm(&mut self, ask: &SpendingAsk) {
        let banner = |number: &u8| self.campaign.banner(BannerId { realm: self.realm, number: *number });
        let mut front: Vec<_> = ask.train_banners.iter().filter_map(banner).map(|it| (it.at, it.id.number)).collect();
        front.sort_by_key(|(at, _)| self.gap(*at));
        let (mut gold, decisions) = (ask.gold, &mut self.dispatch.decisions);
        let mut pay = |cost| gold.checked_sub(cost).map(|left| gold = left).is_some();
        let posts = front.iter().map(|(at, _)| *at).filter(|at| ask.scout_hexes.contains(at));
        decisions.scouts = posts.take(ask.scout_limit as usize).filter(|_| pay(ask.scout_cost)).collect();
        decisions.trains = front.iter().map(|(_, number)| *number).filter(|_| pay(ask.train_cost)).collect();
        decisions.items.retain(|item| ask.tiers.iter().any(|offer| offer.tier == item.tier && pay(offer.cost)));
        (decisions.commission, decisions.stake) = (None, 0);
    }
}
