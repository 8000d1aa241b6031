//! How a scenario ends, and how that compares with what was expected.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::board::{Board, same};
use crate::{Banner, BannerId, Campaign, Event, Hex, Item, RealmId, text};

/// Realms and banners go by their names in the file. A banner raised in play is named like `red4`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub banners: BTreeMap<String, Hex>,
    /// Neutral hexes are absent.
    pub owners: BTreeMap<Hex, String>,
    /// Each side's points, for the battles that wait for a result.
    pub battles: BTreeMap<Hex, BTreeMap<String, u32>>,
    /// The round that is open.
    pub round: String,
    pub realms: BTreeMap<String, RealmOutcome>,
    /// The banners behind field works.
    pub fortified: Vec<String>,
    /// The banners with baggage trains.
    pub trains: Vec<String>,
    pub forts: Vec<Hex>,
    pub razed: Vec<Hex>,
    /// Such as "Warding C3".
    pub spells: Vec<String>,
    pub winners: Vec<String>,
    /// The lines of the battle sheets.
    pub sheets: Vec<String>,
    /// The lines of the chronicle.
    pub events: Vec<String>,
    /// Where the result differs from what the file expects.
    pub mismatches: Vec<String>,
    /// The campaign as it is left. In JSON it stands for the keys that edition 2 adds, such as `allies` and `raids`.
    #[serde(flatten, serialize_with = "affairs")]
    pub campaign: Campaign,
}

#[derive(Serialize)]
struct AffairsOutcome {
    allies: BTreeMap<String, Vec<String>>,
    raids: Vec<[String; 2]>,
    /// Each realm's betrayed.
    forsworn: BTreeMap<String, Vec<String>>,
    /// The battles that have stayed open.
    open: Vec<Hex>,
    /// Banners are named like `red1` here, and in `company`.
    renown: BTreeMap<String, u32>,
    company: Option<String>,
    shadow: Option<String>,
}

