use std::{collections::BTreeSet, sync::LazyLock};

use super::*;
use crate::{Hex, Link, Map, Point, RealmId, Settlement, Terrain, Tile};

/// A club's map takes far longer to find, so there are fewer of those.
fn plans() -> impl Iterator<Item = (u8, u64)> {
    CLUB_REALMS.flat_map(|realms| (0..if REALMS.contains(&realms) { 3 } else { 1 }).map(move |seed| (realms, seed)))
}

static MAPS: LazyLock<Vec<Map>> =
    LazyLock::new(|| plans().map(|(realms, seed)| generate_for_club(realms, seed)).collect());

fn hexes(map: &Map, test: impl Fn(&Tile) -> bool) -> Vec<Hex> {
    map.land().filter(|(_, tile)| test(tile)).map(|(hex, _)| hex).collect()
}

fn capitals(map: &Map) -> Vec<Hex> {
    hexes(map, |tile| tile.settlement == Some(Settlement::Capital))
}

/// Every hex that these links join to `start`.
fn along(links: &BTreeSet<Link>, start: Hex) -> travel::Ways {
    travel::Ways::from([start], |a, b| links.contains(&Link::new(a, b)).then_some(1))
}

fn flaws(map: &Map) -> Vec<String> {
    survey(map).iter().map(Flaw::to_string).collect()
}

#[test]
fn a_seed_gives_one_playable_map_and_another_seed_another() {
    assert_eq!(generate(2, 0), MAPS[0]);
    assert!(MAPS.windows(2).all(|pair| pair[0] != pair[1]));
    for ((planned, _), map) in plans().zip(MAPS.iter()) {
        assert_eq!((flaws(map), realms(map)), (vec![], planned));
    }
    assert_eq!((realms(&generate(0, 1)), realms(&generate(200, 1))), (2, 8));
}

#[test]
fn s2_every_hex_has_lore_and_bridges_stand_where_roads_cross_rivers() {
    for map in MAPS.iter() {
        for (hex, tile) in &map.tiles {
            assert!(!tile.lore.is_empty());
            assert_eq!(tile.bridge, tile.river && hex.neighbours().any(|next| map.has_road(*hex, next)));
        }
        let lore: BTreeSet<_> = map.land().map(|(_, tile)| &tile.lore).collect();
        assert!(lore.len() * 100 >= map.land().count() * 95);
        let places = hexes(map, |tile| tile.settlement.is_some() || tile.point.is_some());
        let names: BTreeSet<_> = places.iter().map(|hex| &map.tiles[hex].name).filter(|it| !it.is_empty()).collect();
        assert_eq!(names.len(), places.len());
    }
    for terrain in Terrain::ALL {
        assert!(MAPS[12].tiles.values().any(|tile| tile.terrain == terrain), "{terrain:?}");
    }
}

#[test]
fn s3_an_island_of_fifteen_hexes_a_realm_is_about_half_open_and_all_within_reach() {
    for map in MAPS.iter() {
        let land = hexes(map, |_| true);
        assert!((0..=1).contains(&(land.len() - 15 * usize::from(realms(map)))));
        assert_eq!(travel::steps([land[0]], |hex| map.is_land(hex)).len(), land.len());
        assert!(land.iter().all(|hex| hex.neighbours().filter(|next| map.tiles.contains_key(next)).count() == 6));
        let open = hexes(map, |tile| matches!(tile.terrain, Terrain::Lowland | Terrain::Coast));
        assert!((40..=70).contains(&(open.len() * 100 / land.len())), "{} of {}", open.len(), land.len());
    }
}

#[test]
fn s3_capitals_stand_apart_on_lowland_with_an_open_way_out_and_a_rival_in_reach() {
    for map in MAPS.iter() {
        for capital in capitals(map) {
            let steps = travel::steps([capital], |hex| map.is_land(hex));
            let rivals = capitals(map).into_iter().filter(|other| *other != capital);
            assert!(rivals.clone().all(|other| other.distance(capital) >= 4));
            assert!(rivals.map(|other| steps[&other]).min().unwrap() <= 5);
            assert_eq!((map.tiles[&capital].terrain, map.tiles[&capital].river), (Terrain::Lowland, false));
            let open = |hex: &Hex| matches!(map.tiles[hex].terrain, Terrain::Lowland | Terrain::Coast);
            assert!(capital.neighbours().filter(|hex| open(hex) && !map.tiles[hex].river).count() >= 3);
        }
    }
}

#[test]
fn s3_rivers_run_from_highland_down_to_the_sea_and_roads_join_every_settlement() {
    for map in MAPS.iter() {
        let inland = island::inland(map);
        let mouths: Vec<_> = map.rivers.iter().flat_map(|link| link.ends()).filter(|hex| inland[hex] == 0).collect();
        let springs = hexes(map, |tile| tile.river && tile.terrain == Terrain::Highland);
        assert!(!springs.is_empty());
        for spring in springs {
            let river = along(&map.rivers, spring);
            let mouth = mouths.iter().find(|mouth| river.cost(**mouth).is_some()).unwrap();
            assert!(river.back_from(*mouth).is_sorted_by_key(|hex| inland[hex]));
        }
        let roads = along(&map.roads, capitals(map)[0]);
        assert!(hexes(map, |tile| tile.settlement.is_some()).into_iter().all(|hex| roads.cost(hex).is_some()));
    }
}

