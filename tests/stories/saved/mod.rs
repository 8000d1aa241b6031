//! What each release stored, in `tests/saved`, opens whole and plays on.

mod make;

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use warmoot_api::{
    Action, Fate, Request, Said, SeatState, Stage,
    tabletop::{Answer, Ask, Venue},
};
use warmoot_mire::{Intent, Move, Order, Orders, Side, UnitId};
use warmoot_rules::{Decisions, Finish, RealmId};

use crate::{
    harness::{signing, *},
    tabletop::sync,
};

const DRAFTED: &str = "1 fortify";
const WHISPER: &str = "Shall we two share the fords? ⚔";
const STORY: &str = "We held the ford until dusk.";
const PASSPHRASE: &str = "a saved campaign";

/// This campaign as each release saved it, from the `first` that had one, with its players' homes open.
fn saved(name: &str, first: u32) -> Vec<(PathBuf, Vec<Friend>)> {
    let releases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saved")).unwrap();
    let open = |folder: PathBuf| {
        let homes = NAMES.iter().map(|name| folder.join(name)).take_while(|home| home.exists());
        let friends: Vec<_> = homes.map(|home| Friend::with_copy_of(&home)).collect();
        assert!(!friends.is_empty() && friends.iter().all(|friend| friend.warnings().is_empty()));
        (folder, friends)
    };
    let number = |release: &fs::DirEntry| release.file_name().to_str().unwrap().parse::<u32>().unwrap();
    let since = releases.map(Result::unwrap).filter(|release| number(release) >= first);
    let all: Vec<_> = since.map(|release| open(release.path().join(name))).collect();
    assert!(!all.is_empty());
    all
}

fn assert_as_saved(folder: &Path, friends: &[Friend]) {
    let expected: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let audit = warmoot_node::verify(&folder.join("turn.warmoot")).unwrap();
    assert_eq!(json!({ "state_hash": audit.state_hash, "rounds_closed": audit.rounds.len() }), expected);
    assert_eq!(audit.refused, [""; 0]);
    for play in friends.iter().map(Friend::play) {
        assert_eq!(json!({ "state_hash": play.state_hash, "rounds_closed": play.round }), expected);
    }
}

fn play_out(friends: &[Friend]) {
    while !is_over(&friends[0]) {
        let round = friends[0].play().round;
        postal_round(friends);
        assert!(friends[0].play().round > round);
    }
    assert_agree(friends);
    assert!(!friends[0].play().campaign.winners().is_empty() && friends[0].warnings().is_empty());
}

#[test]
fn a_saved_lobby_keeps_its_plan_its_knock_and_its_invitation() {
    for (folder, mut friends) in saved("lobby", 1) {
        let Stage::Lobby(lobby) = friends[0].view().stage else { panic!("no lobby") };
        assert_eq!((lobby.plan.unwrap().settings.years, lobby.knocks[0].ruler.name.as_str()), (1, "Ben"));
        let cleo = Friend::new();
        let invitation = fs::read_to_string(folder.join("invitation.txt")).unwrap();
        cleo.call(Request::Join { invitation, ruler: ruler("Cleo") });
        friends[0].import(&cleo.post());
        friends.push(cleo);
        NAMES[1..3].iter().for_each(|name| friends[0].admit(name));
        friends[0].act(Action::Start);
        swap_files(&friends);
        postal_round(&friends);
        assert!(friends.iter().all(|friend| friend.play().round == 1));
    }
}

#[test]
fn a_campaign_saved_mid_round_keeps_its_seal_draft_talk_and_motion() {
    for (folder, mut friends) in saved("mid-round", 1) {
        assert_as_saved(&folder, &friends);
        let (play, mut draft) = (friends[1].play(), Decisions::default());
        draft.amend(&play.campaign, RealmId(1), DRAFTED).unwrap();
        assert_eq!((play.draft, play.seats[0].state), (draft, SeatState::Sealed));
        let said = reply!(Talk, friends[1].act(Action::Talk)).remove(0).said;
        assert_eq!(said, Said::Message { to: Some(RealmId(1)), text: WHISPER.into() });

        let spectator = Friend::new();
        spectator.import(&folder.join("backup.json"));
        friends[2] = Friend::new();
        friends[2].call(Request::RestoreSeat { file: folder.join("cleo.seat"), passphrase: PASSPHRASE.into() });
        friends[2].act(Action::TrustThisCopy);
        assert_as_saved(&folder, &[spectator, friends[2].copy()]);

        let motion = friends[0].motions().remove(0).id;
        friends[..2].iter().for_each(|friend| _ = friend.act(Action::Vote { motion: motion.clone(), aye: true }));
        swap_files(&friends);
        play_out(&friends);
        assert_eq!(friends[0].motions()[0].fate, Fate::Enacted);
    }
}

