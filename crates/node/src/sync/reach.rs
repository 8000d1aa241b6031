//! How far this device may reach. The only way to a berth, or to an address to call, is here.

use std::net::{IpAddr, SocketAddr};

use iroh::{EndpointAddr, EndpointId, RelayUrl, SecretKey, TransportAddr};
use url::Url;
use warmoot_api::{Cause, Network, Reach, Relay};
use warmoot_table::Device;

use crate::{
    error::{Result, refusal, require},
    formats::{Whereabouts, wire::ALPN},
    platform::Berth,
};

pub fn berth(network: &Network, key: SecretKey, port: u16) -> Berth {
    Berth { network: network.clone(), own_relay: own_relay(network), key, port, alpns: vec![ALPN.to_vec()] }
}

fn is_public(network: &Network) -> bool {
    network.reach == Reach::Internet && network.relay == Relay::Public
}

pub fn relay_url(text: &str) -> Result<RelayUrl> {
    let url = text.trim().parse::<RelayUrl>().ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| {
        refusal(Cause::BadInput, format!("a relay's address starts with https:// or http://, unlike {text:?}"))
    })
}

/// Whether it is one of iroh's.
fn is_public_relay(url: &RelayUrl) -> bool {
    url.host_str().is_some_and(|host| host.trim_end_matches('.').ends_with(".iroh.link"))
}

/// The group's relay that a friend has named, if we could use it.
pub fn offered_relay(reach: Reach, told: &Whereabouts) -> Option<Relay> {
    let text = told.relay.clone().filter(|_| told.is_modest())?;
    usable_relay(reach, &text).filter(|url| !is_public_relay(url)).map(|_| Relay::Own(text))
}

/// Another's relay, if it is within reach and means here what it meant there.
fn usable_relay(reach: Reach, text: &str) -> Option<RelayUrl> {
    let url = own_relay(&Network { reach, relay: Relay::Own(text.into()) })?;
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    // A browser will not open a plain socket from a secure page.
    let is_barred = cfg!(target_family = "wasm") && url.scheme() == "http";
    (if is_local { reach != Reach::Internet } else { !is_barred }).then_some(url)
}

/// iroh ends its own relays' names in a dot, which Safari cannot open. Two spellings would be two relays to it.
fn spelled(url: RelayUrl, in_browser: bool) -> RelayUrl {
    let (Some(host), true) = (url.host_str(), is_public_relay(&url)) else { return url };
    let dot = if in_browser { "" } else { "." };
    format!("https://{}{dot}", host.trim_end_matches('.')).parse().unwrap_or(url)
}

/// An IP address, with `port` unless it names another.
pub fn public_address(text: &str, port: u16) -> Result<SocketAddr> {
    let address = text.parse().or_else(|_| text.parse().map(|ip| SocketAddr::new(ip, port)));
    let address = address.ok().filter(|it| it.is_ipv4() && !it.ip().is_unspecified() && !it.ip().is_multicast());
    let address = address.ok_or_else(|| {
        refusal(
            Cause::BadInput,
            format!("a public address is four numbers and perhaps a port, such as 203.0.113.7:24816, unlike {text:?}"),
        )
    })?;
    require(address.port() >= 1024, Cause::BadInput, "ports below 1024 belong to the system: choose a higher one")?;
    Ok(address)
}

/// The group's relay, if it is within reach. Short of the internet, that takes a numeric address.
pub fn own_relay(network: &Network) -> Option<RelayUrl> {
    let Relay::Own(text) = &network.relay else { return None };
    relay_url(text).ok().filter(|url| is_within(network.reach, url))
}

pub fn is_within(reach: Reach, url: &Url) -> bool {
    reach == Reach::Internet || url.host_str().and_then(|host| host.parse().ok()).is_some_and(|ip| allows(reach, ip))
}

