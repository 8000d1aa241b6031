//! Setting out a scenario's position.

use std::collections::BTreeMap;

use super::file::{self, File};
use crate::{
    Affairs, Artefact, Award, Banner, BannerId, Campaign, ClubRules, Commission, Date, Dice, Enchantment, Faction,
    Fought, Hex, HouseRules, Item, Link, Map, Phase, Realm, RealmId, Ruler, Scout, Season, Settings, Settlement,
    Shield, Spy, Tier, Tile,
    dice::Roll,
    mapmaking::{CLUB_REALMS, MAX_SIDE, REALMS},
    words::Words,
};

pub(super) struct Board {
    pub campaign: Campaign,
    pub dice: Dice,
    pub banners: BTreeMap<String, BannerId>,
}

impl Board {
    pub(super) fn new(file: &File) -> Result<Self, String> {
        let club = match file.edition {
            None | Some(1) => None,
            Some(2) => Some(ClubRules::off()),
            Some(other) => return Err(format!("`edition` must be 1 or 2, not {other}")),
        };
        Self::on(grid(file)?, HouseRules::new(Settings::default(), club), file)
    }

    /// The file's hexes and settings go over these.
    pub(super) fn on(map: Map, rules: HouseRules, file: &File) -> Result<Self, String> {
        let rules = rules.with_table(&file.settings);
        let HouseRules { settings, club } = rules.map_err(|error| format!("[settings]: {error}"))?;
        let mut campaign = Campaign::bare(settings, map, Vec::new());
        campaign.affairs = club.map(|rules| Box::new(Affairs::new(rules)));
        campaign.date = Date { year: file.year.unwrap_or(1), season: file.season.map_or(Season::Spring, |it| it.0) };
        if !(1..=campaign.settings.years).contains(&campaign.date.year) {
            return Err(format!("`year` must be from 1 to {}", campaign.settings.years));
        }
        campaign.phase = match campaign.date.season {
            Season::Muster => Phase::Spending,
            Season::Winter if file.realms.values().any(|realm| realm.gold.is_some()) => Phase::Spending,
            Season::Winter => Phase::Agents,
            _ => Phase::Orders,
        };
        let mut position = Self { campaign, dice: Dice::from_number(file.seed), banners: BTreeMap::new() };
        position.seat_realms(file)?;
        for (hex, tile) in &file.hexes {
            position.paint(hex, tile).map_err(|fault| format!("hex {hex}: {fault}"))?;
        }
        for (realm, (name, written)) in position.campaign.realm_ids().zip(&file.realms) {
            position.endow(realm, written).map_err(|fault| format!("realm {name}: {fault}"))?;
        }
        position.make_friends(file)?;
        for (number, fought) in (1..).zip(&file.results) {
            position.record(fought).map_err(|fault| format!("result {number}: {fault}"))?;
        }
        // Names that end in a number go first, so that `red2` is banner 2 whatever else there is.
        let (numbered, others): (Vec<_>, Vec<_>) = file.banners.iter().partition(|(name, _)| number_in(name).is_some());
        for (name, banner) in numbered.into_iter().chain(others) {
            position.raise(name, banner).map_err(|fault| format!("banner {name}: {fault}"))?;
        }
        for realm in position.campaign.realm_ids() {
            let hq = position.campaign.best_hq(realm);
            position.campaign.realms[realm.index()].hq = hq;
        }
        position.give_followers(file)?;
        position.overlay(file)?;
        position.campaign.stock_the_land();
        for (key, rolls) in &file.dice {
            position.script(key, rolls).map_err(|fault| format!("dice {key:?}: {fault}"))?;
        }
        Ok(position)
    }

    pub(super) fn realm(&self, name: &str) -> Result<RealmId, String> {
        let named = |realm: &RealmId| same(&self.campaign.name(*realm), name);
        self.campaign.realm_ids().find(named).ok_or_else(|| format!("there is no realm called {name:?}"))
    }

    fn land(&mut self, hex: Hex) -> Result<&mut Tile, String> {
        let is_land = self.campaign.map.is_land(hex);
        let tile = self.campaign.map.tiles.get_mut(&hex).ok_or_else(|| format!("{hex} is off the map"))?;
        if is_land { Ok(tile) } else { Err(format!("{hex} is Sea")) }
    }

