//! House rules: every figure of the rules, as data.

use crate::{Setting, goods::Figures, setting::figures};

figures! {
    /// A campaign's figures. A `_need` is the least that a D6 must show.
    Settings {
        /// `None` in a campaign without the resource economy.
        #[serde(skip_serializing_if = "Option::is_none")]
        economy: Option<Figures>,
    }
    C1 muster_gold: u32 = 8, 0..=100, "Gold for each realm at the muster";
    S4 starting_banners: u32 = 3, 1..=7, "Banners at the start";
    S6 mine_income: u32 = 2, 0..=20, "Income added by a mine";
    S6 shrine_points: u32 = 100, 0..=5000, "Points for defending a shrine";
    S6 market_bonus: u32 = 1, 0..=5, "A market's bonus to item availability";
    M1 forest_need: u32 = 3, 1..=6, "Roll to enter Forest";
    M1 highland_need: u32 = 4, 1..=6, "Roll to enter Highland";
    M1 swamp_need: u32 = 4, 1..=6, "Roll to enter Swamp";
    M1 river_need: u32 = 5, 1..=6, "Roll to cross an unbridged river";
    M5 march_one_need: u32 = 2, 1..=6, "Roll for a forced march to cover one hex";
    M5 march_two_need: u32 = 5, 1..=6, "Roll for a forced march to cover two hexes";
    M7 scout_cost: u32 = 2, 0..=50, "Gold for a scout, each year";
    M7 scout_limit: u32 = 2, 0..=8, "Most scouts in a realm";
    O3 recover_need: u32 = 4, 2..=6, "Roll to recover razed ground";
    O3 recover_bonus: u32 = 1, 0..=5, "Bonus for each earlier season of recovering";
    B2 base_points: u32 = 1500, 100..=20000, "Points in an army before bonuses";
    B2 fort_points: u32 = 200, 0..=5000, "Points for defending a fort or field works";
    B2 hq_points: u32 = 100, 0..=5000, "Points for defending the HQ";
    B2 support_points: u32 = 200, 0..=5000, "Points for each supporting banner";
    B2 support_limit: u32 = 2, 0..=6, "Most supporting banners";
    B2 scout_points: u32 = 100, 0..=5000, "Points for a scout nearby";
    B2 train_points: u32 = 50, 0..=5000, "Points for a baggage train";
    B2 bonus_cap: u32 = 600, 0..=20000, "Most bonus points";
    B3 characters_percent: u32 = 50, 0..=100, "Characters, at most (%)";
    B3 core_percent: u32 = 25, 0..=100, "Core, at least (%)";
    B3 special_percent: u32 = 50, 0..=100, "Special, at most (%)";
    B3 rare_percent: u32 = 25, 0..=100, "Rare, at most (%)";
    B3 mercenaries_percent: u32 = 20, 0..=100, "Mercenaries, at most (%)";
    B3 allies_percent: u32 = 25, 0..=100, "Allies, at most (%)";
    B5 minor_margin: u32 = 100, 1..=20000, "Victory-point margin for a Minor victory";
    B5 major_margin: u32 = 300, 1..=20000, "Victory-point margin for a Major victory";
    B5 crushing_margin: u32 = 300, 1..=20000, "Victory-point margin for a Crushing victory";
    B5 crushing_percent: u32 = 200, 100..=1000, "A Crushing winner's score, against the loser's (%)";
    B5 massacre_margin: u32 = 1000, 1..=20000, "Victory-point margin for a Massacre";
    B6 auto_points_step: u32 = 200, 1..=20000, "Points of advantage for each +1 in auto-resolve";
    B6 auto_minor: u32 = 1, 1..=30, "Dice margin for a Minor victory";
    B6 auto_major: u32 = 3, 1..=30, "Dice margin for a Major victory";
    B6 auto_crushing: u32 = 5, 1..=30, "Dice margin for a Crushing victory";
    B6 auto_massacre: u32 = 7, 1..=30, "Dice margin for a Massacre";
    B6 general_need: u32 = 4, 1..=6, "Roll for a beaten General to survive";
    B10 train_cost: u32 = 3, 0..=50, "Gold for a baggage train, each year";
    B10 train_bounty: u32 = 2, 0..=50, "Gold for capturing a baggage train";
    R1 base_banners: u32 = 1, 1..=8, "Banners that any realm supports";
    R1 hexes_per_banner: u32 = 3, 1..=100, "Unrazed hexes for each further banner";
    R1 banner_limit: u32 = 4, 1..=12, "Most banners in a realm";
    R4 years: u32 = 3, 1..=50, "Years in the campaign";
    R4 instant_win: bool = true, 0..=1, "Holding enough Capitals wins at once";
    R4 instant_win_percent: u32 = 66, 51..=100, "Share of the starting Capitals that wins at once (%)";
    R4 hex_score: u32 = 1, 0..=100, "Score for a plain hex";
    R4 village_score: u32 = 1, 0..=100, "Score for a Village";
    R4 town_score: u32 = 2, 0..=100, "Score for a Town";
    R4 city_score: u32 = 3, 0..=100, "Score for a City";
    R4 capital_score: u32 = 5, 0..=100, "Score for a Capital";
    R4 point_score: u32 = 3, 0..=100, "Score for a Point of Interest";
    Q2 floodwater_need: u32 = 5, 1..=6, "Roll to enter Floodwater";
    Q2 omens_need: u32 = 4, 1..=6, "Roll to leave Dread Omens";
    Q2 quickening_gold: u32 = 2, 0..=50, "Gold from Quickening";
    Q2 warding_points: u32 = 100, 0..=5000, "Points for defending under Warding";
    Q2 harvest_gold: u32 = 3, 0..=50, "Gold added by Golden Harvest";
    Q2 murrain_need: u32 = 3, 1..=6, "Income roll under Murrain";
    Q2 snows_need: u32 = 4, 1..=6, "Roll to enter or leave Early Snows";
    Q3 spell_range: u32 = 12, 0..=12, "A spell's range, in hexes";
    W1 credit_percent: u32 = 50, 0..=100, "Credit for agents, against the realm's value (%)";
    W1 spy_cost: u32 = 2, 0..=50, "Gold for a Spy";
    W1 assassin_cost: u32 = 4, 0..=50, "Gold for an Assassin";
    W1 agitator_cost: u32 = 1, 0..=50, "Gold for an Agitator";
    W1 sage_cost: u32 = 2, 0..=50, "Gold for a Sage";
    W2 spy_need: u32 = 2, 2..=6, "Roll for a Spy to succeed";
    W2 assassin_need: u32 = 4, 2..=6, "Roll for an Assassin to kill";
    W2 agitator_need: u32 = 4, 1..=6, "Income roll for an agitated hex";
    W3 income_need: u32 = 2, 1..=6, "Roll for a hex to pay";
    W3 hex_value: u32 = 1, 0..=50, "Income from a plain hex";
    W3 village_value: u32 = 2, 0..=50, "Income from a Village";
    W3 town_value: u32 = 3, 0..=50, "Income from a Town";
    W3 city_value: u32 = 4, 0..=50, "Income from a City";
    W3 capital_value: u32 = 5, 0..=50, "Income from a Capital";
    W4 minor_cost: u32 = 2, 1..=50, "Gold for a Minor item";
    W4 minor_need: u32 = 1, 1..=6, "Roll to find a Minor item";
    W4 minor_points: u32 = 25, 1..=1000, "Most points in a Minor item";
    W4 lesser_cost: u32 = 3, 1..=50, "Gold for a Lesser item";
    W4 lesser_need: u32 = 3, 1..=6, "Roll to find a Lesser item";
    W4 lesser_points: u32 = 50, 1..=1000, "Most points in a Lesser item";
    W4 greater_cost: u32 = 4, 1..=50, "Gold for a Greater item";
    W4 greater_need: u32 = 5, 1..=6, "Roll to find a Greater item";
    W4 greater_points: u32 = 75, 1..=1000, "Most points in a Greater item";
    W5 artefact_cost: u32 = 5, 0..=50, "Gold to commission an Artefact";
    W6 stake_limit: u32 = 3, 0..=50, "Largest stake with the Merchant";
    W6 merchant_need: u32 = 3, 2..=6, "Roll for the Merchant to bank a stake";
    W6 merchant_profit_need: u32 = 6, 2..=6, "Roll for the Merchant to make a profit";
    W6 merchant_profit: u32 = 1, 0..=50, "The Merchant's profit";
}

impl Settings {
    /// Every setting, in the order of the rules. Those of the resource economy are there only while it is on.
    pub fn list(&self) -> Vec<Setting> {
        self.rows().into_iter().chain(self.economy.iter().flat_map(Figures::rows)).collect()
    }

    /// With the resource economy on or off. If it was on already, it keeps its figures.
    pub fn with_economy(self, on: bool) -> Self {
        Self { economy: on.then(|| self.economy.clone().unwrap_or_default()), ..self }
    }
}
