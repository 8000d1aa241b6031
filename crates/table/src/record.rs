//! The signed envelope, which no later format changes: tag, format, campaign, author, body, signature.

use std::{collections::BTreeMap, fmt, sync::Arc};

use ed25519_dalek::{Signature, VerifyingKey};

use crate::{
    body::Body,
    cores,
    id::{Author, Id, encode, is_canonical},
    keys::SeatKeys,
    numbers::Release,
};

const TAG: &[u8; 14] = b"warmoot record";

/// The format of the bodies that this version writes and reads.
const FORMAT: u16 = 1;

pub(crate) const MAX_RECORD_BYTES: usize = 2 << 20;

/// About so many records are read in the time that one signature is checked.
const READINGS_TO_A_CHECK: usize = 12;

/// A record whose signature is good. Cheap to clone.
#[derive(Clone)]
pub struct Record(Arc<Parts>);

struct Parts {
    bytes: Vec<u8>,
    id: Id,
    needs: Option<Release>,
    campaign: Id,
    author: Author,
    body: Option<Body>,
}

/// Why a record is not let into the set. Each reads on from "a record that".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRecord {
    #[error("is not in Warmoot's format")]
    NotARecord,
    #[error("is too large")]
    TooLarge,
    #[error("has a forged or damaged signature")]
    Forged,
    #[error("belongs to another campaign")]
    OtherCampaign,
    #[error("is signed by someone who was never admitted")]
    Stranger,
    #[error("only the founder may sign")]
    NotFounder,
    #[error("starts the campaign a second time")]
    SecondStart,
    #[error("lets in more people than one member may")]
    TooManyMembers,
    #[error("is more than one member may store")]
    OverQuota,
}

/// What a record is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    Members,
    Round,
    Motion,
    Talk,
    Post,
    /// This release cannot read it.
    Unknown,
}

impl Record {
    /// Checks the envelope and the signature. A body that this version cannot read is kept, for one that can.
    pub fn parse(bytes: &[u8]) -> Result<Self, BadRecord> {
        Self::unverified(bytes)?.verified()
    }

    /// As [`Self::parse`], for each. A large batch is checked on every core.
    pub fn parse_all(batch: &[&[u8]]) -> Vec<Result<Self, BadRecord>> {
        Self::parse_sparing(batch, |_| false)
    }

    /// As [`Self::parse_all`], but for the signatures that are `known` to be good.
    pub(crate) fn parse_sparing(batch: &[&[u8]], known: impl Fn(&Self) -> bool + Sync) -> Vec<Result<Self, BadRecord>> {
        let read = cores::map(batch, batch.len() / READINGS_TO_A_CHECK, |bytes| {
            let record = Self::unverified(bytes);
            (record.as_ref().is_ok_and(&known), record)
        });
        let (is_known, mut parsed): (Vec<_>, Vec<_>) = read.into_iter().unzip();
        // Unpacking a key is a tenth of a check, and a campaign has few authors.
        let mut keys = BTreeMap::new();
        let mut unchecked = Vec::new();
        for (place, (record, is_known)) in parsed.iter().zip(is_known).enumerate() {
            if let Ok(record) = record
                && !is_known
            {
                keys.entry(record.author()).or_insert_with(|| record.key());
                unchecked.push((place, record));
            }
        }
        let forged = cores::map(&unchecked, unchecked.len(), |(place, record)| {
            let key = keys.get(&record.author()).and_then(Option::as_ref);
            (!key.is_some_and(|key| record.is_signed_by(key))).then_some(*place)
        });
        for place in forged.into_iter().flatten() {
            if let Some(record) = parsed.get_mut(place) {
                *record = Err(BadRecord::Forged);
            }
        }
        parsed
    }

    /// The id that these bytes would have as a record, with nothing checked.
    pub fn id_of(bytes: &[u8]) -> Option<Id> {
        let (signed, _) = bytes.split_last_chunk::<64>()?;
        Some(Id(blake3::hash(signed).into()))
    }

