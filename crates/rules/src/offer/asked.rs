//! Working out what is on offer.

use std::cmp::Ordering;

use crate::{
    AftermathAsk, Agent, AgentsAsk, Ask, BackfireOffer, Banner, BannerOffer, Battle, BattleOffer, Campaign,
    DealingsAsk, Faction, Hazard, Hex, Order, OrderOffer, OrdersAsk, Phase, Point, RealmId, RetreatOffer, ScoutOffer,
    Season, SpellOffer, SpendingAsk, TargetOffer, Test, Tier, TierOffer, odds,
};

impl Campaign {
    /// What the realm may decide in the open round; `None` if it has nothing to decide.
    pub fn asked(&self, realm: RealmId) -> Option<Ask> {
        self.realm(realm).filter(|state| !state.removed)?;
        match self.phase {
            Phase::Orders => self.ask_orders(realm).map(Ask::Orders),
            Phase::Aftermath => self.ask_aftermath(realm).map(Ask::Aftermath),
            Phase::Backfire => Some(self.ask_backfire(realm)).filter(|it| !it.is_empty()).map(Ask::Backfire),
            Phase::Agents => self.ask_agents(realm).map(Ask::Agents),
            Phase::Spending => self.ask_spending(realm).map(Ask::Spending),
            Phase::Over => None,
        }
    }

    /// What the realm may decide in the open round besides [`Self::asked`]. Nothing, under edition 1.
    pub fn dealings_asked(&self, realm: RealmId) -> DealingsAsk {
        if self.affairs.is_none() || !self.is_asked(realm) {
            return DealingsAsk::default();
        }
        self.dealings_allowed(realm)
    }

    /// Whether [`Self::asked`] would offer anything, which is much quicker to tell.
    pub fn is_asked(&self, realm: RealmId) -> bool {
        let Some(state) = self.realm(realm).filter(|state| !state.removed) else { return false };
        match self.phase {
            // A banner that is not pursuing can at least Hold.
            Phase::Orders => {
                self.banners_of(realm).any(|banner| banner.pursuit.is_none() && !self.is_engaged(banner))
                    || self.scouts.iter().any(|scout| scout.realm == realm)
                    || self.has_dealings(realm)
            }
            Phase::Aftermath => {
                let fights =
                    |battle: &Battle| battle.sides_for(realm).and_then(|[own, _]| self.banner(own.banner)).is_some();
                self.battles.iter().any(fights) || self.unaimed_spell(realm).is_some() || self.raid_of(realm).is_some()
            }
            Phase::Backfire => self.spells_to_turn(realm).next().is_some(),
            // Most realms can afford a Sage or a Minor item, which are always on offer.
            Phase::Agents => {
                self.settings.sage_cost <= self.credit(state, self.realm_value(realm))
                    || self.ask_agents(realm).is_some()
            }
            Phase::Spending => self.settings.minor_cost <= state.gold || self.ask_spending(realm).is_some(),
            Phase::Over => false,
        }
    }

    fn ask_orders(&self, realm: RealmId) -> Option<OrdersAsk> {
        let banners: Vec<_> = (self.banners_of(realm).filter(|it| !self.is_engaged(it)))
            .map(|it| BannerOffer { number: it.id.number, at: it.at, pursuit: it.pursuit, orders: self.orders_for(it) })
            .collect();
        let scouts: Vec<_> = (self.scouts.iter().filter(|scout| scout.realm == realm))
            .map(|scout| {
                let moves = [scout.at].into_iter().chain(self.map.land_around(scout.at)).collect();
                ScoutOffer { number: scout.number, at: scout.at, moves }
            })
            .collect();
        let casters = self.banners_of(realm).filter(|it| self.allow_cast(it).is_ok()).map(|it| it.id.number).collect();
        let sage = self.realm(realm)?.sage;
        let open = !scouts.is_empty() || banners.iter().any(|banner| !banner.orders.is_empty());
        (open || self.has_dealings(realm)).then_some(OrdersAsk { banners, scouts, casters, sage })
    }

