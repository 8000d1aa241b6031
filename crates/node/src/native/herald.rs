//! Sending nudges, for as long as a node runs. Every call to a push service or a webhook is made here.

use std::{net::SocketAddr, time::Duration};

use iroh::tls::{CaTlsConfig, default_provider};
use reqwest::{Client, RequestBuilder, Response, header::RETRY_AFTER, redirect::Policy};
use tokio::time::{Instant, sleep, timeout};
use url::Url;
use warmoot_api::Reach;
use warmoot_table::Id;

use super::{push, system::SystemClock};
use crate::{
    error::Result,
    features::nudges::{self, Nudge, Outcome, Recipient},
    formats::{
        nudges::push_address,
        webhook::{self, Service},
    },
    home::Core,
    platform::{Clock, patiently},
    sync::{Harbour, is_within},
};

/// After a change, so that a round which is about to close is not announced.
const SETTLE: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_secs(20);
const PATIENCE: Duration = Duration::from_secs(15);
const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
/// With a reach of loopback, this names a port there that stands in for every push service.
const PUSH_AT: &str = "WARMOOT_PUSH_AT";

/// A recipient that is not to be tried again yet.
struct Pause {
    to: Recipient,
    length: Duration,
    ends: Instant,
}

/// Until the home closes.
pub async fn attend(core: Core) -> Result<()> {
    let (mut changes, mut pauses) = (core.changes(), Vec::<Pause>::new());
    loop {
        sleep(SETTLE).await;
        changes.mark_unchanged();
        let (reach, due) = (core.setting()?.network.reach, due(&core)?);
        pauses.retain(|pause| pause.ends > Instant::now() || due.iter().any(|(_, nudge)| nudge.to == pause.to));
        for (campaign, nudge) in due {
            if pauses.iter().any(|pause| pause.to == nudge.to && pause.ends > Instant::now()) {
                continue;
            }
            let last = pauses.extract_if(.., |pause| pause.to == nudge.to).last();
            let (outcome, asked) = send(reach, campaign, &nudge).await;
            if let Outcome::Delayed(_) = outcome {
                let length = last.map_or(FIRST_PAUSE, |last| last.length * 2).min(LONGEST_PAUSE).max(asked);
                pauses.push(Pause { to: nudge.to.clone(), length, ends: Instant::now() + length });
            }
            patiently(|| core.moot(campaign, |moot| moot.nudged(&nudge, outcome)))?;
        }
        let soonest = pauses.iter().map(|pause| pause.ends.saturating_duration_since(Instant::now())).min();
        _ = timeout(soonest.unwrap_or(GLANCE).min(GLANCE), changes.changed()).await;
    }
}

fn due(core: &Core) -> Result<Vec<(Id, Nudge)>> {
    let mut due = Vec::new();
    for campaign in core.campaigns()? {
        let nudges = patiently(|| core.moot(campaign, |moot| nudges::due(&moot.chair())))?;
        due.extend(nudges.into_iter().map(|nudge| (campaign, nudge)));
    }
    Ok(due)
}

/// With how long the service has asked to be left alone.
async fn send(reach: Reach, campaign: Id, nudge: &Nudge) -> (Outcome, Duration) {
    match request(reach, campaign, nudge) {
        Err(outcome) => (outcome, Duration::ZERO),
        Ok(request) => match request.send().await {
            Ok(response) => (judge(&response), asked_pause(&response).unwrap_or_default()),
            // The error's own words hold the address.
            Err(_) => (Outcome::Delayed("it could not be reached, and will be tried again".into()), Duration::ZERO),
        },
    }
}

fn request(reach: Reach, campaign: Id, nudge: &Nudge) -> Result<RequestBuilder, Outcome> {
    let unusable = || Outcome::Gone("its address or its keys cannot be used".into());
    let (address, headers, body) = match &nudge.to {
        Recipient::Pocket(_, subscription) => {
            let address = push_address(subscription).ok_or_else(unusable)?;
            let push = push::push(subscription, &address, &format!("{campaign:.16}"), &nudge.text, SystemClock.now());
            let push = push.ok_or_else(unusable)?;
            (stand_in(reach, &address).unwrap_or(address), push.headers.to_vec(), push.body)
        }
        Recipient::Webhook(address) => {
            let address = webhook::address(address).map_err(|_| unusable())?;
            let (kind, body) = Service::at(&address).post(&nudge.text);
            (address, vec![("Content-Type", kind.into())], body)
        }
    };
    if !is_within(reach, &address) {
        return Err(Outcome::Delayed("it lies beyond the reach that this device has".into()));
    }
    let client = client(reach).ok_or_else(|| Outcome::Delayed("this device could not set up TLS".into()))?;
    Ok(headers.into_iter().fold(client.post(address).body(body), |request, (name, value)| request.header(name, value)))
}

fn stand_in(reach: Reach, address: &Url) -> Option<Url> {
    let socket: SocketAddr = std::env::var(PUSH_AT).ok().filter(|_| reach == Reach::Loopback)?.parse().ok()?;
    let mut stand_in = Url::parse(&format!("http://{socket}")).ok()?;
    stand_in.set_path(address.path());
    Some(stand_in)
}

/// It follows no redirect, which could lead anywhere.
fn client(reach: Reach) -> Option<Client> {
    let tls = CaTlsConfig::embedded().client_config(default_provider()).ok()?;
    let builder = Client::builder().tls_backend_preconfigured(tls).redirect(Policy::none()).timeout(PATIENCE);
    let builder = builder.user_agent(concat!("Warmoot/", env!("CARGO_PKG_VERSION")));
    if reach == Reach::Internet { builder } else { builder.no_proxy() }.build().ok()
}

fn judge(response: &Response) -> Outcome {
    let status = response.status();
    match status.as_u16() {
        200..300 => Outcome::Sent,
        408 | 429 | 500.. => Outcome::Delayed(format!("it answered {status}, and will be tried again")),
        // Discord bans those who go on calling a webhook that has answered so.
        401 | 403 | 404 | 410 => {
            Outcome::Gone(format!("it answered {status}, so nothing more is sent until it is set again"))
        }
        _ => Outcome::Refused(format!("it answered {status} to the last post")),
    }
}

/// In seconds or as a date, and up to a day.
fn asked_pause(response: &Response) -> Option<Duration> {
    let text = response.headers().get(RETRY_AFTER)?.to_str().ok()?.trim();
    let until =
        || Some(jiff::fmt::rfc2822::parse(text).ok()?.timestamp().as_second() as f64 - SystemClock.now() as f64);
    Duration::try_from_secs_f64(text.parse().ok().or_else(until)?).ok().map(|pause| pause.min(24 * LONGEST_PAUSE))
}
