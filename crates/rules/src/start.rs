//! From a set-up to the muster (C1, S4).

use std::collections::BTreeSet;

use crate::{
    Affairs, Banner, BannerId, Campaign, Date, Fixture, HouseRules, Map, Phase, Realm, Season, Settings, Settlement,
    Setup, SetupError, mapmaking, text,
};

impl Campaign {
    /// Opens the muster. Every value is checked here, so that no later round can be upset by one.
    pub fn start(setup: Setup) -> Result<Self, SetupError> {
        match setup.rulers.len() {
            realms if realms > usize::from(*mapmaking::REALMS.end()) => Err(SetupError::Realms(realms)),
            _ => Self::muster(setup),
        }
    }

    /// As [`Self::start`], under edition 2.
    pub fn start_under(setup: Setup, affairs: Affairs) -> Result<Self, SetupError> {
        HouseRules::new(setup.settings.clone(), Some(affairs.rules.clone())).check()?;
        let campaign = Self::muster(setup)?.under(Affairs::new(affairs.rules).with_teams(affairs.teams));
        campaign.check_whole().map(|()| campaign).map_err(|_| SetupError::Teams)
    }

    /// The same campaign under edition 2, with these affairs. They are not checked.
    pub fn under(mut self, mut affairs: Affairs) -> Self {
        for battle in &self.battles {
            affairs.fixtures.entry(battle.hex).or_insert_with(|| Fixture::new(self.date, BTreeSet::new()));
        }
        self.affairs = Some(Box::new(affairs));
        self.appoint_generals();
        self
    }

    fn muster(Setup { settings, map, rulers }: Setup) -> Result<Self, SetupError> {
        if !u8::try_from(rulers.len()).is_ok_and(|count| mapmaking::CLUB_REALMS.contains(&count)) {
            return Err(SetupError::Realms(rulers.len()));
        }
        settings.check()?;
        let flaws = mapmaking::survey(&map);
        if !flaws.is_empty() {
            return Err(SetupError::Map(text::join(flaws, " ")));
        }
        let mut capitals: Vec<_> = (map.land())
            .filter(|(_, tile)| tile.settlement == Some(Settlement::Capital))
            .map(|(hex, tile)| (tile.owner, hex))
            .collect();
        if capitals.len() != rulers.len() {
            return Err(SetupError::Map(format!("It has {} Capitals for {} realms.", capitals.len(), rulers.len())));
        }
        capitals.sort();
        let realms = rulers
            .into_iter()
            .zip(capitals)
            .map(|(ruler, (_, capital))| Realm { gold: settings.muster_gold, ..Realm::new(ruler, capital) });
        let realms = realms.collect();
        let mut campaign = Self::bare(settings, map, realms);
        for realm in campaign.realm_ids() {
            for number in (1..=u8::MAX).take(campaign.settings.starting_banners as usize) {
                if let Some(at) = campaign.mustering_ground(realm) {
                    campaign.place_banner(Banner::new(BannerId { realm, number }, at));
                }
            }
        }
        campaign.stock_the_land();
        Ok(campaign)
    }

    pub(crate) fn bare(settings: Settings, map: Map, realms: Vec<Realm>) -> Self {
        Self {
            economy: None,
            settings,
            map,
            realms,
            date: Date { year: 1, season: Season::Muster },
            phase: Phase::Spending,
            banners: Vec::new(),
            scouts: Vec::new(),
            battles: Vec::new(),
            castings: Vec::new(),
            spells: Vec::new(),
            winners: Vec::new(),
            pending: Default::default(),
            affairs: None,
        }
    }
}
