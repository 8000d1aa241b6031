//! The manual's recipes for recovery and networks, word for word. Those that need a network of their own are trials.

use std::{collections::BTreeSet, fs};

use iroh_relay::server::{Access, AccessControl, ClientRequest, RelayConfig, Server, ServerConfig};
use tempfile::TempDir;
use warmoot_api::{Action, Fate, Request, SeatState, Stage};
use warmoot_rules::RealmId;

use crate::harness::{signing::*, *};

const BEN: RealmId = RealmId(1);

/// Anna, Ben, Cleo and Dev with their apps open, and one more computer with an empty home.
fn table(newcomer: &str) -> ([Friend; 5], Readers) {
    let mut friends = online_table(4);
    friends.push(Friend::new());
    friends[4].go_online();
    let names = NAMES[..4].iter().copied().chain([newcomer]);
    let readers = Readers::new(names.zip(friends.iter().map(|friend| Cli::at(friend.home()))));
    (friends.try_into().ok().unwrap(), readers)
}

/// Until these apps hold the same records.
fn settle(friends: &[&Friend]) {
    let held = |friend: &&Friend| read_turn_file(&friend.post()).1.iter().map(|it| id(it)).collect::<BTreeSet<_>>();
    until("the news to spread", || friends.iter().map(held).collect::<BTreeSet<_>>().len() == 1);
}

/// These players seal, and the round closes for them all.
fn round(players: &[&Friend]) {
    settle(players);
    let round = players[0].play().round;
    players.iter().for_each(|player| player.seal());
    until("the round to close", || players.iter().all(|player| player.play().round > round));
    settle(players);
}

#[test]
fn every_recipe_has_a_test() {
    let tests = [
        include_str!("recipes.rs"),
        include_str!("trials.rs"),
        include_str!("devices.rs"),
        include_str!("keepers.rs"),
        include_str!("schedules.rs"),
        include_str!("nudges.rs"),
    ]
    .concat();
    for page in ["recovery.md", "networks.md", "devices.md", "deadlines.md"] {
        let headings = headings_with_examples(page);
        assert!(!headings.is_empty());
        for heading in headings {
            assert!(tests.contains(&format!("({page:?}, {heading:?})")), "{page}: {heading}");
        }
    }
}

#[test]
fn a_table_goes_on_without_a_late_player_mends_the_map_and_rewinds() {
    let ([anna, mut ben, cleo, dev, _], mut readers) = table("");
    ben.switch_off();
    let present = [&anna, &cleo, &dev];
    let [correct, rewind] = recipes("recovery.md", "Something is wrong on the map");
    let before = anna.play().campaign;
    assert!(readers.follow_with(&correct, || settle(&present)).contains("Carried"));
    assert!(anna.motions()[0].fate == Fate::Carried && anna.play().campaign != before);

    present.iter().for_each(|friend| friend.seal());
    settle(&present);
    let [late] = recipes("recovery.md", "Somebody is late");
    assert!(readers.follow_with(&late, || settle(&present)).contains("Waiting for Ben"));
    until("the round to close", || present.iter().all(|friend| friend.play().round == 1));

    readers.follow_with(&rewind, || settle(&present));
    until("the muster to open again", || anna.play().round == 2);
    assert_eq!(anna.play().campaign.title(), before.title());
}

#[test]
fn a_bot_plays_a_realm_until_its_player_is_back() {
    let ([anna, mut ben, cleo, dev, _], mut readers) = table("");
    let [bot, back, ..] = recipes::<4>("recovery.md", "Somebody has left");
    ben.switch_off();
    let present = [&anna, &cleo, &dev];
    readers.follow_with(&bot, || settle(&present));
    round(&present);
    assert_eq!(anna.play().seats[1].state, SeatState::Bot);

    ben.go_online();
    readers.follow_with(&back, || settle(&present));
    round(&present);
    round(&[&anna, &ben, &cleo, &dev]);
    assert_eq!(ben.play().me, Some(BEN));
}

#[test]
fn a_realm_goes_to_a_new_player_and_another_is_removed() {
    let ([anna, mut ben, cleo, dev, zoe], mut readers) = table("Zoe");
    let [_, _, hand_over, remove] = recipes("recovery.md", "Somebody has left");
    ben.switch_off();
    let present = [&anna, &cleo, &dev];
    readers.follow_with(&hand_over, || settle(&present));
    round(&present);
    let players = [&anna, &zoe, &cleo, &dev];
    settle(&players);
    assert_eq!((zoe.play().me, anna.play().campaign.name(BEN)), (Some(BEN), "Zoe".into()));

    readers.follow_with(&remove, || settle(&players));
    round(&players[..3]);
    let map = anna.play().campaign.map;
    assert!(map.tiles.values().all(|tile| tile.owner != Some(RealmId(3))));
}

