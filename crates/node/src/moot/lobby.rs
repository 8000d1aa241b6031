//! Founding, inviting, admitting and starting.

use warmoot_api::{Knock, Lobby, Pace, Plan};
use warmoot_rules::{Dice, Faction, Ruler, Settings, Setup, Shield, mapmaking};
use warmoot_table::{Device, Id, Player, Record, SeatKeys};

use super::{
    Moot,
    notes::{Hosting, Knocking},
};
use crate::{
    audit::ruler,
    error::{Result, refusal, require, text},
    game::{Charter, Table, to_json},
    invitation::Invitation,
    net::Whereabouts,
};

const MAX_NAME: usize = 40;
const MAX_REALMS: u8 = 8;

const BOTS: [&str; 16] = [
    "Aldebrand",
    "Brannoch",
    "Cressida",
    "Dagomar",
    "Eskarn",
    "Fenwyth",
    "Gorrim",
    "Hesper",
    "Isolt",
    "Jorund",
    "Kethra",
    "Lothmar",
    "Morwen",
    "Nazrak",
    "Osric",
    "Perrin",
];

/// A campaign that has an id and is not yet saved.
pub struct Founding {
    seed: [u8; 32],
    table: Table,
    plan: Plan,
}

impl Founding {
    pub fn new(name: &str, ruler: Ruler, realms: u8, device: Device) -> Result<Self> {
        require((2..=MAX_REALMS).contains(&realms), format!("a campaign has 2 to {MAX_REALMS} realms"))?;
        let (seed, name) = (rand::random(), text("a campaign's name", name, 60)?);
        let table = Table::found(&SeatKeys::from_seed(seed), name, device, to_json(&checked(ruler)?));
        let map = mapmaking::generate(realms, rand::random());
        Ok(Self { seed, table, plan: Plan { map, settings: Settings::default(), pace: Pace::default() } })
    }

    pub fn campaign(&self) -> Id {
        self.table.campaign()
    }
}

pub fn checked(ruler: Ruler) -> Result<Ruler> {
    let name = text("a player's name", &ruler.name, MAX_NAME)?.to_owned();
    Ok(Ruler { name, faction: Faction::named(text("a faction's name", &ruler.faction.0, MAX_NAME)?), ..ruler })
}

pub fn same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Hosting {
    /// Each waiting player's `Join`, with who they are.
    pub fn waiting(&self) -> impl Iterator<Item = (Record, Ruler)> {
        self.knocks.iter().filter_map(|bytes| {
            let join = Record::parse(bytes).ok()?;
            let ruler = ruler(&Player::of(&join)?)?;
            Some((join, ruler))
        })
    }
}

impl Moot {
    pub fn found(&mut self, Founding { seed, table, plan }: Founding) -> Result<()> {
        self.take_seat(seed)?;
        let (knocks, turned_away) = Default::default();
        self.note(|notes| notes.hosting = Some(Hosting { plan, secret: rand::random(), knocks, turned_away }))?;
        self.publish(&table.records().cloned().collect::<Vec<_>>())
    }

    /// Keeps the seat of an earlier knock, which the founder may already have admitted.
    pub fn join(&mut self, invitation: Invitation, ruler: Ruler) -> Result<()> {
        if self.me().is_some() {
            return Ok(());
        }
        if self.keys.is_none() {
            self.take_seat(rand::random())?;
        }
        self.note(|notes| {
            notes.addresses.insert(invitation.founder.to_string(), invitation.whereabouts.clone());
            notes.knocking = Some(Knocking { invitation, ruler, heard: false, refusal: None });
        })
    }

    /// This device's player, once admitted.
    pub(super) fn me(&self) -> Option<Player> {
        let author = self.keys.as_ref()?.author();
        self.table.members().into_iter().find(|member| member.author == author)
    }

    pub(super) fn hosting(&self) -> Result<&Hosting> {
        require(self.table.open_round().is_none(), "the campaign has already started")?;
        self.notes.hosting.as_ref().ok_or_else(|| refusal("only the founder can do that"))
    }

