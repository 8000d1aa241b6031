//! Drawing up the battle sheets (B1 to B4), and the Spies who wait for them (W2).

use std::collections::BTreeSet;

use super::Round;
use crate::{
    Banner, Battle, Bonus, Campaign, Espionage, Hex, Limit, Obstacle, RealmId, Season, Settings, Side, Terrain, What,
    dice::Roll,
};

impl Round<'_> {
    pub(super) fn draw_up_battles(&mut self) {
        for hex in self.campaign.banners.iter().map(|banner| banner.at).collect::<BTreeSet<_>>() {
            if let Ok(banners) = <[Banner; 2]>::try_from(self.campaign.banners_at(hex).cloned().collect::<Vec<_>>()) {
                self.draw_up(hex, banners);
            }
        }
    }

    fn draw_up(&mut self, hex: Hex, banners: [Banner; 2]) {
        let owner = self.campaign.owner(hex);
        let defender = (banners.iter().find(|banner| banner.came_from.is_none()))
            .or(banners.iter().find(|banner| Some(banner.id.realm) == owner))
            .map(|banner| banner.id.realm);
        let [first, second] = banners.each_ref().map(|banner| banner.id.realm);

        // The sheet's own event comes first, yet holds the results of the rolls that are told after it.
        let told = self.events.len();
        let stockade = self.campaign.estates().is_some_and(|estates| estates.site(hex).stockade);
        let obstacle = defender
            .filter(|_| stockade || self.campaign.fortification(hex).is_some())
            .map(|it| self.obstacle(it, hex));
        let mut sides = banners.each_ref().map(|banner| self.campaign.side(banner, defender == Some(banner.id.realm)));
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

impl Campaign {
    /// A banner's half of the sheet for a battle where it stands.
    pub(crate) fn side(&self, banner: &Banner, defending: bool) -> Side {
        let (s, realm, hex) = (&self.settings, banner.id.realm, banner.at);
        let mut bonuses = if defending { self.defences(hex) } else { Vec::new() };
        let mut add = |label: String, points| bonuses.push(Bonus { label, points });
        let free = |it: &&Banner| it.id != banner.id && it.at.touches(hex) && self.banners_at(it.at).count() == 1;
        for friend in self.banners_of(realm).filter(free).take(s.support_limit as usize) {
            add(format!("Support from banner {} at {}", friend.id.number, friend.at), s.support_points);
        }
        if let Some(scout) = self.scouts.iter().find(|scout| scout.realm == realm && scout.at.distance(hex) <= 1) {
            add(format!("Scout at {}", scout.at), s.scout_points);
        }
        if banner.train {
            add("Baggage train".into(), s.train_points);
        }
        if let Some(points) = self.estates().and_then(|estates| estates.warship_points(realm, hex)) {
            add("Warship".into(), points);
        }
        let earned: u32 = bonuses.iter().map(|bonus| bonus.points).sum();
        let points = s.base_points + earned.min(s.bonus_cap);
        Side {
            banner: banner.id,
            base: s.base_points,
            bonuses,
            over_cap: earned.saturating_sub(s.bonus_cap),
            points,
            limits: s.limits(points),
            train: banner.train,
            spy: None,
        }
    }

    /// The middle of the table is the hex itself; each kind of ground around it adds a piece at an edge.
    fn scenery(&self, hex: Hex) -> Vec<String> {
        let Some(tile) = self.map.tiles.get(&hex) else { return Vec::new() };
        let mut pieces = vec![String::from(match tile.terrain {
            Terrain::Forest => "Three woods",
            Terrain::Highland => "Three steep hills",
            Terrain::Swamp => "Three marshes",
            Terrain::Coast => "A shore along one short edge, and dunes",
            Terrain::RiverValley => "Water meadows between two low hills",
            Terrain::Lowland | Terrain::Sea => "Open fields with a hedge and a low hill",
        })];
        if tile.river || tile.terrain == Terrain::RiverValley {
            pieces.push(format!("A river with a {}", if tile.bridge && !tile.razed { "bridge" } else { "ford" }));
        }
        let state = if tile.razed { "The ruins" } else { "The outskirts" };
        pieces.extend(tile.settlement.map(|settlement| format!("{state} of a {}", settlement.name())));
        pieces.extend(tile.point.map(|it| format!("A {}{}", if tile.razed { "ruined " } else { "" }, it.name())));
        if hex.neighbours().any(|next| self.map.has_road(hex, next)) {
            pieces.push("A road".into());
        }
        for (terrain, piece) in
            [(Terrain::Forest, "A wood"), (Terrain::Highland, "A hill"), (Terrain::Swamp, "A marsh")]
        {
            let near = hex.neighbours().find(|next| self.map.tiles.get(next).is_some_and(|it| it.terrain == terrain));
            pieces
                .extend(near.filter(|_| tile.terrain != terrain).map(|it| format!("{piece} on the edge towards {it}")));
        }
        pieces
    }
}

impl Settings {
    /// What an army list of this size may and must hold (B3).
    pub fn limits(&self, points: u32) -> Vec<Limit> {
        [
            ("Characters", false, self.characters_percent),
            ("Core", true, self.core_percent),
            ("Special", false, self.special_percent),
            ("Rare", false, self.rare_percent),
            ("Mercenaries", false, self.mercenaries_percent),
            ("Allies", false, self.allies_percent),
        ]
        .map(|(category, at_least, percent)| {
            let hundredths = points.saturating_mul(percent);
            let points = if at_least { hundredths.div_ceil(100) } else { hundredths / 100 };
            Limit { category: category.into(), at_least, percent, points }
        })
        .into()
    }
}

fn weather(season: Season, die: u32) -> &'static str {
    match (season, die) {
        (Season::Spring, 1) => "Driving rain",
        (Season::Spring, 2) => "Morning mist",
        (Season::Spring, 3 | 4) => "Passing showers",
        (Season::Spring, _) => "Clear and fresh",
        (Season::Summer, 1) => "A thunderstorm",
        (Season::Summer, 6) => "Sweltering heat",
        (Season::Summer, _) => "Fine and dry",
        (_, 1) => "A gale",
        (_, 2) => "Thick fog",
        (_, 3 | 4) => "Cold drizzle",
        _ => "Crisp and still",
    }
}
