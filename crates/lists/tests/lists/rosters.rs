//! `.ros` rosters.

use crate::{fixture, read_text, refusal};

fn roster_of(selections: &str) -> String {
    format!("<roster><forces><force><selections>{selections}</selections></force></forces></roster>")
}

#[test]
fn a_roster_reads_as_its_json_does() {
    assert_eq!(read_text(&fixture("hill-clans.ros")), read_text(&fixture("hill-clans.json")));
}

#[test]
fn escapes_are_read_and_rules_are_passed_over() {
    let list = read_text(&roster_of(
        r#"<!-- mine --><selection name='Eel &amp; Pike&apos;s &#233;lite' type="unit">
            <rules><rule name="Slippery"><description>Costs <![CDATA[<nothing>]]> &quot;</description></rule></rules>
            <costs><cost name=" pts" value="4.5"></cost></costs>
            <categories><category name="Core" primary="true"/></categories>
        </selection>"#,
    ));
    assert_eq!((list.units[0].name.as_str(), list.total().to_string().as_str()), ("Eel & Pike's élite", "4.5"));
}

#[test]
fn without_groups_a_magic_item_is_known_by_its_profile() {
    let choice = |name: &str, kind: &str, points: u32| {
        format!(
            r#"<selection name="{name}" type="upgrade"><profiles><profile typeName="{kind}"/></profiles>
                <costs><cost name="pts" value="{points}"/></costs></selection>"#
        )
    };
    let choices = [
        choice("Heron Blade", "Magic Weapons", 45),
        choice("Rune of Reeds", "Weapon Runes", 5),
        choice("Pole", "Weapon", 4),
        choice("Heirloom", "Magic Weapons", 0),
    ];
    let marshal = format!(r#"<selection type="unit"><selections>{}</selections></selection>"#, choices.concat());
    let unit = read_text(&roster_of(&marshal)).units.remove(0);
    assert_eq!([unit.items, unit.gear], [["Heron Blade", "Rune of Reeds"], ["Pole", "Heirloom"]]);
}

#[test]
fn xml_that_cannot_be_read_is_told_why() {
    let whole = fixture("hill-clans.ros");
    let laughs = r#"<!DOCTYPE roster [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]><roster name="&b;"/>"#;
    for (xml, why) in [
        (whole[..whole.len() / 2].into(), "cut short"),
        (whole.replacen("</costs>", "</cost>", 1), "damaged at line 5 column 3"),
        (format!("\n{}", whole.replacen("<costs>", "<costs", 1)), "damaged at line 4"),
        (whole.replace("Hill Clans", "Hill & Dale"), "damaged at line 2"),
        (whole.replace("Hill Clans", "&hill;"), "damaged at line 2"),
        (whole.replace("value=\"330.0\"", "value=\"1\" value=\"330\""), "damaged at line"),
        (whole.replace("330.0", "lots"), "In Crag Giant, pts, \"value\" is \"lots\""),
        (whole.repeat(2), "damaged at line"),
        (format!("Mine:\n{whole}"), "other text before it"),
        ("<catalogue name=\"Fenfolk\"/>".into(), "a game's data"),
        ("<svg/>".into(), "not a .ros roster"),
        (laughs.into(), "a DOCTYPE"),
        (roster_of(&"<selection><selections>".repeat(100_000)), "nested over 64 deep"),
        (roster_of(&"<a/>".repeat(200_000)), "over 200000 elements"),
    ] {
        assert!(refusal(&xml).contains(why), "{why}: {}", refusal(&xml));
    }
}
