//! One connection, for one campaign, from the greeting to the hang-up.

use std::sync::Mutex;

use iroh::{
    Endpoint, EndpointAddr,
    endpoint::{Connection, Incoming, RecvStream, SendStream},
};
use n0_future::time::{Duration, Instant, sleep, timeout};
use serde::Serialize;
use tokio::sync::{Notify, watch};
use warmoot_api::Cause;
use warmoot_table::{Device, Id};

use super::{
    exchange::Exchange,
    frames::{self, Hangup},
    listening::whereabouts,
    member::Harbour,
};
use crate::{
    formats::wire::{ALPN, Answer, Hello, MAX_FRAME_BYTES, MAX_GREETING_BYTES},
    platform::lock,
    reading::people::author_at,
};

const GREETING_TIME: Duration = Duration::from_secs(15);
/// What came from one peer has most likely reached the others too, so passing it on can wait for more.
const LINGER: Duration = Duration::from_millis(150);
/// A connection that ends sooner, as when a disk is full, would most likely do so again.
const LASTING: Duration = Duration::from_secs(5);

struct Line {
    connection: Connection,
    send: SendStream,
    receive: RecvStream,
    campaign: Id,
}

fn device(id: iroh::EndpointId) -> Device {
    Device(*id.as_bytes())
}

/// The only way out, so that nothing leaves before the store has it (rule 7).
async fn say(home: &impl Harbour, stream: &mut SendStream, value: &impl Serialize) -> Result<(), Hangup> {
    home.settled().await.map_err(|_| Hangup::Ours(Cause::Storage))?;
    frames::send(stream, value).await
}

/// Whether it is worth calling again soon: the other end said "wait", or the connection lasted.
pub async fn call(home: impl Harbour, endpoint: Endpoint, campaign: Id, address: EndpointAddr) -> bool {
    let peer = device(address.id);
    let greet = async {
        let connection = endpoint.connect(address, ALPN).await.map_err(|error| format!("was not reached: {error}"))?;
        greet(&home, connection, campaign).await.map_err(|hangup| hangup.to_string())
    };
    // A call that is still looking for its address would keep a closed endpoint's port.
    let trouble = match timeout(GREETING_TIME, endpoint.closed().run_until(greet)).await {
        Ok(Some(Ok((Answer::Welcome, line)))) => {
            let start = Instant::now();
            line.talk(&home, &endpoint, true).await;
            return start.elapsed() >= LASTING;
        }
        Ok(Some(Ok((Answer::Wait, _)))) => return true,
        Ok(None) => return false,
        // Its reason is a peer's text, which has no place in a log.
        Ok(Some(Ok((Answer::No(_), _)))) => "refused our call".into(),
        Ok(Some(Err(trouble))) => trouble,
        Err(_) => "did not answer".into(),
    };
    _ = home.with(campaign, |member| {
        member.note_trouble(peer, trouble);
        Ok(())
    });
    false
}

async fn greet(home: &impl Harbour, connection: Connection, campaign: Id) -> Result<(Answer, Line), Hangup> {
    let (mut send, mut receive) = connection.open_bi().await.map_err(|_| Hangup::Gone)?;
    let peer = device(connection.remote_id());
    let hello = home.with(campaign, |member| Ok(member.hello(peer)))?;
    say(home, &mut send, &hello).await?;
    let answer: Answer = frames::receive(&mut receive, MAX_GREETING_BYTES).await?;
    home.with(campaign, |member| member.answered(peer, &hello, &answer))?;
    Ok((answer, Line { connection, send, receive, campaign }))
}

pub async fn answer(home: impl Harbour, endpoint: Endpoint, incoming: Incoming) {
    let greet = async {
        let connection = incoming.await.ok()?;
        let (mut send, mut receive) = connection.accept_bi().await.ok()?;
        let hello: Hello = frames::receive(&mut receive, MAX_GREETING_BYTES).await.ok()?;
        let answer = home.with(hello.campaign, |member| Ok(member.answer(device(connection.remote_id()), &hello)));
        let answer = answer.unwrap_or_else(|_| Answer::No("the host's app does not have this campaign".into()));
        say(&home, &mut send, &answer).await.ok()?;
        if !matches!(answer, Answer::Welcome) {
            // Hanging up first could lose the answer.
            connection.closed().await;
            return None;
        }
        Some(Line { connection, send, receive, campaign: hello.campaign })
    };
    if let Ok(Some(line)) = timeout(GREETING_TIME, greet).await {
        line.talk(&home, &endpoint, false).await;
    }
}

impl Line {
    async fn talk(mut self, home: &impl Harbour, endpoint: &Endpoint, we_called: bool) {
        let (peer, campaign) = (device(self.connection.remote_id()), self.campaign);
        // The connection counts even if its time cannot be noted.
        _ = home.with(campaign, |member| member.connected(peer, 1));
        let hangup = self.exchange(home, endpoint, we_called).await;
        _ = home.with(campaign, |member| {
            let counted = member.connected(peer, -1);
            match hangup {
                Ok(()) | Err(Hangup::Gone) => counted,
                Err(ours @ Hangup::Ours(_)) => {
                    member.note_trouble(peer, ours.to_string());
                    counted
                }
                Err(fault) => {
                    member.note_trouble(peer, fault.to_string());
                    member.blame(author_at(member.ledger().table(), peer), fault.to_string())
                }
            }
        });
    }

    /// Reading never waits on writing, or two ends with much to say would block each other.
    async fn exchange(&mut self, home: &impl Harbour, endpoint: &Endpoint, we_called: bool) -> Result<(), Hangup> {
        let (us, peer, campaign) = (device(endpoint.id()), device(self.connection.remote_id()), self.campaign);
        let (exchange, asked) = (Mutex::new(Exchange::new(peer)), Notify::new());
        let listen = async {
            loop {
                let frame = frames::receive(&mut self.receive, MAX_FRAME_BYTES).await?;
                home.with(campaign, |member| {
                    let mut exchange = lock(&exchange);
                    exchange.incoming(member, frame)?;
                    if exchange.owes_answer(member.ledger()) {
                        asked.notify_one();
                    }
                    Ok(())
                })?;
                if lock(&exchange).is_chatter() {
                    return Err(Hangup::Chatter);
                }
            }
        };
        let speak = async {
            let mut stirrings = home.stirrings(campaign)?;
            loop {
                let own_changes = *stirrings.borrow_and_update();
                let own = (us, whereabouts(endpoint).with(home.setting()?.address));
                let frames = home.with(campaign, |member| {
                    // When both ends have called at once, the lesser gives up its call.
                    let is_spare = we_called && us < peer && member.connections(peer) > 1;
                    (!is_spare).then(|| lock(&exchange).outgoing(member, own)).transpose()
                })?;
                let Some(frames) = frames else { return Ok(()) };
                for frame in frames {
                    say(home, &mut self.send, &frame).await?;
                }
                tokio::select! {
                    () = asked.notified() => {}
                    () = until_worth_saying(&mut stirrings, own_changes) => {}
                }
            }
        };
        tokio::select! {
            hangup = listen => hangup,
            hangup = speak => hangup,
        }
    }
}

/// At once for a change of our own, and a little after anything else. Also ends when the home closes.
async fn until_worth_saying(stirrings: &mut watch::Receiver<u64>, own_changes: u64) {
    _ = stirrings.changed().await;
    tokio::select! {
        _ = stirrings.wait_for(|count| *count != own_changes) => {}
        () = sleep(LINGER) => {}
    }
}
