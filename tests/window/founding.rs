//! The founder's table: editing and importing the map, and setting the house rules.

use serde_json::json;
use warmoot_api::Plan;
use warmoot_rules::{Hex, Map, Point, RealmId, Settlement, Terrain, mapmaking};

use crate::harness::{App, Network, Player, hex, key};

const NAME: &str = "<b>Elm</b> & \"Ash\" 🐉";

fn found(prepare: fn(&App)) -> (App, Player) {
    let app = App::open(Network::Off);
    app.click("Found a campaign");
    app.fill("Campaign name", "The War of the Pewter Crown");
    app.fill("Your name", "Anna");
    prepare(&app);
    app.click("Open the lobby");
    app.sees("Invite your friends");
    let me = Player::behind(&app);
    (app, me)
}

fn type_an_army(app: &App) {
    app.choose("Your army", "An army of my own");
    app.fill("Name of your army", "skaven");
    app.fill("Name of your army", "skaven raiders");
    app.sees("This is a home-made army");
    app.fill("Name of your army", "High Elves");
    app.sees("This will be taken as High Elf Realms");
    app.look("founding-army");
}

#[track_caller]
fn saved(me: &Player, ready: impl Fn(&Plan) -> bool) -> Plan {
    me.lobby_when(|lobby| lobby.plan.as_ref().is_some_and(&ready)).plan.unwrap()
}

fn press_ctrl_z(app: &App) {
    let keys = "{ key: 'z', ctrlKey: true, bubbles: true }";
    app.script(&format!("document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {keys}))"), json!([]));
}

#[test]
pub fn a_campaign_starts_on_the_map_and_the_rules_that_the_founder_made() {
    let (app, me) = found(|_| {});
    let rolled = saved(&me, |_| true).map;
    app.look("founding-players");
    app.click("Re-roll the map");
    assert_eq!(mapmaking::realms(&saved(&me, |plan| plan.map != rolled).map), 6);
    press_ctrl_z(&app);
    saved(&me, |plan| plan.map == rolled);

    app.click("Map");
    app.click("Forest");
    app.look("founding-map");
    app.click("Import, resize");
    app.click("Clear to open ground");
    app.sees("The map needs 2 to 12 Capitals");
    let bare = app.photograph_of(".map");
    app.drag_hex("E3", "E6");
    app.click("Capital");
    app.click_hex("C5");
    app.click_hex("K5");
    app.no_longer_sees("cannot be played");
    app.click("Sea");
    app.drag_hex("K4", "L4");
    app.drag_hex("L5", "K6");
    app.drag_hex("J5", "J4");
    app.sees("The Sea cuts a Capital off");
    app.click("Village");
    app.click_hex("K5");
    app.sees("K5 is a Capital");
    app.click_hex("K4");
    app.sees("K4 is Sea");
    app.look("founding-error");
    (0..3).for_each(|_| app.click("Undo"));
    app.click("Redo");
    for (brush, from, to) in
        [("River", "G3", "G7"), ("Road", "F4", "H5"), ("Anna", "D7", "D8"), ("Fort", "I7", "I7"), ("Razed", "I3", "I3")]
    {
        app.click(brush);
        app.drag_hex(from, to);
    }

    app.click("Names, lore");
    app.click_hex("E4");
    app.fill("Name", NAME);
    app.fill("Lore", "שלום. Nobody who walks in at dusk walks out.");
    app.look("founding-names");

    // The first key shows the cursor, and Enter then paints under it.
    app.click("Mine");
    app.script("document.querySelector('.map-port').focus()", json!([]));
    app.press(key::ENTER);
    app.wait("return document.querySelector('.map-said').textContent != ''", json!([]));
    let cursor = hex(app.text(".map-said").split('.').next().unwrap());
    app.press(key::DOWN);
    app.press(key::ENTER);
    assert!(app.photograph_of(".map").difference(&bare) > 0.02);

    app.click("Rules");
    app.sees("Each has three marching seasons");
    press_ctrl_z(&app);
    app.click("More years");
    app.choose("Time for a round", "3 days");
    app.fill("Find a house rule", "army");
    app.fill("Points in an army", "15,0");
    app.press(key::TAB);
    app.sees("must be a whole number from 100 to 20000, not “15,0”");
    app.look("founding-rules");
    app.fill("Points in an army", "2,000");
    // Any change redraws the form, as a knock at the door would.
    app.script("control('More years').click()", json!([]));
    saved(&me, |plan| plan.settings.years == 5);
    app.press(key::TAB);
    assert_eq!(saved(&me, |plan| plan.settings.base_points == 2000).pace.hours, Some(72));
    app.click("Players");
    app.click("Start the campaign");
    app.sees("Start the campaign?");
    app.click("Start");

    let campaign = me.play().campaign;
    let (map, tile) = (&campaign.map, |name| &campaign.map.tiles[&hex(name)]);
    let all =
        |terrain| map.tiles.iter().filter(|it| it.1.terrain == terrain).map(|it| it.0.to_string()).collect::<Vec<_>>();
    assert_eq!((all(Terrain::Forest).join(" "), all(Terrain::Sea).join(" ")), ("E3 E4 E5 E6".into(), "K4 L4".into()));
    assert_eq!(campaign.realms.iter().map(|realm| realm.capital).collect::<Vec<_>>(), ["C5", "K5"].map(hex));
    assert_eq!((map.rivers.len(), map.roads.len(), tile("G5").bridge, tile("I7").fort), (4, 2, true, true));
    assert!(tile("I3").razed);
    assert_eq!((tile("D8").owner, &*tile("E4").name), (Some(RealmId(0)), NAME));
    assert_eq!(map.tiles[&Hex::new(cursor.column, cursor.row + 1)].point, Some(Point::Mine));
    assert_eq!((campaign.settings.years, campaign.settings.base_points), (5, 2000));
    app.sees("Gold cannot be saved");
    app.click_hex("E4");
    app.sees("Nobody who walks in at dusk");
    assert_eq!((app.text(".hex-panel h3"), app.text(".map b, .hex-panel b")), (NAME.into(), String::new()));
}