fn affairs<S: Serializer>(campaign: &Campaign, serializer: S) -> Result<S::Ok, S::Error> {
    let (affairs, name) = (campaign.affairs(), |realm| campaign.name(realm));
    let banner = |id: BannerId| format!("{}{}", name(id.realm), id.number);
    let each = |test: &dyn Fn(RealmId, RealmId) -> bool| {
        let others = |realm| campaign.rivals(realm).filter(|other| test(realm, *other)).map(name).collect();
        campaign.realm_ids().map(|realm| (name(realm), others(realm))).collect()
    };
    let outcome = AffairsOutcome {
        allies: each(&|realm, other| campaign.are_allies(realm, other)),
        raids: affairs.raids.iter().map(|raid| raid.realms().map(name)).collect(),
        forsworn: each(&|realm, other| affairs.betrayals.contains(&[realm, other])),
        open: campaign.battles.iter().map(|battle| battle.hex).filter(|hex| campaign.is_open(*hex)).collect(),
        renown: affairs.generals.iter().map(|general| (banner(general.banner), general.renown)).collect(),
        company: affairs.company.map(banner),
        shadow: affairs.shadow.map(name),
    };
    outcome.serialize(serializer)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RealmOutcome {
    pub hq: Option<Hex>,
    pub score: u32,
    pub battles_won: u32,
    pub gold: u32,
    pub debt: u32,
    pub windfalls: u32,
    pub banked: u32,
    pub sage: bool,
    pub scouts: Vec<Hex>,
    pub spies: Vec<String>,
    pub armoury: Vec<String>,
    pub empowered: bool,
}

impl Outcome {
    pub(super) fn of(position: &Board, events: &[Event]) -> Self {
        let campaign = &position.campaign;
        let name = |banner: &Banner| match position.banners.iter().find(|(_, id)| **id == banner.id) {
            Some((name, _)) => text::plain(name),
            None => format!("{}{}", campaign.name(banner.id.realm), banner.id.number),
        };
        let banners = |test: fn(&Banner) -> bool| campaign.banners.iter().filter(|it| test(it)).map(name).collect();
        let hexes = || campaign.map.land().map(|(hex, _)| hex);
        let points = |side: &crate::Side| (campaign.name(side.banner.realm), side.points);
        Self {
            banners: campaign.banners.iter().map(|banner| (name(banner), banner.at)).collect(),
            owners: hexes().filter_map(|hex| Some((hex, campaign.name(campaign.owner(hex)?)))).collect(),
            battles: campaign.battles.iter().map(|it| (it.hex, it.sides.iter().map(points).collect())).collect(),
            round: campaign.title(),
            realms: campaign
                .realm_ids()
                .filter_map(|it| Some((campaign.name(it), RealmOutcome::of(campaign, it)?)))
                .collect(),
            fortified: banners(|banner| banner.fortified),
            trains: banners(|banner| banner.train),
            forts: hexes().filter(|hex| campaign.has_fort(*hex)).collect(),
            razed: hexes().filter(|hex| campaign.is_razed(*hex)).collect(),
            spells: campaign.spells.iter().map(|it| format!("{} {}", it.spell.name(), it.hex)).collect(),
            winners: campaign.winners().iter().map(|realm| campaign.name(*realm)).collect(),
            sheets: campaign.games().flat_map(|battle| battle.describe(campaign)).collect(),
            events: events.iter().map(|event| event.line(campaign)).collect(),
            mismatches: Vec::new(),
            campaign: campaign.clone(),
        }
    }

    pub(super) fn differences(&self, expect: &toml::Table) -> Result<Vec<String>, String> {
        let actual = serde_json::to_value(self).map_err(|error| error.to_string())?;
        let mut found = Vec::new();
        for (key, expected) in expect {
            let expected = serde_json::to_value(expected).map_err(|error| error.to_string())?;
            if key == "told" || key == "untold" {
                let phrases: Vec<String> =
                    serde_json::from_value(expected).map_err(|_| format!("expect.{key} must be a list of phrases"))?;
                for phrase in phrases {
                    let told = self.events.iter().chain(&self.sheets).any(|line| line.contains(&phrase));
                    let fault = if told { "was told" } else { "was not told" };
                    found.extend((told != (key == "told")).then(|| format!("{key}: {phrase:?} {fault}")));
                }
            } else {
                let actual = actual.get(key).ok_or_else(|| format!("there is nothing called {key:?} to expect"))?;
                compare(key, &expected, actual, key == "battles", &mut found);
            }
        }
        Ok(found.iter().map(|line| text::plain(line)).collect())
    }
}

/// Tables need only agree where `expected` speaks, unless they must be `complete`. Lists are in any order.
fn compare(path: &str, expected: &Value, actual: &Value, complete: bool, found: &mut Vec<String>) {
    let (Value::Object(expected), Value::Object(actual)) = (expected, actual) else {
        let [expected, actual] = [expected, actual].map(show);
        found.extend((!same(&expected, &actual)).then(|| format!("{path}: expected {expected}, got {actual}")));
        return;
    };
    let mut seen = BTreeSet::new();
    for (key, expected) in expected {
        let entry = actual.get_key_value(key).or(actual.iter().find(|(name, _)| same(name, key)));
        seen.extend(entry.map(|(name, _)| name));
        compare(&format!("{path}.{key}"), expected, entry.map_or(&Value::Null, |(_, it)| it), complete, found);
    }
    for (key, actual) in actual.iter().filter(|(key, _)| complete && !seen.contains(key)) {
        found.push(format!("{path}.{key}: expected none, got {}", show(actual)));
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::String(text) => text.trim().into(),
        Value::Array(items) => {
            let mut items: Vec<_> = items.iter().map(show).collect();
            items.sort_by_key(|item| item.to_lowercase());
            format!("[{}]", items.join(", "))
        }
        Value::Object(table) => text::join(table.iter().map(|(key, value)| format!("{key} {}", show(value))), ", "),
        other => other.to_string(),
    }
}

impl RealmOutcome {
    fn of(campaign: &Campaign, realm: RealmId) -> Option<Self> {
        let state = campaign.realm(realm)?;
        let name = |item: &Item| match item {
            Item::Magic { name, .. } => name.clone(),
            Item::Artefact(artefact) => artefact.name.clone(),
        };
        Some(Self {
            hq: state.hq,
            score: campaign.score(realm),
            battles_won: state.battles_won,
            gold: state.gold,
            debt: state.debt,
            windfalls: state.windfalls,
            banked: state.banked,
            sage: state.sage,
            scouts: campaign.scouts.iter().filter(|scout| scout.realm == realm).map(|scout| scout.at).collect(),
            spies: state.spies.iter().map(|spy| campaign.name(spy.rival)).collect(),
            armoury: state.armoury.iter().map(name).collect(),
            empowered: state.commission.as_ref().is_some_and(|commission| commission.empowered),
        })
    }
}
