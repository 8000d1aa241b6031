//! A game master, a club that changes, a campaign that is brought in, and the Gazette.

use std::fs;

use serde_json::json;
use tempfile::TempDir;
use warmoot_api::{Action, Fate, Proposal, Standing};
use warmoot_rules::{BattleReport, Decree, Hex, RealmId, Season};

use crate::harness::*;

pub const HALF_PLAYED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/positions/half-played.toml");

fn key(friend: &Friend) -> String {
    friend.view().me().unwrap().key.clone()
}

fn decree(friend: &Friend, words: &str) -> Proposal {
    Proposal::Decree(Decree::parse(&friend.play().campaign, words).unwrap())
}

pub fn rule(master: &Friend, words: &str) {
    master.act(Action::Propose(decree(master, words)));
    assert_eq!(master.motions().pop().map(|it| (it.needed, it.fate)), Some((0, Fate::Carried)), "{words}");
}

pub fn report(friend: &Friend, hex: Hex, words: &str) -> BattleReport {
    BattleReport::parse(&friend.play().campaign, &format!("{hex} {words}")).unwrap()
}

pub fn all_seal(friends: &[Friend]) {
    friends.iter().for_each(Friend::seal);
    swap_files(friends);
}

/// Anna takes no realm and is the game master. The muster is over.
pub fn club(players: usize, realms: usize) -> Vec<Friend> {
    let mut friends = vec![founder(realms)];
    friends[0].act(Action::Leave);
    friends[0].act(Action::PlanMaster(Some(key(&friends[0]))));
    NAMES[1..=players].iter().for_each(|name| friends.push(let_in(&friends[0], name)));
    friends[0].act(Action::Start);
    swap_files(&friends);
    all_seal(&friends);
    friends
}

/// The game master brings a player's first banner up to a rival's, and the player orders it in.
pub fn attack(friends: &[Friend], attacker: usize, rival: u8) -> Hex {
    let campaign = friends[0].play().campaign;
    let target = campaign.realms[usize::from(rival)].capital;
    let camp = campaign.map.land_around(target).find(|hex| campaign.banners_at(*hex).next().is_none()).unwrap();
    assert!(campaign.banners_at(target).next().is_some());
    rule(&friends[0], &format!("banner {} 1 move {camp}", NAMES[attacker]));
    friends[attacker].import(&friends[0].post());
    friends[attacker].order(&format!("1 move {target}"));
    target
}

