//! Taking records in: from this seat, a peer or a file. Each way signs what follows, and saves it all together.

use std::collections::BTreeSet;

use warmoot_api::{Cause, Part};
use warmoot_table::{Author, Record, SeatKeys, Subject, Verdicts};

use super::{handovers, own::Own};
use crate::{
    error::{Result, refusal},
    features::{Chair, duties::DUTIES, founding::fresh_plan, tabletop::shared, waiting},
    formats::filing::Entry,
    ledger::{Intake, Ledger, kept},
    reading::board,
    signer::copies,
};

const TWO_COPIES: &str = "was sent something that its own seat had signed elsewhere, so this folder is an old copy, or \
                          another copy is in use. Play from only one";

pub struct Moot {
    pub(super) ledger: Ledger,
    pub(super) own: Own,
}

impl Moot {
    pub fn chair(&self) -> Chair<'_> {
        self.own.chair(self.ledger.table())
    }

    /// What has changed since this was last asked.
    pub fn take_changes(&mut self) -> BTreeSet<Part> {
        std::mem::take(&mut self.own.changed)
    }

    /// Commits what this seat signs.
    pub fn sign(&mut self, feature: impl FnOnce(&Chair) -> Result<Vec<Record>>) -> Result<()> {
        let records = feature(&self.chair())?;
        let signer = records.first().map(Record::author).unwrap_or_default();
        if let Some(bad) = self.ledger.table().vet(signer, &records).into_iter().find_map(|(_, verdict)| verdict.err())
        {
            return Err(refusal(Cause::OverLimit, format!("that would be a record that {bad}")));
        }
        self.commit(Vec::new(), |_, intake| intake.take(&records, None))?;
        Ok(())
    }

    /// Commits records from elsewhere, with the peer's `entries` that brought them, if any.
    pub(super) fn receive(
        &mut self,
        records: &[Record],
        courier: Option<Author>,
        entries: Vec<Entry>,
    ) -> Result<Verdicts> {
        self.commit(entries, |own, intake| {
            let sole_signers = |own: &Own, intake: &Intake| copies::sole_signers(&own.chair(intake.table()).signer);
            let signers = if own.signed_any(records) { sole_signers(own, intake) } else { Vec::new() };
            let pinned = board::plan_number(intake.table());
            let verdicts = intake.take(records, courier);
            // A founder may be sent a plan that they pinned on another device, which is later than the one here.
            if board::plan_number(intake.table()) != pinned
                && own.chair(intake.table()).signer.founder().is_ok()
                && let Some((plan, sequel)) = board::plan(intake.table())
            {
                own.notes.insist(|notes| (notes.plan, notes.sequel) = (Some(plan), sequel));
            }
            // This must be noticed before anything that follows from them is signed.
            let mut ours = kept(&verdicts).into_iter().map(|it| it.author()).filter(|author| signers.contains(author));
            if ours.any(|author| sole_signers(own, intake).contains(&author)) {
                own.sync_first(intake.table());
                own.warn(&[TWO_COPIES.into()]);
            }
            verdicts
        })
    }

    /// Signs whatever has become due.
    pub(super) fn follow_up(&mut self) -> Result<()> {
        self.commit(Vec::new(), |_, _| Vec::new())?;
        Ok(())
    }

    pub(super) fn commit(
        &mut self,
        entries: Vec<Entry>,
        take: impl FnOnce(&mut Own, &mut Intake) -> Verdicts,
    ) -> Result<Verdicts> {
        let (own, rounds, was_unsaved) =
            (&mut self.own, self.ledger.table().rounds().len(), self.ledger.unsaved().is_some());
        let brings_changes = !entries.is_empty();
        let committed = self.ledger.commit(entries, |intake| {
            let before = handovers::before(own, intake.table());
            let verdicts = take(own, intake);
            handovers::follow_moves(own, intake, before);
            sign_what_follows(own, intake);
            verdicts
        });
        if self.ledger.unsaved().is_some() != was_unsaved {
            own.changed.insert(Part::Notes);
        }
        let (verdicts, new) = committed?;
        own.changed.extend(new.iter().map(part));
        if brings_changes && new.is_empty() {
            // The other peers must still be told of them.
            own.changed.insert(Part::Network);
        }
        if self.ledger.table().rounds().len() != rounds {
            tracing::info!(
                "campaign {:.8} is in round {}",
                self.ledger.table().campaign(),
                self.ledger.table().rounds().len()
            );
            own.changed.insert(Part::Rounds);
        }
        if own.signed_any(&new) {
            copies::renew_mark(&own.folder, own.keyring.signed_in(&self.ledger));
        }
        // The records are safe, so a failure here costs only the time of day.
        _ = self.take_stock(&new);
        // Only once the handover is saved.
        if handovers::has_come(&self.own, self.ledger.table()) && self.stop_waiting().is_ok() {
            _ = self.follow_up();
        }
        Ok(verdicts)
    }

    pub(super) fn stop_waiting(&mut self) -> Result<()> {
        self.own.note(|notes| {
            (notes.restored, notes.claiming) = (false, None);
            (notes.fellowship.awaits_handover, notes.fellowship.caught_up) = (None, None);
        })
    }

    #[cfg(any(test, fuzzing))]
    pub fn compact(&mut self) -> Result<()> {
        self.ledger.compact()
    }

    fn take_stock(&mut self, new: &[Record]) -> Result<()> {
        let chair = self.chair();
        let (now, wait) = (chair.now, waiting::fresh_wait(&chair));
        // For a founder whose plan was lost with their notes or their computer.
        let plan = (chair.notes.plan.is_none() && chair.signer.founder().is_ok()).then(|| fresh_plan(6));
        self.own.note(|notes| {
            new.iter().for_each(|record| notes.hear(record.author(), now));
            if let Some(wait) = wait {
                notes.clock = wait;
                notes.fellowship.wards.values_mut().for_each(|ward| ward.gone_on = false);
            }
            if plan.is_some() {
                notes.plan = plan;
            }
        })?;
        self.drop_wards(&handovers::taken_back(&self.own, self.ledger.table()))
    }

    /// Deletes their keys, drafts and standing orders.
    pub(super) fn drop_wards(&mut self, seats: &[String]) -> Result<()> {
        if seats.is_empty() {
            return Ok(());
        }
        self.own.note(|notes| {
            notes.fellowship.wards.retain(|seat, _| !seats.contains(seat));
            notes.fellowship.standing.retain(|seat, _| !seats.contains(seat));
        })?;
        self.own.read_wards();
        self.own.drafts.change(|drafts| drafts.retain(|seat, _| !seats.contains(seat)))?;
        Ok(())
    }
}

fn sign_what_follows(own: &Own, intake: &mut Intake) {
    let signer = own.chair(intake.table()).signer;
    let [signers, companions] =
        [signer.signers(), signer.companions()].map(|keys| keys.into_iter().cloned().collect::<Vec<_>>());
    let is_companion = |keys: &SeatKeys| companions.iter().any(|it| it.author() == keys.author());
    loop {
        let before = intake.table().size();
        for keys in &signers {
            for duty in DUTIES {
                let records = duty(&own.chair(intake.table()), keys);
                intake.take(&records, None);
            }
        }
        for keys in companions.iter().chain(signers.iter().filter(|keys| !is_companion(keys))) {
            let records = shared::duties(intake.table(), keys, is_companion(keys));
            intake.take(&records, None);
        }
        if intake.table().size() == before {
            return;
        }
    }
}

fn part(record: &Record) -> Part {
    match record.subject() {
        Subject::Members => Part::Members,
        Subject::Round => Part::Rounds,
        Subject::Motion => Part::Motions,
        Subject::Talk => Part::Talk,
        Subject::Post => Part::Posts,
        _ => Part::Notes,
    }
}
