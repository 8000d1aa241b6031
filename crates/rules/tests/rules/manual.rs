//! The manual holds the in-app reference, with the default figures.

use warmoot_rules::{Preset, Rule, Setting, Settings, economy::StewardPlan, reference};

const OPENING: &str = "\
# Campaign rules

These are the rules with their default figures. The app shows the same text with your campaign's own figures, and the
chronicle cites these numbers. [House rules](#house-rules) lists every figure that you can change.

The structure follows *Mighty Empires* (1990) and *The General's Compendium* (2003), as one group of players adapted
them for *Warhammer: The Old World*. Where that account is silent, the rulings are Warmoot's own.
[balance.md](balance.md) says how they behave in bot campaigns, and [economy.md](economy.md) adds an optional module.
[second-edition.md](second-edition.md) adds open battles, raids, glory, pacts, generals and sealed bids.

<!-- Generated from crates/rules/src/reference/rules.txt: UPDATE_DOCS=1 cargo test -p warmoot-rules manual -->
";

const HOUSE_RULES: &str = "
## House rules

Set these when founding a campaign, in the app or in a TOML file that holds only the keys that you change. Later, a
motion can change them (C7). A `_need` is the least that a D6 must show. `plan --rules FILE` changes only the keys in the
file. Save it as UTF-8, or as UTF-16 with a byte-order mark.

```toml
years = 4
base_points = 2000
instant_win = false
```

";

fn section(rule: &Rule) -> String {
    assert!(!rule.text.contains('{'), "{} has a blank left in it", rule.number);
    format!("\n### {} {}\n\n{}\n", rule.number, rule.title, rule.text.replace('\n', "\n\n"))
}

fn chapters(rules: &[Rule]) -> String {
    let chapter =
        |rules: &[Rule]| format!("\n## {}\n{}", rules[0].chapter, rules.iter().map(section).collect::<String>());
    rules.chunk_by(|a, b| a.chapter == b.chapter).map(chapter).collect()
}

/// Puts the text between the page's two markers of that name.
fn fill(page: String, (name, text): &(&str, String)) -> String {
    let (start, end) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let (before, after) = (page.split_once(&start).unwrap().0, page.split_once(&end).unwrap().1);
    format!("{before}{start}\n\n{}\n\n{end}{after}", text.trim())
}

fn table(settings: impl IntoIterator<Item = Setting>) -> String {
    let mut table = String::from("| Rule | Key | Sets | Default | Range |\n|---|---|---|---|---|\n");
    for it in settings {
        let (default, range) = match it.switch {
            true => ((it.default == 1).to_string(), "true, false".into()),
            false => (it.default.to_string(), format!("{} to {}", it.min, it.max)),
        };
        table += &format!("| {} | `{}` | {} | {default} | {range} |\n", it.rule, it.key, it.label);
    }
    table
}

/// `write` makes the page from the one that is saved.
fn assert_current(name: &str, write: impl FnOnce(&str) -> String) {
    let path = crate::root().join("docs").join(name);
    let saved = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let page = write(&saved);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    } else {
        assert!(saved == page, "docs/{name} is out of date: run this test with UPDATE_DOCS=1");
    }
}

#[test]
fn the_rules_page_matches_the_reference() {
    let settings = Settings::default();
    let chapters = chapters(&reference(&settings));
    assert_current("rules.md", |_| [OPENING, &chapters, HOUSE_RULES, &table(settings.list())].concat());
}

#[test]
fn the_economy_page_matches_the_reference() {
    let settings = Settings::default().with_economy(true);
    let parts = [
        ("words", format!("```text\n{}\n```\n", StewardPlan::SYNTAX)),
        ("rules", reference(&settings).iter().filter(|rule| rule.number.starts_with('E')).map(section).collect()),
        ("figures", table(settings.list().into_iter().filter(|it| it.rule.starts_with('E')))),
    ];
    assert_current("economy.md", |saved| parts.iter().fold(saved.to_owned(), fill));
}

#[test]
fn the_second_edition_page_matches_the_reference() {
    let first = Settings::default().with_economy(true);
    let (all, older, older_figures) = (crate::everything().with_economy(true), reference(&first), first.list());
    let is_new = |number: &str| older.iter().all(|rule| rule.number != number);
    let rules: Vec<_> = all.reference().into_iter().filter(|rule| is_new(&rule.number)).collect();
    let preset = |it: &Preset| {
        let default = if *it == Preset::default() { ", the default" } else { "" };
        format!("| {}{default} | {} |\n", it.name(), it.summary())
    };
    let parts = [
        ("presets", format!("| Preset | In play |\n|---|---|\n{}", Preset::ALL.iter().map(preset).collect::<String>())),
        ("rules", chapters(&rules)),
        ("figures", table(all.list().into_iter().filter(|it| older_figures.iter().all(|old| old.key != it.key)))),
    ];
    assert_current("second-edition.md", |saved| parts.iter().fold(saved.to_owned(), fill));
}

#[test]
fn the_reference_shows_a_campaigns_own_figures() {
    let rules = reference(&Settings { base_points: 2250, ..Settings::default() });
    assert!(rules.iter().any(|rule| rule.number == "B2" && rule.text.starts_with("Each army has 2250 points")));
}
