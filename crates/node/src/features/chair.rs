//! One campaign, as the player at the screen finds it at one moment.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_api::Cause;
use warmoot_rules::RealmId;
use warmoot_table::{Author, Device, Game, SeatKeys};

use crate::{
    error::{Result, refusal, require},
    formats::notes::{Drafts, Notes},
    game::{Round, Table},
    reading::audit,
    signer::{Deed, Signer},
};

#[derive(Clone, Copy)]
pub struct Chair<'a> {
    pub table: &'a Table,
    pub signer: Signer<'a>,
    pub notes: &'a Notes,
    pub drafts: &'a Drafts,
    pub presence: &'a Presence,
    /// Seconds since 1970.
    pub now: u64,
}

/// What has been heard from the others since the campaign was opened.
#[derive(Default)]
pub struct Presence {
    pub contacts: BTreeMap<Device, Contact>,
    /// Has synced, or tried for a while. Until then no deadline passes by itself.
    pub has_listened: bool,
    /// The players with whom it has drawn level.
    pub level_with: BTreeSet<Author>,
    /// While this machine offers to keep seats.
    pub keeping: Option<Keeping>,
}

#[derive(Clone)]
pub struct Keeping {
    /// The name of whoever runs the machine.
    pub owner: Option<String>,
}

#[derive(Default)]
pub struct Contact {
    pub connections: usize,
    /// When the last call or connection failed, and how.
    pub trouble: Option<(u64, String)>,
}

impl Presence {
    pub fn connections(&self, device: Device) -> usize {
        self.contacts.get(&device).map_or(0, |contact| contact.connections)
    }
}

impl<'a> Chair<'a> {
    pub fn name(&self) -> &'a str {
        let invited = self.notes.knocking.as_ref().map(|knocking| knocking.invitation.name.as_str());
        let linked = self.notes.fellowship.linking.as_ref().map(|_| "Your campaign");
        self.table.founding().map(|(_, name)| name).or(invited).or(linked).unwrap_or("A campaign being recovered")
    }

    pub fn keys(&self) -> Result<&'a SeatKeys> {
        self.signer.keys()
    }

    /// Refuses with the reason unless this device may sign such a thing.
    pub fn may(&self, deed: Deed) -> Result<()> {
        self.signer.warrant(deed).require()
    }

    pub fn open_round(&self) -> Result<&'a Round> {
        let reason = || audit::halt(self.table).unwrap_or_else(|| "the campaign has not started yet".into());
        self.table.open_round().ok_or_else(|| refusal(Cause::NotNow, reason()))
    }

    pub fn realm(&self) -> Result<RealmId> {
        let seat = self.open_round()?.roster().seat_of(self.keys()?.author());
        seat.map(RealmId).ok_or_else(|| refusal(Cause::NotYours, "you have no seat in this campaign"))
    }

    pub fn realm_in(&self, round: &Round) -> Option<RealmId> {
        round.roster().seat_of(self.keys().ok()?.author()).map(RealmId)
    }

    /// The open round and our realm, if the round is the one that the player has in mind and we may sign in it.
    pub fn playing(&self, number: u32) -> Result<(&'a Round, RealmId)> {
        let (round, realm) = (self.open_round()?, self.realm()?);
        require(!round.state().is_over(), Cause::NotNow, "the campaign is over")?;
        require(round.number() == number as usize, Cause::NotNow, "that round is no longer open")?;
        self.may(Deed::Play)?;
        Ok((round, realm))
    }
}
