//! The part of a campaign that is this device's alone.

use std::{collections::BTreeSet, sync::Arc};

use warmoot_api::Part;
use warmoot_table::{Device, Record, SeatKeys};

use crate::{
    error::Result,
    features::{Chair, Presence, view::mishap},
    formats::notes::{Drafts, Notes},
    game::Table,
    platform::Clock,
    signer::{Keyring, Signer, copies},
    storage::{Folder, Kept},
};

pub struct Own {
    pub folder: Folder,
    pub device: Device,
    pub clock: Arc<dyn Clock>,
    pub keyring: Keyring,
    /// Drawn from the notes, by [`Self::read_wards`].
    pub wards: Vec<SeatKeys>,
    pub notes: Kept<Notes>,
    pub drafts: Kept<Drafts>,
    pub presence: Presence,
    /// What a front end or a peer has yet to hear of.
    pub changed: BTreeSet<Part>,
}

impl Own {
    pub fn chair<'a>(&'a self, table: &'a Table) -> Chair<'a> {
        let (notes, read_only) = (&*self.notes, self.folder.read_only());
        let signer =
            Signer { table, keyring: &self.keyring, wards: &self.wards, notes, device: self.device, read_only };
        Chair { table, signer, notes, drafts: &self.drafts, presence: &self.presence, now: self.clock.now() }
    }

    pub fn note(&mut self, change: impl FnOnce(&mut Notes)) -> Result<()> {
        if self.notes.change_or_hold(change, Notes::is_only_read)? {
            self.changed.insert(Part::Notes);
        }
        Ok(())
    }

    /// Shows this device's own troubles until they are dismissed. Gives whether they will outlast a restart.
    pub fn warn(&mut self, faults: &[String]) -> bool {
        for fault in faults {
            tracing::warn!("this device {fault}");
            self.changed.insert(Part::Notes);
        }
        self.notes.insist(|notes| notes.warnings.extend(faults.iter().cloned().map(mishap)))
    }

    /// Makes the seats here wait as restored ones do, if there is anyone to wait for. Gives whether that is saved.
    pub fn sync_first(&mut self, table: &Table) -> bool {
        let must = copies::must_sync_first(&self.chair(table).signer);
        self.presence.level_with.clear();
        self.notes.insist(|notes| (notes.restored, notes.fellowship.awaits_handover) = (notes.restored || must, None))
    }

    /// Whether a handover could end this device's wait. It says nothing of any other seat here.
    pub fn handover_would_do(&self) -> bool {
        !self.notes.restored || self.keyring.all().len() == 1
    }

    /// One whose seed is damaged is left out, and its player's device sends it again.
    pub fn read_wards(&mut self) {
        let wards = self.notes.fellowship.wards.iter().map(|(seat, ward)| (seat, SeatKeys::from_seed(ward.seed)));
        self.wards = wards.filter(|(seat, keys)| keys.author().to_string() == **seat).map(|(_, keys)| keys).collect();
    }

    pub fn signed_any(&self, records: &[Record]) -> bool {
        let is_ward = |author| self.wards.iter().any(|keys| keys.author() == author);
        records.iter().any(|record| self.keyring.holds(record.author()) || is_ward(record.author()))
    }
}
