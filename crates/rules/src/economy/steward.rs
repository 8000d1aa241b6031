//! Carrying out a plan (E1, E2, E6 to E9). It takes no dice, so the same code vets a draft and forecasts it.

use std::collections::BTreeMap;

use super::{
    Books, Building, CROWN, Cause, Estates, Flock, Herd, Project, StewardPlan, Ware, Work, books::negated, crowns,
};
use crate::{Campaign, Event, Hex, RealmId, Refusal, Season, Settlement, goods::div_up, refusal::require};

/// How a plan went.
#[derive(Default)]
pub(crate) struct Settled {
    pub gold: u32,
    /// The part that could be done.
    pub(super) kept: StewardPlan,
    pub(super) refusals: Vec<Refusal>,
}

struct Steward<'a, 'b> {
    books: &'a mut Books<'b>,
    realm: RealmId,
    purse: i64,
    /// Goods that he must not sell, beyond the standing orders: feed, materials and what he was told to lay in.
    set_aside: BTreeMap<Ware, i64>,
    /// What he has sold of his own accord, for one entry at the end.
    sold: BTreeMap<Ware, i64>,
    settled: Settled,
}

impl Campaign {
    /// The legal part of a plan that is not empty, and why the rest is not.
    pub(crate) fn vet_plan(&self, realm: RealmId, plan: &StewardPlan) -> (StewardPlan, Vec<Refusal>) {
        let mut trial = self.clone();
        match Books::open(&mut trial).filter(|_| self.may_plan(realm)) {
            Some(mut books) => {
                let settled = books.carry_out(realm, plan, 0);
                (settled.kept, settled.refusals)
            }
            None if self.economy.is_none() => {
                (StewardPlan::default(), vec![Refusal::new("C4", "That is no part of this campaign")])
            }
            None => {
                let reason = "A realm with land plans at the muster and in each Winter's Agents round";
                (StewardPlan::default(), vec![Refusal::new("E2", reason)])
            }
        }
    }
}

impl Estates<'_> {
    /// The campaign, the entries and the gold that come of settling, if the realm's income is as large as it can be.
    pub(super) fn trial(
        self,
        realm: RealmId,
        settle: impl FnOnce(&mut Books, u32) -> Settled,
    ) -> Option<(Campaign, Vec<Event>, u32)> {
        let mut after = Campaign { economy: Some(self.economy.clone()), ..self.campaign.clone() };
        let income = if after.date.season == Season::Muster { 0 } else { after.realm_value(realm) };
        let mut books = Books::open(&mut after)?;
        let gold = settle(&mut books, income).gold;
        let events = books.close();
        Some((after, events, gold))
    }
}

impl Books<'_> {
    /// Money comes in first, then the herds are fed, and gold is bought with what the plan leaves.
    pub(super) fn carry_out(&mut self, realm: RealmId, plan: &StewardPlan, income: u32) -> Settled {
        let muster = self.campaign.is_first_plan(realm);
        let [set_aside, sold] = [BTreeMap::new(), BTreeMap::new()];
        let mut steward = Steward { books: self, realm, purse: 0, set_aside, sold, settled: Settled::default() };
        if muster {
            steward.enter(Cause::Granted, &[], i64::from(steward.books.figures.muster_crowns) * CROWN);
        }
        steward.sell(plan);
        let sales_go_here = steward.books.events.len();
        steward.reserve(plan);
        steward.feed();
        steward.buy(plan);
        steward.build(plan);
        steward.assign(plan);
        steward.stock(plan);
        steward.exchange(income);
        steward.finish(sales_go_here)
    }
}

impl Steward<'_, '_> {
    fn enter(&mut self, cause: Cause, wares: &[(Ware, i64)], money: i64) -> &mut crate::Event {
        self.purse += money;
        self.books.enter(self.realm, cause, wares, money)
    }

    /// Notes a refusal, and says whether there was none.
    fn passes(&mut self, verdict: Result<(), Refusal>) -> bool {
        verdict.map_err(|refusal| self.settled.refusals.push(refusal)).is_ok()
    }

    fn held(&self, ware: Ware) -> i64 {
        self.books.read().estate(self.realm).stores.amount(ware)
    }

    fn spare(&self, ware: Ware) -> i64 {
        let keep = self.books.read().estate(self.realm).keep.get(&ware).copied().unwrap_or_default();
        (self.held(ware) - i64::from(keep) - self.set_aside.get(&ware).unwrap_or(&0)).max(0)
    }