    fn seat_realms(&mut self, file: &File) -> Result<(), String> {
        let most = if self.campaign.affairs.is_some() { *CLUB_REALMS.end() } else { *REALMS.end() };
        if !(1..=usize::from(most)).contains(&file.realms.len()) {
            return Err(format!("[realms] must list 1 to {most} realms"));
        }
        for (realm, (name, written)) in (0..).map(RealmId).zip(&file.realms) {
            let hq = written.hq.ok_or_else(|| format!("realm {name} needs an `hq`"))?;
            if self.realm(name).is_ok() {
                return Err(format!("two realms are called {name:?}"));
            }
            let tile = self.land(hq).map_err(|fault| format!("realm {name}: {fault}"))?;
            if tile.owner.replace(realm).is_some() {
                return Err(format!("realm {name}: {hq} is another realm's HQ"));
            }
            (tile.settlement, tile.fort) = (Some(Settlement::Capital), true);
            let faction = Faction::typed(written.faction.as_deref().unwrap_or("empire-of-man"));
            self.campaign.realms.push(Realm::new(Ruler { name: name.clone(), faction, shield: Shield::default() }, hq));
        }
        Ok(())
    }

    fn paint(&mut self, hex: &str, written: &file::Tile) -> Result<(), String> {
        let hex = hex.parse::<Hex>().map_err(|error| error.to_string())?;
        let owner = written.owner.as_deref().map(|name| self.realm(name)).transpose()?;
        let tile = self.land(hex)?;
        *tile = Tile {
            terrain: written.terrain.map_or(tile.terrain, |it| it.0),
            river: written.river || tile.river,
            bridge: written.bridge || tile.bridge,
            fort: written.fort.unwrap_or(tile.fort && !written.razed),
            razed: written.razed,
            settlement: written.settlement.map(|it| it.0).or(tile.settlement),
            point: written.point.map(|it| it.0).or(tile.point),
            owner: owner.or(tile.owner),
            name: written.name.clone().unwrap_or_else(|| tile.name.clone()),
            lore: tile.lore.clone(),
        };
        if tile.owner.is_some() {
            self.land(hex).map_err(|fault| format!("{fault}, which nobody can own"))?;
        }
        Ok(())
    }

    fn endow(&mut self, realm: RealmId, written: &file::Realm) -> Result<(), String> {
        for &hex in &written.land {
            self.land(hex)?.owner = Some(realm);
        }
        for (number, &at) in (1..=u8::MAX).zip(&written.scouts) {
            self.land(at)?;
            self.campaign.scouts.push(Scout { realm, number, at });
        }
        let spies = written.spies.iter().map(|name| Ok(Spy { rival: self.realm(name)?, safe: false }));
        let spies = spies.collect::<Result<_, String>>()?;
        let artefact = written.commission.as_deref().map(|words| Artefact::read(&mut Words::new(words))).transpose();
        let muster = if self.campaign.date.season == Season::Muster { self.campaign.settings.muster_gold } else { 0 };
        let state = &mut self.campaign.realms[realm.index()];
        state.commission = artefact.map_err(|it| it.reason)?.map(|artefact| Commission { artefact, empowered: false });
        (state.gold, state.debt) = (written.gold.map_or(muster, u32::from), written.debt.into());
        (state.banked, state.battles_won) = (written.banked.into(), written.battles_won.into());
        (state.sage, state.spies) = (written.sage, spies);
        state.armoury = written.armoury.iter().map(|words| item(words)).collect::<Result<_, _>>()?;
        if written.score != 0 {
            self.affairs_for("score", "", "")?.awards.push(Award::new(realm, written.score.into(), "from before"));
        }
        Ok(())
    }

