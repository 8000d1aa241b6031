//! What goes on a battle sheet (B2, B3).

use crate::{
    Banner, BannerId, Battle, Bonus, Campaign, Hex, Limit, Point, RAID, Rank, RealmId, Season, Settings, Side, Spell,
    Terrain,
    wording::{self, fill},
};

/// The other side of a battle.
#[derive(Clone, Copy)]
pub(crate) struct Foe {
    pub realm: RealmId,
    /// How far its score was above ours as the Orders round opened.
    pub lead: u32,
}

impl Campaign {
    /// What the hex's owner adds when defending it, before support, scouts and train (B2).
    pub fn defences(&self, hex: Hex) -> Vec<Bonus> {
        self.defences_for(hex, true)
    }

    /// Anyone else has only the walls and the moat (A3).
    fn defences_for(&self, hex: Hex, is_owner: bool) -> Vec<Bonus> {
        let s = &self.settings;
        let is_hq = self.owner(hex).is_some_and(|owner| self.hq(owner) == Some(hex));
        [
            self.fortification(hex).map(|label| (label, s.fort_points)),
            (is_owner && is_hq).then_some((wording::OWN_HQ, s.hq_points)),
            (is_owner && self.point(hex) == Some(Point::Shrine)).then_some((wording::SHRINE, s.shrine_points)),
            (is_owner && self.is_under(hex, Spell::Warding)).then_some((wording::WARDING, s.warding_points)),
            self.estates().and_then(|estates| estates.moat_points(hex)).map(|points| (wording::MOAT, points)),
        ]
        .into_iter()
        .flatten()
        .map(|(label, points)| Bonus { label: label.into(), points })
        .collect()
    }

    /// A banner's half of the sheet for a battle where it stands, whoever its enemy is.
    pub(crate) fn side(&self, banner: &Banner, defending: bool) -> Side {
        self.side_against(banner, defending, None)
    }

    /// The banners that would support this one: its own realm's, and then its allies' (B2, A5).
    pub(crate) fn supporters(&self, banner: &Banner, enemy: Option<RealmId>) -> impl Iterator<Item = &Banner> {
        let (id, hex) = (banner.id, banner.at);
        let is_allied = move |it: &&Banner| {
            self.are_allies(id.realm, it.id.realm) && enemy.is_some_and(|enemy| !self.are_friends(enemy, it.id.realm))
        };
        let is_free = move |it: &&Banner| {
            it.id != id && it.at.touches(hex) && self.banners_at(it.at).count() == 1 && !self.is_pledged(it.id)
        };
        let friends = self.banners_of(id.realm).chain(self.banners.iter().filter(is_allied));
        friends.filter(is_free).take(self.settings.support_limit as usize)
    }

    pub(crate) fn side_against(&self, banner: &Banner, defending: bool, foe: Option<Foe>) -> Side {
        let (s, realm, hex) = (&self.settings, banner.id.realm, banner.at);
        let is_owner = self.affairs.is_none() || self.owner(hex) == Some(realm);
        let mut bonuses = if defending { self.defences_for(hex, is_owner) } else { Vec::new() };
        let mut add = |label: String, points| bonuses.push(Bonus { label, points });
        for friend in self.supporters(banner, foe.map(|foe| foe.realm)) {
            let (number, at) = (friend.id.number.to_string(), friend.at.to_string());
            let label = if friend.id.realm == realm {
                fill(wording::SUPPORT, &[number, at])
            } else {
                fill(wording::ALLYS_SUPPORT, &[self.name(friend.id.realm), number, at])
            };
            add(label, s.support_points);
        }
        if let Some(scout) = self.scouts.iter().find(|scout| scout.realm == realm && scout.at.distance(hex) <= 1) {
            add(fill(wording::SCOUT, &[scout.at.to_string()]), s.scout_points);
        }
        if banner.train {
            add(wording::BAGGAGE_TRAIN.into(), s.train_points);
        }
        if let Some(points) = self.estates().and_then(|estates| estates.warship_points(realm, hex)) {
            add(wording::WARSHIP.into(), points);
        }
        bonuses.extend(self.retinue(banner.id));
        let over_cap = bonuses.iter().map(|bonus| bonus.points).sum::<u32>().saturating_sub(s.bonus_cap);
        bonuses.extend(foe.into_iter().flat_map(|foe| self.grievances(realm, foe)));
        let points = s.base_points + bonuses.iter().map(|bonus| bonus.points).sum::<u32>() - over_cap;
        Side {
            banner: banner.id,
            base: s.base_points,
            bonuses,
            over_cap,
            points,
            limits: s.limits(points),
            train: banner.train,
            spy: None,
        }
    }

    /// G2 and N2.
    fn retinue(&self, id: BannerId) -> impl Iterator<Item = Bonus> {
        let (affairs, rules) = (self.affairs(), &self.affairs().rules);
        let rank = self.general(id).map(|general| general.rank(rules)).filter(|rank| *rank > Rank::Captain);
        let rank = rank.map(|rank| Bonus {
            label: fill(wording::RANK, &[wording::rank(rank as usize)]),
            points: rank.points(rules),
        });
        let company = (affairs.company == Some(id))
            .then(|| Bonus { label: wording::COMPANY.into(), points: rules.company_points });
        rank.into_iter().chain(company)
    }