    fn orders_for(&self, banner: &Banner) -> Vec<OrderOffer> {
        let mut orders = vec![Order::Hold, Order::Fortify, Order::Raze, Order::Recover];
        orders.extend(self.map.land_around(banner.at).map(Order::Move));
        if self.has_trait(banner.id.realm, Faction::force_marches) {
            let onward = |via| self.map.land_around(via).map(move |to| Order::March(via, to));
            orders.extend(self.map.land_around(banner.at).flat_map(onward));
        }
        let offer = |order| {
            let step = |from, to| self.test(banner.id.realm, from, to);
            let once = |need, hazard| Some(Test { need, hazard, reroll: false });
            let tests: Vec<_> = match order {
                Order::Move(to) => step(banner.at, to).into_iter().collect(),
                Order::March(via, to) => {
                    let pace = once(self.settings.march_two_need, Hazard::ForcedMarch);
                    [pace, step(banner.at, via), step(via, to)].into_iter().flatten().collect()
                }
                Order::Recover => once(self.recover_need(banner), Hazard::Ruin).into_iter().collect(),
                _ => Vec::new(),
            };
            OrderOffer { order, odds: odds::of_tests(&tests), tests }
        };
        orders.into_iter().filter(|order| self.allow_order(banner, *order).is_ok()).map(offer).collect()
    }

    /// A 1 always fails (O3).
    pub(crate) fn recover_need(&self, banner: &Banner) -> u32 {
        self.settings.recover_need.saturating_sub(banner.recovering.saturating_mul(self.settings.recover_bonus)).max(2)
    }

    fn ask_aftermath(&self, realm: RealmId) -> Option<AftermathAsk> {
        let battles: Vec<_> = self.battles.iter().filter_map(|battle| self.battle_offer(battle, realm)).collect();
        let spell = self.unaimed_spell(realm).map(|casting| {
            let targets = (self.map.land().map(|(hex, _)| (hex, hex.distance(casting.from))))
                .filter(|(_, distance)| *distance <= self.settings.spell_range)
                .map(|(hex, distance)| TargetOffer { hex, distance, odds: odds::of_2d6(distance) })
                .collect();
            SpellOffer { spell: casting.spell, banner: casting.banner.number, from: casting.from, targets }
        });
        (spell.is_some() || !battles.is_empty() || self.raid_of(realm).is_some())
            .then_some(AftermathAsk { battles, spell })
    }

    fn battle_offer(&self, battle: &Battle, realm: RealmId) -> Option<BattleOffer> {
        let [own, enemy] = battle.sides_for(realm)?;
        let banner = self.banner(own.banner)?;
        let retreats = [self.refuges(banner), self.havens(banner)].concat();
        Some(BattleOffer {
            hex: battle.hex,
            banner: own.banner.number,
            enemy: enemy.banner.realm,
            retreats: retreats.into_iter().map(|hex| RetreatOffer { hex, occupied: self.is_occupied(hex) }).collect(),
            may_pursue: self.date.season != Season::Autumn,
            train: own.train,
            auto_odds: self.auto_odds([own.points, enemy.points]),
        })
    }

    /// The realm's own hexes around a banner, in the default order of retreat (B7).
    pub(crate) fn refuges(&self, banner: &Banner) -> Vec<Hex> {
        self.ways_out(banner, |hex| self.owner(hex) == Some(banner.id.realm))
    }

    /// As [`Self::refuges`], of its allies' hexes (A4).
    pub(crate) fn havens(&self, banner: &Banner) -> Vec<Hex> {
        self.ways_out(banner, |hex| self.is_allys(banner.id.realm, hex) && !self.is_allys_hq(banner.id.realm, hex))
    }

    fn ways_out(&self, banner: &Banner, is_open: impl Fn(Hex) -> bool) -> Vec<Hex> {
        let hq = self.hq(banner.id.realm);
        let mut hexes: Vec<_> = banner.at.neighbours().filter(|hex| is_open(*hex)).collect();
        hexes.sort_by_key(|hex| (Some(*hex) != banner.came_from, hq.map(|hq| hq.distance(*hex)), *hex));
        hexes
    }

    /// What each side adds to its 2D6 (B6).
    pub(crate) fn auto_bonuses(&self, [a, b]: [u32; 2]) -> [u32; 2] {
        [a.saturating_sub(b), b.saturating_sub(a)].map(|lead| lead / self.settings.auto_points_step.max(1))
    }