    /// All the money that he could raise.
    fn means(&self) -> i64 {
        self.purse + Ware::GOODS.into_iter().map(|ware| self.spare(ware) * self.books.figures.price(ware)).sum::<i64>()
    }

    /// Sells spare goods until the purse holds `money`, or refuses and sells nothing.
    fn raise(&mut self, money: i64, rule: &str, what: &str) -> Result<(), Refusal> {
        let means = self.means();
        require(money <= means, rule, || {
            format!("{what} would cost {}, but your steward can raise only {}", crowns(money), crowns(means))
        })?;
        for ware in Ware::GOODS {
            let price = self.books.figures.price(ware);
            let amount = div_up((money - self.purse).max(0), price).min(self.spare(ware));
            self.books.estate(self.realm).stores.take(ware, amount);
            *self.sold.entry(ware).or_default() += amount;
            self.purse += amount * price;
        }
        Ok(())
    }

    fn purchase(&mut self, ware: Ware, amount: i64, rule: &str, what: &str) -> Result<(), Refusal> {
        let cost = self.books.figures.cost(ware, amount);
        self.raise(cost, rule, what)?;
        if amount > 0 {
            self.enter(Cause::Bought, &[(ware, amount)], -cost);
        }
        Ok(())
    }

    /// Uses up goods that were set aside, buying whatever is short.
    fn draw(&mut self, ware: Ware, amount: i64, rule: &str, what: &str) -> Result<(), Refusal> {
        let from_stores = amount.min(self.held(ware));
        self.purchase(ware, amount - from_stores, rule, what)?;
        self.books.estate(self.realm).stores.take(ware, from_stores);
        self.set_aside.entry(ware).and_modify(|aside| *aside = (*aside - amount).max(0));
        Ok(())
    }

    fn owns(&self, hex: Hex) -> Result<(), Refusal> {
        require(self.books.campaign.owner(hex) == Some(self.realm), "E2", || format!("{hex} is not yours"))
    }

    fn herds(&self) -> Vec<(Hex, Herd)> {
        let estates = self.books.read();
        estates.campaign.hexes_of(self.realm).filter_map(|hex| Some((hex, estates.site(hex).herd?))).collect()
    }

    fn sell(&mut self, plan: &StewardPlan) {
        for (&ware, &amount) in &plan.keep {
            if self.passes(is_goods(ware, amount)) {
                let keep = &mut self.books.estate(self.realm).keep;
                keep.insert(ware, amount);
                keep.retain(|_, amount| *amount > 0);
                self.settled.kept.keep.insert(ware, amount);
            }
        }
        for (&ware, &amount) in &plan.sell {
            let held = self.held(ware);
            let has = require((1..=held).contains(&amount.into()), "E1", || {
                format!("You have {} in store, so you cannot sell {amount}", ware.counted(held))
            });
            if self.passes(is_goods(ware, amount).and(has)) {
                self.books.estate(self.realm).stores.take(ware, amount.into());
                self.enter(
                    Cause::Sold,
                    &[(ware, -i64::from(amount))],
                    i64::from(amount) * self.books.figures.price(ware),
                );
                self.settled.kept.sell.insert(ware, amount);
            }
        }
        for (&hex, &head) in &plan.slaughter {
            let herd = self.books.read().site(hex).herd.filter(|herd| (1..=herd.head).contains(&head.into()));
            let has = require(herd.is_some(), "E6", || format!("{hex} has no herd from which to slaughter {head}"));
            if let (true, Some(herd)) = (self.passes(self.owns(hex).and(has)), herd) {
                self.slaughter(hex, herd.animal, head.into(), false);
                self.settled.kept.slaughter.insert(hex, head);
            }
        }
        // A herd that is to shrink is sold before it is fed. One that is to change its kind is sold in `stock`.
        for (&hex, &flock) in &plan.herds {
            let herd = self.books.read().site(hex).herd.filter(|_| self.owns(hex).is_ok());
            if let Some(herd) = herd.filter(|it| it.animal == flock.animal && it.head >= flock.head.into()) {
                self.sell_animals(hex, herd.animal, herd.head - i64::from(flock.head));
                self.settled.kept.herds.insert(hex, flock);
            }
        }
    }

    fn sell_animals(&mut self, hex: Hex, animal: Ware, head: i64) {
        if head > 0 {
            self.books.site(hex).cull(head);
            self.enter(Cause::Sold, &[(animal, -head)], head * self.books.figures.price(animal)).hex = Some(hex);
        }
    }

