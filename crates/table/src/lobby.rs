//! Founding a campaign, and starting it.

use crate::{
    body::Body,
    door::campaign_id,
    game::Game,
    id::{Author, Device},
    keys::SeatKeys,
    record::Record,
    roster::{Player, Roster},
    shelf::Shelf,
    table::Table,
};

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
        self.start_under(G::RULES, founder, seats, setup)
    }

    /// As [`Self::start`], with this version of the rules.
    pub fn start_under(
        &self,
        rules: u32,
        founder: &SeatKeys,
        seats: &[Option<Player>],
        setup: Vec<u8>,
    ) -> Result<Record, String> {
        let roster: Vec<_> = seats.iter().map(|player| Some(player.as_ref()?.join)).collect();
        Roster::read(&self.held.records, &roster)?;
        G::start(rules, &setup, roster.len())?;
        let start = self.sign(founder, Body::Start { roster, rules, setup: setup.into() });
        Record::parse(start.bytes()).map_err(|bad| format!("the start would be a record that {bad}"))
    }
}
