//! Drawing up the battle sheets (B1 to B4), and the Spies who wait for them (W2).

use std::collections::BTreeSet;

use super::closing::Closing;
use crate::{
    Banner, Battle, Espionage, Fixture, Hex, Obstacle, RealmId, What,
    dice::Roll,
    sheet::{Foe, weather},
};

impl Closing<'_> {
    /// `scores` are those for the underdog.
    pub(super) fn draw_up_battles(&mut self, scores: &[u32]) {
        for hex in self.campaign.banners.iter().map(|banner| banner.at).collect::<BTreeSet<_>>() {
            if let Ok(banners) = <[Banner; 2]>::try_from(self.campaign.banners_at(hex).cloned().collect::<Vec<_>>())
                && !self.campaign.is_open(hex)
            {
                self.draw_up(hex, banners, scores);
            }
        }
        self.campaign.battles.sort_by_key(|battle| battle.hex);
    }

    fn draw_up(&mut self, hex: Hex, banners: [Banner; 2], scores: &[u32]) {
        let owner = self.campaign.owner(hex);
        let guests: Vec<_> = banners.iter().filter(|banner| self.campaign.is_allys(banner.id.realm, hex)).collect();
        let defender = (banners.iter().find(|banner| banner.came_from.is_none()))
            .or(banners.iter().find(|banner| Some(banner.id.realm) == owner))
            .or(guests.first().copied().filter(|_| guests.len() == 1))
            .map(|banner| banner.id.realm);
        let [first, second] = banners.each_ref().map(|banner| banner.id.realm);

        // The sheet's own event comes first, yet holds the results of the rolls that are told after it.
        let told = self.events.len();
        let stockade = self.campaign.estates().is_some_and(|estates| estates.site(hex).stockade);
        let obstacle = defender
            .filter(|_| stockade || self.campaign.fortification(hex).is_some())
            .map(|it| self.obstacle(it, hex));
        let pairs = [(&banners[0], second), (&banners[1], first)];
        let score = |realm: RealmId| scores.get(realm.index()).copied().unwrap_or(0);
        let mut sides = pairs.map(|(banner, enemy)| {
            let foe = Foe { realm: enemy, lead: score(enemy).saturating_sub(score(banner.id.realm)) };
            self.campaign.side_against(banner, defender == Some(banner.id.realm), Some(foe))
        });
        let supporters = pairs.into_iter().flat_map(|(banner, enemy)| self.campaign.supporters(banner, Some(enemy)));
        let fixture = Fixture::new(self.campaign.date, supporters.map(|banner| banner.id).collect());
        self.with_affairs(|affairs| affairs.fixtures.insert(hex, fixture));
        sides[0].spy = self.spy(first, second, hex);
        sides[1].spy = self.spy(second, first, hex);
        banners.iter().for_each(|banner| self.interrupt(banner.id));
        let rolls = self.events.split_off(told);

        let sky = self.d6(Roll::Weather(hex));
        let weather = weather(self.campaign.date.season, sky).into();
        let battle = Battle { hex, sides, defender, obstacle, weather, scenery: self.campaign.scenery(hex) };
        self.log("B2", What::BattleDrawn(Box::new(battle.clone()))).by(first).against(second).at(hex).rolling([sky]);
        self.events.extend(rolls);
        self.campaign.battles.push(battle);
    }

    fn obstacle(&mut self, defender: RealmId, hex: Hex) -> Obstacle {
        let die = self.d6(Roll::Obstacles(hex));
        let obstacle = match die {
            1 | 2 => Obstacle::Hill,
            3 | 4 => Obstacle::Wall,
            5 => Obstacle::Earthworks,
            _ => Obstacle::Watchtower,
        };
        self.log("B4", What::Obstacles(obstacle)).by(defender).at(hex).rolling([die]);
        obstacle
    }

    /// Uses up one Spy on this rival: a safe one, if there is a choice.
    fn spy(&mut self, realm: RealmId, rival: RealmId, hex: Hex) -> Option<Espionage> {
        let spy = self.with_realm(realm, |state| {
            let waiting = state.spies.iter().enumerate().filter(|(_, spy)| spy.rival == rival);
            let (index, _) = waiting.max_by_key(|(_, spy)| spy.safe)?;
            Some(state.spies.remove(index))
        })?;
        let die = (!spy.safe).then(|| self.d6(Roll::Spy(realm)));
        let result = match die {
            Some(1) => Espionage::Turned,
            Some(die) if die < self.campaign.settings.spy_need => Espionage::Fruitless,
            _ => Espionage::Revealed,
        };
        self.log("W2", What::Spied(result)).by(realm).against(rival).at(hex).rolling(die);
        Some(result)
    }
}
