//! The private side of one connection.

use warmoot_table::Device;

use super::member::Member;
use crate::{
    error::Result,
    formats::{
        confidences::{Confidences, MAX_BYTES},
        to_json,
        wire::Frame,
    },
};

/// A peer that has said that it reads confidences.
#[derive(Default)]
pub struct Confidant {
    /// Kept whole, since it may bear on records that have yet to come.
    heard: Option<Confidences>,
    told: Option<Confidences>,
    is_unanswered: bool,
}

impl Confidant {
    /// What cannot be read counts as nothing said.
    pub fn hear(&mut self, bytes: &[u8]) {
        let read = Some(bytes).filter(|bytes| bytes.len() <= MAX_BYTES).and_then(|it| serde_json::from_slice(it).ok());
        (self.heard, self.is_unanswered) = (Some(read.unwrap_or_default()), true);
    }

    pub fn is_owed(&self) -> bool {
        self.is_unanswered || self.told.is_none()
    }

    /// `None` if there is nothing new to say.
    pub fn outgoing(&mut self, member: &mut dyn Member, peer: Device) -> Result<Option<Frame>> {
        let word = member.confide(peer, self.heard.as_ref())?;
        self.is_unanswered = false;
        if self.told.as_ref() == Some(&word) {
            return Ok(None);
        }
        Ok(Some(Frame::Confidences(to_json(self.told.insert(word))?)))
    }
}
