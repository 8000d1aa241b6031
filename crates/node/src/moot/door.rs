//! Founding, joining and letting in: the steps that change both the notes and the records.

use warmoot_api::Cause;
use warmoot_table::{Author, Record};

use super::commit::Moot;
use crate::{
    error::{Result, require},
    features::{duel, founding::Founding, guests, knocks, lobby},
    formats::{
        Whereabouts,
        invitation::Invitation,
        notes::{Door, Knocking},
        profile::Profile,
    },
    reading::{
        board::{self, Note},
        people::is_duel,
    },
};

impl Moot {
    pub fn found(&mut self, Founding { seed, table, plan, sequel }: Founding) -> Result<()> {
        self.own.keyring.add(seed)?;
        self.own.note(|notes| (notes.plan, notes.sequel) = (Some(plan), sequel))?;
        self.sign(|_| Ok(table.records().cloned().collect()))
    }

    pub fn start(&mut self) -> Result<()> {
        self.sign(lobby::start)?;
        self.own.note(|notes| (notes.plan, notes.sequel) = (None, None))
    }

    pub fn invite(&mut self, whereabouts: Whereabouts) -> Result<String> {
        let (invitation, door) = guests::invite(&self.chair(), whereabouts)?;
        self.own.note(|notes| notes.door = Some(door))?;
        Ok(invitation.to_string())
    }

    /// Keeps the key of an earlier knock, which the host may already have admitted.
    pub fn join(&mut self, invitation: Invitation, profile: Profile) -> Result<()> {
        if self.own.keyring.all().is_empty() {
            self.own.keyring.add(rand::random())?;
        }
        self.sign(|chair| guests::rejoin(chair, &profile))?;
        let knocks = self.chair().signer.me().is_none();
        self.own.note(|notes| {
            notes.addresses.insert(invitation.host.to_string(), invitation.whereabouts.clone());
            notes.fellowship.linking = None;
            notes.knocking = knocks.then_some(Knocking { invitation, profile, heard: false, refusal: None });
        })
    }

    /// Adds a `Join` to those that wait. A refusal is in words for the joiner.
    pub(super) fn hear_knock(&mut self, join: &Record) -> Result<()> {
        knocks::may_hear(&self.chair(), join)?;
        duel::has_room(&self.chair())?;
        require(!self.forgive(join.author())?, Cause::NotYours, "you were not admitted")?;
        let knocks = knocks::with(&self.chair(), join)?;
        self.tend_door(|door| door.knocks = knocks)?;
        if is_duel(self.ledger.table()) { self.follow_up() } else { Ok(()) }
    }

    /// Whether they had been turned away, and had yet to be told.
    pub(super) fn forgive(&mut self, author: Author) -> Result<bool> {
        let was_turned_away = self.own.notes.door.as_ref().is_some_and(|door| door.turned_away.contains(&author));
        if was_turned_away {
            self.tend_door(|door| _ = door.turned_away.remove(&author))?;
        }
        Ok(was_turned_away)
    }

    pub(super) fn turn_away(&mut self, name: &str) -> Result<()> {
        let (join, _) = knocks::named(&self.chair(), name)?;
        if self.ledger.table().holds(join.id()) {
            return self.sign(|chair| board::pin(chair.table, chair.signer.founder()?, [Note::Unseat(join.author())]));
        }
        self.tend_door(|door| {
            door.knocks.retain(|knock| knock.0 != join.bytes());
            door.turned_away.insert(join.author());
        })
    }

    fn tend_door(&mut self, change: impl FnOnce(&mut Door)) -> Result<()> {
        self.own.note(|notes| change(notes.door.get_or_insert_with(Door::new)))
    }
}
