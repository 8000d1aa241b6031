//! Linking a device to a seat, unlinking one, and listing them.

use warmoot_api::{Cause, DeviceView, Devices, KeptSeat};
use warmoot_table::{Device, Player, Record, SeatKeys};

use super::chair::Chair;
use crate::{
    error::{Result, refusal, require, text},
    formats::{Whereabouts, fellowship::LinkOffer, invitation::Invitation},
    game::Table,
    reading::{
        links::{self, Links, MAX_NAME, Note},
        people::{author_at, member, name_of},
    },
    signer::Deed,
};

const LINE_SECONDS: u64 = 10 * 60;
/// Until a device has said what it is called.
const UNNAMED: &str = "New device";
const USUAL_NAME: &str = "First device";

/// The player at the screen, if they may change their seat's devices.
pub fn seated(chair: &Chair) -> Result<(Player, Links)> {
    let reason = "a seat can go on several devices once the campaign has started";
    require(chair.table.open_round().is_some(), Cause::NotNow, reason)?;
    chair.realm()?;
    chair.may(Deed::Speak)?;
    let me = chair.signer.me().ok_or_else(|| refusal(Cause::NotYours, "you have no seat in this campaign"))?;
    let links = Links::of(chair.table, &me);
    Ok((me, links))
}

pub fn has_room(links: &Links) -> Result<()> {
    let reason = format!("a seat is on at most {} devices: unlink one first", Devices::MOST);
    require(links.devices().len() < Devices::MOST, Cause::OverLimit, reason)
}

pub fn checked_name(name: &str) -> Result<String> {
    text("a device's name", name, MAX_NAME).map(String::from)
}

/// The line to show, and what to remember of it. One that is still good is shown again.
pub fn offer(chair: &Chair, name: &str, whereabouts: Whereabouts) -> Result<(Invitation, LinkOffer)> {
    let (me, links) = seated(chair)?;
    has_room(&links)?;
    let shown = chair.notes.fellowship.offer.as_ref().filter(|it| it.seat == me.author && it.expires > chair.now);
    let secret = shown.map_or_else(rand::random, |offer| offer.secret);
    let offer = LinkOffer { seat: me.author, secret, expires: chair.now + LINE_SECONDS, name: checked_name(name)? };
    let (campaign, host) = (chair.table.campaign(), chair.signer.device);
    Ok((Invitation { campaign, name: String::new(), secret, host, whereabouts }, offer))
}

/// The offer whose line the caller has read. A refusal is in words for them.
pub fn offered<'a>(chair: &Chair<'a>, secret: &[u8; 16]) -> Result<&'a LinkOffer> {
    // Hashes compare in constant time.
    let is_good = |offer: &&LinkOffer| blake3::hash(secret) == blake3::hash(&offer.secret) && chair.now < offer.expires;
    let reason = "this line has been used, or is over ten minutes old: have your other device show a new one";
    chair.notes.fellowship.offer.as_ref().filter(is_good).ok_or_else(|| refusal(Cause::NotNow, reason))
}

pub fn link(chair: &Chair, offer: &LinkOffer, caller: Device) -> Result<Vec<Record>> {
    let held = chair.signer.keyring.get(offer.seat).zip(member(chair.table, offer.seat));
    let (keys, player) = held.ok_or_else(|| refusal(Cause::NotFound, "that seat is not on the other device"))?;
    let links = Links::of(chair.table, &player);
    if links.own_devices().contains(&caller) {
        return Ok(Vec::new());
    }
    has_room(&links)?;
    let here = chair.signer.device;
    let ours = links.name(here).is_none().then(|| (here, Note::Linked(offer.name.clone())));
    links::pin(chair.table, keys, ours.into_iter().chain([(caller, Note::Linked(UNNAMED.into()))]))
}

/// Says that this device holds the seat, under a name that no other of its devices has.
pub fn enrol(chair: &Chair, keys: &SeatKeys, name: &str) -> Result<Vec<Record>> {
    let here = chair.signer.device;
    let links = member(chair.table, keys.author()).map(|player| Links::of(chair.table, &player));
    let others = links
        .iter()
        .flat_map(|links| links.devices().into_iter().filter(|it| *it != here).filter_map(|it| links.name(it)));
    let taken: Vec<_> = others.map(|name| name.to_lowercase()).collect();
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name:.28} {number}")));
    let name = names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default();
    links::pin(chair.table, keys, [(here, Note::Linked(name))])
}

/// A keeper that came by a backup stays linked when the keeper next moves.
pub fn enrol_keeper(chair: &Chair, keys: &SeatKeys) -> Vec<Record> {
    let is_linked = chair.signer.keyring.holds(keys.author()) && links::are_any(chair.table, keys.author());
    if is_linked { enrol_unnamed(chair, keys).unwrap_or_default() } else { Vec::new() }
}

pub fn enrol_unnamed(chair: &Chair, keys: &SeatKeys) -> Result<Vec<Record>> {
    let name = member(chair.table, keys.author()).and_then(|it| Links::of(chair.table, &it).name(chair.signer.device));
    if name.is_none() { enrol(chair, keys, USUAL_NAME) } else { Ok(Vec::new()) }
}

