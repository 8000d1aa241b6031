//! Homes whose files are damaged, missing, stale or read-only, and commands that find theirs in use.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use warmoot_api::{Action, Plan, Request, SeatState, Stage};
use warmoot_rules::RealmId;

use crate::harness::*;

fn edit(file: &Path, change: impl FnOnce(&mut Value)) {
    let mut json = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    change(&mut json);
    fs::write(file, json.to_string()).unwrap();
}

/// Changes the last digit, and leaves a byte a byte.
fn slip(number: &mut Value) {
    *number = json!(number.as_u64().unwrap() ^ 1);
}

fn spare(file: &Path) -> PathBuf {
    file.with_file_name("backups").join(file.file_name().unwrap())
}

type Harm = fn(&Path);

const HARMS: [Harm; 4] = [
    |file| fs::remove_file(file).unwrap(),
    |file| fs::write(file, "").unwrap(),
    |file| fs::write(file, "{\"cut").unwrap(),
    |file| fs::write(file, [0; 64]).unwrap(),
];

fn harm_both(harm: Harm, file: &Path) {
    harm(file);
    harm(&spare(file));
}

/// The one warning after a restart, which is then dismissed.
#[track_caller]
fn only_warning(friend: &mut Friend) -> String {
    friend.restart();
    let [warning] = friend.warnings().try_into().unwrap();
    friend.act(Action::DismissWarnings);
    friend.restart();
    assert_eq!(friend.warnings(), [""; 0]);
    warning
}

fn plan(friend: &Friend) -> Plan {
    let Stage::Lobby(lobby) = friend.view().stage else { panic!("no lobby") };
    lobby.plan.unwrap()
}

#[test]
fn a_computers_key_and_network_setting_come_back_from_the_spare() {
    let mut ben = postal_table(2).remove(1);
    ben.switch_off();
    let (file, cli) = (ben.home().join("device.json"), Cli::at(ben.home()).unforced());
    cli.says(&["network", "loopback", "--relay", "none"]);
    let sound = fs::read(&file).unwrap();
    let slips: [Harm; 5] = [
        |file| edit(file, |it| slip(&mut it["secret"][5])),
        |file| edit(file, |it| slip(&mut it["port"])),
        |file| edit(file, |it| it["format"] = json!(7)),
        |file| edit(file, |it| it["network"]["reach"] = json!("internet")),
        |file| {
            edit(file, |it| {
                it.as_object_mut().unwrap().remove("sum");
                slip(&mut it["secret"][0]);
            })
        },
    ];
    for harm in HARMS.into_iter().chain(slips) {
        ben.switch_off();
        harm(&file);
        let network = cli.json(&["network"]);
        assert_eq!([&network["reach"], &network["relay"]], ["loopback", "none"]);
        assert!(network["warnings"][0].as_str().unwrap().contains("device.json"));
        assert!(only_warning(&mut ben).ends_with("from the spare copy") && !ben.view().moved_away);
        assert_eq!(fs::read(&file).unwrap(), sound);
    }
    for harm in HARMS {
        harm(&spare(&file));
        ben.restart();
        assert_eq!(fs::read(spare(&file)).unwrap(), sound);
    }
}

#[test]
fn a_setting_that_the_first_release_saved_is_no_damage() {
    let mut anna = founder(2);
    anna.switch_off();
    edit(&anna.home().join("device.json"), |it| {
        let network = json!({ "reach": "off", "relay": "none" });
        *it = json!({ "format": 1, "secret": it["secret"], "port": it["port"], "network": network });
    });
    let network = Cli::at(anna.home()).unforced().json(&["network"]);
    assert_eq!([&network["reach"], &network["warnings"]], [&json!("off"), &json!([])]);
}

#[test]
fn with_no_spare_either_the_network_is_turned_off_and_even_a_later_campaign_says_so() {
    for harm in HARMS.into_iter().chain([(|file| edit(file, |it| slip(&mut it["port"]))) as Harm]) {
        let mut anna = Friend::new();
        anna.switch_off();
        let file = anna.home().join("device.json");
        harm(&file);
        fs::remove_file(spare(&file)).unwrap();
        let network = Cli::at(anna.home()).unforced().json(&["network"]);
        assert_eq!([&network["reach"], &network["relay"]], ["off", "none"]);
        anna.restart();
        anna.call(Request::Found { name: "Later".into(), ruler: ruler("Anna"), realms: 2 });
        assert!(only_warning(&mut anna).contains("The network is now off"));
    }
}