fn allows(reach: Reach, ip: IpAddr) -> bool {
    match (reach, ip) {
        (Reach::Off, _) => false,
        (Reach::Loopback, _) | (Reach::Lan, IpAddr::V6(_)) => ip.is_loopback(),
        (Reach::Lan, IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        (Reach::Internet, _) => true,
    }
}

/// The part of what others have told us that is within reach. iroh dials whatever it is given.
pub fn address<'a>(
    network: &Network,
    is_relay_lent: bool,
    device: Device,
    told: impl Iterator<Item = &'a Whereabouts>,
) -> Option<EndpointAddr> {
    let mut address = EndpointAddr::new(EndpointId::from_bytes(&device.0).ok()?);
    address = address.with_addrs(own_relay(network).map(TransportAddr::Relay));
    for Whereabouts { sockets, relay } in told {
        let sockets = sockets.iter().filter(|it| allows(network.reach, it.ip())).copied().map(TransportAddr::Ip);
        let relay = relay.iter().filter(|_| is_public(network) || is_relay_lent);
        let relay = relay.filter_map(|text| usable_relay(network.reach, text));
        let relay = relay.map(|url| spelled(url, cfg!(target_family = "wasm")));
        address = address.with_addrs(sockets.chain(relay.map(TransportAddr::Relay)));
    }
    (matches!(network.reach, Reach::Lan | Reach::Internet) || !address.is_empty()).then_some(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_groups_relay_within_reach_is_taken_from_an_invitation() {
        for (reach, url, is_taken) in [
            (Reach::Internet, "https://club.invalid/", true),
            (Reach::Internet, "https://euc1-1.relay.n0.iroh.link./", false),
            (Reach::Internet, "https://euc1-1.relay.n0.iroh.link/", false),
            (Reach::Internet, "ftp://club.invalid/", false),
            (Reach::Internet, "http://127.0.0.1:3340/", false),
            (Reach::Loopback, "https://club.invalid/", false),
            (Reach::Loopback, "http://127.0.0.1:3340/", true),
            (Reach::Off, "http://127.0.0.1:3340/", false),
        ] {
            let told = Whereabouts { relay: Some(url.into()), ..Whereabouts::default() };
            assert_eq!(offered_relay(reach, &told), is_taken.then(|| Relay::Own(url.into())), "{url}");
        }
    }

    #[test]
    fn a_public_relay_ends_in_a_dot_everywhere_but_in_a_browser() {
        let both = |url: &str| [false, true].map(|in_browser| spelled(url.parse().unwrap(), in_browser).to_string());
        let expected = ["https://a.relay.n0.iroh.link./", "https://a.relay.n0.iroh.link/"];
        expected.iter().for_each(|url| assert_eq!(both(url), expected));
        assert_eq!(both("http://club.invalid:81/"), ["http://club.invalid:81/"; 2]);
    }

    #[test]
    fn no_address_beyond_the_reach_is_ever_offered_to_iroh() {
        let sockets = ["127.0.0.1:1", "192.168.1.2:2", "203.0.113.9:3"].map(|it| it.parse().unwrap()).into();
        let told = [Whereabouts { sockets, relay: Some("https://told.invalid".into()) }];
        let device = Device(*SecretKey::from_bytes(&[1; 32]).public().as_bytes());
        let offered = |reach, relay, is_lent| {
            let address = address(&Network { reach, relay }, is_lent, device, told.iter())?;
            let ports = address.ip_addrs().map(|socket| socket.port().to_string());
            let relays = address.relay_urls().map(|url| url.host_str().unwrap().to_owned());
            Some(ports.chain(relays).collect::<Vec<_>>().join(" "))
        };
        let own = |host: &str| Relay::Own(format!("http://{host}"));
        assert_eq!(offered(Reach::Off, own("127.0.0.1"), true), None);
        assert_eq!(offered(Reach::Lan, own("10.0.0.1"), true).unwrap(), "1 2 10.0.0.1");
        assert_eq!(offered(Reach::Internet, own("ours.invalid"), true).unwrap(), "1 2 3 ours.invalid told.invalid");
        for (reach, relay, expected) in [
            (Reach::Loopback, Relay::Public, "1"),
            (Reach::Loopback, own("10.0.0.1"), "1"),
            (Reach::Lan, Relay::Public, "1 2"),
            (Reach::Lan, own("ours.invalid"), "1 2"),
            (Reach::Lan, own("10.0.0.1"), "1 2 10.0.0.1"),
            (Reach::Internet, Relay::Public, "1 2 3 told.invalid"),
            (Reach::Internet, own("ours.invalid"), "1 2 3 ours.invalid"),
            (Reach::Internet, Relay::None, "1 2 3"),
        ] {
            assert_eq!(offered(reach, relay, false).unwrap(), expected);
        }
    }
}
