//! One seat on several devices.

use warmoot_api::{Action, Request, SeatState, Stage};
use warmoot_rules::Decisions;

use crate::harness::{
    signing::{self, WITNESS},
    *,
};

fn names(friend: &Friend) -> Vec<String> {
    friend.devices().devices.into_iter().map(|device| device.name).collect()
}

fn id_of(friend: &Friend, name: &str) -> String {
    friend.devices().devices.into_iter().find(|device| device.name == name).unwrap().id
}

fn witnesses(friend: &Friend) -> usize {
    signing::signed_by(&signing::read_turn_file(&friend.post()).1, friend, WITNESS).count()
}

fn until_round(round: u32, friends: &[&Friend]) {
    until("the round to close", || friends.iter().all(|friend| friend.play().round >= round));
    assert!(friends.iter().all(|friend| friend.warnings().is_empty()), "{:?}", friends[0].warnings());
}

#[test]
fn a_draft_from_the_desk_is_sealed_on_the_phone_and_only_the_keeper_witnesses() {
    let mut friends = online_table(2);
    let mut phone = link(&friends[0], "Phone");
    let [desk, ben] = &mut friends[..] else { unreachable!() };
    assert_eq!((names(&phone), phone.play().me), (vec!["Desk".into(), "Phone".into()], desk.play().me));

    let before = std::fs::read(ben.post()).unwrap().len();
    desk.order("buy train 1");
    until("the draft", || phone.play().draft == desk.play().draft);
    assert_eq!(ben.play().draft, Decisions::default());
    assert!(std::fs::read(desk.post()).unwrap().len() < before + 400, "the draft is among the records");

    desk.switch_off();
    phone.restart();
    phone.go_online();
    phone.seal();
    ben.seal();
    until("Ben's witness", || witnesses(ben) == 1);
    until_level(&phone, ben);
    assert_eq!((witnesses(&phone), phone.play().round), (0, 0));

    desk.go_online();
    until_round(1, &[desk, &phone, ben]);
    assert!(ben.chronicle().contains("baggage train"));
}

#[test]
fn a_line_is_good_once_and_for_ten_minutes_and_a_seat_has_four_devices() {
    let clock = sundial("2027-01-04T12:00Z");
    let friends = online_table(2);
    let offer = || friends[0].try_act(Action::OfferLink { name: "Desk".into() }).map(|reply| reply!(Invitation, reply));
    let try_line = |line: &str| {
        let mut device = Friend::new();
        device.call(Request::Link { line: line.into(), name: "Phone".into() });
        device.go_online();
        until("an answer", || !matches!(device.view().stage, Stage::Knocking { refusal: None, .. }));
        let Stage::Knocking { refusal, .. } = device.view().stage else { return Ok(device) };
        assert!(device.view().seats_here.is_empty());
        Err(refusal.unwrap())
    };
    let stale = offer().unwrap();
    clock.set("2027-01-04T12:10Z");
    assert!(try_line(&stale).err().unwrap().contains("over ten minutes old"));
    let line = offer().unwrap();
    let _first = try_line(&line).unwrap();
    assert!(try_line(&line).err().unwrap().contains("has been used"));
    let joining = Friend::new().try_call(Request::Join { invitation: line, ruler: ruler("Gus") });
    assert!(joining.unwrap_err().contains("is not an invitation"));

    let others = [(); 2].map(|()| try_line(&offer().unwrap()).unwrap());
    until("all to be named", || names(&friends[0]) == ["Desk", "Phone 3", "Phone 2", "Phone"]);
    assert!(offer().unwrap_err().contains("at most 4 devices"));

    friends[0].act(Action::Unlink { device: id_of(&friends[0], "Phone 3") });
    until("it to hear", || others[1].view().moved_away);
    assert!(others[1].try_act(Action::Seal { round: 0 }).is_err());
    others[1].call(Request::Link { line: stale, name: "Tablet".into() });
    until("a refusal", || others[1].warnings().iter().any(|warning| warning.contains("was not linked")));
    others[1].call(Request::Link { line: offer().unwrap(), name: "Tablet".into() });
    until("it to be linked again", || names(&friends[0]).contains(&"Tablet".into()) && others[1].has_started());
}