    /// A2 and B13, which lie outside the cap.
    fn grievances(&self, realm: RealmId, foe: Foe) -> impl Iterator<Item = Bonus> {
        let (affairs, rules) = (self.affairs(), &self.affairs().rules);
        let vengeance = if affairs.betrayals.contains(&[foe.realm, realm]) { rules.vengeance_points } else { 0 };
        let underdog = foe.lead.saturating_sub(rules.underdog_gap).saturating_mul(rules.underdog_points);
        let earned = [(wording::VENGEANCE, vengeance), (wording::UNDERDOG, underdog.min(rules.underdog_cap))];
        earned
            .into_iter()
            .filter(|(_, points)| *points > 0)
            .map(|(label, points)| Bonus { label: label.into(), points })
    }

    /// B12.
    pub(crate) fn raid_sheet(&self, realms: [RealmId; 2]) -> Battle {
        let points = self.affairs().rules.raid_points;
        let sides = realms.map(|realm| Side {
            banner: BannerId { realm, number: RAID },
            base: points,
            bonuses: Vec::new(),
            over_cap: 0,
            points,
            limits: self.settings.limits(points),
            train: false,
            spy: None,
        });
        let hex = Hex::for_raid(realms[0]);
        Battle { hex, sides, defender: None, obstacle: None, weather: String::new(), scenery: Vec::new() }
    }

    /// The middle of the table is the hex itself; each kind of ground around it adds a piece at an edge.
    pub(crate) fn scenery(&self, hex: Hex) -> Vec<String> {
        let Some(tile) = self.map.tiles.get(&hex) else { return Vec::new() };
        let mut pieces = vec![String::from(match tile.terrain {
            Terrain::Forest => wording::WOODS,
            Terrain::Highland => wording::HILLS,
            Terrain::Swamp => wording::MARSHES,
            Terrain::Coast => wording::SHORE,
            Terrain::RiverValley => wording::MEADOWS,
            Terrain::Lowland | Terrain::Sea => wording::FIELDS,
        })];
        if tile.river || tile.terrain == Terrain::RiverValley {
            pieces.push(String::from(if tile.bridge && !tile.razed { wording::BRIDGE } else { wording::FORD }));
        }
        if let Some(settlement) = tile.settlement {
            let phrase = if tile.razed { wording::RUINS } else { wording::OUTSKIRTS };
            pieces.push(fill(phrase, &[wording::settlement(settlement)]));
        }
        if let Some(point) = tile.point {
            let phrase = if tile.razed { wording::RUINED_POINT } else { wording::POINT };
            pieces.push(fill(phrase, &[wording::point(point)]));
        }
        if hex.neighbours().any(|next| self.map.has_road(hex, next)) {
            pieces.push(wording::ROAD.into());
        }
        let edges = [
            (Terrain::Forest, wording::WOOD_TOWARDS),
            (Terrain::Highland, wording::HILL_TOWARDS),
            (Terrain::Swamp, wording::MARSH_TOWARDS),
        ];
        for (terrain, phrase) in edges.into_iter().filter(|(terrain, _)| *terrain != tile.terrain) {
            let near = hex.neighbours().find(|next| self.map.tiles.get(next).is_some_and(|it| it.terrain == terrain));
            pieces.extend(near.map(|near| fill(phrase, &[near.to_string()])));
        }
        pieces
    }
}

impl Settings {
    /// What an army list of this size may and must hold (B3).
    pub fn limits(&self, points: u32) -> Vec<Limit> {
        [
            (wording::CHARACTERS, false, self.characters_percent),
            (wording::CORE, true, self.core_percent),
            (wording::SPECIAL, false, self.special_percent),
            (wording::RARE, false, self.rare_percent),
            (wording::MERCENARIES, false, self.mercenaries_percent),
            (wording::ALLIES, false, self.allies_percent),
        ]
        .map(|(category, at_least, percent)| {
            let hundredths = points.saturating_mul(percent);
            let points = if at_least { hundredths.div_ceil(100) } else { hundredths / 100 };
            Limit { category: category.into(), at_least, percent, points }
        })
        .into()
    }
}

pub(crate) fn weather(season: Season, die: u32) -> &'static str {
    match (season, die) {
        (Season::Spring, 1) => wording::RAIN,
        (Season::Spring, 2) => wording::MIST,
        (Season::Spring, 3 | 4) => wording::SHOWERS,
        (Season::Spring, _) => wording::FRESH,
        (Season::Summer, 1) => wording::THUNDER,
        (Season::Summer, 6) => wording::HEAT,
        (Season::Summer, _) => wording::FINE,
        (_, 1) => wording::GALE,
        (_, 2) => wording::FOG,
        (_, 3 | 4) => wording::DRIZZLE,
        _ => wording::CRISP,
    }
}
