//! Some players, each with a home, and the campaign that they have started.

use std::{
    fs,
    path::{Path, PathBuf},
};

use automerge::{Automerge, ROOT, transaction::Transactable};
use tempfile::TempDir;
use warmoot_api::{Edition, Pace, Reach};
use warmoot_rules::{Decisions, Dice, Faction, RealmId, Ruler, Settings, Setup, Shield, bot, mapmaking};
use warmoot_table::{Device, Game, Id, Player, Record, SeatKeys};

use crate::{
    Node,
    formats::{Whereabouts, notes::Notes, profile::Profile},
    game::{Charter, Opening, Round, Table},
    moot::Moot,
    sync::{Harbour, Member},
};

/// Six, unless `WARMOOT_PLAYERS` says otherwise.
pub fn seats() -> u8 {
    std::env::var("WARMOOT_PLAYERS").map_or(6, |count| count.parse().unwrap())
}

pub fn quorum() -> u8 {
    (seats() + 3) / 2
}

pub struct Group {
    pub id: Id,
    folder: TempDir,
    /// Each one's device, and its port on loopback.
    book: Vec<(Device, Whereabouts)>,
    lobby: Vec<Record>,
}

fn seed(seat: u8) -> [u8; 32] {
    [seat + 1; 32]
}

fn to_json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).unwrap()
}

pub fn keys(seat: u8) -> SeatKeys {
    SeatKeys::from_seed(seed(seat))
}

pub fn decisions(round: &Round, seat: u8) -> Decisions {
    bot::decide(&round.state().campaign, RealmId(seat), &mut Dice::from_number(round.number() as u64))
}

impl Group {
    pub fn new(years: u32) -> Self {
        let folder = TempDir::new().unwrap();
        let homes = (0..seats()).map(|seat| Node::open(&folder.path().join(seat.to_string()), Reach::Off).unwrap());
        let settings = homes.map(|home| home.core.setting().unwrap());
        let book: Vec<_> =
            settings.map(|it| (Device(*it.key.public().as_bytes()), Whereabouts::loopback(it.port))).collect();
        let ruler =
            |seat| Ruler { name: format!("Bot {seat}"), faction: Faction::named("Ogres"), shield: Shield::default() };
        let profile = |seat| to_json(&Profile::player(ruler(seat)).unwrap());
        let mut table = Table::found(&keys(0), &format!("{years} years"), book[0].0, profile(0));
        for seat in 1..seats() {
            let join = Player::join(&keys(seat), table.campaign(), book[usize::from(seat)].0, profile(seat));
            table.take(&[table.admit(&keys(0), &Player::of(&join).unwrap()), join]);
        }
        let settings = Settings { years, instant_win: false, ..Settings::default() };
        let setup = Setup {
            settings,
            map: mapmaking::generate_for_club(seats(), 1),
            rulers: (0..seats()).map(ruler).collect(),
        };
        let opening = Opening::Muster(Box::new(setup));
        let affairs = Some(warmoot_rules::Affairs::default());
        let charter = Charter {
            opening,
            pace: Pace::default(),
            schedule: None,
            master: None,
            affairs,
            release: Edition::NEWEST.release,
        };
        let players: Vec<_> = table.members().into_iter().map(Some).collect();
        table.take(&[table.start(&keys(0), &players, to_json(&charter)).unwrap()]);
        let group = Self { id: table.campaign(), folder, book, lobby: table.records().cloned().collect() };
        group.store(&group.lobby);
        group
    }

    pub fn path(&self, name: impl ToString) -> PathBuf {
        self.folder.path().join(name.to_string())
    }

    /// The campaign's folder in a seat's home.
    pub fn campaign(&self, seat: u8) -> PathBuf {
        self.path(seat).join(format!("campaigns/{}", self.id))
    }

    pub fn open(&self, home: impl ToString) -> Node {
        Node::open(&self.path(home), Reach::Off).unwrap()
    }

    pub fn with<T>(&self, node: &Node, work: impl FnOnce(&mut Moot) -> T) -> T {
        node.core.moot(self.id, work).unwrap()
    }

    /// Bots play it out at one table. Gives the records of each year in the order of their signing, the lobby's first.
    pub fn play(&self) -> Vec<Vec<Record>> {
        let (mut table, mut years) = (Table::new(self.id), vec![self.lobby.clone()]);
        table.take(&self.lobby);
        while let Some(round) = table.open_round().filter(|round| !round.state().is_over()) {
            years.resize(round.state().campaign.date.year as usize + 1, Vec::new());
            let asked = (0..seats()).filter(|seat| round.asks(*seat) && round.seals_by(*seat) == 0);
            let mut signed: Vec<_> =
                asked.map(|seat| table.seal(&keys(seat), &to_json(&decisions(round, seat))).unwrap()).collect();
            signed.extend((0..seats()).flat_map(|seat| table.duties(&keys(seat), false)));
            table.take(&signed);
            years.last_mut().unwrap().extend(signed);
        }
        years
    }

    /// Puts these records in every home, in place of what it held.
    pub fn store(&self, records: &[Record]) {
        let document = document(records).save_nocompress();
        for seat in 0..seats() {
            let node = self.store_in(&self.path(seat), seat, &document);
            self.with(&node, |moot| moot.learn_addresses(Device::default(), &self.book)).unwrap();
        }
    }

    /// Makes a home for this seat, with this document.
    pub fn store_in(&self, home: &Path, seat: u8, document: &[u8]) -> Node {
        let campaign = home.join(format!("campaigns/{}", self.id));
        _ = fs::remove_dir_all(&campaign);
        fs::create_dir_all(&campaign).unwrap();
        fs::write(home.join("device.json"), fs::read(self.path(seat).join("device.json")).unwrap()).unwrap();
        fs::write(campaign.join("keys.json"), to_json(&[seed(seat)])).unwrap();
        fs::write(campaign.join("notes.json"), to_json(&Notes::default())).unwrap();
        fs::write(campaign.join("records.automerge"), document).unwrap();
        Node::open(home, Reach::Off).unwrap()
    }
}

/// With a change for each record, which is the most that play can make.
pub fn document(records: &[Record]) -> Automerge {
    let mut doc = Automerge::new();
    for record in records {
        let mut adding = doc.transaction();
        adding.put(ROOT, record.id().to_string(), record.bytes().to_vec()).unwrap();
        adding.commit();
    }
    doc
}