#[test]
fn a_seats_key_is_mended_from_either_copy_even_before_it_is_admitted() {
    let (mut host, mut guest) = (founder(2), Friend::new());
    guest.call(Request::Join { invitation: host.invitation(), ruler: ruler("Ben") });
    let digit: Harm = |file| edit(file, |it| slip(&mut it[0][9]));
    for friend in [&mut host, &mut guest] {
        let file = friend.stored("keys.json");
        let sound = fs::read(&file).unwrap();
        let both_are_sound = || assert_eq!([&file, &spare(&file)].map(|it| fs::read(it).unwrap()), [&sound[..]; 2]);
        for harm in HARMS.into_iter().chain([digit, |file| fs::write(file, "[]").unwrap()]) {
            harm(&file);
            assert!(only_warning(friend).ends_with("took your seat's key from the spare copy"));
            both_are_sound();
        }
        digit(&spare(&file));
        assert!(only_warning(friend).contains("found the spare copy of keys.json damaged"));
        both_are_sound();
        fs::remove_file(spare(&file)).unwrap();
        friend.restart();
        both_are_sound();
    }

    // The first release kept no list of public keys, so the records decide.
    let file = host.stored("keys.json");
    for copy in [file.clone(), spare(&file)] {
        fs::remove_file(host.stored("backups/keys.check")).unwrap();
        digit(&copy);
        assert!(only_warning(&mut host).contains("keys.json damaged") && host.view().seats_here.len() == 1);
    }
    digit(&file);
    fs::remove_file(spare(&file)).unwrap();
    assert!(only_warning(&mut host).contains("has lost the key of a seat"));
}

#[test]
fn a_founders_plan_comes_back_or_its_loss_stops_the_start_once() {
    let mut anna = founder(2);
    let (planned, invitation, file) = (plan(&anna), anna.invitation(), anna.stored("notes.json"));
    let misspelt: Harm =
        |file| fs::write(file, fs::read_to_string(file).unwrap().replace("\"plan\"", "\"plam\"")).unwrap();
    for harm in HARMS.into_iter().chain([misspelt, |file| fs::write(file, "{}").unwrap()]) {
        harm(&file);
        assert!(only_warning(&mut anna).contains("notes.json"));
        assert!(plan(&anna) == planned && anna.invitation() == invitation);
    }
    for harm in HARMS {
        harm_both(harm, &file);
        let warning = only_warning(&mut anna);
        assert!(warning.contains("map, house rules and deadlines") && warning.contains("Invitations"), "{warning}");
        assert!(anna.try_act(Action::Start).unwrap_err().contains("Check the map and rules"));
    }
    anna.act(Action::Start);
}

#[test]
fn a_plan_that_the_others_were_shown_comes_back_from_the_records() {
    let mut anna = founder(2);
    let (planned, _ben) = (plan(&anna), let_in(&anna, "Ben"));
    harm_both(HARMS[0], &anna.stored("notes.json"));
    assert!(only_warning(&mut anna).contains("as the others last saw them") && plan(&anna) == planned);
    assert!(anna.try_act(Action::Start).unwrap_err().contains("Check the map and rules"));
}

#[test]
fn a_draft_comes_back_or_its_loss_stops_the_seal_once() {
    let mut ben = postal_table(2).remove(1);
    ben.order("buy train 1");
    let (drafted, file) = (ben.play().draft, ben.stored("drafts.json"));
    for harm in HARMS {
        harm(&file);
        assert!(only_warning(&mut ben).contains("drafts.json"));
        assert_eq!(ben.play().draft, drafted);
    }
    for harm in HARMS {
        harm_both(harm, &file);
        assert!(only_warning(&mut ben).ends_with("Whatever you had drafted for this round is lost"));
        let redrafted = ben.copy();
        redrafted.order("buy train 2");
        redrafted.seal();
        assert!(ben.try_act(Action::Seal { round: 0 }).unwrap_err().contains("seal again to take the defaults"));
    }
    ben.act(Action::Seal { round: 0 });
    harm_both(HARMS[0], &file);
    assert!(only_warning(&mut ben).ends_with("nothing is lost"));
}

