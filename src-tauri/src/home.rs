//! The node behind the window. Nothing here runs on the window's thread, and every error is a sentence for a player.

use std::time::Duration;

use tauri::async_runtime::{spawn, spawn_blocking};
use tokio::sync::{OnceCell, watch};
use warmoot_api::{Reply, Request};
use warmoot_node::{Error, Node, default_home};

/// Everything is on disk already, so a slow goodbye to the other players is not worth a frozen window.
const GOODBYE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Home {
    node: OnceCell<Node>,
    /// Why the node stopped syncing, if it has.
    stopped: watch::Sender<Option<String>>,
}

impl Home {
    /// Opens the home at first need, and tries again at each need until it opens.
    pub async fn node(&self) -> Result<&Node, String> {
        self.node
            .get_or_try_init(|| async {
                let node = blocking(|| Node::open(&default_home()?, None)).await?;
                let (running, stopped) = (node.clone(), self.stopped.clone());
                spawn(async move { stopped.send_replace(running.run().await.err().map(|why| why.to_string())) });
                Ok(node)
            })
            .await
    }

    pub async fn call(&self, request: Request) -> Result<Reply, String> {
        let node = self.node().await?.clone();
        blocking(move || node.call(request)).await
    }

    /// Waits until the node's count of changes is other than `seen`, and gives it.
    pub async fn next_change(&self, seen: Option<u64>) -> Result<u64, String> {
        let (mut changes, mut stopped) = (self.node().await?.changes(), self.stopped.subscribe());
        tokio::select! {
            biased;
            count = changes.wait_for(|count| Some(*count) != seen) => count.map(|it| *it).map_err(|it| it.to_string()),
            Ok(why) = stopped.wait_for(Option::is_some) => Err(why.clone().unwrap_or_default()),
        }
    }

    pub async fn close(&self) {
        if let Some(node) = self.node.get() {
            _ = tokio::time::timeout(GOODBYE, node.close()).await;
        }
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> Result<T, String> {
    spawn_blocking(work).await.map_err(|crash| crash.to_string())?.map_err(|error| match error {
        Error::Busy(_) => format!("{error}. Close that window or command, and your campaigns will open here"),
        _ => error.to_string(),
    })
}
