//! Army lists and Missives in the Mire, on two devices and on one.

#[path = "../stories/battleground.rs"]
pub mod battleground;

use std::{fs, path::Path};

use serde_json::{Value, json};
use warmoot_api::{Action, Reply, Request};
use warmoot_rules::{Decisions, Finish, RealmId, What};

use crate::harness::{App, Network, Player, key, ruler};
use battleground::{Battleground, list_files};

fn import(app: &App, button: &str, file: &Path) {
    app.click(button);
    app.answer_file_dialog("Import an army list", file);
}

/// Waits until the unit can be picked, since its name is on the screen all along.
fn pick(app: &App, unit: &str) {
    app.click(unit);
    app.wait("return document.querySelector('.call.active h3')?.textContent == arguments[0]", json!([unit]));
}

fn execute(app: &App, unit: &str) {
    pick(app, unit);
    app.click("Done");
}

fn charge(app: &App, unit: &str, target: &str) {
    pick(app, unit);
    app.click(&format!("Reached: {target}"));
}

fn update(app: &App, unit: &str, status: &str) {
    app.click(&format!("Update {unit}"));
    app.click(status);
    app.wait("return control(arguments[0])?.getAttribute('aria-pressed') == 'true'", json!([status]));
    app.click("Back to the battle");
}

#[test]
pub fn two_windows_import_lists_fight_with_hidden_orders_and_change_the_map() {
    let ground = Battleground::new(2);
    let (anna, mut ben) = (App::open(Network::Loopback), App::open(Network::Loopback));
    let (her_home, his_home) = (Player::behind(&anna), Player::behind(&ben));
    let invitation = her_home.found("The Fens", ruler("Anna", "Empire of Man"), ground.plan.clone());
    his_home.call(Request::Join { invitation, ruler: ruler("Ben", "Orc and Goblin Tribes") });
    her_home.admit("Ben");
    her_home.act(Action::Start);
    [&her_home, &his_home].iter().for_each(|home| home.seal(0, Decisions::default()));
    [&her_home, &his_home].iter().zip(ground.marches).for_each(|(home, march)| home.seal(1, march));
    let enter = |app: &App| {
        app.click("The Fens");
        app.reach("Spring, year 1: Aftermath");
    };
    [&anna, &ben].into_iter().for_each(enter);
    let before = anna.photograph_of(".map");

    anna.click("Battle sheet");
    anna.sees("None: both armies moved here");
    assert!(!anna.text("dialog").contains("attacking"));
    anna.click("Close");

    attach_lists(&anna, &ben);
    deploy(&anna, &ben);
    first_round(&anna, &ben);
    ben.restart();
    enter(&ben);
    ben.click("Armies");
    ben.click("Go to the battle");
    second_round(&anna, &ben);
    last_round(&anna, &ben);

    anna.sees("Anna leads by");
    anna.fill("More points for Anna", "50 pts");
    anna.click("Add for Anna");
    ben.sees("Adjusted");
    anna.sees("Adjusted");
    anna.look("mire-end");
    anna.click("Sign the report");
    ben.click("Countersign the report");
    for app in [&anna, &ben] {
        app.sees("Signed by both");
        app.sees("The score is final");
        assert!(!app.offers("More points for Anna") && !app.offers("Undo"));
        while app.offers("Close") {
            app.press(key::ESCAPE);
        }
        app.seal();
    }
    let reported = What::Reported(Finish::Points([1010, 96]));
    assert!(her_home.events(2).iter().any(|event| event.what == reported));
    assert_eq!(her_home.play().campaign.owner(ground.hex), Some(RealmId(0)));
    for app in [&anna, &ben] {
        app.reach("Summer, year 1: Orders");
        app.find(&format!("[data-banner^='0-'][data-at='{}']", ground.hex));
        assert!(app.attributes(&format!("[data-banner^='1-'][data-at='{}']", ground.hex), "data-at").is_empty());
    }
    assert!(anna.photograph_of(".map").difference(&before) > 0.002);
}

