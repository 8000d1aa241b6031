//! The report for a bug tracker. It is built from counts and kinds, so that it holds no key, name, address, draft,
//! invitation or message. The log keeps to the same.

use warmoot_api::{Edition, Relay};
use warmoot_table::{Device, Player};

use super::{connection, house::Home, identity::FORMAT};
use crate::{
    features::{Chair, company},
    moot::Moot,
    platform::lock,
    reading::{links::known_devices, people::players},
    signer::{Deed, Warrant},
    storage::Folder,
    sync::{Member, RelayState},
};

/// The log's files in the home, oldest first.
pub const LOGS: [&str; 2] = ["warmoot.log.1", "warmoot.log"];
const LOG_LINES: usize = 200;

pub fn report(home: &Home) -> String {
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    let mut lines = vec![
        format!("Warmoot {} on {system} {processor}", env!("CARGO_PKG_VERSION")),
        format!("Newest rules: edition {}. Home: format {FORMAT}.", Edition::NEWEST.rules),
        format!("Store: {}", state(&home.folder)),
    ];
    lines.extend(home.faults.iter().chain(&*lock(&home.host_fault)).map(|fault| format!("This computer {fault}.")));
    lines.push(network(home));
    for (id, slot) in home.slots() {
        lines.push(format!("\nCampaign {id:.8}"));
        let folder = home.folder.child("campaigns").child(&id.to_string()).probed();
        let findings = slot.with(&home.bell, |moot| campaign(moot, &folder));
        lines.extend(findings.iter().map(|line| format!("  {line}")));
    }
    lines.extend(home.unopened.iter().map(|(id, reason)| format!("\nCampaign {id:.8} would not open: {reason}")));
    lines.push("\nThe end of the log".into());
    lines.extend(log(&home.folder));
    let report = lines.join("\n") + "\n";
    // The home's path may hold the player's name.
    match home.folder.place("").trim_end_matches(['/', '\\']) {
        "" => report,
        path => report.replace(path, "HOME"),
    }
}

fn state(folder: &Folder) -> String {
    let names = [folder.list(), folder.spares().list()].into_iter().flatten().flatten();
    let damaged = names.filter(|name| name.contains(".damaged-")).count();
    format!("{}, with {damaged} damaged files set aside", folder.read_only().unwrap_or("writable"))
}

fn network(home: &Home) -> String {
    let setting = connection::setting(home);
    let forced = if home.forced.is_some() { " (forced)" } else { "" };
    let relay = match setting.network.relay {
        Relay::Public => "public",
        Relay::Own(_) => "the group's",
        Relay::None => "none",
    };
    let address = if setting.address.is_some() { "given" } else { "none" };
    let endpoint = match lock(&home.listening).as_ref().map(|listening| &listening.relay) {
        None => "Not online",
        Some(RelayState::Connected) => "Online, with a relay",
        Some(RelayState::Refused(_)) => "Online, and refused by the relay",
        Some(RelayState::Unreached) => "Online, with no relay",
    };
    format!("Reach: {:?}{forced}. Relay: {relay}. Public address: {address}. {endpoint}.", setting.network.reach)
}

fn campaign(moot: &Moot, folder: &Folder) -> Vec<String> {
    let (chair, ledger, table) = (moot.chair(), moot.ledger(), moot.ledger().table());
    let stage = match table.open_round() {
        Some(round) => {
            let (number, edition) = (round.number(), round.state().edition.rules);
            format!("{number} rounds closed, under edition {edition}, in state {:.16}", round.state_hash())
        }
        None if table.founding().is_some() => "In the lobby".into(),
        None => "Not admitted, or not yet recovered".into(),
    };
    let signing = match chair.signer.warrant(Deed::Play) {
        Warrant::Granted => "allowed",
        Warrant::Halted(_) => "stopped, as the table has halted",
        Warrant::Recovering => "stopped until this copy has synced",
        Warrant::MovedAway => "stopped, as the seat has moved away",
        Warrant::ReadOnly(_) => "stopped, as the folder is read-only",
    };
    let (document, journal, backup) = ledger.sizes();
    let backup = backup.map_or("none".into(), |rounds| format!("round {rounds}"));
    let (records, changes) = (table.size(), ledger.lineage().links().len());
    let mut lines = vec![
        stage,
        format!("Store: {}", state(folder)),
        format!("{records} records in {changes} changes. Document: {document} bytes. Journal: {journal} bytes."),
        format!("Newest backup: {backup}. Last save: {}.", ledger.unsaved().unwrap_or("sound")),
        format!("Keys here: {}. Signing: {signing}.", chair.signer.keyring.all().len()),
        format!(
            "Seats kept for others: {}. Browsers to nudge: {}.",
            chair.signer.wards.len(),
            chair.notes.nudges.pockets.len()
        ),
        format!(
            "Warnings: {}. Records that break the protocol: {}.",
            chair.notes.warnings.len(),
            table.problems().len()
        ),
    ];
    let everyone = table.everyone();
    lines.extend((1..).zip(&everyone).map(|(place, player)| format!("Member {place}: {}", member(&chair, player))));
    if let Some(knocking) = chair.notes.knocking.as_ref().filter(|_| chair.signer.me().is_none()) {
        let heard = if knocking.heard { "has heard our knock" } else { "has not heard our knock" };
        lines.push(format!("The host {heard}. Last error: {}.", last_error(&chair, &[knocking.invitation.host])));
    }
    lines
}

fn member(chair: &Chair, player: &Player) -> String {
    let role = if players(chair.table).contains(&player.author) { "a player" } else { "a guest" };
    if chair.signer.plays_here(player) {
        return format!("{role}, on this device.");
    }
    let contact = match company::last_heard(chair, player) {
        _ if company::is_online(chair, player) => "connected now".into(),
        Some(time) => ago(chair, time),
        None => "never".into(),
    };
    format!("{role}. Last contact: {contact}. Last error: {}.", last_error(chair, &known_devices(chair.table, player)))
}

fn last_error(chair: &Chair, devices: &[Device]) -> String {
    let troubles = devices.iter().filter_map(|device| chair.presence.contacts.get(device)?.trouble.as_ref());
    troubles.max().map_or("none in this run".into(), |(time, trouble)| format!("{trouble}, {}", ago(chair, *time)))
}

fn ago(chair: &Chair, time: u64) -> String {
    format!("{} minutes ago", chair.now.saturating_sub(time) / 60)
}

fn log(home: &Folder) -> Vec<String> {
    let bytes: Vec<u8> = LOGS.iter().filter_map(|name| home.read(name).ok()?).flatten().collect();
    let text = String::from_utf8_lossy(&bytes);
    let skipped = text.lines().count().saturating_sub(LOG_LINES);
    text.lines().skip(skipped).map(warmoot_rules::plain).collect()
}
