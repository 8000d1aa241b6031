//! A campaign, as sync sees it.

use warmoot_api::{Cause, Part, Warning};
use warmoot_table::{Author, Device, Record, Verdicts};

use super::commit::Moot;
use crate::{
    error::Result,
    features::{company, confiding},
    formats::{
        Whereabouts,
        confidences::Confidences,
        filing::Entry,
        wire::{Answer, Hello},
    },
    ledger::Ledger,
    reading::people::{author_at, name_of},
    sync::Member,
};

const MAX_WARNINGS: usize = 100;

impl Member for Moot {
    fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    fn take_entries(&mut self, entries: Vec<Entry>) -> Result<()> {
        let records: Vec<_> = entries.iter().flat_map(|entry| entry.records.iter().cloned()).collect();
        self.receive(&records, None, entries)?;
        Ok(())
    }

    fn take_records(&mut self, courier: Author, records: &[Record]) -> Result<Verdicts> {
        self.receive(records, Some(courier), Vec::new())
    }

    fn drew_level(&mut self, member: Author) -> Result<()> {
        self.own.presence.level_with.insert(member);
        self.end_wait_if_level()?;
        self.listened()
    }

    fn hello(&self, peer: Device) -> Hello {
        company::hello(&self.chair(), peer)
    }

    fn answer(&mut self, caller: Device, hello: &Hello) -> Answer {
        if !self.own.folder.is_writable() {
            return Answer::Wait;
        }
        if let Some(secret) = hello.secret.filter(|_| hello.papers.is_empty()) {
            return match self.hear_link(caller, &secret) {
                Ok(()) => Answer::Welcome,
                Err(failure) if failure.cause() == Cause::Storage => Answer::Wait,
                Err(failure) => Answer::No(failure.to_string()),
            };
        }
        let is_peer = |moot: &Self| company::peers(&moot.chair()).contains(&caller);
        if is_peer(self) {
            return Answer::Welcome;
        }
        let papers: Vec<_> = hello.papers.iter().filter_map(|packet| packet.open().ok()).collect();
        // The table keeps only what a member has vouched for, so a stranger's papers change nothing.
        if self.take_records(Author::default(), &papers).is_err() {
            return Answer::Wait;
        }
        if is_peer(self) {
            return Answer::Welcome;
        }
        match company::invited(&self.own.notes, caller, hello, &papers).map(|join| self.hear_knock(join)) {
            Some(Err(failure)) if failure.cause() != Cause::Storage => Answer::No(failure.to_string()),
            Some(_) => Answer::Wait,
            None => Answer::No("this campaign is for its members, and those whom they invite".into()),
        }
    }

    fn answered(&mut self, peer: Device, hello: &Hello, answer: &Answer) -> Result<()> {
        // Another line or invitation may have been read meanwhile.
        if hello.secret != company::secret_for(&self.chair(), peer) {
            return Ok(());
        }
        if let (true, Answer::No(reason)) = (self.is_linking_with(peer), answer) {
            return self.not_linked(reason);
        }
        if self.chair().signer.me().is_some() {
            return Ok(());
        }
        self.own.note(|notes| {
            if let Some(knocking) = &mut notes.knocking {
                knocking.heard = true;
                knocking.refusal = if let Answer::No(reason) = answer { Some(reason.clone()) } else { None };
            }
        })
    }

    fn confide(&mut self, peer: Device, heard: Option<&Confidences>) -> Result<Confidences> {
        if let Some(heard) = heard {
            self.heed(peer, heard)?;
        }
        Ok(confiding::confidences(&self.chair(), peer, heard))
    }

    fn peers(&self) -> Option<Vec<(Device, Vec<Whereabouts>)>> {
        let chair = self.chair();
        let located = |device| (device, company::whereabouts(chair.notes, device));
        company::needs_network(&chair).then(|| company::peers(&chair).into_iter().map(located).collect())
    }

    fn address_book(&self) -> Vec<(Device, Whereabouts)> {
        company::address_book(&self.own.notes)
    }

    fn learn_addresses(&mut self, teller: Device, book: &[(Device, Whereabouts)]) -> Result<()> {
        let peers = company::peers(&self.chair());
        self.own.note(|notes| {
            for (device, whereabouts) in book.iter().filter(|(device, at)| peers.contains(device) && at.is_modest()) {
                let book = if *device == teller { &mut notes.addresses } else { &mut notes.hearsay };
                book.insert(device.to_string(), whereabouts.clone());
            }
        })
    }

    fn connections(&self, device: Device) -> usize {
        self.own.presence.connections(device)
    }

    fn connected(&mut self, device: Device, change: isize) -> Result<()> {
        let connections = &mut self.own.presence.contacts.entry(device).or_default().connections;
        *connections = connections.saturating_add_signed(change);
        let (connections, now) = (*connections, self.own.clock.now());
        tracing::info!("{} has {connections} connections with us", company::in_the_log(self.ledger.table(), device));
        self.own.changed.insert(Part::Network);
        match author_at(self.ledger.table(), device) {
            Some(author) => self.own.note(|notes| notes.hear(author, now)),
            None => Ok(()),
        }
    }

    fn note_trouble(&mut self, device: Device, trouble: String) {
        let noted = &mut self.own.presence.contacts.entry(device).or_default().trouble;
        if noted.as_ref().is_none_or(|(_, before)| *before != trouble) {
            tracing::info!("{} {trouble}", company::in_the_log(self.ledger.table(), device));
        }
        *noted = Some((self.own.clock.now(), trouble));
    }

    fn blame(&mut self, culprit: Option<Author>, fault: String) -> Result<()> {
        let warning = Warning { player: name_of(self.ledger.table(), culprit.unwrap_or_default()), fault };
        self.own.note(|notes| {
            if notes.warnings.len() < MAX_WARNINGS {
                notes.warnings.insert(warning);
            }
        })
    }
}
