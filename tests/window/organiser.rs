//! The organiser's part: a game master, a changing club, a campaign that is brought in, and the Gazette.

use std::fs;

use serde_json::json;
use warmoot_api::{Action, Export, Plan, Proposal, Reply, Request};
use warmoot_atlas::Arms;
use warmoot_rules::{BattleReport, Phase, Position, RealmId, Season, Settings, mapmaking};

use crate::harness::{App, Network, Player, banner_at, hex, key, plan_of, ruler};

const STORY: &str = "We held the ford.\n<img src=x onerror=alert(1)> @everyone";

/// Each of three realms has a banner in each hex. D2 lies between the first two.
fn border() -> Plan {
    plan_of(9, 7, &[&["A1", "C2", "B2"], &["G1", "E2", "F1"], &["A7", "B7", "B6"]])
}

fn vote_for_all(player: &Player) {
    player.play_when(|play| play.votes_due > 0);
    let Reply::Motions(motions) = player.act(Action::Motions) else { panic!("not a list of motions") };
    motions
        .into_iter()
        .filter(|it| it.may_vote)
        .for_each(|it| _ = player.act(Action::Vote { motion: it.id, aye: true }));
}

fn sees_the_picture(app: &App) {
    app.wait("return document.querySelector('.broadsheet')?.naturalWidth > 0", json!([]));
}

