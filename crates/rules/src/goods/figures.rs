//! The economy's house rules.

use super::{Building, Ware, Work};
use crate::{Season, setting::figures};

figures! {
    /// A `_price` is in tenths of a shilling, of which a crown has 100.
    Figures {}
    E1 muster_crowns: u32 = 60, 0..=10000, "Crowns for each realm at the muster";
    E1 buying_percent: u32 = 200, 100..=1000, "The cost of buying goods, against their selling price (%)";
    E1 timber_price: u32 = 20, 1..=100000, "Timber sells for (hundredths of a crown)";
    E1 stone_price: u32 = 50, 1..=100000, "Stone sells for (hundredths of a crown)";
    E1 iron_price: u32 = 20, 1..=100000, "Iron sells for (hundredths of a crown)";
    E1 silver_price: u32 = 1000, 1..=100000, "Silver sells for (hundredths of a crown)";
    E1 gold_ore_price: u32 = 2500, 1..=100000, "Gold ore sells for (hundredths of a crown)";
    E1 gems_price: u32 = 5000, 1..=100000, "Gems sell for (hundredths of a crown)";
    E1 crops_price: u32 = 10, 1..=100000, "Crops sell for (hundredths of a crown)";
    E1 food_price: u32 = 10, 1..=100000, "Meat and fish sell for (hundredths of a crown)";
    E1 wool_price: u32 = 10, 1..=100000, "Wool sells for (hundredths of a crown)";
    E2 village_crews: u32 = 1, 0..=10, "Crews from a Village";
    E2 town_crews: u32 = 2, 0..=10, "Crews from a Town";
    E2 city_crews: u32 = 3, 0..=10, "Crews from a City or Capital";
    E3 forest_least: u32 = 1000, 1..=100000, "Least timber in a Forest";
    E3 forest_most: u32 = 5000, 1..=100000, "Most timber in a Forest";
    E3 spring_timber: u32 = 300, 0..=10000, "Timber that a crew cuts in Spring";
    E3 summer_timber: u32 = 300, 0..=10000, "Timber that a crew cuts in Summer";
    E3 autumn_timber: u32 = 150, 0..=10000, "Timber that a crew cuts in Autumn";
    E3 winter_timber: u32 = 75, 0..=10000, "Timber that a crew cuts in Winter";
    E3 regrowth_percent: u32 = 10, 0..=100, "A forest's yearly regrowth, and so its logging limit (%)";
    E3 stone_least: u32 = 200, 0..=100000, "Least stone in a Highland";
    E3 stone_most: u32 = 2000, 0..=100000, "Most stone in a Highland";
    E3 spring_stone: u32 = 150, 0..=10000, "Stone that a crew quarries in Spring";
    E3 summer_stone: u32 = 150, 0..=10000, "Stone that a crew quarries in Summer";
    E3 autumn_stone: u32 = 90, 0..=10000, "Stone that a crew quarries in Autumn";
    E3 winter_stone: u32 = 60, 0..=10000, "Stone that a crew quarries in Winter";
    E3 highlands_per_mine: u32 = 3, 1..=100, "Highlands for each one with a mine";
    E3 iron_share: u32 = 6, 1..=100, "Iron's share of the mines";
    E3 silver_share: u32 = 3, 0..=100, "Silver's share of the mines";
    E3 gold_ore_share: u32 = 2, 0..=100, "Gold ore's share of the mines";
    E3 gems_share: u32 = 1, 0..=100, "Gems' share of the mines";
    E4 iron_yield: u32 = 20, 0..=1000, "Iron for each pip of 2D6";
    E4 silver_yield: u32 = 1, 0..=1000, "Silver for each pip of a D6";
    E4 gold_ore_yield: u32 = 1, 0..=1000, "Gold ore for each pip of a D3";
    E4 gems_yield: u32 = 1, 0..=1000, "Gems for each pip of a D6";
    E4 winter_mining_percent: u32 = 50, 0..=100, "A mine's Winter yield (%)";
    E5 land_value: u32 = 50, 1..=1000, "Land value of open ground";
    E5 swamp_loss: u32 = 7, 0..=1000, "Land value lost for each Swamp next door";
    E5 highland_loss: u32 = 5, 0..=1000, "Land value lost for each Highland next door";
    E5 forest_loss: u32 = 3, 0..=1000, "Land value lost for each Forest next door";
    E5 field_crops: u32 = 600, 0..=10000, "A field's crops at full land value";
    E5 drought_need: u32 = 2, 1..=6, "Roll for a field to last the Summer";
    E5 weather_percent: u32 = 10, 0..=16, "Harvest lost for each pip of the weather die (%)";
    E5 spoil_seasons: u32 = 2, 1..=8, "Seasons after which crops and food spoil";
    E6 sheep_price: u32 = 10, 1..=100000, "A sheep costs (hundredths of a crown)";
    E6 cattle_price: u32 = 100, 1..=100000, "A head of cattle costs (hundredths of a crown)";
    E6 pigs_price: u32 = 50, 1..=100000, "A pig costs (hundredths of a crown)";
    E6 horses_price: u32 = 200, 1..=100000, "A horse costs (hundredths of a crown)";
    E6 warhorses_price: u32 = 500, 1..=100000, "A warhorse costs (hundredths of a crown)";
    E6 sheep_room: u32 = 10, 0..=100, "Sheep for each point of land value";
    E6 cattle_room: u32 = 5, 0..=100, "Cattle for each point of land value";
    E6 pigs_room: u32 = 5, 0..=100, "Pigs for each point of land value";
    E6 horses_room: u32 = 2, 0..=100, "Horses or warhorses for each point of land value";
    E6 growth_on_1: u32 = 0, 0..=1000, "A herd's growth on a 1 (%)";
    E6 growth_on_2: u32 = 25, 0..=1000, "A herd's growth on a 2 (%)";
    E6 growth_on_3: u32 = 50, 0..=1000, "A herd's growth on a 3 (%)";
    E6 growth_on_4: u32 = 100, 0..=1000, "A herd's growth on a 4 (%)";
    E6 growth_on_5: u32 = 150, 0..=1000, "A herd's growth on a 5 (%)";
    E6 growth_on_6: u32 = 150, 0..=1000, "A herd's growth on a 6 (%)";
    E6 wool_yield: u32 = 1, 0..=100, "Wool from each sheep";
    E6 meat_yield: u32 = 2, 0..=100, "Food from each slaughtered pig or head of cattle";
    E6 sheep_feed: u32 = 3, 0..=1000, "Crops that ten sheep eat in Winter";
    E6 cattle_feed: u32 = 30, 0..=1000, "Crops that ten cattle eat in Winter";
    E6 pigs_feed: u32 = 15, 0..=1000, "Crops that ten pigs eat in Winter";
    E6 horse_feed_price: u32 = 30, 0..=100000, "A horse's Winter feed costs (hundredths of a crown)";
    E6 warhorse_feed_price: u32 = 300, 0..=100000, "A warhorse's Winter feed costs (hundredths of a crown)";
    E6 wintering_need: u32 = 2, 1..=6, "Roll for a herd to winter without loss";
    E6 winter_loss_percent: u32 = 10, 0..=100, "Animals lost in a bad Winter (%)";
    E7 cart_price: u32 = 300, 1..=100000, "A cart and horse cost (hundredths of a crown)";
    E7 trips: u32 = 45, 1..=1000, "Trips a season over one hex";
    E7 stone_load: u32 = 1, 1..=1000, "Stone on a cart";
    E7 cart_load: u32 = 5, 1..=1000, "Other goods on a cart";
    E7 riverboat_load: u32 = 50, 1..=100000, "Goods on a riverboat";
    E7 transport_load: u32 = 1000, 1..=100000, "Goods on a transport";
    E8 bridge_timber: u32 = 50, 1..=100000, "Timber for a bridge";
    E8 house_timber: u32 = 10, 1..=100000, "Timber for a house";
    E8 village_houses: u32 = 20, 1..=1000, "Houses that make a Village";
    E8 stockade_timber: u32 = 200, 1..=100000, "Timber for a stockade";
    E8 fort_stone: u32 = 600, 1..=100000, "Stone for a permanent fort";
    E8 riverboat_timber: u32 = 50, 1..=100000, "Timber for a riverboat";
    E8 fishing_boat_timber: u32 = 200, 1..=100000, "Timber for a fishing boat";
    E8 fishing_yield: u32 = 50, 0..=1000, "Food that a fishing boat lands each year";
    E8 transport_timber: u32 = 1000, 1..=100000, "Timber for a transport";
    E8 warship_timber: u32 = 1200, 1..=100000, "Timber for a warship";
    E8 warship_points: u32 = 100, 0..=5000, "Points for a warship in a Coast battle";
    E8 moat_seasons: u32 = 4, 1..=40, "Seasons that a crew needs for a moat";
    E8 moat_points: u32 = 50, 0..=5000, "Points for defending behind a moat";
    E9 crowns_per_gold: u32 = 100, 1..=10000, "Crowns for one gold";
    E9 gold_limit: u32 = 5, 0..=100, "Most gold that crowns may buy in a Winter";
    E9 income_per_gold: u32 = 3, 1..=100, "Winter income needed for each gold bought";
}

