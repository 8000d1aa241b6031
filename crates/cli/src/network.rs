//! Who is reachable, and how this home reaches them.

use serde_json::json;
use warmoot_api::{Network, Relay, query};
use warmoot_node::Node;

use crate::{
    args::NetworkArgs,
    output::{Outcome, Output},
    place::{Place, Visit},
    time::now,
};

pub fn connections(visit: &Visit) -> Outcome<Output> {
    let connections = visit.act(query::Connections)?;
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

pub fn network(place: &Place, NetworkArgs { reach, relay, address, page }: NetworkArgs) -> Outcome<Output> {
    let desk = place.desk()?;
    let mut network = desk.ask(query::Network(None))?;
    let address = setting(address, |given| desk.ask(query::PublicAddress(given)))?;
    let page = setting(page, |given| desk.ask(query::Page(given)))?;
    if reach.is_some() || relay.is_some() {
        let relay = relay.map_or(network.relay, |relay| match relay.as_str() {
            "public" => Relay::Public,
            "none" => Relay::None,
            _ => Relay::Own(relay),
        });
        let chosen = Network { reach: reach.unwrap_or(network.reach), relay };
        network = desk.ask(query::Network(Some(chosen)))?;
    }
    let relay = match &network.relay {
        Relay::Public => "iroh's public ones, when the reach is the internet",
        Relay::Own(url) => url,
        Relay::None => "none",
    };
    let mut lines =
        vec![format!("Reach: {}", format!("{:?}", network.reach).to_lowercase()), format!("Relay: {relay}")];
    if let Some(address) = &address {
        lines.push(format!("Address: {address}. Have your router forward that UDP port to this device."));
    }
    lines.extend(page.iter().map(|page| format!("Page: {page}")));
    if reach.is_some_and(|reach| reach != network.reach) {
        lines.push("The new reach is saved, but --network or WARMOOT_NETWORK outranks it.".into());
    }
    let warnings = desk.node().map(Node::warnings).unwrap_or_default();
    lines.extend(warnings.iter().map(|warning| format!("Warning: {warning}")));
    let mut json = json!(network);
    (json["address"], json["page"], json["warnings"]) = (json!(address), json!(page), json!(warnings));
    Ok(Output { lines, json })
}

/// Saves the word if one is given, and gives what then stands.
fn setting<E>(
    word: Option<String>,
    ask: impl Fn(Option<String>) -> Result<Option<String>, E>,
) -> Result<Option<String>, E> {
    match word {
        Some(word) => ask(Some(if word == "none" { String::new() } else { word })),
        // An earlier release that has the home open knows of no such setting.
        None => Ok(ask(None).unwrap_or_default()),
    }
}

pub fn webhook(visit: &Visit, address: Option<String>) -> Outcome<Output> {
    let address = address.map(|word| if word == "none" { String::new() } else { word });
    let webhook = visit.act(query::Webhook(address))?;
    let lines = match &webhook {
        None => vec!["This device announces no rounds.".into()],
        Some(webhook) => {
            let trouble = webhook.trouble.iter().map(|trouble| format!("Warning: {trouble}."));
            let line = format!("While the app or `serve` runs here, each round is announced on {}.", webhook.service);
            [line].into_iter().chain(trouble).collect()
        }
    };
    Ok(Output { lines, json: json!({ "webhook": webhook }) })
}
