//! A campaign that is already under way, as its founder sets it out over the map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Affairs, Banner, BannerId, Campaign, Date, Enchantment, Faction, Hex, Phase, Realm, RealmId, Ruler, Ruling, Scout,
    Season, Settlement, Shield, text,
};

/// The map says who holds what land, and where each realm began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Position {
    pub date: Date,
    /// In Winter, the income has been rolled.
    pub is_spending: bool,
    /// By realm. A ruler's name says who is to sit there, and may be empty, as may their army. Capitals and HQs are
    /// worked out afresh. `battles_won` leaves out the results in the affairs.
    pub realms: Vec<Realm>,
    /// Each Capital that has changed hands: whose it was, and who holds it.
    pub captors: BTreeMap<RealmId, RealmId>,
    pub banners: Vec<Banner>,
    pub scouts: Vec<Scout>,
    pub spells: Vec<Enchantment>,
    /// Its rules and teams are not read.
    pub affairs: Affairs,
}

impl Position {
    /// The first Spring, with the banners where this campaign's muster puts them.
    pub fn after_muster(opening: &Campaign) -> Self {
        let mut position = Self::of(opening);
        (position.date, position.is_spending) = (Date { year: 1, season: Season::Spring }, false);
        (position.realms, position.affairs) = (Vec::new(), Affairs::default());
        position
    }

    pub(crate) fn of(campaign: &Campaign) -> Self {
        let holder = |realm| Some((realm, campaign.owner(campaign.realm(realm)?.capital)?));
        Self {
            date: campaign.date,
            is_spending: campaign.phase == Phase::Spending,
            realms: campaign.realms.clone(),
            captors: campaign.realm_ids().filter_map(holder).filter(|(realm, holder)| realm != holder).collect(),
            banners: campaign.banners.clone(),
            scouts: campaign.scouts.clone(),
            spells: campaign.spells.clone(),
            affairs: campaign.affairs().clone(),
        }
    }

    /// A realm that has not been filled in has nothing.
    pub fn realm(&self, realm: RealmId) -> Realm {
        let nobody = Ruler { name: String::new(), faction: Faction::named(""), shield: Shield::default() };
        self.realms.get(realm.index()).cloned().unwrap_or_else(|| Realm::new(nobody, Hex::new(0, 0)))
    }

    pub fn realm_mut(&mut self, realm: RealmId) -> &mut Realm {
        self.realms.resize(self.realms.len().max(realm.index() + 1), self.realm(RealmId(u8::MAX)));
        &mut self.realms[realm.index()]
    }

    /// Puts one of this realm's banners on the hex; or takes it away, if one is there.
    pub fn toggle_banner(&mut self, realm: RealmId, at: Hex) {
        let was_there = self.banners.iter().any(|banner| (banner.id.realm, banner.at) == (realm, at));
        self.banners.retain(|banner| banner.at != at);
        let mut ids = (1..=u8::MAX).map(|number| BannerId { realm, number });
        let free = ids.find(|id| self.banners.iter().all(|banner| banner.id != *id));
        self.banners.extend(free.filter(|_| !was_there).map(|id| Banner::new(id, at)));
    }
}

impl Campaign {
    /// A campaign at its muster, brought to this position. What names a realm that it lacks is left out.
    pub fn at(mut self, position: &Position) -> Result<Self, String> {
        let years = self.settings.years;
        let Date { year, season } = position.date;
        let is_due = (1..=years).contains(&year) && (year, season) != (years, Season::Winter);
        allow(self.affairs.is_some(), || "a position needs the second edition of the rules".into())?;
        allow(is_due && (season != Season::Muster || year == 1), || {
            format!("{} is not in a campaign that ends with the Autumn of year {years}", position.date)
        })?;
        self.date = position.date;
        self.phase = match season {
            Season::Muster => Phase::Spending,
            Season::Winter if position.is_spending => Phase::Spending,
            Season::Winter => Phase::Agents,
            _ => Phase::Orders,
        };
        self.take_affairs(position)?;
        self.realm_ids().try_for_each(|realm| self.take_realm(realm, position))?;
        self.take_pieces(position)?;
        for realm in self.realm_ids() {
            self.realms[realm.index()].hq = self.best_hq(realm);
        }
        self.appoint_generals();
        self.check_whole().map(|()| self)
    }

