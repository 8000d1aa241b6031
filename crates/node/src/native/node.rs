//! The handle that desktop front ends hold.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use tokio::{sync::watch, task::JoinSet};
use warmoot_api::{Changes, Query, Reach, Refusal, Reply, Request};

use super::{
    clerk,
    disk::Disk,
    error::Error,
    files::{self, failed},
    herald, paths,
    system::{Sockets, SystemClock},
};
use crate::{home::Core, platform::Platform};

/// `WARMOOT_HOME`, or the system's place for an app's data.
pub fn default_home() -> Result<PathBuf, Error> {
    let chosen = std::env::var_os("WARMOOT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = chosen.or_else(|| Some(dirs::data_local_dir()?.join("warmoot")));
    home.ok_or_else(|| Error::Refused("this account has no data folder: set WARMOOT_HOME".into()))
}

/// A [`Core`] over a folder, which also takes the requests that name a file. Clones share it.
#[derive(Clone)]
pub struct Node {
    pub(crate) core: Core,
    home: Arc<Path>,
}

// Callers may catch a panic around a request, which leaves the home open.
impl std::panic::UnwindSafe for Node {}
impl std::panic::RefUnwindSafe for Node {}

impl Node {
    /// Opens no connection: see [`Self::run`]. With no reach, `WARMOOT_NETWORK` sets it, or else the home's setting.
    pub fn open(home: &Path, reach: impl Into<Option<Reach>>) -> Result<Self, Error> {
        let from_env = || std::env::var_os("WARMOOT_NETWORK").map(|word| word.to_string_lossy().parse::<Reach>());
        let reach = reach.into().map(Ok).or_else(from_env).transpose().map_err(Error::Refused)?;
        let platform = Platform::new(Arc::new(Disk::open(home)?), Arc::new(SystemClock), Arc::new(Sockets));
        let core = Core::try_open(&platform, reach)?;
        // This shows that the home has had a key, should that ever go missing.
        let campaigns = home.join("campaigns");
        files::make_folder(&campaigns).map_err(failed("create", &campaigns))?;
        Ok(Self { core, home: home.into() })
    }

    /// Blocks until whatever the request changed is on disk.
    pub fn call(&self, request: Request) -> Result<Reply, Error> {
        Ok(paths::answer(&self.core, &self.home, request)?)
    }

    /// As [`Self::call`], with the cause of a refusal.
    pub fn answer(&self, request: Request) -> Result<Reply, Refusal> {
        Ok(paths::answer(&self.core, &self.home, request)?)
    }

    /// As [`Self::answer`], with the query's own type of reply.
    pub fn ask<Q: Query>(&self, query: Q) -> Result<Q::Reply, Refusal> {
        Q::read(self.answer(query.request())?)
    }

    /// Ticks whenever an answer may have changed.
    pub fn changes(&self) -> watch::Receiver<u64> {
        self.core.changes()
    }

    pub fn changes_since(&self, seen: u64) -> Changes {
        self.core.changes_since(seen)
    }

    /// Refuses with the cause if the home can only be read.
    pub fn writable(&self) -> Result<(), Error> {
        Ok(self.core.writable()?)
    }

    /// What is amiss with the home as a whole, in sentences.
    pub fn warnings(&self) -> Vec<String> {
        self.core.warnings()
    }

    /// See [`Core::invitation_in`].
    pub fn invitation_in(text: &str) -> Option<String> {
        Core::invitation_in(text)
    }

    /// Syncs as far as the reach allows, keeps deadlines, sends nudges and answers the CLI, until [`Self::close`].
    /// Needs tokio's multi-thread runtime.
    pub async fn run(&self) -> Result<(), Error> {
        // A task of its own, so that it shows signs of life while this one waits for a campaign.
        let mut desk = JoinSet::new();
        desk.spawn(clerk::attend(self.core.clone(), self.home.clone()));
        let core = self.core.clone();
        desk.spawn(async move { _ = herald::attend(core).await });
        let ran = self.core.run().await;
        desk.shutdown().await;
        Ok(ran?)
    }

    /// Hangs up, and frees the home for another process.
    pub async fn close(&self) {
        self.core.close().await;
    }
}
