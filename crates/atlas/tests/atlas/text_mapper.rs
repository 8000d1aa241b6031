//! Importing Text Mapper files.

use warmoot_atlas::{Imported, from_text_mapper};
use warmoot_rules::{Link, Map, Point, Settlement, Terrain, mapmaking};

use crate::editing::{hex, tile};

const VALE: &str = r##"# The Vale
include gnomeyland.txt
0101 dark-green fir-forest "Kastanür Wood" 20
0102 light-green village name="Elm"
0103 water
0201 trees hill cave
0202 water keep
0203 Swamp dragon
0301 grass city
0302 plain
0302 tower "Old Eye"
0201-0203 river "The Wend"
0002-0102-0202-0302 road
0101-0303 cliff
cliff path attributes stroke="#000"
here be dragons
0501-0701 trail
"##;

fn read(text: &str) -> Imported {
    from_text_mapper(text, 0).unwrap()
}

#[test]
fn words_labels_and_paths_become_a_map_and_the_rest_is_named() {
    let Imported { map, notes } = read(VALE);
    let terrain: Vec<_> = map.tiles.values().map(|tile| tile.terrain).collect();
    use Terrain::*;
    assert_eq!(terrain, [Forest, Lowland, Sea, Highland, Coast, Swamp, Lowland, Lowland, Sea]);
    assert_eq!(["A1", "A2", "C2"].map(|it| &*tile(&map, it).name), ["Kastanür Wood", "Elm", "Old Eye"]);
    assert_eq!(["A2", "C1"].map(|it| tile(&map, it).settlement), [Settlement::Village, Settlement::City].map(Some));
    assert_eq!(["B1", "C2"].map(|it| tile(&map, it).point), [Point::Mine, Point::Watchtower].map(Some));
    let links = |pairs: [[&str; 2]; 2]| pairs.map(|[a, b]| Link::new(hex(a), hex(b))).into();
    assert_eq!((&map.rivers, &map.roads), (&links([["B1", "B2"], ["B2", "B3"]]), &links([["A2", "B2"], ["B2", "C2"]])));
    assert!(tile(&map, "B2").bridge && tile(&map, "B2").fort && !tile(&map, "B1").bridge);
    assert_eq!(
        notes,
        [
            "Words not understood: “cliff”, “dragon”.",
            "Lines not understood: 16.",
            "Lines whose road or river never touches land: 17."
        ]
    );
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let curly = VALE.replace("\"Old Eye\"", "“Old Eye”").replace("0201-0203", "0201–0203");
    let spaced = VALE.replace("01 ", "01\t").replace("02 ", "02\u{a0}").replace('\n', " \n  ");
    for text in [format!("\u{feff}{VALE}"), VALE.replace('\n', "\r\n"), VALE.replace('\n', "\r"), curly, spaced] {
        assert_eq!(read(&text), read(VALE), "{text}");
    }
}

#[test]
fn hexes_that_touch_still_touch_wherever_the_numbering_starts() {
    for text in ["0000 grass\n0101 forest", "-02-05 grass\n-01-04 forest", "110.07 grass\n111.08 forest"] {
        let land: Vec<_> = read(text).map.land().map(|(hex, _)| hex).collect();
        assert!(matches!(land[..], [a, b] if a.touches(b)), "{text}: {land:?}");
    }
}

#[test]
fn realms_are_founded_apart_on_the_mainland_or_the_lack_of_room_is_told() {
    let line = |hex: &warmoot_rules::Hex| {
        format!("{:02}{:02} {}\n", hex.column + 1, hex.row + 1, if hex.column == 12 { "sea" } else { "ruin" })
    };
    let text: String = Map::plain(15, 9).tiles.keys().map(line).collect();
    for realms in mapmaking::REALMS {
        let Imported { map, notes } = from_text_mapper(&text, realms).unwrap();
        assert_eq!((mapmaking::realms(&map), mapmaking::survey(&map), notes), (realms, vec![], vec![]));
        let seats: Vec<_> = map.land().filter(|it| it.1.settlement.is_some()).map(|it| it.0).collect();
        assert!(seats.iter().all(|a| seats.iter().all(|b| a == b || a.distance(*b) >= 3)), "{seats:?}");
    }
    let cramped = from_text_mapper("0101 grass\n0102 grass", 3).unwrap();
    assert_eq!(cramped.notes, ["The land has room for only 1 of the 3 realms."]);
}

#[test]
fn other_files_are_refused_with_the_reason() {
    for (text, reason) in [
        ("", "no line describes a hex"),
        ("{\"tiles\": []}\n-\n-é\n01é1 x\n99999999999.01 x", "no line describes a hex"),
        ("0101 grass\n9901 grass", "99 by 1 hexes"),
        ("-32000.-32000 grass\n32000.32000 grass", "at most 64 a side"),
        (&"#".repeat(500_001), "at most 500 kB"),
    ] {
        assert!(from_text_mapper(text, 2).unwrap_err().contains(reason), "{reason}");
    }
}

#[test]
fn long_and_unprintable_words_are_tamed() {
    let Imported { map, notes } = read(&format!("0101 a\u{1b}[2Jb \"{}\"", "é".repeat(41)));
    assert_eq!(tile(&map, "A1").name, "é".repeat(40));
    assert_eq!(notes, ["Words not understood: “a [2jb”.", "Names cut to 40 characters: A1."]);
}
