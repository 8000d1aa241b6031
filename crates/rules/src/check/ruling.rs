//! Which rulings are legal: those that change something, and leave a position that play could go on from.

use std::collections::BTreeMap;

use super::report::no_game;
use crate::{
    Banner, BannerId, Campaign, Correction, Hex, Phase, RealmId, Refusal, Ruling, Season, Settlement, Tile,
    refusal::require, text,
};

const RULE: &str = "C7";

impl Campaign {
    pub fn check_ruling(&self, ruling: &Ruling) -> Result<(), Refusal> {
        require(self.phase != Phase::Over, RULE, || "The campaign is over".into())?;
        match ruling {
            Ruling::Hex { hex, to } => self.allow_correction(*hex, *to),
            Ruling::MoveBanner { banner, to } => self.free_banner(*banner).and_then(|_| self.empty_land(*to)),
            Ruling::PlaceBanner { realm, at } => {
                self.playing(*realm)?;
                let limit = self.settings.banner_limit;
                require(self.banners_of(*realm).count() < limit as usize, "R1", || {
                    format!("A realm may have {} at most", text::count(limit, "banner", "banners"))
                })?;
                self.empty_land(*at)
            }
            Ruling::RemoveBanner(banner) => self.free_banner(*banner).map(drop),
            Ruling::Gold { realm, change } => {
                self.playing(*realm)?;
                require((1..=Ruling::MAX_GOLD).contains(&change.unsigned_abs()), RULE, || {
                    format!("A ruling may give or take 1 to {} gold", Ruling::MAX_GOLD)
                })?;
                let winter_to_come = self.date.year < self.settings.years || self.phase == Phase::Agents;
                require(winter_to_come || self.phase == Phase::Spending, RULE, || {
                    "No Spending round is left in which gold could count".into()
                })
            }
            Ruling::Battle(report) => {
                self.check_report(report)?;
                require(self.ruled_result(report.hex).is_none(), RULE, || {
                    format!("The table has already ruled on {}", self.game_name(report.hex))
                })
            }
            Ruling::VoidBattle(hex) => require(self.battle_at(*hex).is_some(), RULE, || no_game(*hex)),
            Ruling::Settings(changes) => self.allow_house_rules(changes),
            Ruling::RemoveRealm(realm) => {
                self.playing(*realm)?;
                require(self.rivals(*realm).next().is_some(), "R3", || "The last realm cannot be removed".into())
            }
            Ruling::Rename { realm, name } => self.playing(*realm).and_then(|()| self.allow_name(*realm, name.trim())),
        }
    }

    fn allow_house_rules(&self, changes: &BTreeMap<String, u32>) -> Result<(), Refusal> {
        let old = self.house_rules_to_come();
        let new = old.clone().changed(changes).map_err(|it| Refusal::new(RULE, text::sentence(&it)))?;
        let (had, has) = (old.settings.economy.is_some(), new.settings.economy.is_some());
        require(had == has || self.affairs.is_some(), RULE, || {
            "That setting is fixed when the campaign starts".into()
        })?;
        require(has || !had, RULE, || "Once the resource economy is on, it stays on".into())?;
        require(had || !has || self.date.year < new.settings.years && !self.is_past_last_plan(), "E11", || {
            "No Winter is left in which the resource economy could begin".into()
        })?;
        require(new != old, RULE, || "That changes no setting".into())?;
        let least = self.date.year + u32::from(self.date.season == Season::Winter);
        require(new.settings.years >= least, "R4", || format!("The campaign cannot now end before year {least}"))
    }

    /// In the last Winter's Spending round.
    fn is_past_last_plan(&self) -> bool {
        (self.date.season, self.phase) == (Season::Winter, Phase::Spending) && self.date.year + 1 >= self.settings.years
    }

    fn allow_correction(&self, hex: Hex, to: Correction) -> Result<(), Refusal> {
        let tile = self.land(hex)?;
        let already = match to {
            Correction::Owner(owner) => {
                owner.map_or(Ok(()), |realm| self.playing(realm))?;
                self.at_peace(hex)?;
                let may_stay = |banner: &Banner| owner.is_some_and(|owner| self.are_friends(owner, banner.id.realm));
                if let Some(banner) = self.banners_at(hex).find(|banner| !may_stay(banner)) {
                    let name = self.banner_name(banner.id);
                    return Err(Refusal::new("M6", format!("{name} holds {hex}; move or remove it first")));
                }
                tile.owner == owner
            }
            Correction::Razed(razed) => tile.razed == razed,
            Correction::Fort(fort) => {
                require(!(fort && tile.razed), "O2", || format!("{hex} is razed, so no fort can stand there"))?;
                tile.fort == fort
            }
            Correction::Settlement(settlement) => {
                require(![tile.settlement, settlement].contains(&Some(Settlement::Capital)), "S5", || {
                    "The Capitals are fixed when the campaign starts".into()
                })?;
                tile.settlement == settlement
            }
        };
        require(!already, RULE, || format!("{hex} is like that already"))
    }

    pub(super) fn allow_name(&self, realm: RealmId, name: &str) -> Result<(), Refusal> {
        let most = Ruling::MAX_NAME;
        require((1..=most).contains(&name.chars().count()), RULE, || format!("A name has 1 to {most} characters"))?;
        require(!name.contains(text::is_control), RULE, || "A name cannot hold control characters".into())?;
        let is_taken = |other: RealmId| other != realm && self.name(other).to_lowercase() == name.to_lowercase();
        require(self.name(realm) != name && !self.realm_ids().any(is_taken), RULE, || {
            format!("A ruler is already called {name}")
        })
    }

    pub(super) fn playing(&self, realm: RealmId) -> Result<(), Refusal> {
        let state = self.realm(realm).ok_or_else(|| Refusal::new(RULE, "There is no such realm"))?;
        require(!state.removed, "R3", || format!("{} has left the campaign", self.name(realm)))
    }

    fn land(&self, hex: Hex) -> Result<&Tile, Refusal> {
        let tile = self.map.tiles.get(&hex).ok_or_else(|| Refusal::new("S1", format!("{hex} is off the map")))?;
        require(self.map.is_land(hex), "S2", || format!("{hex} is Sea")).map(|()| tile)
    }

    fn empty_land(&self, hex: Hex) -> Result<(), Refusal> {
        self.land(hex)?;
        require(!self.is_occupied(hex), "M3", || format!("A banner already stands at {hex}"))
    }

    fn at_peace(&self, hex: Hex) -> Result<(), Refusal> {
        require(self.battle_at(hex).is_none(), RULE, || format!("There is a battle at {hex}; void it first"))
    }

    fn free_banner(&self, id: BannerId) -> Result<&Banner, Refusal> {
        let missing = || Refusal::new("R1", format!("{} is not on the map", self.banner_name(id)));
        let banner = self.banner(id).ok_or_else(missing)?;
        self.at_peace(banner.at).map(|()| banner)
    }
}
