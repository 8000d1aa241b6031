//! Carrying out the table's rulings (C7).

use std::collections::BTreeMap;

use super::{closing::Closing, open_battles::Reports};
use crate::{
    Banner, BannerId, BattleReport, Campaign, Correction, Dice, Event, Fallback, Gait, Hex, HouseRules, Order, Phase,
    RealmId, Ruling, Spy, What,
};

const RULE: &str = "C7";

impl Campaign {
    /// The campaign with these rulings applied in turn. One that is not legal when its turn comes is logged and skipped.
    ///
    /// The same round stays open, though it may now ask nothing of anybody: [`Campaign::resolve`] still closes it.
    pub fn ruled(&self, rulings: &[Ruling]) -> (Campaign, Vec<Event>) {
        let mut unused = Dice::new([0; 32]);
        let mut closing = Closing::new(self, &mut unused);
        rulings.iter().for_each(|ruling| closing.rule(ruling));
        (closing.campaign, closing.events)
    }

    /// A line of the chronicle for a carried motion that leaves the game as it is. `text` is a whole sentence.
    pub fn minute(&self, text: String) -> Event {
        Event::new(self.date, RULE, What::Minuted(text))
    }

    /// As far as one battle's rewards, for a preview.
    pub(crate) fn with_battle_settled(&self, hex: Hex, dice: &mut Dice) -> (Campaign, Vec<Event>) {
        let mut closing = Closing::new(self, dice);
        self.games().filter(|game| game.hex != hex).for_each(|other| closing.strike_off(other.hex));
        closing.fight(Reports::default());
        closing.settle_raids(Reports::default());
        closing.events.retain(|event| !matches!(event.what, What::Defaulted { to: Fallback::TrainChoice, .. }));
        (closing.campaign, closing.events)
    }
}

