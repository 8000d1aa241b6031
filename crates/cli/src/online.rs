//! The commands that open a connection.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::{runtime::Runtime, time::timeout};
use warmoot_api::{Act, Query, Reach, Stage, Summary, View, query};
use warmoot_node::{Desk, Node};

use crate::{
    args::{CornerArgs, KeepingArgs},
    corner::Corner,
    output::{Outcome, Output, aside, progress},
    place::{Place, Visit},
    status::{self, status},
};

/// How long nothing must change before a sync counts as finished.
const QUIET: Duration = Duration::from_secs(2);
pub const USUAL_WAIT: u32 = 15;

pub fn join(place: &Place, request: impl Query<Reply = String>, wait: u32) -> Outcome<Output> {
    let visit = place.enter(request)?;
    if visit.is_offline()? { status(&visit) } else { connect(&visit, wait) }
}

pub fn sync(visit: &Visit, wait: u32) -> Outcome<Output> {
    visit.desk.node().map_or(Ok(()), Node::writable)?;
    if visit.is_offline()? {
        return Err("the network is off: choose another with --network, or use `export` and `import`".into());
    }
    connect(visit, wait)
}

/// Stays online until someone has been reached and all is quiet, or the wait is over.
fn connect(visit: &Visit, wait: u32) -> Outcome<Output> {
    let patience = Instant::now() + Duration::from_secs(wait.into());
    progress(&format!("Calling the others, for up to {wait} seconds"));
    let watch = async {
        let (mut last, mut since) = (None::<(View, u64)>, Instant::now());
        loop {
            let view = tokio::task::block_in_place(|| visit.view())?;
            if let Stage::Knocking { refusal: Some(reason), .. } = &view.stage {
                return Err(format!("not admitted: {reason}").into());
            }
            let now = (view, visit.desk.node().map_or(0, |node| *node.changes().borrow()));
            if last.as_ref() != Some(&now) {
                since = Instant::now();
            }
            let met = |name: &&String| last.as_ref().is_none_or(|(before, _)| !before.online.contains(name));
            now.0.online.iter().filter(met).for_each(|name| progress(&format!("Syncing with {name}")));
            let reached = !now.0.online.is_empty();
            if since.elapsed() >= QUIET && (reached || Instant::now() >= patience) {
                let mut output = tokio::task::block_in_place(|| status(visit))?;
                if reached {
                    output.lines.insert(0, format!("Synced with {}.", now.0.online.join(", ")));
                } else if !matches!(now.0.stage, Stage::Knocking { heard: true, .. }) {
                    let connections = tokio::task::block_in_place(|| visit.act(query::Connections))?;
                    output.lines.splice(..0, connections.advice.into_iter().take(1));
                }
                return Ok(output);
            }
            last = Some(now);
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    };
    while_online(visit.desk.node(), watch)
}

/// Stays online until it is done and all is quiet, or the wait is over. `then` is told whether it is done.
pub fn until(
    visit: &Visit,
    wait: u32,
    is_done: impl Fn() -> Outcome<bool>,
    then: impl FnOnce(bool) -> Outcome<Output>,
) -> Outcome<Output> {
    if visit.is_offline()? {
        return then(is_done()?);
    }
    let patience = Instant::now() + Duration::from_secs(wait.into());
    while_online(visit.desk.node(), async {
        while !tokio::task::block_in_place(&is_done)? {
            if Instant::now() >= patience {
                return tokio::task::block_in_place(|| then(false));
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        if let Some(mut changes) = visit.desk.node().map(Node::changes) {
            while let Ok(Ok(())) = timeout(QUIET, changes.changed()).await {}
        }
        tokio::task::block_in_place(|| then(true))
    })
}

pub fn serve(place: &Place, join: Option<query::Watch>, keeping: KeepingArgs, corner: CornerArgs) -> Outcome<Output> {
    let desk = place.desk()?;
    let node = desk.node().ok_or("the app or another `serve` already has this home online")?;
    node.writable()?;
    let corner = Corner::open(node, corner)?;
    if !keeping.no_keeping {
        desk.ask(query::OfferKeeping { owner: keeping.owner })?;
    }
    join.map(|request| desk.ask(request)).transpose()?;
    if desk.ask(query::Network(None))?.reach == Reach::Off {
        aside("The network is off, so only deadlines are kept.");
    }
    aside("Serving until interrupted.");
    let narrate = async {
        let (mut changes, mut told) = (node.changes(), Vec::new());
        loop {
            let campaigns = tokio::task::block_in_place(|| desk.ask(query::Campaigns))?;
            let warnings = tokio::task::block_in_place(|| node.warnings());
            let warnings = warnings.iter().map(|warning| format!("Warning: {warning}"));
            let summaries = tokio::task::block_in_place(|| {
                campaigns.iter().flat_map(|it| narration(&desk, it)).collect::<Vec<_>>()
            });
            let lines: Vec<_> = summaries.into_iter().chain(warnings).collect();
            lines.iter().filter(|line| !told.contains(*line)).for_each(|line| aside(line));
            told = lines;
            changes.changed().await?;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    };
    while_online(Some(node), async {
        tokio::select! {
            stopped = tokio::signal::ctrl_c() => Ok(stopped?),
            failed = narrate => failed,
            Some(failed) = async { Some(corner?.run().await) } => failed,
        }
    })?;
    Ok(Output::line("Stopped.", json!({})))
}

/// Where a campaign stands, whose seats are kept here, and any trouble with its webhook.
fn narration(desk: &Desk, campaign: &Summary) -> Vec<String> {
    let kept = desk.ask(query::Devices.within(&campaign.id)).unwrap_or_default().kept;
    let kept: Vec<_> = kept.into_iter().filter(|seat| seat.is_here).map(|seat| seat.player).collect();
    let keeping = if kept.is_empty() { String::new() } else { format!(". Keeping the seats of {}", kept.join(", ")) };
    let trouble = desk.ask(query::Webhook(None).within(&campaign.id)).ok().flatten().and_then(|it| it.trouble);
    let trouble = trouble.map(|trouble| format!("Warning: the webhook of {}: {trouble}.", campaign.name));
    [status::summary(campaign) + &keeping].into_iter().chain(trouble).collect()
}

/// With no node, the process that has the home is online for us. Our own node is closed afterwards.
fn while_online<T>(node: Option<&Node>, work: impl Future<Output = Outcome<T>>) -> Outcome<T> {
    Runtime::new()?.block_on(async {
        let Some(node) = node.cloned() else { return work.await };
        let mut running = tokio::spawn({
            let node = node.clone();
            async move { node.run().await }
        });
        let done = tokio::select! {
            done = work => done,
            ran = &mut running => Err(ran?.err().map_or("the connection ended".into(), Into::into)),
        };
        _ = timeout(Duration::from_secs(5), node.close()).await;
        done
    })
}
