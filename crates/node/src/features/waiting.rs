//! How long this device waits for the seals that are missing.

use warmoot_rules::{Battle, Phase, RealmId};
use warmoot_table::{Author, Debate, Record, SeatKeys};

use super::{chair::Chair, timetable};
use crate::{
    formats::notes::Wait,
    game::{Round, Table},
    reading::agenda,
};

/// The wait to start, if the one in the notes is not for the open round as it stands.
pub fn fresh_wait(chair: &Chair) -> Option<Wait> {
    let round = chair.table.open_round()?;
    let wait = Wait { round: round.state_hash(), paused: round.amended().paused, opened: chair.now, gone_on: false };
    let noted = &chair.notes.clock;
    ((noted.round, noted.paused) != (wait.round, wait.paused)).then_some(wait)
}

pub fn deadline(chair: &Chair) -> Option<u64> {
    let wait = &chair.notes.clock;
    let round = chair.table.open_round().filter(|round| round.state_hash() == wait.round)?;
    if let Some(until) = moved_deadline(round) {
        return Some(until);
    }
    let hours = hours(round).filter(|_| !wait.paused)?;
    let scheduled = || timetable::agreed(chair.table, round).or_else(|| scheduled(round, wait.opened));
    let scheduled = round.amended().customs.schedule.is_some().then(scheduled).flatten();
    Some(scheduled.unwrap_or(wait.opened.saturating_add(u64::from(hours) * 3600)))
}

pub fn moved_deadline(round: &Round) -> Option<u64> {
    round.amended().customs.moved.filter(|(number, _)| *number as usize == round.number()).map(|(_, until)| until)
}

/// Whether the game master or a motion has told every app to go on.
pub fn is_hurried(round: &Round) -> bool {
    round.amended().customs.gone_on.is_some_and(|number| number as usize == round.number())
}

/// The hour that the schedule gives a round which is first seen at this time.
fn scheduled(round: &Round, seen: u64) -> Option<u64> {
    let (schedule, hours) = (round.amended().customs.schedule.as_ref()?, hours(round)?);
    timetable::allowed(schedule, seen, if has_battles(round) { hours } else { 0 })
}

/// What this seat owes to the table's one deadline.
pub fn claim_deadline(chair: &Chair, keys: &SeatKeys) -> Option<Record> {
    let round = chair.table.open_round().filter(|round| round.amended().customs.schedule.is_some())?;
    timetable::claim(chair.table, round, keys, || scheduled(round, chair.now))
}

/// For the players at this device.
pub fn deadline_passed(chair: &Chair) -> bool {
    is_running(chair) && (chair.notes.clock.gone_on || is_overdue(chair))
}

/// As [`deadline_passed`], for a seat that may be a ward.
pub fn has_stopped_waiting(chair: &Chair, seat: Author) -> bool {
    has_gone_on(chair, seat) || is_running(chair) && is_overdue(chair)
}

/// Whether this seat's player has chosen to stop waiting.
pub fn has_gone_on(chair: &Chair, seat: Author) -> bool {
    let ward = chair.notes.fellowship.wards.get(&seat.to_string());
    is_running(chair) && ward.map_or(chair.notes.clock.gone_on, |ward| ward.gone_on)
}

fn is_running(chair: &Chair) -> bool {
    chair
        .table
        .open_round()
        .is_some_and(|round| round.state_hash() == chair.notes.clock.round && !round.amended().paused)
}

fn is_overdue(chair: &Chair) -> bool {
    let is_due = || deadline(chair).is_some_and(|deadline| deadline <= chair.now);
    chair.table.open_round().is_some_and(is_hurried) || chair.presence.has_listened && is_due()
}

/// While seals are missing, the players who have stopped waiting for them.
pub fn gone_on(table: &Table, round: &Round) -> Vec<RealmId> {
    if !only_stragglers(round) || round.amended().paused {
        return Vec::new();
    }
    let mut seats = round.gone_on();
    // An app that holds its witness for a ruling shows by its vote that it has gone on.
    let is_automatic = |it: &Debate| it.round as usize == round.number() && agenda::is_automatic(it);
    let votes = table.debates().into_iter().filter(is_automatic).flat_map(|it| it.votes);
    seats.extend(votes.filter(|(_, aye)| *aye).filter_map(|(voter, _)| round.roster().seat_of(voter)));
    seats.into_iter().map(RealmId).collect()
}

/// Enough have sealed for the round to open, but not all whom it waits for.
pub fn only_stragglers(round: &Round) -> bool {
    round.awaited_apps(false).is_none() && round.awaited_apps(true).is_some()
}

/// Only a battle between two players can need an evening at the tabletop. It is judged as the round opened, so that
/// voiding a battle cannot bring the deadline down on the others.
pub fn has_battles(round: &Round) -> bool {
    let is_between_players = |battle: &Battle| battle.realms().iter().all(|it| round.roster().player(it.0).is_some());
    let campaign = &round.state().campaign;
    campaign.phase() == Phase::Aftermath && campaign.games().any(is_between_players)
}

/// How long this round waits, if not for ever.
fn hours(round: &Round) -> Option<u16> {
    let war = round.amended();
    match round.state().campaign.phase() {
        _ if war.paused => None,
        Phase::Over => None,
        _ if has_battles(round) => war.pace.aftermath_hours,
        _ => war.pace.hours,
    }
}
