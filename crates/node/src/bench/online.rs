//! Work over real endpoints on loopback.

use std::{
    thread,
    time::{Duration, Instant},
};

use iroh::SecretKey;
use tokio::runtime::Runtime;
use warmoot_api::{Act, Action, Network, Proposal, Reach, Relay, Request, query};
use warmoot_table::Game;

use super::{
    Report,
    commands::{peak_memory, warmoot},
    group::{Group, decisions, quorum, seats},
    median, milliseconds,
};
use crate::{
    Node, Sockets, Transport,
    features::company::company,
    formats::wire::ALPN,
    moot::Moot,
    sync::{self, Member},
};

/// A group's apps, running and all connected.
struct Online<'a> {
    group: &'a Group,
    nodes: Vec<Node>,
    runtime: Runtime,
}

#[track_caller]
fn until(mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < Duration::from_secs(300), "waited in vain");
        thread::sleep(Duration::from_millis(20));
    }
}

impl<'a> Online<'a> {
    fn start(group: &'a Group) -> Self {
        let nodes: Vec<_> = (0..seats()).map(|seat| Node::open(&group.path(seat), Reach::Loopback).unwrap()).collect();
        let online = Self { group, nodes, runtime: Runtime::new().unwrap() };
        for node in online.nodes.clone() {
            online.runtime.spawn(async move { node.run().await.unwrap() });
        }
        until(|| (0..seats()).all(|seat| online.with(seat, |moot| company(&moot.chair()).iter().all(|it| it.online))));
        online
    }

    fn with<T>(&self, seat: u8, work: impl FnOnce(&mut Moot) -> T) -> T {
        self.group.with(&self.nodes[usize::from(seat)], work)
    }

    /// Until all hold the same records, and have for a moment.
    fn settle(&self) {
        let sizes =
            || (0..seats()).map(|seat| self.with(seat, |moot| moot.ledger().table().size())).collect::<Vec<_>>();
        until(|| {
            let before = sizes();
            thread::sleep(Duration::from_millis(400));
            sizes().iter().chain(&before).all(|size| *size == before[0])
        });
    }

    /// A guest's home that has asked to join, and offers to keep seats.
    fn keeper(&self) -> Node {
        let attic = Node::open(&self.group.path("keeper"), Reach::Loopback).unwrap();
        let invitation = self.nodes[0].ask(query::Invite.within(&self.group.id.to_string())).unwrap();
        attic.ask(query::Watch { invitation, name: "Attic".into() }).unwrap();
        attic.ask(query::OfferKeeping { owner: None }).unwrap();
        attic
    }

    fn lend_seats(&self, attic: &Node) {
        until(|| self.with(0, |moot| moot.act(Action::Admit { name: "Attic".into() }).is_ok()));
        for seat in 0..quorum() {
            self.with(seat, |moot| moot.act(Action::Propose(Proposal::Hosting(true))).unwrap());
            self.settle();
        }
        let id = self.group.id.to_string();
        for node in &self.nodes {
            let guest = node.ask(query::View.within(&id)).unwrap().guests.remove(0).key;
            node.ask(query::KeepWith { guest }.within(&id)).unwrap();
        }
        // It signs for every seat, and as the guest that it is.
        until(|| self.group.with(attic, |moot| moot.chair().signer.signers().len()) == usize::from(seats()) + 1);
    }

    /// Plays the open round, and gives the time from the last seal until every app has closed it.
    fn round(&self) -> Option<f64> {
        let (round, asked) = self.with(0, |moot| {
            let round = moot.ledger().table().open_round().filter(|round| !round.state().is_over())?;
            let asked = (0..seats()).filter(|seat| round.asks(*seat)).map(|seat| (seat, decisions(round, seat)));
            Some((round.number() as u32, asked.collect::<Vec<_>>()))
        })?;
        let seal = |seat| self.with(seat, |moot| moot.act(Action::Seal { round }).unwrap());
        let (last, _) = *asked.last()?;
        for (seat, decisions) in asked {
            self.with(seat, |moot| moot.act(Action::SaveDraft { round, decisions: Box::new(decisions) }).unwrap());
            if seat != last {
                seal(seat);
            }
        }
        self.settle();
        let taken = milliseconds(|| {
            seal(last);
            for (seat, node) in (0..).zip(&self.nodes) {
                let mut changes = node.changes();
                while self.with(seat, |moot| moot.ledger().table().rounds().len() <= round as usize + 1) {
                    self.runtime.block_on(changes.changed()).unwrap();
                }
            }
        });
        self.settle();
        Some(taken)
    }
}

impl Drop for Online<'_> {
    fn drop(&mut self) {
        self.nodes.iter().for_each(|node| self.runtime.block_on(node.close()));
    }
}