pub fn named(links: &Links, id: &str) -> Result<Device> {
    let device = id.parse().ok().filter(|device| links.devices().contains(device));
    device.ok_or_else(|| refusal(Cause::NotFound, "that is not one of your seat's devices"))
}

pub fn unlink(chair: &Chair, id: &str) -> Result<Vec<Record>> {
    let (_, links) = seated(chair)?;
    let device = named(&links, id)?;
    require(device != links.keeper, Cause::NotNow, "that device is your seat's keeper: move the keeper first")?;
    require(device != chair.signer.device, Cause::NotNow, "unlink this device from one of your others")?;
    links::pin(chair.table, chair.keys()?, [(device, Note::Unlinked)])
}

/// Makes this the device that answers in Mire battles, unless it is already.
pub fn take_to_battle(chair: &Chair) -> Result<Vec<Record>> {
    chair.may(Deed::Speak)?;
    let here = chair.signer.device;
    match chair.signer.me().filter(|me| Links::of(chair.table, me).companion() != here) {
        Some(_) => links::pin(chair.table, chair.keys()?, [(here, Note::Fights)]),
        None => Ok(Vec::new()),
    }
}

/// The name of the device that answers in Mire battles, unless it is this one or is at hand.
pub fn companion_elsewhere(chair: &Chair) -> Option<String> {
    let links = Links::of(chair.table, &chair.signer.me()?);
    let companion =
        Some(links.companion()).filter(|it| *it != chair.signer.device && chair.presence.connections(*it) == 0);
    companion.map(|device| name(chair.table, &links, device))
}

/// A guest's machine goes by the guest's name.
pub fn name(table: &Table, links: &Links, device: Device) -> String {
    let guest = || author_at(table, device).filter(|_| !links.own_devices().contains(&device));
    links.name(device).or_else(|| guest().map(|guest| name_of(table, guest))).unwrap_or_else(|| USUAL_NAME.into())
}

pub fn devices(chair: &Chair) -> Devices {
    let (table, fellowship, here) = (chair.table, &chair.notes.fellowship, chair.signer.device);
    let mut devices = Devices::default();
    let Some(round) = table.open_round() else { return devices };
    devices.is_hosting = round.amended().customs.is_hosting;
    for (_, player) in round.roster().players() {
        let links = Links::of(table, player);
        if links.is_lent(links.keeper) {
            let mut kept = KeptSeat::default();
            (kept.player, kept.keeper) = (name_of(table, player.author), name(table, &links, links.keeper));
            kept.is_here = links.keeper == here;
            devices.kept.push(kept);
        }
    }
    let Some(me) = chair.signer.me().filter(|_| chair.realm().is_ok()) else { return devices };
    let (links, seat) = (Links::of(table, &me), me.author.to_string());
    for device in links.devices() {
        let mut view = DeviceView::default();
        (view.id, view.name) = (device.to_string(), name(table, &links, device));
        (view.is_here, view.is_keeper, view.is_guests) =
            (device == here, device == links.keeper, links.is_lent(device));
        view.online = chair.presence.connections(device) > 0;
        view.awaits_key = fellowship.owed_keys.contains_key(&view.id);
        devices.devices.push(view);
    }
    devices.passing_to = fellowship.passing.get(&seat).map(|device| name(table, &links, *device));
    devices.refusal.clone_from(&fellowship.refusal);
    let standing = fellowship.standing(me.author);
    devices.standing_orders = standing.orders.filter(|orders| orders.until > chair.now);
    let delivered = fellowship.delivered.get(&seat).copied().unwrap_or_default();
    devices.keeper_has_orders = links.keeper == here || delivered >= standing.revised;
    devices
}

/// What to ask before sealing, if a device that could have sealed has not been heard from in this round.
pub fn may_have_sealed(chair: &Chair) -> Option<String> {
    let (me, fellowship) = (chair.signer.me()?, &chair.notes.fellowship);
    let round = chair.table.open_round().filter(|_| links::are_any(chair.table, me.author))?.state_hash();
    if fellowship.unsealed_in.get(&me.author.to_string()) == Some(&round) {
        return None;
    }
    let links = Links::of(chair.table, &me);
    let has_orders = fellowship.standing(me.author).orders.is_some_and(|orders| orders.until > chair.now);
    let is_unheard = |device: &Device| {
        // It seals at the deadline, so only its latest word will do.
        let may_follow_orders = has_orders && *device == links.keeper && chair.presence.connections(*device) == 0;
        let may_be_played = !links.is_lent(*device) && fellowship.heard_in.get(&device.to_string()) != Some(&round);
        *device != chair.signer.device && (may_follow_orders || may_be_played)
    };
    let unheard: Vec<_> =
        links.devices().into_iter().filter(is_unheard).map(|it| name(chair.table, &links, it)).collect();
    (!unheard.is_empty()).then(|| {
        format!(
            "This device has not heard from {} lately. If you sealed this round there, do not seal here: with two \
             seals you may get the defaults",
            unheard.join(" or ")
        )
    })
}
