//! Motions, turn files, guests and seats, in a real window.

mod edition;
mod lobby;
mod report;
mod truth;

use std::fs;

use serde_json::json;
use tempfile::TempDir;
use warmoot_api::{Action, Export, Fate, Motion, Plan, Play, Proposal, Relay, Reply, Request, SeatState};
use warmoot_rules::{Decisions, Phase, RealmId, Ruling, mapmaking};

use crate::harness::{App, Network, Player, hex, plan_of, ruler};

pub const NAME: &str = "The Pewter Crown";

/// Ben founds a campaign for three realms, and gives the invitation.
pub fn ben() -> (Player, String) {
    let ben = Player::online();
    let plan = Plan { map: mapmaking::generate(3, 7), settings: Default::default(), pace: Default::default() };
    let invitation = ben.found(NAME, ruler("Ben", "Dwarfen Mountain Holds"), plan);
    (ben, invitation)
}

/// Anna joins in this window, and the campaign starts with a bot in the third realm.
pub fn start(app: &App) -> Player {
    let (ben, invitation) = ben();
    app.join(&invitation, "Anna");
    ben.admit("Anna");
    ben.act(Action::Start);
    app.sees("Gold cannot be saved");
    ben
}

#[track_caller]
fn held_by(app: &App, name: &str) {
    app.wait("return document.querySelector('.hex-panel dd')?.innerText.trim() == arguments[0]", json!([name]));
}

fn open_motion(player: &Player) -> Motion {
    player.play_when(|play| play.open_motions > 0);
    let Reply::Motions(motions) = player.act(Action::Motions) else { panic!("not a list of motions") };
    motions.into_iter().find(|motion| motion.fate == Fate::Open).unwrap()
}

#[test]
pub fn the_table_corrects_a_hex_pauses_and_gives_a_realm_to_a_guest() {
    let app = App::open(Network::Loopback);
    let ben = start(&app);
    app.click("Remind the others");
    app.sees("Waiting for Ben, Anna to open Warmoot and seal.");
    app.look("reminder");
    app.click("Close");
    app.click("The table");
    app.sees("Nothing to vote on");
    app.look("motions-empty");

    let campaign = ben.play().campaign;
    let free = campaign.map.land().find(|(_, tile)| tile.owner.is_none() && tile.settlement.is_some()).unwrap().0;
    app.click("Propose a motion");
    app.click_hex(&free.to_string());
    app.choose("Correction", "Make it neutral");
    app.sees("is like that already");
    app.choose("Correction", "Give it to Anna");
    app.sees("Anna's score goes from");
    app.look("motion-proposed");
    app.click("Put it to the table");
    app.sees("1 of 2 votes");
    ben.act(Action::Vote { motion: open_motion(&ben).id, aye: true });
    ben.play_when(|play| play.campaign.map.tiles[&free].owner == Some(RealmId(1)));
    app.sees("Carried");
    app.click("Map");
    app.click_hex(&free.to_string());
    held_by(&app, "Anna");
    app.click("The table");

    ben.act(Action::Propose(Proposal::Rule(Ruling::Gold { realm: RealmId(0), change: 50 })));
    app.sees("Give Ben 50 gold");
    app.look("motions");
    app.click("Vote against");
    app.sees("Defeated");
    ben.act(Action::Propose(Proposal::Pause));
    app.click("Read and vote");
    app.sees("Deadlines stop at once");
    app.click("Vote for");
    app.sees("Paused");
    assert_eq!(ben.play_when(|play| play.paused).campaign.realms[0].gold, 8);

    app.click("Guests");
    let cy = Player::online();
    cy.call(Request::Watch { invitation: app.invitation(), name: "<i>Cy</i>".into() });
    app.sees("<i>Cy</i> asks to watch");
    app.click("Admit");
    assert_eq!(cy.play().me, None);
    app.no_longer_sees("No guests yet");
    app.look("guests");
    app.click("Motions");
    app.click("Propose a motion");
    app.choose("The table should", "Replace");
    app.choose("Realm", &campaign.name(RealmId(2)));
    app.choose("Who rules it next", "<i>Cy</i>");
    app.sees("plays the realm from the next round");
    app.click("Put it to the table");
    ben.act(Action::Vote { motion: open_motion(&ben).id, aye: true });
    app.no_longer_sees("1 of 2 votes");
    ben.seal(0, Decisions::default());
    Player::behind(&app).seal(0, Decisions::default());
    assert_eq!(cy.play_when(|play| play.round == 1).me, Some(RealmId(2)));

    drop(cy);
    app.click("Connection");
    app.until("Ben to be connected, and Cy to have gone", || {
        let others = app.text("[aria-label='Other devices'] li");
        if others.contains("Connected") && others.contains("Last heard") { Ok(()) } else { Err(others) }
    });
    // A new setting hangs up and calls again, and with Ben there the advice above the form would grow and shrink.
    drop(ben);
    app.sees("Nobody else is reachable");
    app.choose("Relay", "Our own");
    app.fill("Address of your relay", "no address");
    app.click("Save");
    app.find(".upkeep .notice.bad");
    app.look("connection");
    // A browser has nothing but a relay.
    if !app.is_window() {
        return;
    }
    app.choose("Relay", "No relay");
    app.click("Save");
    let is_saved = "return !all('button').some(it => it.innerText.trim() == 'Save') && !all('.upkeep .spinner').length";
    app.wait(is_saved, json!([]));
    let Reply::Network(network) = Player::behind(&app).call(Request::Network(None)) else { panic!("not a setting") };
    assert_eq!(network.relay, Relay::None);
    app.fill("Your public address", "127.0.0.1");
    app.click("Save the address");
    app.sees("Have your router forward UDP port");
    app.look("public-address");
}