    fn slaughter(&mut self, hex: Hex, animal: Ware, head: i64, unfed: bool) {
        let eaten = matches!(animal, Ware::Cattle | Ware::Pigs);
        let meat = if eaten { head * i64::from(self.books.figures.meat_yield) } else { 0 };
        self.books.site(hex).cull(head);
        self.books.estate(self.realm).stores.add(Ware::Food, meat);
        self.enter(Cause::Slaughtered { unfed }, &[(animal, -head), (Ware::Food, meat)], 0).hex = Some(hex);
    }

    fn reserve(&mut self, plan: &StewardPlan) {
        let f = &self.books.figures;
        let feed = self.herds().into_iter().map(|(_, herd)| (Ware::Crops, f.feed(herd.animal, herd.head).0));
        let materials = plan.projects.iter().map(|project| {
            let (ware, each) = f.materials(project.building);
            (ware, each * i64::from(project.count.min(StewardPlan::MOST)))
        });
        // He does not sell with one hand what he buys with the other.
        let laid_in = plan.buy.keys().map(|ware| (*ware, i64::from(u32::MAX)));
        for (ware, amount) in feed.chain(materials).chain(laid_in) {
            *self.set_aside.entry(ware).or_default() += amount;
        }
    }

    fn feed(&mut self) {
        for (hex, Herd { animal, head, .. }) in self.herds() {
            let (f, stored, means) = (&self.books.figures, self.held(Ware::Crops), self.means());
            let can_feed = |head: &i64| {
                let (crops, money) = f.feed(animal, *head);
                f.cost(Ware::Crops, (crops - stored).max(0)) + money <= means
            };
            let fed = (1..=head).rev().find(can_feed).unwrap_or(0);
            let (crops, money) = f.feed(animal, fed);
            let paid = self.draw(Ware::Crops, crops, "E6", "Feed").and_then(|()| self.raise(money, "E6", "Feed"));
            if paid.is_ok() && crops + money > 0 {
                self.enter(Cause::Fed, &[(Ware::Crops, -crops)], -money).hex = Some(hex);
            }
            if fed < head {
                self.slaughter(hex, animal, head - fed, true);
            }
        }
    }

    fn buy(&mut self, plan: &StewardPlan) {
        for (&ware, &amount) in &plan.buy {
            let bought = is_goods(ware, amount)
                .and_then(|()| self.purchase(ware, amount.into(), "E1", &ware.counted(amount.into())));
            if self.passes(bought) {
                self.books.estate(self.realm).stores.add(ware, amount.into());
                self.settled.kept.buy.insert(ware, amount);
            }
        }
        let cost = i64::from(plan.carts) * i64::from(self.books.figures.cart_price);
        let paid = is_few(plan.carts).and_then(|()| self.raise(cost, "E7", "The carts"));
        if self.passes(paid) && plan.carts > 0 {
            self.books.estate(self.realm).carts += i64::from(plan.carts);
            self.enter(Cause::Carts(plan.carts), &[], -cost);
            self.settled.kept.carts = plan.carts;
        }
    }

    fn build(&mut self, plan: &StewardPlan) {
        for &project in &plan.projects {
            let built = self.put_up(project);
            if self.passes(built) {
                self.settled.kept.projects.push(project);
            }
        }
    }

    fn put_up(&mut self, Project { building, at, count }: Project) -> Result<(), Refusal> {
        let room = self.books.read().room_for(self.realm, building, at)?;
        require((1..=room).contains(&count), "E8", || {
            format!("There is room for {}, not {count}", building.counted(room.into()))
        })?;
        let (ware, each) = self.books.figures.materials(building);
        let amount = each * i64::from(count);
        self.draw(ware, amount, "E8", &format!("The missing {} for {}", ware.name(), building.counted(count.into())))?;
        self.enter(Cause::Built { building, count }, &[(ware, -amount)], 0).hex = at;
        let Some(hex) = at else {
            *self.books.estate(self.realm).boats.entry(building).or_default() += i64::from(count);
            return Ok(());
        };
        let village = building == Building::House && count == room;
        let site = self.books.site(hex);
        site.stockade |= building == Building::Stockade;
        if building == Building::House {
            site.houses = if village { 0 } else { site.houses + count };
        }
        self.books.campaign.map.tiles.entry(hex).and_modify(|tile| {
            tile.bridge |= building == Building::Bridge;
            tile.fort |= building == Building::Fort;
            tile.settlement = tile.settlement.or(village.then_some(Settlement::Village));
        });
        if village {
            self.books.note(hex, Cause::Village, &[]);
        }
        Ok(())
    }

