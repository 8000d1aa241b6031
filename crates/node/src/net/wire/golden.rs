//! Pins the bytes of each frame, and with them Automerge's hash of a change. A difference here splits old apps from new.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, clippy::panic)]

use automerge::{
    Automerge, ROOT,
    sync::{State, SyncDoc},
    transaction::Transactable,
};
use data_encoding::HEXLOWER;
use warmoot_table::{Player, SeatKeys};

use super::*;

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
    let opening = Gossip::of(&Automerge::new().generate_sync_message(&mut State::new()).unwrap()).unwrap();
    doc.receive_sync_message(&mut state, opening.message(Vec::new()).unwrap()).unwrap();
    let gossip = Gossip::of(&doc.generate_sync_message(&mut state).unwrap()).unwrap();
    assert_eq!(gossip.changes[0].open().unwrap().1[0].id(), join.id());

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
    ]
    .concat();
    assert!(
        lines.lines().eq(include_str!("golden.txt").lines()),
        "the wire has changed; these are now the bytes:\n{lines}"
    );
}
