//! From a set-up to the muster (C1, S4).

use crate::{
    Banner, BannerId, Campaign, Date, Hex, Map, Phase, Realm, RealmId, Ruler, Season, Settings, Settlement, Setup,
    SetupError, mapmaking, text,
};

impl Campaign {
    /// Opens the muster. Every value is checked here, so that no later round can be upset by one.
    pub fn start(Setup { settings, map, rulers }: Setup) -> Result<Self, SetupError> {
        if !u8::try_from(rulers.len()).is_ok_and(|count| mapmaking::REALMS.contains(&count)) {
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
        campaign.survey_resources();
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
        }
    }

    /// Where a new banner appears (R1). Ties go to the hex nearest the other Capitals: the lowest grid
    /// reference alone would start every realm facing west.
    pub(crate) fn mustering_ground(&self, realm: RealmId) -> Option<Hex> {
        let hq = self.hq(realm)?;
        let remoteness = |hex: Hex| self.realms.iter().map(|other| other.capital.distance(hex)).sum::<u32>();
        self.hexes_of(realm)
            .filter(|hex| !self.is_occupied(*hex))
            .min_by_key(|hex| (hex.distance(hq), remoteness(*hex)))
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