#[test]
fn a_game_master_with_no_realm_runs_a_year_for_a_changing_club_and_the_table_takes_the_powers_back() {
    let mut friends = club(6, 6);
    assert!(friends[0].play().me.is_none() && friends[0].briefing().has_powers);

    // Anna moves to a new computer.
    let (file, passphrase) = (friends[1].path("anna.seat"), String::from("the river floods"));
    friends[0].act(Action::BackUpSeat { file: file.clone(), passphrase: passphrase.clone() });
    friends[0] = Friend::new();
    friends[0].call(warmoot_api::Request::RestoreSeat { file, passphrase });
    friends[0].act(Action::TrustThisCopy);

    // Spring: a flood, and a dispute.
    rule(&friends[0], "event The river floods; score Ben -1 lost barges; score Cleo +1 flood relief");
    let disputed = attack(&friends, 1, 1);
    all_seal(&friends);
    let round = friends[0].play().round;
    for (player, words) in [(1, "major Ben"), (2, "minor Cleo")] {
        friends[player].act(Action::Report { round, report: report(&friends[player], disputed, words) });
    }
    friends[2].act(Action::Tell { round, hex: disputed, story: "He moved <b>twice</b>, @everyone".into() });
    swap_files(&friends);
    let play = friends[0].play();
    assert_eq!(play.standing(play.campaign.battle_at(disputed).unwrap()), Standing::Disputed);
    rule(&friends[0], &format!("battle {disputed} draw"));
    swap_files(&friends);
    all_seal(&friends);
    let spring = reply!(Gazette, friends[3].act(Action::Gazette(None))).chat_text();
    assert!(["The river floods", "drew", "He moved <b>twice</b>"].iter().all(|it| spring.contains(it)), "{spring}");

    // Summer: Hana joins, which takes the table's vote.
    assert_eq!(friends[0].play().campaign.date.season, Season::Summer);
    friends.push(let_in(&friends[0], "Hana"));
    swap_files(&friends);
    friends[0].act(Action::Propose(Proposal::Realm { guest: Some(key(&friends[7])), ruler: None, capital: None }));
    assert_eq!(friends[0].motions().pop().map(|it| (it.needed, it.fate)), Some((4, Fate::Open)));
    swap_files(&friends);
    for voter in &friends[1..5] {
        voter.act(Action::Vote { motion: voter.motions().pop().unwrap().id, aye: true });
    }
    swap_files(&friends);
    all_seal(&friends);
    assert_eq!(friends[7].play().me, Some(RealmId(6)));

    // Autumn: Finn is late. Gus leaves as Dev attacks him, so Hana plays the bot's side.
    assert_eq!(friends[0].play().campaign.title(), "Autumn, year 1: Orders");
    let round = friends[0].play().round;
    let until = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() + 9 * 24 * 3600;
    friends[0].act(Action::Propose(Proposal::Deadline { round, until }));
    let against_bot = attack(&friends, 3, 5);
    swap_files(&friends);
    carry(&friends[1..6], Proposal::Bot { realm: RealmId(5) });
    swap_files(&friends);
    friends.iter().enumerate().filter(|(at, _)| *at != 5).for_each(|(_, it)| it.seal());
    swap_files(&friends);
    assert_eq!(friends[4].play().deadline, Some(until));
    friends[0].act(Action::Propose(Proposal::GoOn { round }));
    swap_files(&friends);
    assert_eq!(friends[6].play().me, None);
    let (round, result) = (round + 1, report(&friends[3], against_bot, "crushing Dev"));
    assert!(friends[3].try_act(Action::Report { round, report: result.clone() }).unwrap_err().contains("stand-in"));
    let stand_in = Action::StandIn { round, realm: RealmId(5), report: result.clone() };
    assert!(friends[3].try_act(stand_in.clone()).unwrap_err().contains("a side of your own"));
    friends[7].act(stand_in);
    swap_files(&friends);
    friends[3].act(Action::Countersign { round, report: result });
    swap_files(&friends);

    carry(&friends[1..6], Proposal::Master(None));
    swap_files(&friends);
    assert!(!friends[0].briefing().has_powers);
    friends[0].act(Action::Propose(decree(&friends[0], "score Ben +50 a bribe")));
    assert_eq!(friends[0].motions().pop().unwrap().fate, Fate::Open);
    while !is_over(&friends[0]) {
        all_seal(&friends);
    }

    assert_agree(&friends);
    assert!(friends.iter().all(|friend| friend.warnings().is_empty()));
    let (chronicle, end) = (friends[7].chronicle(), friends[7].play().campaign);
    let last = end.affairs().results.iter().rfind(|it| it.hex == Some(against_bot)).unwrap();
    assert_eq!((last.winner, last.by_dice), (Some(RealmId(2)), false));
    assert!(chronicle.matches("Anna, the game master").count() >= 6 && !chronicle.contains("bribe"), "{chronicle}");
}

#[test]
fn nobody_stands_in_for_a_player_who_has_sealed_unless_they_ask() {
    let friends = club(3, 3);
    let hex = attack(&friends, 1, 1);
    all_seal(&friends);
    let (round, result) = (friends[0].play().round, report(&friends[0], hex, "massacre Ben"));
    let stand_in = Action::StandIn { round, realm: RealmId(1), report: result.clone() };
    friends[2].seal();
    swap_files(&friends);
    assert!(friends[3].try_act(stand_in.clone()).unwrap_err().contains("only they can ask for a stand-in"));
    friends[2].act(Action::AskForStandIn { round, hex });
    swap_files(&friends);
    friends[3].act(stand_in);
    swap_files(&friends);
    assert_eq!(friends[1].briefing().signer(&friends[1].play().campaign, hex, RealmId(1)), "Dev, standing in for Cleo");
    friends[1].act(Action::Countersign { round, report: result });
    swap_files(&friends);
    all_seal(&friends);
    let results = friends[2].play().campaign.affairs().results.clone();
    assert_eq!(results.iter().map(|it| (it.winner, it.by_dice)).collect::<Vec<_>>(), [(Some(RealmId(0)), false)]);
    assert_agree(&friends);
}

