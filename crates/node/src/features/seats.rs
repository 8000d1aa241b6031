//! The seats on this device, and moving one between devices.

use warmoot_api::{Cause, Packed, Receipt, SeatHere};
use warmoot_table::{Author, Player, Record};

use super::{chair::Chair, company};
use crate::{
    error::{Result, refusal},
    formats::{seat_file::SeatFile, turn_file::Contents},
    reading::{
        links::Links,
        people::{author_at, member, name_of},
    },
};

pub fn seats_here(chair: &Chair) -> Vec<SeatHere> {
    let me = chair.signer.me();
    let seat = |player: Player| SeatHere {
        key: player.author.to_string(),
        name: name_of(chair.table, player.author),
        backed_up: chair.notes.backed_up.contains(&player.author),
        playing: Some(player) == me,
    };
    chair.signer.ours().into_iter().map(seat).collect()
}

pub fn pack(chair: &Chair, passphrase: &str) -> Result<Packed> {
    let me = chair.signer.me();
    let me = me.ok_or_else(|| refusal(Cause::NotNow, "there is no seat to back up until you are admitted"))?;
    let seed = chair.signer.keyring.seed(me.author);
    let seed = seed.ok_or_else(|| refusal(Cause::NotFound, "this seat's key is not here"))?;
    let backup =
        SeatFile { seed, addresses: company::known_addresses(chair.notes), campaign: Contents::of(chair.table) };
    Ok(Packed::new(backup.lock(passphrase)?, Receipt::BackedUp(me.author.to_string())))
}

/// The record that brings here the seat that is being claimed, if it is away.
pub fn claim(chair: &Chair) -> Vec<Record> {
    let Chair { table, signer, notes, .. } = chair;
    let away = signer.ours().into_iter().find(|it| Some(it.author) == notes.claiming && !signer.lives_here(it));
    let keys = away.and_then(|player| signer.keyring.get(player.author));
    Vec::from_iter(keys.map(|keys| table.move_to(keys, signer.device)))
}

/// One player may be stale or lying, so a recovered seat waits until it has drawn level with two. A keeper speaks for the
/// seats that it keeps, and a device that is not its own seat's keeper needs only that.
pub fn has_caught_up(chair: &Chair) -> bool {
    let is_level = |member| chair.presence.level_with.contains(&member);
    let has_met_keeper = |player: &Player| {
        let keeper = Some(Links::of(chair.table, player).keeper).filter(|keeper| *keeper != chair.signer.device);
        keeper.and_then(|keeper| author_at(chair.table, keeper)).is_some_and(is_level)
    };
    let (ours, rivals) = (chair.signer.ours(), chair.signer.rivals());
    let is_only_linked = |player: &Player| chair.signer.plays_here(player) && has_met_keeper(player);
    if !ours.is_empty() && ours.iter().all(is_only_linked) && chair.notes.claiming.is_none() {
        return true;
    }
    let is_heard =
        |rival: &&Author| is_level(**rival) || member(chair.table, **rival).as_ref().is_some_and(has_met_keeper);
    let heard = rivals.iter().filter(is_heard).count();
    chair.table.founding().is_some() && heard >= rivals.len().min(2)
}
