//! One campaign on this device: its public records, and the seat, draft and notes that never leave.

mod door;
mod exports;
mod lobby;
mod notes;
mod play;
mod reports;
mod talk;
mod view;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use automerge::Automerge;
use warmoot_api::{Action, Reply, Warning};
use warmoot_table::{BadRecord, Device, Id, Record, SeatKeys};

pub use self::lobby::{Founding, checked};
use self::notes::{Draft, Kept, Notes};
use crate::{
    archive::Archive,
    audit,
    error::{Result, refusal},
    files,
    game::Table,
    net::Whereabouts,
};

const SEAT_KEY: &str = "seat.key";

pub struct Moot {
    folder: PathBuf,
    pub table: Table,
    pub archive: Archive,
    /// `None` for a spectator.
    keys: Option<SeatKeys>,
    notes: Kept<Notes>,
    draft: Kept<Draft>,
    /// How many connections each device has with us.
    online: BTreeMap<Device, usize>,
    /// Why the last save failed, until one succeeds.
    unsaved: Option<String>,
    /// Set by whatever a front end or a peer should hear of.
    pub changed: bool,
}

impl Moot {
    pub fn open(folder: &Path, id: Id) -> Result<Self> {
        let keys = files::read_json(&folder.join(SEAT_KEY))?.map(SeatKeys::from_seed);
        let mut mishaps = Vec::new();
        let mut notes = Kept::<Notes>::load(folder.join("notes.json"), &mut mishaps)?;
        let draft = Kept::load(folder.join("draft.json"), &mut mishaps)?;
        notes.change(|notes| notes.warnings.extend(mishaps))?;
        let (archive, records) = Archive::load(folder, || {
            let warning = mishap("found the campaign's file damaged, and went back to an earlier copy".into());
            notes.change(|notes| (notes.restored, _) = (true, notes.warnings.insert(warning))).map(drop)
        })?;
        let mut table = Table::new(id);
        table.take(&records);
        let online = BTreeMap::new();
        let mut moot = Self {
            folder: folder.to_owned(),
            table,
            archive,
            keys,
            notes,
            draft,
            online,
            unsaved: None,
            changed: false,
        };
        moot.tick();
        Ok(moot)
    }

    /// Whether this is only a folder that a failed founding or import left behind.
    pub fn is_blank(&self) -> bool {
        self.table.founding().is_none() && self.notes.knocking.is_none() && !self.notes.restored
    }

    pub fn name(&self) -> &str {
        let invited = self.notes.knocking.as_ref().map(|knocking| knocking.invitation.name.as_str());
        self.table.founding().map(|(_, name)| name).or(invited).unwrap_or("A campaign being recovered")
    }

    pub fn act(&mut self, action: Action, device: Device, whereabouts: Whereabouts) -> Result<Reply> {
        match action {
            Action::View => return Ok(Reply::View(Box::new(self.view()))),
            Action::Invite => return self.invite(device, whereabouts).map(Reply::Invitation),
            Action::History { from } => return Ok(Reply::History(self.history(from))),
            Action::Chronicle => return self.chronicle().map(Reply::Chronicle),
            Action::StateAt { round } => return self.state_at(round).map(Reply::State),
            Action::Talk => return Ok(Reply::Talk(self.talk())),
            Action::Audit => return Ok(Reply::Audit(audit::audit(&self.table))),
            Action::Export { what, file } => return self.export(what, &file).map(|()| Reply::Done),
            Action::Admit { name } => self.admit(&name),
            Action::TurnAway { name } => self.turn_away(&name),
            Action::SavePlan(plan) => self.save_plan(*plan),
            Action::Start => self.start(),
            Action::SaveDraft { round, decisions } => self.save_draft(round, *decisions),
            Action::Seal { round } => self.seal(round),
            Action::GoOn { round } => self.go_on(round),
            Action::Report { round, report } => self.report(round, &report),
            Action::Countersign { round, report } => self.countersign(round, &report),
            Action::Watched { rounds } => self.note(|notes| notes.watched = notes.watched.max(rounds)),
            Action::Say { to, text } => self.say(to, &text),
            Action::Roll { label, dice, sides, partner } => self.roll(&label, dice, sides, partner),
        }?;
        Ok(Reply::Done)
    }