/// Anna's home, with one battle against a bot to be fought in the first Spring.
fn one_battle_with_a_bot() -> (TempDir, Play) {
    let march = |_| {
        let folder = TempDir::new().unwrap();
        let me = Player::at_home(folder.path());
        me.found(NAME, ruler("Anna", "Empire of Man"), plan_of(7, 7, &[&["C3"], &["C4"]]));
        me.act(Action::Start);
        me.play_on(|play| play.campaign.phase() == Phase::Orders);
        me.seal_in("Spring, year 1: Orders", &["1 move C4"]);
        let play = me.play_when(|play| play.campaign.title() != "Spring, year 1: Orders");
        (play.campaign.battles.len() == 1).then_some((folder, play))
    };
    // The bot may march away, and nobody can fix the table's dice.
    (0..100).find_map(march).expect("the bot never stood to fight")
}

#[test]
fn every_other_kind_of_motion_does_what_its_form_said() {
    let (folder, before) = one_battle_with_a_bot();
    let app = App::open_in(folder, Network::Off, false);
    let me = Player::behind(&app);
    app.click(NAME);
    app.click("The table");
    // Alone at the table, the player carries a motion by proposing it.
    let carry = |kind: &str, fill: &dyn Fn(), preview: &str| {
        app.click("Propose a motion");
        app.choose("The table should", kind);
        fill();
        app.wait("return document.querySelector('.outcome').innerText.includes(arguments[0])", json!([preview]));
        app.look(&format!("motion-{}", kind.to_lowercase().replace(' ', "-")));
        app.click("Put it to the table");
        app.no_longer_sees("The table should");
    };
    let field = before.campaign.battles[0].hex;
    carry("Rule on a battle", &|| app.choose("Battle and result", &format!("{field}: void")), "Nobody wins it");
    me.play_when(|play| play.campaign.battle_at(field).is_none());
    carry("Change the length", &|| app.click("More years"), "from 3 to 4");
    carry("Change the deadlines", &|| app.choose("Time for battles", "14 days"), "applies at once");
    let take = || [("Realm", "Anna"), ("Give or take", "Take")].into_iter().for_each(|it| app.choose(it.0, it.1));
    carry("Give or take", &take, "Take 1 gold from Anna");
    let play = me.play_when(|play| play.campaign.realms[0].debt == before.campaign.realms[0].debt + 1);
    assert_eq!((play.campaign.settings.years, play.pace.aftermath_hours), (4, Some(14 * 24)));

    let free = hex("G7");
    let march = || {
        app.choose("Banner", "Move Anna");
        app.choose("Where to", &free.to_string());
    };
    carry("Move", &march, "Move Anna's banner");
    me.play_when(|play| play.campaign.banners_at(free).count() == 1);
    carry("Rewind", &|| app.choose("Play again from", "Spring, year 1: Orders"), "with new dice");
    me.play_when(|play| play.round > before.round && play.campaign.title() == "Spring, year 1: Orders");
}

