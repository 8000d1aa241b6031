//! The site in real browsers, through a relay on loopback. Those marked as trials are run by `cargo xtask browsers`.

mod again;
mod bench;
mod devices;
mod duel;
mod golden;
mod keeping;
mod offline;
mod saved;
mod table;
mod thumb;

use serde_json::json;
use warmoot_api::{Action, Request};

use crate::harness::{App, Network, Player, Surface, ruler};

fn open(surface: Surface) -> App {
    surface.with(|| App::open(Network::Loopback))
}

/// Anna has no screen, and Ben has this one. Their campaign has started.
fn pair(app: &App) -> (Player, Player) {
    let (anna, ben) = (Surface::Chromium.with(Player::online), Player::behind(app));
    anna.call(Request::Found { name: "The Fens".into(), ruler: ruler("Anna", "Empire of Man"), realms: 2 });
    let warmoot_api::Reply::Invitation(invitation) = anna.act(Action::Invite) else { panic!("not an invitation") };
    app.visit(&warmoot_api::link(&format!("{}/", app.corner().url), &invitation));
    app.fill("Your name", "Ben");
    app.click("Ask to join");
    anna.admit("Ben");
    anna.act(Action::Start);
    app.reach("The muster: Spending");
    (anna, ben)
}

/// Waits until the service worker has the site.
fn kept_offline(app: &App) {
    app.wait("return !!navigator.serviceWorker.controller", json!([]));
}
