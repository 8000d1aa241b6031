//! What three homes can learn of a seal, with all their files and keys and a reader of their own.

use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce, aead::Aead};
use hpke::{Deserializable, Kem, OpModeR, kdf::HkdfSha256, kem::X25519HkdfSha256};
use serde::{Deserialize, Serialize};
use vsss_rs::Gf256;
use warmoot_rules::Decisions;

use crate::harness::{signing::*, *};

#[derive(Serialize, Deserialize)]
struct Face(Hash, Hash, [u16; 3], Vec<Hash>);

#[derive(Deserialize)]
struct Seal {
    face: Face,
    _commitment: Hash,
    ciphertext: Vec<u8>,
    shares: Vec<(Hash, (Hash, Vec<u8>))>,
}

/// The point on the seal's polynomial that this friend's key opens.
fn share(seal: &Seal, context: Hash, place: usize, friend: &Friend) -> Option<Vec<u8>> {
    let (private, _) = X25519HkdfSha256::derive_keypair(&digest("warmoot 1 encryption key", &seed(friend)));
    let (_, (encapped, ciphertext)) = &seal.shares[place];
    let encapped = <X25519HkdfSha256 as Kem>::EncappedKey::from_bytes(encapped).unwrap();
    let open = hpke::single_shot_open::<hpke::aead::ChaCha20Poly1305, HkdfSha256, X25519HkdfSha256>;
    let share = open(&OpModeR::Base, &private, &encapped, &context, ciphertext, &[]).ok()?;
    Some([vec![place as u8 + 1], share].concat())
}

fn read(record: &[u8], plotters: &[&Friend]) -> Option<Decisions> {
    let seal: Seal = postcard::from_bytes(&record[BODY + 1..]).unwrap();
    let context = digest("warmoot 1 seal context", &(&seal.face, Hash::try_from(&record[AUTHOR..BODY]).unwrap()));
    let tries = plotters.iter().flat_map(|plotter| (0..6).map(move |place| (place, plotter)));
    let shares: Vec<_> = tries.filter_map(|(place, plotter)| share(&seal, context, place, plotter)).collect();
    assert_eq!(shares.len(), plotters.len());
    let secret: Hash = Gf256::combine_bytes(shares).unwrap().try_into().unwrap();
    let cipher = ChaCha20Poly1305::new(&digest("warmoot 1 seal key", &(secret, context)).into());
    let plain = cipher.decrypt(&Nonce::default(), seal.ciphertext.as_slice()).ok()?;
    Some(serde_json::from_slice(postcard::from_bytes(&plain).unwrap()).unwrap())
}

#[test]
fn before_the_lock_any_three_other_homes_cannot_read_a_seal_and_four_can() {
    const SECRET: &str = "Blade of Utter Secrecy";
    const SHARES: u8 = 7;
    let friends = postal_table(6);
    friends[0].order(&format!("buy minor {SECRET}"));
    friends[..5].iter().for_each(Friend::seal);
    // Three of them stop waiting for the sixth, and so witness a lock.
    swap_files(&friends);
    friends[1..4].iter().for_each(|friend| _ = friend.act(warmoot_api::Action::GoOn { round: 0 }));
    swap_files(&friends);

    let (_, records) = read_turn_file(&friends[1].post());
    let count = |kind| records.iter().filter(|record| record[BODY] == kind).count();
    assert_eq!([SEAL, WITNESS, SHARES].map(count), [5, 3, 0]);
    let seal = signed_by(&records, &friends[0], SEAL).next().unwrap();
    for group in (0..32u32).filter(|bits| matches!(bits.count_ones(), 3 | 4)) {
        let plotters: Vec<_> =
            (0..5).filter(|place| group >> place & 1 == 1).map(|place| &friends[place + 1]).collect();
        let item = read(seal, &plotters).map(|mut decisions| decisions.items.remove(0).name);
        assert_eq!(item.as_deref(), (plotters.len() == 4).then_some(SECRET));
    }

    let holds = |friend: &Friend, bytes: &[u8]| {
        friend.files().iter().any(|file| std::fs::read(file).unwrap().windows(bytes.len()).any(|it| it == bytes))
    };
    let holders: Vec<_> = friends.iter().map(|friend| holds(friend, SECRET.as_bytes())).collect();
    assert_eq!(holders, [true, false, false, false, false, false]);
    assert!(!friends[1..].iter().any(|friend| holds(friend, &seed(&friends[0]))));
}
