//! A game with no rules, and a table of friends to play it.

use crate::{Author, Device, Game, Id, Motion, Player, Record, Seat, SeatKeys, Step, Table, Turn};

/// Remembers every turn, so that any difference shows in the state hash. Its set-up is the number of rounds, then
/// any seats that are never asked; or, after [`MASTER`], who is master.
#[derive(Clone)]
pub struct Diary {
    rounds_left: u8,
    idle: Vec<Seat>,
    pub story: String,
    master: Option<Author>,
    seats: usize,
}

pub const MASTER: u8 = 200;
pub const EDICT: &[u8] = b"edict";
pub const DEPOSE: &[u8] = b"depose";
pub const WIDEN: &[u8] = b"widen";

impl Game for Diary {
    type Event = String;
    const RULES: u32 = 1;
    const RELEASE: [u16; 3] = [1, 0, 0];

    fn start(_: u32, setup: &[u8], seats: usize) -> Result<Self, String> {
        let (rounds_left, idle) = setup.split_first().ok_or("no rounds")?;
        let mut parts = idle.split(|byte| *byte == MASTER);
        let (idle, master) = (parts.next().unwrap().to_vec(), parts.next().map(|who| keys(who[0].into()).author()));
        Ok(Self { rounds_left: *rounds_left, idle, story: String::new(), master, seats })
    }

    fn master(&self) -> Option<Author> {
        self.master
    }

    fn is_edict(&self, terms: &[u8]) -> bool {
        terms.starts_with(EDICT)
    }

    fn seats(&self) -> Option<usize> {
        Some(self.seats)
    }

    fn asks(&self, seat: Seat) -> bool {
        !self.idle.contains(&seat) && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.rounds_left == 0
    }

    fn resolve(&self, turn: &Turn) -> (Self, Vec<String>) {
        let story = format!("{}{turn:?}", self.story);
        (Self { rounds_left: self.rounds_left.saturating_sub(1), idle: self.idle.clone(), story, ..*self }, Vec::new())
    }

    /// Terms of one byte are good only while that many rounds are left.
    fn admits(&self, terms: &[u8]) -> bool {
        (terms.len() != 1 || terms == [self.rounds_left]) && (terms != WIDEN || self.seats < 12)
    }

    /// Terms of two bytes leave those seats nothing to decide.
    fn amend(&self, terms: &[u8]) -> (Self, Vec<String>) {
        let idle = if terms.len() == 2 { terms.to_vec() } else { self.idle.clone() };
        let story = format!("{}{terms:?}", self.story);
        let (master, seats) = (self.master.filter(|_| terms != DEPOSE), self.seats + usize::from(terms == WIDEN));
        (Self { idle, story, master, seats, ..*self }, vec![String::from_utf8_lossy(terms).into()])
    }

    fn rewound(&self, then: &Self) -> Self {
        Self { master: self.master, seats: self.seats, ..then.clone() }
    }

    fn fingerprint(&self) -> Vec<u8> {
        self.story.clone().into_bytes()
    }
}

pub type Toy = Table<Diary>;

pub fn keys(seat: usize) -> SeatKeys {
    SeatKeys::from_seed([seat as u8 + 1; 32])
}

pub fn lobby(name: &str, players: usize) -> Toy {
    let mut table = Toy::found(&keys(0), name, Device([0; 32]), vec![0]);
    for seat in 1..players {
        let (join, player) = join(&table, seat);
        table.take(&[table.admit(&keys(0), &player), join]);
    }
    table
}

pub fn join(table: &Toy, who: usize) -> (Record, Player) {
    let join = Player::join(&keys(who), table.campaign(), Device([who as u8; 32]), vec![who as u8]);
    (join.clone(), Player::of(&join).unwrap())
}

/// Has `host` let `who` in as a guest.
pub fn guest(table: &mut Toy, host: usize, who: usize) -> Player {
    let (join, player) = join(table, who);
    table.take_from(keys(host).author(), &[table.vouch(&keys(host), &player), join]);
    player
}

/// The members in order, and then bots.
pub fn start(table: &Toy, seats: usize, setup: &[u8]) -> Result<Record, String> {
    let roster: Vec<_> = (0..seats).map(|seat| table.members().get(seat).cloned()).collect();
    table.start(&keys(0), &roster, setup.to_vec())
}

pub fn started(name: &str, players: usize, setup: &[u8]) -> Toy {
    let mut table = lobby(name, players);
    table.take(&[start(&table, players, setup).unwrap()]);
    table
}

pub fn records(table: &Toy) -> Vec<Record> {
    table.records().cloned().collect()
}

pub fn copy(table: &Toy) -> Toy {
    let mut copy = Toy::new(table.campaign());
    copy.take(&records(table));
    copy
}

pub fn hashes(table: &Toy) -> Vec<Id> {
    table.rounds().iter().map(|round| round.state_hash()).collect()
}

pub fn seal(table: &mut Toy, seats: impl IntoIterator<Item = usize>) {
    for seat in seats {
        table.take(&[table.seal(&keys(seat), format!("orders of {seat}").as_bytes()).unwrap()]);
    }
}

/// One app does all that it can with what the table holds.
pub fn visit(table: &mut Toy, seat: usize, deadline_passed: bool) -> bool {
    let before = table.records().count();
    while !table.take(&table.duties(&keys(seat), deadline_passed)).is_empty() {}
    table.records().count() > before
}

/// These apps share the table until none has more to sign.
pub fn settle(table: &mut Toy, seats: impl Iterator<Item = usize> + Clone, deadline_passed: bool) {
    while seats.clone().filter(|seat| visit(table, *seat, deadline_passed)).count() > 0 {}
}

/// Seat 0 moves, and these seats vote aye.
pub fn carry(table: &mut Toy, step: Step, terms: &[u8], voters: impl IntoIterator<Item = usize>) -> Id {
    let motion = table.propose(&keys(0), Motion { step, terms: terms.to_vec() }).unwrap();
    table.take(std::slice::from_ref(&motion));
    vote(table, motion.id(), true, voters);
    motion.id()
}

pub fn vote(table: &mut Toy, motion: Id, aye: bool, voters: impl IntoIterator<Item = usize>) {
    for voter in voters {
        table.take(&[table.vote(&keys(voter), motion, aye).unwrap()]);
    }
}
