//! A bot's banners and scouts. Every choice is given a merit; a plain hex one easy step away has about 100.

use std::{cmp::Reverse, collections::BTreeSet};

use super::player::Bot;
use crate::{
    Banner, BannerId, BannerOffer, Cast, Hex, Order, OrdersAsk,
    first_edition::{Route, SEASON, routes},
    sheet::Foe,
};

/// What beating an enemy banner is worth, beyond its hex.
const GLORY: u32 = 40;
/// What being beaten costs.
const SHAME: u32 = 40;
/// What a starting Capital is worth, beyond its score.
const CROWN: u32 = 150;
/// What a spell is worth.
const SPELL: u32 = 60;
/// In per cent, how likely an enemy banner is to stay where it is, and to enter a hex of ours beside it.
const STAYS: u32 = 40;
const INVADES: u32 = 35;
/// What each further season of marching leaves of a prize, in per cent.
const PATIENCE: u32 = 70;

/// What the banners ordered so far have taken upon themselves.
#[derive(Default)]
struct Duties {
    /// Where they will stand.
    posts: BTreeSet<Hex>,
    goals: BTreeSet<Hex>,
    battles: usize,
    /// Each realm's, in order.
    scores: Vec<u32>,
}

impl Bot<'_> {
    pub(super) fn orders(&mut self, ask: &OrdersAsk) {
        let scores = self.campaign.tallies().iter().map(|tally| tally.score).collect();
        let mut duties = Duties { scores, ..Duties::default() };
        // Until a banner has its order, the others take it that it stays.
        duties.posts.extend(ask.banners.iter().map(|offer| offer.pursuit.unwrap_or(offer.at)));
        duties.battles = ask.banners.iter().filter(|offer| offer.pursuit.is_some()).count();
        // Those at the front go first, so that those behind can follow them.
        let mut offers: Vec<_> = ask.banners.iter().filter(|offer| offer.pursuit.is_none()).collect();
        offers.sort_by_key(|offer| self.gap(offer.at));
        for offer in offers {
            let Some(banner) = self.campaign.banner(BannerId { realm: self.realm, number: offer.number }) else {
                continue;
            };
            let may_cast = ask.casters.contains(&offer.number) && self.dispatch.decisions.cast.is_none();
            let (order, goal) = self.order(banner, offer, may_cast, &duties);
            if order == Order::Hold && may_cast {
                self.dispatch.decisions.cast = Some(Cast { banner: offer.number, reroll: BTreeSet::new() });
            }
            duties.posts.remove(&offer.at);
            duties.posts.insert(order.path().first().copied().unwrap_or(offer.at));
            duties.goals.insert(goal);
            duties.battles += usize::from(self.courts_battle(order));
            self.dispatch.decisions.orders.insert(offer.number, order);
        }
        self.ride(ask, &duties);
    }

    /// Each scout keeps near one of the banners at the front.
    fn ride(&mut self, ask: &OrdersAsk, duties: &Duties) {
        let mut front: Vec<_> = duties.posts.iter().copied().collect();
        front.sort_by_key(|post| self.gap(*post));
        for (place, scout) in ask.scouts.iter().enumerate() {
            let escort = front.get(place).copied().unwrap_or(scout.at);
            let merit = |hex: Hex| (duties.posts.contains(&hex) || self.gap(hex) > 1, Reverse(hex.distance(escort)));
            let moves: Vec<_> = scout.moves.iter().map(|hex| (merit(*hex), *hex)).collect();
            let to = self.best(moves).unwrap_or(scout.at);
            self.dispatch.decisions.scout_moves.insert(scout.number, to);
        }
    }

    /// The best order, and the hex that it is for.
    fn order(&mut self, banner: &Banner, offer: &BannerOffer, may_cast: bool, duties: &Duties) -> (Order, Hex) {
        let (campaign, at) = (self.campaign, banner.at);
        let offered = |order| offer.orders.iter().find(|it| it.order == order);
        let guard = self.guard_duty(at, duties);
        let is_exposed = campaign.fortification(at).is_none() && self.gap(at) <= 2;
        let is_rich = campaign.map.tiles.get(&at).is_some_and(|it| it.settlement.is_some() || it.point.is_some());
        let ruin = if campaign.owner(at) != Some(self.realm) {
            0
        } else if is_rich {
            300
        } else {
            100
        };
        let mut choices = vec![
            (guard + if may_cast { SPELL } else { 0 }, Order::Hold, at),
            (if is_exposed { guard + 10 } else { 0 }, Order::Fortify, at),
            (offered(Order::Recover).map_or(0, |it| guard + ruin * it.odds / 1000), Order::Recover, at),
        ];
        let is_closed = |hex: &Hex| offered(Order::Move(*hex)).is_none() || campaign.is_open(*hex);
        let barred = duties.posts.iter().copied().chain(at.neighbours().filter(is_closed)).collect();
        for route in routes(campaign, banner, &barred).into_iter().filter(|it| !duties.goals.contains(&it.goal)) {
            let march = route.second.map(|second| Order::March(route.first, second));
            let order = march.filter(|it| offered(*it).is_some()).unwrap_or(Order::Move(route.first));
            if duties.battles < self.temper.battles || !self.courts_battle(order) {
                choices.push((self.merit(banner, &route, duties), order, route.goal));
            }
        }
        choices.retain(|(merit, order, _)| *merit > 0 && offered(*order).is_some());
        choices.sort_by_key(|(merit, ..)| Reverse(*merit));
        // A little whim keeps two bots from repeating one dance for ever, and a player from reading them.
        let shortlist = choices.into_iter().take(6);
        let whims: Vec<_> = shortlist
            .map(|(merit, order, goal)| (merit * (100 + self.roll(self.temper.whim)), (order, goal)))
            .collect();
        self.best(whims).unwrap_or((Order::Hold, at))
    }

    fn merit(&self, banner: &Banner, route: &Route, duties: &Duties) -> u32 {
        let step = self.prize(banner, route.first, duties) + self.guard_duty(route.first, duties);
        if route.goal == route.first {
            return step * SEASON / route.time;
        }
        let steps = banner.at.distance(route.goal).max(2);
        if steps > self.seasons_left() {
            return 0;
        }
        (step + self.prize(banner, route.goal, duties) * PATIENCE / 100) * SEASON * 3 / 2 / route.time
    }

    /// What taking a hex would gain, allowing for the odds against whoever stands in it.
    fn prize(&self, banner: &Banner, hex: Hex, duties: &Duties) -> u32 {
        let campaign = self.campaign;
        let score = |realm: crate::RealmId| duties.scores.get(realm.index()).copied().unwrap_or(0);
        let land = match campaign.owner(hex) {
            Some(owner) if campaign.are_friends(self.realm, owner) || campaign.is_open(hex) => return 0,
            Some(owner) if self.temper.is_shrewd && score(owner) + 2 >= score(self.realm) => self.land(hex) * 3 / 2,
            Some(_) => self.land(hex) * 9 / 8,
            None => self.land(hex),
        };
        let Some(enemy) = campaign.banners_at(hex).find(|it| it.id.realm != self.realm) else { return land };
        let (ours, theirs) = (self.realm, enemy.id.realm);
        let foe = |realm, of| Some(Foe { realm, lead: score(realm).saturating_sub(score(of)) });
        let attacker = campaign.side_against(&Banner { at: hex, ..banner.clone() }, false, foe(theirs, ours));
        let [win, _, lose] =
            campaign.auto_odds([attacker.points, campaign.side_against(enemy, true, foe(ours, theirs)).points]);
        let fight = ((land + GLORY) * win).saturating_sub(SHAME * lose) / 1000;
        (fight * STAYS + land * (100 - STAYS)) / 100
    }

    /// Whether the order leads where an enemy banner stands, or could step.
    fn courts_battle(&self, order: Order) -> bool {
        order.path().into_iter().any(|hex| self.gap(hex) <= 1)
    }

    fn land(&self, hex: Hex) -> u32 {
        let is_capital = self.campaign.realms.iter().any(|realm| realm.capital == hex);
        10 + self.campaign.worth(hex) * 85 + self.campaign.value(hex) * 5 + if is_capital { CROWN } else { 0 }
    }

    /// The merit of standing in an own hex that an enemy could enter, or beside a friend who is likely to fight.
    fn guard_duty(&self, hex: Hex, duties: &Duties) -> u32 {
        let is_threatened = self.campaign.owner(hex) == Some(self.realm) && self.gap(hex) == 1;
        let is_support = duties.posts.iter().any(|post| post.touches(hex) && self.gap(*post) == 0);
        (if is_threatened { self.land(hex) * INVADES / 100 } else { 0 }) + if is_support { 15 } else { 0 }
    }

    /// Marching seasons, this one included.
    fn seasons_left(&self) -> u32 {
        let date = self.campaign.date;
        self.campaign.settings.years.saturating_sub(date.year) * 3 + 4u32.saturating_sub(date.season as u32)
    }
}
