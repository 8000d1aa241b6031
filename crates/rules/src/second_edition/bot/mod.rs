//! Edition 2's bot. It marches, deals and spends for itself, and leaves spells, agents and the steward to edition 1's.

mod diplomacy;
mod marching;
mod outlook;
mod player;
mod winter;

use self::player::{Bot, Temper};
use crate::{Ask, Campaign, Decisions, Dice, Dispatch, Phase, RealmId, Skill, first_edition};

/// Legal decisions for the open round. They depend only on the campaign and on dice keyed to this realm.
pub(crate) fn bot_with(campaign: &Campaign, realm: RealmId, skill: Skill, dice: &mut Dice) -> Dispatch {
    let (temper, ask) = (Temper::of(skill), campaign.dealings_asked(realm));
    let mut dispatch = Dispatch::default();
    if temper.is_shrewd {
        dispatch.dealings.breaks = diplomacy::betrayals(campaign, realm, &ask);
    }
    let for_orders = campaign.for_orders(realm, &dispatch.dealings);
    let mut bot = Bot { dispatch, ..Bot::new(&for_orders, realm, temper, dice) };
    bot.decide();
    bot.deal(&ask);
    bot.dispatch
}

/// For a player, who would have to fight each battle, and makes their own pacts.
pub(crate) fn advice(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Decisions {
    let temper = Temper { battles: 1, ..Temper::of(Skill::Normal) };
    let mut bot = Bot::new(campaign, realm, temper, dice);
    bot.decide();
    bot.dispatch.decisions
}

impl Bot<'_> {
    fn decide(&mut self) {
        if self.campaign.phase() != Phase::Orders {
            self.dispatch.decisions = first_edition::bot(self.campaign, self.realm, self.dice);
        }
        let ask = || self.campaign.asked(self.realm);
        match self.campaign.phase() {
            Phase::Orders if let Some(Ask::Orders(ask)) = ask() => self.orders(&ask),
            Phase::Spending
                if self.temper.is_shrewd
                    && let Some(Ask::Spending(ask)) = ask() =>
            {
                self.arm(&ask)
            }
            Phase::Aftermath if self.temper.is_shrewd => {
                self.dispatch.decisions.pursue.values_mut().for_each(|it| *it = false)
            }
            _ => {}
        }
        self.spare_allies();
    }
}
