//! Closing a round (C2, C3). Each step has a file; this one reads like the calendar.

mod agents;
mod bids;
mod closing;
mod decrees;
mod estates;
mod generals;
mod income;
mod magic;
mod movement;
mod newcomers;
mod open_battles;
mod orders;
mod pacts;
mod raids;
mod realms;
mod results;
mod retreat;
mod rulings;
mod sheet;
mod spending;
mod works;

use std::collections::BTreeMap;

use self::{closing::Closing, open_battles::Reports};
use crate::{BattleReport, Campaign, Dealings, Decisions, Dice, Event, Phase, RealmId, Season, Submissions};

impl Campaign {
    /// Closes the open round, and any after it in which nobody has a decision.
    ///
    /// A realm that is absent from `decisions` gets the defaults, as does any part that is illegal.
    /// Of `reports`, the first valid one for each battle counts, unless the table has ruled on it.
    pub fn resolve(
        &self,
        decisions: &BTreeMap<RealmId, Decisions>,
        reports: &[BattleReport],
        dice: &mut Dice,
    ) -> (Campaign, Vec<Event>) {
        let (mut closing, none) = (Closing::new(self, dice), Dealings::default());
        decisions.iter().for_each(|(realm, decisions)| closing.open_seal(*realm, decisions, &none));
        closing.close_all(Reports { signed: reports, claims: &[] })
    }

    /// As [`Self::resolve`], with all that edition 2 lets players hand in.
    pub fn close(&self, submissions: &Submissions, dice: &mut Dice) -> (Campaign, Vec<Event>) {
        self.open_seals(submissions, dice)
            .close_all(Reports { signed: &submissions.reports, claims: &submissions.claims })
    }

    /// An Orders round as far as the battle sheets and spell dice, for scenarios.
    pub(crate) fn resolve_orders(&self, submissions: &Submissions, dice: &mut Dice) -> (Self, Vec<Event>) {
        let mut closing = self.open_seals(submissions, dice);
        closing.orders();
        (closing.campaign, closing.events)
    }

    fn open_seals<'a>(&self, submissions: &Submissions, dice: &'a mut Dice) -> Closing<'a> {
        let mut closing = Closing::new(self, dice);
        submissions.dispatches.iter().for_each(|(realm, it)| closing.open_seal(*realm, &it.decisions, &it.dealings));
        closing
    }

    fn is_idle(&self) -> bool {
        self.realm_ids().all(|realm| !self.is_asked(realm))
    }
}

impl Closing<'_> {
    fn close_all(mut self, reports: Reports) -> (Campaign, Vec<Event>) {
        self.close(reports);
        // Every close that nobody is asked about moves the calendar on, and the calendar ends.
        while self.campaign.phase != Phase::Over && self.campaign.is_idle() {
            self.sealed.clear();
            self.dealings.clear();
            self.close(Reports::default());
        }
        (self.campaign, self.events)
    }

    fn close(&mut self, reports: Reports) {
        if self.campaign.affairs.is_some() && self.campaign.phase != Phase::Aftermath {
            self.campaign.pending.excused.clear();
            self.hear_of_open_battles(reports);
        }
        match self.campaign.phase {
            Phase::Orders => {
                self.orders();
                self.campaign.phase = Phase::Aftermath;
            }
            Phase::Aftermath => {
                let fought = self.fight(reports);
                self.settle_raids(reports);
                self.campaign.pending = Default::default();
                self.retreat(&fought);
                self.aim_spells();
                if !self.campaign.is_last_autumn() || self.campaign.games().next().is_none() {
                    self.campaign.phase = Phase::Backfire;
                }
            }
            Phase::Backfire => {
                self.turn_spells();
                self.end_marching_season();
            }
            Phase::Agents => {
                let mischief = self.agents();
                let owed = self.gifts_and_bids();
                self.income(&mischief, &owed);
                self.campaign.phase = Phase::Spending;
            }
            Phase::Spending => {
                self.name_generals();
                self.post_company();
                self.spend();
                self.make_pacts();
                self.next_season();
            }
            Phase::Over => {}
        }
    }

    fn end_marching_season(&mut self) {
        self.finish_works();
        self.strike_spells();
        self.work_the_land();
        self.move_hqs();
        self.count_banners();
        self.lose_scouts();
        if !self.judge_victory() {
            self.next_season();
        }
    }

    fn next_season(&mut self) {
        self.fade_spells();
        self.with_affairs(|affairs| affairs.lodgers.clear());
        match self.campaign.date.season {
            Season::Autumn => self.pay_off_hirelings(),
            Season::Winter => self.end_the_year(),
            _ => {}
        }
        self.campaign.date = self.campaign.date.next();
        self.campaign.phase = Phase::Orders;
        match self.campaign.date.season {
            Season::Spring => self.return_fallen(),
            Season::Winter => {
                self.campaign.phase = Phase::Agents;
                self.open_winter();
                self.work_the_land();
                self.begin_economy();
            }
            _ => {}
        }
    }
}