impl Closing<'_> {
    pub(super) fn rule(&mut self, ruling: &Ruling) {
        let text = ruling.describe(&self.campaign);
        if let Err(refusal) = self.campaign.check_ruling(ruling) {
            self.log(RULE, What::SetAside { text, refusal });
            return;
        }
        let (realm, hex) = self.subject(ruling);
        let event = self.log(RULE, What::Ruled { ruling: Box::new(ruling.clone()), text });
        (event.realm, event.hex) = (realm, hex);
        match ruling {
            Ruling::Hex { hex, to } => self.correct(*hex, *to),
            Ruling::MoveBanner { banner, to } => self.carry(*banner, *to),
            Ruling::PlaceBanner { realm, at } => self.place(*realm, *at),
            Ruling::RemoveBanner(id) => {
                self.campaign.banners.retain(|banner| banner.id != *id);
                self.lose_company(*id);
            }
            Ruling::Gold { realm, change } => self.pay(*realm, *change),
            Ruling::Battle(report) => self.campaign.pending.results.push(report.clone()),
            Ruling::VoidBattle(hex) => self.void(*hex),
            Ruling::Settings(changes) => self.change_house_rules(changes),
            Ruling::RemoveRealm(realm) => self.remove(*realm),
            Ruling::Rename { realm, name } => self.with_realm(*realm, |state| state.ruler.name = name.trim().into()),
        }
        self.move_hqs();
        self.keep_books(|books, _| books.dismiss_strays());
    }

    fn subject(&self, ruling: &Ruling) -> (Option<RealmId>, Option<Hex>) {
        match *ruling {
            Ruling::Hex { hex, .. } => (self.campaign.owner(hex), Some(hex)),
            Ruling::Battle(BattleReport { hex, .. }) | Ruling::VoidBattle(hex) => {
                (None, Some(hex).filter(|hex| !hex.is_for_raid()))
            }
            Ruling::MoveBanner { banner: BannerId { realm, .. }, to: at } | Ruling::PlaceBanner { realm, at } => {
                (Some(realm), Some(at))
            }
            Ruling::RemoveBanner(id) => (Some(id.realm), self.campaign.banner(id).map(|banner| banner.at)),
            Ruling::Gold { realm, .. } | Ruling::RemoveRealm(realm) | Ruling::Rename { realm, .. } => {
                (Some(realm), None)
            }
            Ruling::Settings(_) => (None, None),
        }
    }

    fn change_house_rules(&mut self, changes: &BTreeMap<String, u32>) {
        let Ok(HouseRules { mut settings, club }) = self.campaign.house_rules_to_come().changed(changes) else {
            return;
        };
        let coming = settings.economy.take_if(|_| self.campaign.settings.economy.is_none());
        self.campaign.settings = settings;
        let Some(rules) = club else { return };
        // A section that is turned off takes its pacts and hirelings with it.
        let pacts = self.campaign.affairs().pacts.clone();
        pacts.into_iter().filter(|_| rules.ally_limit == 0).for_each(|[one, other]| self.part(one, other));
        if !rules.bids {
            self.pay_off_hirelings();
        }
        self.with_affairs(|affairs| (affairs.rules, affairs.coming_economy) = (rules, coming));
        self.campaign.appoint_generals();
        self.begin_economy();
    }

    fn correct(&mut self, hex: Hex, to: Correction) {
        let Some(tile) = self.campaign.map.tiles.get_mut(&hex) else { return };
        match to {
            Correction::Owner(Some(realm)) => self.claim(realm, hex, RULE),
            Correction::Owner(None) => tile.owner = None,
            Correction::Fort(fort) => tile.fort = fort,
            Correction::Settlement(settlement) => tile.settlement = settlement,
            Correction::Razed(razed) => {
                if razed {
                    self.raze(hex);
                } else {
                    self.restore(hex);
                }
                // No work that suited the hex before suits it now.
                for banner in self.campaign.banners.iter_mut().filter(|banner| banner.at == hex) {
                    (banner.order, banner.fortified) = (Order::Hold, false);
                }
            }
        }
    }

    fn carry(&mut self, id: BannerId, to: Hex) {
        let Some(from) = self.campaign.banner(id).map(|banner| banner.at) else { return };
        self.with_banner(id, |banner| *banner = Banner { train: banner.train, ..Banner::new(id, to) });
        self.log(RULE, What::Moved(Gait::Ruled)).of(id).going(from, to);
        self.occupy(id, "M6");
    }

    fn place(&mut self, realm: RealmId, at: Hex) {
        let scattered = self.with_realm(realm, |state| state.scattered.pop_first());
        let mut ids = scattered.into_iter().chain(1..=u8::MAX).map(|number| BannerId { realm, number });
        if let Some(id) = ids.find(|id| self.campaign.banner(*id).is_none()) {
            self.raise(id, at, scattered.is_some());
            self.occupy(id, "M6");
        }
    }

    fn pay(&mut self, realm: RealmId, change: i32) {
        let (spending, gold) = (self.campaign.phase == Phase::Spending, change.unsigned_abs());
        self.with_realm(realm, |state| match change {
            ..0 => {
                state.debt += gold.saturating_sub(state.gold);
                state.gold = state.gold.saturating_sub(gold);
            }
            _ if spending => state.gold += gold,
            _ => state.windfalls += gold,
        });
    }

    /// The defender stays. Any other banner goes back if it can, or else to the nearest empty hex of its realm.
    fn void(&mut self, hex: Hex) {
        for battle in self.call_off(|battle| battle.hex == hex).into_iter().filter(|_| !hex.is_for_raid()) {
            for id in battle.sides.iter().map(|side| side.banner).filter(|id| Some(id.realm) != battle.defender) {
                let campaign = &self.campaign;
                let came_from = campaign.banner(id).and_then(|banner| banner.came_from);
                let empty = campaign.hexes_of(id.realm).filter(|it| !campaign.is_occupied(*it));
                match empty.min_by_key(|it| (Some(*it) != came_from, it.distance(hex))) {
                    Some(to) => self.carry(id, to),
                    None => {
                        self.campaign.banners.retain(|banner| banner.id != id);
                        self.scatter(id, hex, false);
                    }
                }
            }
            for (side, enemy) in battle.sides.iter().zip(battle.realms().into_iter().rev()) {
                if battle.defender == Some(side.banner.realm) {
                    self.occupy(side.banner, "M6");
                }
                if side.spy.is_some() && self.campaign.affairs().rules.open_battles {
                    self.with_realm(side.banner.realm, |state| state.spies.push(Spy { rival: enemy, safe: false }));
                }
            }
        }
    }
}
