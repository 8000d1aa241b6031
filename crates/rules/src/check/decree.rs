//! Which decrees are legal.

use crate::{Campaign, Decree, Phase, Refusal, refusal::require, text};

/// Awards are part of the state, so there is an end to them.
pub(crate) const MAX_AWARDS: usize = 1000;

impl Campaign {
    pub fn check_decree(&self, decree: &Decree) -> Result<(), Refusal> {
        if let Decree::Ruling(ruling) = decree {
            return self.check_ruling(ruling);
        }
        require(self.affairs.is_some(), "C7", || "That needs edition 2 of the rules".into())?;
        require(self.phase != Phase::Over, "C7", || "The campaign is over".into())?;
        match decree {
            Decree::Ruling(_) => Ok(()),
            Decree::Score { realm, change, reason } => {
                self.playing(*realm)?;
                require((1..=Decree::MAX_SCORE).contains(&change.unsigned_abs()), "C9", || {
                    format!("A ruling may give or take a score of 1 to {}", Decree::MAX_SCORE)
                })?;
                require(self.affairs().awards.len() < MAX_AWARDS, "C9", || {
                    format!("A campaign may have {MAX_AWARDS} such rulings at most")
                })?;
                text::allow_text(reason, Decree::MAX_REASON, "C9", "The reason")
            }
            Decree::Result { place, winner } => {
                let fought = self.affairs().results.get(*place as usize);
                let fought = fought.ok_or_else(|| Refusal::new("C9", "There is no such result on record"))?;
                if let Some(realm) = winner {
                    require(fought.realms.contains(realm), "C9", || {
                        format!("{} did not fight there", self.name(*realm))
                    })?;
                }
                require(fought.winner != *winner || (fought.by_dice && winner.is_some()), "C9", || {
                    "That is the result on record".into()
                })
            }
        }
    }
}
