//! What the connection page says.

use warmoot_api::{Connection, Network, Reach, Relay};

use super::{Whereabouts, reach::own_relay};

const BY_FILE: &str = "You can always play by file: save a turn file, post it in your group chat, and open the ones \
                       that others post.";

/// `listening` is where this computer can be reached, if it is online.
pub fn advice(network: &Network, listening: Option<&Whereabouts>, peers: &[Connection]) -> Vec<String> {
    let online: Vec<_> = peers.iter().filter(|peer| peer.online).map(|peer| peer.name.as_str()).collect();
    let wants_relay =
        own_relay(network).is_some() || *network == Network { reach: Reach::Internet, relay: Relay::Public };
    let mut advice = vec![match network.reach {
        Reach::Off => return vec!["The network is off, so this computer talks to nobody.".into(), BY_FILE.into()],
        _ if peers.is_empty() => return vec!["Nobody else is in this campaign, so there is nobody to reach.".into()],
        _ if listening.is_none() => "Warmoot is not online on this computer just now.".into(),
        _ if online.is_empty() => "Nobody else is reachable just now. Most likely their apps are closed.".into(),
        _ if online.len() == peers.len() => return vec!["Everyone is reachable.".into()],
        _ => format!("Connected to {}. What you seal is passed on to the others from there.", online.join(", ")),
    }];
    advice.extend(
        match network.reach {
            _ if matches!(network.relay, Relay::Own(_)) && !wants_relay => {
                Some("Your group's relay is not used, because it lies beyond the reach that you have chosen.")
            }
            _ if wants_relay && listening.is_some_and(|at| !at.has_relay()) => {
                Some("No relay has answered. Check your connection, and that a firewall is not blocking Warmoot.")
            }
            Reach::Loopback => {
                Some("Only apps on this same computer can be reached. For friends, choose the internet.")
            }
            Reach::Lan => Some("Only computers on this local network can be reached."),
            _ if !wants_relay => Some("With no relay, two homes behind routers usually cannot reach each other."),
            _ => None,
        }
        .map(String::from),
    );
    if online.is_empty() {
        advice.push(
            "If you are rarely online together, leave Warmoot running, or run `warmoot serve` on a spare machine."
                .into(),
        );
        advice.push(BY_FILE.into());
    }
    advice
}
