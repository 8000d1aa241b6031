//! Founding, joining and the roster.

use std::collections::BTreeSet;

use crate::{
    Author, Device, Game, Id, Record, SeatKeys, Table,
    body::Body,
    held::{Held, Shelf},
    id::digest,
    keys::Letterbox,
};

const MAX_SEATS: usize = 8;

/// A place in the roster, counted from zero.
pub type Seat = u8;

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
pub struct Roster(Vec<Option<Player>>);

/// A founder's key serves one campaign, so it and the name fix the id, and nobody else can found under it.
pub(crate) fn campaign_id(founder: Author, name: &str) -> Id {
    digest("warmoot 1 campaign", &(founder, name))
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
    pub(crate) fn read(held: &Held, joins: &[Option<Id>]) -> Result<Option<Self>, String> {
        if joins.iter().flatten().any(|join| !held.records.contains_key(join)) {
            return Ok(None);
        }
        let roster = Self(joins.iter().map(|join| Player::of(held.records.get(&(*join)?)?)).collect());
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
        *roster.0.get_mut(usize::from(seat))? = heir;
        (!seated && roster.0.iter().any(Option::is_some)).then_some(roster)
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

impl<G: Game> Table<G> {
    /// A new campaign whose only player is its founder.
    pub fn found(keys: &SeatKeys, name: &str, device: Device, profile: Vec<u8>) -> Self {
        let mut table = Self::new(campaign_id(keys.author(), name));
        let found = table.sign(keys, Body::Found { name: name.to_owned() });
        let join = Player::join(keys, table.campaign(), device, profile);
        let admit = table.sign(keys, Body::Admit { place: 0, author: keys.author(), join: join.id() });
        table.take(&[found, join, admit]);
        table
    }

    /// The founder and the campaign's name.
    pub fn founding(&self) -> Option<(Author, &str)> {
        self.held.bodies(Shelf::Lobby).find_map(|(record, body)| match body {
            Body::Found { name } => Some((record.author(), name.as_str())),
            _ => None,
        })
    }

    /// The founder's `Start`, if the game accepts it. A seat with no member is a bot's.
    pub fn start(&self, founder: &SeatKeys, seats: &[Option<Player>], setup: Vec<u8>) -> Result<Record, String> {
        let roster: Vec<_> = seats.iter().map(|player| Some(player.as_ref()?.join)).collect();
        Roster::read(&self.held, &roster)?;
        G::start(G::RULES, &setup, roster.len())?;
        let start = self.sign(founder, Body::Start { roster, rules: G::RULES, setup });
        Record::parse(start.bytes()).map_err(|bad| format!("the start would be a record that {bad}"))
    }
}
