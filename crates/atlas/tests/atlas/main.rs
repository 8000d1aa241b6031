//! What the atlas draws, read back with an XML parser.
#![allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "only the library is pure"
)]

mod editing;
mod gazette;
mod replay;
mod text_mapper;

use std::collections::BTreeSet;

use roxmltree::Document;
use warmoot_atlas::{Area, Scene, Spot, corners, hex_at, holdings, legend, poster, same_terrain, sprites, terrain};
use warmoot_rules::{
    Campaign, Faction, Hex, Link, Map, Pattern, RealmId, Ruler, Setup, Shield, Terrain, Tincture, mapmaking,
};

const AWKWARD: [&str; 6] =
    ["<script>x</script>", "\"Tom\" & 'Jo'", "]]><!-- &amp;", "🐉 Wyrm", "שלום مرحبا", "a\u{0}\u{1b}\u{202e}\u{ffff}b"];

fn campaign(map: Map, name: &str) -> Campaign {
    let ruler = |index: usize| Ruler {
        name: name.into(),
        faction: Faction::named(name),
        shield: Shield { tincture: Tincture::ALL[index], pattern: Pattern::ALL[index] },
    };
    let rulers = (0..mapmaking::realms(&map).into()).map(ruler).collect();
    Campaign::start(Setup { settings: Default::default(), map, rulers }).unwrap()
}

fn document(fragment: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{}{fragment}</svg>"#, sprites())
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    document.descendants().filter(|it| it.has_tag_name("text")).map(|it| it.text().unwrap_or("").to_owned()).collect()
}

/// Every reference in the document must be to something in it.
fn assert_self_contained(svg: &str) {
    let document = Document::parse(svg).unwrap();
    let ids: BTreeSet<_> = document.descendants().filter_map(|it| it.attribute("id")).collect();
    for attribute in document.descendants().flat_map(|it| it.attributes()) {
        let (name, value) = (attribute.name(), attribute.value());
        assert!(name != "style" && !value.contains("NaN") && !value.contains("inf"), "{name}={value}");
        if name == "href" || value.starts_with("url(") {
            assert!(ids.contains(value.trim_start_matches("url(").trim_matches(['#', ')'])), "{value}");
        }
    }
}

#[test]
fn a_poster_stands_alone_with_its_references_places_realms_and_key() {
    let campaign = campaign(mapmaking::generate(3, 1), "Anna");
    let svg = poster(&campaign, "The Long War");
    assert_self_contained(&svg);
    assert_eq!(svg.matches("url(data:font/ttf").count(), 4);
    let texts = texts(&svg);
    let land = campaign.map.land().flat_map(|(hex, tile)| [hex.to_string(), tile.name.clone()]);
    let keys = legend().into_iter().map(|key| key.label);
    for text in land.chain(keys).chain(["The Long War".into(), "Anna".into()]).filter(|it| !it.is_empty()) {
        assert!(texts.contains(&text), "{text}");
    }
}

#[test]
fn players_words_stay_text() {
    let map = mapmaking::generate(2, 1);
    for words in AWKWARD {
        let mut campaign = campaign(map.clone(), "Anna");
        campaign.realms[0].ruler.name = words.into();
        campaign.realms[0].ruler.faction = Faction::named(words);
        campaign.map.tiles.get_mut(&campaign.realms[0].capital).unwrap().name = words.chars().take(12).collect();
        let svg = poster(&campaign, words);
        let shown = words.replace(['\u{0}', '\u{1b}', '\u{202e}', '\u{ffff}'], " ");
        let start: String = shown.chars().take(12).collect();
        // The title, the ruler, the faction and the Capital.
        assert_eq!(texts(&svg).iter().filter(|text| text.starts_with(&start)).count(), 4, "{words}");
        assert!(texts(&svg).contains(&shown));
    }
}

#[test]
fn a_long_name_is_cut_short_and_a_forest_is_named_once() {
    let mut map = Map::plain(3, 3);
    for tile in map.tiles.values_mut() {
        (tile.terrain, tile.name) = (Terrain::Forest, "é".repeat(40));
    }
    let texts = texts(&document(&holdings(&Scene::bare(&map, &[]))));
    let names: Vec<_> = texts.iter().filter(|text| text.starts_with('é')).collect();
    assert!(matches!(names[..], [name] if name.ends_with('…') && name.chars().count() < 30), "{names:?}");
}

