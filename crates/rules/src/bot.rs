//! A player for demos and advice.

use crate::{Campaign, Decisions, Dice, Dispatch, RealmId, Skill, first_edition, second_edition};

/// Legal decisions for the open round. They depend only on the campaign and on dice keyed to this realm. They court one
/// battle a season at most, since each costs two players an evening.
///
/// A later release may decide otherwise. No state depends on this function: what it decides is sealed like any
/// player's decisions, and an empty seat is played by its edition's own bot.
pub fn decide(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Decisions {
    match campaign.edition() {
        1 => first_edition::bot(campaign, realm, dice),
        _ => second_edition::advice(campaign, realm, dice),
    }
}

/// As [`decide`], with pacts and bids, and with this skill. Under edition 1 every skill plays alike.
pub fn dispatch(campaign: &Campaign, realm: RealmId, skill: Skill, dice: &mut Dice) -> Dispatch {
    match campaign.edition() {
        1 => first_edition::bot(campaign, realm, dice).into(),
        _ => second_edition::bot_with(campaign, realm, skill, dice),
    }
}
