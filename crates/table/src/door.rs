//! The door that keeps the set of records bounded and for members only.
//!
//! A cap that two honest apps applied to different records would split them for good. So the tight limits apply only
//! to what a member hands over of their own, and whatever another member forwards passes up to eight times as much.

use std::collections::BTreeMap;

use crate::{
    body::Body,
    id::{Author, Id, digest},
    record::{BadRecord, Record},
    roster::LastSeats,
    shelf::Shelf,
};

const MAX_ADMITTED: usize = 16;
/// For each admitted member, counting guests of guests, so that one member cannot use up the room.
const MAX_GUESTS: usize = 8;
/// A cheat may hand a whole allowance to each other seat of the largest table.
const FORWARDED: usize = 12;

/// Each has its own allowance, so that no amount of talk can keep a seat from sealing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Lobby,
    Rounds,
    Motions,
    Other,
}

impl Kind {
    fn of(record: &Record) -> Self {
        match Shelf::of(record) {
            Shelf::Lobby => Self::Lobby,
            Shelf::Round(_) => Self::Rounds,
            Shelf::Motions => Self::Motions,
            Shelf::Talk | Shelf::Topic(_) | Shelf::Unreadable => Self::Other,
        }
    }

    /// The records and bytes that one player may sign.
    fn allowance(self) -> (usize, usize) {
        match self {
            Self::Lobby => (100, 3 << 20),
            Self::Rounds => (20_000, 6 << 20),
            Self::Motions => (500, 1 << 20),
            Self::Other => (30_000, 8 << 20),
        }
    }
}

/// A founder's key serves one campaign, so it and the name fix the id, and nobody else can found under it.
pub(crate) fn campaign_id(founder: Author, name: &str) -> Id {
    digest("warmoot 1 campaign", &(founder, name))
}

/// Who hands a batch over, and who has ever had a seat or been master.
pub(crate) struct Courier {
    pub author: Author,
    pub seated: LastSeats,
}

#[derive(Clone, Default)]
pub(crate) struct Door {
    founder: Option<Author>,
    /// For each member, the admitted member through whom they came, who may be themselves.
    sponsors: BTreeMap<Author, Author>,
    stored: BTreeMap<(Author, Kind), (usize, usize)>,
    started: bool,
}

impl Door {
    pub fn knows(&self, author: Author) -> bool {
        self.sponsors.contains_key(&author)
    }

    pub fn admit(&mut self, campaign: Id, record: &Record, courier: Option<&Courier>) -> Result<(), BadRecord> {
        let (author, body, kind) = (record.author(), record.body(), Kind::of(record));
        if record.campaign() != campaign {
            return Err(BadRecord::OtherCampaign);
        }
        if let Some(Body::Found { name }) = body {
            if campaign_id(author, name) != campaign {
                return Err(BadRecord::NotFounder);
            }
            self.founder = Some(author);
            self.sponsors.insert(author, author);
        }
        let sponsor = *self.sponsors.get(&author).ok_or(BadRecord::Stranger)?;
        let kin = courier.filter(|courier| self.sponsors.get(&courier.author).is_none_or(|it| *it == sponsor));
        let (records, bytes) = kind.allowance();
        let (most_records, most_bytes, most_guests) = match kin {
            None => (records * FORWARDED, bytes * FORWARDED, MAX_GUESTS * FORWARDED),
            Some(courier) if sponsor == author || courier.seated.knows(author) => (records, bytes, MAX_GUESTS),
            Some(_) => (records / 5, bytes / 100, MAX_GUESTS),
        };
        let (records, bytes) = self.stored.get(&(author, kind)).copied().unwrap_or_default();
        let stored = (records + 1, bytes + record.bytes().len());
        if stored.0 > most_records || stored.1 > most_bytes {
            return Err(BadRecord::OverQuota);
        }
        let admitted = || self.sponsors.iter().filter(|(member, sponsor)| member == sponsor).count();
        match body {
            Some(Body::Admit { .. } | Body::Start { .. }) if self.founder != Some(author) => {
                return Err(BadRecord::NotFounder);
            }
            Some(Body::Admit { .. }) if admitted() >= MAX_ADMITTED => return Err(BadRecord::TooManyMembers),
            Some(Body::Admit { author: member, .. }) => _ = self.sponsors.insert(*member, *member),
            Some(Body::Vouch { author: guest, .. }) if !self.knows(*guest) => {
                if self.sponsors.values().filter(|other| **other == sponsor).count() > most_guests {
                    return Err(BadRecord::TooManyMembers);
                }
                self.sponsors.insert(*guest, sponsor);
            }
            // No function of the set could tell a true Start from a later one whose seats the founder made up,
            // so the first one seen stands, and a founder cannot rewrite history with another.
            Some(Body::Start { .. }) if self.started => return Err(BadRecord::SecondStart),
            Some(Body::Start { .. }) => self.started = true,
            _ => {}
        }
        self.stored.insert((author, kind), stored);
        Ok(())
    }
}
