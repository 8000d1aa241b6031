//! Seats that a guest's always-on peer keeps.

use std::fs;

use warmoot_api::{Action, Fate, Pace, Proposal, SeatState, StandingOrders};
use warmoot_rules::{RealmId, What};

use crate::harness::{signing::seed, *};

/// Six friends, all offline, of whom the first `kept` have had the attic keep their seats.
fn table(kept: usize) -> (Vec<Friend>, Friend) {
    let mut friends = postal_table(6);
    if kept > 3 {
        carry(&friends, Proposal::Hosting(true));
    }
    friends.iter_mut().for_each(Friend::go_online);
    let attic = attic(&friends);
    friends[..kept].iter().for_each(|friend| assert_eq!(keep_with(friend, &attic), None));
    friends.iter().for_each(|friend| until_level(friend, &attic));
    friends.iter_mut().for_each(Friend::restart);
    (friends, attic)
}

/// The friends look in one at a time, and each only while the round waits for them. Gives each one's visits.
fn visits(friends: &mut [Friend], attic: &Friend, done: impl Fn(&Friend) -> bool) -> [u32; 6] {
    let (mut visits, mut turn) = ([0; 6], 0);
    while !done(attic) {
        let play = attic.play();
        let awaited = match &play.awaited {
            warmoot_api::Awaited::Seals(realms) | warmoot_api::Awaited::Apps(realms) => realms.clone(),
            other => panic!("{other:?}"),
        };
        turn = (turn + 1..).find(|turn| awaited.contains(&RealmId(*turn as u8 % 6))).unwrap();
        let friend = &mut friends[turn % 6];
        friend.go_online();
        until_level(friend, attic);
        if friend.play().round == play.round {
            friend.play_as_bot();
            until_level(friend, attic);
        }
        friend.restart();
        visits[turn % 6] += 1;
    }
    assert!(friends.iter().chain([attic]).all(|friend| friend.warnings().is_empty()));
    visits
}

#[test]
fn with_six_seats_kept_each_player_visits_once() {
    let (mut friends, attic) = table(6);
    assert_eq!(visits(&mut friends, &attic, |attic| attic.play().round == 1), [1; 6]);
}

#[test]
fn with_three_seats_kept_the_last_to_seal_closes_the_round_or_the_next_visitor_does() {
    let (mut friends, attic) = table(3);
    let visits = visits(&mut friends, &attic, |attic| attic.play().round == 1);
    assert!(visits[..3] == [1; 3] && visits.iter().sum::<u32>() <= 7, "{visits:?}");
}

#[test]
#[ignore = "a trial"]
fn the_visits_of_a_year_with_no_seat_kept_with_three_and_with_six() {
    for kept in [0, 3, 6] {
        let (mut friends, attic) = table(kept);
        let (visits, rounds) = (visits(&mut friends, &attic, is_over), attic.play().round);
        println!("With {kept} seats kept, {} visits closed {rounds} rounds: {visits:?}", visits.iter().sum::<u32>());
        assert!(visits[..kept].iter().all(|visits| *visits <= rounds));
    }
}

fn holds_key(machine: &Friend, friend: &Friend) -> bool {
    let seed = serde_json::to_string(&seed(friend)).unwrap();
    let text = |file| String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).replace([' ', '\n'], "");
    machine.files().into_iter().any(|file| text(file).contains(&seed))
}

#[test]
fn no_machine_keeps_a_quorum_until_the_table_allows_it_and_a_seat_can_be_taken_back() {
    let friends = online_table(3);
    let attic = attic(&friends);
    let [anna, ben, cleo] = &friends[..] else { unreachable!() };
    assert_eq!(keep_with(ben, &attic), None);
    assert!(keep_with(cleo, &attic).unwrap().contains("would hold 3 seats, and 3 can open"));
    assert!(holds_key(&attic, ben) && !holds_key(&attic, cleo));

    anna.act(Action::Propose(Proposal::Hosting(true)));
    for voter in [ben, cleo] {
        until("the motion", || voter.motions().iter().any(|motion| motion.fate == Fate::Open));
        assert_eq!(voter.motions()[0].preview.text, "Let one machine keep any number of seats.");
        voter.act(Action::Vote { motion: voter.motions()[0].id.clone(), aye: true });
    }
    until("the vote", || cleo.devices().is_hosting && attic.devices().is_hosting);
    assert_eq!(keep_with(cleo, &attic), None);
    until("everyone to see", || {
        anna.devices().kept.iter().map(|it| (&*it.keeper, &*it.player)).eq([("Attic", "Ben"), ("Attic", "Cleo")])
    });

    let here = ben.devices().devices.into_iter().find(|device| device.is_here).unwrap();
    ben.act(Action::MoveKeeper { device: here.id });
    until("the seat to come back", || !ben.view().recovering && !holds_key(&attic, ben));
    friends.iter().for_each(Friend::seal);
    until("the round to close", || friends.iter().all(|friend| friend.play().round == 1));
    assert!(friends.iter().all(|friend| friend.warnings().is_empty()) && attic.devices().kept.len() == 1);
}