#[test]
fn a_seat_moves_to_a_new_computer_and_back_and_shares_one() {
    let ([anna, ben, cleo, dev, laptop], mut readers) = table("Ben's new computer");
    let [back_up, restore, move_back] = recipes("recovery.md", "A new or lost computer");
    readers.follow(&back_up);
    readers.follow(&restore);
    until("the seat to move", || ben.view().moved_away && !laptop.view().recovering);
    round(&[&anna, &laptop, &cleo, &dev]);
    readers.follow(&move_back);
    until("the seat to move back", || laptop.view().moved_away && !ben.view().recovering);
    round(&[&anna, &ben, &cleo, &dev]);
    assert_eq!([anna.warnings(), ben.warnings(), laptop.warnings()].concat(), [""; 0]);

    let [share] = recipes("recovery.md", "Sharing a computer");
    assert!(readers.follow(&share).contains("Playing as Zoe"));
}

#[test]
fn a_player_with_no_backup_is_voted_back_into_his_realm() {
    let ([anna, mut ben, cleo, dev, laptop], mut readers) = table("Ben's new computer");
    ben.switch_off();
    let present = [&anna, &cleo, &dev];
    let [rejoin] = recipes("recovery.md", "With no backup");
    readers.follow_with(&rejoin, || settle(&present));
    round(&present);
    round(&[&anna, &laptop, &cleo, &dev]);
    assert_eq!((laptop.play().me, anna.play().campaign.name(BEN)), (Some(BEN), "Ben".into()));
}

#[test]
fn a_restored_folder_syncs_or_takes_a_file_and_does_not_seal_again() {
    let ([anna, mut ben, cleo, dev, _], mut readers) = table("");
    let (old, cli) = (ben.path("old"), Cli::at(ben.home()));
    ben.switch_off();
    copy_files(&ben.home(), &old, |_| true);
    ben.go_online();
    ben.seal();
    settle(&[&anna, &ben, &cleo, &dev]);
    ben.switch_off();
    for recipe in recipes::<2>("recovery.md", "A folder restored from a copy") {
        fs::remove_dir_all(ben.home()).unwrap();
        copy_files(&old, &ben.home(), |_| true);
        assert!(cli.refuses(&["seal"]).contains("recovered from an earlier copy"));
        readers.follow(&recipe);
        assert!(cli.refuses(&["seal"]).contains("sealed this round already"));
    }
    assert_eq!(anna.warnings(), [""; 0]);
}

#[test]
fn a_stranded_table_continues() {
    let ([anna, ben, mut cleo, mut dev, _], mut readers) = table("");
    cleo.switch_off();
    dev.switch_off();
    let [go_on] = recipes("recovery.md", "Too few players are left");
    readers.follow(&go_on);
    let status = |friend: &Friend| Cli::at(friend.home()).json(&["--campaign", "The Long War", "status"]);
    until("the start", || status(&ben)["me"] == "Ben");
    assert_eq!(status(&anna)["waiting_for"], serde_json::json!(["Anna", "Ben"]));
}