fn attach_lists(anna: &App, ben: &App) {
    let [hers, his] = list_files(anna.folder());
    anna.click("Lists and hidden orders");
    anna.look("lists-empty");
    import(anna, "Import your list", &hers);
    anna.sees("1494 of");
    anna.press(key::ESCAPE);
    anna.click("Lists and hidden orders");
    anna.click("Attach this list");
    ben.click("Armies");
    ben.sees("It stays secret until it is shown");
    import(ben, "Import your list", &his);
    ben.sees("Core is");
    ben.click("Standings");
    ben.click("Armies");
    ben.sees("Not attached yet");
    ben.look("armies");
    ben.click("Attach this list");
    // His list adds a button to her dialog, which moves the others.
    anna.sees("Show your list");
    anna.click("Fight on two devices");
    ben.sees("Anna asks to fight on two devices");
    assert!(!ben.text("body").contains("The Fen Host"));
    anna.click("9 units");
    anna.look("lists-attached");
    ben.click("Fight on two devices");
}

/// Leaves Anna three units to order, and Ben three.
fn deploy(anna: &App, ben: &App) {
    anna.choose("Marshal Aldith is", "In Causeway Knights");
    anna.sees("with Marshal Aldith");
    anna.choose("Mère Héron is", "In Eelspears");
    ben.choose("Warlord Grum is", "In Clan Axes");
    // News of a posting shortens the list of enemies in a unit's dialog, which moves its buttons.
    anna.sees("with Warlord Grum");
    [anna, ben].iter().for_each(|app| app.sees("with Mère Héron"));
    for unit in ["Fowlers 2", "Dyke Wardens", "Punt Gun", "Great Pike"] {
        update(anna, unit, "In reserve");
    }
    update(ben, "Crag Giant", "In reserve");
    (0..3).for_each(|_| anna.click("Fewer rounds"));
    anna.look("mire-deploy");
    anna.click("Anna finished first");
}

fn first_round(anna: &App, ben: &App) {
    anna.click("No more actions");
    ben.click("No more actions");
    anna.click("Charge: Causeway Knights");
    anna.click("Charge: Eelspears");
    anna.press(key::ESCAPE);
    anna.click("Go to the battle");
    anna.look("mire-orders");
    anna.click("Seal the orders");
    ben.sees("Orders sealed");
    assert_eq!(ben.text(".host .token"), "");
    ben.click("March: Slingers");
    ben.click("Charge: Boar Riders");
    ben.click("Seal the orders");

    charge(anna, "Causeway Knights", "Clan Axes");
    anna.look("mire-charge");
    anna.click("Defer the combat");
    ben.sees("Ben: activate a unit");
    ben.look("mire-choose");
    execute(ben, "Slingers");
    charge(anna, "Eelspears", "Clan Axes");
    anna.click("Fight now");
    ben.sees("Counts as charging");
    assert_eq!(
        ben.text(".roll strong"),
        "Eelspears\nMère Héron\nCauseway Knights\nMarshal Aldith\nClan Axes\nWarlord Grum"
    );
    assert_eq!(ben.text(".roll .chip").matches("Counts as charging").count(), 4);
    ben.look("mire-combat");
    anna.click("End the combat");

    charge(ben, "Boar Riders", "Eelspears");
    ben.click("Fight now");
    ben.click("End the combat");
    execute(anna, "Fowlers 1");
    anna.sees("Round 2 of 3: Strategy");
}

fn second_round(anna: &App, ben: &App) {
    ben.click("No more actions");
    anna.click("No more actions");
    anna.sees("Anna's secret orders");
    assert!(anna.offers("Fight: Eelspears") && !anna.offers("March: Eelspears") && !anna.offers("Fight: Fowlers 1"));
    [anna, ben].iter().for_each(|app| app.click("Seal the orders"));

    pick(ben, "Slingers");
    anna.sees("Shoot, if it can");
    update(ben, "Fowlers 1", "Destroyed");
    ben.click("Done");
    pick(anna, "Eelspears");
    anna.sees("Cast spells with Mère Héron");
    anna.look("mire-fight");
    anna.click("Fight the combat");
    anna.click("Destroyed: Eelspears");
    anna.click("End the combat");
    anna.sees("Eelspears, destroyed");

    anna.click("Undo");
    anna.click("Ask Ben");
    ben.sees("Anna asks to take back");
    ben.look("mire-undo");
    ben.click("Allow it");
    anna.click("Destroyed: Clan Axes");
    anna.click("Fleeing: Boar Riders");
    anna.click("End the combat");
}

