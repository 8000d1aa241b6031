//! Files, on their way in and out.

use std::collections::BTreeSet;

use warmoot_api::{Cause, Export, Packed, Receipt, Reply};
use warmoot_table::Record;

use super::commit::Moot;
use crate::{
    error::{Result, refusal, unknown},
    features::{exports, lobby, news, postbag, seats},
    ledger::kept,
    reading::replay::{Batch, refusals},
};

impl Moot {
    pub fn import(&mut self, Batch { records, mut refused }: Batch) -> Result<Reply> {
        let brings_any = records.iter().any(|record| !self.ledger.table().holds(record.id()));
        // Having listened can itself make news, by passing a deadline.
        let before = (brings_any || !self.own.presence.has_listened).then(|| news::Before::of(&self.chair()));
        let verdicts = self.receive(&records, None, Vec::new())?;
        let new_records = kept(&verdicts).len();
        refused.extend(refusals(verdicts));
        self.listened()?;
        if brings_any {
            let in_files = postbag::in_file(&self.chair(), records.iter());
            self.own.note(|notes| notes.in_files = in_files)?;
        }
        let news = before.map_or(vec![news::NOTHING_NEW.into()], |before| before.news(&self.chair(), new_records));
        let post_back = self.signed_here() > self.own.notes.posted && self.signed_here() > self.ours_among(&records);
        Ok(Reply::Imported { campaign: self.id(), new_records, refused, news, post_back })
    }

    /// How many of the records that we hold and signed are among these.
    fn ours_among(&self, records: &[Record]) -> usize {
        let ours = records.iter().filter(|record| self.own.keyring.holds(record.author()));
        let held = ours.map(Record::id).filter(|id| self.ledger.table().holds(*id));
        held.collect::<BTreeSet<_>>().len()
    }

    /// A request to join that came by file.
    pub fn import_knock(&mut self, join: &Record) -> Result<Reply> {
        let news = match news::old_request(&self.chair(), join) {
            Some(news) => news,
            None => {
                let name = news::asker(&self.chair(), join)?;
                let again = if self.forgive(join.author())? { ", whom you turned away," } else { "" };
                self.hear_knock(join)?;
                format!("{name}{again} asks to join. Admit them, and then post a turn file.")
            }
        };
        Ok(Reply::Imported {
            campaign: self.id(),
            new_records: 0,
            refused: Vec::new(),
            news: vec![news],
            post_back: false,
        })
    }

    pub(super) fn pack(&mut self, what: Export) -> Result<Packed> {
        if what == Export::TurnFile
            && let Some(file) = exports::knock_file(&self.chair())
        {
            return Ok(Packed::new(file?, Receipt::Nothing));
        }
        if self.chair().signer.founder().is_ok() {
            // Pins the latest plan. If that cannot be saved, the file still holds all the rest.
            _ = self.follow_up();
        }
        let receipt = if what == Export::TurnFile { Receipt::Posted(self.signed_here()) } else { Receipt::Nothing };
        Ok(Packed::new(exports::file(&self.chair(), what)?, receipt))
    }

    pub(super) fn pack_seat(&mut self, passphrase: &str) -> Result<Packed> {
        // So that a founder's backup holds the map. A home that can only be read is still backed up.
        _ = self.sign(|chair| Ok(lobby::unpinned_plan(chair)));
        seats::pack(&self.chair(), passphrase)
    }

    pub(super) fn delivered(&mut self, receipt: Receipt) -> Result<()> {
        match receipt {
            Receipt::Nothing => Ok(()),
            Receipt::Posted(count) => {
                let posted = count.min(self.signed_here());
                // A file that lacks something of ours is not known record by record.
                let chair = self.chair();
                let whole = (posted == self.signed_here()).then(|| postbag::in_file(&chair, chair.table.records()));
                self.own.note(|notes| {
                    notes.posted = posted;
                    notes.in_files = whole.unwrap_or_else(|| notes.in_files.clone());
                })
            }
            Receipt::BackedUp(key) => {
                let author = key.parse().ok().filter(|author| self.own.keyring.holds(*author));
                let author = author.ok_or_else(|| refusal(Cause::NotFound, "that seat is not on this device"))?;
                self.own.note(|notes| _ = notes.backed_up.insert(author))
            }
            _ => Err(unknown()),
        }
    }

    pub(super) fn signed_here(&self) -> usize {
        self.own.keyring.signed_in(&self.ledger)
    }

    fn id(&self) -> String {
        self.ledger.table().campaign().to_string()
    }
}
