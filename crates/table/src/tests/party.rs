//! A game with no rules, and a table of friends to play it.

use crate::{Device, Game, Id, Player, Record, Seat, SeatKeys, Table, Turn};

/// Remembers every turn, so that any difference shows in the state hash. Its set-up is the number of rounds, then
/// any seats that are never asked.
pub struct Diary {
    rounds_left: u8,
    idle: Vec<Seat>,
    story: String,
}

impl Game for Diary {
    type Event = ();
    const RULES: u32 = 1;
    const RELEASE: [u16; 3] = [1, 0, 0];

    fn start(_: u32, setup: &[u8], _: usize) -> Result<Self, String> {
        let (rounds_left, idle) = setup.split_first().ok_or("no rounds")?;
        Ok(Self { rounds_left: *rounds_left, idle: idle.to_vec(), story: String::new() })
    }

    fn asks(&self, seat: Seat) -> bool {
        !self.idle.contains(&seat)
    }

    fn is_over(&self) -> bool {
        self.rounds_left == 0
    }

    fn resolve(&self, turn: &Turn) -> (Self, Vec<()>) {
        let story = format!("{}{turn:?}", self.story);
        (Self { rounds_left: self.rounds_left - 1, idle: self.idle.clone(), story }, Vec::new())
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
        let join = Player::join(&keys(seat), table.campaign(), Device([seat as u8; 32]), vec![seat as u8]);
        table.take(&[table.admit(&keys(0), &join), join]);
    }
    table
}

pub fn started(name: &str, players: usize, setup: &[u8]) -> Toy {
    let mut table = lobby(name, players);
    table.take(&[table.start(&keys(0), players, setup.to_vec()).unwrap()]);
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
