//! From the charter to the last round.

use std::collections::BTreeMap;

use warmoot_api::Pace;
use warmoot_rules::{BattleReport, Campaign, Decisions, Dice, Event, Phase, RealmId, first_edition};
use warmoot_table::{Decided, Pact, Seat, Turn};

use super::stored::{self, revision};
use crate::game::war::War;

pub fn start(charter: &[u8]) -> Result<(Campaign, Pace), String> {
    let (opening, pace) = stored::charter(charter)?;
    Ok((opening.campaign(None)?, pace))
}

pub fn asks(war: &War, seat: Seat) -> bool {
    war.campaign.is_asked(RealmId(seat))
}

pub fn is_over(war: &War) -> bool {
    war.campaign.phase() == Phase::Over
}

pub fn resolve(war: &War, turn: &Turn) -> (Campaign, Vec<Event>) {
    resolve_with(first_edition::bot, war, turn)
}

pub fn resolve_with(
    bot: fn(&Campaign, RealmId, &mut Dice) -> Decisions,
    war: &War,
    turn: &Turn,
) -> (Campaign, Vec<Event>) {
    let mut sealed = BTreeMap::new();
    for (realm, decided) in war.campaign.realm_ids().zip(&turn.decided) {
        let decisions = match decided {
            Decided::Bot => Some(bot(&war.campaign, realm, &mut bot_dice(turn))),
            Decided::Opened(bytes) => stored::read(bytes),
            Decided::Absent | Decided::Dud => None,
        };
        sealed.extend(decisions.map(|decisions| (realm, decisions)));
    }
    let reports: Vec<_> = turn.pacts.iter().filter_map(|pact| report(war, pact)).collect();
    war.campaign.resolve(&sealed, &reports, &mut Dice::new(turn.dice))
}

/// Apart from the round's own dice, so that a bot cannot know its rolls.
pub fn bot_dice(turn: &Turn) -> Dice {
    Dice::new(blake3::derive_key("warmoot 1 bot dice", &turn.dice))
}

pub fn report(war: &War, pact: &Pact) -> Option<BattleReport> {
    let report = stored::read(&pact.terms)?;
    let fought = war.campaign.check_report(&report).ok()?.map(|realm| realm.0);
    (fought == [pact.by, pact.partner] || fought == [pact.partner, pact.by]).then_some(report)
}

pub fn supersedes(war: &War, later: &Pact, earlier: &Pact) -> bool {
    let hex = |pact| report(war, pact).map(|report| report.hex);
    let amends = revision(later) > revision(earlier);
    let corrects = revision(later) == revision(earlier) && later.by == earlier.by && later.version > earlier.version;
    (amends || corrects) && hex(later) == hex(earlier)
}
