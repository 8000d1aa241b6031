//! Where the calendar calls on the resource economy. Without one, nothing here does anything.

use super::closing::Closing;
use crate::{Affair, Campaign, Dice, Phase, RealmId, Season, economy::Books, first_edition};

impl Closing<'_> {
    pub(super) fn keep_books<T: Default>(&mut self, entries: impl FnOnce(&mut Books, &mut Dice) -> T) -> T {
        let Some(mut books) = Books::open(&mut self.campaign) else { return T::default() };
        let result = entries(&mut books, self.dice);
        self.events.extend(books.close());
        result
    }

    /// Begins an economy that the table has voted for, if this round takes a plan (E11).
    pub(super) fn begin_economy(&mut self) {
        let (date, takes_plan) =
            (self.campaign.date, self.campaign.phase == Phase::Agents || self.campaign.date.season == Season::Muster);
        let Some(figures) = self.with_affairs(|affairs| affairs.coming_economy.take_if(|_| takes_plan)) else { return };
        self.with_affairs(|affairs| affairs.economy_since = Some(date));
        self.campaign.settings.economy = Some(figures);
        self.campaign.stock_the_land();
        self.tell("E11", Affair::EconomyBegins);
    }

    /// As a marching season ends, and as Winter begins.
    pub(super) fn work_the_land(&mut self) {
        self.keep_books(|books, dice| books.work_season(dice));
    }

    /// Carries out the realm's plan if this round takes one, and gives the gold that it buys (E9).
    pub(super) fn follow_plan(&mut self, realm: RealmId, income: u32) -> u32 {
        let is_yet_to_come = self.campaign.affairs().unplanned.contains(&realm) && !self.sealed.contains_key(&realm);
        if !self.campaign.may_plan(realm) || is_yet_to_come {
            return 0;
        }
        let sealed = self.decided(realm, |it| Some(it.plan.clone())).unwrap_or_default();
        let gold = self.keep_books(|books, _| books.settle(realm, &sealed, income).gold);
        self.with_affairs(|affairs| affairs.unplanned.remove(&realm));
        gold
    }
}

impl Campaign {
    /// The map is the seed, so that the muster can be planned with all in view (E3).
    pub(crate) fn stock_the_land(&mut self) {
        if self.settings.economy.is_some() {
            let seed = blake3::derive_key("warmoot 1 resources", first_edition::stored_map(&self.map).as_bytes());
            self.survey_resources(&mut Dice::new(seed));
        }
    }
}