/// The seasons in which crews work, in order.
pub(crate) const SEASONS: [Season; 4] = [Season::Spring, Season::Summer, Season::Autumn, Season::Winter];

impl Figures {
    /// The usual figures under edition 2, with which a plan is worth making and every kind of work has its place.
    pub fn second_edition() -> Self {
        Self {
            muster_crowns: 120,
            timber_price: 40,
            stone_price: 40,
            iron_price: 40,
            silver_price: 1500,
            gold_ore_price: 3000,
            gems_price: 6000,
            crops_price: 35,
            food_price: 35,
            wool_price: 30,
            gold_limit: 8,
            income_per_gold: 2,
            ..Self::default()
        }
    }

    /// What one sells for.
    pub fn price(&self, ware: Ware) -> i64 {
        i64::from(match ware {
            Ware::Timber => self.timber_price,
            Ware::Stone => self.stone_price,
            Ware::Iron => self.iron_price,
            Ware::Silver => self.silver_price,
            Ware::GoldOre => self.gold_ore_price,
            Ware::Gems => self.gems_price,
            Ware::Crops => self.crops_price,
            Ware::Food => self.food_price,
            Ware::Wool => self.wool_price,
            Ware::Sheep => self.sheep_price,
            Ware::Cattle => self.cattle_price,
            Ware::Pigs => self.pigs_price,
            Ware::Horses => self.horses_price,
            Ware::Warhorses => self.warhorses_price,
        })
    }

