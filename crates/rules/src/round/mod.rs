//! Closing a round (C2, C3). Each step has a file; this one reads like the calendar.

mod agents;
mod estates;
mod income;
mod magic;
mod movement;
mod orders;
mod realms;
mod results;
mod retreat;
mod rulings;
mod sheet;
mod spending;
mod works;

use std::collections::BTreeMap;

use crate::{
    ArtefactKind, Banner, BannerId, BattleReport, Campaign, Decisions, Dice, Event, Fallback, Hex, Phase, Realm,
    RealmId, Season, What, dice::Roll,
};

/// So that one seal full of nonsense cannot flood the chronicle.
const REFUSALS_LOGGED: usize = 10;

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
        let mut round = Round::open(self, decisions, dice);
        round.close(reports);
        // Every close moves the calendar on, and the calendar ends.
        while round.campaign.phase != Phase::Over && round.campaign.is_idle() {
            round.sealed.clear();
            round.close(&[]);
        }
        (round.campaign, round.events)
    }

    /// An Orders round as far as the battle sheets and spell dice, for scenarios.
    pub(crate) fn resolve_orders(
        &self,
        decisions: &BTreeMap<RealmId, Decisions>,
        dice: &mut Dice,
    ) -> (Self, Vec<Event>) {
        let mut round = Round::open(self, decisions, dice);
        round.orders();
        (round.campaign, round.events)
    }

    fn is_idle(&self) -> bool {
        self.realm_ids().all(|realm| self.asked(realm).is_none())
    }
}

struct Round<'a> {
    campaign: Campaign,
    /// The legal decisions of the realms that sealed any.
    sealed: BTreeMap<RealmId, Decisions>,
    dice: &'a mut Dice,
    events: Vec<Event>,
}

impl<'a> Round<'a> {
    fn open(campaign: &Campaign, decisions: &BTreeMap<RealmId, Decisions>, dice: &'a mut Dice) -> Self {
        let mut round = Self { campaign: campaign.clone(), sealed: BTreeMap::new(), dice, events: Vec::new() };
        for (&realm, written) in decisions {
            if campaign.realm(realm).is_none_or(|state| state.removed) {
                continue;
            }
            let mut written = written.clone();
            for id in campaign.pending.excused.iter().filter(|id| id.realm == realm) {
                written.retreats.remove(&id.number);
                written.pursue.remove(&id.number);
                written.train_choices.remove(&id.number);
            }
            let (kept, refusals) = campaign.vet(realm, &written);
            for refusal in refusals.into_iter().take(REFUSALS_LOGGED) {
                round.log("C4", What::Refused(refusal)).by(realm);
            }
            round.sealed.insert(realm, kept);
        }
        round
    }

    fn close(&mut self, reports: &[BattleReport]) {
        match self.campaign.phase {
            Phase::Orders => {
                self.orders();
                self.campaign.phase = Phase::Aftermath;
            }
            Phase::Aftermath => {
                let fought = self.fight(reports);
                self.campaign.pending = Default::default();
                self.retreat(&fought);
                self.aim_spells();
                self.campaign.phase = Phase::Backfire;
            }
            Phase::Backfire => {
                self.turn_spells();
                self.end_marching_season();
            }
            Phase::Agents => {
                let mischief = self.agents();
                self.income(&mischief);
                self.campaign.phase = Phase::Spending;
            }
            Phase::Spending => {
                self.spend();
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
        self.campaign.date = self.campaign.date.next();
        self.campaign.phase = Phase::Orders;
        match self.campaign.date.season {
            Season::Spring => self.return_fallen(),
            Season::Winter => {
                self.campaign.phase = Phase::Agents;
                self.open_winter();
                self.work_the_land();
            }
            _ => {}
        }
    }

    fn log(&mut self, rule: &str, what: What) -> &mut Event {
        self.events.push_mut(Event::new(self.campaign.date, rule, what))
    }

    fn log_default(&mut self, realm: RealmId, to: Fallback) -> &mut Event {
        let absent = !self.sealed.contains_key(&realm);
        self.log("C4", What::Defaulted { to, absent }).by(realm)
    }

    fn d6(&mut self, roll: Roll) -> u32 {
        self.dice.roll(&roll.key(), 6)
    }

    /// A D6, rolled once more if `again` says so: the result that stands, and both dice.
    fn d6_with_reroll(&mut self, roll: Roll, again: impl FnOnce(&mut Self, u32) -> bool) -> (u32, Vec<u32>) {
        let first = self.d6(roll);
        if again(self, first) {
            let second = self.d6(roll);
            (second, vec![first, second])
        } else {
            (first, vec![first])
        }
    }

    /// Whether the realm had a Sage's re-roll, which is now spent.
    fn spend_sage(&mut self, realm: RealmId) -> bool {
        self.with_realm(realm, |state| std::mem::take(&mut state.sage))
    }

    fn decided<T>(&self, realm: RealmId, part: impl FnOnce(&Decisions) -> Option<T>) -> Option<T> {
        part(self.sealed.get(&realm)?)
    }

    fn with_realm<T: Default>(&mut self, realm: RealmId, change: impl FnOnce(&mut Realm) -> T) -> T {
        self.campaign.realms.get_mut(realm.index()).map(change).unwrap_or_default()
    }

    fn with_banner<T: Default>(&mut self, id: BannerId, change: impl FnOnce(&mut Banner) -> T) -> T {
        self.campaign.banners.iter_mut().find(|banner| banner.id == id).map(change).unwrap_or_default()
    }

    /// Notes a deed that would empower this kind of Artefact (W5).
    fn empower(&mut self, realm: RealmId, kind: ArtefactKind) {
        let empowered = self.with_realm(realm, |state| {
            let commission = state.commission.as_mut().filter(|it| it.artefact.kind == kind && !it.empowered)?;
            commission.empowered = true;
            Some(commission.artefact.clone())
        });
        if let Some(artefact) = empowered {
            self.log("W5", What::Empowered(artefact)).by(realm);
        }
    }
}

impl Event {
    fn by(&mut self, realm: RealmId) -> &mut Self {
        self.realm = Some(realm);
        self
    }

    fn of(&mut self, banner: BannerId) -> &mut Self {
        self.banner = Some(banner.number);
        self.by(banner.realm)
    }

    fn against(&mut self, rival: impl Into<Option<RealmId>>) -> &mut Self {
        self.rival = rival.into();
        self
    }

    fn at(&mut self, hex: Hex) -> &mut Self {
        self.hex = Some(hex);
        self
    }

    fn going(&mut self, from: Hex, to: Hex) -> &mut Self {
        self.from = Some(from);
        self.at(to)
    }

    fn rolling(&mut self, dice: impl IntoIterator<Item = u32>) -> &mut Self {
        self.dice.extend(dice);
        self
    }
}
