//! The seasons' work, against the source's own figures.

use warmoot_rules::{
    Terrain,
    economy::{Building, CROWN, Cause, Trade, Ware, Work},
};

use super::{BLUE, Farm, RED};
use crate::hex;

fn forest(timber: i64, work: Work) -> Farm {
    let mut farm = Farm::new("hexes.C4.terrain = 'forest'");
    let site = farm.site("C4");
    (site.forest, site.timber, site.crew) = (timber, timber, Some(work));
    farm
}

/// The amounts, and what they are worth in crowns.
fn worked(farm: &Farm, trade: Trade) -> (Vec<i64>, i64) {
    let entries = farm.entries(Cause::Worked(trade));
    let amounts = entries.iter().map(|entry| entry.wares.first().map_or(0, |it| it.1)).collect();
    (amounts, entries.iter().map(|entry| entry.worth).sum::<i64>() / CROWN)
}

#[test]
fn e3_a_logging_year_is_825_timber_or_165_crowns_where_the_limit_does_not_bind() {
    for mut farm in [forest(9000, Work::Log), forest(5000, Work::Overcut)] {
        assert_eq!(worked(farm.pass(3), Trade::Logging), (vec![300, 300, 150, 75], 165));
        assert_eq!(farm.stored(Ware::Timber), 825);
    }
}

#[test]
fn e3_logging_stops_at_a_tenth_and_the_forest_grows_back() {
    let mut farm = forest(4000, Work::Log);
    assert_eq!(farm.read().prospect(hex("C4"), Work::Log).amount, 400);
    assert_eq!(worked(farm.pass(3), Trade::Logging).0, [300, 100]);
    assert_eq!(worked(farm.plan(&[]).pass(3), Trade::Logging).0, [300, 100]);
    assert_eq!(farm.site("C4").timber, 3600);
}

#[test]
fn e3_over_cutting_is_warned_of_and_in_the_end_leaves_lowland() {
    let mut farm = forest(1000, Work::Overcut);
    assert!(farm.pass(3).warnings(&[]).contains("Over-cutting will clear the forest at C4"));
    assert!(!farm.warnings(&["crew C4 log"]).contains("forest"));
    assert_eq!(worked(farm.plan(&[]).pass(3), Trade::Logging).0, [275]);
    assert_eq!(farm.campaign.map.tiles[&hex("C4")].terrain, Terrain::Lowland);
    assert_eq!(farm.read().works(hex("C4")), [Work::Farm, Work::Herd, Work::Moat]);
    assert!(forest(5000, Work::Overcut).pass(3).warnings(&[]).contains("loses 325 more a year than grows back"));
}

#[test]
fn e3_a_quarry_year_is_450_stone_or_225_crowns_until_it_is_spent() {
    let mut farm = Farm::new("hexes.C4.terrain = 'highland'");
    (farm.site("C4").stone, farm.site("C4").crew) = (650, Some(Work::Quarry));
    assert_eq!(worked(farm.pass(3), Trade::Quarrying), (vec![150, 150, 90, 60], 225));
    assert_eq!(worked(farm.plan(&[]).pass(3), Trade::Quarrying).0, [150, 50]);
    farm.assert_told("red's quarry at C4 is spent");
}

#[test]
fn e4_mines_yield_their_means() {
    // A year is three and a half seasons: of 140 iron, 3.5 silver or 2 gold ore. Gems are one D6.
    for (ware, hundredths, crowns) in
        [(Ware::Iron, 49000, 9800), (Ware::Silver, 1225, 12250), (Ware::GoldOre, 700, 17500), (Ware::Gems, 350, 17500)]
    {
        let mut total = 0;
        // Every pair of faces, in every season, so the mean is exact.
        for (first, second) in (1..=6).flat_map(|first| (1..=6).map(move |second| (first, second))) {
            let mut farm = Farm::new("");
            (farm.site("C4").mine, farm.site("C4").crew) = (Some(ware), Some(Work::Mine));
            assert_eq!(farm.read().prospect(hex("C4"), Work::Mine).worth, crowns);
            let rolls =
                if ware == Ware::Iron { [first, second].repeat(4) } else { vec![first, first, first, first, second] };
            farm.dice.script("mine C4", rolls);
            total += farm.pass(3).stored(ware);
        }
        assert_eq!(total * 100, hundredths * 36, "{ware:?}");
    }
}

fn field(more: &str, rolls: [u32; 2]) -> Farm {
    let mut farm = Farm::new(more);
    farm.site("C4").crew = Some(Work::Farm);
    farm.dice.script("field C4", rolls);
    farm
}

#[test]
fn e5_a_harvest_is_600_crops_or_60_crowns_before_weather() {
    assert_eq!(worked(field("settings.weather_percent = 0", [2, 6]).pass(3), Trade::Farming), (vec![600], 60));
    assert_eq!(field("", [2, 1]).pass(3).stored(Ware::Crops), 540);
    assert_eq!(field("", [2, 6]).pass(3).stored(Ware::Crops), 240);
    assert_eq!(field("", [1, 1]).pass(3).stored(Ware::Crops), 0);
    assert_eq!(field("", [1, 1]).read().prospect(hex("C4"), Work::Farm).amount, 325);
}

#[test]
fn e5_rough_neighbours_lower_the_land_value_and_the_harvest() {
    let mut farm = field("hexes = { C5.terrain = 'swamp', D4.terrain = 'forest', B4.terrain = 'highland' }", [2, 1]);
    assert_eq!((farm.read().land_value(hex("C4")), farm.read().land_value(hex("C5"))), (35, 0));
    assert_eq!(farm.pass(3).stored(Ware::Crops), 378);
}

