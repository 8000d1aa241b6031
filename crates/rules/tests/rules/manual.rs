//! `docs/rules.md` is the in-app reference with the default figures.

use warmoot_rules::{Settings, reference};

const OPENING: &str = "\
# Campaign rules

These are the rules with their default figures. The app shows the same text with your campaign's own figures, and the
chronicle cites these numbers. [House rules](#house-rules) lists every figure that you can change.

The structure follows *Mighty Empires* (1990) and *The General's Compendium* (2003), as one group of players adapted
them for *Warhammer: The Old World*. Where that account is silent, the rulings are Warmoot's own.
[balance.md](balance.md) says how they behave in bot campaigns.

<!-- Generated from crates/rules/src/reference/rules.txt: UPDATE_DOCS=1 cargo test -p warmoot-rules manual -->
";

const HOUSE_RULES: &str = "
## House rules

Set these when founding a campaign, in the app or in a TOML file that holds only the keys that you change. Later, a
motion can change them (C7). A `_need` is the least that a D6 must show.

```toml
years = 4
base_points = 2000
instant_win = false
```

";

pub fn rules_in_markdown(rules: impl IntoIterator<Item = warmoot_rules::Rule>) -> String {
    let (mut page, mut chapter) = (String::new(), String::new());
    for rule in rules {
        assert!(!rule.text.contains('{'), "{} has a blank left in it", rule.number);
        if chapter != rule.chapter {
            page += &format!("\n## {}\n", rule.chapter);
            chapter = rule.chapter;
        }
        page += &format!("\n### {} {}\n\n{}\n", rule.number, rule.title, rule.text.replace('\n', "\n\n"));
    }
    page
}

#[test]
fn the_manual_matches_the_reference() {
    let settings = Settings::default();
    let mut page = [OPENING, &rules_in_markdown(reference(&settings)), HOUSE_RULES].concat();
    page += "| Rule | Key | Sets | Default | Range |\n|---|---|---|---|---|\n";
    for it in settings.list() {
        let (default, range) = match it.switch {
            true => ((it.default == 1).to_string(), "true, false".into()),
            false => (it.default.to_string(), format!("{} to {}", it.min, it.max)),
        };
        page += &format!("| {} | `{}` | {} | {default} | {range} |\n", it.rule, it.key, it.label);
    }
    let path = crate::root().join("docs/rules.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    let saved = std::fs::read_to_string(path).unwrap();
    assert!(saved.lines().eq(page.lines()), "docs/rules.md is out of date: run this test with UPDATE_DOCS=1");
}

#[test]
fn the_reference_shows_a_campaigns_own_figures() {
    let rules = reference(&Settings { base_points: 2250, ..Settings::default() });
    assert!(rules.iter().any(|rule| rule.number == "B2" && rule.text.starts_with("Each army has 2250 points")));
}