#[test]
fn a_folder_or_store_written_back_from_an_old_copy_does_not_seal() {
    let restorations: [fn(&str) -> bool; 2] = [|_| true, |name| name.starts_with("records.")];
    for wanted in restorations {
        let mut ben = postal_table(2).remove(1);
        let old = ben.path("old");
        copy_files(&ben.home(), &old, |_| true);
        // NTFS gives a new file a new number. Under Wine it may get the old one's, unless that is still in use.
        let mark = ben.home().join("campaigns").join(ben.view().id).join("original.mark");
        if cfg!(windows) {
            fs::hard_link(mark, ben.path("old.mark")).unwrap();
        }
        ben.seal();
        ben.switch_off();
        copy_files(&old, &ben.home(), wanted);
        for _ in 0..2 {
            ben.restart();
            assert!(ben.try_act(Action::Seal { round: 0 }).unwrap_err().contains("recovered from an earlier copy"));
        }
    }
}

#[test]
fn a_renamed_folder_and_a_copy_of_a_practice_play_on() {
    let mut ben = postal_table(2).remove(1);
    ben.switch_off();
    fs::rename(ben.home(), ben.path("renamed")).unwrap();
    Cli::at(ben.path("renamed")).says(&["seal"]);
    Cli::at(ben.home()).says(&["practise", "--as", "Ben"]);
    copy_files(&ben.home(), &ben.path("copy"), |_| true);
    assert_eq!(Cli::at(ben.path("copy")).json(&["seal"])["rounds_closed"], 1);
}

#[test]
fn an_old_disk_image_stops_signing_when_it_is_sent_its_own_seats_records() {
    let mut friends = postal_table(2);
    let (image, mut online_image) = (friends[1].copy(), friends[1].copy());
    friends[1].act(Action::Say { to: None, text: "After the image".into() });
    let earlier = friends[1].post();
    friends[1].seal();
    image.import(&earlier);
    assert!(image.view().recovering && image.warnings()[0].contains("this folder is an old copy"));
    assert!(image.try_act(Action::Seal { round: 0 }).unwrap_err().contains("recovered from an earlier copy"));
    image.import(&friends[1].post());
    image.act(Action::TrustThisCopy);
    assert_eq!((image.play().me, image.play().seats[1].state), (Some(RealmId(1)), SeatState::Sealed));

    friends[0].import(&friends[1].post());
    friends[0].go_online();
    online_image.go_online();
    until("the image to catch up", || !online_image.warnings().is_empty() && !online_image.view().recovering);
    assert!(online_image.try_act(Action::Seal { round: 0 }).unwrap_err().contains("sealed this round already"));
    assert_eq!(friends[0].warnings(), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_home_is_read_even_when_damaged_signs_nothing_and_refuses_changes() {
    let mut friends = postal_table(2);
    postal_round(&friends);
    friends[1].order("1 fortify");
    let (draft, turn) = (json!(friends[1].play().draft), friends[0].post());
    let ben = &mut friends[1];
    ben.switch_off();
    let cli = Cli::at(ben.home()).unprivileged();
    let contents = || ben.files().into_iter().map(|file| (fs::read(&file).unwrap(), file)).collect::<Vec<_>>();
    let [saved, seat, map] = ["a.warmoot", "a.seat", "a.svg"].map(|name| ben.path(name).to_str().unwrap().to_owned());
    let read = || {
        assert_eq!(
            (cli.json(&["status"])["me"].take(), cli.json(&["order"])["draft"].take()),
            (json!("Ben"), draft.clone())
        );
        for args in [&["log"][..], &["export", &saved], &["backup", &saved], &["map", &map], &["network"], &["talk"]] {
            cli.says(args);
        }
    };

    let (before, protected) = (contents(), WriteProtected::new(&ben.home()));
    read();
    assert!(cli.fed(&["backup-seat", &seat], "long enough").status.success());
    let import = ["import", turn.to_str().unwrap()];
    let changes: [&[&str]; 9] = [
        &["seal"],
        &["order", "cancel", "1"],
        &["say", "Hello"],
        &import,
        &["invite"],
        &["sync"],
        &["serve"],
        &["network", "off"],
        &["practise", "--as", "Ben"],
    ];
    for args in changes {
        assert!(cli.refuses(args).contains("Permission denied"), "{args:?}");
    }
    assert!(contents() == before);
    drop(protected);

    for file in [ben.home().join("device.json"), ben.stored("keys.json"), ben.stored("drafts.json")] {
        HARMS[2](&file);
    }
    fs::remove_file(ben.home().join("lock")).unwrap();
    let _protected = WriteProtected::new(&ben.home());
    read();
    assert_eq!(cli.json(&["status"])["warnings"].as_array().unwrap().len(), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_gives_up_on_a_suspended_serve_and_waits_for_a_busy_one() {
    use std::{process::Command, thread, time::Duration};

    let folder = tempfile::TempDir::new().unwrap();
    let [(suspended, asleep), (busy, _working)] = ["suspended", "busy"].map(|name| {
        let cli = Cli::at(folder.path().join(name));
        cli.says(&["practise", "--as", "Anna"]);
        let serving = cli.start(&["serve"]);
        until("serve to start", || cli.home.join("desk.json").exists());
        (cli, serving)
    });
    let signal = |name: &str| {
        assert!(
            Command::new("sh").args(["-c", &format!("kill -{name} {}", asleep.0.id())]).status().unwrap().success()
        );
    };
    // A file that is slow to read keeps the home busy for longer than a suspended one is waited for.
    let (turn, slow) = (folder.path().join("turn.warmoot"), folder.path().join("slow"));
    busy.says(&["export", turn.to_str().unwrap()]);
    assert!(Command::new("mkfifo").arg(&slow).status().unwrap().success());
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(Duration::from_secs(15));
            fs::write(&slow, fs::read(&turn).unwrap()).unwrap();
        });
        let importing = scope.spawn(|| busy.json(&["import", slow.to_str().unwrap()]));
        signal("STOP");
        assert!(suspended.refuses(&["seal"]).contains("may be suspended"));
        signal("CONT");
        assert_eq!(suspended.json(&["status"])["rounds_closed"], 0);
        assert_eq!(importing.join().unwrap()["new_records"], 0);
    });
}

