//! Linking devices and moving the keeper: the steps that change both the notes and the records.

use warmoot_api::{Cause, Part, StandingOrders};
use warmoot_table::{Device, Record};

use super::commit::Moot;
use crate::{
    error::{Result, refusal, require},
    features::{Keeping, devices, keeping, play, standing},
    formats::{Whereabouts, fellowship::Linking, invitation::Invitation},
    reading::links::Links,
};

impl Moot {
    pub fn offer_link(&mut self, name: &str, whereabouts: Whereabouts) -> Result<String> {
        let (line, offer) = devices::offer(&self.chair(), name, whereabouts)?;
        self.own.note(|notes| notes.fellowship.offer = Some(offer))?;
        Ok(line.to_string())
    }

    /// Starts calling the device that showed the line.
    pub fn link(&mut self, line: Invitation, name: String) -> Result<()> {
        require(line.host != self.own.device, Cause::BadInput, "this line is for your other device, and not this one")?;
        self.own.note(|notes| {
            notes.addresses.insert(line.host.to_string(), line.whereabouts.clone());
            notes.fellowship.linking = Some(Linking { line, name, refusal: None });
        })
    }

    /// For a caller who has read a line. A refusal is in words for them.
    pub(super) fn hear_link(&mut self, caller: Device, secret: &[u8; 16]) -> Result<()> {
        if self.own.notes.fellowship.owed_keys.contains_key(&caller.to_string()) {
            return Ok(());
        }
        let offer = devices::offered(&self.chair(), secret)?.clone();
        self.sign(|chair| devices::link(chair, &offer, caller))?;
        self.own.note(|notes| {
            notes.fellowship.offer = None;
            notes.fellowship.owed_keys.insert(caller.to_string(), offer.seat);
        })
    }

    /// A device that has a place here already goes back to that.
    pub(super) fn not_linked(&mut self, reason: &str) -> Result<()> {
        let (has_place, reason) =
            (self.chair().signer.me().is_some(), format!("{:.300}", warmoot_rules::plain(reason)));
        if has_place {
            self.own.warn(&[format!("was not linked, since {reason}")]);
        }
        self.own.note(|notes| {
            let linking = notes.fellowship.linking.take().filter(|_| !has_place);
            notes.fellowship.linking = linking.map(|linking| Linking { refusal: Some(reason), ..linking });
        })
    }

    pub fn link_backup(
        &mut self,
        seed: [u8; 32],
        addresses: &[(Device, Whereabouts)],
        records: &[Record],
        name: &str,
    ) -> Result<()> {
        let was_waiting = self.own.notes.restored;
        self.take_in_backup(seed, addresses, records)?;
        let me =
            self.chair().signer.me().ok_or_else(|| refusal(Cause::Damaged, "this backup's seat was never admitted"))?;
        if !self.chair().signer.plays_here(&me) {
            devices::has_room(&Links::of(self.ledger.table(), &me))?;
            self.sign(|chair| devices::enrol(chair, chair.keys()?, name))?;
        }
        // Only a keeper need wait. Any other device asks before it seals.
        if was_waiting || self.chair().signer.lives_here(&me) { Ok(()) } else { self.stop_waiting() }
    }

    pub(super) fn unlink(&mut self, device: &str) -> Result<()> {
        self.sign(|chair| devices::unlink(chair, device))?;
        self.own.note(|notes| {
            notes.fellowship.owed_keys.remove(device);
            notes.fellowship.passing.retain(|_, to| to.to_string() != device);
        })
    }

    pub(super) fn move_keeper(&mut self, device: &str) -> Result<()> {
        let (_, links) = devices::seated(&self.chair())?;
        self.send_keeper(devices::named(&links, device)?)
    }

    pub(super) fn keep_with(&mut self, guest: &str) -> Result<()> {
        self.send_keeper(keeping::guests_machine(&self.chair(), guest)?)
    }

    /// To any device but this one, it passes when the two next meet.
    fn send_keeper(&mut self, to: Device) -> Result<()> {
        let (me, links) = devices::seated(&self.chair())?;
        let (seat, here) = (me.author.to_string(), self.own.device);
        if links.keeper != to {
            keeping::may_move(&self.chair(), me.author)?;
        }
        self.own.note(|notes| {
            notes.fellowship.refusal = None;
            notes.fellowship.passing.remove(&seat);
            notes.fellowship.passing.extend((to != here && to != links.keeper).then_some((seat, to)));
        })?;
        if to == here && links.keeper != here { self.take_seat() } else { Ok(()) }
    }

    pub(super) fn leave_orders(&mut self, orders: Option<StandingOrders>) -> Result<()> {
        let (seat, standing) = standing::leave(&self.chair(), orders)?;
        self.own.note(|notes| _ = notes.fellowship.standing.insert(seat.to_string(), standing))?;
        self.follow_up()
    }

    pub(super) fn not_sealed_elsewhere(&mut self, round: u32) -> Result<()> {
        let chair = self.chair();
        let (seat, round) = (chair.keys()?.author(), chair.playing(round)?.0.state_hash());
        self.own.note(|notes| _ = notes.fellowship.unsealed_in.insert(seat.to_string(), round))
    }

    /// Refuses once, if another of the seat's devices may have sealed.
    pub(super) fn ask_before_sealing(&mut self, round: u32) -> Result<()> {
        let chair = self.chair();
        let doubt = devices::may_have_sealed(&chair).filter(|_| play::drafting(&chair, round).is_ok());
        let Some(doubt) = doubt else { return Ok(()) };
        self.not_sealed_elsewhere(round)?;
        Err(refusal(Cause::AskAgain, format!("{doubt}. If you did not, seal again")))
    }

    pub fn offer_keeping(&mut self, keeping: Keeping) {
        self.own.presence.keeping = Some(keeping);
        self.own.changed.insert(Part::Network);
    }
}