#[test]
fn a_text_mapper_file_becomes_the_map_and_its_strange_words_are_named() {
    let (app, me) = found(type_an_army);
    let pick = |name: &str, bytes: &[u8]| app.hand_over("[type=file]", name, bytes);
    app.click("Map");
    app.click("Import, resize");
    pick("list.txt", b"eggs\nmilk");
    app.sees("list.txt was not imported. This is not a Text Mapper file");
    pick("old.txt", b"0101 grass \"Kastan\xfcr\"");
    app.sees("save it as UTF-8");
    pick("rock.txt", b"0101 grass");
    app.sees("room for only 1 of the 6 realms");

    let line = |hex: &Hex| {
        let ground =
            ["grass", "forest", "plain", "hill", "grass", "swamp", "bush"][usize::from(hex.column / 2 + hex.row) % 7];
        format!("{:02}{:02} {ground}\r\n", hex.column + 1, hex.row + 1)
    };
    let text: String = Map::plain(12, 9).tiles.keys().map(line).collect();
    let text = format!("\u{feff}{text}0605 town dragon \"Kastanür\"\r\n0401-0709 river\r\n0101-0909 cliff");
    pick("vale.txt", &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    app.sees("Imported vale.txt, with 6 realms.");
    app.click("Players");
    app.click("Map");
    app.click("Import, resize");
    app.sees("Words not understood: “cliff”, “dragon”.");
    app.look("founding-import");
    let map = saved(&me, |plan| plan.map.columns == 12 && plan.map.rows == 9).map;
    assert_eq!(
        (&*map.tiles[&hex("F5")].name, mapmaking::realms(&map), mapmaking::survey(&map)),
        ("Kastanür", 6, vec![])
    );
    assert!(map.tiles[&hex("F5")].settlement >= Some(Settlement::Town));
    app.click("Fewer realms");
    assert_eq!(saved(&me, |plan| mapmaking::realms(&plan.map) == 5).map.tiles[&hex("F5")].name, "Kastanür");

    // Once painted, it goes only when the founder says so, on this visit to the lobby or a later one.
    app.click("Sea");
    app.click_hex("A5");
    let painted = saved(&me, |plan| !plan.map.is_land(hex("A5"))).map;
    app.click("More realms");
    app.sees("Replace your map?");
    app.look("founding-replace");
    app.click("Keep my map");
    pick("rock.txt", b"0101 grass");
    app.click("Keep my map");
    app.click("All campaigns");
    app.click("The War of the Pewter Crown");
    app.click("Re-roll the map");
    app.sees("Replace your map?");
    assert_eq!(saved(&me, |_| true).map, painted);
    app.click("Replace it");
    assert_eq!(mapmaking::realms(&saved(&me, |plan| plan.map != painted).map), 5);
}
