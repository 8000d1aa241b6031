//! Which devices hold a seat. Its keeper is wherever its key last moved; the rest are in notes that the seat has pinned.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warmoot_api::Devices;
use warmoot_rules::plain;
use warmoot_table::{Author, Device, Id, Player, Record, SeatKeys};

use crate::{error::Result, formats::to_postcard, game::Table};

pub const MAX_NAME: usize = 30;

/// The order of variants and fields is the format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// One of the player's own, and its name.
    Linked(String),
    /// A guest's machine. It holds the seat only while it is the keeper.
    Lent,
    Unlinked,
    /// The player last took a step of a tabletop battle there.
    Fights,
}

/// What one seat has pinned.
pub struct Links {
    pub keeper: Device,
    /// Each device's latest note, newest first.
    standing: Vec<(Device, Note)>,
    fights_at: Option<Device>,
}

fn topic(author: Author) -> Id {
    Id(blake3::derive_key("warmoot 1 devices topic", &author.0))
}

fn pinned(table: &Table, author: Author) -> impl Iterator<Item = &[u8]> {
    table.pinned(topic(author)).filter(move |(signer, _)| *signer == author).map(|(_, bytes)| bytes)
}

/// Whether this seat has ever been on two devices at once.
pub fn are_any(table: &Table, author: Author) -> bool {
    pinned(table, author).next().is_some()
}

/// Each is numbered after all that this app holds.
pub fn pin(table: &Table, keys: &SeatKeys, notes: impl IntoIterator<Item = (Device, Note)>) -> Result<Vec<Record>> {
    let numbered = (pinned(table, keys.author()).count()..).zip(notes);
    numbered.map(|note| Ok(table.pin(keys, topic(keys.author()), to_postcard(&note)?))).collect()
}

/// Shows an app that has not heard of it that this device is the seat's.
pub fn paper(table: &Table, keys: &SeatKeys, device: Device) -> Option<Record> {
    let names_it = |bytes: &&[u8]| matches!(postcard::from_bytes::<(usize, (Device, Note))>(bytes), Ok((_, (named, Note::Linked(_)))) if named == device);
    // The same bytes give the same record.
    pinned(table, keys.author()).find(names_it).map(|bytes| table.pin(keys, topic(keys.author()), bytes.to_vec()))
}

impl Links {
    pub fn of(table: &Table, player: &Player) -> Self {
        let notes = pinned(table, player.author).filter_map(|bytes| postcard::from_bytes(bytes).ok());
        let mut notes: Vec<(usize, (Device, Note))> = notes.collect();
        notes.sort_by_key(|(number, _)| *number);
        let (mut latest, mut fights_at) = (BTreeMap::new(), None);
        for (number, (device, note)) in notes {
            match note {
                Note::Fights => fights_at = Some(device),
                note => _ = latest.insert(device, (number, note)),
            }
        }
        let mut standing: Vec<_> = latest.into_iter().collect();
        standing.sort_by_key(|(_, (number, _))| std::cmp::Reverse(*number));
        Self {
            keeper: table.devices(player).first().copied().unwrap_or(player.device),
            standing: standing.into_iter().map(|(device, (_, note))| (device, note)).collect(),
            fights_at,
        }
    }

    /// The devices that hold the seat now, the keeper first.
    pub fn devices(&self) -> Vec<Device> {
        let linked =
            self.standing.iter().filter(|(device, note)| matches!(note, Note::Linked(_)) && *device != self.keeper);
        [self.keeper].into_iter().chain(linked.map(|(device, _)| *device)).take(Devices::MOST).collect()
    }

    /// Those at which the player may sit.
    pub fn own_devices(&self) -> Vec<Device> {
        self.devices().into_iter().filter(|device| !self.is_lent(*device)).collect()
    }

    /// The latest few that were unlinked. They are still spoken to, or they would never hear of it.
    pub fn former(&self) -> impl Iterator<Item = Device> {
        let unlinked = self.standing.iter().filter(|(_, note)| *note == Note::Unlinked);
        unlinked.map(|(device, _)| *device).take(Devices::MOST)
    }

    pub fn is_lent(&self, device: Device) -> bool {
        self.standing.contains(&(device, Note::Lent))
    }

    pub fn name(&self, device: Device) -> Option<String> {
        self.standing.iter().find_map(|(named, note)| match note {
            Note::Linked(name) if *named == device => Some(plain(name).chars().take(MAX_NAME).collect()),
            _ => None,
        })
    }

    /// The one device that answers by itself in a Mire battle. A side's missives are a chain, which two would fork.
    pub fn companion(&self) -> Device {
        self.fights_at.filter(|device| self.devices().contains(device)).unwrap_or(self.keeper)
    }
}

/// Every device that is this member's own, or lately was.
pub fn known_devices(table: &Table, member: &Player) -> Vec<Device> {
    let links = Links::of(table, member);
    let mut devices = [table.devices(member), links.devices(), links.former().collect()].concat();
    devices.retain(|device| !links.is_lent(*device));
    devices
}
