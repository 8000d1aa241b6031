//! A player for demos, for practice and for a realm that has lost its own.

mod campaigning;
mod estate;
mod route;
mod spells;
mod winter;

use std::cmp::Reverse;

use crate::{Ask, Campaign, Decisions, Dice, RealmId};

/// Legal decisions for the open round. They depend only on the campaign and on dice keyed to this realm.
pub fn decide(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Decisions {
    let mut bot = Bot { campaign, realm, dice, decisions: Decisions::default() };
    match campaign.asked(realm) {
        Some(Ask::Orders(ask)) => bot.orders(&ask),
        Some(Ask::Aftermath(ask)) => bot.aftermath(&ask),
        Some(Ask::Backfire(offers)) => bot.backfire(&offers),
        Some(Ask::Agents(ask)) => bot.agents(&ask),
        Some(Ask::Spending(ask)) => bot.spending(&ask),
        None => {}
    }
    bot.plan();
    bot.decisions
}

struct Bot<'a> {
    campaign: &'a Campaign,
    realm: RealmId,
    dice: &'a mut Dice,
    decisions: Decisions,
}

impl Bot<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.dice.roll(&format!("bot {}", self.realm.0), sides)
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.roll(100) <= percent
    }

    fn any<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.roll(choices.len() as u32) as usize - 1).copied()
    }

    /// The choice of most merit. Ties are drawn by lot, so that no bot favours one side of the map.
    fn best<T: Copy, M: Ord>(&mut self, choices: impl IntoIterator<Item = (M, T)>) -> Option<T> {
        let choices: Vec<_> = choices.into_iter().collect();
        let most = choices.iter().map(|(merit, _)| merit).max()?;
        let tied: Vec<_> = choices.iter().filter(|(merit, _)| merit == most).map(|(_, choice)| *choice).collect();
        self.any(&tied)
    }

    fn enemies(&self) -> impl Iterator<Item = &crate::Banner> {
        self.campaign.banners.iter().filter(|banner| banner.id.realm != self.realm)
    }

    /// The rival whose banners stand closest to ours.
    fn nearest_rival(&mut self) -> Option<RealmId> {
        let gap = |hex: crate::Hex| self.campaign.banners_of(self.realm).map(|own| own.at.distance(hex)).min();
        let gaps: Vec<_> = self.enemies().map(|enemy| (Reverse(gap(enemy.at)), enemy.id.realm)).collect();
        self.best(gaps)
    }
}
