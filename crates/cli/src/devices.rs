//! A seat on several devices: linking them, choosing its keeper, and leaving it orders.

use std::{
    io::{IsTerminal, stdin},
    path::{Path, absolute},
};

use serde_json::json;
use warmoot_api::{DeviceView, Devices, Stage, StandingOrders, query};

use crate::{
    args::{AwayArgs, DevicesArgs},
    names::only,
    online,
    output::{Outcome, Output, aside},
    place::{Place, Visit},
    status, time,
    upkeep::passphrase,
};

/// For as long as a line is good.
const LINK_SECONDS: u32 = 600;

/// Shows a line, and stays online until it has been used.
pub fn offer_link(visit: &Visit, name: String, wait: Option<u32>) -> Outcome<Output> {
    let line = visit.act(query::OfferLink { name })?;
    let link = visit.desk.ask(query::Page(None))?.map(|page| warmoot_api::link(&page, &line));
    let json = json!({ "line": line, "link": link });
    // The process that has the home stays online by itself.
    if visit.desk.node().is_none() {
        aside(
            "On your other device, run `warmoot link` with this line, or open it there. It is good once, for ten minutes.",
        );
        return Ok(Output::line(link.unwrap_or(line), json));
    }
    aside("On your other device, run `warmoot link` with this line, or open it there. Waiting for up to ten minutes.");
    aside(link.as_ref().unwrap_or(&line));
    let before = visit.act(query::Devices)?.devices;
    let is_new = |device: &DeviceView| !device.awaits_key && before.iter().all(|known| known.id != device.id);
    let is_linked = || Ok(visit.act(query::Devices)?.devices.iter().any(is_new));
    let then = |is_linked| if is_linked { list(visit) } else { Err("no device has used the line".into()) };
    online::until(visit, wait.unwrap_or(LINK_SECONDS), is_linked, then)
}

/// From a line, or from the seat backup at this path.
pub fn link(place: &Place, from: &str, name: String, wait: Option<u32>) -> Outcome<Output> {
    if Path::new(from).is_file() {
        let (file, passphrase) = (absolute(from)?, passphrase("Passphrase: ")?);
        return status::status(&place.enter(query::LinkSeat { file, passphrase, name })?);
    }
    let visit = place.enter(query::Link { line: from.into(), name })?;
    let is_linked = || match visit.view()?.stage {
        Stage::Knocking { refusal: Some(reason), .. } => Err(reason.into()),
        stage => Ok(!matches!(stage, Stage::Knocking { .. })),
    };
    let then = |is_linked| if is_linked { list(&visit) } else { status::status(&visit) };
    online::until(&visit, wait.unwrap_or(online::USUAL_WAIT), is_linked, then)
}

pub fn devices(visit: &Visit, DevicesArgs { keeper, unlink, wait }: DevicesArgs) -> Outcome<Output> {
    let devices = visit.act(query::Devices)?.devices;
    let called = |name: String| match devices.iter().find(|device| device.is_here && name == "here") {
        Some(here) => Ok(here.id.clone()),
        None => only("device", &name, devices.iter().map(|device| (&device.name, &device.id))),
    };
    if let Some(name) = unlink {
        visit.act(query::Unlink { device: called(name)? })?;
    }
    if let Some(name) = keeper {
        visit.act(query::MoveKeeper { device: called(name)? })?;
        return see_it_pass(visit, wait);
    }
    list(visit)
}

pub fn keep_with(visit: &Visit, name: &str, is_agreed: bool, wait: u32) -> Outcome<Output> {
    let guests = visit.view()?.guests;
    let guest = only("guest", name, guests.iter().map(|guest| (&guest.name, &guest.key)))?;
    let trust = Devices::trust(guests.iter().find(|it| it.key == guest).map_or(name, |it| &it.name));
    if !is_agreed && stdin().is_terminal() {
        aside(&format!("{trust} Type yes to go ahead."));
        if stdin().lines().next().transpose()?.is_none_or(|answer| !answer.trim().eq_ignore_ascii_case("yes")) {
            return Err("your seat stays where it is".into());
        }
    } else if !is_agreed {
        return Err(format!("{trust} To go ahead, add --yes").into());
    }
    visit.act(query::KeepWith { guest })?;
    see_it_pass(visit, wait)
}

fn see_it_pass(visit: &Visit, wait: u32) -> Outcome<Output> {
    let has_passed = || Ok(visit.act(query::Devices)?.passing_to.is_none() && !visit.view()?.recovering);
    let then = |_| visit.act(query::Devices)?.refusal.map_or_else(|| list(visit), |refusal| Err(refusal.into()));
    online::until(visit, wait, has_passed, then)
}

pub fn away(visit: &Visit, AwayArgs { until, advice, back, wait }: AwayArgs) -> Outcome<Output> {
    visit.act(query::LeaveOrders(until.filter(|_| !back).map(|until| StandingOrders::new(advice, until))))?;
    let is_delivered = || Ok(visit.act(query::Devices)?.keeper_has_orders);
    if is_delivered()? { list(visit) } else { online::until(visit, wait, is_delivered, |_| list(visit)) }
}

fn list(visit: &Visit) -> Outcome<Output> {
    let (devices, is_waiting) = (visit.act(query::Devices)?, visit.view()?.recovering);
    let line = |device: &DeviceView| {
        let marks = [
            (device.is_here, "this device"),
            (device.is_guests, "a guest's machine"),
            (device.is_keeper, "the keeper"),
        ];
        let marks = marks.into_iter().filter(|(is_so, _)| *is_so).map(|(_, mark)| format!(", {mark}"));
        format!("{:.8}  {}{}", device.id, device.name, marks.collect::<String>())
    };
    let mut lines: Vec<_> = devices.devices.iter().map(line).collect();
    if is_waiting {
        lines.push("This device takes over once it has synced with the last keeper, or with two other players.".into());
    }
    lines.extend(
        devices.passing_to.iter().map(|name| {
            format!("{name} becomes the keeper when you next sync with it. It needs Warmoot 0.2.0 or later.")
        }),
    );
    lines.extend(devices.refusal.iter().map(|refusal| format!("The keeper did not move: {refusal}.")));
    lines.extend(devices.kept.iter().map(|kept| format!("{} keeps {}'s seat.", kept.keeper, kept.player)));
    if let Some(orders) = devices.standing_orders {
        let otherwise = if orders.takes_advice { "a bot's advice" } else { "the defaults" };
        lines.push(format!("Until {}, the keeper seals your draft, or else {otherwise}.", time::local(orders.until)));
        if devices.devices.first().is_some_and(|keeper| !keeper.is_guests) {
            lines.push("It can do that only while it runs: leave the app or `serve` on there.".into());
        }
    }
    if !devices.keeper_has_orders && !devices.devices.is_empty() {
        lines.push("The keeper has yet to hear of your standing orders: `sync` while it is online.".into());
    }
    if lines.is_empty() {
        lines.push("You have no seat in play, and no guest keeps one.".into());
    }
    Ok(Output { lines, json: json!(devices) })
}
