//! The steward's own plan. Bots and the muster's default follow it, so it is part of the rules.

use std::cmp::Reverse;

use super::{Books, CROWN, Cause, Estates, Flock, StewardPlan, Ware, Work, steward::Settled};
use crate::{Campaign, RealmId, What};

/// What the steward has to work with.
struct Means {
    /// What is settled already.
    plan: StewardPlan,
    budget: i64,
    crews: usize,
}

impl Books<'_> {
    /// Carries out a sealed plan. With none, the steward makes his own at the muster, and later standing orders go on.
    pub(crate) fn settle(&mut self, realm: RealmId, plan: &StewardPlan, income: u32) -> Settled {
        if *plan == StewardPlan::default() {
            let muster = self.campaign.is_first_plan(realm);
            self.enter(realm, Cause::Unplanned { muster }, &[], 0);
            if muster {
                let estates = self.read();
                let suggestion =
                    if estates.campaign.edition() == 1 { estates.suggest(realm) } else { estates.idle_plan(realm) };
                return self.carry_out(realm, &suggestion, income);
            }
        }
        self.carry_out(realm, plan, income)
    }
}

impl Estates<'_> {
    /// A legal plan that puts each crew to its most gainful work, and never over-cuts or builds.
    /// When no Winter is to follow, it turns what it can into gold instead.
    pub fn suggest(self, realm: RealmId) -> StewardPlan {
        self.complete(
            realm,
            Means { plan: StewardPlan::default(), budget: self.budget(realm), crews: self.crews(realm) },
        )
    }

    /// All that he does unbidden under edition 2: he farms the HQ, which takes no carts (E11).
    fn idle_plan(self, realm: RealmId) -> StewardPlan {
        let field =
            self.campaign.hq(realm).filter(|hq| self.crews(realm) > 0 && self.allow_work(*hq, Work::Farm).is_ok());
        StewardPlan { crews: field.map(|hq| (hq, Some(Work::Farm))).into_iter().collect(), ..StewardPlan::default() }
    }

    /// As [`Self::suggest`], but what the draft builds, digs, trades, slaughters and keeps back stays, and is paid for
    /// first. Only its other crews, its herds and its carts are planned afresh.
    pub fn suggest_around(self, realm: RealmId, draft: &StewardPlan) -> StewardPlan {
        let mut plan = StewardPlan { herds: [].into(), carts: 0, ..draft.clone() };
        plan.crews.retain(|_, work| *work == Some(Work::Moat));
        let means =
            Some(plan).filter(|plan| *plan != StewardPlan::default()).and_then(|plan| self.means_after(realm, plan));
        means.map_or_else(|| self.suggest(realm), |means| self.complete(realm, means))
    }

    fn means_after(self, realm: RealmId, plan: StewardPlan) -> Option<Means> {
        let (after, events, _) = self.trial(realm, |books, income| books.carry_out(realm, &plan, income))?;
        let unspent = events.iter().map(|event| match &event.what {
            What::Estate(entry) if matches!(entry.cause, Cause::Exchanged(_) | Cause::Lapsed) => -entry.money,
            _ => 0,
        });
        let after = after.estates()?;
        // He does not sell what he was told to lay in.
        let for_sale = after.spare_goods(realm).into_iter().filter(|(ware, _)| !plan.buy.contains_key(ware));
        let budget = unspent.chain(for_sale.map(|(_, worth)| worth)).sum();
        Some(Means { plan, budget, crews: after.crews(realm) })
    }

    fn complete(self, realm: RealmId, means: Means) -> StewardPlan {
        let campaign = Campaign { economy: Some(self.economy.clone()), ..self.campaign.clone() };
        let plan = if self.has_a_future() || campaign.is_first_plan(realm) {
            self.plan_work(realm, &campaign, means)
        } else {
            self.wind_up(realm, means.plan)
        };
        // An empty plan would stand for this very suggestion.
        if plan == StewardPlan::default() { plan } else { campaign.vet_plan(realm, &plan).0 }
    }

    fn wind_up(self, realm: RealmId, plan: StewardPlan) -> StewardPlan {
        let herds = self.campaign.hexes_of(realm).filter_map(|hex| Some((hex, self.site(hex).herd?.animal)));
        StewardPlan {
            herds: herds.map(|(hex, animal)| (hex, Flock { animal, head: 0 })).collect(),
            keep: self.estate(realm).keep.keys().map(|ware| (*ware, 0)).chain(plan.keep).collect(),
            ..plan
        }
    }

    fn plan_work(
        self,
        realm: RealmId,
        campaign: &Campaign,
        Means { mut plan, mut budget, crews }: Means,
    ) -> StewardPlan {
        let (f, estate) = (self.figures, self.estate(realm));
        let hexes: Vec<_> = campaign.hexes_of(realm).collect();
        let mut choices: Vec<_> = (hexes.iter())
            .flat_map(|&hex| self.works(hex).into_iter().map(move |work| (hex, self.prospect(hex, work))))
            .filter(|(_, it)| it.worth > 0 && it.work != Work::Overcut)
            .collect();
        choices.sort_by_key(|(_, it)| Reverse(it.worth - it.carts * i64::from(f.cart_price)));

        // A moat that is half dug is finished.
        let digging = self.posts(realm).into_iter().filter(|(_, work)| *work == Work::Moat);
        plan.crews.extend(digging.map(|(hex, work)| (hex, Some(work))));
        let mut spare_carts = estate.carts;
        for (hex, prospect) in choices {
            if plan.crews.contains_key(&hex) || plan.crews.len() >= crews {
                continue;
            }
            let carts = (prospect.carts - spare_carts).max(0) * i64::from(f.cart_price);
            let mut flock = 0;
            if prospect.work == Work::Herd && self.site(hex).herd.is_none() {
                flock = ((budget - carts).max(0) / f.price(Ware::Sheep)).min(self.pasture(hex, Ware::Sheep));
                if flock * i64::from(f.wool_yield) * f.price(Ware::Wool) <= self.prospect(hex, Work::Farm).worth {
                    continue;
                }
                plan.herds.insert(hex, Flock { animal: Ware::Sheep, head: flock as u32 });
            }
            // Crops and wool travel when the carts are least busy.
            if !matches!(prospect.work, Work::Farm | Work::Herd) || estate.carts + i64::from(plan.carts) == 0 {
                spare_carts = (spare_carts - prospect.carts).max(0);
                plan.carts += (carts / i64::from(f.cart_price)) as u32;
                budget -= carts;
            }
            budget -= flock * f.price(Ware::Sheep);
            plan.crews.insert(hex, Some(prospect.work));
        }
        for hex in hexes {
            let (site, work) = (self.site(hex), *plan.crews.entry(hex).or_default());
            if let Some(herd) = site.herd.filter(|_| work != Some(Work::Herd)) {
                plan.herds.insert(hex, Flock { animal: herd.animal, head: 0 });
            }
            if site.crew == work {
                plan.crews.remove(&hex);
            }
        }
        // With the whole plan in view, the carts can be counted exactly.
        let affordable = (i64::from(plan.carts) + budget / i64::from(f.cart_price)).max(0);
        plan.carts = 0;
        if plan != StewardPlan::default() || !campaign.is_first_plan(realm) {
            let trial = self.trial(realm, |books, income| books.carry_out(realm, &plan, income));
            let needed = trial.and_then(|(after, ..)| Some(after.estates()?.carts_needed(realm)));
            plan.carts = (needed.unwrap_or(0) - estate.carts).clamp(0, affordable) as u32;
        }
        plan
    }

    /// What the steward could lay out this round, once the herds are fed.
    fn budget(self, realm: RealmId) -> i64 {
        let f = self.figures;
        let grant = if self.campaign.is_first_plan(realm) { i64::from(f.muster_crowns) * CROWN } else { 0 };
        let herds = self.campaign.hexes_of(realm).filter_map(|hex| self.site(hex).herd);
        let feed =
            herds.map(|herd| f.feed(herd.animal, herd.head)).map(|(crops, money)| f.cost(Ware::Crops, crops) + money);
        grant + self.spare_goods(realm).into_iter().map(|(_, worth)| worth).sum::<i64>() - feed.sum::<i64>()
    }

    /// What each ware in store would sell for, leaving what he is to keep.
    fn spare_goods(self, realm: RealmId) -> Vec<(Ware, i64)> {
        let estate = self.estate(realm);
        let worth = |(ware, amount): (Ware, i64)| {
            let kept = i64::from(estate.keep.get(&ware).copied().unwrap_or_default());
            (ware, (amount - kept).max(0) * self.figures.price(ware))
        };
        estate.stores.wares().into_iter().map(worth).collect()
    }
}