#[test]
fn a_game_master_with_no_realm_rules_stands_in_adds_a_realm_and_posts_the_gazette() {
    let (app, [ben, cleo, finn]) = (App::open(Network::Loopback), [(); 3].map(|()| Player::online()));
    let gwen = Player::behind(&app);
    let invitation = gwen.found("The Club's War", ruler("Gwen", "Empire of Man"), border());
    app.click("The Club's War");
    // Each of these moves the panel as it arrives.
    ["Back it up", "Keep the app open", "Set out the position"].iter().for_each(|it| app.sees(it));
    app.click("Run it as a game master");
    app.click("I take no realm");
    app.choose("Game master", "Gwen");
    for (player, name) in [(&ben, "Ben"), (&cleo, "Cleo"), (&finn, "Finn")] {
        player.call(Request::Join { invitation: invitation.clone(), ruler: ruler(name, "Skaven") });
        gwen.admit(name);
    }
    app.sees("Players: 3 of 3");
    app.look("master-lobby");
    app.click("Start the campaign");
    app.click("Start");
    let start = gwen.play().campaign;
    [&ben, &cleo, &finn].iter().for_each(|player| player.seal_in(&start.title(), &[]));
    app.reach("Spring, year 1: Orders");
    app.sees("You are the game master");
    app.look("master-map");

    app.click("The table");
    app.click("Make a ruling");
    app.choose("The table should", "Tell of an event");
    app.fill("What happens", "The river floods");
    app.choose("An effect", "Correct a hex");
    app.choose("Hex", "E5");
    app.choose("Correction", "Raze it");
    app.click("Add another effect");
    app.choose("An effect", "Give or take gold");
    app.choose("Realm", "Ben");
    app.sees("Give Ben 1 gold");
    app.look("master-event");
    app.click("Rule it");
    app.sees("By the game master, Gwen");
    app.click("Make a ruling");
    app.choose("The table should", "Rewrite the club's own rules");
    app.fill("The club's own rules", "Painted armies <b>only</b>.\nNo dragons.");
    app.click("Rule it");
    app.no_longer_sees("Rule it");
    app.click("Make a ruling");
    app.choose("The table should", "Give this round more time");
    app.click("More days");
    app.click("Rule it");
    app.no_longer_sees("Rule it");
    app.look("master-rulings");
    app.click("Rules");
    app.sees("Painted armies <b>only</b>.");
    app.look("master-page");
    app.click("Talk");
    app.fill("Message", "Orders by Sunday, please.");
    app.click("Send");
    app.sees("Gwen (game master)");
    app.look("master-talk");

    // Cleo cannot come, so Gwen plays her side. Then they differ, and she settles it.
    app.click("Map");
    ben.play_when(|play| play.campaign.map.tiles[&hex("E5")].razed);
    ben.seal_in("Spring, year 1: Orders", &[&format!("{} move D2", banner_at(&start, "C2"))]);
    cleo.seal_in("Spring, year 1: Orders", &[&format!("{} move D2", banner_at(&start, "E2"))]);
    finn.seal_in("Spring, year 1: Orders", &[]);
    app.reach("Spring, year 1: Aftermath");
    app.look("master-battle");
    app.click("Stand in for Cleo");
    app.choose("How it ended", "Minor victory for Cleo");
    app.fill("Your story", STORY);
    app.look("stand-in-report");
    app.click("Sign and send");
    app.sees("Change your story");
    let play = ben.play_when(|play| !play.reports.is_empty());
    ben.act(Action::Report { round: play.round, report: BattleReport::parse(&play.campaign, "D2 major Ben").unwrap() });
    app.sees("The two reports differ");
    app.look("stand-in-dispute");
    app.click("Settle it");
    app.choose("Battle and result", "D2: Minor victory for Ben");
    app.click("Rule it");
    app.sees("has ruled");
    for player in [&ben, &cleo] {
        player.play_when(|play| play.campaign.ruled_result(hex("D2")).is_some());
        player.seal_in("Spring, year 1: Aftermath", &[]);
    }

    app.reach("Summer, year 1: Orders");
    app.click("The Gazette");
    sees_the_picture(&app);
    app.look("gazette");
    app.click("As text");
    ["The river floods", "Ben beat Cleo", "<img src=x onerror=alert(1)>"].iter().for_each(|it| app.sees(it));
    assert_eq!(app.attributes("dialog img", "class"), ["broadsheet"]);
    app.click("Save the picture");
    let file = app.folder().join("gazette.png");
    app.answer_file_dialog("Save as", &file);
    app.find("dialog .notice.good");
    assert!(fs::read(file).unwrap().starts_with(b"\x89PNG"));
    app.click("Close");

    // A new realm takes the table's vote.
    let dev = Player::online();
    dev.call(Request::Join { invitation, ruler: ruler("Dev", "Dwarfs") });
    gwen.play_when(|play| !play.knocks.is_empty());
    gwen.act(Action::Admit { name: "Dev".into() });
    app.click("The table");
    app.click("Make a ruling");
    app.choose("The table should", "Add a realm");
    app.choose("Who rules it", "Dev");
    app.sees("for Dev");
    app.look("new-realm");
    app.click("Put it to the table");
    [&ben, &cleo, &finn].into_iter().for_each(vote_for_all);
    for player in [&ben, &cleo, &finn] {
        player.play_when(|play| play.campaign.realms.len() == 4);
        player.seal_in("Summer, year 1: Orders", &[]);
    }
    app.click("Map");
    app.watch_until("The table has ruled");
    app.sees("Dev");
    app.look("new-realm-reveal");

    // Dev never seals.
    app.reach("Autumn, year 1: Orders");
    dev.play_when(|play| play.me == Some(RealmId(3)));
    [&ben, &cleo, &finn].iter().for_each(|player| player.seal_in("Autumn, year 1: Orders", &[]));
    app.sees("Waiting for Dev");
    app.click("Go on for everyone");
    app.sees("Every app stops waiting for Dev");
    app.look("master-go-on");
    app.click("Go on");
    ben.play_when(|play| play.campaign.date.season == Season::Winter);
    app.reach("Winter, year 1: Agents");
    ben.act(Action::Propose(Proposal::Master(None)));
    [&cleo, &finn].into_iter().for_each(vote_for_all);
    app.sees("You are watching");
    app.click("The table");
    app.sees("Propose a motion");
}

