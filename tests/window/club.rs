//! The second edition on screen.

use warmoot_api::{Action, Plan, Reply, Request};
use warmoot_rules::{Affair, BattleReport, Decisions, Preset, RealmId, Skill, What, fairness::Trial};

use crate::harness::{App, Network, Player, banner_at, hex, key, plan_of, ruler};

/// Each has a banner in each hex. D2 lies between Anna and Cleo, and next to Ben.
fn three_realms() -> Plan {
    plan_of(8, 6, &[&["A1", "C2", "B3"], &["C6", "C3", "C4"], &["G2", "E2", "F2"]])
}

fn report(app: &App, card: usize, result: &str, fallen: &[&str]) {
    app.click_css(&format!(".battle:nth-of-type({card}) .row.wrap > button:nth-child(2)"));
    app.choose("How it ended", result);
    fallen.iter().for_each(|name| app.click(&format!("{name}'s General fell")));
    app.click("Sign and send");
    app.no_longer_sees("How it ended");
}

#[test]
fn two_windows_ally_fight_together_postpone_betray_dispute_bid_and_lose_a_general() {
    let (anna, ben, cleo) = (App::open(Network::Loopback), App::open(Network::Loopback), Player::online());
    let (windows, hers) = ([&anna, &ben], Player::behind(&anna));
    let invitation = hers.found("The Three Crowns", ruler("Anna", "Empire of Man"), three_realms());
    ben.join(&invitation, "Ben");
    hers.admit("Ben");
    cleo.call(Request::Join { invitation, ruler: ruler("Cleo", "Skaven") });
    hers.admit("Cleo");
    anna.click("The Three Crowns");
    anna.click("Rules");
    anna.click("Everything");
    anna.fill("Find a house rule", "fallen general");
    anna.fill("Roll for a fallen general", "6");
    anna.press(key::TAB);
    ben.sees("the second edition, Everything");
    ben.sees("Roll for a fallen general");
    hers.act(Action::Start);
    let start = hers.play().campaign;

    // They talk it over, and name each other.
    windows.iter().for_each(|app| app.click("Make an offer"));
    anna.click("Talk it over with Ben");
    anna.fill("Message", "Cleo first, and then we shall see.");
    anna.click("Send");
    ben.click("Talk it over with Anna");
    ben.sees("Cleo first");
    ben.look("club-parley");
    windows.iter().for_each(|app| app.click("Close"));
    anna.click("Offer Ben a pact");
    ben.click("Offer Anna a pact");
    anna.click("Name them");
    anna.fill(&format!("Banner {}: a Captain", banner_at(&start, "C2")), "Wulfric <the> Lame");
    anna.press(key::TAB);
    anna.look("club-offer");
    windows.iter().for_each(|app| app.seal());
    cleo.seal_in(&start.title(), &[]);

    // Anna meets Cleo with Ben's support, and postpones.
    windows.iter().for_each(|app| app.reach("Spring, year 1: Orders"));
    anna.find(".map-ties .pact");
    anna.sees("Captain Wulfric <the> Lame");
    anna.drag_hex("C2", "D2");
    anna.sees("Move to D2");
    anna.look("club-orders");
    windows.iter().for_each(|app| app.seal());
    cleo.seal_in("Spring, year 1: Orders", &[&format!("{} move D2", banner_at(&start, "E2"))]);
    anna.reach("Spring, year 1: Aftermath");
    anna.click("Battle sheet");
    anna.sees("Allied support, which Ben may command");
    anna.look("club-sheet");
    anna.click("Close");
    anna.click("Postpone the battle at D2");
    anna.look("club-postpone");
    anna.seal();
    cleo.seal_in("Spring, year 1: Aftermath", &[]);

    // Ben betrays her while she is held there.
    windows.iter().for_each(|app| app.reach("Summer, year 1: Orders"));
    anna.sees("In battle");
    anna.sees("Open since Spring, year 1");
    anna.look("club-open");
    ben.click("Break your pact with Anna");
    ben.sees("you are forsworn until next Winter ends");
    ben.drag_hex("C4", "B3");
    ben.sees("Move to B3");
    ben.look("club-break");
    windows.iter().for_each(|app| app.seal());
    cleo.seal_in("Summer, year 1: Orders", &[]);
    anna.watch_until("Ben betrays Anna");
    anna.find(".map-ties .betrayal");
    anna.look("club-betrayal");

    // She agrees one result, and disputes the other.
    windows.iter().for_each(|app| app.reach("Summer, year 1: Aftermath"));
    let play = cleo.play_when(|play| play.campaign.title() == "Summer, year 1: Aftermath");
    let result = BattleReport::parse(&play.campaign, "D2 major Anna fallen Anna fallen Cleo").unwrap();
    cleo.act(Action::Report { round: play.round, report: result });
    anna.click("Countersign");
    anna.sees("Signed by both");
    report(&ben, 1, "Minor victory for Ben", &[]);
    anna.sees("Ben reports");
    let card = if anna.text(".battle h3").starts_with("Battle at B3") { 1 } else { 2 };
    report(&anna, card, "Minor victory for Anna", &["Anna", "Ben"]);
    windows.iter().for_each(|app| app.sees("or the table rules, it stays open"));
    anna.look("club-dispute");
    windows.iter().for_each(|app| app.seal());
    cleo.play_when(|play| play.reports_of(hex("D2")).any(|it| it.countersigned));
    cleo.seal_in("Summer, year 1: Aftermath", &[]);

    // He gives way before the next Aftermath.
    windows.iter().for_each(|app| app.reach("Autumn, year 1: Orders"));
    ben.click("Countersign");
    anna.sees("Both reports give the same result, so it stands");
    windows.iter().for_each(|app| app.seal());
    cleo.seal_in("Autumn, year 1: Orders", &[]);
    for app in windows {
        app.reach("Autumn, year 1: Aftermath");
        app.seal();
    }

    windows.iter().for_each(|app| app.reach("Winter, year 1: Agents"));
    (0..2).for_each(|_| anna.click("More coins for the Free Company"));
    ["Free Company", "Shadow"].iter().for_each(|it| ben.click(&format!("More coins for the {it}")));
    anna.look("club-bid");
    windows.iter().for_each(|app| app.seal());
    cleo.seal_in("Winter, year 1: Agents", &[]);
    ben.watch_until("The bids turn over");
    ben.sees("Anna hires the Free Company for 2 gold");
    assert_eq!(ben.text(".bid.won strong"), "2\n1");
    ben.look("club-bids");
    windows.iter().for_each(|app| app.reach("Winter, year 1: Spending"));
    anna.sees("The Free Company is yours");
    anna.click("Standings");
    anna.sees("Forsworn");
    anna.sees("4 of the score is glory");
    anna.look("club-standings");
    // The dice may leave Ben or Cleo with no gold, and so nothing to seal. Anna always has the Company to place.
    cleo.seal_in("Winter, year 1: Spending", &[]);
    if hers.play().campaign.is_asked(RealmId(1)) {
        ben.seal();
    }
    anna.seal();
    anna.click("Map");

    // With no battle, they raid.
    windows.iter().for_each(|app| app.reach("Spring, year 2: Orders"));
    anna.choose("If you get no battle", "Raid anyone");
    ben.choose("If you get no battle", "Raid Anna");
    ben.choose("Send him against", "Cleo's banner");
    ben.look("club-raid-asked");
    windows.iter().for_each(|app| app.seal());
    cleo.seal_in("Spring, year 2: Orders", &[]);
    windows.iter().for_each(|app| app.reach("Spring, year 2: Aftermath"));
    ben.sees("Settle your raid");
    ben.click("Battle sheet");
    ben.look("club-raid-sheet");
    ben.click("Close");
    report(&ben, 1, "Major victory for Ben", &[]);
    anna.sees("Ben reports");
    anna.look("club-raid");
    anna.click("Countersign");
    ben.sees("Signed by both");
    windows.iter().for_each(|app| app.seal());
    anna.reach("Summer, year 2: Orders");

    // Four generals fell, and each recovers only on a 6.
    let is_death = |what: &What| matches!(what, What::Affair(Affair::Fate { successor: Some(_), .. }));
    let deaths = hers.events(0).iter().filter(|event| is_death(&event.what)).count();
    anna.click("History");
    anna.sees("Ben beats Anna in their raid");
    assert_eq!(anna.text(".panel").matches(", who led ").count(), deaths);
    anna.look("club-chronicle");
    let Reply::Chronicle(chronicle) = hers.act(Action::Chronicle) else { panic!("not a chronicle") };
    let story = [
        "Anna and Ben swear a pact",
        "Anna postpones the battle at D2",
        "Ben betrays Anna",
        "dispute the result of the battle at B3",
        "Ben hires the Shadow",
        "Ben beats Anna in their raid",
    ];
    assert!(story.map(|line| chronicle.find(line).expect(line)).is_sorted());
    assert_eq!(hers.play().state_hash, cleo.play_when(|play| play.round == hers.play().round).state_hash);
}