#[test]
fn a_player_with_no_network_joins_and_plays_by_file() {
    let (app, (ben, invitation)) = (App::open(Network::Off), ben());
    let file = |name: &str| app.folder().join(format!("{name}.warmoot"));
    let to_ben = |name: &str| {
        app.click("Save a turn file");
        app.answer_file_dialog("Save as", &file(name));
        app.sees(&format!("{name}.warmoot"));
        ben.call(Request::Import { file: file(name) });
    };
    let from_ben = |name: &str| {
        ben.act(Action::Export { what: Export::TurnFile, file: file(name) });
        app.launch_again(&[file(name)]);
    };
    app.join(&invitation, "Anna");
    app.click("Connection");
    app.sees("Your turn file is your request to join");
    app.look("knock-by-file");
    to_ben("knock");
    ben.admit("Anna");
    ben.act(Action::Start);
    ben.seal(0, Decisions::default());
    from_ben("start");
    app.sees("The campaign has started");
    app.sees("Ben has sealed");
    app.click("Done");

    let whole = fs::read(file("start")).unwrap();
    fs::write(file("torn"), &whole[..whole.len() / 2]).unwrap();
    app.launch_again(&[file("torn")]);
    app.sees("That file was not imported");
    app.look("file-refused");
    app.click("Done");

    app.seal();
    app.sees("The others need a file from you");
    app.click("The table");
    app.click("Play by file");
    app.look("play-by-file");
    to_ben("sealed");
    app.no_longer_sees("The others need a file from you");
    from_ben("answer");
    // What closes the round for Ben can go with her next seal.
    app.sees("The muster: Spending has closed");
    app.sees("Seal first, and then post a turn file");
    app.look("file-news");
    app.click("Done");
    to_ben("last");
    let hash = ben.play_when(|play| play.round == 1).state_hash;
    assert_eq!(Player::behind(&app).play().state_hash, hash);
}

#[test]
pub fn a_seat_moves_to_a_new_computer_by_its_backup() {
    let old = App::open(Network::Loopback);
    let ben = start(&old);
    let backup = old.folder().join("anna.warmoot-seat");
    old.click("Back it up");
    old.fill("Passphrase", "pewter crown");
    old.fill("The same again", "pewter clown");
    old.click("Save the backup");
    old.sees("The two passphrases differ");
    old.look("seat-backup");
    old.fill("The same again", "pewter crown");
    old.click("Save the backup");
    old.answer_file_dialog("Save as", &backup);
    old.no_longer_sees("Your seat is only on this device");

    let new = App::open(Network::Loopback);
    new.click("Restore a seat");
    for (passphrase, outcome) in
        [("pewter clown", "does not open with that passphrase"), ("pewter crown", "Gold cannot be saved")]
    {
        new.fill("Passphrase", passphrase);
        new.click("Choose the backup");
        new.answer_file_dialog("Open a seat backup", &backup);
        new.sees(outcome);
    }
    old.sees("Your seat has moved to another device");
    old.click("The table");
    old.click("This device");
    old.sees("Backed up");
    old.look("seat-moved");
    new.seal();
    ben.play_when(|play| play.seats[1].state == SeatState::Sealed);
}

#[test]
fn a_stranded_table_continues_with_two_players_on_one_computer() {
    let app = App::open(Network::Loopback);
    app.click("Settings");
    app.sees("While you are away");
    app.look("settings");
    app.click("Close");
    let map = start(&app).play().campaign.map;
    app.click("The table");
    app.click("Continue as a new campaign");
    app.click("Open the new lobby");
    app.sees("Play goes on from The muster");
    app.click("Share this device");
    app.fill("Your name", "Ben");
    app.click("Add the player");
    app.sees("Players: 2 of 3");
    app.look("continued");
    app.click("Start the campaign");
    app.sees("Start the campaign?");
    app.click("Start");

    // Each keeps their realm, and neither sees the other's draft.
    app.click("Train for banner 1");
    app.find(".panel :checked");
    app.choose("Playing as", "Ben");
    app.wait("return all('.seat')[0].title.endsWith('you') && shows('Train for banner 1')", json!([]));
    assert_eq!(app.attributes(".panel input:checked", "type"), [""; 0]);
    let bens = map.land().find(|(_, tile)| tile.owner == Some(RealmId(0))).unwrap().0;
    app.click_hex(&bens.to_string());
    held_by(&app, "Ben");
}
