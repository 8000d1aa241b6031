//! The bot that plays an empty seat under edition 1. Its decisions are not stored, but made again at each replay, so
//! none of them may change. A better one belongs in [`crate::bot`].

mod campaigning;
mod estate;
mod player;
mod route;
mod spells;
mod winter;

pub(crate) use route::{Route, SEASON, routes};

use self::player::Bot;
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