#[test]
fn a_computer_that_has_lost_its_key_moves_its_seat_back() {
    let ([anna, mut ben, cleo, dev, _], mut readers) = table("");
    ben.switch_off();
    ["device.json", "backups/device.json"].iter().for_each(|file| fs::remove_file(ben.home().join(file)).unwrap());
    let [recover] = recipes("recovery.md", "Damaged files");
    // Loopback outranks the reach that this saves.
    assert!(readers.follow(&recover).contains("has lost its own key"));
    assert!(fs::read_to_string(ben.home().join("device.json")).unwrap().contains(r#""internet","relay":"public""#));
    ben.go_online();
    assert_eq!(ben.warnings(), [""; 0]);
    round(&[&anna, &ben, &cleo, &dev]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_backup_disk_is_read() {
    let friends = postal_table(2);
    postal_round(&friends);
    let mut readers = Readers::new([("Ben", Cli::at("").unprivileged())]);
    copy_files(&friends[1].home(), &readers.file("backup-disk/warmoot"), |_| true);
    let _protected = WriteProtected::new(&readers.file("backup-disk"));
    let [read] = recipes("recovery.md", "Full and read-only disks");
    let printed = readers.follow(&read);
    assert!(printed.contains("can only read this campaign") && printed.contains(&friends[1].chronicle()), "{printed}");
    for file in ["rescued.warmoot", "rescued.json"] {
        assert_eq!(warmoot_node::verify(&readers.file(file)).unwrap().state_hash, Some(friends[1].play().state_hash));
    }
}

#[test]
fn a_friend_joins_by_file() {
    let folder = TempDir::new().unwrap();
    let [anna, ben] = ["anna", "ben"].map(|name| Cli::at(folder.path().join(name)));
    anna.says(&["new", "By Post", "--as", "Anna", "--realms", "2"]);
    [&anna, &ben].into_iter().for_each(|cli| _ = cli.clone().unforced().says(&["network", "loopback"]));
    let mut readers = Readers::new([("Anna", anna.clone().unforced()), ("Ben", ben.clone().unforced())]);
    let [join] = recipes("networks.md", "Playing by file");
    readers.follow(&join);
    let [hers, his] = [anna, ben].map(|cli| cli.json(&["status"]));
    assert!(his["me"] == "Ben" && his["state_hash"] == hers["state_hash"]);
}

#[test]
fn an_always_on_peer_forwards_after_a_restart_and_a_spectator_watches() {
    let mut friends = online_table(2);
    let [attic, gus] = ["attic", "gus"].map(|name| Cli::at(friends[0].path(name)));
    let anna = Cli::at(friends[0].home());
    let mut readers = Readers::new([("Anna", anna), ("The spare machine", attic.clone()), ("Gus", gus.clone())]);
    let [join, restart, watch] = recipes("networks.md", "An always-on peer");
    readers.follow(&join);
    until("Ben to meet it", || friends[1].view().online.contains(&"Attic".into()));
    friends[1].switch_off();
    readers.follow(&watch);
    assert_eq!(gus.json(&["status"])["state_hash"], friends[0].play().state_hash);

    readers.serving.clear();
    readers.follow(&restart);
    friends[0].seal();
    until("Anna's seal to reach it", || attic.json(&["status"])["waiting_for"] == serde_json::json!(["Ben"]));
    friends[0].switch_off();
    friends[1].go_online();
    until("Anna's seal to reach Ben", || friends[1].play().seats[0].state == SeatState::Sealed);
}

#[test]
fn a_public_address_is_checked_and_reaches_members_who_joined_without_it() {
    let taken = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let address = format!("127.0.0.1:{port}");
    let mut friends = online_table(2);
    friends[0].switch_off();
    let cli = Cli::at(friends[0].home());
    for wrong in ["home.example.org", "0.0.0.0", "203.0.113.7:99999", "[::1]:2000"] {
        assert!(cli.refuses(&["network", "--address", wrong]).contains("such as 203.0.113.7:24816"));
    }
    assert!(cli.refuses(&["network", "--address", "127.0.0.1:80"]).contains("below 1024"));
    assert_eq!(cli.json(&["network", "--address", &address])["address"], address);

    friends[0].go_online();
    until("Ben to learn it", || fs::read_to_string(friends[1].stored("notes.json")).unwrap().contains(&address));
    friends[1].switch_off();
    until("the port to be named", || {
        cli.says(&["connections"]).contains(&format!("Another program has UDP port {port}"))
    });
    assert!(cli.json(&["network", "--address", "none"])["address"].is_null());
}

#[test]
fn a_change_of_setting_keeps_the_port_while_a_call_goes_unanswered() {
    let mut friends = postal_table(2);
    let port = |friend: &Friend| {
        let address = reply!(PublicAddress, friend.call(Request::PublicAddress(Some("127.0.0.1".into())))).unwrap();
        address.parse::<std::net::SocketAddr>().unwrap()
    };
    // Anna's app is closed, and this only hears Ben call her.
    let silent = std::net::UdpSocket::bind(port(&friends[0])).unwrap();
    let own = port(&friends[1]);
    friends[1].go_online();
    assert_eq!(silent.recv_from(&mut [0; 2048]).unwrap().1, own);
    Cli::at(friends[1].home()).says(&["network", "--relay", "none"]);
    drop(silent);
    friends[0].go_online();
    until("the two to meet", || !friends[1].view().online.is_empty());
    friends[0].switch_off();
    until("Anna to leave", || friends[1].view().online.is_empty());
    let advice = reply!(Connections, friends[1].act(Action::Connections)).advice;
    assert!(advice[0].starts_with("Nobody else is reachable"), "{advice:?}");
}

#[derive(Debug)]
struct MembersOnly;

impl AccessControl for MembersOnly {
    async fn on_connect(&self, _: &ClientRequest) -> Access {
        Access::Deny { reason: Some("members only".into()) }
    }
}

#[test]
fn a_relay_that_refuses_us_is_named_to_members_and_to_those_who_knock() {
    let mut relay = RelayConfig::new(([127, 0, 0, 1], 0));
    relay.access = std::sync::Arc::new(MembersOnly);
    let mut config = ServerConfig::default();
    config.relay = Some(relay);
    let server = Friend::runtime().block_on(Server::spawn(config)).unwrap();
    let (mut friends, mut knocker) = (postal_table(2), Friend::new());
    knocker.call(Request::Join { invitation: friends[0].invitation(), ruler: ruler("Cleo") });
    assert!(matches!(knocker.view().stage, Stage::Knocking { .. }));
    for friend in [&mut friends[1], &mut knocker] {
        friend.go_online();
        let cli = Cli::at(friend.home());
        cli.says(&["network", "--relay", &format!("http://{}", server.http_addr().unwrap())]);
        let advice = || reply!(Connections, friend.act(Action::Connections)).advice;
        until("the refusal", || advice()[0].starts_with("The relay refuses this device, saying \"members only\""));
        assert!(!advice().concat().contains("apps are closed"));
        assert!(cli.says(&["sync", "--wait", "0"]).starts_with("The relay refuses this device"));
    }
}
