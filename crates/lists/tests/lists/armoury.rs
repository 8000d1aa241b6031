use serde_json::json;
use warmoot_lists::{Category, List, Unit};

use crate::{fixture, read, read_text};

/// A unit for each item.
fn carrying(items: &[&str]) -> List {
    let unit = |(name, item): (&str, &&str)| Unit {
        items: vec![item.to_string()],
        ..Unit::new(name, Category::Core, 0.into())
    };
    List { units: ["Reeve", "Witch", "Eelers"].into_iter().zip(items).map(unit).collect(), ..List::default() }
}

fn matches(item: &str, typed: &str) -> bool {
    carrying(&[item]).check_armoury(&[typed]).items[0].is_in_armoury()
}

#[test]
fn a_name_matches_as_players_type_it() {
    for (item, typed) in [
        ("Blade of the Héron", "  blade of heron "),
        ("Blade of the Héron", "He\u{301}ron Blade"),
        ("Eeler's Spell-Net*", "the eelers’ spellnet"),
        ("Armour of Reeds {fenfolk}", "Reed Armor (30 pts)"),
        ("Eel Charm", "2x eel charms, 15 points"),
        ("Talisman of Fog", "Tailsman of Fog"),
        ("Talisman of Fog", "Talismann of Fog"),
        ("Меч цапли", "меч ЦАПЛИ"),
        ("🗡", "🗡"),
    ] {
        assert!(matches(item, typed), "{typed}");
    }
}

#[test]
fn another_items_name_does_not_match() {
    for (item, typed) in [
        ("Pole of Might", "Pole of Light"),
        ("Ring of Fog", "Ring of Fox"),
        ("Rune of Reeds", "Master Rune of Reeds"),
        ("Heron Blade", "Blade"),
        ("Heron Blade", "Herin Blode"),
        ("🗡", "🛡"),
        ("", " "),
    ] {
        assert!(!matches(item, typed), "{typed}");
    }
}

#[test]
fn each_entry_supplies_one_copy_and_the_rest_are_problems() {
    let list = carrying(&["Eel Charm* ×2", "Eel Charm ×2", "Heron Blade"]);
    let check = list.check_armoury(&["eel charm", "Eel Charm", "Eel Chram", "Crag Helm"]);
    let found: Vec<_> =
        check.items.iter().map(|it| (it.unit, it.count, it.supplied, it.armoury_name.as_deref())).collect();
    assert_eq!(found, [(0, 2, 2, Some("eel charm")), (1, 2, 1, Some("eel charm")), (2, 1, 0, None)]);
    assert_eq!(
        check.problems(),
        [
            "Eel Charm, carried by Witch: the armoury has 1 too few.",
            "Heron Blade, carried by Eelers, is not in the armoury."
        ]
    );
    assert_eq!(check.note, None);
}

#[test]
fn an_entry_goes_to_the_item_that_it_names_before_one_that_it_is_near() {
    let check = carrying(&["Stone Helm", "Stove Helm"]).check_armoury(&["Stove Helm"]);
    assert_eq!(check.problems(), ["Stone Helm, carried by Reeve, is not in the armoury."]);
}

#[test]
fn files_that_mark_their_items_are_checked_in_full() {
    for name in ["fen-host.owb.json", "hill-clans.json", "hill-clans.ros"] {
        let list = read_text(&fixture(name));
        assert_eq!(list.check_armoury(&["Eel Charm"]).problems().len(), 1, "{name}");
        assert_eq!(list.check_armoury(&["heron blade", "crag helm"]).problems(), [""; 0], "{name}");
    }
}

#[test]
fn text_shows_what_the_armoury_names_and_says_that_it_can_show_no_more() {
    let check = read_text(&fixture("fen-host.plain.txt")).check_armoury(&["heron blade", "Crag Helm"]);
    let found: Vec<_> =
        check.items.iter().map(|it| (it.bearer.as_str(), it.name.as_str(), it.is_in_armoury())).collect();
    assert_eq!(found, [("Marshal Aldith", "Heron Blade", true)]);
    assert!(check.note.unwrap().contains("marks no magic items"));
}

#[test]
fn a_virtue_or_a_gift_is_no_magic_item() {
    let selected = json!([
        { "name_en": "Virtue of Wading", "type": "knightly-virtue", "points": 10 },
        { "name_en": "Gills", "type": "gift-of-chaos", "points": 20 },
        { "name_en": "Heron Blade", "type": "weapon", "points": 45 },
    ]);
    let list = read(&json!({ "army": "x", "characters": [{ "points": 5, "items": [{ "selected": selected }] }] }));
    assert_eq!((list.total(), &list.units[0].items), (80.into(), &vec!["Heron Blade".into()]));
    assert_eq!(list.units[0].gear, ["Virtue of Wading", "Gills"]);
}
