//! What to call each member.

use warmoot_api::Cause;
use warmoot_rules::{RealmId, Ruler, plain};
use warmoot_table::{Author, Device, Player};

use super::{board, links::known_devices};
use crate::{
    error::{Result, refusal},
    formats::profile::{Duellist, Profile, is_tidy, same_name},
    game::Table,
};

/// As they joined, or as they have changed it in the lobby.
pub fn ruler(table: &Table, player: &Player) -> Option<Ruler> {
    let changed = board::changed_ruler(table, player.author).filter(is_tidy);
    changed.or_else(|| Some(Profile::of(player)?.ruler))
}

/// A seated player's name, or a guest's with the start of their key, since a guest may share a player's name.
pub fn name_of(table: &Table, author: Author) -> String {
    if let Some((round, seat)) = table.open_round().zip(table.seat_of(author)) {
        return round.state().campaign.name(RealmId(seat));
    }
    let everyone = table.everyone();
    let named = everyone.iter().find(|player| player.author == author).and_then(|player| ruler(table, player));
    let Some(Ruler { name, .. }) = named else { return "An unknown player".into() };
    let namesakes =
        everyone.iter().filter_map(|player| ruler(table, player)).filter(|other| same_name(&other.name, &name));
    plain(&if namesakes.count() > 1 { format!("{name} ({author:.8})") } else { name })
}

/// Those who have a seat now, or in the lobby would have one if the campaign started.
pub fn players(table: &Table) -> Vec<Author> {
    match table.open_round() {
        Some(round) => round.roster().players().map(|(_, player)| player.author).collect(),
        None => board::seated(table).iter().map(|member| member.author).collect(),
    }
}

/// Everyone who has been let in and has no seat.
pub fn unseated(table: &Table) -> Vec<Player> {
    let players = players(table);
    table.everyone().into_iter().filter(|member| !players.contains(&member.author)).collect()
}

/// The member whose computer this is, or once was.
pub fn author_at(table: &Table, device: Device) -> Option<Author> {
    let everyone = table.everyone();
    everyone.iter().find(|player| known_devices(table, player).contains(&device)).map(|player| player.author)
}

pub fn member(table: &Table, author: Author) -> Option<Player> {
    table.everyone().into_iter().find(|member| member.author == author)
}

/// The member whom a front end names by their key, and their [`ruler`].
pub fn with_key(table: &Table, key: &str) -> Result<(Player, Ruler)> {
    let member = key.parse().ok().and_then(|author| member(table, author));
    let named = member.and_then(|member| ruler(table, &member).map(|ruler| (member, ruler)));
    named.ok_or_else(|| refusal(Cause::NotFound, "there is no such guest"))
}

/// Whether the table is there for one Mire battle.
pub fn is_duel(table: &Table) -> bool {
    let founder = table.members().into_iter().next();
    founder.is_some_and(|it| serde_json::from_slice::<Duellist>(&it.profile).is_ok_and(|profile| profile.duel))
}