    pub(crate) fn unverified(bytes: &[u8]) -> Result<Self, BadRecord> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(BadRecord::TooLarge);
        }
        let (signed, _) = bytes.split_last_chunk::<64>().ok_or(BadRecord::NotARecord)?;
        let (format, campaign, author, body) = split(signed).ok_or(BadRecord::NotARecord)?;
        let needs = if format > FORMAT { postcard::from_bytes(body).ok() } else { None };
        let body = if format == FORMAT { read_body(body) } else { None };
        let id = Id(blake3::hash(signed).into());
        Ok(Self(Arc::new(Parts { bytes: bytes.to_vec(), id, needs, campaign, author, body })))
    }

    pub(crate) fn verified(self) -> Result<Self, BadRecord> {
        if self.key().is_some_and(|key| self.is_signed_by(&key)) { Ok(self) } else { Err(BadRecord::Forged) }
    }

    fn key(&self) -> Option<VerifyingKey> {
        VerifyingKey::from_bytes(&self.author().0).ok()
    }

    fn is_signed_by(&self, key: &VerifyingKey) -> bool {
        let Some((signed, signature)) = self.bytes().split_last_chunk() else { return false };
        key.verify_strict(signed, &Signature::from_bytes(signature)).is_ok()
    }

    /// Covers the signature too, which the id does not.
    pub(crate) fn stamp(&self) -> Id {
        let signature = self.bytes().last_chunk().unwrap_or(&[0; 64]);
        Id(blake3::keyed_hash(&self.id().0, signature).into())
    }

    /// Signature and all. A clone is known without reading it.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.bytes() == other.bytes()
    }

    pub(crate) fn sign(keys: &SeatKeys, campaign: Id, body: Body) -> Self {
        let author = keys.author();
        let mut bytes = [TAG.as_slice(), &FORMAT.to_le_bytes(), &campaign.0, &author.0, &encode(&body)].concat();
        let id = Id(blake3::hash(&bytes).into());
        bytes.extend(keys.sign(&bytes));
        Self(Arc::new(Parts { bytes, id, needs: None, campaign, author, body: Some(body) }))
    }

    /// The hash of the signed bytes, without the signature.
    pub fn id(&self) -> Id {
        self.0.id
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    pub fn campaign(&self) -> Id {
        self.0.campaign
    }

    pub fn author(&self) -> Author {
        self.0.author
    }

    pub fn subject(&self) -> Subject {
        use Body::*;
        match self.body() {
            Some(Found { .. } | Join { .. } | Admit { .. } | Vouch { .. } | Moved { .. } | Start { .. }) => {
                Subject::Members
            }
            Some(Seal(_) | Witness(_) | Confirm(_) | Shares { .. }) => Subject::Round,
            Some(Report { .. } | Countersign { .. } | Saw { .. }) => Subject::Round,
            Some(Motion { .. } | Vote { .. } | Withdraw { .. }) => Subject::Motion,
            Some(Message { .. } | Whisper { .. }) => Subject::Talk,
            Some(RollCall { .. } | RollAnswer { .. } | RollShow { .. }) => Subject::Talk,
            Some(Post { .. } | PrivatePost { .. }) => Subject::Post,
            None => Subject::Unknown,
        }
    }

    /// A body in a later format starts with the first release that reads it.
    pub(crate) fn needs(&self) -> Option<Release> {
        self.0.needs
    }

    pub(crate) fn body(&self) -> Option<&Body> {
        self.0.body.as_ref()
    }
}

/// One meaning has one spelling, so that a body cannot be signed again under another id.
fn read_body(bytes: &[u8]) -> Option<Body> {
    postcard::from_bytes(bytes).ok().filter(|body| is_canonical(body, bytes))
}

fn split(signed: &[u8]) -> Option<(u16, Id, Author, &[u8])> {
    let (format, rest) = signed.strip_prefix(TAG)?.split_first_chunk()?;
    let (campaign, rest) = rest.split_first_chunk()?;
    let (author, body) = rest.split_first_chunk()?;
    Some((u16::from_le_bytes(*format), Id(*campaign), Author(*author), body))
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} by {:?}: {:?}", self.id(), self.author(), self.body())
    }
}