fn last_round(anna: &App, ben: &App) {
    anna.sees("Round 3 of 3: Strategy");
    anna.click("Flip a coin");
    anna.fill("What is in dispute?", "the flank");
    anna.click("Flip it");
    let winner = anna.sees_one_of(&["Anna has it", "Ben has it"]).replace(" has it", "");
    anna.look("mire-coin");
    anna.click("Close");
    ben.sees(&format!("The coin falls for {winner}"));
    anna.click("No more actions");
    ben.sees("take a rally test");
    ben.look("mire-strategy");
    ben.click("Failed: Boar Riders");
    ben.sees("Still fleeing");
    ben.click("No more actions");
    anna.click("Charge: Causeway Knights");
    [anna, ben].iter().for_each(|app| app.click("Seal the orders"));
    charge(anna, "Causeway Knights", "Boar Riders");
    anna.click("Done");
    execute(ben, "Slingers");
    execute(anna, "Eelspears");
}

#[test]
fn a_friendly_outlasts_a_second_challenge_and_orders_that_cannot_be_opened() {
    let (anna, ben) = (App::open(Network::Loopback), Player::online());
    let her_home = Player::behind(&anna);
    let invitation = her_home.found("The Fens", ruler("Anna", "Empire of Man"), Battleground::new(2).plan);
    ben.call(Request::Join { invitation, ruler: ruler("Ben", "Orc and Goblin Tribes") });
    her_home.admit("Ben");
    her_home.act(Action::Start);
    ben.play();
    ["The Fens", "Armies", "Challenge Ben"].into_iter().for_each(|button| anna.click(button));
    anna.sees("A friendly battle with Ben");

    let Reply::View(view) = ben.act(Action::View) else { panic!("not a view") };
    let meeting = json!({ "campaign": view.id, "bill": { "Friendly": { "realms": [0, 1], "number": 0 } } });
    let ask = |home: &Player, ask: Value| home.call(Request::Tabletop(serde_json::from_value(ask).unwrap()));
    for (home, file) in [&her_home, &ben].into_iter().zip(list_files(anna.folder())) {
        for step in [json!({ "Attach": warmoot_node::read_list(&file).unwrap() }), json!("Ready")] {
            ask(home, json!({ "Prepare": { "campaign": view.id, "bill": meeting["bill"], "step": step } }));
        }
    }
    anna.sees("A nearly destroyed unit is worth");
    anna.click("Close");
    anna.click("Challenge Ben again");
    anna.sees("Replace your friendly with Ben?");
    anna.look("friendly-replace");
    ["Keep it", "Go to the battle", "Anna finished first", "No more actions"].into_iter().for_each(|it| anna.click(it));

    let venue = json!({ "Shared": meeting });
    anna.until("Ben's turn", || {
        let battle = json!(ask(&ben, json!({ "Mire": venue })));
        battle.to_string().contains("Anna has no more actions").then_some(()).ok_or("not yet".into())
    });
    ask(&ben, json!({ "Play": [venue, { "Move": { "Strategy": ["Right", "Done"] } }] }));
    ask(&ben, json!({ "Play": [venue, { "Seal": ["Right", {}] }] }));
    ask(&ben, json!({ "Add": [venue, "AskRelease"] }));
    anna.sees("Ben cannot open the orders");
    anna.look("mire-release");
    anna.click("Set them aside");
    anna.sees("Both sides give this round's orders again");
    anna.no_longer_sees("Orders sealed");
}

