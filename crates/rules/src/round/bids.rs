//! Gifts and sealed bids, the Free Company and the Shadow (A6, N1 to N3).

use std::collections::BTreeMap;

use super::closing::Closing;
use crate::{Affair, BannerId, Hireling, Order, RealmId, Stalking, dice::Roll};

impl Closing<'_> {
    /// Gives what each realm owes for them.
    pub(super) fn gifts_and_bids(&mut self) -> BTreeMap<RealmId, u32> {
        let mut owed = BTreeMap::<_, u32>::new();
        for (realm, dealings) in self.dealings.clone() {
            for (ally, gold) in dealings.gifts {
                *owed.entry(realm).or_default() += gold;
                self.with_realm(ally, |state| state.windfalls += gold);
                self.tell("A6", Affair::Gave(gold)).by(realm).against(ally);
            }
        }
        for &hireling in Hireling::ALL {
            if let Some((realm, gold)) = self.auction(hireling) {
                *owed.entry(realm).or_default() += gold;
            }
        }
        owed
    }

    fn auction(&mut self, hireling: Hireling) -> Option<(RealmId, u32)> {
        let bids = self.dealings.iter().filter_map(|(realm, it)| Some((*realm, *it.bids.get(&hireling)?)));
        let bids: BTreeMap<_, _> = bids.collect();
        let gold = *bids.values().max()?;
        for (&realm, &gold) in &bids {
            self.tell("N1", Affair::Bid { hireling, gold }).by(realm);
        }
        let standings = self.campaign.standings().into_iter().map(|standing| standing.realm);
        let highest: Vec<_> = standings.filter(|realm| bids.get(realm) == Some(&gold)).collect();
        let realm = *highest.last()?;
        let number = self.campaign.banners_of(realm).next().map_or(1, |banner| banner.id.number);
        self.with_affairs(|affairs| match hireling {
            Hireling::Company => affairs.company = Some(BannerId { realm, number }),
            Hireling::Shadow => affairs.shadow = Some(realm),
        });
        self.tell("N1", Affair::Hired { hireling, gold, was_tied: highest.len() > 1 }).by(realm);
        Some((realm, gold))
    }

    pub(super) fn post_company(&mut self) {
        let Some(BannerId { realm, number }) = self.campaign.affairs().company else { return };
        let id = BannerId { realm, number: self.dealings.get(&realm).and_then(|it| it.company).unwrap_or(number) };
        self.with_affairs(|affairs| affairs.company = Some(id));
        self.tell("N2", Affair::CompanyJoins).of(id).hex = self.campaign.banner(id).map(|banner| banner.at);
    }

    /// If it serves this banner.
    pub(super) fn lose_company(&mut self, id: BannerId) {
        if self.with_affairs(|affairs| affairs.company.take_if(|banner| *banner == id)).is_some() {
            self.tell("N2", Affair::Departs(Hireling::Company)).of(id);
        }
    }

    pub(super) fn send_shadow(&mut self) {
        let Some(realm) = self.campaign.affairs().shadow else { return };
        let Some(id) = self.dealings.get(&realm).and_then(|dealings| dealings.shadow) else { return };
        let die = self.d6(Roll::Shadow(realm));
        let outcome = match die {
            1 => Stalking::Turned,
            _ if die < self.campaign.affairs().rules.shadow_need => Stalking::Failed,
            _ => Stalking::Stopped,
        };
        self.with_affairs(|affairs| affairs.shadow = (outcome == Stalking::Turned).then_some(id.realm));
        if outcome == Stalking::Stopped {
            self.with_banner(id, |banner| (banner.order, banner.recovering) = (Order::Hold, 0));
            self.sealed.entry(id.realm).and_modify(|it| _ = it.cast.take_if(|cast| cast.banner == id.number));
        }
        let at = self.campaign.banner(id).map(|banner| banner.at);
        self.tell("N3", Affair::Shadowed(outcome)).of(id).against(realm).rolling([die]).hex = at;
    }

    /// As Autumn ends.
    pub(super) fn pay_off_hirelings(&mut self) {
        let (company, shadow) = self.with_affairs(|affairs| (affairs.company.take(), affairs.shadow.take()));
        let serving = [(Hireling::Company, company.map(|banner| banner.realm)), (Hireling::Shadow, shadow)];
        for (hireling, realm) in serving.into_iter().filter_map(|(hireling, realm)| Some((hireling, realm?))) {
            self.tell("N1", Affair::Departs(hireling)).by(realm);
        }
    }
}
