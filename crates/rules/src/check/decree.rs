//! Which decrees are legal.

use crate::{
    Campaign, Decree, Faction, Phase, RealmId, Refusal, Ruling, mapmaking::CLUB_REALMS, refusal::require, text,
};

/// Awards are part of the state, so there is an end to them.
pub(crate) const MAX_AWARDS: usize = 1000;

impl Campaign {
    /// As [`Self::check_decree`], leaving aside whether an event's effects can be carried out.
    pub(crate) fn allow_decree(&self, decree: &Decree) -> Result<(), Refusal> {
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
            Decree::Event { words, effects } => allow_event(words, effects),
            Decree::Page(page) => {
                let new = self.house_rules().with_page(page).map_err(|it| Refusal::new("C9", text::sentence(&it)))?;
                require(new != self.house_rules(), "C9", || "The page says that already".into())
            }
            Decree::Army { realm, army } => {
                self.playing(*realm).and_then(|()| allow_army(army))?;
                let is_new = self.ruler(*realm).is_some_and(|ruler| ruler.faction != *army);
                require(is_new, "C9", || format!("{} has that army already", self.name(*realm)))
            }
            Decree::Realm { ruler, capital } => {
                let realm = RealmId(self.realms.len() as u8);
                require(realm.0 < *CLUB_REALMS.end(), "C11", || {
                    format!("A campaign has {} realms at most", CLUB_REALMS.end())
                })?;
                self.allow_name(realm, ruler.name.trim()).and_then(|()| allow_army(&ruler.faction))?;
                self.homeland(*capital).map(drop)
            }
        }
    }
}

fn allow_army(army: &Faction) -> Result<(), Refusal> {
    text::allow_text(&army.0, Ruling::MAX_NAME, "C9", "An army's name")
}

fn allow_event(words: &str, effects: &[Decree]) -> Result<(), Refusal> {
    if effects.is_empty() || !words.is_empty() {
        text::allow_text(words, Decree::MAX_WORDS, "C10", "An event")?;
    }
    require(effects.len() <= Decree::MAX_EFFECTS, "C10", || {
        format!("An event has {} effects at most", Decree::MAX_EFFECTS)
    })?;
    let is_plain = |effect: &Decree| !effect.touches_seats() && !matches!(effect, Decree::Event { .. });
    require(effects.iter().all(is_plain), "C10", || {
        "An event cannot add, remove or rename a realm, or hold another event".into()
    })
}