    pub(super) fn host(&mut self, change: impl FnOnce(&mut Hosting)) -> Result<()> {
        self.hosting()?;
        self.note(|notes| _ = notes.hosting.as_mut().map(change))
    }

    pub(super) fn invite(&self, founder: Device, whereabouts: Whereabouts) -> Result<String> {
        let (campaign, name, secret) = (self.table.campaign(), self.name().to_owned(), self.hosting()?.secret);
        Ok(Invitation { campaign, name, secret, founder, whereabouts }.to_string())
    }

    fn knock_of(&self, name: &str) -> Result<Record> {
        let knock = self.hosting()?.waiting().find(|(_, ruler)| same_name(&ruler.name, name));
        knock.map(|(join, _)| join).ok_or_else(|| refusal(format!("nobody called {name} is waiting to join")))
    }

    pub(super) fn admit(&mut self, name: &str) -> Result<()> {
        let join = self.knock_of(name)?;
        require(self.table.members().len() < MAX_REALMS.into(), format!("all {MAX_REALMS} seats are taken"))?;
        self.publish(&[self.table.admit(self.keys()?, &join), join.clone()])?;
        self.host(|hosting| hosting.knocks.retain(|knock| knock != join.bytes()))
    }

    pub(super) fn turn_away(&mut self, name: &str) -> Result<()> {
        let join = self.knock_of(name)?;
        self.host(|hosting| {
            hosting.knocks.retain(|knock| knock != join.bytes());
            hosting.turned_away.insert(join.author());
        })
    }

    pub(super) fn save_plan(&mut self, plan: Plan) -> Result<()> {
        self.host(|hosting| hosting.plan = plan)
    }

    /// The members in order, each with a shield unlike those before.
    pub(super) fn rulers(&self) -> Vec<Ruler> {
        let mut rulers = Vec::new();
        self.table.members().iter().filter_map(ruler).for_each(|ruler| seat(&mut rulers, ruler));
        rulers
    }

    pub fn start(&mut self) -> Result<()> {
        let Plan { map, settings, pace } = self.hosting()?.plan.clone();
        let (mut rulers, realms) = (self.rulers(), usize::from(mapmaking::realms(&map)));
        let players = rulers.len();
        require(players <= realms, format!("the map has {realms} Capitals for {players} players"))?;
        let mut dice = Dice::new(self.table.campaign().0);
        while rulers.len() < realms.min(MAX_REALMS.into()) {
            let name = |name: &&str| format!("{name} (bot)");
            let free = BOTS.iter().map(name).filter(|name| rulers.iter().all(|ruler| !same_name(&ruler.name, name)));
            let name = dice.pick("name", &free.collect::<Vec<_>>()).cloned().unwrap_or_default();
            let faction = Faction::named(dice.pick("faction", &Faction::ARMIES).map_or("", |(id, _)| id));
            seat(&mut rulers, Ruler { name, faction, shield: Shield::default() });
        }
        let charter = to_json(&Charter { setup: Setup { settings, map, rulers }, pace });
        self.publish(&[self.table.start(self.keys()?, realms, charter).map_err(refusal)?])?;
        self.note(|notes| notes.hosting = None)
    }

    pub(super) fn lobby(&self) -> Lobby {
        let hosting = self.hosting().ok();
        Lobby {
            players: self.rulers(),
            knocks: hosting.into_iter().flat_map(Hosting::waiting).map(|(_, ruler)| Knock { ruler }).collect(),
            plan: hosting.map(|hosting| hosting.plan.clone()),
        }
    }
}

fn seat(rulers: &mut Vec<Ruler>, ruler: Ruler) {
    let taken: Vec<_> = rulers.iter().map(|ruler| ruler.shield).collect();
    rulers.push(Ruler { shield: ruler.shield.apart_from(&taken), ..ruler });
}
