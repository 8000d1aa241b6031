//! Edition 2's bot. It marches, deals and spends for itself, and leaves spells, agents and the steward to edition 1's.

mod diplomacy;
mod marching;
mod player;
mod winter;

use self::player::{Bot, Temper};
use crate::{Ask, Campaign, Decisions, Dice, Dispatch, Phase, RealmId, Skill, first_edition};

/// Legal decisions for the open round. They depend only on the campaign and on dice keyed to this realm.
pub(crate) fn bot_with(campaign: &Campaign, realm: RealmId, skill: Skill, dice: &mut Dice) -> Dispatch {
    let mut bot = Bot { campaign, realm, temper: Temper::of(skill), dice, dispatch: Dispatch::default() };
    let ask = campaign.dealings_asked(realm);
    bot.betray(&ask);
    let for_orders = campaign.for_orders(realm, &bot.dispatch.dealings);
    let mut bot = Bot { campaign: &for_orders, ..bot };
    bot.decide();
    bot.deal(&ask);
    bot.dispatch
}

/// For a player, who would have to fight each battle, and makes their own pacts.
pub(crate) fn advice(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Decisions {
    let temper = Temper { battles: 1, ..Temper::of(Skill::Normal) };
    let mut bot = Bot { campaign, realm, temper, dice, dispatch: Dispatch::default() };
    bot.decide();
    bot.dispatch.decisions
}

impl Bot<'_> {
    fn decide(&mut self) {
        if self.campaign.phase() != Phase::Orders {
            self.dispatch.decisions = first_edition::bot(self.campaign, self.realm, self.dice);
        }
        match self.campaign.phase() {
            Phase::Orders | Phase::Spending => match self.campaign.asked(self.realm) {
                Some(Ask::Orders(ask)) => self.orders(&ask),
                Some(Ask::Spending(ask)) if self.temper.is_shrewd => self.arm(&ask),
                _ => {}
            },
            Phase::Aftermath if self.temper.is_shrewd => {
                self.dispatch.decisions.pursue.values_mut().for_each(|it| *it = false)
            }
            _ => {}
        }
        self.spare_allies();
    }
}
