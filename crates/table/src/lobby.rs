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
    pub(crate) join: Id,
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
        let admit = table.admit(keys, &join);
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

    /// Everyone admitted, in the order of their admission.
    pub fn members(&self) -> Vec<Player> {
        let admitted = self.held.bodies(Shelf::Lobby).filter_map(|(_, body)| match body {
            Body::Admit { place, author, join } => {
                Some((*place, Player::of(self.held.records.get(join)?).filter(|player| player.author == *author)?))
            }
            _ => None,
        });
        let mut admitted: Vec<_> = admitted.collect();
        admitted.sort_by_key(|(place, _)| *place);
        let mut seen = BTreeSet::new();
        admitted.into_iter().map(|(_, player)| player).filter(|player| seen.insert(player.author)).collect()
    }

    /// The records that prove a member's admission to an app that has not heard of it.
    pub fn papers(&self, member: &Player) -> Vec<Record> {
        let lobby = self.held.bodies(Shelf::Lobby).filter(|(record, body)| match body {
            Body::Found { .. } => true,
            Body::Admit { join, .. } => *join == member.join,
            _ => record.id() == member.join,
        });
        lobby.map(|(record, _)| record.clone()).collect()
    }

    /// The founder's `Admit`, to be taken together with the `Join`.
    pub fn admit(&self, founder: &SeatKeys, join: &Record) -> Record {
        let place = u8::try_from(self.members().len()).unwrap_or(u8::MAX);
        self.sign(founder, Body::Admit { place, author: join.author(), join: join.id() })
    }

    /// The founder's `Start`, if the game accepts it: the members in order, then bots up to `seats`.
    pub fn start(&self, founder: &SeatKeys, seats: usize, setup: Vec<u8>) -> Result<Record, String> {
        let mut roster: Vec<_> = self.members().iter().map(|player| Some(player.join)).collect();
        roster.resize(seats.max(roster.len()), None);
        Roster::read(&self.held, &roster)?;
        G::start(G::RULES, &setup, roster.len())?;
        let start = self.sign(founder, Body::Start { roster, rules: G::RULES, setup });
        Record::parse(start.bytes()).map_err(|bad| format!("the start would be a record that {bad}"))
    }
}
