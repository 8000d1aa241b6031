//! Plays every file in `tests/scenarios`, and checks that between them they pin every rule and figure.

use std::{collections::BTreeSet, fs, path::Path};

use warmoot_rules::{Setting, scenario::adjudicate};

struct Scenario {
    name: String,
    text: String,
    /// The rule numbers that its first line starts with.
    rules: Vec<String>,
}

fn read_all(folder: &Path, extension: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(read_all(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            files.push((path.file_name().unwrap().display().to_string(), fs::read_to_string(&path).unwrap()));
        }
    }
    files.sort();
    files
}

fn scenarios() -> Vec<Scenario> {
    let files = read_all(&crate::root().join("tests/scenarios"), "toml");
    let scenario = |(name, text): (String, String)| {
        let rules = text.trim_start_matches("# ").split(':').next().unwrap().split(", ").map(String::from).collect();
        Scenario { name, text, rules }
    };
    files.into_iter().map(scenario).collect()
}

#[test]
fn every_scenario_ends_as_it_expects() {
    let mut faults = Vec::new();
    for Scenario { name, text, .. } in scenarios() {
        assert!(text.contains("expect"), "{name} expects nothing");
        match adjudicate(&text) {
            Ok(outcome) => faults.extend(outcome.mismatches.iter().map(|mismatch| format!("{name}: {mismatch}"))),
            Err(error) => faults.push(format!("{name}: {error}")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_rule_is_named_by_a_scenario_or_a_test() {
    let rules: BTreeSet<_> =
        crate::everything().with_economy(true).reference().into_iter().map(|rule| rule.number).collect();
    let named: BTreeSet<_> = scenarios().into_iter().flat_map(|scenario| scenario.rules).collect();
    let code: String = read_all(Path::new(env!("CARGO_MANIFEST_DIR")), "rs").into_iter().map(|it| it.1).collect();
    let untested = rules.difference(&named).filter(|rule| !code.contains(&format!("fn {}_", rule.to_lowercase())));
    assert_eq!(untested.collect::<Vec<_>>(), [""; 0]);
    assert_eq!(named.difference(&rules).collect::<Vec<_>>(), [""; 0], "there are no such rules");
}

/// Changes that no scenario can see.
const UNSEEN: [&str; 12] = [
    // A scenario places its own banners. `campaigns::s4_...` counts them.
    "starting_banners = 2",
    "starting_banners = 4",
    // No share of two to eight Capitals lies between 65% and 66%.
    "instant_win_percent = 65",
    // The players judge an item's points. The manual, which is tested, states them.
    "minor_points = 24",
    "minor_points = 26",
    "lesser_points = 49",
    "lesser_points = 51",
    "greater_points = 74",
    "greater_points = 76",
    // A scenario has no bots. `second_edition::soak::c8_...` plays each skill.
    "bot_skill = 1",
    "bot_skill = 3",
    // A scenario has no army lists. The stories check one against an armoury.
    "armoury_only = false",
];

/// There is a case on each side of a threshold exactly if moving it by one, either way, fails a scenario.
#[test]
fn moving_any_figure_by_one_fails_a_scenario_of_its_rule() {
    let with_figures = |it: Scenario| (adjudicate(&it.text).unwrap().campaign.house_rules().list(), it);
    let scenarios: Vec<_> = scenarios().into_iter().map(with_figures).collect();
    let mut unseen = Vec::new();
    for figure in crate::everything().list() {
        for value in [figure.value.wrapping_sub(1), figure.value + 1] {
            let change = format!("{} = {}", figure.key, if figure.switch { "false".into() } else { value.to_string() });
            if !(figure.min..=figure.max).contains(&value) || crate::everything().with_toml(&change).is_err() {
                continue;
            }
            let notices = |(figures, scenario): &(Vec<Setting>, Scenario)| {
                // Only in a scenario that is played with this very figure is the change a move by one.
                if !scenario.rules.contains(&figure.rule) || !figures.contains(&figure) {
                    return false;
                }
                let mut file: toml::Table = scenario.text.parse().unwrap();
                let settings = file.entry("settings").or_insert(toml::Table::new().into()).as_table_mut().unwrap();
                settings.extend(change.parse::<toml::Table>().unwrap());
                adjudicate(&file.to_string()).is_ok_and(|outcome| !outcome.mismatches.is_empty())
            };
            if !scenarios.iter().any(notices) {
                unseen.push(change);
            }
        }
    }
    assert_eq!(unseen, UNSEEN);
}

#[test]
fn a_wrong_expectation_is_reported() {
    let text = fs::read_to_string(crate::root().join("tests/scenarios/m4-ring.toml")).unwrap();
    let wrong = text.replace("red1 = \"C4\"", "red1 = \"C3\"").replace("battles = {}", "battles.A1.red = 1500");
    let mismatches = adjudicate(&wrong).unwrap().mismatches;
    assert_eq!(mismatches, ["banners.red1: expected C3, got C4", "battles.A1: expected red 1500, got none"]);
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let sound = "size = \"7x7\"\nrealms.red.hq = \"A1\"\n";
    for (line, cause) in [
        ("hexes.C3.terrain = \"lava\"", "line 3: there is no such word as `lava`; choose from `lowland`"),
        ("hexes.Z9.fort = true", "hex Z9: Z9 is off the map"),
        ("hexes.A1.terrain = \"sea\"", "which nobody can own"),
        ("banner.red1.at = \"A1\"", "there is no key called `banner`"),
        ("banners.x = { realm = \"red\" }", "this needs the key `at`"),
        ("banners.x = { realm = \"red\", at = A1 }", "line 3: write text in quotes"),
        ("banners.x = { realm = \"red\" at = \"A1\" }", "a comma is missing"),
        ("banners.x = { realm = \"red\", at = \"A1\"\n", "line 3: a bracket is not closed"),
        ("season = “spring”", "curly quotes"),
        ("season = \"spring", "a quote is not closed"),
        ("year = \"two\"", "found the text \"two\", expected a whole number"),
        ("realms.red.gold = -1", "expected a whole number up to 65535"),
        ("dice.\"spell red\" = 3", "found the number `3`, expected a list"),
        ("banners.x = { realm = \"blue\", at = \"A1\" }", "no realm called \"blue\""),
        ("banners.x = { realm = \"red\", at = \"A1\", order = \"fly\" }", "Expected move, march"),
        ("dice.\"terrain x\" = [3]", "no banner called \"x\""),
        ("dice.\"spell red\" = [7]", "1 to 6, not 7"),
        ("settings.years = 0", "`years` must be"),
        ("edition = 3", "`edition` must be 1 or 2"),
        ("settings.raids = true", "under edition 1"),
        ("realms.red.shadow = true", "`shadow` needs `edition = 2`"),
        ("edition = 2\nrealms.red.shadow = true", "`shadow` needs `bids = true`"),
        ("edition = 2\nteams = [[\"red\"]]", "a team has two realms or more"),
        ("expect.glory = 1", "nothing called \"glory\""),
    ] {
        let error = adjudicate(&format!("{sound}{line}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}
