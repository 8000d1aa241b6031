//! Making and breaking pacts (A1, A2).

use std::{collections::BTreeSet, mem::take};

use super::closing::Closing;
use crate::{Affair, Bar, RealmId};

impl Closing<'_> {
    pub(super) fn break_pacts(&mut self) {
        for [one, other] in self.campaign.affairs().pacts.clone() {
            let breaks = |realm, ally| self.dealt(realm, |it| it.breaks.contains(&ally));
            let (traitor, betrayed) = match (breaks(one, other), breaks(other, one)) {
                (false, false) => continue,
                (true, true) => {
                    self.part(one, other);
                    continue;
                }
                (true, false) => (one, other),
                (false, true) => (other, one),
            };
            self.campaign.end_pact(one, other);
            self.with_affairs(|affairs| affairs.betrayals.insert([traitor, betrayed]));
            self.tell("A2", Affair::Betrayed).by(traitor).against(betrayed);
        }
    }

    /// Ends a pact with no blame.
    pub(super) fn part(&mut self, one: RealmId, other: RealmId) {
        self.campaign.end_pact(one, other);
        self.tell("A2", Affair::Parted).by(one).against(other);
    }

    /// Pairs are taken in seat order, for as long as the limit leaves room.
    pub(super) fn make_pacts(&mut self) {
        let offers = self.dealings.iter().flat_map(|(realm, it)| it.ally.iter().map(|other| [*realm, *other]));
        let offers: BTreeSet<_> = offers.collect();
        let (returned, vain): (BTreeSet<[RealmId; 2]>, BTreeSet<_>) =
            offers.iter().partition(|[one, other]| offers.contains(&[*other, *one]));
        for &[one, other] in &vain {
            self.tell("A1", Affair::Offered).by(one).against(other);
        }
        self.with_affairs(|affairs| affairs.offers = vain);
        for [one, other] in returned.into_iter().filter(|[one, other]| one < other) {
            let bar = self.bar(one, other);
            if bar.is_none() {
                self.with_affairs(|affairs| affairs.pacts.insert([one, other]));
            }
            self.tell("A1", bar.map_or(Affair::Allied, Affair::Barred)).by(one).against(other);
        }
    }

    fn bar(&self, one: RealmId, other: RealmId) -> Option<Bar> {
        let affairs = self.campaign.affairs();
        if affairs.is_forsworn(one) || affairs.is_forsworn(other) {
            Some(Bar::Forsworn)
        } else if self.campaign.games().any(|game| game.realms() == [one, other]) {
            Some(Bar::Battle)
        } else {
            (!affairs.has_room_for_pact(one) || !affairs.has_room_for_pact(other)).then_some(Bar::Limit)
        }
    }

    /// Betrayals are forgotten, and each realm may postpone a battle again.
    pub(super) fn end_the_year(&mut self) {
        let betrayals = self.with_affairs(|affairs| {
            affairs.postponers.clear();
            take(&mut affairs.betrayals)
        });
        for traitor in betrayals.into_iter().map(|[traitor, _]| traitor).collect::<BTreeSet<_>>() {
            self.tell("A2", Affair::Forgiven).by(traitor);
        }
    }

    /// A banner that was left on land which is no longer an ally's takes it, if it is still there and alone (M6).
    pub(super) fn claim_lodgings(&mut self) {
        let campaign = &self.campaign;
        let is_alone = |hex| campaign.affairs.is_some() && campaign.banners_at(hex).count() == 1;
        let strays = campaign.banners.iter().filter(|it| campaign.owner(it.at) != Some(it.id.realm) && is_alone(it.at));
        for id in strays.map(|banner| banner.id).collect::<Vec<_>>() {
            self.occupy(id, "M6");
        }
    }
}
