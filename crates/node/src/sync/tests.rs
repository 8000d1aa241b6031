//! Our end of Automerge's sync protocol, against Automerge's own, as the first release runs it, and against itself.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, clippy::panic)]

use std::collections::VecDeque;

use automerge::{
    Automerge, ChangeHash, ROOT, ReadDoc,
    sync::{BloomFilter, Have, Message, MessageVersion, State, SyncDoc},
    transaction::Transactable,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng as Rng;
use warmoot_table::{Device, Id, Player, Record, SeatKeys};

use super::{exchange::Exchange, member::Member};
use crate::{
    formats::{
        Whereabouts,
        filing::{Entry, Hash, Label},
        to_postcard,
        wire::{Frame, Gossip},
    },
    fuzz::Sample,
    game::Table,
};

const PEER: Device = Device([2; 32]);

/// A lobby, and as many further records as are wanted.
struct Supply {
    table: Table,
    made: u32,
}

impl Supply {
    fn new() -> Self {
        Self { table: Table::found(&Self::keys(), "Sync", PEER, Vec::new()), made: 0 }
    }

    fn keys() -> SeatKeys {
        SeatKeys::from_seed([1; 32])
    }

    fn home(&self) -> Sample {
        Sample::watching(&self.table.records().cloned().collect::<Vec<_>>())
    }

    fn next(&mut self) -> Record {
        self.made += 1;
        self.table.pin(&Self::keys(), Id([0; 32]), self.made.to_le_bytes().to_vec())
    }
}

trait End {
    fn add(&mut self, record: Record);
    fn speak(&mut self) -> Vec<Gossip>;
    fn hear(&mut self, gossip: Gossip);
    fn heads(&self) -> Vec<Hash>;
}

struct Ours(Sample, Exchange);

impl Ours {
    fn new(supply: &Supply) -> Self {
        Self(supply.home(), Exchange::new(PEER))
    }
}

impl End for Ours {
    fn add(&mut self, record: Record) {
        self.0.with(|moot| moot.take_records(record.author(), &[record])).unwrap();
    }

    fn speak(&mut self) -> Vec<Gossip> {
        let frames = self.0.with(|moot| self.1.outgoing(moot, (Device([1; 32]), Whereabouts::default()))).unwrap();
        let gossip = |frame| match frame {
            Frame::Sync(gossip) => Some(gossip),
            Frame::Addresses(_) | Frame::Confidences(_) => None,
            Frame::Have(_) | Frame::Records(_) => panic!("it fell back to bare records"),
        };
        frames.into_iter().filter_map(gossip).collect()
    }

    fn hear(&mut self, gossip: Gossip) {
        self.0.with(|moot| self.1.incoming(moot, Frame::Sync(gossip))).unwrap();
    }

    fn heads(&self) -> Vec<Hash> {
        self.0.with(|moot| moot.ledger().lineage().heads())
    }
}

#[derive(Default)]
struct Theirs(Automerge, State);

impl End for Theirs {
    fn add(&mut self, record: Record) {
        let mut adding = self.0.transaction();
        adding.put(ROOT, record.id().to_string(), record.bytes().to_vec()).unwrap();
        adding.commit();
    }

    fn speak(&mut self) -> Vec<Gossip> {
        self.0.generate_sync_message(&mut self.1).iter().map(Gossip::of).collect()
    }

    fn hear(&mut self, Gossip { heads, need, have, changes }: Gossip) {
        let typed = |hashes: Vec<Hash>| hashes.into_iter().map(ChangeHash).collect();
        let have = have
            .map(|(heads, bits)| Have { last_sync: typed(heads), bloom: BloomFilter::try_from(&bits[..]).unwrap() });
        let changes = changes.into_iter().map(|filing| {
            let parsed: Vec<_> = filing.packets().map(Record::parse).collect();
            filing.open(&mut parsed.into_iter()).unwrap().change().unwrap().raw_bytes().to_vec()
        });
        let (heads, need, have, changes) =
            (typed(heads), typed(need), Vec::from_iter(have), Vec::from_iter(changes).into());
        let message = Message { heads, need, have, changes, flags: None, version: MessageVersion::V1 };
        self.0.receive_sync_message(&mut self.1, message).unwrap();
    }

    fn heads(&self) -> Vec<Hash> {
        self.0.get_heads().iter().map(|head| head.0).collect()
    }
}

/// Both ends add records, speak and hear in a seeded order, and then only speak and hear. Gives the changes sent.
fn converse(rng: &mut Rng, supply: &mut Supply, mut ends: [&mut dyn End; 2]) -> usize {
    let (mut inboxes, mut sent) = ([VecDeque::new(), VecDeque::new()], 0);
    for step in 0..400 {
        let side = if step < 100 { rng.random_range(0..2) } else { step % 2 };
        match if step < 100 { rng.random_range(0..4) } else { 4 } {
            0 => ends[side].add(supply.next()),
            1 => inboxes[side].pop_front().into_iter().for_each(|gossip| ends[side].hear(gossip)),
            deed => {
                if deed == 4 {
                    inboxes[side].drain(..).for_each(|gossip| ends[side].hear(gossip));
                }
                for mut gossip in ends[side].speak() {
                    // A filter may claim anything by chance.
                    if let Some((_, bits)) = gossip.have.as_mut().filter(|_| rng.random_ratio(1, 3)) {
                        bits.iter_mut().skip(4).for_each(|byte| *byte = 0xff);
                    }
                    sent += gossip.changes.len();
                    inboxes[1 - side].push_back(gossip);
                }
            }
        }
        if step > 101 && inboxes.iter().all(VecDeque::is_empty) && ends[0].heads() == ends[1].heads() {
            return sent;
        }
    }
    panic!("the two ends never came level and fell silent");
}

#[test]
fn a_newcomer_does_not_send_one_peer_the_history_that_another_has_just_given_it() {
    let supply = &mut Supply::new();
    let (mut ours, mut slow) = (Ours::new(supply), Theirs::default());
    (0..20).for_each(|_| slow.add(supply.next()));
    let mut quick = Theirs(slow.0.clone(), State::new());
    slow.add(supply.next());
    slow.speak().into_iter().for_each(|gossip| ours.hear(gossip));
    ours.speak();

    let with_slow = std::mem::replace(&mut ours.1, Exchange::new(PEER));
    for _ in 0..4 {
        quick.speak().into_iter().for_each(|gossip| ours.hear(gossip));
        ours.speak().into_iter().for_each(|gossip| quick.hear(gossip));
    }
    assert_eq!(ours.0.ids().len(), supply.table.size() + 20);
    ours.1 = with_slow;
    assert_eq!(ours.speak().iter().map(|gossip| gossip.changes.len()).sum::<usize>(), 0);
}

#[test]
fn it_comes_level_with_automerge_itself_however_they_interleave_and_reconnect() {
    for seed in 0..12 {
        let (rng, supply) = (&mut Rng::seed_from_u64(seed), &mut Supply::new());
        let (mut ours, mut theirs) = (Ours::new(supply), Theirs::default());
        for _ in 0..3 {
            for _ in 0..rng.random_range(0..8) {
                ours.add(supply.next());
                theirs.add(supply.next());
            }
            converse(rng, supply, [&mut ours, &mut theirs]);
            assert_eq!([ours.0.ids().len(), theirs.0.length(ROOT)], [supply.table.size() + supply.made as usize; 2]);
            assert_eq!(ours.0.view().unwrap().warnings, []);
            if rng.random() {
                ours.0.with(|moot| moot.compact()).unwrap();
            }
            (ours, theirs.1) = (Ours(ours.0.reopened(), Exchange::new(PEER)), State::new());
        }
    }
}

#[test]
fn two_of_ours_come_level_and_send_each_change_once() {
    for seed in 0..12 {
        let (rng, supply) = (&mut Rng::seed_from_u64(seed), &mut Supply::new());
        let (mut one, mut other) = (Ours::new(supply), Ours::new(supply));
        let sent = converse(rng, supply, [&mut one, &mut other]);
        assert_eq!(one.0.ids(), other.0.ids());
        assert_eq!(sent, one.0.with(|moot| moot.ledger().lineage().links().len()));
    }
}

#[test]
fn a_change_that_automerge_would_not_have_made_is_never_saved() {
    let supply = &mut Supply::new();
    let label = |actor, seq, start_op, deps: &[Hash]| Label {
        hash: [0; 32],
        actor: [actor; 16],
        seq,
        start_op,
        deps: deps.into(),
    };
    let first = Entry::new(label(1, 1, 1, &[]), vec![supply.next()]).unwrap();
    let after = [first.label.hash];
    let stranger = Player::join(&SeatKeys::from_seed([9; 32]), supply.table.campaign(), PEER, Vec::new());
    for (label, record, is_blamed) in [
        (label(1, 2, 3, &after), supply.next(), true),
        (label(1, 3, 2, &after), supply.next(), true),
        (label(2, 2, 2, &after), supply.next(), true),
        (label(1, 0, 2, &after), supply.next(), true),
        (label(2, 1, 2, &[after[0], after[0]]), supply.next(), true),
        (label(2, 1, 2, &after), stranger, true),
        // An honest peer may pass this on.
        (label(1, 1, 1, &[]), supply.next(), false),
    ] {
        let (mut ours, second) = (Ours::new(supply), Entry::new(label, vec![record]).unwrap());
        for entry in [&first, &second] {
            ours.hear(Gossip {
                heads: vec![entry.label.hash],
                need: Vec::new(),
                have: None,
                changes: vec![entry.filing()],
            });
        }
        let holds = |entry: &Entry| ours.0.with(|moot| moot.ledger().lineage().holds(&entry.label.hash));
        assert_eq!((holds(&first), holds(&second)), (true, false), "{:?}", second.label);
        assert_eq!(ours.0.view().unwrap().warnings.len(), usize::from(is_blamed), "{:?}", second.label);
        ours.0.with(|moot| moot.compact()).unwrap();
    }
}

fn telling(heads: Vec<Hash>, changes: &[Entry]) -> Gossip {
    Gossip { heads, need: Vec::new(), have: None, changes: changes.iter().map(Entry::filing).collect() }
}

#[test]
fn a_change_that_follows_too_many_others_is_left_to_cross_as_bare_records() {
    for (followed, is_kept) in [(64, true), (65, false)] {
        let supply = &mut Supply::new();
        let mut entry = |actor, start_op, deps| {
            Entry::new(Label { hash: [0; 32], actor: [actor; 16], seq: 1, start_op, deps }, vec![supply.next()])
                .unwrap()
        };
        let apart: Vec<_> = (0..followed).map(|actor| entry(actor, 1, Vec::new())).collect();
        let mut deps: Vec<_> = apart.iter().map(|entry| entry.label.hash).collect();
        deps.sort();
        let last = entry(200, 2, deps.clone());
        assert!(last.filing().size() >= to_postcard(&last.filing()).unwrap().len());

        let (mut ours, hash) = (Ours::new(supply), last.label.hash);
        ours.hear(telling(deps, &apart));
        ours.hear(telling(vec![hash], &[last]));
        assert_eq!(ours.0.with(|moot| moot.ledger().lineage().holds(&hash)), is_kept);
        let frames = ours.0.with(|moot| ours.1.outgoing(moot, (Device([1; 32]), Whereabouts::default()))).unwrap();
        assert_eq!(frames.iter().any(|frame| matches!(frame, Frame::Have(_))), !is_kept);
        assert_eq!(ours.0.view().unwrap().warnings, []);
    }
}

#[test]
fn we_draw_level_with_a_peer_whose_last_change_comes_from_another() {
    let supply = &mut Supply::new();
    let label = Label { hash: [0; 32], actor: [1; 16], seq: 1, start_op: 1, deps: Vec::new() };
    let (mut ours, entry) = (Ours::new(supply), Entry::new(label, vec![supply.next()]).unwrap());
    let is_level =
        |ours: &Ours| ours.0.with(|moot| moot.chair().presence.level_with.contains(&Supply::keys().author()));
    ours.hear(telling(vec![entry.label.hash], &[]));
    ours.speak();
    assert!(!is_level(&ours));
    ours.0.with(|moot| moot.take_entries(vec![entry])).unwrap();
    ours.speak();
    assert!(is_level(&ours));
}

#[test]
fn a_copy_that_finds_itself_out_counts_nobody_whom_it_met_before() {
    let [anna, twin] = [(); 2].map(|()| Sample::saved("mid-round/Anna"));
    let rivals = anna.with(|moot| moot.chair().signer.rivals());
    let said = twin.with(|moot| moot.ledger().table().say(moot.chair().keys().unwrap(), None, "Elsewhere", 0)).unwrap();
    let waits_after_meeting = |rival: usize| {
        anna.with(|moot| moot.drew_level(rivals[rival])).unwrap();
        anna.view().unwrap().recovering
    };
    assert!(!waits_after_meeting(0));
    anna.with(|moot| moot.take_records(rivals[1], &[said])).unwrap();
    assert!(waits_after_meeting(1));
    assert!(!waits_after_meeting(0));
}
