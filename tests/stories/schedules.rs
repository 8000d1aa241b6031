//! One deadline for everyone.

use std::fs;

use warmoot_api::{Action, Export, Pace, Proposal};
use warmoot_rules::What;

use crate::harness::*;

const SUNDAYS: &str = "Sundays at 20:00, London";

fn deadlines(friends: &[Friend]) -> Vec<Option<u64>> {
    let mut deadlines: Vec<_> = friends.iter().map(|friend| friend.play().deadline).collect();
    deadlines.dedup();
    deadlines
}

#[test]
fn friends_who_see_a_round_open_on_different_days_have_one_deadline() {
    let clock = sundial("2027-03-15T09:00Z");
    let mut friends = postal_table(4);
    carry(&friends, Proposal::Schedule(SUNDAYS.parse().unwrap()));
    assert_eq!(deadlines(&friends), [Some(instant("2027-03-21T20:00Z"))]);

    // Dev seals, and hears nothing more until the next round is nearly due.
    friends.iter().for_each(Friend::seal);
    friends[0].import(&friends[3].post());
    swap_files(&friends[..3]);
    clock.set("2027-03-21T19:00Z");
    friends[3].import(&friends[0].post());
    assert_eq!((friends[3].play().round, deadlines(&friends)), (1, vec![Some(instant("2027-03-21T20:00Z"))]));

    friends[..3].iter().for_each(Friend::play_as_bot);
    swap_files(&friends[..3]);
    assert_eq!(friends[0].play().round, 1);
    clock.set("2027-03-21T20:00Z");
    friends.iter_mut().for_each(Friend::restart);
    swap_files(&friends);
    assert!(friends[3].events(1).iter().any(|event| matches!(event.what, What::Defaulted { absent: true, .. })));
    assert_agree(&friends);
}

#[test]
fn a_round_that_opens_just_before_the_hour_gets_until_the_next() {
    let clock = sundial("2027-03-20T12:00Z");
    let founder = founder(2);
    founder.act(Action::PlanSchedule(Some(SUNDAYS.parse().unwrap())));
    let friends = [let_in(&founder, "Ben"), founder];
    assert_eq!(friends[0].briefing().schedule.unwrap().zone, "Europe/London");
    friends[1].act(Action::Start);
    swap_files(&friends);
    assert_eq!(deadlines(&friends), [Some(instant("2027-03-21T20:00Z"))]);

    clock.set("2027-03-21T19:00Z");
    postal_round(&friends);
    // London's clocks have gone forward by then.
    assert_eq!(deadlines(&friends), [Some(instant("2027-03-28T19:00Z"))]);

    carry(&friends, Proposal::Pace(Pace { hours: Some(5), aftermath_hours: None }));
    assert_eq!((friends[0].briefing().schedule, deadlines(&friends)), (None, vec![Some(instant("2027-03-22T00:00Z"))]));
    let refusal = friends[0].try_act(Action::Pack(Export::Calendar)).unwrap_err();
    assert!(refusal.contains("has no schedule"), "{refusal}");
}

#[test]
fn the_manuals_schedule_shows_in_each_players_zone_and_goes_in_a_calendar() {
    let folder = tempfile::TempDir::new().unwrap();
    let anna = Cli { network: "off", ..Cli::at(folder.path().join("anna")) };
    assert!(
        anna.refuses(&["new", "Fens", "--as", "Anna", "--schedule", "Sundays 20:00 Altdorf"]).contains("no time zone")
    );
    anna.says(&["new", "Fens; END:VEVENT, \\n", "--as", "Anna", "--realms", "2"]);
    let mut readers = Readers::new([("Anna", anna.clone())]);
    let [planning, changing] = recipes("deadlines.md", "A schedule");
    readers.follow(&planning);
    assert!(anna.says(&["status"]).contains(SUNDAYS));
    anna.says(&["start"]);
    let deadline = jiff::Timestamp::from_second(anna.json(&["status"])["deadline"].as_i64().unwrap()).unwrap();
    assert_eq!(deadline.in_tz("Europe/London").unwrap().strftime("%A %R").to_string(), "Sunday 20:00");
    let in_tokyo = anna.command(&["status"]).env("TZ", "Asia/Tokyo").output().unwrap().stdout;
    assert!(String::from_utf8(in_tokyo).unwrap().contains("The deadline is Monday"));

    readers.follow(&changing);
    assert_eq!(anna.json(&["status"])["schedule"], "Wednesdays and Sundays at 19:30, New York");
    let calendar = fs::read_to_string(readers.file("deadlines.ics")).unwrap();
    let lines: Vec<_> = calendar.split_terminator("\r\n").collect();
    assert_eq!(lines.iter().filter(|line| **line == "END:VEVENT").count(), 52);
    assert!(
        lines.contains(&r"SUMMARY:Fens\; END:VEVENT\, \\n: seal your orders") && lines.iter().all(|it| it.len() <= 75)
    );
}