    fn record(&mut self, written: &file::Fought) -> Result<(), String> {
        let mut realms = [self.realm(&written.between[0])?, self.realm(&written.between[1])?];
        let winner = written.winner.as_deref().map(|name| self.realm(name)).transpose()?;
        if realms[0] == realms[1] || winner.is_some_and(|winner| !realms.contains(&winner)) {
            return Err("it is `between` two different realms, one of which is any `winner`".into());
        }
        written.at.map(|hex| self.land(hex)).transpose()?;
        realms.sort();
        let date = Date { year: written.year.unwrap_or(1), season: written.season.map_or(Season::Spring, |it| it.0) };
        self.affairs_for("results", "", "")?.results.push(Fought::new(date, written.at, realms, winner));
        if let Some(winner) = winner.filter(|_| written.at.is_some()) {
            self.campaign.realms[winner.index()].battles_won += 1;
        }
        Ok(())
    }

    fn raise(&mut self, name: &str, written: &file::Banner) -> Result<(), String> {
        let (realm, at) = (self.realm(&written.realm)?, written.at);
        if self.campaign.is_occupied(at) {
            return Err(format!("another banner starts at {at}"));
        }
        if !self.campaign.is_allys(realm, at) {
            self.land(at)?.owner = Some(realm);
        }
        if let Some(to) = written.pursuit.filter(|to| !to.touches(at) || !self.campaign.map.is_land(*to)) {
            return Err(format!("it cannot pursue into {to}, which is not land next to {at}"));
        }
        let mut ids = number_in(name).into_iter().chain(1..=u8::MAX).map(|number| BannerId { realm, number });
        let id = ids.find(|id| self.campaign.banner(*id).is_none()).ok_or("its realm has too many banners")?;
        self.campaign.place_banner(Banner {
            fortified: written.fortified,
            train: written.train,
            recovering: written.recovering.into(),
            pursuit: written.pursuit,
            ..Banner::new(id, at)
        });
        self.banners.insert(name.into(), id);
        Ok(())
    }

    /// Refuses a key that needs a rule which is not in play.
    fn affairs_for(&mut self, key: &str, rule: &str, switch: &str) -> Result<&mut Affairs, String> {
        let affairs = self.campaign.affairs.as_deref_mut().ok_or_else(|| format!("`{key}` needs `edition = 2`"))?;
        if affairs.rules.has(rule) { Ok(affairs) } else { Err(format!("`{key}` needs `{switch}` under [settings]")) }
    }

    fn make_friends(&mut self, file: &File) -> Result<(), String> {
        for names in &file.teams {
            let team = names.iter().map(|name| self.realm(name)).collect::<Result<_, _>>()?;
            self.affairs_for("teams", "", "")?.teams.push(team);
        }
        for (realm, written) in self.campaign.realm_ids().zip(file.realms.values()) {
            for name in &written.allies {
                let ally = self.realm(name)?;
                self.affairs_for("allies", "A1", "ally_limit = 1")?.pacts.insert([realm.min(ally), realm.max(ally)]);
            }
            for name in &written.forsworn {
                let betrayed = self.realm(name)?;
                self.affairs_for("forsworn", "A2", "ally_limit = 1")?.betrayals.insert([realm, betrayed]);
            }
        }
        let fault =
            "a realm cannot be its own ally, and a team has two realms or more, but not all, and none of another's";
        if self.campaign.pacts_are_sound() { Ok(()) } else { Err(fault.into()) }
    }

    fn give_followers(&mut self, file: &File) -> Result<(), String> {
        self.campaign.appoint_generals();
        for (realm, _) in self.campaign.realm_ids().zip(file.realms.values()).filter(|(_, written)| written.shadow) {
            if self.affairs_for("shadow", "N3", "bids = true")?.shadow.replace(realm).is_some() {
                return Err("two realms have the Shadow".into());
            }
        }
        for (id, written) in self.banners.clone().into_values().zip(file.banners.values()) {
            if written.company && self.affairs_for("company", "N2", "bids = true")?.company.replace(id).is_some() {
                return Err("two banners have the Free Company".into());
            }
            if let Some(renown) = written.renown {
                let generals = &mut self.affairs_for("renown", "G1", "generals = true")?.generals;
                generals.iter_mut().filter(|it| it.banner == id).for_each(|it| it.renown = renown.into());
            }
        }
        Ok(())
    }

