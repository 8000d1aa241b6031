//! All that sync asks of a home and of a campaign.

use std::{io, net::SocketAddr};

use iroh::SecretKey;
use n0_future::boxed::BoxFuture;
use tokio::sync::watch;
use warmoot_api::Network;
use warmoot_table::{Author, Device, Id, Record, Verdicts};

use super::listening::Listening;
use crate::{
    error::Result,
    formats::{
        Whereabouts,
        confidences::Confidences,
        filing::Entry,
        wire::{Answer, Hello},
    },
    ledger::Ledger,
};

/// One campaign on this device.
pub trait Member {
    fn ledger(&self) -> &Ledger;

    /// Saves a peer's changes, which fit and hold only records that the table would keep.
    fn take_entries(&mut self, entries: Vec<Entry>) -> Result<()>;

    fn take_records(&mut self, courier: Author, records: &[Record]) -> Result<Verdicts>;

    /// We hold all that this member does.
    fn drew_level(&mut self, member: Author) -> Result<()>;

    fn hello(&self, peer: Device) -> Hello;

    fn answer(&mut self, caller: Device, hello: &Hello) -> Answer;

    /// The peer's answer to this `hello` of ours.
    fn answered(&mut self, peer: Device, hello: &Hello, answer: &Answer) -> Result<()>;

    /// Acts on what this peer last said in private, and gives what to tell it. Doing so again changes nothing.
    fn confide(&mut self, peer: Device, heard: Option<&Confidences>) -> Result<Confidences>;

    /// The devices that it would sync with, and where each may be. `None` if it has no need of the network.
    fn peers(&self) -> Option<Vec<(Device, Vec<Whereabouts>)>>;

    fn address_book(&self) -> Vec<(Device, Whereabouts)>;

    fn learn_addresses(&mut self, teller: Device, book: &[(Device, Whereabouts)]) -> Result<()>;

    fn connections(&self, device: Device) -> usize;

    /// Counts a connection in or out.
    fn connected(&mut self, device: Device, change: isize) -> Result<()>;

    /// For the log and the doctor's report.
    fn note_trouble(&mut self, device: Device, trouble: String);

    /// Reports misconduct by name. The fault reads on from the name.
    fn blame(&mut self, culprit: Option<Author>, fault: String) -> Result<()>;
}

/// An open home. Everything fails once it has closed.
pub trait Harbour: Clone + Send + Sync + 'static {
    fn setting(&self) -> Result<Setting>;

    fn campaigns(&self) -> Result<Vec<Id>>;

    /// Waits only for this one campaign.
    fn with<T>(&self, campaign: Id, work: impl FnOnce(&mut dyn Member) -> Result<T>) -> Result<T>;

    /// Ticks when the campaign may have something to say, and counts the changes that this device has made itself.
    fn stirrings(&self, campaign: Id) -> Result<watch::Receiver<u64>>;

    /// Ticks when the setting, or whom to call, may have changed.
    fn comings_and_goings(&self) -> watch::Receiver<()>;

    /// See [`crate::Store::settled`].
    fn settled(&self) -> BoxFuture<io::Result<()>>;

    /// `None` once the endpoint has closed.
    fn report(&self, listening: Option<Listening>);
}

#[derive(Clone)]
pub struct Setting {
    pub network: Network,
    /// The relay is one group's, and not the player's choice. Other groups are then called at their own.
    pub is_relay_lent: bool,
    pub key: SecretKey,
    pub port: u16,
    /// Where a router forwards that port from.
    pub address: Option<SocketAddr>,
    /// How often the host has asked for a fresh endpoint.
    pub wakings: u64,
}