#[test]
fn a_player_must_answer_a_stand_in_whom_they_did_not_ask_for_and_is_told_what_a_dispute_comes_to() {
    let friends = club(3, 3);
    let hex = attack(&friends, 1, 1);
    all_seal(&friends);
    let (round, says) = (friends[0].play().round, |words| report(&friends[0], hex, words));
    let story = Action::Tell { round, hex, story: "I ran away.".into() };
    friends[3].act(Action::StandIn { round, realm: RealmId(1), report: says("minor Cleo") });
    friends[3].act(story.clone());
    friends[1].act(Action::Report { round, report: says("massacre Ben") });
    swap_files(&friends);
    let notes = friends[2].briefing().battle_notes(&friends[2].play()).concat();
    assert!(notes.contains("dispute") && notes.contains("the player's own report stands"), "{notes}");
    assert!(friends[2].try_act(Action::Seal { round }).unwrap_err().contains("Dev has signed for you"));

    friends[2].act(Action::Report { round, report: says("draw") });
    all_seal(&friends[2..3]);
    swap_files(&friends);
    assert!(friends[3].try_act(story).is_err());
    all_seal(&friends);
    assert!(!reply!(Gazette, friends[0].act(Action::Gazette(None))).chat_text().contains("I ran away"));
}

#[test]
fn a_report_against_a_bot_wins_nothing_unless_a_stand_in_agrees() {
    // The bot takes over once the orders are in, so its banner is still there to be attacked.
    let friends = club(3, 3);
    let hex = attack(&friends, 1, 2);
    swap_files(&friends);
    carry(&friends[1..], Proposal::Bot { realm: RealmId(2) });
    all_seal(&friends);
    let (round, says) = (friends[0].play().round, |words| report(&friends[0], hex, words));
    friends[0].act(Action::StandIn { round, realm: RealmId(2), report: says("draw") });
    swap_files(&friends);
    friends[1].act(Action::Report { round, report: says("massacre Ben") });
    swap_files(&friends);
    assert!(friends[1].briefing().battle_notes(&friends[1].play()).concat().contains("the dice settle it"));
    all_seal(&friends);
    let results = friends[2].play().campaign.affairs().results.clone();
    assert!(results.iter().find(|it| it.hex == Some(hex)).unwrap().by_dice);
}

#[test]
fn a_game_master_cannot_rewind_or_change_who_plays_and_a_guest_talks_and_rolls() {
    let mut friends = club(2, 3);
    let rename = Proposal::Rule(warmoot_rules::Ruling::Rename { realm: RealmId(0), name: "Fool".into() });
    let (rewind, bot) = (Proposal::Rewind { round: 0 }, Proposal::Bot { realm: RealmId(0) });
    for proposal in [rewind, bot, rename, Proposal::Hosting(true), Proposal::Master(None)] {
        friends[0].act(Action::Propose(proposal));
    }
    friends.push(let_in(&friends[1], "Dev"));
    friends[3].act(Action::Say { to: None, text: "Good luck".into() });
    friends[0].act(Action::Roll { label: "Weather".into(), dice: 1, sides: 6, partner: Some(RealmId(0)) });
    swap_files(&friends);
    assert!(friends[1].motions().iter().all(|it| (it.fate, it.needed, it.ayes.len()) == (Fate::Open, 2, 0)));
    let campaign = friends[2].play().campaign;
    let said: Vec<_> =
        reply!(Conversation, friends[2].act(Action::Conversation)).iter().map(|it| it.tell(&campaign)).collect();
    assert!(said.contains(&"Dev (guest): Good luck".into()), "{said:?}");
    assert!(
        said.iter().any(|it| it.starts_with("Anna (game master) rolls") && it.ends_with("witnessed by Ben")),
        "{said:?}"
    );

    // Anna's ruling is the earlier, and would leave the table's motion with no army to change.
    let army = warmoot_rules::Faction::typed("Squirrels");
    friends[0].act(Action::Propose(Proposal::Decree(Decree::Army { realm: RealmId(2), army: army.clone() })));
    friends[1].act(Action::Propose(decree(&friends[1], "score Ben +1 painting")));
    carry(&friends[1..3], Proposal::Succession { realm: RealmId(2), guest: key(&friends[3]), army: army.clone() });
    swap_files(&friends);
    all_seal(&friends);
    let play = friends[3].play();
    assert_eq!((play.me, &play.campaign.realms[2].ruler.faction), (Some(RealmId(2)), &army));
    assert_agree(&friends);
}

