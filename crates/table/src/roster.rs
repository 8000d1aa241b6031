//! Players, and who sits where.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    body::Body,
    id::{Author, Device, Id},
    keys::{Letterbox, SeatKeys},
    numbers::{NO_SEAT, Seat},
    record::Record,
};

const MAX_SEATS: usize = 12;

/// Someone who has asked for a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub author: Author,
    pub device: Device,
    /// Whatever the game wants to know of them.
    pub profile: Vec<u8>,
    /// The id of their `Join`.
    pub join: Id,
    pub(crate) letterbox: Letterbox,
}

/// Who sits where. A seat with no player is a bot's: it has no key and no part in the quorum.
#[derive(Clone, Debug)]
pub struct Roster(Arc<Vec<Option<Player>>>);

/// Everyone who has a seat or once had one, and where they last sat. One who has only been master has [`NO_SEAT`].
/// Cheap to clone.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct LastSeats(Arc<BTreeMap<Author, Seat>>);

impl LastSeats {
    /// Once this roster has sat too.
    pub fn after(&self, roster: &Roster, master: Option<Author>) -> Self {
        let mut seats = self.clone();
        let master = master.filter(|master| !self.knows(*master)).map(|master| (NO_SEAT, master));
        for (seat, author) in master.into_iter().chain(roster.players().map(|(seat, player)| (seat, player.author))) {
            if seats.0.get(&author) != Some(&seat) {
                Arc::make_mut(&mut seats.0).insert(author, seat);
            }
        }
        seats
    }

    pub fn of(&self, author: Author) -> Option<Seat> {
        self.0.get(&author).copied().filter(|seat| *seat != NO_SEAT)
    }

    pub fn knows(&self, author: Author) -> bool {
        self.0.contains_key(&author)
    }

    pub fn are_of_the_same_people(&self, other: &Self) -> bool {
        self.0.keys().eq(other.0.keys())
    }
}

impl Player {
    /// A `Join` record, for the founder to admit.
    pub fn join(keys: &SeatKeys, campaign: Id, device: Device, profile: Vec<u8>) -> Record {
        Record::sign(keys, campaign, Body::Join { letterbox: keys.letterbox(), device, profile })
    }

    /// Whoever signed this record, if it is a `Join`.
    pub fn of(record: &Record) -> Option<Self> {
        let Body::Join { letterbox, device, profile } = record.body()?.clone() else { return None };
        Some(Self { author: record.author(), device, profile, join: record.id(), letterbox })
    }
}

impl Roster {
    /// `Ok(None)` until every `Join` that it names is held.
    pub(crate) fn read(held: &BTreeMap<Id, Record>, joins: &[Option<Id>]) -> Result<Option<Self>, String> {
        if joins.iter().flatten().any(|join| !held.contains_key(join)) {
            return Ok(None);
        }
        let players = joins.iter().map(|join| Player::of(held.get(&(*join)?)?));
        let roster = Self(Arc::new(players.collect()));
        let authors: BTreeSet<_> = roster.players().map(|(_, player)| player.author).collect();
        if joins.len() > MAX_SEATS || authors.is_empty() || authors.len() != joins.iter().flatten().count() {
            return Err(format!("a roster has 1 to {MAX_SEATS} seats, each with a bot or a player of its own"));
        }
        Ok(Some(roster))
    }

    /// `None` if there is no such seat, the heir has a seat already, or no player would be left.
    pub fn reseated(&self, seat: Seat, heir: Option<Player>) -> Option<Self> {
        let seated = heir.as_ref().is_some_and(|heir| self.seat_of(heir.author).is_some());
        let mut roster = self.clone();
        *Arc::make_mut(&mut roster.0).get_mut(usize::from(seat))? = heir;
        (!seated && roster.0.iter().any(Option::is_some)).then_some(roster)
    }

    /// With bots added, if the game has more seats.
    pub(crate) fn widened(&self, seats: Option<usize>) -> Self {
        let mut roster = self.clone();
        if let Some(seats) = seats.filter(|seats| *seats > self.0.len()) {
            Arc::make_mut(&mut roster.0).resize(seats, None);
        }
        roster
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    /// Every seat, bots' too.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, Option<&Player>)> {
        (0..=Seat::MAX).zip(self.0.iter().map(Option::as_ref))
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seats().filter_map(|(seat, player)| Some((seat, player?)))
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.0.get(usize::from(seat))?.as_ref()
    }

    pub fn seat_of(&self, author: Author) -> Option<Seat> {
        self.players().find(|(_, player)| player.author == author).map(|(seat, _)| seat)
    }

    /// Any two quorums share two seats, and so an honest one.
    pub fn quorum(&self) -> usize {
        let players = self.players().count();
        ((players + 3) / 2).min(players)
    }
}
