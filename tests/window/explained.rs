//! Screens that must say what happened, and what a seal will do.

use warmoot_api::{Action, Fate, Plan, Proposal, Reply, Request};
use warmoot_rules::Ruling;

use crate::harness::{App, Network, Player, banner_at, plan_of, ruler};

/// Anna has a banner in each of her three hexes, and Ben in each of his two. D2 lies between them.
fn border() -> Plan {
    plan_of(7, 4, &[&["B2", "C2", "C3"], &["F2", "E2"]])
}

fn carry(mover: &Player, seconder: &Player, words: &str) {
    let before = mover.play().campaign;
    mover.act(Action::Propose(Proposal::Rule(Ruling::parse(&before, words).unwrap())));
    seconder.play_when(|play| play.votes_due > 0);
    let Reply::Motions(motions) = seconder.act(Action::Motions) else { panic!("not a list of motions") };
    let motion = motions.into_iter().find(|motion| motion.fate == Fate::Open).unwrap().id;
    seconder.act(Action::Vote { motion, aye: true });
    mover.play_when(|play| play.campaign != before);
}

#[test]
pub fn a_beaten_player_is_told_of_the_ruling_her_retreat_the_pursuit_her_exile_and_the_victory() {
    let app = App::open(Network::Loopback);
    let (anna, ben) = (Player::behind(&app), Player::online());
    let invitation = anna.found("The Border", ruler("Anna", "Empire of Man"), border());
    ben.call(Request::Join { invitation, ruler: ruler("Ben", "Skaven") });
    anna.admit("Ben");
    anna.act(Action::Start);
    let start = anna.play().campaign;
    let (hers, his) = (banner_at(&start, "C2"), banner_at(&start, "E2"));
    anna.seal_in(&start.title(), &[&format!("buy train {hers}")]);
    ben.seal_in(&start.title(), &[]);
    anna.seal_in("Spring, year 1: Orders", &[&format!("{hers} move D2")]);
    ben.seal_in("Spring, year 1: Orders", &[&format!("{his} move D2")]);

    app.click("The Border");
    app.reach("Spring, year 1: Aftermath");
    app.sees("By dice:");
    carry(&anna, &ben, "battle D2 major Ben");
    app.sees("no dice are rolled");
    assert!(!app.text(".panel").contains("By dice") && !app.text(".panel").contains("let the dice decide"));
    app.click("C3 (occupied)");
    app.sees("1. C3");
    app.look("aftermath-ruled");
    app.click("Review and seal");
    app.sees("The table has ruled on the battle at D2: a Major victory for Ben");
    app.sees("must retreat, it goes to C2");
    assert!(!app.text("dialog").contains("no agreed result"));
    app.look("seal-ruled");
    app.click("Seal");
    ben.seal_in("Spring, year 1: Aftermath", &[&format!("{his} pursue")]);

    app.watch_until("What it means for you");
    ["captures Anna's baggage train", "retreats from D2 to C2", "will pursue from D2 into C2"]
        .iter()
        .for_each(|it| app.sees(it));
    app.look("reveal-beaten");
    app.click("Continue");
    app.sees(&format!("Ben's banner {his} pursues into C2"));
    assert_eq!(app.attributes(".map-arrow", "class"), ["map-arrow"]);
    app.look("orders-pursued");

    (1..=3).for_each(|number| carry(&anna, &ben, &format!("banner Anna {number} remove")));
    ["C2", "C3", "B2"].iter().for_each(|at| carry(&anna, &ben, &format!("hex {at} owner Ben")));
    app.sees("you are in exile");
    app.look("exile");
    anna.seal_in("Summer, year 1: Orders", &[]);
    ben.seal_in("Summer, year 1: Orders", &[]);
    app.reach("Summer, year 1: the campaign is over");
    app.sees("Ben holds 2 of the 2 starting Capitals");
    app.look("victory-by-capitals");
}

#[test]
fn a_connected_guest_is_not_sent_for_a_file() {
    let (app, ben) = (App::open(Network::Loopback), Player::online());
    let invitation = ben.found("The Border", ruler("Ben", "Skaven"), border());
    ben.act(Action::Start);
    Player::behind(&app).call(Request::Watch { invitation, name: "Gus".into() });
    ben.play_when(|play| !play.knocks.is_empty());
    ben.act(Action::Admit { name: "Gus".into() });
    app.click("The Border");
    app.sees("You are a guest, with no seat");
    assert!(!app.text(".panel").contains("Import"));
}
