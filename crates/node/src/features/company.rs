//! Whom this campaign calls, whom it answers, and where they are.

use warmoot_api::Connection;
use warmoot_table::{Device, Player, Record};

use super::{chair::Chair, knocks};
use crate::{
    formats::{Packet, Whereabouts, invitation::Invitation, notes::Notes, wire::Hello},
    game::Table,
    reading::{
        links::{self, Links, known_devices},
        people::{name_of, unseated},
    },
};

/// A practice campaign, a read-only one, or one that is only watched through files, has no need of the network.
pub fn needs_network(chair: &Chair) -> bool {
    let has_company = chair.notes.door.is_some() || chair.signer.founder().is_ok() || !peers(chair).is_empty();
    has_company && chair.signer.read_only.is_none()
}

/// The other devices that this one syncs with.
pub fn peers(chair: &Chair) -> Vec<Device> {
    let mut peers: Vec<_> = if chair.signer.me().is_some() {
        chair.table.everyone().iter().flat_map(|player| known_devices(chair.table, player)).collect()
    } else if chair.notes.restored {
        known_addresses(chair.notes).into_iter().map(|(device, _)| device).collect()
    } else {
        let knocking = chair.notes.knocking.iter().filter(|knocking| knocking.refusal.is_none());
        knocking.map(|knocking| knocking.invitation.host).collect()
    };
    peers.extend(linking(chair).map(|line| line.host));
    peers.retain(|device| *device != chair.signer.device);
    peers.sort();
    peers.dedup();
    peers
}

/// The line that this device has read, while it may yet be linked by it.
fn linking<'a>(chair: &Chair<'a>) -> Option<&'a Invitation> {
    chair.notes.fellowship.linking.as_ref().filter(|linking| linking.refusal.is_none()).map(|linking| &linking.line)
}

/// The secret of the line that we have read, if this peer showed it.
pub fn line_from(chair: &Chair, peer: Device) -> Option<[u8; 16]> {
    linking(chair).filter(|line| line.host == peer).map(|line| line.secret)
}

/// What we show this peer to be let in: the secret of its line, or of our invitation.
pub fn secret_for(chair: &Chair, peer: Device) -> Option<[u8; 16]> {
    let knocking = knocks::ours(chair).filter(|_| chair.signer.me().is_none());
    line_from(chair, peer).or(knocking.map(|(_, knocking)| knocking.invitation.secret))
}

pub fn hello(chair: &Chair, peer: Device) -> Hello {
    let link = || links::paper(chair.table, chair.keys().ok()?, chair.signer.device);
    let papers: Vec<_> = match chair.signer.me() {
        _ if line_from(chair, peer).is_some() => Vec::new(),
        Some(me) => chair.table.papers(&me).into_iter().chain(link()).collect(),
        None => knocks::ours(chair).map(|(join, _)| join).into_iter().collect(),
    };
    let papers = papers.iter().map(Packet::of).collect();
    Hello { campaign: chair.table.campaign(), papers, secret: secret_for(chair, peer) }
}

/// The caller's own `Join`, if they hold our invitation.
pub fn invited<'a>(notes: &Notes, caller: Device, hello: &Hello, papers: &'a [Record]) -> Option<&'a Record> {
    // Hashes compare in constant time.
    let is_invited = blake3::hash(&hello.secret?) == blake3::hash(&notes.door.as_ref()?.secret);
    papers.iter().find(|record| is_invited && Player::of(record).is_some_and(|player| player.device == caller))
}

/// A guest's machine that keeps their seat is not the player.
pub fn is_online(chair: &Chair, player: &Player) -> bool {
    Links::of(chair.table, player).own_devices().into_iter().any(|device| chair.presence.connections(device) > 0)
}

pub fn last_heard(chair: &Chair, player: &Player) -> Option<u64> {
    chair.notes.last_heard.get(&player.author.to_string()).copied()
}

/// Everyone who has a device besides this one.
pub fn company(chair: &Chair) -> Vec<Connection> {
    let guests = unseated(chair.table);
    let connection = |player: &Player| Connection {
        name: name_of(chair.table, player.author),
        guest: guests.contains(player),
        online: is_online(chair, player),
        last_heard: last_heard(chair, player),
    };
    let is_elsewhere = |player: &&Player| Links::of(chair.table, player).own_devices() != [chair.signer.device];
    chair.table.everyone().iter().filter(is_elsewhere).map(connection).collect()
}

/// What a log or a bug report calls a device: by its member's place, and never by a name or a key.
pub fn in_the_log(table: &Table, device: Device) -> String {
    let place = table.everyone().iter().position(|member| known_devices(table, member).contains(&device));
    let member = place.map_or("the host".into(), |place| format!("member {}", place + 1));
    format!("{member} of campaign {:.8}", table.campaign())
}

/// Every address at which a device has been said to be.
pub fn whereabouts(notes: &Notes, device: Device) -> Vec<Whereabouts> {
    [&notes.addresses, &notes.hearsay].into_iter().filter_map(|book| book.get(&device.to_string())).cloned().collect()
}

/// Only what each device said of itself, so that old news cannot go round and round.
pub fn address_book(notes: &Notes) -> Vec<(Device, Whereabouts)> {
    notes.addresses.iter().filter_map(entry).collect()
}

pub fn known_addresses(notes: &Notes) -> Vec<(Device, Whereabouts)> {
    notes.hearsay.iter().chain(&notes.addresses).filter_map(entry).collect()
}

fn entry((device, at): (&String, &Whereabouts)) -> Option<(Device, Whereabouts)> {
    Some((device.parse().ok()?, at.clone()))
}
