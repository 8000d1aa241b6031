//! Table talk: messages and the dice roller.

use serde::{Deserialize, Serialize};
use warmoot_rules::{Campaign, RealmId, plain};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    pub from: RealmId,
    /// The round that was open for its author.
    pub round: u32,
    /// By its author's clock, so for show only.
    pub time: u64,
    pub said: Said,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Said {
    Message { to: Option<RealmId>, text: String },
    Roll { label: String, dice: u8, sides: u8, partner: Option<RealmId>, roll: Roll },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Roll {
    AwaitsPartner,
    /// The partner has answered and the roller's app has yet to show the result. It may only be offline.
    Abandoned,
    Faces(Vec<u8>),
}

/// A line of the conversation, from a player or a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// A guest's is from no realm that the campaign has.
    pub talk: Talk,
    /// Such as "Gwen (guest)".
    pub guest: Option<String>,
    pub is_ours: bool,
}

impl Remark {
    pub fn new(talk: Talk, guest: Option<String>, is_ours: bool) -> Self {
        Self { talk, guest, is_ours }
    }

    /// As [`Talk::tell`].
    pub fn tell(&self, campaign: &Campaign) -> String {
        self.talk.tell_as(&self.speaker(campaign), campaign)
    }

    pub fn speaker(&self, campaign: &Campaign) -> String {
        self.guest.clone().unwrap_or_else(|| campaign.name(self.talk.from))
    }
}

impl Talk {
    /// One line, safe for a terminal. [`crate::Annals::as_of`] gives the campaign with the names of the day.
    pub fn tell(&self, campaign: &Campaign) -> String {
        self.tell_as(&campaign.name(self.from), campaign)
    }

    fn tell_as(&self, from: &str, campaign: &Campaign) -> String {
        plain(&match &self.said {
            Said::Message { to, text } => {
                let to = to.map(|to| format!(", privately to {}", campaign.name(to))).unwrap_or_default();
                format!("{from}{to}: {}", text.lines().collect::<Vec<_>>().join(" / "))
            }
            Said::Roll { label, dice, sides, partner, roll } => {
                let partner = partner.map(|partner| campaign.name(partner));
                let outcome = match (roll, partner) {
                    (Roll::Faces(faces), partner) => {
                        let total: u32 = faces.iter().copied().map(u32::from).sum();
                        let witness = partner.map_or("unwitnessed".into(), |name| format!("witnessed by {name}"));
                        format!("{faces:?} = {total}, {witness}")
                    }
                    (Roll::AwaitsPartner, Some(partner)) => format!("waiting for {partner} to witness it"),
                    _ => format!("waiting for {from}'s app to show it"),
                };
                format!("{from} rolls {dice}D{sides} for \"{label}\": {outcome}")
            }
        })
    }
}