#[test]
pub fn one_device_is_passed_behind_a_cover_and_played_by_keyboard() {
    let mut app = App::open(Network::Off);
    app.click("Fight one battle");
    app.fill("The first player", "Anna");
    app.fill("The second player", "<b>Ben</b>");
    let export = app.folder().join("list.txt");
    fs::write(&export, "The Fen Host [1494 pts]").unwrap();
    import(&app, "Import the first list", &export);
    app.sees("This file is a list exported as text");
    app.look("muster-wrong-file");
    import(&app, "Import the first list", &list_files(app.folder())[0]);
    app.click("Type the second list");
    for (row, unit, category, points) in [(1, "reeve", "Characters", "90"), (2, "levy", "Core", "400")] {
        // Key by key, since the first adds a row and must not move the caret.
        app.click(&format!("Unit {row}"));
        unit.chars().for_each(|letter| app.press(letter));
        app.wait("return control(arguments[0]).value == arguments[1]", json!([format!("Unit {row}"), unit]));
        app.choose(&format!("Category {row}"), category);
        app.fill(&format!("Points {row}"), points);
    }
    app.press(key::ENTER);
    app.wait("return document.activeElement == control('Unit 3')", json!([]));
    for gone in ["Name of the list", "The second player"] {
        app.press(key::ESCAPE);
        app.no_longer_sees(gone);
    }
    app.click("Fight one battle");
    // The dialog grows when the first list comes back.
    app.sees("The list fits");
    app.click("Go on typing the second list");
    app.look("typing");
    app.click("Unit 3");
    app.press(key::ENTER);
    app.fill("Points allowed", "lots");
    app.sees("one whole number");
    assert!(!app.text("dialog").contains("The list fits"));
    app.fill("Points allowed", "1,750 pts");
    app.sees("Core is 37 points short");
    app.look("muster");
    app.click("Start the battle");

    let enter = |app: &App, on: &str| {
        // From the moment that a step is offered, or a key pressed at once would be lost.
        let focus = app.wait("return !!control(arguments[0]) && nameOf(document.activeElement)", json!([on]));
        assert!(focus.as_str().unwrap().starts_with(on), "the focus is on {focus}, and not on {on}");
        app.press(key::ENTER);
    };
    app.sees("Who is <b>Ben</b>'s General?");
    assert!(!app.offers("Anna finished first"));
    app.look("mire-general");
    enter(&app, "General: reeve");
    enter(&app, "Anna finished first");
    enter(&app, "No more actions");
    app.sees("<b>Ben</b>: one Strategy action");
    enter(&app, "No more actions");
    enter(&app, "I am Anna");
    app.click("March: Marshal Aldith");
    app.click("Seal the orders");
    app.sees("Pass the device to <b>Ben</b>");
    assert_eq!(app.text(".token"), "");
    app.look("mire-cover");

    app.restart();
    app.click("Fight one battle");
    app.click("Anna against <b>Ben</b>");
    enter(&app, "I am <b>Ben</b>");
    assert!(!app.text(".next").contains("Marshal Aldith"));
    enter(&app, "Manoeuvre: reeve");
    (0..7).for_each(|_| app.press(key::TAB));
    enter(&app, "Seal the orders");
    app.sees("Anna: activate a unit");
    enter(&app, "Marshal Aldith");
    app.sees("No shooting and no spells");
    enter(&app, "Done");
    app.sees("Marshal Aldith marched");
    app.click("Undo");
    app.click("We both agree");
    app.sees("No shooting and no spells");
    app.click("Update levy");
    app.look("mire-unit");
    app.click("Back to the battle");
    app.click("Log");
    app.look("mire-log");
    assert_eq!(app.text("del"), "Marshal Aldith marched.");
    app.click("Close");

    app.click("Update levy");
    app.click("Down to less than a quarter");
    app.sees("100 victory points");
    app.click("Back to the battle");
    app.click("End early");
    app.click("Count victory points now");
    app.click("How the points are counted");
    app.choose("A nearly destroyed unit is worth", "Half");
    app.sees("Anna leads by 200");
    app.look("mire-scoring");
}
