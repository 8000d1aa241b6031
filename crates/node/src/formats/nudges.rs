//! The notes about whom this device nudges, and the addresses that it may call to do so.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use url::Url;
use warmoot_api::Subscription;
use warmoot_table::Id;

/// Chrome's, Firefox's, Edge's and Safari's. One that starts with a dot has hosts of many names.
const PUSH_SERVICES: [&str; 4] =
    ["fcm.googleapis.com", "updates.push.services.mozilla.com", ".notify.windows.com", ".push.apple.com"];
pub const MAX_ADDRESS: usize = 2000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Nudges {
    /// This browser's own.
    pub subscription: Option<Subscription>,
    /// Friends', by their device.
    pub pockets: BTreeMap<String, Ear<Subscription>>,
    pub webhook: Option<Ear<String>>,
}

/// Somewhere to send nudges.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ear<Address> {
    pub address: Address,
    /// What the last one was about.
    pub told: Option<Id>,
    /// Its service has said that there is no such address.
    pub is_gone: bool,
    pub trouble: Option<String>,
}

impl<Address> Ear<Address> {
    pub fn new(address: Address) -> Self {
        Self { address, told: None, is_gone: false, trouble: None }
    }

    pub fn awaits(&self, occasion: Id) -> bool {
        !self.is_gone && self.told != Some(occasion)
    }
}

/// A subscription comes from a friend's app, and must not make ours call anything but a push service.
pub fn push_address(subscription: &Subscription) -> Option<Url> {
    let Subscription { endpoint, p256dh, auth, public_key, private_key, origin, .. } = subscription;
    let is_modest = [endpoint, p256dh, auth, public_key, private_key, origin].iter().all(|it| it.len() <= MAX_ADDRESS);
    let url = Url::parse(endpoint).ok().filter(|_| is_modest)?;
    let host = url.domain()?;
    let is_known = PUSH_SERVICES.iter().any(|it| if it.starts_with('.') { host.ends_with(it) } else { host == *it });
    let is_plain =
        url.scheme() == "https" && url.port().is_none() && url.username().is_empty() && url.password().is_none();
    (is_known && is_plain).then_some(url)
}

#[test]
fn only_a_known_push_service_is_an_address() {
    let is_taken = |endpoint: &str| {
        let mut subscription = Subscription::default();
        subscription.endpoint = endpoint.into();
        push_address(&subscription).is_some()
    };
    for host in [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "wns2-db5p.notify.windows.com",
        "web.push.apple.com",
    ] {
        assert!(is_taken(&format!("https://{host}/a?b=c")), "{host}");
        for refused in [
            format!("http://{host}/"),
            format!("https://{host}:8443/"),
            format!("https://{host}.club.invalid/"),
            format!("https://{host}@club.invalid/"),
            format!("https://anna@{host}/"),
            format!("https://club.invalid\\.{host}/"),
            format!("https://club.invalid/{host}"),
            format!("https://club.invalid#.{host}"),
            format!("https://{host}/{:2000}a", ""),
        ] {
            assert!(!is_taken(&refused), "{refused}");
        }
    }
    assert!(
        !["https://127.0.0.1/", "https://xpush.apple.com/", "https://xfcm.googleapis.com/", ""]
            .into_iter()
            .any(is_taken)
    );
}
