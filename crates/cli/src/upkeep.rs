//! Looking after a campaign: seats, backups and the connection.

use std::{
    io::{IsTerminal, stdin},
    path::{Path, absolute},
};

use serde_json::json;
use warmoot_api::{Action, Network, Reach, Relay, Request};

use crate::{
    output::{Outcome, Output},
    seat::{Place, Seat, only, reply},
    status::{self, now, status},
};

/// Never from an argument, which other programs could see.
fn passphrase(prompt: &str) -> Outcome<String> {
    if stdin().is_terminal() {
        return Ok(rpassword::prompt_password(prompt)?);
    }
    Ok(stdin().lines().next().ok_or("give the passphrase on standard input")??)
}

pub fn back_up_seat(seat: &Seat, file: &Path) -> Outcome<Output> {
    let passphrase = passphrase("Choose a passphrase: ")?;
    if stdin().is_terminal() && self::passphrase("And again: ")? != passphrase {
        return Err("the two passphrases differ".into());
    }
    seat.act(Action::BackUpSeat { file: absolute(file)?, passphrase })?;
    let line = format!("Saved {}. Keep it away from this computer; one backup lasts the campaign.", file.display());
    Ok(Output::line(line, json!({ "file": file.to_string_lossy() })))
}

pub fn restore_seat(place: &Place, file: &Path) -> Outcome<Output> {
    status(&place.enter(Request::RestoreSeat { file: absolute(file)?, passphrase: passphrase("Passphrase: ")? })?)
}

pub fn switch(seat: &Seat, name: &str) -> Outcome<Output> {
    let seats = seat.view()?.seats_here;
    let key = only("player on this computer", name, seats.iter().map(|it| (&it.name, &it.key)))?;
    status::after(seat, Action::SwitchSeat { key })
}

pub fn continue_as(seat: Seat, name: String) -> Outcome<Output> {
    let campaign = reply!(Opened, seat.act(Action::Continue { name })?);
    status(&Seat { campaign, ..seat })
}

pub fn remind(seat: &Seat) -> Outcome<Output> {
    let reminder = seat.play()?.reminder(&seat.view()?.name, now()).ok_or("nobody is being waited for")?;
    Ok(Output::line(&reminder, json!({ "reminder": reminder })))
}

pub fn connections(seat: &Seat) -> Outcome<Output> {
    let connections = reply!(Connections, seat.act(Action::Connections)?);
    let peers = connections.peers.iter().map(|peer| {
        let state = match peer.last_heard.map(|heard| now().saturating_sub(heard) / 60) {
            _ if peer.online => "online".into(),
            None => "never heard from".into(),
            Some(minutes @ ..120) => format!("last heard from {minutes} min ago"),
            Some(minutes) => format!("last heard from {} h ago", minutes / 60),
        };
        format!("{}{}: {state}", peer.name, if peer.guest { ", a guest" } else { "" })
    });
    Ok(Output { lines: peers.chain(connections.advice.iter().cloned()).collect(), json: json!(connections) })
}

pub fn network(place: &Place, reach: Option<Reach>, relay: Option<String>) -> Outcome<Output> {
    let desk = place.desk()?;
    let mut network = reply!(Network, desk.call(Request::Network(None))?);
    if reach.is_some() || relay.is_some() {
        let relay = relay.map_or(network.relay, |relay| match relay.as_str() {
            "public" => Relay::Public,
            "none" => Relay::None,
            _ => Relay::Own(relay),
        });
        let chosen = Network { reach: reach.unwrap_or(network.reach), relay };
        network = reply!(Network, desk.call(Request::Network(Some(chosen)))?);
    }
    let relay = match &network.relay {
        Relay::Public => "iroh's public ones, when the reach is the internet",
        Relay::Own(url) => url,
        Relay::None => "none",
    };
    let mut lines =
        vec![format!("Reach: {}", format!("{:?}", network.reach).to_lowercase()), format!("Relay: {relay}")];
    if reach.is_some_and(|reach| reach != network.reach) {
        lines.push("The new reach is saved, but --network or WARMOOT_NETWORK outranks it.".into());
    }
    Ok(Output { lines, json: json!(network) })
}
