//! Pins the bytes of each frame, and with them Automerge's hash of a change. A difference here splits old apps from new.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, clippy::panic)]

use automerge::{
    Automerge, Change, ChangeHash, ROOT,
    sync::{Message, State, SyncDoc},
    transaction::Transactable,
};
use data_encoding::HEXLOWER;
use warmoot_table::{Player, SeatKeys};

use super::*;
use crate::formats::{
    confidences::{CONFIDANT, Confidences, Offer, SeatWord},
    to_json,
};

impl Gossip {
    /// One of Automerge's own messages.
    pub fn of(message: &Message) -> Self {
        let plain = |hashes: &[ChangeHash]| hashes.iter().map(|hash| hash.0).collect();
        let filing = |bytes: &[u8]| Filing::of(&Change::from_bytes(bytes.to_vec()).unwrap()).unwrap();
        Self {
            heads: plain(&message.heads),
            need: plain(&message.need),
            have: message.have.first().map(|have| (plain(&have.last_sync), have.bloom.to_bytes())),
            changes: message.changes.iter().map(filing).collect(),
        }
    }
}

fn line(name: &str, value: &impl Serialize) -> String {
    format!("{name} {}\n", HEXLOWER.encode(&postcard::to_stdvec(value).unwrap()))
}

#[test]
fn frames_match_their_golden_bytes() {
    let (campaign, device) = (Id([1; 32]), Device([2; 32]));
    let join = Player::join(&SeatKeys::from_seed([3; 32]), campaign, device, b"profile".to_vec());
    let mut doc = Automerge::new().with_actor([4; 16].into());
    let mut adding = doc.transaction();
    adding.put(ROOT, join.id().to_string(), join.bytes().to_vec()).unwrap();
    adding.commit();
    let mut state = State::new();
    let opening = Automerge::new().generate_sync_message(&mut State::new()).unwrap();
    doc.receive_sync_message(&mut state, Message { flags: None, ..opening.clone() }).unwrap();
    let (opening, gossip) = (Gossip::of(&opening), Gossip::of(&doc.generate_sync_message(&mut state).unwrap()));
    gossip.changes[0].clone().open(&mut [Ok(join.clone())].into_iter()).unwrap();
    let word = SeatWord { seat: join.author(), seed: Some([3; 32]), moves: 1, ..SeatWord::default() };
    let offer = Some(Offer { owner: Some(join.author()), is_behind: false });
    let confided = Confidences { round: Some(campaign), seats: vec![word], offer, ..Confidences::default() };

    let lines = [
        line("Hello", &Hello { campaign, papers: vec![Packet::of(&join)], secret: Some([5; 16]) }),
        line("Welcome", &Answer::Welcome),
        line("Wait", &Answer::Wait),
        line("No", &Answer::No("no".into())),
        line("Sync", &Frame::Sync(opening)),
        line("Sync", &Frame::Sync(gossip)),
        line("Have", &Frame::Have(vec![join.id()])),
        line("Records", &Frame::Records(vec![Packet::of(&join)])),
        line("Addresses", &Frame::Addresses(vec![(device, Whereabouts::loopback(7000))])),
        line("Addresses", &Frame::Addresses(vec![(CONFIDANT, Whereabouts::default())])),
        line("Confidences", &Frame::Confidences(to_json(&confided).unwrap())),
    ]
    .concat();
    assert!(
        lines.lines().eq(include_str!("golden.txt").lines()),
        "the wire has changed; these are now the bytes:\n{lines}"
    );
}