#[test]
fn a_finished_campaign_keeps_its_winner_whatever_becomes_of_the_cache() {
    for (folder, mut friends) in saved("finished", 1) {
        assert!(is_over(&friends[0]) && !friends[0].play().campaign.winners().is_empty());
        let (cache, chronicle) = (friends[0].stored("checked.cache"), friends[0].chronicle());
        let sound = fs::read(&cache).unwrap();
        // The last seal's secret is wrong, under a checksum that is right.
        let mut wrong = sound[..sound.len() - 32].to_vec();
        *wrong.last_mut().unwrap() ^= 1;
        for bytes in [sound.clone(), signing::summed(wrong), sound[..sound.len() / 2].to_vec(), Vec::new()] {
            fs::write(&cache, bytes).unwrap();
            friends[0].restart();
            assert_as_saved(&folder, &friends);
            assert!(friends[0].chronicle() == chronicle && friends[0].warnings().is_empty());
        }
        assert_eq!(fs::read(cache).unwrap(), sound);
    }
}

#[test]
fn a_cache_opens_no_seal_that_the_records_do_not() {
    for (_, mut friends) in saved("mid-round", 1) {
        let (mut behind, round) = (friends[1].copy(), friends[1].play().round);
        postal_round(&friends);
        friends[1].switch_off();
        fs::copy(friends[1].stored("checked.cache"), behind.stored("checked.cache")).unwrap();
        behind.restart();
        assert_eq!((behind.play().round, friends[0].play().round > round), (round, true));
    }
}

#[test]
fn a_saved_economy_plays_on() {
    for (folder, friends) in saved("economy", 1) {
        assert_as_saved(&folder, &friends);
        assert!(friends[0].chronicle().contains("crowns"));
        play_out(&friends);
    }
}

#[test]
fn saved_mire_battles_resume_with_their_sealed_orders() {
    for (folder, friends) in saved("mire", 1) {
        assert_as_saved(&folder, &friends);
        let [anna, ben] = &friends[..] else { panic!("not two players") };
        ben.intend(Intent::Seal(Side::Right, Orders::new())).unwrap();
        sync([anna, ben]);
        assert_eq!(ben.orders_face_up()[&UnitId(0)], Order::Charge);
        ben.intend(Intent::Move(Move::Concede(Side::Right))).unwrap();
        let (stakes, report) = ben.mire_at(&ben.venue()).report.unwrap();
        assert_eq!(report.finish, Finish::Conceded(RealmId(1)));
        ben.act(Action::Report { round: stakes.round, report: report.clone() });
        sync([anna, ben]);
        anna.act(Action::Countersign { round: stakes.round, report });
        sync([anna, ben]);
        postal_round(&friends);
        assert_eq!(ben.play().campaign.realms[0].battles_won, 1);

        let Ok(Some(Answer::Saved(alone))) = anna.ask(Ask::Saved) else { panic!("no saved battles") };
        let (venue, begin) = (Venue::Here(alone[0].id.clone()), Move::Begin { first: Side::Left, rounds: 6 });
        anna.ask(Ask::Play(venue.clone(), Intent::Move(begin))).unwrap();
        assert_eq!((alone[0].name.as_str(), anna.mire_at(&venue).scene.battle.units.len()), ("Anna against Zoe", 14));
    }
}

#[test]
fn a_saved_club_keeps_its_game_master_its_new_realm_and_a_stand_ins_result_and_story() {
    for (folder, friends) in saved("club", 3) {
        assert_as_saved(&folder, &friends);
        let play = friends[1].play();
        assert_eq!((friends[0].briefing().has_powers, play.campaign.realms.len()), (true, 9));
        let (round, report) = (play.round, play.reports[0].report.clone());
        friends[2].act(Action::AskForStandIn { round, hex: report.hex });
        friends[1].act(Action::Countersign { round, report });
        swap_files(&friends);
        play_out(&friends);
        let spring = reply!(Gazette, friends[2].act(Action::Gazette(Some(play.campaign.date)))).chat_text();
        assert!(["The river floods", "Ben beat Cleo", STORY].iter().all(|it| spring.contains(it)), "{spring}");
    }
}

#[test]
fn a_saved_position_starts_where_it_was_set_out() {
    for (_, friends) in saved("position", 3) {
        friends[0].act(Action::Start);
        let campaign = friends[0].play().campaign;
        assert_eq!((campaign.title(), campaign.affairs().results.len()), ("Summer, year 2: Orders".into(), 3));
        play_out(&friends);
    }
}

#[test]
fn records_in_a_later_format_are_kept_forwarded_and_named() {
    let mut friends = postal_table(2);
    let file = friends[0].post();
    let (campaign, mut records) = signing::read_turn_file(&file);
    let key = signing::key(&friends[0]);
    let header = [b"warmoot record\x02\0".as_slice(), &campaign, key.verifying_key().as_bytes()].concat();
    let later = signing::sign(&key, &[&header, [3, 1, 0].as_slice(), b"something new"].concat());
    records.push(later.clone());
    signing::write_turn_file(&file, &(campaign, records));
    friends[1].import(&file);
    friends[1].restart();
    let warning = "Anna signed records that need Warmoot 3.1.0 or later: they are kept until you upgrade";
    assert_eq!(friends[1].warnings(), [warning]);
    assert!(signing::read_turn_file(&friends[1].post()).1.contains(&later));
}