    /// Of the first side winning, drawing and losing.
    pub(crate) fn auto_odds(&self, points: [u32; 2]) -> [u32; 3] {
        let [bonus, enemy_bonus] = self.auto_bonuses(points);
        let [mut win, mut draw, mut lose] = [0; 3];
        // One side's 2D6 less the other's is as likely as 4D6 less 14.
        for (total, ways) in odds::four_dice() {
            let (own, enemy) = (total + bonus, 14 + enemy_bonus);
            let result = match own.cmp(&enemy) {
                _ if own.abs_diff(enemy) < self.settings.auto_minor => &mut draw,
                Ordering::Greater => &mut win,
                _ => &mut lose,
            };
            *result += ways;
        }
        [win, draw, lose].map(|ways| odds::per_mille(ways, 36 * 36))
    }

    fn ask_backfire(&self, realm: RealmId) -> Vec<BackfireOffer> {
        self.spells_to_turn(realm)
            .map(|it| BackfireOffer { caster: it.banner.realm, spell: it.spell, hexes: self.backfire_hexes(it) })
            .collect()
    }

    fn ask_agents(&self, realm: RealmId) -> Option<AgentsAsk> {
        let (state, value) = (self.realm(realm)?, self.realm_value(realm));
        let (credit, debt) = (self.credit(state, value), state.debt);
        let rivals: Vec<_> = self.rivals(realm).collect();
        let hexes: Vec<_> = (self.map.land())
            .filter(|(_, tile)| !tile.razed && tile.owner.is_some_and(|owner| owner != realm))
            .map(|(hex, _)| hex)
            .collect();
        let has_work = |agent: &Agent| match agent {
            Agent::Spy | Agent::Assassin => !rivals.is_empty(),
            Agent::Agitator => !hexes.is_empty(),
            _ => true,
        };
        let priced = Agent::HIRED.into_iter().filter(has_work).map(|agent| (agent, agent.cost(&self.settings)));
        let agents: Vec<_> = priced.filter(|(_, cost)| *cost <= credit).collect();
        (!agents.is_empty() || self.may_plan(realm) || self.has_dealings(realm)).then_some(AgentsAsk {
            credit,
            value,
            debt,
            agents,
            rivals,
            hexes,
        })
    }

    fn ask_spending(&self, realm: RealmId) -> Option<SpendingAsk> {
        let (s, state) = (&self.settings, self.realm(realm)?);
        let market = self.has_market(realm);
        let scouting = self.scouts.iter().filter(|scout| scout.realm == realm).map(|scout| scout.at);
        let scout_hexes: std::collections::BTreeSet<_> = self.hexes_of(realm).chain(scouting).collect();
        let muster = self.date.season == Season::Muster;
        let ask = SpendingAsk {
            gold: state.gold,
            scout_cost: s.scout_cost,
            scout_limit: s.scout_limit,
            scout_hexes: scout_hexes.into_iter().collect(),
            train_cost: s.train_cost,
            train_banners: self.banners_of(realm).map(|banner| banner.id.number).collect(),
            tiers: Tier::ALL.into_iter().map(|tier| self.tier_offer(tier, market)).collect(),
            sage: state.sage,
            artefact_cost: s.artefact_cost,
            stake_limit: if muster { 0 } else { s.stake_limit },
            last: self.date.next().year >= s.years,
        };
        let prices = [
            (ask.scout_limit > 0 && !ask.scout_hexes.is_empty()).then_some(ask.scout_cost),
            (!ask.train_banners.is_empty()).then_some(ask.train_cost),
            ask.tiers.iter().map(|tier| tier.cost).min(),
            Some(ask.artefact_cost),
            (ask.stake_limit > 0).then_some(1),
        ];
        let can_buy = prices.into_iter().flatten().any(|price| price <= ask.gold);
        (can_buy || self.may_plan(realm) || self.has_dealings(realm)).then_some(ask)
    }

    pub(crate) fn has_market(&self, realm: RealmId) -> bool {
        self.tiles_of(realm).any(|(_, tile)| tile.point == Some(Point::Market) && tile.is_standing())
    }

    pub(crate) fn tier_offer(&self, tier: Tier, market: bool) -> TierOffer {
        let [cost, need, points] = tier.terms(&self.settings);
        let need = need.saturating_sub(if market { self.settings.market_bonus } else { 0 }).max(1);
        TierOffer { tier, cost, points, need, odds: odds::of_d6(need) }
    }
}
