//! What this device tells another in private, and what it makes of what it is told.

use std::collections::BTreeSet;

use warmoot_table::{Author, Device, SeatKeys};

use super::{chair::Chair, company, devices, keeping, waiting};
use crate::{
    error::Result,
    formats::{
        confidences::{Confidences, Offer, SeatWord},
        notes::Draft,
        to_json,
    },
    reading::{
        links::{self, Links},
        people::member,
    },
};

/// For `peer`, whose own latest word is `heard`. No key is sent before it has said what it holds.
pub fn confidences(chair: &Chair, peer: Device, heard: Option<&Confidences>) -> Confidences {
    let (silence, has_spoken) = (Confidences::default(), heard.is_some());
    let (heard, held) = (heard.unwrap_or(&silence), chair.signer.keyring.all().iter().chain(chair.signer.wards));
    let words = held.filter_map(|keys| word(chair, keys.author(), peer, heard));
    let seats: Vec<_> = words.map(|word| SeatWord { seed: word.seed.filter(|_| has_spoken), ..word }).collect();
    let subscription = chair.notes.nudges.subscription.clone();
    let round = chair.table.open_round().filter(|_| !seats.is_empty() || subscription.is_some());
    let lent = heard.seats.iter().filter(|word| word.seed.is_some() && chair.signer.keys_of(word.seat).is_none());
    let offer = keeping::offer(chair);
    let refusal = offer.and_then(|offer| lent.filter_map(|word| may_keep(chair, offer, word.seat).err()).next());
    let refuse_line = |secret| Some((secret, devices::offered(chair, &secret).err()?.to_string()));
    Confidences {
        round: round.map(|it| it.state_hash()),
        seats,
        offer,
        refusal: refusal.map(|it| it.to_string()),
        subscription,
        link: company::line_from(chair, peer),
        link_refusal: unused_line(chair, peer, heard).and_then(refuse_line),
    }
}

/// The secret of the line that this peer has read, unless it is one of our devices by now.
pub fn unused_line(chair: &Chair, peer: Device, heard: &Confidences) -> Option<[u8; 16]> {
    let is_ours =
        || chair.signer.ours().iter().any(|player| Links::of(chair.table, player).own_devices().contains(&peer));
    heard.link.filter(|_| !is_ours())
}

fn word(chair: &Chair, seat: Author, peer: Device, heard: &Confidences) -> Option<SeatWord> {
    let (fellowship, seed) = (&chair.notes.fellowship, chair.signer.keyring.seed(seat));
    let is_wanted = fellowship.passing.get(&seat.to_string()) == Some(&peer);
    if !is_wanted && !links::are_any(chair.table, seat) && seed.is_some() {
        return None;
    }
    let links = Links::of(chair.table, &member(chair.table, seat)?);
    let devices = links.devices();
    let is_lending = is_wanted
        && links.keeper == chair.signer.device
        && heard
            .offer
            .is_some_and(|it| !it.is_behind && keeping::within_limit(chair.table, peer, it, &[seat].into()).is_ok());
    // A machine that has just been sent the seat says that it holds it, before the seat has moved there.
    let is_fellow = devices.contains(&peer) && (devices.contains(&chair.signer.device) || seed.is_none());
    if !is_fellow && !is_lending {
        return None;
    }
    let is_owed = is_lending || links.is_lent(peer) || fellowship.owed_keys.get(&peer.to_string()) == Some(&seat);
    let seed = seed.filter(|_| is_owed && heard.of(seat).is_none());
    let round = chair.table.open_round()?.state_hash();
    Some(SeatWord {
        seat,
        seed,
        moves: chair.table.moves(seat),
        draft: chair.drafts.get(&seat.to_string()).filter(|draft| draft.round == round).cloned(),
        gone_on: waiting::has_gone_on(chair, seat),
        standing: fellowship.standing(seat),
    })
}

/// The wards that this peer sent, that never moved here, and of which it no longer speaks.
pub fn withdrawn(chair: &Chair, peer: Device, heard: &Confidences) -> Vec<String> {
    let is_withdrawn = |seat| heard.of(seat).is_none() && !is_fellow(chair, seat, chair.signer.device);
    let sent = chair.notes.fellowship.wards.iter().filter(|(_, ward)| ward.lender == peer);
    sent.map(|(seat, _)| seat.clone()).filter(|seat| seat.parse().is_ok_and(is_withdrawn)).collect()
}

/// Counts the seats that are on their way here too, since two players may ask at once.
pub fn may_keep(chair: &Chair, offer: Offer, seat: Author) -> Result<()> {
    let seats: BTreeSet<_> = chair.signer.wards.iter().map(SeatKeys::author).chain([seat]).collect();
    keeping::within_limit(chair.table, chair.signer.device, offer, &seats)
}

/// Whether the records say that this device holds the seat, so that its word on it counts.
pub fn is_fellow(chair: &Chair, seat: Author, peer: Device) -> bool {
    member(chair.table, seat).is_some_and(|player| Links::of(chair.table, &player).devices().contains(&peer))
}

/// Whether a fellow's draft should replace ours: one that was sealed stands, and otherwise the later.
pub fn outranks(chair: &Chair, keys: &SeatKeys, theirs: &Draft) -> bool {
    let round = chair.table.open_round().map(|round| round.state_hash());
    let rank = |draft: &Draft| {
        let bytes = to_json(&draft.dispatch()).unwrap_or_default();
        (chair.table.has_sealed(keys, &bytes), draft.revised, bytes)
    };
    let ours = chair.drafts.get(&keys.author().to_string()).filter(|ours| Some(ours.round) == round);
    Some(theirs.round) == round && ours.is_none_or(|ours| ours != theirs && rank(theirs) > rank(ours))
}