#[test]
fn s3_no_realm_can_expect_much_more_neutral_land_than_another() {
    for map in MAPS.iter() {
        let prospects = travel::prospects(map, &travel::claims(map, &capitals(map)), realms(map).into());
        let (least, most) = (prospects.iter().min().unwrap(), prospects.iter().max().unwrap());
        assert!(most * 100 <= least * 125, "{prospects:?}");
    }
}

#[test]
fn s4_a_realm_starts_with_its_capital_and_the_six_hexes_around_two_of_them_villages() {
    for map in MAPS.iter() {
        for capital in capitals(map) {
            let held = hexes(map, |tile| tile.owner == map.tiles[&capital].owner);
            assert!(held.len() == 7 && held.iter().all(|hex| hex.distance(capital) <= 1));
            let settled: Vec<_> = capital.neighbours().filter_map(|hex| map.tiles[&hex].settlement).collect();
            assert_eq!(settled, [Settlement::Village; 2]);
        }
    }
}

#[test]
fn s5_capitals_and_cities_have_forts_and_towns_and_cities_start_neutral() {
    for map in MAPS.iter() {
        assert_eq!(hexes(map, |tile| tile.fort), hexes(map, |tile| tile.settlement >= Some(Settlement::City)));
        for kind in [Settlement::Town, Settlement::City] {
            let places = hexes(map, |tile| tile.settlement == Some(kind));
            assert!(!places.is_empty() && places.iter().all(|hex| map.tiles[hex].owner.is_none()));
        }
    }
}

#[test]
fn s6_there_is_a_neutral_point_of_interest_for_each_realm_on_ground_that_suits_it() {
    let mut seen = BTreeSet::new();
    for map in MAPS.iter() {
        let points = hexes(map, |tile| tile.point.is_some());
        assert_eq!(points.len(), usize::from(realms(map)));
        for tile in points.iter().map(|hex| &map.tiles[hex]) {
            assert_eq!((tile.owner, tile.settlement), (None, None));
            assert_eq!(tile.point == Some(Point::Ferry), tile.river);
            assert!(tile.point != Some(Point::Mine) || tile.terrain == Terrain::Highland);
            seen.extend(tile.point);
        }
    }
    assert_eq!(seen.len(), Point::ALL.len());
}

/// Plain ground with Capitals at A1 and E1.
fn duel(columns: u8, rows: u8) -> Map {
    let mut map = Map::plain(columns, rows);
    for (realm, at) in [(0, "A1"), (1, "E1")] {
        *tile(&mut map, at) =
            Tile { settlement: Some(Settlement::Capital), owner: Some(RealmId(realm)), ..Tile::default() };
    }
    map
}

fn tile<'a>(map: &'a mut Map, at: &str) -> &'a mut Tile {
    map.tiles.entry(at.parse().unwrap()).or_default()
}

fn link(a: &str, b: &str) -> Link {
    Link::new(a.parse().unwrap(), b.parse().unwrap())
}

#[test]
fn a_survey_passes_plain_and_large_maps() {
    for map in [duel(5, 1), duel(40, 40), duel(64, 25)] {
        assert_eq!(survey(&map), []);
    }
}

#[test]
fn a_survey_says_what_is_wrong_and_where() {
    type Spoil = fn(&mut Map);
    let cases: [(Spoil, &str); 16] = [
        (|map| *map = duel(65, 1), "The map is 65 by 1 hexes, but may have at most 64 a side and 1600 in all."),
        (|map| *map = duel(41, 40), "The map is 41 by 40 hexes, but may have at most 64 a side and 1600 in all."),
        (|map| map.rows = 3, "The map has holes with no terrain: A2, A3, B2, B3, C2, C3 and 4 more."),
        (|map| tile(map, "AA9").fort = true, "Some hexes lie beyond the map's edge: AA9."),
        (|map| map.roads.extend([link("A1", "C1")]), "A road must join two touching hexes of the map: A1, C1."),
        (|map| map.rivers.extend([link("A1", "A2")]), "A river must join two touching hexes of the map: A1, A2."),
        (|map| tile(map, "C1").terrain = Terrain::Sea, "The Sea cuts a Capital off from the others: A1."),
        (|map| tile(map, "E1").terrain = Terrain::Sea, "The Sea cannot be owned, built on or razed: E1."),
        (|map| tile(map, "B1").name = "é".repeat(41), "A name may have at most 40 characters: B1."),
        (|map| tile(map, "B1").lore = "x".repeat(241), "Lore may have at most 240 characters: B1."),
        (|map| tile(map, "A1").settlement = None, "The map needs 2 to 12 Capitals, one for each realm, and has 1."),
        (|map| tile(map, "A1").owner = None, "A Capital needs an owner: A1."),
        (|map| tile(map, "A1").razed = true, "A Capital cannot start razed: A1."),
        (|map| tile(map, "B1").owner = Some(RealmId(255)), "Realm 256 has land but no Capital: B1."),
        (|map| tile(map, "E1").owner = Some(RealmId(0)), "Realm 1 has more than one Capital: A1, E1."),
        (|map| tile(map, "E1").owner = Some(RealmId(2)), "With 2 Capitals the realms are 1 to 2, not realm 3: E1."),
    ];
    for (spoil, said) in cases {
        let mut map = duel(5, 1);
        spoil(&mut map);
        assert_eq!(flaws(&map), [said]);
    }
}
