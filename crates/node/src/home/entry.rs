//! The handle that hosts hold.

use std::{
    io,
    sync::{Arc, PoisonError, RwLock, atomic::Ordering},
};

use n0_future::{
    boxed::BoxFuture,
    time::{Duration, sleep},
};
use tokio::sync::watch;
use warmoot_api::{Audit, Cause, Changes, Parcel, Part, Query, Reach, Refusal, Relay, Reply, Request, Schedule};
use warmoot_table::Id;

use super::{bell::Bell, connection, house::Home, requests};
use crate::{
    error::{Failure, Result, refusal},
    formats::{calendar, invitation},
    moot::Moot,
    platform::{Clock, Platform, Transport, lock, patiently},
    reading::audit,
    sync::{self, Harbour, Listening, Member, Setting},
};

/// Between looks at the system's clock.
const PULSE: Duration = Duration::from_secs(1);
/// Between looks at the deadlines. Also how long seals that were made in time have to arrive, after a start or a sleep.
const DEADLINE_PULSES: u32 = 20;
/// A pulse that takes this long means that the device has slept.
const SLUMBER: Duration = Duration::from_secs(30);

/// An open home, on any platform. Clones share it. The host must see to it that no other has the same store open.
#[derive(Clone)]
pub struct Core(Arc<Shared>);

struct Shared {
    /// `None` once closed. Only closing writes to it, and so waits for the work in hand.
    home: RwLock<Option<Home>>,
    clock: Arc<dyn Clock>,
    transport: Arc<dyn Transport>,
    bell: Arc<Bell>,
    /// Each `run` holds a receiver until it has wound down.
    closing: watch::Sender<bool>,
}

impl Core {
    /// Opens no connection: see [`Self::run`]. A reach outranks the home's own setting.
    pub fn open(platform: &Platform, reach: Option<Reach>) -> Result<Self, Refusal> {
        Ok(Self::try_open(platform, reach)?)
    }

    pub(crate) fn try_open(platform: &Platform, reach: Option<Reach>) -> Result<Self> {
        let bell = Arc::new(Bell::default());
        let home = RwLock::new(Some(Home::open(platform, reach, bell.clone())?));
        let (transport, closing) = (platform.transport.clone(), watch::Sender::new(false));
        Ok(Self(Arc::new(Shared { home, clock: platform.clock.clone(), transport, bell, closing })))
    }

    /// Returns once whatever the request changed is flushed. It waits for no campaign but its own.
    pub fn answer(&self, request: Request) -> Result<Reply, Refusal> {
        Ok(self.try_answer(request)?)
    }

    pub(crate) fn try_answer(&self, request: Request) -> Result<Reply> {
        let answer = self.at_home(|home| requests::answer(home, request));
        // Other refusals are the player's business, and their sentences may quote what the player typed.
        answer.inspect_err(|failure| {
            if failure.cause() == Cause::Storage {
                tracing::error!("{failure}");
            }
        })
    }

    /// As [`Self::answer`], with the query's own type of reply.
    pub fn ask<Q: Query>(&self, query: Q) -> Result<Q::Reply, Refusal> {
        Q::read(self.answer(query.request())?)
    }

    /// Counts changes, and so ticks whenever an answer may have changed.
    pub fn changes(&self) -> watch::Receiver<u64> {
        self.0.bell.count.subscribe()
    }

    pub fn changes_since(&self, seen: u64) -> Changes {
        self.0.bell.since(seen)
    }

    /// Refuses with the cause if the home can only be read.
    pub fn writable(&self) -> Result<(), Refusal> {
        Ok(self.at_home(|home| home.folder.writable())?)
    }

    /// What is amiss with the home as a whole, in sentences.
    pub fn warnings(&self) -> Vec<String> {
        let faults =
            self.at_home(|home| Ok([home.faults.clone(), Vec::from_iter(lock(&home.host_fault).clone())].concat()));
        faults.unwrap_or_default().iter().map(|fault| format!("This computer {fault}.")).collect()
    }

    /// Shows a trouble of the host's own, which reads on from "This computer", until it is replaced.
    pub fn set_host_fault(&self, fault: Option<String>) {
        _ = self.at_home(|home| {
            if std::mem::replace(&mut *lock(&home.host_fault), fault.clone()) != fault {
                fault.inspect(|fault| tracing::warn!("this device {fault}"));
                home.bell.ring(None, [Part::Notes]);
            }
            Ok(())
        });
    }

    /// The invitation in a link or a message, as its host wrote it. One that is damaged is left as it is, for joining
    /// to say so.
    pub fn invitation_in(text: &str) -> Option<String> {
        invitation::tidied(text)
    }

    /// Refuses one whose zone is not known.
    pub fn check_schedule(schedule: &Schedule) -> Result<(), Refusal> {
        calendar::checked(schedule.clone())?;
        Ok(())
    }