#[test]
fn sync_goes_on_when_the_command_line_cannot_be_listened_for() {
    let mut friends = postal_table(2);
    let notice = friends[1].home().join("desk.json");
    fs::create_dir(&notice).unwrap();
    friends.iter_mut().for_each(Friend::go_online);
    friends.iter().for_each(Friend::seal);
    until("the round to close", || friends[1].play().round == 1);
    let advice = || reply!(Connections, friends[1].act(Action::Connections)).advice.concat();
    until("the advice", || advice().contains("cannot take commands from the command line"));
    fs::remove_dir(&notice).unwrap();
    until("the listener", || !advice().contains("command line"));
    assert_eq!(Cli::at(friends[1].home()).json(&["status"])["rounds_closed"], 1);
}

#[test]
fn json_keeps_a_players_text_and_prints_none_of_its_controls() {
    const TEXT: &str = "\u{9b}2J \u{7f}\u{202e}\u{2066}\u{200f}\u{2028} Æ🐉\\";
    let folder = tempfile::TempDir::new().unwrap();
    let cli = Cli::at(folder.path());
    cli.says(&["practise", "--as", "Anna"]);
    let printed = cli.says(&["--json", "say", TEXT]);
    assert!(
        printed.trim_end().chars().all(|it| (' '..='~').contains(&it) || "Æ🐉\u{fffd}".contains(it)),
        "{printed:?}"
    );
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["talk"][0]["said"]["Message"]["text"], TEXT);
}

#[test]
fn a_percent_encoded_invitation_asks_to_join() {
    const PASTED: &str = "warmoot%3A%2F%2Fjoin%2F\
        ahm3il62lnrroaqtdcdhlk5fnslbfol5vqyt42sga6h4ss6gwhoo6cktmfwhiicsn5qwjyzior6lfvxlqozoyyntc2\
        b4lyqiobhji2z2r5yd4al5bgeunrblqhe5kppf5d6bdnbluzxibp4phqaqa7yaaaaz5pabaaveq5nw";
    let folder = tempfile::TempDir::new().unwrap();
    let status = Cli { network: "off", ..Cli::at(folder.path()) }.json(&["join", PASTED, "--as", "Ben"]);
    assert_eq!([&status["name"], &status["stage"]], ["Salt Road", "knocking"]);
}
