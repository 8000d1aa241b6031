//! Moving a campaign to newer rules.

use warmoot_api::{Edition, Request};
use warmoot_rules::{Decisions, Settings};

use crate::harness::{App, Network, Player, ruler};

const OPTION: &str = "Play by the newest rules";

#[test]
fn newer_rules_are_offered_with_what_changes_and_only_to_a_campaign_that_can_take_them() {
    let app = App::open(Network::Off);
    let me = Player::behind(&app);
    me.call(Request::PractiseUnder {
        ruler: ruler("Anna", "Skaven"),
        realms: 2,
        rules: Box::new(Settings::default().into()),
    });
    app.click("Practice");
    assert!(!app.text(".panel").contains("Pacts"));
    app.click("The table");
    app.click("Propose a motion");
    // The list grows once the node has answered.
    app.until("the option", || {
        Some(()).filter(|()| app.text("dialog option").contains(OPTION)).ok_or("not listed".into())
    });
    app.choose("The table should", "Change the length");
    app.sees("Each has three marching seasons");
    assert!(!app.text("dialog").contains("resource economy"));
    app.choose("The table should", OPTION);
    assert!(!app.text("dialog option").contains("Give or take score"));
    app.sees("stays open, and the season goes on");
    app.look("propose-rules");
    app.click("Put it to the table");
    app.sees("Carried");
    assert_eq!(me.play().edition, Edition::FIRST);

    me.seal(0, Decisions::default());
    me.play_when(|play| play.edition == Edition::SECOND);
    app.click("Propose a motion");
    app.choose("The table should", "Give or take score");
    assert!(!app.text("dialog option").contains(OPTION));
}