#[test]
fn every_hex_has_its_label_its_clicks_and_its_neighbours_in_one_place() {
    let map = Map::plain(56, 7);
    let svg = document(&holdings(&Scene::bare(&map, &[])));
    let drawn = Document::parse(&svg).unwrap();
    let labelled = drawn.descendants().filter(|it| it.has_tag_name("text")).map(|label| {
        let [x, y] = ["x", "y"].map(|name| label.attribute(name).unwrap().parse().unwrap());
        let hex = hex_at(&map, Spot { x, y }).unwrap();
        assert_eq!(label.text(), Some(hex.to_string().as_str()));
        hex
    });
    assert!(labelled.eq(map.tiles.keys().copied()));

    for hex in map.tiles.keys().copied() {
        let (middle, corners) = (Spot::of(hex), corners(hex));
        for (side, beyond) in hex.sides().into_iter().enumerate() {
            let edge = corners[side].towards(corners[(side + 1) % 6], 0.5);
            assert_eq!(hex_at(&map, middle.towards(corners[side], 0.98)), Some(hex));
            assert_eq!(hex_at(&map, middle.towards(edge, 0.98)), Some(hex));
            assert_eq!(hex_at(&map, middle.towards(edge, 1.02)), beyond.filter(|it| map.tiles.contains_key(it)));
        }
    }
}

#[test]
fn any_map_that_an_editor_can_make_is_drawn() {
    let mut tangle = Map::plain(5, 4);
    for (index, (hex, tile)) in tangle.tiles.iter_mut().enumerate() {
        (tile.terrain, tile.bridge, tile.owner) = (Terrain::ALL[index % 7], true, Some(RealmId(index as u8 * 13)));
        tangle.rivers.extend(hex.neighbours().map(|next| Link::new(*hex, next)));
        tangle.roads.extend([Link::new(*hex, *hex), Link::new(*hex, Hex::new(200, 200))]);
    }
    let mut moat = Map::plain(3, 3);
    let around: Vec<_> = Hex::new(1, 1).neighbours().collect();
    moat.rivers.extend((0..6).map(|side| Link::new(around[side], around[(side + 1) % 6])));
    let mut sea = Map::plain(2, 2);
    sea.tiles.values_mut().for_each(|tile| tile.terrain = Terrain::Sea);
    for map in [Map::default(), Map::plain(1, 1), tangle, moat, sea] {
        assert_self_contained(&document(&(terrain(&map) + &holdings(&Scene::bare(&map, &[])))));
        assert!(Area::of(&map).size.x > 0.0);
    }
}

#[test]
fn play_never_changes_the_terrain_layer() {
    let map = mapmaking::generate(2, 2);
    let mut later = map.clone();
    for tile in later.tiles.values_mut() {
        (tile.owner, tile.razed) = (Some(RealmId(1)), true);
    }
    assert!(same_terrain(&map, &later) && terrain(&map) == terrain(&later));
    later.rivers.clear();
    assert!(!same_terrain(&map, &later) && terrain(&map) != terrain(&later));
}

#[test]
fn no_two_keys_and_no_two_patterns_look_alike() {
    assert_eq!(legend().into_iter().map(|key| key.art).collect::<BTreeSet<_>>().len(), legend().len());
    let shields = Pattern::ALL.map(|pattern| warmoot_atlas::shield(Shield { tincture: Tincture::Red, pattern }));
    assert_eq!(BTreeSet::from(shields).len(), 8);
}

/// Any two may meet at a table of twelve. Each is painted 24 pixels tall, and each pixel is then either charge or field.
#[cfg(feature = "png")]
#[test]
fn any_two_shields_of_a_table_can_be_told_apart_without_colour() {
    use resvg::{tiny_skia, usvg};
    let paint = |(realm, pattern)| {
        let art = warmoot_atlas::Arms::new(Shield { tincture: Tincture::Black, pattern }, RealmId(realm)).art();
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-24 -26 48 52" width="22" height="24">{art}</svg>"#
        );
        let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        let mut picture = tiny_skia::Pixmap::new(22, 24).unwrap();
        resvg::render(&tree, Default::default(), &mut picture.as_mut());
        picture.pixels().iter().filter(|it| it.alpha() == 255).map(|it| it.green() > 165).collect::<Vec<_>>()
    };
    let all: Vec<_> = [0, 8].into_iter().flat_map(|realm| Pattern::ALL.map(|pattern| (realm, pattern))).collect();
    let pairs = all.iter().enumerate().flat_map(|(index, one)| all[..index].iter().map(move |other| (*one, *other)));
    let per_cent_differing = |one, other| {
        let (a, b) = (paint(one), paint(other));
        a.iter().zip(&b).filter(|(a, b)| a != b).count() * 100 / a.len()
    };
    let alike: Vec<_> = pairs.filter(|(one, other)| per_cent_differing(*one, *other) < 10).collect();
    assert_eq!(alike, []);
}

#[cfg(feature = "png")]
#[test]
fn the_picture_shows_each_realm_in_its_colour() {
    let png = warmoot_atlas::poster_png(&campaign(mapmaking::generate(2, 1), AWKWARD[3]), AWKWARD[4]).unwrap();
    let picture = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap();
    assert_eq!(picture.width(), 2400);
    let count = |tincture| {
        let [_, red, green, blue] =
            u32::from_str_radix(&warmoot_atlas::colour(tincture)[1..], 16).unwrap().to_be_bytes();
        picture.data().chunks(4).filter(|pixel| pixel[..3] == [red, green, blue]).count()
    };
    assert!(count(Tincture::Red) > 5000 && count(Tincture::Blue) > 5000 && count(Tincture::Purple) < 50);
}
