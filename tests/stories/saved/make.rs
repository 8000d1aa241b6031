//! Makes the saved campaigns of a new release. Those of a past release are never made again.

use std::{fs, path::Path};

use serde_json::json;
use warmoot_api::{
    Action, Export, Proposal, Stage,
    tabletop::{Ask, Step},
};
use warmoot_mire::{Army, Both, Intent, Move, Order, Side, Strategy, UnitId};
use warmoot_rules::{RealmId, Ruling, Settings, mapmaking};

use super::{DRAFTED, PASSPHRASE, STORY, WHISPER};
use crate::{
    harness::*,
    organiser::{self, HALF_PLAYED, all_seal, attack, report, rule},
    tabletop::{at_war, attached, lists, sync},
};

#[test]
#[ignore = "for a new release: WARMOOT_SAVE_IN names a folder that does not exist yet"]
fn save_campaigns() {
    let Some(folder) = std::env::var_os("WARMOOT_SAVE_IN") else { return };
    let folder = Path::new(&folder);
    fs::create_dir(folder).unwrap();
    lobby(&folder.join("lobby"));
    mid_round(&folder.join("mid-round"));
    finished(&folder.join("finished"));
    economy(&folder.join("economy"));
    mire(&folder.join("mire"));
    club(&folder.join("club"));
    position(&folder.join("position"));
}

fn save(folder: &Path, friends: &[Friend]) {
    for (friend, name) in friends.iter().zip(NAMES) {
        let is_kept = |file: &str| file.ends_with(".json") || ["records.automerge", "records.journal"].contains(&file);
        copy_files(&friend.home(), &folder.join(name), is_kept);
    }
    fs::copy(friends[0].post(), folder.join("turn.warmoot")).unwrap();
    if let Stage::Play(play) = friends[0].view().stage {
        let expected = json!({ "state_hash": play.state_hash, "rounds_closed": play.round });
        fs::write(folder.join("expected.json"), format!("{expected}\n")).unwrap();
    }
}

/// On a generated map, with bots in the realms that are left over.
fn table(players: usize, realms: u8, settings: Settings) -> Vec<Friend> {
    let mut friends = vec![founder(players)];
    let (map, settings) = (mapmaking::generate(realms, 1), Settings { instant_win: false, ..settings });
    friends[0].act(Action::SavePlan(Box::new(warmoot_api::Plan { map, settings, pace: Default::default() })));
    NAMES[1..players].iter().for_each(|name| friends.push(let_in(&friends[0], name)));
    friends[0].act(Action::Start);
    swap_files(&friends);
    friends
}

fn lobby(folder: &Path) {
    let (anna, ben) = (founder(3), Friend::new());
    let invitation = anna.invitation();
    ben.call(warmoot_api::Request::Join { invitation: invitation.clone(), ruler: ruler("Ben") });
    anna.import(&ben.post());
    save(folder, &[anna, ben]);
    fs::write(folder.join("invitation.txt"), invitation).unwrap();
}

fn mid_round(folder: &Path) {
    let friends = table(3, 4, Settings { years: 2, ..Settings::default() });
    postal_round(&friends);
    friends[0].play_as_bot();
    friends[0].act(Action::Say { to: Some(RealmId(1)), text: WHISPER.into() });
    friends[1].order(DRAFTED);
    friends[2].act(Action::Propose(Proposal::Rule(Ruling::Gold { realm: RealmId(2), change: 3 })));
    swap_files(&friends);
    save(folder, &friends);
    friends[0].act(Action::Export { what: Export::Backup, file: folder.join("backup.json") });
    friends[2].act(Action::BackUpSeat { file: folder.join("cleo.seat"), passphrase: PASSPHRASE.into() });
}

fn finished(folder: &Path) {
    let friends = table(2, 6, Settings::default());
    (0..3).for_each(|_| postal_round(&friends));
    carry(&friends, Proposal::Rewind { round: 1 });
    carry(&friends, Proposal::Rule(Ruling::Gold { realm: RealmId(1), change: 2 }));
    while !is_over(&friends[0]) {
        postal_round(&friends);
    }
    save(folder, &friends[..1]);
}

fn economy(folder: &Path) {
    let friends = table(2, 4, Settings { years: 2, economy: Some(Default::default()), ..Settings::default() });
    while friends[0].play().campaign.date.year < 2 {
        postal_round(&friends);
    }
    postal_round(&friends);
    save(folder, &friends);
}

/// Anna has sealed her orders and Ben has not. She also has a battle on her device alone.
fn mire(folder: &Path) {
    let friends = at_war();
    let [anna, ben] = &friends;
    attached([anna, ben]);
    friends.iter().for_each(|device| device.prepare(Step::Ready).unwrap());
    sync([anna, ben]);
    anna.intend(Intent::Move(Move::Begin { first: Side::Left, rounds: 6 })).unwrap();
    for (device, side) in friends.iter().zip(Side::BOTH) {
        device.intend(Intent::Move(Move::Strategy(side, Strategy::Done))).unwrap();
        sync([anna, ben]);
    }
    anna.intend(Intent::Seal(Side::Left, [(UnitId(0), Order::Charge)].into())).unwrap();
    sync([anna, ben]);
    let [hers, his] = lists();
    let armies = Both([Army { player: "Anna".into(), list: hers }, Army { player: "Zoe".into(), list: his }]);
    anna.ask(Ask::Muster { armies: Box::new(armies), stakes: None }).unwrap();
    save(folder, &friends);
}

/// Anna is the game master of nine realms, one of them new. She has stood in for Cleo, and Ben has yet to countersign.
fn club(folder: &Path) {
    let friends = organiser::club(2, 8);
    carry(&friends[1..], Proposal::Realm { guest: None, ruler: None, capital: None });
    swap_files(&friends);
    let hex = attack(&friends, 1, 1);
    all_seal(&friends);
    let (anna, round) = (&friends[0], friends[0].play().round);
    anna.act(Action::StandIn { round, realm: RealmId(1), report: report(anna, hex, "major Ben") });
    anna.act(Action::Tell { round, hex, story: STORY.into() });
    rule(anna, "event The river floods; score Cleo +1 flood relief");
    swap_files(&friends);
    save(folder, &friends);
}

/// A lobby, with a position set out.
fn position(folder: &Path) {
    let mut anna = Friend::new();
    anna.switch_off();
    let cli = Cli { network: "off", ..Cli::at(anna.home()) };
    cli.says(&["new", "On Paper", "--as", "Anna", "--position", HALF_PLAYED]);
    anna.restart();
    save(folder, &[anna]);
}
