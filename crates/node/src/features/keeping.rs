//! Moving a seat's keeper, to another of its devices or to a guest's machine.

use std::collections::BTreeSet;

use warmoot_api::Cause;
use warmoot_table::{Author, Device, Record, SeatKeys};

use super::{chair::Chair, devices};
use crate::{
    error::{Result, refusal, require},
    formats::{
        confidences::{Confidences, Offer},
        profile::same_name,
    },
    game::Table,
    reading::{
        links::{self, Links, Note},
        people::{member, name_of, players, ruler, unseated},
    },
};

/// A member may sign 100 records about who belongs and where, and each move is one.
const MAX_MOVES: usize = 80;

pub enum Passage {
    Wait,
    /// A guest's machine starts only with a handover, which we can be sure of only by being the keeper first.
    Claim,
    Pass(Box<SeatKeys>),
    Done,
}

pub fn may_move(chair: &Chair, seat: Author) -> Result<()> {
    let reason = format!("a seat can move {MAX_MOVES} times in a campaign: the table can vote it a new key");
    require(chair.table.moves(seat) < MAX_MOVES, Cause::OverLimit, reason)
}

/// Towards making this peer the seat's keeper, given its latest word. Nothing moves if it is refused.
pub fn next_step(chair: &Chair, seat: Author, peer: Device, heard: &Confidences) -> Result<Passage> {
    let held =
        chair.signer.keyring.get(seat).zip(member(chair.table, seat)).filter(|(_, it)| chair.signer.plays_here(it));
    let (keys, player) = held.ok_or_else(|| refusal(Cause::NotYours, "this device no longer plays the seat"))?;
    let links = Links::of(chair.table, &player);
    if chair.notes.restored || links.keeper == peer {
        return Ok(if chair.notes.restored { Passage::Wait } else { Passage::Done });
    }
    may_move(chair, seat)?;
    if !links.own_devices().contains(&peer) {
        let reason = "that guest is not keeping seats: its owner must run `warmoot serve` there";
        let offer = heard.offer.ok_or_else(|| refusal(Cause::NotNow, reason))?;
        if offer.is_behind {
            return Ok(Passage::Wait);
        }
        within_limit(chair.table, peer, offer, &[seat].into())?;
        if let Some(theirs) = &heard.refusal {
            return Err(refusal(Cause::NotNow, format!("{:.300}", warmoot_rules::plain(theirs))));
        }
        if links.keeper != chair.signer.device {
            return Ok(Passage::Claim);
        }
    }
    Ok(if heard.of(seat).is_some() { Passage::Pass(Box::new(keys.clone())) } else { Passage::Wait })
}

/// The machine of the guest with this key.
pub fn guests_machine(chair: &Chair, key: &str) -> Result<Device> {
    let (_, links) = devices::seated(chair)?;
    let guest = unseated(chair.table).into_iter().find(|guest| guest.author.to_string() == key);
    let guest = guest.ok_or_else(|| refusal(Cause::NotFound, "there is no such guest"))?;
    let machine = Links::of(chair.table, &guest).keeper;
    require(!links.own_devices().contains(&machine), Cause::BadInput, "that guest is on one of your own devices")?;
    if !links.is_lent(links.keeper) {
        devices::has_room(&links)?;
    }
    Ok(machine)
}

/// While this machine is a guest, and has been told to keep seats.
pub fn offer(chair: &Chair) -> Option<Offer> {
    let keeping = chair.presence.keeping.as_ref().filter(|_| chair.realm().is_err())?;
    let is_called = |name: &str, author| {
        let joined_as = member(chair.table, author).and_then(|it| ruler(chair.table, &it));
        same_name(&name_of(chair.table, author), name) || joined_as.is_some_and(|ruler| same_name(&ruler.name, name))
    };
    // The players first, since a key that has been replaced has the same name.
    let mut members = players(chair.table).into_iter().chain(chair.table.everyone().into_iter().map(|it| it.author));
    let owner = keeping.owner.as_ref().and_then(|name| members.find(|author| is_called(name, *author)));
    Some(Offer { owner, is_behind: chair.table.open_round().is_none() })
}

/// Refuses if the machine, with these `further` seats and its owner's, could open the seals by itself. An owner who is
/// not named is taken to be one more player.
pub fn within_limit(table: &Table, machine: Device, offer: Offer, further: &BTreeSet<Author>) -> Result<()> {
    let round = table.open_round().ok_or_else(|| refusal(Cause::NotNow, "the campaign has not started yet"))?;
    let held = round.roster().players().filter(|(_, player)| {
        further.contains(&player.author)
            || offer.owner == Some(player.author)
            || Links::of(table, player).devices().contains(&machine)
    });
    let (seats, quorum) = (held.count() + usize::from(offer.owner.is_none()), round.roster().quorum());
    let unnamed = if offer.owner.is_none() {
        " If the owner's seat is one of those kept, `serve --owner` can say so."
    } else {
        ""
    };
    let reason = format!(
        "with its owner's, that machine would hold {seats} seats, and {quorum} can open everyone's seals.{unnamed} The \
         table can vote to allow it"
    );
    require(seats < quorum || round.amended().customs.is_hosting, Cause::OverLimit, reason)
}

/// The records that make this device the keeper. The handover follows, as with any move.
pub fn pass(chair: &Chair, keys: &SeatKeys, to: Device) -> Result<Vec<Record>> {
    let is_own =
        member(chair.table, keys.author()).is_some_and(|it| Links::of(chair.table, &it).own_devices().contains(&to));
    let mut records = devices::enrol_unnamed(chair, keys)?;
    records.extend(links::pin(chair.table, keys, (!is_own).then_some((to, Note::Lent)))?);
    records.push(chair.table.move_to(keys, to));
    Ok(records)
}
