//! Reading a campaign's folder, whatever has become of its files.

use std::sync::Arc;

use warmoot_table::{Device, Id};

use super::{commit::Moot, own::Own};
use crate::{
    error::Result,
    features::{losses, view::mishap},
    formats::notes::Notes,
    ledger::Ledger,
    platform::Clock,
    signer::{Keyring, copies},
    storage::{Folder, Kept, Loss},
};

const DRAFTS: &str = "drafts.json";
const WENT_BACK: &str = "found the campaign's file damaged, and went back to an earlier copy";

impl Moot {
    /// One that is read-only writes nothing and signs nothing.
    pub fn open(folder: Folder, id: Id, device: Device, clock: Arc<dyn Clock>) -> Result<Self> {
        let mut faults = Vec::new();
        let (mut notes, lost_notes) = Kept::<Notes>::load(&folder, "notes.json", &mut faults)?;
        let (drafts, lost_drafts) = Kept::load(&folder, DRAFTS, &mut faults)?;
        let had_records = !notes.last_heard.is_empty();
        let losing = || {
            tracing::error!("campaign {id:.8}: this device {WENT_BACK}");
            let going_back = |notes: &mut Notes| {
                (notes.restored, notes.fellowship.awaits_handover) = (true, None);
                notes.warnings.insert(mishap(WENT_BACK.into()));
            };
            if folder.is_writable() {
                notes.change(going_back)?;
            } else {
                notes.insist(going_back);
            }
            Ok(())
        };
        let (ledger, recovered) = Ledger::open(&folder, id, had_records, losing)?;
        let has_signed = |author| ledger.table().records().chain(&recovered).any(|record| record.author() == author);
        let keyring = Keyring::load(&folder, has_signed, &mut faults)?;
        let (wards, presence, changed) = Default::default();
        let mut moot =
            Self { ledger, own: Own { folder, device, clock, keyring, wards, notes, drafts, presence, changed } };
        moot.own.read_wards();
        moot.own.warn(&faults);
        if !recovered.is_empty() {
            // A failure shows in the view. Nothing follows from them yet, since the seats must sync first.
            _ = moot.ledger.commit(Vec::new(), |intake| intake.take(&recovered, None));
        }
        moot.count_losses(lost_notes, lost_drafts);
        if moot.own.folder.is_writable() {
            moot.notice_copy();
            _ = moot.follow_up();
        }
        Ok(moot)
    }

    /// Whether this is only a folder that a failed founding or import left behind.
    pub fn is_blank(&self) -> bool {
        let notes = &self.own.notes;
        let is_founded = self.ledger.table().founding().is_some();
        let is_asking = notes.knocking.is_some() || notes.fellowship.linking.is_some();
        !is_founded && !is_asking && !notes.restored && notes.warnings.is_empty()
    }

    /// Shows the home's own troubles here. Gives whether they will outlast a restart.
    pub fn warn(&mut self, faults: &[String]) -> bool {
        self.own.warn(faults)
    }

    fn count_losses(&mut self, notes: Option<Loss>, drafts: Option<Loss>) {
        let used = self.ledger.table().founding().is_some() || !self.own.keyring.all().is_empty();
        if let Some(loss) = notes.filter(|loss| loss.certain || used) {
            self.bear(losses::notes_lost(&self.chair(), &loss));
        }
        if let Some(loss) = drafts.filter(|loss| loss.certain || self.own.notes.keeps_drafts) {
            self.bear(losses::drafts_lost(&self.chair(), &loss));
        }
        if !self.own.notes.keeps_drafts && self.own.folder.has(DRAFTS) {
            _ = self.own.notes.change(|notes| notes.keeps_drafts = true);
        }
    }

    fn bear(&mut self, (after, warning): (Notes, String)) {
        self.own.notes.insist(|notes| *notes = after);
        self.own.warn(&[warning]);
    }

    /// Before anything is signed.
    fn notice_copy(&mut self) {
        let signed = self.own.keyring.signed_in(&self.ledger);
        match copies::is_copy(&self.own.folder, signed) {
            Some(false) => {}
            // The old mark stays for as long as it is the only sign.
            Some(true) if !self.own.sync_first(self.ledger.table()) => {}
            _ => copies::renew_mark(&self.own.folder, signed),
        }
    }
}