    fn take_affairs(&mut self, position: &Position) -> Result<(), String> {
        let is_known = |realm: &RealmId| self.realm(*realm).is_some();
        let Affairs { rules, teams, .. } = self.affairs().clone();
        let mut affairs = Affairs { rules, teams, ..position.affairs.clone() };
        affairs.results.retain(|fought| fought.realms.iter().all(is_known));
        affairs.awards.retain(|award| is_known(&award.realm));
        for (number, fought) in (1..).zip(&affairs.results) {
            allow(fought.realms[0] != fought.realms[1], || format!("result {number} needs two different realms"))?;
            allow(fought.date <= self.date, || format!("result {number} is dated after {}", self.date))?;
        }
        affairs.results.iter_mut().for_each(|fought| fought.realms.sort());
        let has_missed_plan = self.economy.is_some() && self.date.season != Season::Muster;
        affairs.unplanned = self.realm_ids().filter(|_| has_missed_plan).collect();
        self.affairs = Some(Box::new(affairs));
        Ok(())
    }

    fn take_realm(&mut self, realm: RealmId, position: &Position) -> Result<(), String> {
        let Realm { ruler, capital, .. } = self.realms[realm.index()].clone();
        let mut state = Realm { ruler, capital, ..position.realm(realm) };
        for item in &state.armoury {
            text::allow_text(item.name(), 2 * Ruling::MAX_NAME, "W4", "an item's name").map_err(|it| it.reason)?;
        }
        if self.phase != Phase::Spending {
            state.windfalls = state.windfalls.saturating_add(std::mem::take(&mut state.gold));
        }
        let wins = self.affairs().results.iter().filter(|it| it.hex.is_some() && it.winner == Some(realm));
        state.battles_won = state.battles_won.saturating_add(wins.count() as u32);
        self.realms[realm.index()] = state;
        if let Some(captor) = position.captors.get(&realm).filter(|captor| self.realm(**captor).is_some()) {
            self.map.tiles.entry(capital).and_modify(|tile| tile.owner = Some(*captor));
        }
        Ok(())
    }

    /// A banner holds the hex that it stands on, unless that is an ally's.
    fn take_pieces(&mut self, position: &Position) -> Result<(), String> {
        let realms = self.realms.len();
        self.banners.clear();
        for banner in position.banners.iter().filter(|banner| banner.id.realm.index() < realms) {
            let (realm, at) = (banner.id.realm, banner.at);
            let name = self.banner_name(banner.id);
            allow(self.map.is_land(at), || format!("{name} is at {at}, which is not land"))?;
            allow(!self.is_occupied(at), || format!("{name} and another are both at {at}"))?;
            if !self.is_allys(realm, at) {
                self.map.tiles.entry(at).and_modify(|tile| tile.owner = Some(realm));
            }
            self.place_banner(banner.clone());
        }
        self.scouts = position.scouts.iter().copied().filter(|scout| scout.realm.index() < realms).collect();
        self.spells.clone_from(&position.spells);
        Ok(())
    }

    /// What makes its realms' starts unequal, in sentences.
    pub fn unevenness(&self) -> Vec<String> {
        let villages = |realm| {
            self.tiles_of(realm).filter(|(_, tile)| tile.settlement == Some(Settlement::Village)).count() as u32
        };
        let gap = |what: &str, figure: &dyn Fn(RealmId) -> u32| {
            let (most, least) = (self.realm_ids().map(figure).max()?, self.realm_ids().map(figure).min()?);
            let named =
                |amount| text::list(self.realm_ids().filter(|it| figure(*it) == amount).map(|it| self.name(it)), "and");
            (most != least)
                .then(|| format!("{what} differ: {most} for {}, but {least} for {}.", named(most), named(least)))
        };
        [gap("Starting scores", &|realm| self.score(realm)), gap("Villages", &villages)].into_iter().flatten().collect()
    }
}

fn allow(condition: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if condition { Ok(()) } else { Err(fault()) }
}
