//! One deadline for everyone, at a table that has a schedule.
//!
//! Apps see a round open at different times, so each pins the hour that it would allow. The second earliest stands, which
//! one wrong clock cannot bring forward. It decides only when an app is willing to go on.

use std::collections::BTreeMap;

use warmoot_api::Schedule;
use warmoot_table::{Author, Id, Record, SeatKeys};

use crate::{
    formats::{calendar, to_postcard},
    game::{Round, Table},
};

/// The wait that a claim is about: a round's state hash, and how many motions have restarted the clock.
type Wait = (Id, u32);

fn topic() -> Id {
    Id(blake3::derive_key("warmoot 1 deadline topic", &[]))
}

fn wait(round: &Round) -> Wait {
    (round.state_hash(), round.amended().customs.restarts)
}

/// Each player's earliest.
fn claims(table: &Table, round: &Round) -> BTreeMap<Author, u64> {
    let (mut claims, wait) = (BTreeMap::new(), wait(round));
    for (author, bytes) in table.pinned(topic()).filter(|(_, bytes)| bytes.starts_with(&wait.0.0)) {
        if let Ok((about, hour)) = postcard::from_bytes::<(Wait, u64)>(bytes)
            && about == wait
            && round.roster().seat_of(author).is_some()
        {
            claims.entry(author).and_modify(|earliest: &mut u64| *earliest = hour.min(*earliest)).or_insert(hour);
        }
    }
    claims
}

fn in_order(claims: BTreeMap<Author, u64>) -> Vec<u64> {
    let mut hours: Vec<_> = claims.into_values().collect();
    hours.sort_unstable();
    hours
}

/// `None` until some app has pinned an hour.
pub fn agreed(table: &Table, round: &Round) -> Option<u64> {
    in_order(claims(table, round)).into_iter().take(2).next_back()
}

/// The first hour of the schedule that leaves this many hours from `opened`, and fair notice.
pub fn allowed(schedule: &Schedule, opened: u64, hours: u16) -> Option<u64> {
    calendar::hours(schedule, opened.saturating_add(u64::from(hours.max(Schedule::NOTICE_HOURS)) * 3600)).next()
}

/// This seat's claim, if it has made none and this one would count.
pub fn claim(table: &Table, round: &Round, keys: &SeatKeys, hour: impl FnOnce() -> Option<u64>) -> Option<Record> {
    round.roster().seat_of(keys.author())?;
    let claims = Some(claims(table, round)).filter(|claims| !claims.contains_key(&keys.author()))?;
    let hour = hour().filter(|hour| in_order(claims).get(1).is_none_or(|standing| hour < standing))?;
    Some(table.pin(keys, topic(), to_postcard(&(wait(round), hour)).ok()?))
}

/// The ids of all the claims, which are never worth a turn file of their own.
pub fn all_claims(table: &Table) -> impl Iterator<Item = Id> {
    table.posts(topic(), None).into_iter().map(|post| post.id)
}
