//! Typing edition 2's decisions. `docs/scenarios.md` lists the forms.

use super::Words;
use crate::{BannerId, Campaign, Challenge, Dealings, Dispatch, Hireling, RAID, RealmId, Refusal, refusal::require};

const VERBS: [&str; 7] = ["ally", "break", "raid", "give", "bid", "company", "shadow"];

impl Dispatch {
    /// As [`crate::Decisions::amend`], with `ally Anna`, `2 postpone`, `bid company 4` and the like.
    pub fn amend(&mut self, campaign: &Campaign, realm: RealmId, words: &str) -> Result<(), Refusal> {
        let mut amended = self.clone();
        amended.write(campaign, realm, words)?;
        campaign.check_dispatch_change(realm, self, &amended)?;
        *self = amended;
        Ok(())
    }

    /// Writes a decision down, legal or not.
    pub(crate) fn write(&mut self, campaign: &Campaign, realm: RealmId, line: &str) -> Result<(), Refusal> {
        let (mut words, before) = (Words::new(line), self.dealings.clone());
        let is_ours = if words.eat("cancel") {
            self.dealings.cancel(campaign, &mut words)?
        } else {
            self.dealings.write(campaign, &mut words)?
        };
        if !is_ours {
            let written = self.decisions.write(campaign, realm, line);
            // Cancelling a banner's decisions is no slip if a postponement was the only one.
            return if self.dealings != before && words.is_done() { Ok(()) } else { written };
        }
        require(campaign.affairs.is_some(), "C4", || "That needs edition 2 of the rules".into())?;
        words.end()
    }
}

impl Dealings {
    /// Says whether the line was one of ours.
    fn write(&mut self, campaign: &Campaign, words: &mut Words) -> Result<bool, Refusal> {
        let Ok(verb) = words.one_of(&VERBS, |it| it) else { return Ok(self.command(words)) };
        match verb {
            "ally" => _ = self.ally.insert(words.realm(campaign)?),
            "break" => _ = self.breaks.insert(words.realm(campaign)?),
            "raid" if words.eat_last("postpone") => _ = self.postpone.insert(RAID),
            "raid" if words.eat_last("anyone") => self.raid = Some(Challenge::Anyone),
            "raid" => self.raid = Some(Challenge::Realm(words.realm(campaign)?)),
            "give" => _ = self.gifts.insert(words.realm(campaign)?, words.parse("an amount of gold")?),
            "bid" => {
                _ = self.bids.insert(words.one_of(Hireling::ALL, Hireling::word)?, words.parse("an amount of gold")?)
            }
            "company" => self.company = Some(words.parse("a banner's number")?),
            _ => {
                self.shadow =
                    Some(BannerId { realm: words.realm(campaign)?, number: words.parse("a banner's number")? })
            }
        }
        Ok(true)
    }

    fn command(&mut self, words: &mut Words) -> bool {
        words.eat("banner");
        match words.parse("") {
            Ok(number) if words.eat("postpone") => _ = self.postpone.insert(number),
            Ok(number) if words.eat("name") => _ = self.names.insert(number, words.rest().into()),
            _ => return false,
        }
        true
    }

    /// Says whether the line was ours alone.
    fn cancel(&mut self, campaign: &Campaign, words: &mut Words) -> Result<bool, Refusal> {
        let before = self.clone();
        let things = ["ally", "break", "raid", "give", "gift", "bid", "company", "shadow", "postpone", "name"];
        let Ok(thing) = words.one_of(&things, |it| it) else {
            words.eat("banner");
            match words.parse("") {
                Ok(number) => _ = self.postpone.remove(&number),
                Err(_) if words.eat("all") => *self = Self::default(),
                Err(_) => {}
            }
            return Ok(false);
        };
        let mut whom = || if words.is_done() { Ok(None) } else { words.realm(campaign).map(Some) };
        let is_kept = |whom: Option<RealmId>, realm: &RealmId| whom.is_some_and(|whom| whom != *realm);
        match thing {
            "ally" => whom().map(|whom| self.ally.retain(|it| is_kept(whom, it)))?,
            "break" => whom().map(|whom| self.breaks.retain(|it| is_kept(whom, it)))?,
            "give" | "gift" => whom().map(|whom| self.gifts.retain(|it, _| is_kept(whom, it)))?,
            "raid" => (self.raid, _) = (None, self.postpone.remove(&RAID)),
            "bid" if words.is_done() => self.bids.clear(),
            "bid" => _ = self.bids.remove(&words.one_of(Hireling::ALL, Hireling::word)?),
            "company" => self.company = None,
            "shadow" => self.shadow = None,
            "postpone" if words.is_done() => self.postpone.clear(),
            "postpone" => _ = self.postpone.remove(&words.parse("a banner's number")?),
            _ => _ = self.names.remove(&words.parse("a banner's number")?),
        }
        require(*self != before, "C4", || "There is no such decision to cancel".into()).map(|()| true)
    }
}
