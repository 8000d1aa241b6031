//! Inviting people, and letting them in.

use warmoot_api::{Cause, Guest, Member};
use warmoot_table::{Player, Record};

use super::{chair::Chair, knocks, seating};
use crate::{
    error::{Result, refusal, require},
    formats::{Whereabouts, invitation::Invitation, notes::Door, profile::Profile},
    game::Table,
    reading::{
        board,
        people::{name_of, ruler, unseated},
    },
    signer::Deed,
};

/// The invitation, and the door at which it lets its holder knock. Any member may invite.
pub fn invite(chair: &Chair, whereabouts: Whereabouts) -> Result<(Invitation, Door)> {
    require(chair.signer.me().is_some(), Cause::NotYours, "only a member of the campaign can invite")?;
    let door = chair.notes.door.clone().unwrap_or_else(Door::new);
    let (campaign, name) = (chair.table.campaign(), chair.name().to_owned());
    Ok((Invitation { campaign, name, secret: door.secret, host: chair.signer.device, whereabouts }, door))
}

/// One who has left the lobby joins again by asking the founder. Anyone else owes nothing.
pub fn rejoin(chair: &Chair, profile: &Profile) -> Result<Vec<Record>> {
    let table = chair.table;
    let has_left =
        chair.signer.me().is_some_and(|me| unseated(table).contains(&me) && !knocks::asks_for_seat(table, &me));
    if has_left && !profile.watches && board::is_read(table) && table.open_round().is_none() {
        seating::ask_for_seat(chair, Some(profile.ruler.clone()))
    } else {
        Ok(Vec::new())
    }
}

pub fn admit(chair: &Chair, name: &str) -> Result<Vec<Record>> {
    chair.may(Deed::Welcome)?;
    let (join, profile) = knocks::named(chair, name)?;
    let_in(chair, join, &profile)
}

/// Only the founder's admission, before the start, gives a seat.
pub fn let_in(chair: &Chair, join: Record, profile: &Profile) -> Result<Vec<Record>> {
    let joiner = Player::of(&join).ok_or_else(|| refusal(Cause::BadInput, "that is not a request to join"))?;
    let mut records = match chair.signer.founder() {
        Ok(founder) if !profile.watches => {
            seating::seat_is_free(chair)?;
            knocks::name_is_free(chair, &profile.ruler.name, Some(joiner.author))?;
            seating::seat(chair.table, founder, &joiner)?
        }
        _ => vec![chair.table.vouch(chair.keys()?, &joiner)],
    };
    records.push(join);
    Ok(records)
}

pub fn guests(table: &Table) -> Vec<Guest> {
    let guest = |player: Player| Guest { key: player.author.to_string(), name: name_of(table, player.author) };
    unseated(table).into_iter().map(guest).collect()
}

pub fn members(table: &Table) -> Vec<Member> {
    let member = |player: &Player| {
        let is_watcher = Profile::of(player).is_none_or(|profile| profile.watches);
        Member::new(
            player.author.to_string(),
            name_of(table, player.author),
            ruler(table, player).filter(|_| !is_watcher),
        )
    };
    table.everyone().iter().map(member).collect()
}
