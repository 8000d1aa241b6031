//! From the charter to the last round.

use serde::Deserialize;
use warmoot_api::Pace;
use warmoot_rules::{
    Affairs, Campaign, ClubRules, Dealings, Dice, Dispatch, Event, Preset, RealmId, Submissions, second_edition,
};
use warmoot_table::{Decided, Turn};

use crate::game::{
    first::{self, FIRST, revision},
    war::{Master, War},
};

/// What a charter holds besides edition 1's.
#[derive(Deserialize)]
struct Charter {
    affairs: Affairs,
}

#[derive(Deserialize)]
struct Mastered {
    master: Master,
}

/// What a seal holds besides edition 1's.
#[derive(Deserialize)]
struct Sealed {
    #[serde(default)]
    dealings: Dealings,
}

pub fn start(charter: &[u8]) -> Result<(Campaign, Pace), String> {
    let (opening, pace) = first::charter(charter)?;
    let Charter { affairs } = serde_json::from_slice(charter).map_err(|error| error.to_string())?;
    Ok((opening.campaign(Some(affairs))?, pace))
}

pub fn master(charter: &[u8]) -> Option<Master> {
    serde_json::from_slice(charter).ok().map(|Mastered { master }| master)
}

pub fn store(war: &War) -> Vec<u8> {
    let master = serde_json::to_string(&war.master).unwrap_or_default();
    first::stored_with(&format!("[{},{master}]", second_edition::stored(&war.campaign)), war)
}

/// A campaign that is under way changes as little as can be. A motion can turn on the other sections.
pub fn adopt(mut campaign: Campaign) -> Campaign {
    let club = ClubRules::default().with_preset(Preset::AsWritten);
    campaign.settings = campaign.house_rules().with_club(Some(club.clone())).settings;
    campaign.under(Affairs::new(club))
}

pub fn resolve(war: &War, turn: &Turn) -> (Campaign, Vec<Event>) {
    let mut submissions = Submissions::default();
    for (realm, decided) in war.campaign.realm_ids().zip(&turn.decided) {
        let dispatch = match decided {
            Decided::Bot => Some(second_edition::bot(&war.campaign, realm, &mut first::bot_dice(turn))),
            Decided::Opened(bytes) => dispatch(bytes),
            Decided::Absent | Decided::Dud => None,
        };
        submissions.dispatches.extend(dispatch.map(|dispatch| (realm, dispatch)));
    }
    let (signed, mut claims): (Vec<_>, Vec<_>) = turn.pacts.iter().partition(|pact| pact.countersigned);
    // Two seals may cite a result and its amendment.
    let stands = |pact| !signed.iter().any(|later| (FIRST.supersedes)(war, later, pact));
    let report = |pact| (FIRST.report)(war, pact);
    submissions.reports = signed.iter().copied().filter(|pact| stands(pact)).filter_map(report).collect();
    // A bot cannot answer, so a report against one must never stand for want of an answer.
    claims.retain(|pact| turn.decided.get(usize::from(pact.partner)) != Some(&Decided::Bot));
    claims.sort_by_key(|pact| (revision(pact), pact.version));
    submissions.claims = claims.into_iter().filter_map(|pact| Some((RealmId(pact.by), report(pact)?))).collect();
    war.campaign.close(&submissions, &mut Dice::new(turn.dice))
}

fn dispatch(bytes: &[u8]) -> Option<Dispatch> {
    let Sealed { dealings } = serde_json::from_slice(bytes).ok()?;
    Some(Dispatch::new(first::read(bytes)?, dealings))
}