    fn note(&mut self, change: impl FnOnce(&mut Notes)) -> Result<()> {
        self.changed |= self.notes.change(change)?;
        Ok(())
    }

    fn take_seat(&mut self, seed: [u8; 32]) -> Result<()> {
        files::write_json(&self.folder.join(SEAT_KEY), &seed)?;
        self.keys = Some(SeatKeys::from_seed(seed));
        Ok(())
    }

    fn keys(&self) -> Result<&SeatKeys> {
        self.keys.as_ref().ok_or_else(|| refusal("you are watching this campaign, and have no seat in it"))
    }

    /// Signs whatever time has made due. A failure shows in the view.
    pub fn tick(&mut self) {
        _ = self.commit(&[], None);
    }

    /// Commits what this seat has just signed.
    fn publish(&mut self, records: &[Record]) -> Result<()> {
        match self.table.vet(records).into_iter().find_map(|(_, verdict)| verdict.err()) {
            Some(bad) => Err(refusal(format!("that would be a record that {bad}"))),
            None => self.commit(records, None).map(drop),
        }
    }

    /// The one way in for records. Takes them, signs what follows from them, and saves it all, on top of `merged`
    /// if a peer's changes brought them. Nothing can be sent before it is saved (rule 7), since a failed save
    /// leaves the campaign as it was.
    pub fn commit(&mut self, records: &[Record], merged: Option<Automerge>) -> Result<Verdicts> {
        let verdicts = self.table.take(records);
        let mut new = kept(&verdicts);
        while let Some(keys) = self.keys.as_ref().filter(|_| !self.must_sync_first()) {
            let signed = kept(&self.table.take(&self.table.duties(keys, self.deadline_passed())));
            if signed.is_empty() {
                break;
            }
            new.extend(signed);
        }
        if !new.is_empty() || merged.is_some() {
            let saved = self.archive.save(merged.unwrap_or_else(|| self.archive.doc().clone()), &new);
            self.changed = true;
            self.unsaved = saved.as_ref().err().map(ToString::to_string);
            if saved.is_err() {
                self.table = Table::new(self.table.campaign());
                self.table.take(&self.archive.records());
            }
            saved?;
        }
        // The records are safe, so a failure here costs only the time of day.
        _ = self.note_times(&new);
        Ok(verdicts)
    }

    fn note_times(&mut self, new: &[Record]) -> Result<()> {
        let open = self.table.open_round().map(|round| round.state_hash());
        self.note(|notes| {
            new.iter().for_each(|record| notes.hear(record.author()));
            if let Some(round) = open.filter(|round| notes.clock.round != *round) {
                notes.clock = notes::Clock { round, opened: files::now(), gone_on: false };
            }
        })
    }

    /// Rule 7: a restored seat may have signed things that it no longer holds.
    fn must_sync_first(&self) -> bool {
        self.notes.restored && self.table.members().len() != 1
    }

    /// We hold all that another home does.
    pub fn caught_up(&mut self) -> Result<()> {
        if self.notes.restored {
            self.note(|notes| notes.restored = false)?;
            self.commit(&[], None)?;
        }
        Ok(())
    }
}

pub type Verdicts = Vec<(Record, Result<(), BadRecord>)>;

fn kept(verdicts: &Verdicts) -> Vec<Record> {
    verdicts.iter().filter(|(_, verdict)| verdict.is_ok()).map(|(record, _)| record.clone()).collect()
}

/// A warning that is nobody's fault.
fn mishap(fault: String) -> Warning {
    Warning { player: "This computer".into(), fault }
}
