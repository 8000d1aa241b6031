//! Lists exported as text.

use warmoot_lists::{Category, List, Role, Unit};

use crate::{fixture, read_text, refusal};

/// The units of a builder's JSON, as text can give them.
fn unmarked(json: &str) -> Vec<Unit> {
    let unmark = |unit: Unit| Unit { gear: [unit.gear, unit.items].concat(), items: Vec::new(), ..unit };
    read_text(&fixture(json)).units.into_iter().map(unmark).collect()
}

fn shares(list: &List) -> [u32; 6] {
    Category::LIMITED.map(|it| list.spent_on(it).rounded_up())
}

#[test]
fn each_form_gives_the_units_of_the_builders_json() {
    for (text, json, name, faction) in [
        ("fen-host.plain.txt", "fen-host.owb.json", "The Fen Host", "Empire of Man"),
        ("fen-host.markdown.txt", "fen-host.owb.json", "The Fen Host", "Empire of Man"),
        ("fen-host.compact.txt", "fen-host.owb.json", "Army list", ""),
        ("hill-clans.recruit.txt", "hill-clans.json", "The Hill Clans", "Orc and Goblin Tribes"),
    ] {
        let expected = List { name: name.into(), faction: faction.into(), units: unmarked(json), ..List::default() };
        assert_eq!(read_text(&fixture(text)), expected, "{text}");
    }
}

#[test]
fn a_list_reads_the_same_out_of_a_chat() {
    for name in ["fen-host.plain.txt", "fen-host.markdown.txt", "hill-clans.recruit.txt"] {
        let clean = fixture(name);
        let (first, second) = clean.split_at(clean.find("\n++ Core").or(clean.find("\n## Core")).unwrap_or(0));
        for pasted in [
            format!("Here is mine, be kind:\n{clean}\nSee you on Friday\n- Anna"),
            format!("```\n{first}\n```\nAnna — 19:02\n```md\n{second}\n```"),
            clean.lines().map(|line| format!("> {line}\n")).collect(),
            clean.replace("- ", "– "),
            clean.replace("1494", "1,494").replace("1290", "1.290").replace(" pts", "PTS"),
        ] {
            assert_eq!(read_text(&pasted), read_text(&clean), "{pasted}");
        }
    }
    let markdown = fixture("fen-host.markdown.txt");
    let rendered = markdown.replace(" -# ", "").replace("### ", "").replace("## ", "").replace("\n- ", "\n");
    assert_eq!(read_text(&rendered), read_text(&markdown));
}

#[test]
fn the_builders_other_languages_are_read() {
    for (core, rare, points) in [
        ("Kerneinheiten", "Seltene Einheiten", "Pkte."),
        ("Unités de base", "Unités rares", "pts"),
        ("Unidades Básicas", "Unidades Singulares", "pts"),
        ("Truppa", "Rare", "p.ti"),
        ("Jednostki podsawowe", "Jednostki rzadkie", "pkt."),
    ] {
        let text = fixture("fen-host.plain.txt").replace("Core Units", core).replace("Rare Units", rare);
        assert_eq!(shares(&read_text(&text.replace("pts", points))), [315, 412, 602, 165, 0, 0], "{core}");
    }
}

#[test]
fn choices_in_brackets_are_gear_and_page_numbers_are_not() {
    let choices = "Battle Standard Bearer [Eel Banner] [Rulebook p. 12], Wizard [Level 1 Wizard], Cook [2x Receipt]";
    for choices in [format!("({choices})"), format!("- {}", choices.replace(", ", "\n- "))] {
        let unit = read_text(&format!("++ Characters ++\nReeve [99.5 pts]\n{choices}")).units.remove(0);
        assert_eq!(unit.gear, ["Eel Banner", "Level 1 Wizard", "Cook", "Receipt ×2"]);
        assert_eq!(unit.roles, [Role::Character, Role::BattleStandard, Role::Wizard].into());
        assert_eq!((unit.points.to_string().as_str(), unit.models), ("99.5", 1));
    }
}