    /// What buying this many costs. Never less than they would sell for.
    pub fn cost(&self, ware: Ware, amount: i64) -> i64 {
        let percent = if Ware::ANIMALS.contains(&ware) { 100 } else { self.buying_percent };
        div_up(amount * self.price(ware) * i64::from(percent), 100)
    }

    /// What one building is made of.
    pub fn materials(&self, building: Building) -> (Ware, i64) {
        let amount = match building {
            Building::Bridge => self.bridge_timber,
            Building::House => self.house_timber,
            Building::Stockade => self.stockade_timber,
            Building::Fort => self.fort_stone,
            Building::Riverboat => self.riverboat_timber,
            Building::FishingBoat => self.fishing_boat_timber,
            Building::Transport => self.transport_timber,
            Building::Warship => self.warship_timber,
        };
        (if building == Building::Fort { Ware::Stone } else { Ware::Timber }, amount.into())
    }

    /// A Winter's feed for this many animals: crops, and money.
    pub fn feed(&self, animal: Ware, head: i64) -> (i64, i64) {
        let (crops, money) = match animal {
            Ware::Sheep => (self.sheep_feed, 0),
            Ware::Cattle => (self.cattle_feed, 0),
            Ware::Pigs => (self.pigs_feed, 0),
            Ware::Horses => (0, self.horse_feed_price),
            _ => (0, self.warhorse_feed_price),
        };
        (div_up(head * i64::from(crops), 10), head * i64::from(money))
    }

    /// The most gold that crowns may buy in a Winter of this income.
    pub(crate) fn gold_allowed(&self, income: u32) -> u32 {
        (income / self.income_per_gold.max(1)).min(self.gold_limit)
    }

    /// What a crew can cut or quarry in a season, were there no end to it.
    pub(crate) fn pace(&self, work: Work, season: Season) -> i64 {
        let paces = match work {
            Work::Quarry => [self.spring_stone, self.summer_stone, self.autumn_stone, self.winter_stone],
            _ => [self.spring_timber, self.summer_timber, self.autumn_timber, self.winter_timber],
        };
        SEASONS.into_iter().zip(paces).find(|(it, _)| *it == season).map_or(0, |(_, pace)| pace.into())
    }

    /// How a mine is rolled in a season: the dice, their sides, and the hundredths of a point for each pip.
    pub(crate) fn seam(&self, ware: Ware, season: Season) -> (u32, u32, i64) {
        let percent = if season == Season::Winter { self.winter_mining_percent } else { 100 };
        let (dice, sides, points) = match ware {
            Ware::Iron => (2, 6, self.iron_yield),
            Ware::Silver => (1, 6, self.silver_yield),
            Ware::GoldOre => (1, 3, self.gold_ore_yield),
            _ => (u32::from(season == Season::Autumn), 6, self.gems_yield),
        };
        (dice, sides, i64::from(points * percent))
    }

    pub(crate) fn growth(&self) -> [u32; 6] {
        [self.growth_on_1, self.growth_on_2, self.growth_on_3, self.growth_on_4, self.growth_on_5, self.growth_on_6]
    }
}

/// Rounds up. Neither number is negative.
pub(crate) fn div_up(amount: i64, by: i64) -> i64 {
    (amount + by.max(1) - 1) / by.max(1)
}

impl Building {
    /// What it does; a clause with no capital or full stop.
    pub fn effect(self, f: &Figures) -> String {
        match self {
            Self::Bridge => "banners cross the river here with no test".into(),
            Self::House => format!("{} of them make a Village, with its income and its crew", f.village_houses),
            Self::Stockade => "the defender rolls for Defended Obstacles".into(),
            Self::Fort => "a permanent fort".into(),
            Self::Riverboat => format!("carries {} a trip along rivers and coasts", f.riverboat_load),
            Self::FishingBoat => format!("lands {} food each Autumn", f.fishing_yield),
            Self::Transport => format!("carries {} a trip along rivers and coasts", f.transport_load),
            Self::Warship => format!("+{} points in every battle on a Coast", f.warship_points),
        }
    }
}
