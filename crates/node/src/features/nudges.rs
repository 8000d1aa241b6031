//! Who should be nudged now, and in what words. They hold only what every member can see.
#![cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser sends none"))]

use warmoot_api::{Cause, Subscription, Webhook};
use warmoot_rules::{RealmId, plain};
use warmoot_table::{Device, Game, Id};

use super::{chair::Chair, waiting};
use crate::{
    error::{Result, require},
    formats::{
        calendar,
        nudges::{Ear, Nudges, push_address},
        webhook::{self, Service},
    },
    game::Round,
    reading::{links::Links, people::is_duel},
};

#[derive(Clone, PartialEq)]
pub struct Nudge {
    pub to: Recipient,
    /// Each recipient hears of each once.
    pub occasion: Id,
    pub text: String,
}

#[derive(Clone, PartialEq)]
pub enum Recipient {
    Pocket(Device, Subscription),
    Webhook(String),
}

/// What came of one. A trouble is in words for whoever set the webhook, and never holds its address.
pub enum Outcome {
    Sent,
    /// It will be tried again.
    Delayed(String),
    Refused(String),
    /// There is no such address any longer.
    Gone(String),
}

/// None until this device has listened, since it may be behind the others.
pub fn due(chair: &Chair) -> Vec<Nudge> {
    let is_live = chair.presence.has_listened && chair.table.halt().is_none() && chair.signer.read_only.is_none();
    let Some(round) = chair.table.open_round().filter(|_| is_live && !is_duel(chair.table)) else { return Vec::new() };
    let pockets = chair.notes.nudges.pockets.iter();
    let pushes = pockets.filter_map(|(device, ear)| push(chair, round, device.parse().ok()?, ear));
    pushes.chain(post(chair, round)).collect()
}

fn push(chair: &Chair, round: &Round, device: Device, ear: &Ear<Subscription>) -> Option<Nudge> {
    let mut seats = round.roster().players().map(|(seat, player)| (seat, Links::of(chair.table, player)));
    let (seat, links) = seats.find(|(_, links)| links.own_devices().contains(&device))?;
    let is_here = |it: &Device| *it == chair.signer.device || chair.presence.connections(*it) > 0;
    let has_seen = chair.notes.fellowship.heard_in.get(&device.to_string()) == Some(&round.state_hash());
    let wish = match round.awaited_apps(false) {
        _ if is_here(&device) || round.amended().paused => return None,
        None if round.awaits(seat) && round.seals_by(seat) == 0 && !has_seen => "Your move.",
        Some(apps) if apps.contains(&seat) && links.keeper == device && is_stuck(chair, round, &apps) => {
            "The seals are in. Open Warmoot for a minute, so that they can be opened."
        }
        _ => return None,
    };
    let occasion = Id(blake3::keyed_hash(&round.state_hash().0, wish.as_bytes()).into());
    let text = format!("{}. {wish}", heading(chair, round));
    ear.awaits(occasion).then(|| Nudge { to: Recipient::Pocket(device, ear.address.clone()), occasion, text })
}

/// Whether the keepers that are online are too few to finish the round between them.
fn is_stuck(chair: &Chair, round: &Round, awaited: &[u8]) -> bool {
    let is_at_hand = |keeper| keeper == chair.signer.device || chair.presence.connections(keeper) > 0;
    let able = round
        .roster()
        .players()
        .filter(|(seat, it)| !awaited.contains(seat) || is_at_hand(Links::of(chair.table, it).keeper));
    able.count() < round.roster().quorum()
}

fn post(chair: &Chair, round: &Round) -> Option<Nudge> {
    let ear = chair.notes.nudges.webhook.as_ref().filter(|ear| ear.awaits(round.state_hash()))?;
    let campaign = &round.amended().campaign;
    let awaited = round.roster().players().filter(|(seat, _)| round.awaits(*seat) && round.seals_by(*seat) == 0);
    let awaited: Vec<_> = awaited.map(|(seat, _)| campaign.name(RealmId(seat))).collect();
    let text = if round.state().is_over() {
        let winners: Vec<_> = campaign.winners().iter().map(|realm| campaign.name(*realm)).collect();
        format!("{} is over. Won by {}.", chair.name(), winners.join(" and "))
    } else if awaited.is_empty() {
        return None;
    } else {
        let due = waiting::deadline(chair).map(|deadline| {
            let hour = round.amended().customs.schedule.as_ref().and_then(|it| calendar::in_words(it, deadline));
            let hours = deadline.saturating_sub(chair.now).div_ceil(3600);
            hour.map_or(format!(" Due in about {hours} hours."), |hour| format!(" Due on {hour}."))
        });
        format!("{}. Waiting for {}.{}", heading(chair, round), awaited.join(", "), due.unwrap_or_default())
    };
    Some(Nudge { to: Recipient::Webhook(ear.address.clone()), occasion: round.state_hash(), text: plain(&text) })
}

fn heading(chair: &Chair, round: &Round) -> String {
    format!("{:.60}, {}", plain(chair.name()), round.state().campaign.title())
}

/// Notes what came of a nudge, unless its address has been changed meanwhile.
pub fn note(nudges: &mut Nudges, nudge: &Nudge, outcome: Outcome) {
    fn note<Address: PartialEq>(ear: Option<&mut Ear<Address>>, address: &Address, occasion: Id, outcome: Outcome) {
        let Some(ear) = ear.filter(|ear| ear.address == *address) else { return };
        match outcome {
            Outcome::Sent => (ear.told, ear.trouble) = (Some(occasion), None),
            Outcome::Delayed(trouble) => ear.trouble = Some(trouble),
            Outcome::Refused(trouble) => (ear.told, ear.trouble) = (Some(occasion), Some(trouble)),
            Outcome::Gone(trouble) => (ear.is_gone, ear.trouble) = (true, Some(trouble)),
        }
    }
    match &nudge.to {
        Recipient::Pocket(device, address) => {
            note(nudges.pockets.get_mut(&device.to_string()), address, nudge.occasion, outcome)
        }
        Recipient::Webhook(address) => note(nudges.webhook.as_mut(), address, nudge.occasion, outcome),
    }
}

pub fn check_subscription(subscription: &Subscription) -> Result<()> {
    let reason = "this browser's push service is not one that Warmoot knows, so nudges cannot reach it";
    require(push_address(subscription).is_some(), Cause::BadInput, reason)
}

pub fn webhook(chair: &Chair) -> Option<Webhook> {
    let ear = chair.notes.nudges.webhook.as_ref()?;
    let (url, mut view) = (webhook::address(&ear.address).ok()?, Webhook::default());
    view.service = format!("{}, at {}", Service::at(&url).name(), url.host_str()?);
    view.trouble.clone_from(&ear.trouble);
    Some(view)
}
