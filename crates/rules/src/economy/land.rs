//! What the land holds, and what may be done on it.

use std::sync::LazyLock;

use super::{Building, Economy, Estate, Figures, Site, Ware, Work};
use crate::{
    Campaign, Dice, Hex, Phase, Point, RealmId, Refusal, Season, Settlement, Terrain, Tile, dice::Roll,
    refusal::require,
};

/// No amount reaches this in play, and no sum of such amounts at any price overflows.
const MOST: i64 = 1_000_000_000;

/// A campaign's economy, to read.
#[derive(Clone, Copy)]
pub struct Estates<'a> {
    pub campaign: &'a Campaign,
    pub figures: &'a Figures,
    pub(super) economy: &'a Economy,
}

impl Campaign {
    /// `None` in a campaign without the resource economy.
    pub fn estates(&self) -> Option<Estates<'_>> {
        Some(Estates { campaign: self, figures: self.settings.economy.as_ref()?, economy: self.economy.as_ref()? })
    }

    /// Whether the open round takes a [`super::StewardPlan`] from this realm: the muster does, and each Agents round.
    pub fn may_plan(&self, realm: RealmId) -> bool {
        let round = self.phase == Phase::Agents || self.date.season == Season::Muster;
        round && self.settings.economy.is_some() && self.hq(realm).is_some()
    }

    /// Whether this round takes the first plan, for which the steward is given crowns (E1, E11, C11).
    pub(crate) fn is_first_plan(&self, realm: RealmId) -> bool {
        let affairs = self.affairs();
        self.date.season == Season::Muster
            || affairs.economy_since == Some(self.date)
            || affairs.unplanned.contains(&realm)
    }

    /// Stocks the forests and highlands (E3).
    pub(crate) fn survey_resources(&mut self, dice: &mut Dice) {
        let Some(f) = &self.settings.economy else { return };
        let shares = [f.iron_share, f.silver_share, f.gold_ore_share, f.gems_share];
        let seams = [Ware::Iron, Ware::Silver, Ware::GoldOre, Ware::Gems].into_iter().zip(shares);
        let seams: Vec<_> = seams.flat_map(|(ware, share)| std::iter::repeat_n(ware, share as usize)).collect();
        let mut economy = Economy::default();
        for (hex, tile) in self.map.land() {
            let roll = Roll::Survey(hex);
            let mut between =
                |least: u32, most: u32| i64::from(least + dice.throw(roll, most.saturating_sub(least) + 1) - 1);
            let mut site = Site::default();
            match tile.terrain {
                Terrain::Forest => site.forest = between(f.forest_least, f.forest_most),
                Terrain::Highland => site.stone = between(f.stone_least, f.stone_most),
                _ => {}
            }
            site.timber = site.forest;
            if tile.point == Some(Point::Mine)
                || (tile.terrain == Terrain::Highland && between(1, f.highlands_per_mine) == 1)
            {
                site.mine = dice.draw(roll, &seams).copied();
            }
            economy.sites.extend((site != Site::default()).then_some((hex, site)));
        }
        self.economy = Some(economy);
    }

    pub(crate) fn economy_is_sound(&self) -> bool {
        let Some(estates) = self.estates() else { return self.economy.is_none() && self.settings.economy.is_none() };
        let sane = |amount: i64| (0..=MOST).contains(&amount);
        estates.economy.sites.iter().all(|(hex, site)| {
            self.map.is_land(*hex)
                && [site.forest, site.timber, site.felled, site.stone, site.houses.into(), site.dug.into()]
                    .into_iter()
                    .all(sane)
                && site.mine.is_none_or(|ware| Ware::GOODS.contains(&ware))
                && site.herd.is_none_or(|it| {
                    Ware::ANIMALS.contains(&it.animal)
                        && (1..=super::StewardPlan::MOST.into()).contains(&it.head)
                        && (0..=it.head).contains(&it.new)
                })
                && site.pile.is_within(MOST)
        }) && estates.economy.estates.iter().all(|(realm, estate)| {
            self.realm(*realm).is_some()
                && estate.stores.is_within(MOST)
                && estate.boats.values().copied().chain([estate.carts]).all(sane)
        })
    }
}

