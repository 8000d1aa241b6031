//! A home's keys and records, read as `docs/formats.md` describes them and with none of Warmoot's own code.

use std::{fs, path::Path};

use ed25519_dalek::{Signer, SigningKey};
use serde::Serialize;

use super::Friend;

pub type Hash = [u8; 32];

/// Where a record's fields start.
pub const CAMPAIGN: usize = 16;
pub const AUTHOR: usize = 48;
pub const BODY: usize = 80;

pub const SEAL: u8 = 4;
pub const WITNESS: u8 = 5;

pub fn digest(purpose: &str, value: &impl Serialize) -> Hash {
    blake3::derive_key(purpose, &postcard::to_stdvec(value).unwrap())
}

pub fn seed(friend: &Friend) -> Hash {
    serde_json::from_slice::<Vec<Hash>>(&fs::read(friend.stored("keys.json")).unwrap()).unwrap()[0]
}

pub fn key(friend: &Friend) -> SigningKey {
    SigningKey::from_bytes(&digest("warmoot 1 signing key", &seed(friend)))
}

pub fn unsigned(record: &[u8]) -> &[u8] {
    &record[..record.len() - 64]
}

pub fn id(record: &[u8]) -> Hash {
    blake3::hash(unsigned(record)).into()
}

pub fn sign(key: &SigningKey, bytes: &[u8]) -> Vec<u8> {
    [bytes, &key.sign(bytes).to_bytes()].concat()
}

const MAGIC: &[u8] = b"warmoot turn file\n\x01";

/// The campaign's id and its records.
pub fn read_turn_file(file: &Path) -> (Hash, Vec<Vec<u8>>) {
    postcard::from_bytes(fs::read(file).unwrap().strip_prefix(MAGIC).unwrap()).unwrap()
}

pub fn write_turn_file(file: &Path, contents: &(Hash, Vec<Vec<u8>>)) {
    fs::write(file, summed([MAGIC, &postcard::to_stdvec(contents).unwrap()].concat())).unwrap();
}

pub fn summed(bytes: Vec<u8>) -> Vec<u8> {
    [bytes.as_slice(), blake3::hash(&bytes).as_bytes()].concat()
}

/// A friend's records of one kind.
pub fn signed_by<'a>(records: &'a [Vec<u8>], friend: &Friend, kind: u8) -> impl Iterator<Item = &'a Vec<u8>> + use<'a> {
    let author = key(friend).verifying_key().to_bytes();
    records.iter().filter(move |record| record[AUTHOR..BODY] == author && record[BODY] == kind)
}