    fn assign(&mut self, plan: &StewardPlan) {
        let (recalls, postings): (Vec<_>, Vec<_>) = plan.crews.iter().partition(|(_, work)| work.is_none());
        for (&hex, &work) in recalls.into_iter().chain(postings) {
            let verdict = self.owns(hex).and_then(|()| work.map_or(Ok(()), |work| self.allow_posting(hex, work)));
            if self.passes(verdict) {
                if std::mem::replace(&mut self.books.site(hex).crew, work) != work {
                    self.books.note(hex, Cause::Assigned(work), &[]);
                }
                self.settled.kept.crews.insert(hex, work);
            }
        }
    }

    fn allow_posting(&self, hex: Hex, work: Work) -> Result<(), Refusal> {
        let estates = self.books.read();
        estates.allow_work(hex, work)?;
        let crews = estates.crews(self.realm);
        require(estates.site(hex).crew.is_some() || estates.posts(self.realm).len() < crews, "E2", || {
            format!("All {crews} of your crews are at work; call one home first")
        })
    }

    fn stock(&mut self, plan: &StewardPlan) {
        for (&hex, &flock) in &plan.herds {
            if !self.settled.kept.herds.contains_key(&hex) {
                let stocked = self.buy_animals(hex, flock);
                if self.passes(stocked) {
                    self.settled.kept.herds.insert(hex, flock);
                }
            }
        }
    }

    fn buy_animals(&mut self, hex: Hex, Flock { animal, head }: Flock) -> Result<(), Refusal> {
        self.owns(hex)?;
        require(Ware::ANIMALS.contains(&animal), "E6", || {
            format!("There is no such thing as a herd of {}", animal.name())
        })?;
        let (estates, head) = (self.books.read(), i64::from(head));
        let (room, site) = (estates.pasture(hex, animal), estates.site(hex));
        require(head == 0 || site.crew == Some(Work::Herd), "E6", || {
            format!("{hex} needs a crew to tend a herd first")
        })?;
        require(head <= room, "E6", || format!("{hex} has grazing for {}", animal.counted(room)))?;

        let (same, other) = (site.herd.filter(|it| it.animal == animal), site.herd.filter(|it| it.animal != animal));
        let (had, new) = same.map_or((0, 0), |herd| (herd.head, herd.new));
        let traded_in = other.map_or(0, |herd| herd.head * estates.figures.price(herd.animal));
        let (what, cost) = (animal.counted(head - had), estates.figures.cost(animal, head - had));
        self.raise(cost - traded_in, "E6", &what)?;
        other.into_iter().for_each(|herd| self.sell_animals(hex, herd.animal, herd.head));
        self.purchase(animal, head - had, "E6", &what)?;
        self.books.site(hex).herd = (head > 0).then_some(Herd { animal, head, new: new + head - had });
        Ok(())
    }

    fn exchange(&mut self, income: u32) {
        let f = &self.books.figures;
        let rate = i64::from(f.crowns_per_gold.max(1)) * CROWN;
        let gold = i64::from(f.gold_allowed(income)).min(self.means() / rate);
        if gold > 0 && self.raise(gold * rate, "E9", "Gold").is_ok() {
            self.settled.gold = gold as u32;
            self.enter(Cause::Exchanged(gold as u32), &[], -gold * rate);
        }
    }

    fn finish(mut self, sales_go_here: usize) -> Settled {
        let sold: Vec<_> = self.sold.iter().map(|(ware, amount)| (*ware, *amount)).collect();
        let takings = sold.iter().map(|(ware, amount)| amount * self.books.figures.price(*ware)).sum();
        if takings > 0 {
            // `raise` has put the money in the purse already.
            self.books.enter(self.realm, Cause::Sold, &negated(&sold), takings);
            self.books.events[sales_go_here..].rotate_right(1);
        }
        if self.purse > 0 {
            self.enter(Cause::Lapsed, &[], -self.purse);
        }
        self.settled
    }
}

fn is_goods(ware: Ware, amount: u32) -> Result<(), Refusal> {
    require(Ware::GOODS.contains(&ware), "E6", || format!("To buy or sell {}, set the size of a herd", ware.name()))?;
    is_few(amount)
}

fn is_few(amount: u32) -> Result<(), Refusal> {
    require(amount <= StewardPlan::MOST, "E1", || format!("A plan may name {} of anything at most", StewardPlan::MOST))
}
