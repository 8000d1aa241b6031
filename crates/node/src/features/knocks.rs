//! Those who wait to be let in, ourselves included.

use warmoot_api::{Cause, Knock};
use warmoot_table::{Author, Player, Record};

use super::chair::Chair;
use crate::{
    error::{Result, refusal, require},
    formats::{
        Packet,
        notes::Knocking,
        profile::{Profile, same_name},
        to_json,
    },
    game::Table,
    reading::{
        board::{self, Place},
        people::ruler,
    },
};

const MAX_KNOCKS: usize = 16;

/// Our `Join`, while we wait to be let in.
pub fn ours<'a>(chair: &Chair<'a>) -> Option<(Record, &'a Knocking)> {
    let knocking = chair.notes.knocking.as_ref().filter(|_| chair.signer.me().is_none())?;
    let profile = to_json(&knocking.profile).ok()?;
    Some((Player::join(chair.keys().ok()?, chair.table.campaign(), chair.signer.device, profile), knocking))
}

/// Whether this guest waits for the founder to seat them.
pub fn asks_for_seat(table: &Table, guest: &Player) -> bool {
    match board::place(table, guest.author) {
        Some(place) => place == Place::Asking,
        None => !table.members().contains(guest) && Profile::of(guest).is_some_and(|it| !it.watches),
    }
}

/// Those at our door and, for the founder in the lobby, the guests of others who would like a seat.
fn waiting(chair: &Chair) -> Vec<(Record, Profile)> {
    let (table, everyone) = (chair.table, chair.table.everyone());
    let knocks = chair.notes.door.iter().flat_map(|door| &door.knocks);
    let is_in = |packet: &&Packet| everyone.iter().any(|player| Some(player.join) == Record::id_of(&packet.0));
    let joins = knocks.filter(|packet| !is_in(packet)).filter_map(|packet| packet.open().ok());
    let joins = joins.filter(|join| everyone.iter().all(|player| player.author != join.author()));
    let at_the_door = joins.filter_map(|join| Some((join.clone(), Profile::of(&Player::of(&join)?)?)));
    let hopeful = everyone.iter().filter(|guest| chair.signer.founder().is_ok() && asks_for_seat(table, guest));
    let hopeful = hopeful.filter_map(|guest| {
        let profile = Profile { ruler: ruler(table, guest)?, watches: false, rules: None };
        Some((table.record(guest.join)?.clone(), profile))
    });
    at_the_door.chain(hopeful).collect()
}

pub fn knocks(chair: &Chair) -> Vec<Knock> {
    let knock = |(_, Profile { ruler, watches, .. })| Knock { ruler, watches };
    waiting(chair).into_iter().map(knock).collect()
}

/// After the start a guest may bear a player's name, since they may be that player on a new device.
pub fn name_is_free(chair: &Chair, name: &str, asker: Option<Author>) -> Result<()> {
    let table = chair.table;
    let waiting = waiting(chair).into_iter().filter(|(join, _)| Some(join.author()) != asker);
    let seated = board::seated(table).into_iter().filter(|it| Some(it.author) != asker);
    let seated = seated.filter(|_| table.open_round().is_none()).filter_map(|it| ruler(table, &it));
    let taken = waiting.map(|(_, profile)| profile.ruler).chain(seated).any(|other| same_name(&other.name, name));
    require(!taken, Cause::BadInput, format!("another player is already called {name}: choose another name"))
}

/// Refuses a `Join` that is not for this member to hear.
pub fn may_hear(chair: &Chair, join: &Record) -> Result<()> {
    require(chair.signer.me().is_some(), Cause::NotYours, "only a member of the campaign can let people in")?;
    require(join.campaign() == chair.table.campaign(), Cause::BadInput, "this request is for another campaign")
}

/// The knocks to keep, with this one. A refusal is in words for the joiner.
pub fn with(chair: &Chair, join: &Record) -> Result<Vec<Packet>> {
    let profile = Player::of(join).as_ref().and_then(Profile::of);
    let profile = profile.ok_or_else(|| refusal(Cause::BadInput, "your name or faction cannot be read"))?;
    name_is_free(chair, &profile.ruler.name, Some(join.author()))?;
    let mut knocks: Vec<_> = waiting(chair).into_iter().map(|(knock, _)| knock).collect();
    match knocks.iter_mut().find(|knock| knock.author() == join.author()) {
        Some(earlier) => *earlier = join.clone(),
        None => knocks.push(join.clone()),
    }
    require(knocks.len() <= MAX_KNOCKS, Cause::OverLimit, "too many people are waiting to join")?;
    Ok(knocks.iter().map(Packet::of).collect())
}

pub fn named(chair: &Chair, name: &str) -> Result<(Record, Profile)> {
    let mut waiting = waiting(chair);
    // Guests of different hosts may have names that only look alike.
    waiting.sort_by_key(|(_, profile)| profile.ruler.name != name);
    let knock = waiting.into_iter().find(|(_, profile)| same_name(&profile.ruler.name, name));
    knock.ok_or_else(|| refusal(Cause::NotFound, format!("nobody called {name} is waiting to join")))
}
