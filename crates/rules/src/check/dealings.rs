//! Judging a whole dispatch. Where credit runs short, agents are kept first, then gifts, and then bids.

use std::borrow::Cow;

use crate::{
    BannerId, Campaign, Challenge, Dealings, Decisions, Dispatch, General, Phase, RealmId, Refusal, refusal::require,
    text,
};

/// One realm's dealings, as they are sorted into the legal and the refused.
struct Vet<'a> {
    campaign: &'a Campaign,
    realm: RealmId,
    kept: Dealings,
    refusals: Vec<Refusal>,
}

impl Campaign {
    /// As [`Self::vet`], for a whole dispatch. Its orders are judged as if its breaks had taken effect.
    pub fn vet_dispatch(&self, realm: RealmId, written: &Dispatch) -> (Dispatch, Vec<Refusal>) {
        self.vet_parts(realm, &written.decisions, &written.dealings)
    }

    /// As [`Self::check_change`], for a whole dispatch.
    pub fn check_dispatch_change(&self, realm: RealmId, before: &Dispatch, after: &Dispatch) -> Result<(), Refusal> {
        self.for_orders(realm, &after.dealings).check_change(realm, &before.decisions, &after.decisions)?;
        let old = self.vet_dispatch(realm, before).1;
        self.vet_dispatch(realm, after).1.into_iter().find(|refusal| !old.contains(refusal)).map_or(Ok(()), Err)
    }

    /// The campaign by which the orders that go with these dealings are offered and judged.
    pub fn for_orders(&self, realm: RealmId, dealings: &Dealings) -> Cow<'_, Self> {
        if dealings.breaks.is_empty() || self.phase != Phase::Orders {
            return Cow::Borrowed(self);
        }
        Cow::Owned(self.after_breaking(realm, dealings.breaks.iter().copied()))
    }

    pub(crate) fn vet_parts(
        &self,
        realm: RealmId,
        decisions: &Decisions,
        dealings: &Dealings,
    ) -> (Dispatch, Vec<Refusal>) {
        let (decisions, refusals) = self.for_orders(realm, dealings).vet(realm, decisions);
        let mut vet = Vet { campaign: self, realm, kept: Dealings::default(), refusals };
        if *dealings != vet.kept {
            let edition = require(self.affairs.is_some(), "C4", || "That needs edition 2 of the rules".into());
            let asked = require(self.is_asked(realm), "C2", || "You have nothing to decide in this round".into());
            if vet.passes(edition.and(asked)) {
                vet.pacts_and_games(dealings);
                vet.followers(dealings);
                vet.on_credit(dealings, self.cost(&decisions));
            }
        }
        (Dispatch::new(decisions, vet.kept), vet.refusals)
    }
}

impl Vet<'_> {
    fn passes(&mut self, verdict: Result<(), Refusal>) -> bool {
        verdict.map_err(|refusal| self.refusals.push(refusal)).is_ok()
    }

    fn pacts_and_games(&mut self, written: &Dealings) {
        let (campaign, realm) = (self.campaign, self.realm);
        self.kept.ally =
            written.ally.iter().copied().filter(|it| self.passes(campaign.allow_offer(realm, *it))).collect();
        self.kept.breaks =
            written.breaks.iter().copied().filter(|it| self.passes(campaign.allow_break(realm, *it))).collect();
        self.kept.raid = written.raid.filter(|challenge| self.passes(self.allow_challenge(*challenge)));
        let allowed = |number: u8| campaign.allow_postponing(BannerId { realm, number });
        self.kept.postpone = written.postpone.iter().copied().filter(|it| self.passes(allowed(*it))).collect();
    }

    fn allow_challenge(&self, challenge: Challenge) -> Result<(), Refusal> {
        let (campaign, realm) = (self.campaign, self.realm);
        if let Challenge::Realm(rival) = challenge {
            return campaign.allow_raid(realm, rival);
        }
        campaign.allow_now("B12", "raids", &[Phase::Orders])?;
        require(!campaign.has_game(realm), "B12", || "You have a game to play already".into())?;
        require(!campaign.dealings_asked(realm).raid.is_empty(), "B12", || "No rival is free to meet you".into())
    }

    fn followers(&mut self, written: &Dealings) {
        let (campaign, realm) = (self.campaign, self.realm);
        self.kept.shadow = written.shadow.filter(|id| self.passes(campaign.allow_shadow(realm, *id)));
        self.kept.company =
            written.company.filter(|&number| self.passes(campaign.allow_company(BannerId { realm, number })));
        for (&number, name) in &written.names {
            let named = text::allow_text(name, General::MAX_NAME, "G1", "A general's name");
            if self.passes(campaign.allow_naming(BannerId { realm, number }).and(named)) {
                self.kept.names.insert(number, name.clone());
            }
        }
    }

    fn on_credit(&mut self, written: &Dealings, agents: u32) {
        let (campaign, rules) = (self.campaign, &self.campaign.affairs().rules);
        for (&ally, &gold) in &written.gifts {
            let is_some = require(gold > 0, "A6", || "A gift is 1 gold or more".into());
            if self.passes(campaign.allow_gift(self.realm, ally).and(is_some).and_then(|()| self.afford(agents, gold)))
            {
                self.kept.gifts.insert(ally, gold);
            }
        }
        for (&hireling, &gold) in &written.bids {
            let is_open = campaign.allow_now("N1", "sealed bids", &[Phase::Agents]);
            let fits = require((1..=rules.bid_limit).contains(&gold), "N1", || {
                format!("A bid is from 1 to {} gold", rules.bid_limit)
            });
            if self.passes(is_open.and(fits).and_then(|()| self.afford(agents, gold))) {
                self.kept.bids.insert(hireling, gold);
            }
        }
    }

    fn afford(&self, agents: u32, gold: u32) -> Result<(), Refusal> {
        let (total, credit) =
            ((agents + self.kept.cost()).saturating_add(gold), self.campaign.dealings_asked(self.realm).credit);
        require(total <= credit, "W1", || {
            format!("Your agents, gifts and bids would come to {total} gold, but your credit is {credit}")
        })
    }
}
