//! Carrying out the table's decrees (C9).

use super::closing::Closing;
use crate::{Affair, Award, Campaign, Decree, Dice, Event, Fought, RealmId, What};

impl Campaign {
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
        let event = self.tell("C9", Affair::Decreed { decree: Box::new(decree.clone()), text });
        match decree {
            Decree::Ruling(_) => {}
            Decree::Score { realm, change, reason } => {
                event.by(*realm);
                let award = Award { realm: *realm, score: *change, reason: reason.trim().into() };
                self.with_affairs(|affairs| affairs.awards.push(award));
            }
            Decree::Result { place, winner } => self.correct_result(*place as usize, *winner),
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