#[test]
fn a_rewind_to_before_a_realm_joined_keeps_its_player() {
    let mut friends = postal_table(2);
    all_seal(&friends);
    friends.push(let_in(&friends[0], "Cleo"));
    swap_files(&friends);
    carry(&friends[..2], Proposal::Realm { guest: Some(key(&friends[2])), ruler: None, capital: None });
    all_seal(&friends);
    carry(&friends, Proposal::Rewind { round: 1 });
    let play = friends[2].play();
    assert_eq!((play.me, play.campaign.title()), (Some(RealmId(2)), "Spring, year 1: Orders".into()));
    assert!(play.campaign.hexes_of(RealmId(2)).count() >= 7 && friends[2].is_drafting());
    assert_agree(&friends);
}

#[test]
fn a_half_played_campaign_is_typed_in_and_played_to_its_end_from_the_command_line() {
    let folder = TempDir::new().unwrap();
    let ben = Cli { network: "off", ..Cli::at(folder.path().join("home")) };
    let file = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    ben.says(&["new", "On <paper>", "--as", "Ben", "--position", HALF_PLAYED, "--game-master", "Ben"]);
    ben.says(&["map", &file("before.svg")]);
    assert!(fs::read_to_string(file("before.svg")).unwrap().contains("Harrowgate"));
    assert!(ben.says(&["start"]).contains("Summer, year 2"));
    assert!(ben.says(&["results"]).starts_with("1. Anna beat Ben"));

    fs::write(file("page.txt"), "\u{feff}Painted armies only.\r\nNo \u{1b}[2Jdragons.\r\n").unwrap();
    ben.says(&["propose", "page", &file("page.txt")]);
    let rules = ben.says(&["rules"]);
    assert!(rules.contains("Painted armies only.\n") && !rules.contains(['\u{1b}', '\r']), "{rules}");
    assert!(ben.says(&["propose", "event", "The river floods; hex E1 fort"]).contains("rules, as game master"));
    ben.says(&["propose", "add", "bot"]);
    while ben.succeeds(&["suggest"]) {
        ben.says(&["seal"]);
    }
    assert!(ben.says(&["status"]).contains("over"));

    let first = ben.json(&["gazette", "--year", "2", "--season", "summer"]);
    assert!(first["text"].as_str().unwrap().contains("The river floods"));
    assert!(first["gazette"]["victory"].is_null() && ben.json(&["gazette"])["gazette"]["victory"].is_string());
    assert!(ben.refuses(&["gazette", "--year", "1"]).contains("These have: Summer, year 2"));
    ["gazette.png", "all.html"].iter().for_each(|name| _ = ben.says(&["gazette", &file(name)]));
    assert!(fs::read(file("gazette.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(fs::read_to_string(file("all.html")).unwrap().contains("On &lt;paper&gt;"));

    let events = ben.json(&["log", "--of", "Ben", "--year", "3", "--topic", "movement"])["events"].take();
    let events = events.as_array().unwrap();
    let fits = |it: &serde_json::Value| {
        it["year"] == 3 && it["topic"] == "movement" && [&it["player"], &it["rival"]].contains(&&json!("Ben"))
    };
    assert!(!events.is_empty() && events.iter().all(fits), "{events:?}");
}

#[test]
fn the_log_folds_the_economy_away_and_twelve_realms_play() {
    let folder = TempDir::new().unwrap();
    let anna = Cli::at(folder.path());
    assert!(anna.refuses(&["practise", "--as", "Anna", "--realms", "13"]).contains("12"));
    let refusal = anna.refuses(&["practise", "--as", "Anna", "--realms", "9", "--preset", "first-edition"]);
    assert!(refusal.contains("2 to 8 under the first edition"), "{refusal}");
    assert_eq!(anna.json(&["campaigns"])["campaigns"], json!([]));
    anna.says(&["practise", "--as", "Anna", "--realms", "12", "--economy"]);
    (0..3).for_each(|_| _ = [anna.says(&["suggest"]), anna.says(&["seal"])]);
    let [short, long] = [&["log"][..], &["log", "--economy"]].map(|args| anna.says(args));
    assert!(short.contains("lines of the estates' books") && short.lines().count() < long.lines().count(), "{short}");
    assert_eq!(anna.json(&["log"])["lines"].as_array().unwrap().len(), long.lines().count());
    assert_eq!(anna.json(&["gazette"])["gazette"]["standings"].as_array().unwrap().len(), 12);
}
