//! Typed decisions, and house rules as they are read.

use warmoot_rules::{Campaign, Decisions, RealmId, Settings};

use crate::{campaigns::games, position};

#[test]
fn every_whole_line_of_a_menu_can_be_typed() {
    let mut typed = 0;
    for campaign in games().iter().take(3).flat_map(|game| &game.states) {
        let Some(ask) = campaign.asked(RealmId(0)) else { continue };
        for line in ask.describe(campaign).iter().filter_map(|line| line.strip_prefix("  ")) {
            let words = line.split("  ").next().unwrap();
            if !["HEX", "NAME", "GOLD", "buy"].iter().any(|blank| words.contains(blank)) {
                let mut decisions = Decisions::default();
                assert_eq!(decisions.amend(campaign, RealmId(0), words), Ok(()), "{words}");
                assert!(decisions.describe(campaign, RealmId(0)).iter().all(|it| !it.starts_with("Not allowed")));
                typed += 1;
            }
        }
    }
    assert!(typed > 500, "{typed}");
}

fn draft(campaign: &Campaign, lines: &[&str]) -> Result<Vec<String>, String> {
    let mut decisions = Decisions::default();
    lines.iter().try_for_each(|line| decisions.amend(campaign, RealmId(0), line)).map_err(|it| it.to_string())?;
    Ok(decisions.describe(campaign, RealmId(0)))
}

#[test]
fn a_draft_can_be_changed_and_taken_back() {
    let spring = position(
        "size = '5x5'\nseason = 'muster'\nhexes.A2.terrain = 'forest'\nrealms.a.hq = 'A1'\nbanners.a1 = { realm = 'a', at = 'A1' }",
    );
    assert_eq!(
        draft(&spring, &["1 cast", " Banner 1,  MOVE a2 "]).unwrap(),
        ["Banner 1 at A1 moves to A2, with a 67% chance"]
    );
    assert_eq!(draft(&spring, &["1 cast", "cancel 1"]).unwrap(), ["Banner 1 at A1 holds (by default)"]);
    assert_eq!(draft(&spring, &["1 move C3"]).unwrap_err(), "C3 is not next to A1 (M1)");
    assert_eq!(draft(&spring, &["cancel 1"]).unwrap_err(), "There is no such decision to cancel (C4)");
    assert!(draft(&spring, &["1 move"]).unwrap_err().starts_with("Expected a grid reference such as C3"));
}

#[test]
fn house_rules_are_read_as_people_save_them() {
    let wanted = Settings { years: 4, base_points: 2000, instant_win: false, ..Settings::default() };
    for text in [
        wanted.to_toml().as_str(),
        "\u{feff}years = 4\r\nbase_points = 2_000\r\ninstant_win = false\r\n",
        "# Ours\nYears=4\n\"Base points\" = 2000\n\n  instant-win = false",
    ] {
        assert_eq!(Settings::from_toml(text).as_ref(), Ok(&wanted), "{text}");
    }
}

#[test]
fn faulty_house_rules_are_refused_by_key() {
    for (text, message) in [
        ("\n", "the house rules file is empty"),
        ("yeers = 4", "there is no setting called \"yeers\""),
        ("years = 0", "`years` must be a whole number from 1 to 50, not 0"),
        ("years = -1", "`years` must be a whole number from 1 to 50, not -1"),
        ("years = 2.5", "`years` must be a whole number from 1 to 50, not 2.5"),
        ("instant_win = 1", "`instant_win` must be true or false, not 1"),
        ("years = 2\nYEARS = 3", "`years` is set twice"),
        ("minor_margin = 400", "`minor_margin` must not be more than `major_margin`"),
    ] {
        assert_eq!(Settings::from_toml(text).unwrap_err().to_string(), message);
    }
    let unseen = Settings::from_toml("\nyears\u{a0}= 4").unwrap_err().to_string();
    assert!(unseen.contains("line 2") && unseen.ends_with(r#"in "years\u{a0}= 4""#), "{unseen}");
}