async fn connect_and_echo() -> f64 {
    let network = Network { reach: Reach::Loopback, relay: Relay::None };
    let bind = || Sockets.open(sync::berth(&network, SecretKey::from_bytes(&rand::random()), 0));
    let (caller, answerer) = (bind().await.unwrap(), bind().await.unwrap());
    let (start, address) = (Instant::now(), answerer.addr());
    let answer = async {
        let connection = answerer.accept().await.unwrap().await.unwrap();
        let (mut send, mut receive) = connection.accept_bi().await.unwrap();
        send.write_all(&receive.read_to_end(4).await.unwrap()).await.unwrap();
        connection
    };
    let call = async {
        let connection = caller.connect(address, ALPN).await.unwrap();
        let (mut send, mut receive) = connection.open_bi().await.unwrap();
        send.write_all(b"echo").await.unwrap();
        drop(send);
        assert_eq!(receive.read_to_end(4).await.unwrap(), b"echo");
        start.elapsed().as_secs_f64() * 1e3
    };
    let (_connection, taken) = tokio::join!(answer, call);
    tokio::join!(caller.close(), answerer.close());
    taken
}

/// Plays the group's campaign to its end.
pub fn last_seal(report: &mut Report, group: &Group) {
    let online = Online::start(group);
    let turns = std::iter::from_fn(|| Some((online.round()?, online.runtime.block_on(connect_and_echo()))));
    let (rounds, echoes): (Vec<_>, Vec<_>) = turns.unzip();
    report.ratio("Last seal to every result, to a connect and echo", median(rounds), median(echoes), "ms", 20.0);
}

/// As [`last_seal`], with one more home that keeps every seat. Only the player who is sealing is online with it.
pub fn last_seal_kept(report: &mut Report, group: &Group) {
    let online = Online::start(group);
    let (attic, runtime) = (online.keeper(), Runtime::new().unwrap());
    runtime.spawn({
        let attic = attic.clone();
        async move { attic.run().await.unwrap() }
    });
    online.lend_seats(&attic);
    drop(online);
    let rounds = |node: &Node| group.with(node, |moot| moot.ledger().table().rounds().len());
    let size = |node: &Node| group.with(node, |moot| moot.ledger().table().size());
    let mut turns = Vec::new();
    while let Some((round, seat, draft)) = group.with(&attic, |moot| {
        let round = moot.ledger().table().open_round().filter(|round| !round.state().is_over())?;
        let seat = (0..seats()).find(|seat| round.awaits(*seat) && round.seals_by(*seat) == 0)?;
        Some((round.number(), seat, Box::new(decisions(round, seat))))
    }) {
        let visitor = Node::open(&group.path(seat), Reach::Loopback).unwrap();
        runtime.spawn({
            let visitor = visitor.clone();
            async move { visitor.run().await.unwrap() }
        });
        until(|| size(&visitor) == size(&attic));
        let is_last = group.with(&visitor, |moot| {
            moot.act(Action::SaveDraft { round: round as u32, decisions: draft }).unwrap();
            let open = moot.ledger().table().open_round().unwrap();
            (0..seats()).all(|other| other == seat || !open.awaits(other) || open.seals_by(other) > 0)
        });
        thread::sleep(Duration::from_millis(200));
        let mut changes = visitor.changes();
        let taken = milliseconds(|| {
            group.with(&visitor, |moot| moot.act(Action::Seal { round: round as u32 }).unwrap());
            while is_last && rounds(&visitor) <= round + 1 {
                runtime.block_on(changes.changed()).unwrap();
            }
        });
        until(|| size(&visitor) == size(&attic));
        runtime.block_on(visitor.close());
        turns.extend(is_last.then(|| (taken, runtime.block_on(connect_and_echo()))));
    }
    runtime.block_on(attic.close());
    let (rounds, echoes): (Vec<_>, Vec<_>) = turns.into_iter().unzip();
    report.ratio("  with every seat kept, to the sealer's result", median(rounds), median(echoes), "ms", 20.0);
}

pub fn serving(report: &mut Report, short: &Group, long: &Group) {
    let [(short, short_rounds), (long, long_rounds)] = [short, long].map(serve);
    report.megabytes("The peak memory of `serve` at 3 years", short, 100.0);
    report.megabytes("  at 30 years", long, f64::INFINITY);
    report.ratio("  a round at 30 years, to 3 years", long / long_rounds, short / short_rounds, "MB", 1.0);
}

/// The real program joins with an empty home, and syncs with every player. Gives its peak megabytes, and the rounds.
fn serve(group: &Group) -> (f64, f64) {
    let online = Online::start(group);
    let invitation = online.nodes[0].call(Request::In { campaign: group.id.to_string(), action: Action::Invite });
    let Ok(warmoot_api::Reply::Invitation(invitation)) = invitation else { panic!("no invitation") };
    let mut command = warmoot();
    let mut attic =
        command.args(["serve", &invitation, "--as", "Attic", "--home"]).arg(group.path("attic")).spawn().unwrap();
    until(|| online.with(0, |moot| moot.act(Action::Admit { name: "Attic".into() }).is_ok()));
    let meets = |seat| online.with(seat, |moot| company(&moot.chair()).iter().any(|it| it.guest && it.online));
    until(|| (0..seats()).all(meets));
    let rounds = online.with(0, |moot| moot.ledger().table().rounds().len());
    until(|| group.path(format!("attic/campaigns/{}/backups/round-{rounds:05}.warmoot", group.id)).exists());
    thread::sleep(Duration::from_secs(5));
    let peak = peak_memory(&attic);
    attic.kill().and_then(|()| attic.wait()).unwrap();
    (peak.unwrap(), (rounds - 1) as f64)
}
