//! A bot's banners and scouts. Every choice is given a merit, for this season and the next few.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    outlook::{Outlook, land},
    player::Bot,
};
use crate::{
    Banner, BannerId, BannerOffer, Cast, Hex, Order, OrderOffer, OrdersAsk, Tile,
    first_edition::{Route, SEASON, routes},
    sheet::Foe,
};

/// What a spell is worth.
const SPELL: u32 = 20;
/// In per cent, how likely an enemy banner is to stay where it is.
const STAYS: u32 = 70;
/// In per cent, what a guard saves of a hex that an enemy could enter.
const GUARDED: u32 = 15;
/// In per cent, the worth of a prize that an enemy banner could step to as well, and so is denied.
const CONTESTED: u32 = 120;
/// In per cent, what is left of a prize that another of the realm's banners means to take next.
const SPOKEN_FOR: u32 = 30;
/// A banner with no choice of this merit marches for distant land.
const IDLE: u32 = 10;

/// What the banners ordered so far have taken upon themselves.
struct Duties {
    /// Where they will stand.
    posts: BTreeSet<Hex>,
    battles: usize,
}

#[derive(Clone, Copy)]
struct Choice {
    merit: u32,
    order: Order,
    /// Where the banner would go next.
    next: Option<Hex>,
}

impl Bot<'_> {
    pub(super) fn orders(&mut self, ask: &OrdersAsk) {
        let mut outlook = Outlook::new(self);
        // Until a banner has its order, the others take it that it stays.
        let posts = ask.banners.iter().map(|offer| offer.pursuit.unwrap_or(offer.at)).collect();
        let mut duties = Duties { posts, battles: ask.banners.iter().filter(|it| it.pursuit.is_some()).count() };
        // Those at the front go first, so that those behind can follow them.
        let mut offers: Vec<_> = ask.banners.iter().filter(|offer| offer.pursuit.is_none()).collect();
        offers.sort_by_cached_key(|offer| self.gap(offer.at));
        for offer in offers {
            let Some(banner) = self.campaign.banner(BannerId { realm: self.realm, number: offer.number }) else {
                continue;
            };
            let may_cast = ask.casters.contains(&offer.number) && self.dispatch.decisions.cast.is_none();
            duties.posts.remove(&offer.at);
            let Choice { order, next, .. } = self.choose(banner, offer, may_cast, &duties, &mut outlook);
            if order == Order::Hold && may_cast {
                self.dispatch.decisions.cast = Some(Cast { banner: offer.number, reroll: BTreeSet::new() });
            }
            let post = order.path().first().copied().unwrap_or(offer.at);
            duties.posts.insert(post);
            duties.battles += usize::from(self.courts_battle(order));
            outlook.discount(post, 0);
            next.into_iter().for_each(|next| _ = outlook.discount(next, SPOKEN_FOR));
            self.dispatch.decisions.orders.insert(offer.number, order);
        }
        self.ride(ask, &duties);
    }

    /// Each scout keeps near one of the banners at the front.
    fn ride(&mut self, ask: &OrdersAsk, duties: &Duties) {
        let mut front: Vec<_> = duties.posts.iter().copied().collect();
        front.sort_by_cached_key(|post| self.gap(*post));
        for (place, scout) in ask.scouts.iter().enumerate() {
            let escort = front.get(place).copied().unwrap_or(scout.at);
            let merit = |hex: Hex| (duties.posts.contains(&hex) || self.gap(hex) > 1, Reverse(hex.distance(escort)));
            let moves: Vec<_> = scout.moves.iter().map(|hex| (merit(*hex), *hex)).collect();
            let to = self.best(moves).unwrap_or(scout.at);
            self.dispatch.decisions.scout_moves.insert(scout.number, to);
        }
    }

    fn choose(
        &mut self,
        banner: &Banner,
        offer: &BannerOffer,
        may_cast: bool,
        duties: &Duties,
        outlook: &mut Outlook,
    ) -> Choice {
        let (campaign, at) = (self.campaign, banner.at);
        let steps = self.temper.foresight.min(self.seasons_left().saturating_sub(1));
        let stay =
            Choice { merit: self.guard_duty(at) + outlook.onward(at, steps).merit, order: Order::Hold, next: None };
        let is_allowed = |order| duties.battles < self.temper.battles || !self.courts_battle(order);
        let is_offered = |order| offer.orders.iter().any(|it| it.order == order) && is_allowed(order);
        let mut choices = Vec::new();
        for &OrderOffer { order, odds, .. } in &offer.orders {
            let bonus = match order {
                Order::Hold if may_cast => SPELL,
                Order::Hold => 0,
                Order::Fortify if campaign.fortification(at).is_none() && self.gap(at) <= 2 => 5,
                Order::Recover if campaign.owner(at) == Some(self.realm) => self.ruin(at) * odds / 1000,
                Order::Move(to) if outlook.is_passable(to) && !self.is_taken(to, duties) && is_allowed(order) => {
                    let onward = outlook.onward(to, steps);
                    let gain = self.arrival(banner, to, outlook, onward.merit);
                    let merit = (gain * odds + stay.merit * (1000 - odds)) / 1000;
                    // A forced march may come to nothing, so its second hex must be worth as much as its first.
                    let second = to.neighbours().filter(|it| outlook.prize(*it) >= outlook.prize(to).max(1));
                    let marches = second.filter(|it| !campaign.is_occupied(*it)).map(|it| Order::March(to, it));
                    let march =
                        marches.filter(|it| is_offered(*it)).max_by_key(|it| it.path().last() == onward.next.as_ref());
                    choices.push(Choice { merit, order: march.unwrap_or(order), next: onward.next });
                    continue;
                }
                _ => continue,
            };
            choices.push(Choice { merit: stay.merit + bonus, order, next: None });
        }
        if steps > 0 && choices.iter().all(|choice| choice.merit < IDLE) {
            let pull = |route: &Route| outlook.prize(route.goal) * SEASON / route.time;
            let far =
                routes(campaign, banner, &duties.posts).into_iter().filter(|it| is_offered(Order::Move(it.first)));
            let order = far.filter(|it| pull(it) > 0).max_by_key(pull).map(|route| Order::Move(route.first));
            choices.extend(order.map(|order| Choice { merit: IDLE, order, next: None }));
        }
        // Dice are dear, so none is rolled for a choice that no whim could make the best.
        let (whim, most) = (self.temper.whim, choices.iter().map(|choice| choice.merit).max().unwrap_or(0));
        choices.retain(|choice| choice.merit * (100 + whim) > most * 100);
        // A little whim keeps two bots from repeating one dance for ever, and a player from reading them.
        let whims: Vec<_> = choices.into_iter().map(|it| (it.merit * (100 + self.roll(whim)), it)).collect();
        self.best(whims).unwrap_or(stay)
    }

    /// Whether a friend is likely to stand there.
    fn is_taken(&self, hex: Hex, duties: &Duties) -> bool {
        let campaign = self.campaign;
        duties.posts.contains(&hex) || campaign.banners_at(hex).any(|it| campaign.are_allies(self.realm, it.id.realm))
    }

    /// The merit of a step that has passed its test, allowing for the odds against whoever stands there.
    fn arrival(&self, banner: &Banner, hex: Hex, outlook: &Outlook, onward: u32) -> u32 {
        let (campaign, prize) = (self.campaign, outlook.prize(hex));
        let free = match self.enemies.iter().any(|enemy| enemy.at.touches(hex)) {
            true => prize * CONTESTED / 100 + self.guard_duty(hex) + onward,
            false => prize + onward,
        };
        let Some(enemy) = self.enemies.iter().find(|it| it.at == hex) else { return free };
        let (ours, theirs) = (self.realm, enemy.id.realm);
        let foe = |realm, of| Some(Foe { realm, lead: outlook.score(realm).saturating_sub(outlook.score(of)) });
        let attacker = campaign.side_against(&Banner { at: hex, ..banner.clone() }, false, foe(theirs, ours));
        let [win, ..] =
            campaign.auto_odds([attacker.points, campaign.side_against(enemy, true, foe(ours, theirs)).points]);
        free * (win * STAYS / 1000 + 100 - STAYS) / 100
    }

    /// Whether the order leads where an enemy banner stands, or could step.
    fn courts_battle(&self, order: Order) -> bool {
        order.path().into_iter().any(|hex| self.gap(hex) <= 1)
    }

    /// The merit of standing in an own hex that an enemy could enter.
    fn guard_duty(&self, hex: Hex) -> u32 {
        let campaign = self.campaign;
        let is_threatened = campaign.owner(hex) == Some(self.realm) && self.gap(hex) == 1;
        if is_threatened { land(campaign, hex, campaign.worth(hex)) * GUARDED / 100 } else { 0 }
    }

    /// The merit of restoring a razed hex.
    fn ruin(&self, hex: Hex) -> u32 {
        let tile = self.campaign.map.tiles.get(&hex).map(|tile| Tile { razed: false, ..tile.clone() });
        tile.map_or(0, |tile| land(self.campaign, hex, self.campaign.worth_of(hex, &tile)))
    }

    /// Marching seasons, this one included.
    fn seasons_left(&self) -> u32 {
        let date = self.campaign.date;
        self.campaign.settings.years.saturating_sub(date.year) * 3 + 4u32.saturating_sub(date.season as u32)
    }
}
