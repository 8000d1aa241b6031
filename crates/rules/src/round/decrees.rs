//! Carrying out the table's decrees (C9, C10).

use super::closing::Closing;
use crate::{Affair, Award, Campaign, Decree, Dice, Event, Fought, RealmId, Refusal, What, text::plain_lines};

impl Campaign {
    pub fn check_decree(&self, decree: &Decree) -> Result<(), Refusal> {
        self.allow_decree(decree)?;
        let Decree::Event { effects, .. } = decree else { return Ok(()) };
        let mut campaign = self.clone();
        for effect in effects {
            campaign.allow_decree(effect)?;
            campaign = campaign.decreed(effect).0;
        }
        Ok(())
    }

    /// As [`Self::ruled`], for a decree.
    pub fn decreed(&self, decree: &Decree) -> (Campaign, Vec<Event>) {
        let mut unused = Dice::new([0; 32]);
        let mut closing = Closing::new(self, &mut unused);
        closing.decree(decree);
        (closing.campaign, closing.events)
    }
}

impl Closing<'_> {
    fn decree(&mut self, decree: &Decree) {
        if let Decree::Ruling(ruling) = decree {
            return self.rule(ruling);
        }
        let text = decree.describe(&self.campaign);
        if let Err(refusal) = self.campaign.check_decree(decree) {
            self.log("C7", What::SetAside { text, refusal });
            return;
        }
        let rule = match decree {
            Decree::Event { .. } => "C10",
            Decree::Realm { .. } => "C11",
            _ => "C9",
        };
        let event = self.tell(rule, Affair::Decreed { decree: Box::new(decree.clone()), text });
        match decree {
            Decree::Ruling(_) => {}
            Decree::Score { realm, change, reason } => {
                event.by(*realm);
                let award = Award { realm: *realm, score: *change, reason: reason.trim().into() };
                self.with_affairs(|affairs| affairs.awards.push(award));
            }
            Decree::Result { place, winner } => self.correct_result(*place as usize, *winner),
            Decree::Event { effects, .. } => self.bring_about(effects),
            Decree::Page(page) => self.with_affairs(|affairs| affairs.rules.page = plain_lines(page)),
            Decree::Army { realm, army } => {
                event.by(*realm);
                self.with_realm(*realm, |state| state.ruler.faction = army.clone());
            }
            Decree::Realm { ruler, capital } => self.found(ruler, *capital),
        }
    }

    /// The event has told them all, so only what follows from each is added.
    fn bring_about(&mut self, effects: &[Decree]) {
        for effect in effects {
            let telling = self.events.len();
            self.decree(effect);
            self.events.remove(telling);
        }
    }

    fn correct_result(&mut self, place: usize, winner: Option<RealmId>) {
        let corrected =
            |it: &mut Fought| std::mem::replace(it, Fought { winner, victory: None, by_dice: false, ..*it });
        let was = self.with_affairs(|affairs| affairs.results.get_mut(place).map(corrected));
        let Some(was) = was.filter(|was| was.hex.is_some()) else { return };
        if let Some(realm) = was.winner {
            self.with_realm(realm, |state| state.battles_won = state.battles_won.saturating_sub(1));
        }
        if let Some(realm) = winner {
            self.with_realm(realm, |state| state.battles_won += 1);
        }
    }
}
