//! What belongs to edition 2 of the rules alone: its bot, and the form in which it stores a campaign.
//!
//! Once it is released nothing here may change, nor may the JSON of the types in `club`. `tests/rules/second_bot.rs`
//! holds them to that.

mod bot;

pub(crate) use bot::{advice, bot_with};

use crate::{Campaign, Dice, Dispatch, RealmId, first_edition};

/// What an empty seat decides. It is not stored, but made again at each replay.
pub fn bot(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Dispatch {
    bot_with(campaign, realm, campaign.affairs().rules.skill(), dice)
}

/// The state as edition 2 hashes it: edition 1's, and the affairs beside it.
pub fn stored(campaign: &Campaign) -> String {
    // Every key is text or a number, so this cannot fail.
    let affairs = serde_json::to_string(campaign.affairs()).unwrap_or_default();
    format!("[{},{affairs}]", first_edition::stored(campaign))
}