#[test]
pub fn a_campaign_on_paper_is_traced_set_out_and_played_to_its_end() {
    let app = App::open(Network::Off);
    let me = Player::behind(&app);
    me.found("On Paper", ruler("Anna", "Dwarfs"), border());
    app.click("On Paper");
    app.click("Map");
    app.click("Trace over a picture");
    app.hand_over("[accept^=image]", "notes.txt", b"eggs and milk");
    app.sees("not a picture that can be shown");
    let bare = app.photograph_of(".map");
    app.hand_over("[accept^=image]", "ours.png", include_bytes!("../../src-tauri/icons/icon.png"));
    app.sees("Line it up with the hexes");
    app.until("the picture", || {
        Some(()).filter(|()| app.photograph_of(".map").difference(&bare) > 0.05).ok_or("not shown".into())
    });
    app.click("Village");
    app.click_hex("B2");
    app.sees("An uneven start");
    app.look("position-trace");
    app.click("Export the map");
    app.click("Map as a drawing");
    let file = app.folder().join("map.svg");
    app.answer_file_dialog("Save as", &file);
    app.find("dialog .notice.good");
    assert!(fs::read_to_string(file).unwrap().contains("On Paper"));
    app.click("Close");

    app.click("Players");
    app.click("Set out the position");
    app.click_twice_in_one_redraw("More years gone");
    app.choose("Play goes on from", "Summer");
    app.drag_hex("C3", "C5");
    app.click("Place its banners");
    ["C2", "D4"].iter().for_each(|at| app.click_hex(at));
    app.fill("Gold in hand", "5");
    app.press(key::TAB);
    app.fill("A magic item", "Luckstone");
    app.click("Add it to the armoury");
    app.choose("Where", "D2");
    app.click("Add this result");
    app.sees("Spring, year 1: Anna beat");
    app.look("position");
    app.click("Players");
    app.click("Start the campaign");
    app.click("Start");

    let campaign = me.play().campaign;
    let (anna, banners) = (&campaign.realms[0], campaign.banners_of(RealmId(0)).map(|it| it.at.to_string()));
    assert_eq!((campaign.title(), anna.windfalls, anna.battles_won), ("Summer, year 3: Orders".into(), 5, 1));
    assert_eq!((anna.armoury[0].name(), campaign.owner(hex("C4"))), ("Luckstone", Some(RealmId(0))));
    assert!(banners.collect::<Vec<_>>().contains(&"D4".into()));
    app.reach("Summer, year 3: Orders");
    let end = me.play_on(|_| false).campaign;
    assert_eq!(end.phase(), Phase::Over);
    app.reach(&end.title());
    app.click("The Gazette");
    sees_the_picture(&app);
    app.click("Save the whole campaign");
    let file = app.folder().join("campaign.html");
    app.answer_file_dialog("Save as", &file);
    app.find("dialog .notice.good");
    app.look("gazette-final");
    let Reply::Packed(page) = me.act(Action::Pack(Export::Book)) else { panic!("not a page") };
    assert!(fs::read(file).unwrap() == page.bytes);
}

#[test]
fn twelve_realms_fit_every_screen_and_the_estates_fold_away() {
    let app = App::open(Network::Off);
    let (me, settings) = (Player::behind(&app), Settings { economy: Some(Default::default()), ..Settings::default() });
    me.found(
        "The Twelve",
        ruler("Anna", "Dwarfs"),
        Plan { map: mapmaking::generate_for_club(12, 1), settings, pace: Default::default() },
    );
    let Reply::Briefing(_, briefing) = me.act(Action::Briefing) else { panic!("not a briefing") };
    let (mut position, last) = (Position::after_muster(&briefing.prospectus.unwrap().opening.unwrap()), RealmId(11));
    (position.date.season, position.is_spending) = (Season::Muster, true);
    position.realm_mut(RealmId(0)).ruler.name.clear();
    position.realm_mut(last).ruler.name = "Anna".into();
    me.act(Action::PlanPosition(Some(Box::new(position))));
    me.act(Action::Start);
    let play = me.play_on(|play| play.campaign.date.season == Season::Autumn);
    let colour = Arms::of(&play.campaign, last).unwrap().colour();
    app.wait("return document.querySelector('.shelf')?.innerHTML.includes(arguments[0])", json!([colour]));
    app.click("The Twelve");
    app.reach(&play.campaign.title());
    app.look("twelve-map");
    app.click("Standings");
    app.find(".chart");
    app.look("twelve-standings");
    app.click("History");
    app.sees("The chronicle");
    app.until("the books", || match app.text(".log details").contains("lines of the estates' books") {
        true => Ok(()),
        false => Err(app.script("return control('Show more')?.click()", json!([])).to_string()),
    });
    app.look("twelve-history");
}
