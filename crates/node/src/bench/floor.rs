//! A campaign's bare cryptography, written from `docs/formats.md` with none of the table's code.

use std::collections::BTreeMap;

use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce, aead::Aead};
use ed25519_dalek::{Signature, VerifyingKey};
use hpke::{Deserializable, Kem, OpModeS, kdf::HkdfSha256, kem::X25519HkdfSha256 as X25519};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use vsss_rs::Gf256;
use warmoot_table::Record;

use super::group::{keys, quorum, seats};

type Hash = [u8; 32];

const BODY: usize = 80;

#[derive(Deserialize)]
struct Seal {
    face: (Hash, Hash, [u16; 3], Vec<Hash>),
    _commitment: Hash,
    ciphertext: Vec<u8>,
    shares: Vec<(Hash, (Hash, Vec<u8>))>,
}

/// Everything parsed and sorted beforehand, so that only the cryptography is timed.
pub struct Cryptography<'a> {
    records: &'a [Record],
    letterboxes: BTreeMap<u8, Hash>,
    /// Each seal's context, and the points of its polynomial.
    seals: Vec<(Seal, Hash, Vec<Vec<u8>>)>,
}

fn digest(purpose: &str, value: &impl Serialize) -> Hash {
    blake3::derive_key(purpose, &postcard::to_stdvec(value).unwrap())
}

impl<'a> Cryptography<'a> {
    pub fn of(records: &'a [Record]) -> Self {
        let seat_of: BTreeMap<_, _> = (0..seats()).map(|seat| (keys(seat).author(), seat)).collect();
        let of_kind = |kind| {
            let matching = records.iter().filter(move |record| record.bytes()[BODY] == kind);
            matching.map(|record| (record, &record.bytes()[BODY + 1..]))
        };
        let letterboxes = of_kind(1).map(|(join, body)| (seat_of[&join.author()], body[..32].try_into().unwrap()));
        let mut points = BTreeMap::<Hash, Vec<_>>::new();
        for (record, body) in of_kind(7) {
            let (_round, shares): (Hash, Vec<(Hash, Option<Hash>)>) = postcard::from_bytes(body).unwrap();
            for (seal, share) in shares {
                points.entry(seal).or_default().push([&[seat_of[&record.author()] + 1], &share.unwrap()[..]].concat());
            }
        }
        let seals = of_kind(4).map(|(record, body)| {
            let seal: Seal = postcard::from_bytes(body).unwrap();
            let context = digest("warmoot 1 seal context", &(&seal.face, record.author().0));
            (seal, context, points[&record.id().0][..quorum().into()].to_vec())
        });
        Self { records, letterboxes: letterboxes.collect(), seals: seals.collect() }
    }

    /// Checks each signature, and opens each seal: combines its shares, decrypts it, and deals it again.
    pub fn check(&self) {
        for record in self.records {
            let (signed, signature) = record.bytes().split_last_chunk().unwrap();
            let key = VerifyingKey::from_bytes(&record.author().0).unwrap();
            key.verify_strict(signed, &Signature::from_bytes(signature)).unwrap();
        }
        for (seal, context, points) in &self.seals {
            let secret: Hash = Gf256::combine_bytes(points).unwrap().try_into().unwrap();
            let cipher = ChaCha20Poly1305::new(&digest("warmoot 1 seal key", &(secret, context)).into());
            cipher.decrypt(&Nonce::default(), seal.ciphertext.as_slice()).unwrap();
            let rng = ChaCha20Rng::from_seed(digest("warmoot 1 share polynomial", &secret));
            let dealt = Gf256::split_bytes(quorum().into(), seats().into(), secret, rng).unwrap();
            for ((seat, letterbox), (point, (_, (_, letter)))) in
                self.letterboxes.iter().zip(dealt.iter().zip(&seal.shares))
            {
                let key = <X25519 as Kem>::PublicKey::from_bytes(letterbox).unwrap();
                let mut rng = ChaCha20Rng::from_seed(digest("warmoot 1 share entropy", &(secret, context, seat)));
                let post = hpke::single_shot_seal_with_rng::<hpke::aead::ChaCha20Poly1305, HkdfSha256, X25519>;
                assert_eq!(post(&OpModeS::Base, &key, context, &point[1..], &[], &mut rng).unwrap().1, *letter);
            }
        }
    }
}
