//! Adding a seat to this device, and moving one here.

use warmoot_api::Cause;
use warmoot_rules::Ruler;
use warmoot_table::{Author, Device, Player, Record, SeatKeys};

use super::commit::Moot;
use crate::{
    error::{Result, require},
    features::{guests, knocks, seating, seats},
    formats::{Whereabouts, profile::Profile, to_json},
    reading::{links, people::member},
    signer::Deed,
};

const HANDOVER_SECONDS: u64 = 10;

impl Moot {
    pub(super) fn switch_seat(&mut self, key: &str) -> Result<()> {
        let author = key.parse().ok().filter(|author| self.own.keyring.holds(*author));
        require(author.is_some(), Cause::NotFound, "that seat is not on this device")?;
        self.own.note(|notes| notes.playing_as = author)
    }

    /// A further player on this device. The founder must still admit them, or the table give them a realm.
    pub(super) fn add_seat(&mut self, ruler: Ruler) -> Result<()> {
        let (profile, chair) = (Profile::player(ruler)?, self.chair());
        let host = chair.keys()?.author();
        chair.may(Deed::Welcome)?;
        knocks::name_is_free(&chair, &profile.ruler.name, None)?;
        if chair.signer.founder().is_ok() {
            seating::seat_is_free(&chair)?;
        }
        self.own.note(|notes| notes.playing_as = Some(host))?;
        let keys = self.own.keyring.add(rand::random())?;
        let join = Player::join(&keys, self.ledger.table().campaign(), self.own.device, to_json(&profile)?);
        self.sign(|chair| guests::let_in(chair, join, &profile))
    }

    pub fn restore_seat(
        &mut self,
        seed: [u8; 32],
        addresses: &[(Device, Whereabouts)],
        records: &[Record],
    ) -> Result<()> {
        self.take_in_backup(seed, addresses, records)?;
        self.take_seat()
    }

    pub(super) fn take_in_backup(
        &mut self,
        seed: [u8; 32],
        addresses: &[(Device, Whereabouts)],
        records: &[Record],
    ) -> Result<()> {
        let author = SeatKeys::from_seed(seed).author();
        self.own.note(|notes| {
            notes.hearsay.extend(addresses.iter().map(|(device, at)| (device.to_string(), at.clone())));
            (notes.restored, notes.playing_as) = (true, Some(author));
            notes.backed_up.insert(author);
            notes.fellowship.linking = None;
        })?;
        self.own.keyring.add(seed)?;
        self.receive(records, None, Vec::new())?;
        Ok(())
    }

    /// Does nothing where the seat lives already.
    pub(super) fn play_here(&mut self) -> Result<()> {
        self.chair().keys()?;
        if self.chair().signer.has_moved_away() { self.take_seat() } else { Ok(()) }
    }

    /// Takes the seat from whichever device has it, and then waits to hear what that one signed.
    pub(super) fn take_seat(&mut self) -> Result<()> {
        self.claim(self.chair().keys()?.author())
    }

    pub(super) fn claim(&mut self, seat: Author) -> Result<()> {
        let chair = self.chair();
        let is_away = member(chair.table, seat).is_some_and(|player| !chair.signer.lives_here(&player));
        let awaited = (is_away && self.own.handover_would_do()).then_some(seat);
        self.own.presence.level_with.clear();
        self.own.note(|notes| {
            (notes.restored, notes.claiming) = (true, Some(seat));
            (notes.fellowship.awaits_handover, notes.fellowship.caught_up) = (awaited, None);
        })?;
        self.sign(|chair| Ok(seats::claim(chair)))
    }

    /// The last keeper of a linked seat may well be running, so it gets time to hear of the move and hand over.
    pub(super) fn end_wait_if_level(&mut self) -> Result<()> {
        let chair = self.chair();
        if !chair.notes.restored || !seats::has_caught_up(&chair) {
            return Ok(());
        }
        let (now, fellowship) = (chair.now, &chair.notes.fellowship);
        let linked =
            chair.notes.claiming.or(fellowship.awaits_handover).filter(|seat| links::are_any(chair.table, *seat));
        match (linked, fellowship.caught_up) {
            // Our claim lost to moves that we had not heard of. Only once more, or two devices could claim for ever.
            (Some(seat), _) if !seats::claim(&chair).is_empty() => {
                self.claim(seat)?;
                self.own.note(|notes| notes.claiming = None)
            }
            (Some(_), None) => self.own.note(|notes| notes.fellowship.caught_up = Some(now)),
            (Some(_), Some(then)) if now.abs_diff(then) < HANDOVER_SECONDS => Ok(()),
            _ => self.trust_this_copy(),
        }
    }

    pub(super) fn trust_this_copy(&mut self) -> Result<()> {
        let has_records = self.ledger.table().founding().is_some();
        require(has_records, Cause::NotNow, "nothing has been recovered yet: sync, or open a turn file")?;
        // The seat may have moved again since its backup was made.
        self.sign(|chair| Ok(seats::claim(chair)))?;
        self.stop_waiting()?;
        self.follow_up()
    }
}