impl<'a> Estates<'a> {
    pub fn site(self, hex: Hex) -> &'a Site {
        static BARE: LazyLock<Site> = LazyLock::new(Site::default);
        self.economy.sites.get(&hex).unwrap_or(&BARE)
    }

    pub fn estate(self, realm: RealmId) -> &'a Estate {
        static BARE: LazyLock<Estate> = LazyLock::new(Estate::default);
        self.economy.estates.get(&realm).unwrap_or(&BARE)
    }

    /// How many crews the realm's settlements give (E2).
    pub fn crews(self, realm: RealmId) -> usize {
        let f = self.figures;
        let crews = |hex| match self.tile(hex).and_then(|tile| tile.settlement) {
            None => 0,
            Some(Settlement::Village) => f.village_crews,
            Some(Settlement::Town) => f.town_crews,
            Some(Settlement::City | Settlement::Capital) => f.city_crews,
        };
        self.campaign.hexes_of(realm).map(crews).sum::<u32>() as usize
    }

    /// Where its crews are at work.
    pub fn posts(self, realm: RealmId) -> Vec<(Hex, Work)> {
        self.campaign.hexes_of(realm).filter_map(|hex| Some((hex, self.site(hex).crew?))).collect()
    }

    /// 0 unless the hex is open ground (E5).
    pub fn land_value(self, hex: Hex) -> i64 {
        let f = self.figures;
        let terrain = |hex| self.campaign.map.tiles.get(&hex).map(|tile| tile.terrain);
        let loss = |next| match terrain(next) {
            Some(Terrain::Swamp) => f.swamp_loss,
            Some(Terrain::Highland) => f.highland_loss,
            Some(Terrain::Forest) => f.forest_loss,
            _ => 0,
        };
        match terrain(hex) {
            Some(Terrain::Lowland | Terrain::Coast | Terrain::RiverValley) => {
                f.land_value.saturating_sub(hex.neighbours().map(loss).sum()).into()
            }
            _ => 0,
        }
    }

    /// The most of these animals that the hex can graze (E6).
    pub fn pasture(self, hex: Hex, animal: Ware) -> i64 {
        let f = self.figures;
        self.land_value(hex)
            * i64::from(match animal {
                Ware::Sheep => f.sheep_room,
                Ware::Cattle => f.cattle_room,
                Ware::Pigs => f.pigs_room,
                Ware::Horses | Ware::Warhorses => f.horses_room,
                _ => 0,
            })
    }

    /// What a crew of the hex's owner could do there.
    pub fn works(self, hex: Hex) -> Vec<Work> {
        Work::ALL.into_iter().filter(|work| self.allow_work(hex, *work).is_ok()).collect()
    }

    pub(super) fn allow_work(self, hex: Hex, work: Work) -> Result<(), Refusal> {
        require(self.tile(hex).is_some(), "E2", || format!("{hex} is razed, so no crew can work there"))?;
        let site = self.site(hex);
        let (possible, rule, lack) = match work {
            Work::Log | Work::Overcut => (site.timber > 0, "E3", "no timber"),
            Work::Quarry => (site.stone > 0, "E3", "no stone"),
            Work::Mine => (site.mine.is_some(), "E3", "no mine"),
            Work::Farm | Work::Herd => (self.land_value(hex) > 0, "E5", "no open ground"),
            Work::Moat => (!site.moat, "E8", "a moat already"),
        };
        require(possible, rule, || format!("{hex} has {lack}"))
    }

    /// How many more of this building the realm could have at this hex, or afloat if `at` is `None`; or why none.
    pub fn room_for(self, realm: RealmId, building: Building, at: Option<Hex>) -> Result<u32, Refusal> {
        let refuse = |reason: String| Err(Refusal::new("E8", reason));
        let name = building.name();
        let Some(hex) = at else {
            let mut own = self.campaign.hexes_of(realm);
            return match building {
                _ if Building::ON_LAND.contains(&building) => refuse(format!("Say where the {name} is to stand")),
                Building::Warship if self.estate(realm).boats(building) > 0 => {
                    refuse("One warship is all that counts".into())
                }
                Building::Warship if own.any(|hex| self.is_shore(hex)) => Ok(1),
                Building::Warship => refuse("A warship needs an unrazed hex of yours by the sea".into()),
                _ if own.any(|hex| self.is_waterside(hex)) => Ok(super::StewardPlan::MOST),
                _ => refuse(format!("A {name} needs an unrazed hex of yours on a river or by the sea")),
            };
        };
        let Some(tile) = self.tile(hex).filter(|tile| tile.owner == Some(realm)) else {
            return refuse(format!("{hex} is not an unrazed hex of yours"));
        };
        let site = self.site(hex);
        match building {
            Building::Bridge if !tile.river && tile.terrain != Terrain::RiverValley => {
                refuse(format!("{hex} has no river"))
            }
            Building::Bridge if !tile.bridge => Ok(1),
            Building::Stockade if !site.stockade => Ok(1),
            Building::Fort if !self.campaign.has_fort(hex) => Ok(1),
            Building::House if tile.settlement.is_none() => {
                Ok(self.figures.village_houses.saturating_sub(site.houses).max(1))
            }
            Building::House => refuse(format!("{hex} has a settlement already")),
            _ if Building::BOATS.contains(&building) => refuse(format!("A {name} belongs to the realm, not to a hex")),
            _ => refuse(format!("{hex} has a {name} already")),
        }
    }

    pub(crate) fn moat_points(self, hex: Hex) -> Option<u32> {
        (self.site(hex).moat && self.tile(hex).is_some()).then_some(self.figures.moat_points)
    }

    pub(crate) fn warship_points(self, realm: RealmId, hex: Hex) -> Option<u32> {
        let coast = self.campaign.map.tiles.get(&hex).is_some_and(|tile| tile.terrain == Terrain::Coast);
        (coast && self.estate(realm).boats(Building::Warship) > 0).then_some(self.figures.warship_points)
    }

    pub(super) fn is_waterside(self, hex: Hex) -> bool {
        self.is_shore(hex) || self.tile(hex).is_some_and(|tile| tile.river || tile.terrain == Terrain::RiverValley)
    }

    fn is_shore(self, hex: Hex) -> bool {
        let is_sea = |next| self.campaign.map.tiles.get(&next).is_some_and(|tile| tile.terrain == Terrain::Sea);
        self.tile(hex).is_some_and(|tile| tile.terrain == Terrain::Coast || hex.neighbours().any(is_sea))
    }

    /// Unless it is razed.
    pub(super) fn tile(self, hex: Hex) -> Option<&'a Tile> {
        self.campaign.map.tiles.get(&hex).filter(|tile| !tile.razed && tile.terrain != Terrain::Sea)
    }

    /// What a forest may give in a year without shrinking.
    pub(crate) fn logging_limit(self, hex: Hex) -> i64 {
        self.site(hex).forest * i64::from(self.figures.regrowth_percent) / 100
    }

    /// A field's crops before the weather has had its share.
    pub(super) fn full_harvest(self, hex: Hex) -> i64 {
        i64::from(self.figures.field_crops) * self.land_value(hex) / i64::from(self.figures.land_value.max(1))
    }
}