#[test]
fn the_keeper_seals_a_draft_and_then_advice_at_each_deadline_until_the_date() {
    let clock = sundial("2027-01-04T12:00Z");
    let mut friends = postal_table(4);
    carry(&friends, Proposal::Pace(Pace { hours: Some(24), aftermath_hours: Some(24) }));
    friends.iter_mut().for_each(Friend::go_online);
    let mut attic = attic(&friends);
    let mut dev = friends.pop().unwrap();
    assert_eq!(keep_with(&dev, &attic), None);
    dev.order("buy train 1");
    dev.act(Action::LeaveOrders(Some(StandingOrders::new(true, instant("2027-01-07T00:00Z")))));
    until("the keeper to hear", || dev.devices().keeper_has_orders);
    dev.switch_off();

    let mut play_until = |time| {
        let round = attic.play().round;
        friends.iter().for_each(Friend::play_as_bot);
        friends.iter().for_each(|friend| until_level(friend, &attic));
        assert_eq!(attic.play().seats[3].state, SeatState::Drafting);
        clock.set(time);
        // It looks at the time as soon as it has heard from someone.
        attic.go_online();
        until("the round to close", || friends.iter().chain([&attic]).all(|it| it.play().round > round));
        let his = attic.events(round).into_iter().filter(|event| event.realm == Some(RealmId(3)));
        Vec::from_iter(his.map(|event| event.what))
    };
    let is_absent = |events: &[What]| events.iter().any(|what| matches!(what, What::Defaulted { absent: true, .. }));
    assert!(!is_absent(&play_until("2027-01-05T11:55Z")));
    assert!(friends[0].chronicle().contains("baggage train"));
    let orders = play_until("2027-01-06T11:50Z");
    assert!(!is_absent(&orders) && orders.iter().any(|what| matches!(what, What::Ordered(_))));

    clock.set("2027-01-08T00:00Z");
    until("a round without him", || {
        for friend in &friends {
            friend.play_as_bot();
            _ = friend.try_act(Action::GoOn { round: friend.play().round });
        }
        attic
            .events(2)
            .iter()
            .any(|event| event.realm == Some(RealmId(3)) && is_absent(std::slice::from_ref(&event.what)))
    });
}

#[test]
fn the_manuals_serve_keeps_seats_in_two_campaigns_and_follows_standing_orders() {
    let (mut friends, mut others) = (postal_table(3), postal_table(3));
    let spare = Cli::at(friends[0].path("attic"));
    for table in [&mut friends, &mut others] {
        table[0].go_online();
        spare.says(&["watch", &table[0].invitation(), "--as", "Attic", "--wait", "0"]);
    }
    let ben = Cli::at(friends[1].home());
    let mut readers = Readers::new([("Ben", ben.clone()), ("The spare machine", spare.clone())]);
    let [keeping, taking_back] = recipes("devices.md", "An always-on keeper");
    let (serve, ask) = keeping.split_once('\n').unwrap();
    readers.follow(serve);
    for table in [&mut friends, &mut others] {
        table[0].admit("Attic");
        table[1].go_online();
        until("the attic to be met", || table[1].view().online.contains(&"Attic".into()));
        table[1].switch_off();
    }
    assert!(ben.refuses(&["keep-with", "Attic"]).contains("could act as you"));
    assert!(readers.follow(ask).contains("Attic keeps Ben's seat"));
    Cli::at(others[1].home()).says(&["keep-with", "attic", "--yes"]);
    for table in [&friends, &others] {
        let kept = spare.json(&["devices", "--campaign", &table[0].view().id])["kept"].take();
        assert_eq!(kept, serde_json::json!([{ "player": "Ben", "keeper": "Attic", "is_here": true }]));
    }

    let [away] = recipes("devices.md", "Going away");
    let next_month = (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(720)).strftime("%F").to_string();
    let printed = readers.follow(&away.replace("2027-01-31", &next_month));
    assert!(printed.contains("or else a bot's advice") && !printed.contains("yet to hear"), "{printed}");
    assert!(readers.follow(&taking_back).contains("this device, the keeper"));
}

#[test]
fn a_phone_lends_the_seat_that_the_desk_keeps_and_a_refusal_moves_nothing() {
    let friends = online_table(3);
    let (attic, phones) = (attic(&friends), [link(&friends[1], "Phone"), link(&friends[2], "Phone")]);
    assert_eq!(keep_with(&phones[0], &attic), None);
    until_level(&phones[1], &attic);
    assert!(keep_with(&phones[1], &attic).is_some());
    assert_eq!(phones.each_ref().map(|phone| phone.devices().devices.remove(0).name), ["Attic", "Desk"]);
    [&friends[0], &phones[0], &phones[1]].into_iter().for_each(Friend::seal);
    until("the round to close", || friends.iter().all(|friend| friend.play().round == 1));
    assert!(friends.iter().all(|friend| friend.warnings().is_empty()));
}
