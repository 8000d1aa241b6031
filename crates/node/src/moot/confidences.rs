//! Acting on what another device has said in private.

use warmoot_api::Part;
use warmoot_table::Device;

use super::commit::Moot;
use crate::{
    error::Result,
    features::{
        company, confiding, devices,
        founding::MAX_REALMS,
        keeping::{self, Passage},
    },
    formats::{
        confidences::{Confidences, SeatWord},
        fellowship::Ward,
        nudges::{Ear, push_address},
    },
    reading::{links::Links, people::member},
};

impl Moot {
    pub(super) fn heed(&mut self, peer: Device, heard: &Confidences) -> Result<()> {
        if let Some(secret) = confiding::unused_line(&self.chair(), peer, heard) {
            // The peer is told why, in our own confidences.
            _ = self.hear_link(peer, &secret);
        }
        if let Some((secret, reason)) = &heard.link_refusal
            && company::line_from(&self.chair(), peer) == Some(*secret)
        {
            self.not_linked(reason)?;
        }
        for word in heard.seats.iter().take(usize::from(MAX_REALMS)) {
            if self.is_linking_with(peer) {
                self.finish_link(word)?
            } else {
                self.take_ward(peer, word)?
            }
            if confiding::is_fellow(&self.chair(), word.seat, peer) {
                self.take_word(peer, heard, word)?;
            }
        }
        self.drop_wards(&confiding::withdrawn(&self.chair(), peer, heard))?;
        self.pass_seats(peer, heard)?;
        self.note_presence(peer, heard)
    }

    pub(super) fn is_linking_with(&self, peer: Device) -> bool {
        company::line_from(&self.chair(), peer).is_some()
    }

    /// Not before the records that make us the seat's, or the device would seem to have lost it.
    fn finish_link(&mut self, word: &SeatWord) -> Result<()> {
        let (chair, seat) = (self.chair(), word.seat);
        let is_ours = confiding::is_fellow(&chair, seat, self.own.device) && chair.table.open_round().is_some();
        let seed = word.true_seed().or_else(|| chair.signer.keyring.seed(seat)).filter(|_| is_ours);
        let Some((seed, linking)) = seed.zip(chair.notes.fellowship.linking.clone()) else { return Ok(()) };
        let keys = self.own.keyring.add(seed)?;
        self.sign(|chair| devices::enrol(chair, &keys, &linking.name))?;
        self.own.note(|notes| (notes.playing_as, notes.knocking, notes.fellowship.linking) = (Some(seat), None, None))
    }

    /// From a player who asks us to keep their seat, or whose key we have lost.
    fn take_ward(&mut self, peer: Device, word: &SeatWord) -> Result<()> {
        let (chair, seat) = (self.chair(), word.seat);
        let Some(seed) = word.true_seed() else { return Ok(()) };
        let is_ours = confiding::is_fellow(&chair, seat, self.own.device);
        let is_asked = chair.table.seat_of(seat).is_some() && chair.table.moves(seat) <= word.moves;
        let is_welcome = keeping::offer(&chair).is_some_and(|offer| confiding::may_keep(&chair, offer, seat).is_ok());
        if chair.signer.keys_of(seat).is_none() && (is_ours || is_asked && is_welcome) {
            let ward = Ward { seed, lender: peer, moves: word.moves, gone_on: false };
            self.own.note(|notes| _ = notes.fellowship.wards.insert(seat.to_string(), ward))?;
            self.own.read_wards();
            self.follow_up()?;
        }
        Ok(())
    }

    fn take_word(&mut self, peer: Device, heard: &Confidences, word: &SeatWord) -> Result<()> {
        let (chair, seat) = (self.chair(), word.seat.to_string());
        let Some(keys) = chair.signer.keys_of(word.seat) else { return Ok(()) };
        let is_keeper = member(chair.table, word.seat).is_some_and(|it| Links::of(chair.table, &it).keeper == peer);
        let has_gone_on = word.gone_on && heard.round == Some(chair.notes.clock.round);
        if let Some(draft) = word.draft.clone().filter(|draft| confiding::outranks(&chair, keys, draft)) {
            self.own.drafts.change(|drafts| _ = drafts.insert(seat.clone(), draft))?;
            self.own.changed.insert(Part::Draft);
        }
        let before = (self.own.notes.fellowship.clone(), self.own.notes.clock.gone_on);
        self.own.note(|notes| {
            let fellowship = &mut notes.fellowship;
            fellowship.owed_keys.retain(|device, owed| (device, *owed) != (&peer.to_string(), word.seat));
            if word.standing.revised > fellowship.standing(word.seat).revised {
                fellowship.standing.insert(seat.clone(), word.standing);
            }
            if is_keeper {
                fellowship.delivered.insert(seat.clone(), word.standing.revised);
            }
            *fellowship.wards.get_mut(&seat).map_or(&mut notes.clock.gone_on, |ward| &mut ward.gone_on) |= has_gone_on;
        })?;
        if before == (self.own.notes.fellowship.clone(), self.own.notes.clock.gone_on) {
            Ok(())
        } else {
            self.follow_up()
        }
    }

    /// Makes this peer the keeper of each seat whose player wants that, once it holds the key.
    fn pass_seats(&mut self, peer: Device, heard: &Confidences) -> Result<()> {
        let passing = self.own.notes.fellowship.passing.iter().filter(|(_, to)| **to == peer);
        for seat in passing.filter_map(|(seat, _)| seat.parse().ok()).collect::<Vec<_>>() {
            let refusal = match keeping::next_step(&self.chair(), seat, peer, heard) {
                Ok(Passage::Wait) => continue,
                Ok(Passage::Claim) => {
                    self.claim(seat)?;
                    continue;
                }
                Ok(Passage::Pass(keys)) => {
                    self.sign(|chair| keeping::pass(chair, &keys, peer))?;
                    None
                }
                Ok(Passage::Done) => None,
                Err(failure) => Some(failure.to_string()),
            };
            self.own.note(|notes| {
                notes.fellowship.passing.remove(&seat.to_string());
                notes.fellowship.refusal = refusal;
            })?;
        }
        Ok(())
    }

    /// Which round the peer has seen, and where to nudge it. A browser can nudge nobody.
    fn note_presence(&mut self, peer: Device, heard: &Confidences) -> Result<()> {
        let (notes, device) = (&self.own.notes, peer.to_string());
        let wanted =
            heard.subscription.as_ref().filter(|it| !cfg!(target_family = "wasm") && push_address(it).is_some());
        let is_new_address = wanted != notes.nudges.pockets.get(&device).map(|ear| &ear.address);
        // A fellow that is ahead of us may have sealed in records that are still on their way.
        let round = heard.round.filter(|round| *round == notes.clock.round);
        if !is_new_address && round.is_none_or(|round| notes.fellowship.heard_in.get(&device) == Some(&round)) {
            return Ok(());
        }
        self.own.note(|notes| {
            notes.fellowship.heard_in.extend(round.map(|round| (device.clone(), round)));
            if is_new_address {
                notes.nudges.pockets.remove(&device);
                notes.nudges.pockets.extend(wanted.map(|address| (device, Ear::new(address.clone()))));
            }
        })
    }
}