#[test]
fn e5_crops_are_warned_of_and_spoil_after_two_seasons() {
    let mut farm = field("", [2, 1]);
    assert!(farm.pass(3).warnings(&[]).contains("540 crops will spoil"));
    assert_eq!(farm.plan(&[]).stored(Ware::Crops), 540);
    assert_eq!(farm.pass(1).stored(Ware::Crops), 0);
}

#[test]
fn e6_herds_grow_by_the_table_up_to_their_grazing() {
    for (die, head, after) in
        [(1, 40, 40), (2, 40, 50), (3, 40, 60), (4, 40, 80), (5, 40, 100), (6, 40, 100), (6, 200, 250)]
    {
        let mut farm = Farm::new("");
        farm.graze("C4", Ware::Cattle, head);
        farm.dice.script("herd C4", [die]);
        assert_eq!(farm.pass(1).head("C4"), after);
    }
    assert_eq!(Ware::ANIMALS.map(|it| Farm::new("").read().pasture(hex("C4"), it)), [500, 250, 250, 100, 100]);
}

#[test]
fn e6_wool_from_100_sheep_is_10_crowns_and_a_bad_winter_kills_a_tenth() {
    for (die, left) in [(1, 90), (2, 100)] {
        let mut farm = Farm::new("");
        farm.graze("C4", Ware::Sheep, 100);
        farm.dice.script("herd C4", [1, die]);
        assert_eq!(worked(farm.pass(3), Trade::Herding), (vec![100], 10));
        assert_eq!(farm.head("C4"), left);
    }
}

#[test]
fn e6_animals_bought_in_winter_and_herds_with_no_crew_do_not_breed() {
    let mut farm = Farm::in_winter("", &[(Ware::Gems, 1)]);
    farm.graze("C4", Ware::Sheep, 10);
    farm.graze("C2", Ware::Sheep, 10);
    farm.dice.script("herd C4", [4]);
    farm.dice.script("herd C2", [4]);
    farm.plan(&["herd C4 sheep 110", "crew C2 home"]).pass(2);
    assert_eq!((farm.head("C4"), farm.head("C2"), farm.stored(Ware::Wool)), (120, 10, 120));
}

#[test]
fn e7_a_cart_makes_45_trips_over_one_hex_and_22_over_two() {
    for (from, ware, carried) in
        [("C4", Ware::Stone, 45), ("C5", Ware::Stone, 22), ("C4", Ware::Timber, 225), ("C3", Ware::Stone, 999)]
    {
        let mut farm = Farm::new("");
        farm.estate().carts = 1;
        farm.site(from).pile.add(ware, 999);
        assert_eq!((farm.pass(1).stored(ware), farm.site(from).pile.amount(ware)), (carried, 999 - carried));
    }
}

#[test]
fn e7_the_carts_said_to_be_needed_are_just_enough() {
    for (carts, enough) in [(7, true), (6, false)] {
        let mut farm = Farm::new("");
        (farm.site("C5").stone, farm.site("C5").crew, farm.estate().carts) = (2000, Some(Work::Quarry), carts);
        assert_eq!(farm.read().carts_needed(RED), 7);
        assert_eq!(farm.pass(3).entries(Cause::Stranded).is_empty(), enough);
        assert_eq!(farm.warnings(&[]).contains("needs 7 carts and you have 6"), !enough);
    }
}

#[test]
fn e7_boats_carry_only_between_waterside_hexes() {
    for (from, boat, carried) in
        [("C4", Building::Riverboat, 2250), ("C4", Building::Transport, 45000), ("C2", Building::Transport, 0)]
    {
        let mut farm = Farm::new("hexes = { C3.river = true, C4.river = true }");
        (farm.estate().carts, farm.estate().boats) = (0, [(boat, 1)].into());
        farm.site(from).pile.add(Ware::Stone, 50_000);
        assert_eq!(farm.pass(1).stored(Ware::Stone), carried);
    }
}

#[test]
fn e10_a_captor_takes_the_herd_and_reaps_the_field() {
    let mut farm = Farm::new("");
    farm.site("D3").crew = Some(Work::Farm);
    farm.dice.script("field D3", [2, 1]);
    farm.pass(1).site("D3").herd = Some(warmoot_rules::economy::Herd { animal: Ware::Pigs, head: 30, new: 0 });
    farm.play(BLUE, &["1 move D3"]).assert_told("blue captures 30 pigs from red at D3");
    assert_eq!(farm.site("D3").crew, None);
    farm.pass(1).assert_told("blue harvests 540 crops at D3");
}

#[test]
fn e10_razing_destroys_crops_and_herds_and_blight_the_harvest() {
    let mut farm = field("", [2, 1]);
    farm.play(RED, &["1 move C4"]).site("C4").herd =
        Some(warmoot_rules::economy::Herd { animal: Ware::Pigs, head: 30, new: 0 });
    farm.play(RED, &["1 raze"]).assert_told("laid waste, with 30 pigs");
    assert_eq!((farm.pass(1).stored(Ware::Crops), farm.head("C4"), farm.site("C4").crew), (0, 0, None));

    let mut farm = field("", [2, 1]);
    farm.dice.script("spell 1", [1]);
    farm.pass(2).play(RED, &["1 cast"]).play(RED, &["target C4"]).assert_told("Blight takes red's harvest at C4");
    assert_eq!(farm.stored(Ware::Crops), 0);
}
