//! Keeps a connection to every other member that is online, calling again less and less often.

use std::{collections::BTreeMap, time::Duration};

use iroh::{Endpoint, EndpointAddr};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};
use warmoot_table::{Device, Id};

use super::{Reach, Whereabouts, session};
use crate::{Node, error::Result, home::Home};

const SOONEST: Duration = Duration::from_secs(1);
/// A friend who comes online calls us, so our own calls can be rare.
const RAREST: Duration = Duration::from_secs(120);
const MAX_CALLERS: usize = 256;

type Peer = (Id, Device);

struct Redial {
    /// `None` while a call is under way.
    due: Option<Instant>,
    pause: Duration,
    address: EndpointAddr,
}

/// Until the node closes. No port is opened while no campaign needs one.
pub async fn run(node: &Node) -> Result<()> {
    let endpoint = tokio::select! {
        () = node.closed() => return Ok(()),
        endpoint = listen(node) => endpoint?,
    };
    let ran = tokio::select! {
        () = node.closed() => Ok(()),
        ran = weave(node, &endpoint) => ran,
    };
    endpoint.close().await;
    ran
}

async fn listen(node: &Node) -> Result<Endpoint> {
    let mut changes = node.changes();
    while !node.work(|home| Ok(home.reach != Reach::Off && home.moots.values().any(|moot| moot.needs_network())))? {
        _ = changes.changed().await;
    }
    let (reach, key, port) = node.work(|home| Ok((home.reach, home.identity.key(), home.identity.port)))?;
    if let Ok(endpoint) = reach.bind(key.clone(), port).await {
        return Ok(endpoint);
    }
    // Another program has our port. Friends learn the new one when we call them.
    reach.bind(key, 0).await
}

async fn weave(node: &Node, endpoint: &Endpoint) -> Result<()> {
    let (mut calls, mut callers) = (JoinSet::new(), JoinSet::new());
    let mut redials = BTreeMap::<Peer, Redial>::new();
    let mut changes = node.changes();
    loop {
        for (peer, address) in node.work(|home| Ok(absent(home, endpoint)))? {
            let fresh = || Redial { due: Some(Instant::now()), pause: SOONEST, address: address.clone() };
            let redial = redials.entry(peer).or_insert_with(fresh);
            if redial.due.is_some_and(|due| due <= Instant::now() || redial.address != address) {
                (redial.due, redial.address) = (None, address.clone());
                let call = session::call(node.clone(), endpoint.clone(), peer.0, address);
                calls.spawn(async move { (peer, call.await) });
            }
        }
        tokio::select! {
            Some(incoming) = endpoint.accept() => {
                while callers.try_join_next().is_some() {}
                if callers.len() < MAX_CALLERS {
                    callers.spawn(session::answer(node.clone(), endpoint.clone(), incoming));
                }
            }
            Some(Ok((peer, answered))) = calls.join_next() => {
                if let Some(redial) = redials.get_mut(&peer) {
                    redial.pause = if answered { SOONEST } else { (redial.pause * 2).min(RAREST) };
                    redial.due = Some(Instant::now() + redial.pause);
                }
            }
            _ = changes.changed() => {}
            () = sleep(SOONEST) => {}
        }
    }
}

/// The members with whom we have no connection, and where to try them.
fn absent(home: &mut Home, endpoint: &Endpoint) -> Vec<(Peer, EndpointAddr)> {
    home.listening = Some(Whereabouts::of(endpoint));
    let peers = home.moots.iter().flat_map(|(id, moot)| {
        let offline = moot.peers().into_iter().filter(|device| !moot.is_online(*device));
        offline.filter_map(|device| Some(((*id, device), home.reach.address(device, moot.whereabouts(device))?)))
    });
    peers.collect()
}