#[test]
pub fn the_founder_picks_a_preset_and_teams_and_sees_each_realms_chances() {
    let app = App::open(Network::Off);
    let me = Player::behind(&app);
    let mut plan = three_realms();
    plan.settings.years = 1;
    me.found("The Three Crowns", ruler("Anna", "Empire of Man"), plan.clone());
    app.click("The Three Crowns");
    app.sees("the Club rules");
    app.click("Rules");
    app.click("As written");
    app.click("Hard");
    app.click("Teams");
    ["Anna", "Realm 3"].iter().for_each(|name| app.choose(&format!("Team of {name}"), "Team 1"));
    app.look("club-presets");

    app.click("Map");
    app.sees("Wins in 400 campaigns");
    app.look("club-chances");
    let Reply::Briefing(_, briefing) = me.act(Action::Briefing) else { panic!("not a briefing") };
    let prospectus = briefing.prospectus.unwrap();
    let trial = Trial::new(plan.map.clone(), prospectus.house_rules(), 1).with_teams(prospectus.ruleset.teams);
    let wins = trial.play(0..400).unwrap().wins().into_iter().map(|wins| format!("{}%", (wins + 5) / 10));
    assert_eq!(app.text(".chances li strong"), wins.collect::<Vec<_>>().join("\n"));

    app.click("Find a fair map");
    app.sees("Bots are trying many maps");
    app.look("club-search");
    me.lobby_when(|lobby| lobby.plan.as_ref().is_some_and(|it| it.map != plan.map));
    me.act(Action::Start);
    let campaign = me.play().campaign;
    let affairs = campaign.affairs();
    assert_eq!((affairs.rules.preset(), affairs.rules.skill()), (Some(Preset::AsWritten), Skill::Hard));
    assert_eq!(affairs.teams, [[RealmId(0), RealmId(2)].into()]);
    app.click("Standings");
    app.sees("Average score");
    app.look("club-teams");
}

