//! The lobby's notice board. A `Join` and an `Admit` are final, so whatever changes before the start is pinned here,
//! and the founder's app reads it when it draws up the `Start`. Nothing here decides a state.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use warmoot_api::{Plan, Ruleset, Schedule};
use warmoot_rules::{Campaign, Position, Ruler};
use warmoot_table::{Author, Id, Player, Record, SeatKeys};

use crate::{error::Result, formats::to_json, game::Table};

/// Unpacked.
const MAX_PLAN_BYTES: usize = 2 << 20;
/// All of a founder's plans together, packed. They share an allowance with the founder's talk.
const MAX_PINNED_BYTES: usize = 2 << 20;

#[derive(Serialize, Deserialize)]
pub enum Note {
    Ruler(Ruler),
    Leave,
    Ask,
    /// Only the founder's count, as with the rest.
    Seat(Author),
    Unseat(Author),
    Schedule(Option<Schedule>),
    Rules(Box<Ruleset>),
    Master(Option<Author>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Seated,
    Asking,
    Left,
    Unseated,
}

fn topic(subject: &str) -> Id {
    Id(blake3::derive_key("warmoot 1 lobby topic", subject.as_bytes()))
}

/// Each is numbered after all that this app holds.
pub fn pin(table: &Table, keys: &SeatKeys, notes: impl IntoIterator<Item = Note>) -> Result<Vec<Record>> {
    let topic = topic("people");
    let numbered = (table.pinned(topic).count()..).zip(notes);
    numbered.map(|note| Ok(table.pin(keys, topic, to_json(&note)?))).collect()
}

/// Oldest first.
fn notes(table: &Table) -> impl DoubleEndedIterator<Item = (Author, Note)> {
    let read = |(author, bytes)| Some((author, serde_json::from_slice::<(u32, Note)>(bytes).ok()?));
    let mut notes: Vec<_> = table.pinned(topic("people")).filter_map(read).collect();
    notes.sort_by_key(|(_, (number, _))| *number);
    notes.into_iter().map(|(author, (_, note))| (author, note))
}

/// Where the latest note about this member puts them.
pub fn place(table: &Table, member: Author) -> Option<Place> {
    let (founder, _) = table.founding()?;
    notes(table).rev().find_map(|(author, note)| match note {
        Note::Leave if author == member => Some(Place::Left),
        Note::Ask if author == member => Some(Place::Asking),
        Note::Seat(whom) if (author, whom) == (founder, member) => Some(Place::Seated),
        Note::Unseat(whom) if (author, whom) == (founder, member) => Some(Place::Unseated),
        _ => None,
    })
}

/// Those who would have a realm if the campaign started now, in the order of their admission.
pub fn seated(table: &Table) -> Vec<Player> {
    let mut members = table.members();
    members.retain(|member| place(table, member.author).is_none_or(|place| place == Place::Seated));
    members
}

/// What this member last changed their name, army and shield to, unchecked.
pub fn changed_ruler(table: &Table, member: Author) -> Option<Ruler> {
    notes(table).rev().find_map(|(author, note)| match note {
        Note::Ruler(ruler) if author == member => Some(ruler),
        _ => None,
    })
}

/// What the founder last said on one matter.
fn founders<T>(table: &Table, matter: impl Fn(Note) -> Option<T>) -> Option<T> {
    let (founder, _) = table.founding()?;
    notes(table).rev().filter(|(author, _)| *author == founder).find_map(|(_, note)| matter(note))
}

/// The one that the founder means to start with.
pub fn schedule(table: &Table) -> Option<Schedule> {
    founders(table, |note| if let Note::Schedule(schedule) = note { Some(schedule) } else { None })?
        .filter(Schedule::is_sound)
}

/// `None` if the founder has chosen none. It is not checked.
pub fn ruleset(table: &Table) -> Option<Ruleset> {
    founders(table, |note| if let Note::Rules(ruleset) = note { Some(*ruleset) } else { None })
}

pub fn master(table: &Table) -> Option<Author> {
    founders(table, |note| if let Note::Master(master) = note { Some(master) } else { None })?
}

/// The founder's pinned positions, which have a topic of their own because they are long and seldom read.
fn positions(table: &Table) -> impl Iterator<Item = (u32, &[u8])> {
    numbered(table, "position")
}

/// It is not checked.
pub fn position(table: &Table) -> Option<Box<Position>> {
    unpacked(positions(table).max()?.1)?
}

pub fn pin_position(table: &Table, founder: &SeatKeys, position: Option<&Position>) -> Result<Record> {
    let number = positions(table).max().map_or(0, |(number, _)| number.saturating_add(1));
    let packed = compress_to_vec(&to_json(&position)?, 6);
    Ok(table.pin(founder, topic("position"), [&number.to_le_bytes(), packed.as_slice()].concat()))
}

fn unpacked<T: DeserializeOwned>(packed: &[u8]) -> Option<T> {
    serde_json::from_slice(&decompress_to_vec_with_limit(packed, MAX_PLAN_BYTES).ok()?).ok()
}

fn plans(table: &Table) -> impl Iterator<Item = (u32, &[u8])> {
    numbered(table, "plan")
}

/// Each of the founder's posts on a subject: its number, and its deflated JSON.
fn numbered<'a>(table: &'a Table, subject: &str) -> impl Iterator<Item = (u32, &'a [u8])> + use<'a> {
    let founder = table.founding().map(|(founder, _)| founder);
    let pinned = table.pinned(topic(subject)).filter(move |(author, _)| Some(*author) == founder);
    pinned.filter_map(|(_, bytes)| bytes.split_first_chunk()).map(|(number, plan)| (u32::from_le_bytes(*number), plan))
}

pub fn plan_number(table: &Table) -> Option<u32> {
    plans(table).map(|(number, _)| number).max()
}

/// A founder's app that pins no plan is from before the board, and would start without reading it.
pub fn is_read(table: &Table) -> bool {
    plan_number(table).is_some()
}

/// The founder's latest plan, and the campaign that it would go on from. Neither is checked.
pub fn plan(table: &Table) -> Option<(Plan, Option<Campaign>)> {
    unpacked(plans(table).max()?.1)
}

/// `None` if this is the plan that is pinned. Past the limit an empty one is pinned, so that no stale one is shown.
pub fn pin_plan(table: &Table, founder: &SeatKeys, plan: &Plan, sequel: Option<&Campaign>) -> Option<Record> {
    let latest = plans(table).max();
    let is_full = plans(table).map(|(_, packed)| packed.len()).sum::<usize>() > MAX_PINNED_BYTES;
    let packed = if is_full { Vec::new() } else { compress_to_vec(&to_json(&(plan, sequel)).ok()?, 6) };
    let number = match latest {
        Some((_, pinned)) if pinned == packed => return None,
        Some((number, _)) => number.checked_add(1)?,
        None => 0,
    };
    Some(table.pin(founder, topic("plan"), [&number.to_le_bytes(), packed.as_slice()].concat()))
}
