//! The pieces of a campaign, and finding them.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{
    Affairs, Banner, BannerId, Battle, BattleReport, Casting, ClubRules, Commission, Date, Enchantment, Faction, Hex,
    HouseRules, Item, Ledger, Map, Phase, RealmId, Ruler, Scout, Settings, Spy, goods::Economy, json::is_default,
    ruling::Pending,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    pub settings: Settings,
    pub map: Map,
    pub date: Date,
    pub(crate) phase: Phase,
    /// Indexed by [`RealmId`].
    pub realms: Vec<Realm>,
    /// By realm and number. A scattered banner is not among them.
    pub banners: Vec<Banner>,
    pub scouts: Vec<Scout>,
    /// By hex. Outside the Aftermath, only those that have stayed open (B11).
    pub battles: Vec<Battle>,
    /// Spells rolled this season that have yet to strike.
    pub castings: Vec<Casting>,
    pub spells: Vec<Enchantment>,
    pub(crate) winners: Vec<RealmId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pending: Pending,
    /// There exactly if the settings have an economy. Read it through [`Campaign::estates`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub economy: Option<Economy>,
    /// There exactly under edition 2. Read it through [`Campaign::affairs`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) affairs: Option<Box<Affairs>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Realm {
    pub ruler: Ruler,
    /// Where it began, whoever holds that now.
    pub capital: Hex,
    /// `None` while it has no land.
    pub hq: Option<Hex>,
    /// Has left the campaign for good (R3).
    pub removed: bool,
    /// The banners that wait to re-form.
    pub scattered: BTreeSet<u8>,
    pub battles_won: u32,
    /// What it may spend; 0 outside a Spending round.
    pub gold: u32,
    pub debt: u32,
    /// Due next Winter from captured trains, Quickening and rulings.
    pub windfalls: u32,
    /// Due next Winter from the Merchant.
    pub banked: u32,
    /// The latest Winter's accounts.
    pub ledger: Option<Ledger>,
    /// Has a Sage's re-roll in hand.
    pub sage: bool,
    pub spies: Vec<Spy>,
    /// The rival for whose Merchant its Assassin waits.
    pub assassin: Option<RealmId>,
    pub armoury: Vec<Item>,
    pub commission: Option<Commission>,
}

impl Campaign {
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The edition of the rules that it is played by.
    pub fn edition(&self) -> u32 {
        if self.affairs.is_some() { 2 } else { 1 }
    }

    /// Under edition 1 there are none, and every section is off.
    pub fn affairs(&self) -> &Affairs {
        static NONE: LazyLock<Affairs> = LazyLock::new(|| Affairs::new(ClubRules::off()));
        self.affairs.as_deref().unwrap_or_else(|| &NONE)
    }

    pub fn house_rules(&self) -> HouseRules {
        HouseRules::new(self.settings.clone(), self.affairs.as_ref().map(|affairs| affairs.rules.clone()))
    }

    /// With a resource economy that the table has voted for, though it has yet to begin.
    pub fn house_rules_to_come(&self) -> HouseRules {
        let mut rules = self.house_rules();
        rules.settings.economy = rules.settings.economy.or_else(|| self.affairs().coming_economy.clone());
        rules
    }

    /// Such as "Spring, year 1: Orders".
    pub fn title(&self) -> String {
        match self.phase {
            Phase::Over => format!("{}: the campaign is over", self.date),
            phase => format!("{}: {phase:?}", self.date),
        }
    }

    /// Empty until the campaign is over.
    pub fn winners(&self) -> &[RealmId] {
        &self.winners
    }

    pub fn realm_ids(&self) -> impl Iterator<Item = RealmId> + use<> {
        (0..=u8::MAX).map(RealmId).take(self.realms.len())
    }

    pub fn realm(&self, realm: RealmId) -> Option<&Realm> {
        self.realms.get(realm.index())
    }

    pub fn ruler(&self, realm: RealmId) -> Option<&Ruler> {
        self.realm(realm).map(|realm| &realm.ruler)
    }

    /// The ruler's name, safe to set in a sentence.
    pub fn name(&self, realm: RealmId) -> String {
        self.ruler(realm).map_or_else(|| "an unknown realm".into(), |ruler| crate::text::plain(&ruler.name))
    }

    /// Such as "Anna's banner 2".
    pub(crate) fn banner_name(&self, id: BannerId) -> String {
        format!("{}'s banner {}", self.name(id.realm), id.number)
    }

    pub fn banner(&self, id: BannerId) -> Option<&Banner> {
        self.banners.iter().find(|banner| banner.id == id)
    }

    pub fn banners_of(&self, realm: RealmId) -> impl Iterator<Item = &Banner> {
        self.banners.iter().filter(move |banner| banner.id.realm == realm)
    }

    pub fn banners_at(&self, hex: Hex) -> impl Iterator<Item = &Banner> {
        self.banners.iter().filter(move |banner| banner.at == hex)
    }

    /// A raid too, by its [`Hex::for_raid`].
    pub fn battle_at(&self, hex: Hex) -> Option<&Battle> {
        self.games().find(|battle| battle.hex == hex)
    }

    /// The battles, and then the raids.
    pub fn games(&self) -> impl Iterator<Item = &Battle> {
        self.battles.iter().chain(self.affairs.iter().flat_map(|affairs| &affairs.raids))
    }

    /// The other realms that are still in the campaign.
    pub(crate) fn rivals(&self, realm: RealmId) -> impl Iterator<Item = RealmId> {
        self.realm_ids().filter(move |rival| *rival != realm && self.realm(*rival).is_some_and(|it| !it.removed))
    }

    pub(crate) fn has_trait(&self, realm: RealmId, test: fn(&Faction) -> bool) -> bool {
        self.ruler(realm).is_some_and(|ruler| test(&ruler.faction))
    }

    pub(crate) fn hq(&self, realm: RealmId) -> Option<Hex> {
        self.realm(realm)?.hq
    }

    pub(crate) fn is_occupied(&self, hex: Hex) -> bool {
        self.banners_at(hex).next().is_some()
    }

    /// The result that the table has imposed on a battle that is still waiting.
    pub fn ruled_result(&self, hex: Hex) -> Option<&BattleReport> {
        self.pending.results.iter().find(|report| report.hex == hex)
    }

    pub(crate) fn place_banner(&mut self, banner: Banner) {
        self.banners.push(banner);
        self.banners.sort_by_key(|banner| banner.id);
    }
}

impl Realm {
    pub(crate) fn new(ruler: Ruler, capital: Hex) -> Self {
        Self {
            ruler,
            capital,
            hq: Some(capital),
            removed: false,
            scattered: Default::default(),
            battles_won: 0,
            gold: 0,
            debt: 0,
            windfalls: 0,
            banked: 0,
            ledger: None,
            sage: false,
            spies: Vec::new(),
            assassin: None,
            armoury: Vec::new(),
            commission: None,
        }
    }
}
