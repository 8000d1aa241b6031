//! A schedule, a guest's machine that keeps the seat, and the group's chat.

use std::{fs, net::TcpListener};

use warmoot_api::{Action, Reply, Request};
use warmoot_rules::Decisions;

use crate::harness::{App, Network, Player, ruler};

#[test]
fn a_founder_sets_a_schedule_and_has_a_guest_keep_her_seat() {
    let (app, ben, attic) = (App::open(Network::Loopback), Player::online(), Player::online());
    app.click("Found a campaign");
    app.fill("Campaign name", "The Fens");
    app.fill("Your name", "Anna");
    app.click("Open the lobby");
    let (invitation, anna) = (app.invitation(), Player::behind(&app));
    ben.call(Request::Join { invitation: invitation.clone(), ruler: ruler("Ben", "Skaven") });
    app.click("Admit Ben");
    app.sees("4 seats free");
    app.click("Rules");
    app.choose("Time for a round", "On a schedule");
    app.click("Wed");
    app.choose("By the clocks of", "Europe: London");
    app.look("schedule");
    app.until("Ben to see it", || match ben.act(Action::Briefing) {
        Reply::Briefing(_, it)
            if it.schedule.as_ref().is_some_and(|it| it.to_string() == "Wednesdays and Sundays at 20:00, London") =>
        {
            Ok(())
        }
        _ => Err("not yet".into()),
    });
    anna.act(Action::Start);
    app.sees("Due ");
    assert_eq!(ben.play().deadline, anna.play().deadline);

    app.click("The table");
    app.click("Nudges");
    app.click("Save a calendar file");
    app.answer_file_dialog("Save as", &app.folder().join("fens.ics"));
    app.sees("Open it to add the deadlines");
    assert!(fs::read_to_string(app.folder().join("fens.ics")).unwrap().contains("The Fens: seal your orders"));
    let chat = TcpListener::bind("127.0.0.1:0").unwrap();
    app.fill("Address of a Discord", &format!("http://{}/fens", chat.local_addr().unwrap()));
    app.click("Start posting");
    app.sees("Posting to ntfy");
    app.look("nudges");
    app.click("Stop posting");

    attic.call(Request::OfferKeeping { owner: Some("Anna".into()) });
    attic.call(Request::Watch { invitation, name: "Attic".into() });
    app.until("a knock", || anna.attempt(Action::Admit { name: "Attic".into() }).map_err(|why| why.to_string()));
    app.click("Devices");
    app.click("Have a guest keep my seat");
    app.sees("could act as you");
    app.look("keep-with");
    app.click("I trust them");
    app.sees("keeps your seat, so you need look in only once");
    app.look("kept");
    [&anna, &ben].iter().for_each(|player| player.seal(0, Decisions::default()));
    ben.play_when(|play| play.round == 1);
    app.click("Take the seat back");
    app.sees("Have a guest keep my seat");
}
