//! What every step of a close has to hand: the state, the decisions, the dice and the log.

use std::{borrow::Cow, collections::BTreeMap};

use crate::{
    Affair, Affairs, ArtefactKind, Banner, BannerId, Campaign, Dealings, Decisions, Dice, Event, Fallback, Hex, Realm,
    RealmId, What, dice::Roll,
};

/// So that one seal full of nonsense cannot flood the chronicle.
const REFUSALS_LOGGED: usize = 10;

/// A campaign while its round closes.
pub(super) struct Closing<'a> {
    pub campaign: Campaign,
    /// The legal decisions of the realms that sealed any.
    pub sealed: BTreeMap<RealmId, Decisions>,
    /// The legal dealings of the same realms.
    pub dealings: BTreeMap<RealmId, Dealings>,
    pub dice: &'a mut Dice,
    pub events: Vec<Event>,
}

impl<'a> Closing<'a> {
    pub fn new(campaign: &Campaign, dice: &'a mut Dice) -> Self {
        Self {
            campaign: campaign.clone(),
            sealed: BTreeMap::new(),
            dealings: BTreeMap::new(),
            dice,
            events: Vec::new(),
        }
    }

    /// Keeps the legal part of what a realm sealed.
    pub fn open_seal(&mut self, realm: RealmId, decisions: &Decisions, dealings: &Dealings) {
        let campaign = &self.campaign;
        if campaign.realm(realm).is_none_or(|state| state.removed) {
            return;
        }
        let (mut decisions, mut dealings) = (Cow::Borrowed(decisions), Cow::Borrowed(dealings));
        for id in campaign.pending.excused.iter().filter(|id| id.realm == realm) {
            let written = decisions.to_mut();
            written.retreats.remove(&id.number);
            written.pursue.remove(&id.number);
            written.train_choices.remove(&id.number);
            dealings.to_mut().postpone.remove(&id.number);
        }
        let (kept, refusals) = campaign.vet_parts(realm, &decisions, &dealings);
        for refusal in refusals.into_iter().take(REFUSALS_LOGGED) {
            self.log("C4", What::Refused(refusal)).by(realm);
        }
        self.sealed.insert(realm, kept.decisions);
        self.dealings.insert(realm, kept.dealings);
    }

    pub fn tell(&mut self, rule: &str, affair: Affair) -> &mut Event {
        self.log(rule, What::Affair(affair))
    }

    /// Does nothing under edition 1.
    pub fn with_affairs<T: Default>(&mut self, change: impl FnOnce(&mut Affairs) -> T) -> T {
        self.campaign.affairs.as_deref_mut().map(change).unwrap_or_default()
    }

    pub fn dealt(&self, realm: RealmId, test: impl FnOnce(&Dealings) -> bool) -> bool {
        self.dealings.get(&realm).is_some_and(test)
    }

    pub fn log(&mut self, rule: &str, what: What) -> &mut Event {
        self.events.push_mut(Event::new(self.campaign.date, rule, what))
    }

    pub fn log_default(&mut self, realm: RealmId, to: Fallback) -> &mut Event {
        let absent = !self.sealed.contains_key(&realm);
        self.log("C4", What::Defaulted { to, absent }).by(realm)
    }

    pub fn d6(&mut self, roll: Roll) -> u32 {
        self.dice.throw(roll, 6)
    }

    /// A D6, rolled once more if `again` says so: the result that stands, and both dice.
    pub fn d6_with_reroll(&mut self, roll: Roll, again: impl FnOnce(&mut Self, u32) -> bool) -> (u32, Vec<u32>) {
        let first = self.d6(roll);
        if again(self, first) {
            let second = self.d6(roll);
            (second, vec![first, second])
        } else {
            (first, vec![first])
        }
    }

    /// Whether the realm had a Sage's re-roll, which is now spent.
    pub fn spend_sage(&mut self, realm: RealmId) -> bool {
        self.with_realm(realm, |state| std::mem::take(&mut state.sage))
    }

    pub fn decided<T>(&self, realm: RealmId, part: impl FnOnce(&Decisions) -> Option<T>) -> Option<T> {
        part(self.sealed.get(&realm)?)
    }

    pub fn with_realm<T: Default>(&mut self, realm: RealmId, change: impl FnOnce(&mut Realm) -> T) -> T {
        self.campaign.realms.get_mut(realm.index()).map(change).unwrap_or_default()
    }

    pub fn with_banner<T: Default>(&mut self, id: BannerId, change: impl FnOnce(&mut Banner) -> T) -> T {
        self.campaign.banners.iter_mut().find(|banner| banner.id == id).map(change).unwrap_or_default()
    }

    /// Notes a deed that would empower this kind of Artefact (W5).
    pub fn empower(&mut self, realm: RealmId, kind: ArtefactKind) {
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
    pub(super) fn by(&mut self, realm: RealmId) -> &mut Self {
        self.realm = Some(realm);
        self
    }

    pub(super) fn of(&mut self, banner: BannerId) -> &mut Self {
        self.banner = Some(banner.number);
        self.by(banner.realm)
    }

    pub(super) fn against(&mut self, rival: impl Into<Option<RealmId>>) -> &mut Self {
        self.rival = rival.into();
        self
    }

    pub(super) fn at(&mut self, hex: Hex) -> &mut Self {
        self.hex = Some(hex);
        self
    }

    /// A raid is nowhere.
    pub(super) fn at_game(&mut self, hex: Hex) -> &mut Self {
        self.hex = Some(hex).filter(|hex| !hex.is_for_raid());
        self
    }

    pub(super) fn going(&mut self, from: Hex, to: Hex) -> &mut Self {
        self.from = Some(from);
        self.at(to)
    }

    pub(super) fn rolling(&mut self, dice: impl IntoIterator<Item = u32>) -> &mut Self {
        self.dice.extend(dice);
        self
    }
}