    /// Replays a turn file or backup, checking every signature, seal and die.
    pub fn verify(parcel: &Parcel) -> Result<Audit, Refusal> {
        Ok(audit::verify(parcel)?)
    }

    /// Syncs as far as the reach allows and keeps deadlines, until [`Self::close`]. Where there are threads, it needs
    /// tokio's multi-thread runtime.
    pub async fn run(&self) -> Result<(), Refusal> {
        let closing = self.0.closing.subscribe();
        let ran = tokio::select! {
            ran = sync::run(self, &*self.0.transport, &closing) => ran,
            failed = self.keep_deadlines() => failed,
        };
        if *closing.borrow() {
            return Ok(());
        }
        Ok(ran.inspect_err(|failure| tracing::error!("sync has stopped: {failure}"))?)
    }

    /// Uses the relay that the page's host names, until the player chooses one or joins a group that has its own.
    pub fn lend_relay(&self, url: &str) -> Result<(), Refusal> {
        sync::relay_url(url)?;
        Ok(self.at_home(|home| connection::lend_relay(home, Relay::Own(url.into())))?)
    }

    /// Opens a fresh endpoint, and listens before it passes a deadline. For a device that has slept, whose connections
    /// may be dead with no sign of it.
    pub fn reconnect(&self) {
        _ = self.at_home(|home| {
            listen_afresh(home);
            home.wakings.fetch_add(1, Ordering::Relaxed);
            home.bell.ring(None, [Part::Network]);
            Ok(())
        });
    }

    /// Hangs up, and lets go of the store.
    pub async fn close(&self) {
        self.0.closing.send_replace(true);
        self.0.closing.closed().await;
        self.0.home.write().unwrap_or_else(PoisonError::into_inner).take();
    }

    async fn keep_deadlines(&self) -> Result<()> {
        let lapses = || self.at_home(|home| Ok(home.lapses.load(Ordering::Relaxed)));
        loop {
            let before = lapses()?;
            for _ in 0..DEADLINE_PULSES {
                let start = self.0.clock.now();
                sleep(PULSE).await;
                if self.0.clock.now().saturating_sub(start) > SLUMBER.as_secs() {
                    tracing::info!("awake again");
                    patiently(|| self.reconnect());
                }
            }
            if lapses()? == before {
                patiently(|| {
                    self.at_home(|home| {
                        home.slots().values().for_each(|slot| slot.with(&home.bell, Moot::keep_deadline));
                        Ok(())
                    })
                })?;
            }
        }
    }

    /// `work` must not call this again, or it could wait on a close that waits on it.
    fn at_home<T>(&self, work: impl FnOnce(&Home) -> Result<T>) -> Result<T> {
        let home = self.0.home.read().unwrap_or_else(PoisonError::into_inner);
        work(home.as_ref().ok_or_else(|| refusal(Cause::Unavailable, "Warmoot is closing"))?)
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn moot<T>(&self, campaign: Id, work: impl FnOnce(&mut Moot) -> T) -> Result<T> {
        self.at_home(|home| home.with(campaign, |moot| Ok(work(moot))))
    }
}

/// No deadline passes until the device has synced, or waited its time again.
fn listen_afresh(home: &Home) {
    home.lapses.fetch_add(1, Ordering::Relaxed);
    home.slots().values().for_each(|slot| slot.with(&home.bell, Moot::wake));
}

impl Harbour for Core {
    fn setting(&self) -> Result<Setting> {
        self.at_home(|home| Ok(connection::setting(home)))
    }

    fn campaigns(&self) -> Result<Vec<Id>> {
        self.at_home(|home| Ok(home.slots().into_keys().collect()))
    }

    fn with<T>(&self, campaign: Id, work: impl FnOnce(&mut dyn Member) -> Result<T>) -> Result<T> {
        patiently(|| self.at_home(|home| home.with(campaign, |moot| work(moot))))
    }

    fn stirrings(&self, campaign: Id) -> Result<watch::Receiver<u64>> {
        self.at_home(|home| Ok(home.slot(campaign)?.stirrings.subscribe()))
    }

    fn comings_and_goings(&self) -> watch::Receiver<()> {
        self.0.bell.comings_and_goings.subscribe()
    }

    fn settled(&self) -> BoxFuture<io::Result<()>> {
        let closed =
            |failure: Failure| -> BoxFuture<_> { Box::pin(std::future::ready(Err(io::Error::other(failure.refusal)))) };
        self.at_home(|home| Ok(home.folder.settled())).unwrap_or_else(closed)
    }

    fn report(&self, listening: Option<Listening>) {
        _ = self.at_home(|home| {
            let before = std::mem::replace(&mut *lock(&home.listening), listening.clone());
            let Some((before, now)) = before.zip(listening) else { return Ok(()) };
            if now.has_moved_from(&before) {
                patiently(|| listen_afresh(home));
            }
            if before.relay != now.relay {
                home.bell.ring(None, [Part::Network]);
            }
            Ok(())
        });
    }
}