#[test]
pub fn a_practice_takes_its_rules_and_then_the_economy_and_score_by_motion() {
    let app = App::open(Network::Off);
    let faces = "return [...document.fonts].filter(it => /Alegreya|Cinzel/.test(it.family) && it.status == 'loaded').length == 4";
    app.wait(faces, serde_json::json!([]));
    app.click("Practise against bots");
    app.click("Easy");
    app.click("Which rules");
    app.click("Everything");
    app.look("club-practise");
    app.click("Start practising");
    let me = Player::behind(&app);
    let rules = me.play().campaign.affairs().rules.clone();
    assert_eq!((rules.preset(), rules.skill()), (Some(Preset::Everything), Skill::Easy));

    app.click("The table");
    app.click("Propose a motion");
    app.choose("The table should", "Give or take score");
    app.choose("Realm", "Marshal");
    app.fill("What for", "a painted army");
    app.sees("Add 1 to Marshal's score: a painted army");
    app.look("club-score");
    app.click("Put it to the table");
    me.play_when(|play| play.campaign.awarded(RealmId(0)) == 1);

    me.seal(0, Decisions::default());
    app.click("Propose a motion");
    app.choose("The table should", "Change the length or the house rules");
    app.click("Play with the resource economy");
    app.find(".outcome .wording");
    app.look("club-economy");
    app.click("Put it to the table");
    me.play_when(|play| play.campaign.house_rules_to_come().settings.economy.is_some());
    let winter = me.play_on(|play| play.campaign.estates().is_some());
    assert_eq!(winter.campaign.title(), "Winter, year 1: Agents");
    // The new tab moves the others.
    app.wait("return !!control('Economy')", serde_json::json!([]));
    app.click("Map");
    app.reach("Winter, year 1: Agents");
    app.click("Plan the estates");
    app.sees("Your estates");

    app.click("Armies");
    app.click("Paste a list");
    app.fill("The text that", "eggs and milk");
    app.find("dialog .notice.bad");
    app.fill("The text that", include_str!("../lists/hill-clans.recruit.txt"));
    app.find("dialog .notice.good");
    app.look("list-paste");
    app.click("Use this list");
    app.find(".army-list");
    app.click("Paste a list");
    app.fill("The text that", include_str!("../lists/hill-clans.ros"));
    app.click("Use this list");
    app.sees("Not in the armoury");
    app.look("list-armoury");
}
