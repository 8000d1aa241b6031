//! A bot's pacts, bids and hirelings.

use std::{cmp::Reverse, collections::BTreeSet};

use super::player::Bot;
use crate::{BannerId, Campaign, DealingsAsk, Hireling, Phase, RealmId};

/// In the last Autumn a shrewd bot turns on an ally who would otherwise beat it.
pub(super) fn betrayals(campaign: &Campaign, realm: RealmId, ask: &DealingsAsk) -> BTreeSet<RealmId> {
    let is_within_reach = |ally| {
        let mut around = campaign.banners_of(realm).flat_map(|banner| banner.at.neighbours());
        around.any(|hex| campaign.owner(hex) == Some(ally) && !campaign.is_occupied(hex))
    };
    let is_ahead = |ally: &RealmId| campaign.score(*ally) >= campaign.score(realm) && is_within_reach(*ally);
    ask.breaks.iter().copied().filter(|ally| campaign.is_last_autumn() && is_ahead(ally)).collect()
}

impl Bot<'_> {
    pub(super) fn deal(&mut self, ask: &DealingsAsk) {
        self.court(ask);
        self.bid(ask);
        let at = |id: BannerId| self.campaign.banner(id).map(|banner| banner.at);
        let front =
            ask.company.iter().filter_map(|&number| Some((at(BannerId { realm: self.realm, number })?, number)));
        let front: Vec<_> = front.map(|(at, number)| (Reverse(self.gap(at)), number)).collect();
        // The enemy who stands beside our best land.
        let menace = |id: &BannerId| {
            let ours = at(*id)?.neighbours().filter(|hex| self.campaign.owner(*hex) == Some(self.realm));
            let worth = ours.map(|hex| self.campaign.worth(hex)).max()?;
            (!self.campaign.are_allies(self.realm, id.realm)).then_some((worth, *id))
        };
        let menaces: Vec<_> = ask.shadow.iter().filter_map(menace).collect();
        (self.dispatch.dealings.company, self.dispatch.dealings.shadow) = (self.best(front), self.best(menaces));
    }

    /// Returns an offer from anyone but the leader. Otherwise it courts a neighbour, and stays with that choice for a
    /// round, so that a player can return it.
    fn court(&mut self, ask: &DealingsAsk) {
        let (campaign, realm, affairs) = (self.campaign, self.realm, self.campaign.affairs());
        let is_wanted = affairs.has_room_for_pact(realm) && self.dispatch.dealings.breaks.is_empty();
        if !is_wanted || ask.ally.is_empty() || campaign.is_last_autumn() {
            return;
        }
        let standings = campaign.standings();
        let leader =
            standings.first().zip(standings.get(1)).filter(|(it, next)| it.score > next.score + 2).map(|it| it.0.realm);
        let free: Vec<_> =
            ask.ally.iter().copied().filter(|it| affairs.has_room_for_pact(*it) && Some(*it) != leader).collect();
        let is_standing =
            |other: &RealmId| affairs.offers.contains(&[*other, realm]) || affairs.offers.contains(&[realm, *other]);
        self.dispatch.dealings.ally = free.iter().copied().filter(is_standing).collect();
        if self.dispatch.dealings.ally.is_empty() && self.roll(3) == 1 {
            let distance =
                |other: RealmId| campaign.hq(realm).zip(campaign.hq(other)).map(|(ours, theirs)| ours.distance(theirs));
            let neighbours = free.iter().filter_map(|other| Some((Reverse(distance(*other)?), *other)));
            self.dispatch.dealings.ally = self.best(neighbours).into_iter().collect();
        } else if campaign.phase() == Phase::Orders && self.roll(3) == 1 {
            // It does not wait for ever on one who never answers.
            self.dispatch.dealings.ally.retain(|other| affairs.offers.contains(&[*other, realm]));
        }
    }

    fn bid(&mut self, ask: &DealingsAsk) {
        for &hireling in Hireling::ALL.iter().filter(|_| ask.bid_limit > 0) {
            let spent = self.campaign.cost(&self.dispatch.decisions) + self.dispatch.dealings.cost();
            let gold = (self.roll(ask.bid_limit + 1) - 1).min(ask.credit.saturating_sub(spent));
            self.dispatch.dealings.bids.extend((gold > 0).then_some((hireling, gold)));
        }
    }

    /// Edition 1's bot knows of no allies, and would set its agents and spells on them, and its scouts on their land.
    pub(super) fn spare_allies(&mut self) {
        let (campaign, realm, decisions) = (self.campaign, self.realm, &mut self.dispatch.decisions);
        decisions.scouts.retain(|hex| campaign.owner(*hex) == Some(realm));
        decisions.spy.take_if(|rival| campaign.are_allies(realm, *rival));
        decisions.assassin.take_if(|contract| campaign.are_allies(realm, contract.rival));
        decisions.agitator.take_if(|hex| campaign.is_allys(realm, *hex));
        decisions.target.take_if(|hex| campaign.is_allys(realm, *hex));
    }
}