    fn overlay(&mut self, file: &File) -> Result<(), String> {
        for (&a, &b) in file.roads.iter().flat_map(|road| road.iter().zip(road.iter().skip(1))) {
            if !(a.touches(b) && self.campaign.map.is_land(a) && self.campaign.map.is_land(b)) {
                return Err(format!("roads: {a} and {b} are not touching land"));
            }
            self.campaign.map.roads.insert(Link::new(a, b));
        }
        for &file::Enchantment { spell: file::Word(spell), at: hex } in &file.spells {
            self.land(hex).map_err(|fault| format!("spells: {fault}"))?;
            let until = spell.lasts_until(self.campaign.date);
            self.campaign.spells.push(Enchantment { spell, hex, caster: RealmId(0), until });
        }
        Ok(())
    }

    fn script(&mut self, key: &str, rolls: &[u32]) -> Result<(), String> {
        if let Some(roll) = rolls.iter().find(|roll| !(1..=6).contains(*roll)) {
            return Err(format!("a die shows 1 to 6, not {roll}"));
        }
        let words = &mut Words::new(key);
        let purpose = words.one_of(&PURPOSES, |(name, _)| name).map_err(|it| it.reason)?.1;
        let subject = words.rest();
        let roll = match purpose {
            Purpose::Banner(roll) => {
                let named =
                    self.banners.get(subject).or(self.banners.iter().find(|it| same(it.0, subject)).map(|it| it.1));
                roll(*named.ok_or_else(|| format!("there is no banner called {subject:?}"))?)
            }
            Purpose::Hex(roll) => roll(subject.parse::<Hex>().map_err(|error| error.to_string())?),
            Purpose::Realm(roll) => roll(self.realm(subject)?),
        };
        self.dice.script(&roll.key(), rolls.iter().copied());
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Purpose {
    Banner(fn(BannerId) -> Roll),
    Hex(fn(Hex) -> Roll),
    Realm(fn(RealmId) -> Roll),
}

const PURPOSES: [(&str, Purpose); 20] = [
    ("march", Purpose::Banner(Roll::March)),
    ("terrain", Purpose::Banner(Roll::Terrain)),
    ("swap", Purpose::Banner(Roll::Swap)),
    ("rank", Purpose::Banner(Roll::Rank)),
    ("recover", Purpose::Banner(Roll::Recover)),
    ("battle", Purpose::Banner(Roll::Battle)),
    ("general", Purpose::Banner(Roll::General)),
    ("fate", Purpose::Banner(Roll::Fate)),
    ("weather", Purpose::Hex(Roll::Weather)),
    ("obstacles", Purpose::Hex(Roll::Obstacles)),
    ("income", Purpose::Hex(Roll::Income)),
    ("spell", Purpose::Realm(Roll::Spell)),
    ("range", Purpose::Realm(Roll::Range)),
    ("spy", Purpose::Realm(Roll::Spy)),
    ("assassin", Purpose::Realm(Roll::Assassin)),
    ("agitator", Purpose::Realm(Roll::Agitator)),
    ("sage", Purpose::Realm(Roll::Sage)),
    ("item", Purpose::Realm(Roll::Item)),
    ("merchant", Purpose::Realm(Roll::Merchant)),
    ("shadow", Purpose::Realm(Roll::Shadow)),
];

/// Names match whatever their case and the spaces round them.
pub(super) fn same(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

fn number_in(name: &str) -> Option<u8> {
    name.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|number| *number > 0)
}

fn item(line: &str) -> Result<Item, String> {
    let words = &mut Words::new(line);
    match words.one_of(&Tier::ALL, Tier::name) {
        Ok(tier) => Ok(Item::Magic { tier, name: words.rest().into() }),
        Err(_) => Artefact::read(words).map(Item::Artefact).map_err(|_| {
            format!("{line:?} must start with minor, lesser, greater, weapon, armour, arcane or talisman")
        }),
    }
}

pub(super) fn grid(file: &File) -> Result<Map, String> {
    let size = file.size.as_deref().ok_or("missing field `size`")?;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides = size.split_once(['x', 'X', '×']).and_then(|(columns, rows)| side(columns).zip(side(rows)));
    let fault = || format!("`size` must be columns by rows, each from 1 to {MAX_SIDE}, such as \"7x7\", not {size:?}");
    sides.map(|(columns, rows)| Map::plain(columns, rows)).ok_or_else(fault)
}
