//! How far this device may reach. The only endpoint constructor and the only way to an address are here.

use std::{
    collections::BTreeSet,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
};

use iroh::{
    Endpoint, EndpointAddr, EndpointId, RelayMode, SecretKey, TransportAddr, dns::DnsResolver, endpoint::presets,
};
use serde::{Deserialize, Serialize};
use warmoot_table::Device;

use super::wire::ALPN;
use crate::error::{Error, Result, refusal};

const MAX_SOCKETS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Off,
    /// This computer only.
    Loopback,
    /// Private addresses only, with no relay or lookup.
    Lan,
    /// Anywhere, with iroh's public relays and address lookup.
    Internet,
}

impl FromStr for Reach {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match word.trim().to_lowercase().as_str() {
            "off" => Ok(Self::Off),
            "loopback" => Ok(Self::Loopback),
            "lan" => Ok(Self::Lan),
            "internet" => Ok(Self::Internet),
            _ => Err(refusal(format!("the network is off, loopback, lan or internet, not {word:?}"))),
        }
    }
}

impl Reach {
    /// `WARMOOT_NETWORK`, or else the internet, since players live far apart.
    pub fn from_env() -> Result<Self> {
        std::env::var_os("WARMOOT_NETWORK").map_or(Ok(Self::Internet), |word| word.to_string_lossy().parse())
    }

    pub(crate) async fn bind(self, key: SecretKey, port: u16) -> Result<Endpoint> {
        let local = || {
            let no_dns = DnsResolver::builder().disable_fallback().build();
            Endpoint::builder(presets::Minimal)
                .relay_mode(RelayMode::Disabled)
                .clear_address_lookup()
                .dns_resolver(no_dns)
        };
        let (builder, ip) = match self {
            Self::Off => return Err(refusal("the network is off")),
            Self::Loopback => (local().clear_ip_transports(), Ipv4Addr::LOCALHOST),
            Self::Lan => (local().clear_ip_transports(), Ipv4Addr::UNSPECIFIED),
            Self::Internet => (Endpoint::builder(presets::N0), Ipv4Addr::UNSPECIFIED),
        };
        let builder = builder.secret_key(key).alpns(vec![ALPN.to_vec()]).bind_addr((ip, port)).map_err(refusal)?;
        builder.bind().await.map_err(|error| refusal(format!("cannot open a network port: {error}")))
    }

    fn allows(self, ip: IpAddr) -> bool {
        match (self, ip) {
            (Self::Off, _) => false,
            (Self::Loopback, _) | (Self::Lan, IpAddr::V6(_)) => ip.is_loopback(),
            (Self::Lan, IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
            (Self::Internet, _) => true,
        }
    }

    /// The part of what others have told us that is within reach. iroh dials whatever it is given.
    pub(crate) fn address<'a>(
        self,
        device: Device,
        told: impl Iterator<Item = &'a Whereabouts>,
    ) -> Option<EndpointAddr> {
        let mut address = EndpointAddr::new(EndpointId::from_bytes(&device.0).ok()?);
        for Whereabouts { sockets, relay } in told {
            let sockets = sockets.iter().filter(|socket| self.allows(socket.ip())).copied().map(TransportAddr::Ip);
            let relay = relay.iter().filter(|_| self == Self::Internet).filter_map(|url| url.parse().ok());
            address = address.with_addrs(sockets.chain(relay.map(TransportAddr::Relay)));
        }
        (self == Self::Internet || !address.is_empty()).then_some(address)
    }
}

/// Where a device may be found. Only a hint: a connection proves the device's key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    sockets: BTreeSet<SocketAddr>,
    relay: Option<String>,
}

impl Whereabouts {
    pub fn loopback(port: u16) -> Self {
        Self { sockets: [(Ipv4Addr::LOCALHOST, port).into()].into(), relay: None }
    }

    pub fn of(endpoint: &Endpoint) -> Self {
        let address = endpoint.addr();
        let relay = address.relay_urls().next().map(ToString::to_string);
        Self { sockets: address.ip_addrs().take(MAX_SOCKETS).copied().collect(), relay }
    }

    pub fn is_modest(&self) -> bool {
        self.sockets.len() <= MAX_SOCKETS && self.relay.as_ref().is_none_or(|url| url.len() <= 200)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_address_beyond_the_reach_is_ever_offered_to_iroh() {
        let sockets = ["127.0.0.1:1", "192.168.1.2:2", "203.0.113.9:3"].map(|it| it.parse().unwrap()).into();
        let told = [Whereabouts { sockets, relay: Some("https://relay.invalid".into()) }];
        let device = Device(*SecretKey::from_bytes(&[1; 32]).public().as_bytes());
        let offered = |reach: Reach| {
            let address = reach.address(device, told.iter())?;
            Some((address.ip_addrs().map(SocketAddr::port).collect::<Vec<_>>(), address.relay_urls().count()))
        };
        assert_eq!(offered(Reach::Off), None);
        assert_eq!(offered(Reach::Loopback), Some((vec![1], 0)));
        assert_eq!(offered(Reach::Lan), Some((vec![1, 2], 0)));
        assert_eq!(offered(Reach::Internet), Some((vec![1, 2, 3], 1)));
    }
}