#[test]
fn a_device_that_has_not_heard_from_its_fellow_asks_and_the_table_survives_two_seals() {
    let mut friends = online_table(5);
    let mut phone = link(&friends[0], "Phone");
    phone.restart();
    friends.iter().for_each(Friend::seal);
    until_round(1, &Vec::from_iter(&friends));
    friends.iter_mut().for_each(Friend::restart);
    phone.import(&friends[1].post());

    let asked = friends[0].try_act(Action::Seal { round: 1 }).unwrap_err();
    assert!(asked.contains("has not heard from Phone") && friends[0].is_drafting(), "{asked}");
    friends[0].play_as_bot();
    assert!(phone.briefing().may_have_sealed.unwrap().contains("Desk"));
    phone.act(Action::NotSealedElsewhere { round: 1 });
    phone.seal();

    friends.push(phone);
    swap_files(&friends);
    postal_round(&friends);
    assert!(friends[1].play().round > 1);
    assert_agree(&friends);
    assert_eq!(friends[1].warnings(), ["Anna sealed twice (Spring, year 1: Orders)"]);
}

#[test]
fn the_keeper_moves_to_a_fellow_and_a_dead_one_does_not_trap_the_seat() {
    let clock = sundial("2027-01-04T12:00Z");
    let mut friends = online_table(3);
    let mut laptop = link(&friends[0], "Laptop");
    friends[0].act(Action::MoveKeeper { device: id_of(&friends[0], "Laptop") });
    until("the handover", || names(&laptop)[0] == "Laptop" && !laptop.view().recovering);
    friends[0].seal();
    until("the seal", || laptop.play().seats[0].state == SeatState::Sealed);
    friends[0].switch_off();
    friends[1..].iter().for_each(Friend::seal);
    until_round(1, &[&laptop, &friends[1], &friends[2]]);

    laptop.switch_off();
    friends[0].restart();
    friends[0].act(Action::MoveKeeper { device: id_of(&friends[0], "Desk") });
    assert!(friends[0].view().recovering);
    friends[0].go_online();
    friends[1..].iter().for_each(|friend| until_level(friend, &friends[0]));
    assert!(friends[0].view().recovering, "the old keeper had no time to hand over");
    clock.set("2027-01-04T12:01Z");
    friends[0].go_online();
    until("two players to be heard", || !friends[0].view().recovering);
    friends[0].act(Action::NotSealedElsewhere { round: 1 });
    friends.iter().for_each(Friend::play_as_bot);
    until_round(2, &Vec::from_iter(&friends));

    laptop.go_online();
    until_round(2, &[&laptop]);
    assert!(names(&laptop) == ["Desk", "Laptop"] && !laptop.view().moved_away);
}

#[test]
fn a_seat_backup_links_a_device_with_no_network() {
    let mut friends = postal_table(2);
    let (file, passphrase, phone) = (friends[0].path("seat"), "pewter crown".to_owned(), Friend::new());
    friends[0].act(Action::BackUpSeat { file: file.clone(), passphrase: passphrase.clone() });
    phone.call(Request::LinkSeat { file, passphrase, name: "Phone".into() });
    phone.act(Action::NotSealedElsewhere { round: 0 });
    phone.seal();
    friends[1].seal();
    friends.push(phone);
    swap_files(&friends);
    assert_agree(&friends);
    assert_eq!((friends[0].play().round, names(&friends[0])), (1, vec!["First device".into(), "Phone".into()]));
    assert!(friends.iter().all(|friend| friend.warnings().is_empty() && !friend.view().moved_away));
}

#[test]
fn the_manuals_commands_link_a_laptop_and_move_the_keeper() {
    let mut friends = postal_table(2);
    friends[0].switch_off();
    let (desk, laptop) = (Cli::at(friends[0].home()), Cli::at(friends[0].path("laptop")));
    let mut readers = Readers::new([("On the desk", desk.clone()), ("On the laptop", laptop.clone())]);
    let _serving = desk.start(&["serve"]);
    until("serve to start", || desk.home.join("desk.json").exists());
    let [linking] = recipes("devices.md", "Linking a device");
    assert!(readers.follow(&linking).contains("Laptop, this device"));
    let [moving] = recipes("devices.md", "The keeper");
    assert!(readers.follow(&moving).contains("Laptop, this device, the keeper"));
    assert_eq!(desk.json(&["devices"])["devices"][0]["name"], "Laptop");
    assert_eq!(laptop.json(&["status"])["my_move"], true);
}
