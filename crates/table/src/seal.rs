//! Making a seal and opening it (rule 5). All of a seal follows from its secret, so an opened one is
//! checked by making it again.

use std::sync::LazyLock;

use blake3::Hasher;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce, aead::Aead};
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
use vsss_rs::Gf256;

use crate::{
    body::{Face, Seal, Share},
    id::{Author, Id, digest, encode},
    keys::SeatKeys,
    numbers::Seat,
    roster::Roster,
};

/// Decisions are padded to a multiple of this, so that a seal's size does not tell a march from a halt.
const PADDING: usize = 1024;

/// What a sound seal held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opened {
    pub secret: Id,
    pub decisions: Vec<u8>,
}

impl Seal {
    pub fn make(keys: &SeatKeys, roster: &Roster, face: Face, decisions: &[u8]) -> Option<Self> {
        Self::build(secret(keys, &face, decisions), context(&face, keys.author()), roster, face, decisions)
    }

    /// Whether the holder of `keys` made it from these decisions.
    pub fn holds(&self, keys: &SeatKeys, decisions: &[u8]) -> bool {
        self.read(context(&self.face, keys.author()), secret(keys, &self.face, decisions)).is_some()
    }

    fn build(secret: Id, context: Id, roster: &Roster, face: Face, decisions: &[u8]) -> Option<Self> {
        let mut plain = encode(&decisions);
        plain.resize(plain.len().next_multiple_of(PADDING), 0);
        let ciphertext = cipher(secret, context).encrypt(&Nonce::default(), plain.as_slice()).ok()?;
        let shares = roster.players().zip(split(secret, roster)?).map(|((seat, player), share)| {
            let entropy = digest("warmoot 1 share entropy", &(secret, context, seat));
            (commit(context, seat, share), player.letterbox.post(&share, context, entropy))
        });
        let commitment = digest("warmoot 1 secret commitment", &(context, secret));
        Some(Self { face, commitment, ciphertext, shares: shares.collect() })
    }

    /// The share dealt to the holder of `keys`, unless it is bad.
    pub fn share_for(&self, keys: &SeatKeys, context: Id, roster: &Roster) -> Option<Share> {
        let seat = roster.seat_of(keys.author())?;
        let (_, letter) = self.shares.get(place(roster, seat)?)?;
        let share = keys.read(letter, context)?.try_into().ok()?;
        self.dealt(context, roster, seat, share).then_some(share)
    }

    /// Whether this share matches the commitment for this seat.
    pub fn dealt(&self, context: Id, roster: &Roster, seat: Seat, share: Share) -> bool {
        let promised = place(roster, seat).and_then(|place| self.shares.get(place));
        promised.is_some_and(|(commitment, _)| *commitment == commit(context, seat, share))
    }

    /// `None` for a dud. Any quorum of shares that match their commitments gives the same answer: a seal that
    /// rebuilds has all its shares on one polynomial, and one that does not cannot be made to.
    pub fn open(&self, context: Id, roster: &Roster, shares: &[(Seat, Share)]) -> Option<Opened> {
        let opened = self.read(context, combine(roster, shares)?)?;
        let rebuilt = Self::build(opened.secret, context, roster, self.face.clone(), &opened.decisions)?;
        (rebuilt == *self).then_some(opened)
    }

    /// What it holds under this secret, whether or not it was dealt soundly.
    pub fn read(&self, context: Id, secret: Id) -> Option<Opened> {
        let plain = cipher(secret, context).decrypt(&Nonce::default(), self.ciphertext.as_slice()).ok()?;
        Some(Opened { secret, decisions: postcard::from_bytes::<&[u8]>(&plain).ok()?.to_vec() })
    }
}

fn secret(keys: &SeatKeys, face: &Face, decisions: &[u8]) -> Id {
    keys.secret("warmoot 1 seal secret", &(face, decisions))
}

/// Binds every part of a seal to its round and its dealer, so that none can be copied into another.
pub(crate) fn context(face: &Face, dealer: Author) -> Id {
    digest("warmoot 1 seal context", &(face, dealer))
}

/// Each key encrypts one message, so the nonce may be zero.
fn cipher(secret: Id, context: Id) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&digest("warmoot 1 seal key", &(secret, context)).0.into())
}

/// The [`digest`] of the three, with its purpose hashed only once: a round has one for each pair of players.
fn commit(context: Id, seat: Seat, share: Share) -> Id {
    static BEGUN: LazyLock<Hasher> = LazyLock::new(|| Hasher::new_derive_key("warmoot 1 share commitment"));
    Id(BEGUN.clone().update(&context.0).update(&[seat]).update(&share).finalize().into())
}

/// A seat's place among the players, bots left out.
fn place(roster: &Roster, seat: Seat) -> Option<usize> {
    roster.players().position(|(other, _)| other == seat)
}

fn split(secret: Id, roster: &Roster) -> Option<Vec<Share>> {
    if roster.quorum() == 1 {
        return Some(vec![secret.0]);
    }
    let rng = ChaCha20Rng::from_seed(digest("warmoot 1 share polynomial", &secret).0);
    let points = Gf256::split_bytes(roster.quorum(), roster.players().count(), secret.0, rng).ok()?;
    // Each point starts with its x, which is the player's place plus one.
    points.iter().map(|point| point.last_chunk().copied()).collect()
}

pub(crate) fn combine(roster: &Roster, shares: &[(Seat, Share)]) -> Option<Id> {
    if let [(_, only)] = shares {
        return Some(Id(*only));
    }
    let point =
        |(seat, share): &(Seat, Share)| Some([&[u8::try_from(place(roster, *seat)? + 1).ok()?], &share[..]].concat());
    let points: Vec<_> = shares.iter().map(point).collect::<Option<_>>()?;
    Gf256::combine_bytes(points).ok()?.try_into().ok().map(Id)
}