#[test]
fn a_title_gives_the_name_and_the_composition() {
    for (title, name, composition) in [
        (
            "Heroes [5 pts]\nWarhammer: The Old World, Empire of Man, City-State of Nuln, Open War",
            "Heroes",
            "City-State of Nuln",
        ),
        ("Bats [5 pts]\nWarhammer: The Old World, Vampire Counts", "Bats", "Vampire Counts"),
        ("Orc and Goblin Tribes - Troll Horde - Bog - Mark 2 - [5pts]", "Bog - Mark 2", "Troll Horde"),
        ("Orcs - Orc and Goblin Tribes - Troll Horde - [5pts]", "Orcs", "Troll Horde"),
        ("Skaven - Rats [500 pts] - [5pts]", "Rats [500 pts]", "Grand Army"),
        ("Wood Elf Realms - Wild Hunt - [5pts]", "Wild Hunt", "Grand Army"),
    ] {
        let list = read_text(&format!("{title}\n### Core [5 pts]\nEel [5 pts]"));
        assert_eq!((list.name.as_str(), list.composition().name(), list.doubts.len()), (name, composition, 0));
    }
}

#[test]
fn new_recruits_repeats_parts_and_other_forces_are_counted() {
    let text = "Fenfolk - Raid - [390pts]
        ## Fenfolk - Main Force [330pts]
        ### Configuration
        ### Core [220pts]
        2x Eelers [110pts]:
        • 20x Eeler [5pts]: Net
        • 1x Standard Bearer [10pts]: Eel Banner
        ### Rare [110pts]
        Punt Gun [110pts]:
        • 1x Gun [110pts]
        • 3x Crew: Pole
        ## Hillfolk - Main Force [60pts]
        ### Characters [60pts]
        Captain [60pts]: General";
    let list = read_text(text);
    assert_eq!((shares(&list), list.doubts.len()), ([0, 220, 0, 110, 0, 60], 0));
    assert_eq!(list.units.iter().map(|it| it.models).collect::<Vec<_>>(), [20, 20, 1, 1]);
    assert_eq!(list.units[1].gear, ["Net", "Standard Bearer", "Eel Banner"]);
    assert_eq!(list.units[3].roles, [Role::Character].into());
    assert_eq!(shares(&read_text(&text.replace("Hillfolk - Main Force", "Mercenaries"))), [0, 220, 0, 110, 60, 0]);
}

#[test]
fn the_short_forms_give_a_total_and_say_that_they_have_no_categories() {
    let points_first = "195 - Marshal, General\n220 - 30 Eelspears, Shields\n  • 1x Reeve, Net";
    for (text, total, units) in [(fixture("fen-host.minimalist.txt").as_str(), 1494, 9), (points_first, 415, 2)] {
        let list = read_text(text);
        assert_eq!((list.spent_on(Category::Other), list.units.len()), (total.into(), units));
        assert!(list.units.iter().any(|it| (it.name.as_str(), it.models) == ("Eelspears", 30)));
        assert!(matches!(list.doubts.as_slice(), [only] if only.contains("gives no categories")));
    }
    assert!(refusal("1 - milk\n2 - eggs").contains("plain text"));
}

#[test]
fn whatever_could_make_the_figures_wrong_is_said() {
    let doubts = |name: &str, from: &str, to: &str| read_text(&fixture(name).replace(from, to)).doubts;
    for name in ["fen-host.plain.txt", "fen-host.compact.txt"] {
        assert_eq!(
            doubts(name, "Gun [110 pts]", "Gun"),
            ["The file states 1494 points, but its units add up to 1384."]
        );
        assert_eq!(
            doubts(name, "Rare Units", "Boats"),
            ["Great Pike is filed under Boats, so it counts towards the total only."]
        );
    }
    assert_eq!(
        doubts("fen-host.plain.txt", ": The Old World", " Chess"),
        ["This roster is for Warhammer Chess, not The Old World."]
    );
}

#[test]
fn text_that_cannot_be_read_is_told_why() {
    let plain = fixture("fen-host.plain.txt");
    for (text, why) in [
        (plain.replace("[195 pts]", "[l95 pts]"), "On line 8, [l95 pts] should be points such as [120 pts]."),
        (plain.repeat(2), "the text of 2 lists"),
        ("++ Core Units ++\n20 Eelers\n- Nets".into(), "with its points shown"),
        ("The Fen Host [1494 pts]".into(), "This file is a list exported as text"),
        ("## Core\n4000000000x Eelers [5 pts]".into(), "over 120 units"),
        ("## Core\nEelers [-5 pts]".into(), "a unit costs 0 to"),
        (plain.repeat(2000), "text of over 1 MB"),
    ] {
        assert!(refusal(&text).contains(why), "{}", refusal(&text));
    }
}
