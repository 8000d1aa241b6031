//! What the stories and the window tests need to bring two players to a tabletop battle.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use warmoot_api::{Pace, Plan};
use warmoot_rules::{
    Ask, Campaign, Decisions, Dice, Faction, Hex, Order, RealmId, Ruler, Settings, Setup, Shield, mapmaking,
};

/// A campaign in which the first two realms can meet on open ground in one step, whatever the dice.
pub struct Battleground {
    pub plan: Plan,
    pub hex: Hex,
    /// Each one's orders that bring the battle about.
    pub marches: [Decisions; 2],
}

impl Battleground {
    pub fn new(realms: u8) -> Self {
        (0..200).find_map(|seed| Self::on(realms, seed)).expect("some map has such ground")
    }

    fn on(realms: u8, seed: u64) -> Option<Self> {
        let (settings, map) = (Settings::default(), mapmaking::generate(realms, seed));
        let rulers = vec![
            Ruler { name: "Anyone".into(), faction: Faction::named("Skaven"), shield: Shield::default() };
            realms.into()
        ];
        let muster = Campaign::start(Setup { settings: settings.clone(), map: map.clone(), rulers }).unwrap();
        let (campaign, _) = muster.resolve(&BTreeMap::new(), &[], &mut Dice::from_number(0));
        let steps = [0, 1].map(|realm| {
            let Some(Ask::Orders(ask)) = campaign.asked(RealmId(realm)) else { panic!("no orders are asked for") };
            let sure = ask.banners.into_iter().flat_map(|banner| {
                let offers = banner.orders.into_iter().filter(|offer| offer.tests.is_empty());
                offers.flat_map(|offer| offer.order.path()).map(move |to| (to, banner.number))
            });
            sure.collect::<BTreeMap<_, _>>()
        });
        let hex = *steps[0].keys().find(|hex| steps[1].contains_key(hex) && campaign.owner(**hex).is_none())?;
        let marches =
            steps.map(|steps| Decisions { orders: [(steps[&hex], Order::Move(hex))].into(), ..Decisions::default() });
        Some(Self { plan: Plan { map, settings, pace: Pace::default() }, hex, marches })
    }
}

/// Saves an Old World Builder list that fits 1,500 points, and a New Recruit one whose Core falls short.
pub fn list_files(folder: &Path) -> [PathBuf; 2] {
    let lists = [
        ("hers.json", include_str!("../lists/fen-host.owb.json")),
        ("his.json", include_str!("../lists/hill-clans.json")),
    ];
    lists.map(|(name, text)| fs::write(folder.join(name), text).map(|()| folder.join(name)).unwrap())
}
