//! Judging a whole campaign that came from elsewhere.

use crate::{
    Battle, Campaign, Fixture, Fought, General, Hex, Phase, RAID, RealmId, Season, check::MAX_AWARDS, mapmaking, text,
};

/// No amount reaches this in play, and no sum of such amounts overflows.
const MOST: u32 = 1_000_000;

type Test = fn(&Campaign) -> bool;

impl Campaign {
    /// Whether play can go on from here. True of every state that play or a ruling leads to, so this is for
    /// states that were read rather than computed.
    pub fn check_whole(&self) -> Result<(), String> {
        self.house_rules_to_come().check().map_err(|error| text::plain(&error.to_string()))?;
        let tests: [(Test, &str); 10] = [
            (Self::map_is_sound, "its map is too large, has gaps or names an unknown realm"),
            (Self::calendar_is_sound, "its date and round do not fit its calendar"),
            (
                Self::realms_are_sound,
                "it needs as many realms as its edition allows, each with its own HQ and sane accounts",
            ),
            (Self::banners_are_sound, "a banner stands where it cannot"),
            (Self::scouts_are_sound, "a scout stands where it cannot"),
            (Self::battles_are_sound, "a battle does not match the banners"),
            (Self::spells_are_sound, "a spell has no caster or no hex"),
            (Self::economy_is_sound, "its resources do not fit its settings or its map"),
            (Self::pacts_are_sound, "a team or a pact names an unknown realm, or a team has too few realms or all"),
            (Self::record_is_sound, "its raids, results or generals do not fit its realms"),
        ];
        match tests.into_iter().find(|(test, _)| !test(self)) {
            Some((_, fault)) => Err(format!("the campaign cannot be played: {fault}")),
            None => Ok(()),
        }
    }

    fn knows(&self, realm: RealmId) -> bool {
        self.realm(realm).is_some()
    }

    fn map_is_sound(&self) -> bool {
        let map = &self.map;
        let inside = |hex: &Hex| hex.column < map.columns && hex.row < map.rows;
        map.columns.max(map.rows) <= mapmaking::MAX_SIDE
            && map.tiles.len() <= mapmaking::MAX_HEXES
            && map.tiles.len() == usize::from(map.columns) * usize::from(map.rows)
            && map.tiles.keys().all(inside)
            && map.roads.iter().chain(&map.rivers).all(|link| link.ends().iter().all(inside))
            && map.tiles.iter().all(|(hex, tile)| tile.owner.is_none_or(|it| self.knows(it) && map.is_land(*hex)))
    }

    fn calendar_is_sound(&self) -> bool {
        let marching = !matches!(self.date.season, Season::Muster | Season::Winter);
        let fits = match self.phase {
            Phase::Agents => self.date.season == Season::Winter,
            Phase::Spending => !marching,
            _ => marching,
        };
        fits && (1..=self.settings.years).contains(&self.date.year) && self.winners.iter().all(|it| self.knows(*it))
    }

    fn realms_are_sound(&self) -> bool {
        let allowed = if self.affairs.is_some() { mapmaking::CLUB_REALMS } else { mapmaking::REALMS };
        u8::try_from(self.realms.len()).is_ok_and(|count| allowed.contains(&count))
            && self.realm_ids().zip(&self.realms).all(|(realm, it)| {
                self.map.is_land(it.capital)
                    && it.hq.and_then(|hq| self.owner(hq)) == self.hexes_of(realm).next().map(|_| realm)
                    && !(it.removed && it.hq.is_some())
                    && [it.gold, it.debt, it.windfalls, it.banked, it.battles_won].iter().all(|amount| *amount <= MOST)
                    && it.spies.iter().map(|spy| spy.rival).chain(it.assassin).all(|rival| self.knows(rival))
                    && it.scattered.iter().all(|number| self.banners_of(realm).all(|it| it.id.number != *number))
            })
    }

    fn banners_are_sound(&self) -> bool {
        self.banners.is_sorted_by(|a, b| a.id < b.id)
            && self.banners.iter().all(|banner| {
                let here: Vec<_> = self.banners_at(banner.at).map(|it| it.id).collect();
                let placed = match self.battle_at(banner.at) {
                    Some(battle) => here == battle.sides.each_ref().map(|side| side.banner),
                    // Under edition 2 it may be an ally's guest, or have yet to claim the hex.
                    None => {
                        here.len() == 1 && (self.affairs.is_some() || self.owner(banner.at) == Some(banner.id.realm))
                    }
                };
                placed
                    && self.knows(banner.id.realm)
                    && self.map.is_land(banner.at)
                    && banner.pursuit.is_none_or(|to| to.touches(banner.at) && self.map.is_land(to))
            })
    }

    fn scouts_are_sound(&self) -> bool {
        self.scouts.len() <= self.realms.len() * usize::from(u8::MAX)
            && self.scouts.iter().all(|scout| self.knows(scout.realm) && self.map.is_land(scout.at))
    }

    fn battles_are_sound(&self) -> bool {
        self.battles.is_sorted_by(|a, b| a.hex < b.hex)
            && self.pending.results.iter().all(|report| self.check_report(report).is_ok())
            && self.battles.iter().all(|battle| {
                let [first, second] = battle.realms();
                (self.phase == Phase::Aftermath || self.is_open(battle.hex))
                    && first < second
                    && self.is_occupied(battle.hex)
                    && battle.defender.is_none_or(|it| it == first || it == second)
                    && battle.sides.iter().all(|side| side.points <= MOST)
            })
    }

    pub(crate) fn pacts_are_sound(&self) -> bool {
        let affairs = self.affairs();
        let pairs = || affairs.pacts.iter().chain(&affairs.offers).chain(&affairs.betrayals);
        let named =
            pairs().flatten().chain(affairs.teams.iter().flatten()).chain(&affairs.postponers).chain(&affairs.shadow);
        named.into_iter().all(|realm| self.knows(*realm))
            && pairs().all(|[one, other]| one != other)
            && affairs
                .pacts
                .iter()
                .all(|[one, other]| one < other && affairs.team_of(*one).is_none_or(|it| !it.contains(other)))
            && affairs.teams.iter().all(|team| (2..self.realms.len()).contains(&team.len()))
            && self.realm_ids().all(|realm| affairs.teams.iter().filter(|team| team.contains(&realm)).count() <= 1)
    }

    fn record_is_sound(&self) -> bool {
        let Some(affairs) = &self.affairs else { return true };
        let is_raid = |raid: &Battle| {
            let realms = raid.realms();
            realms.is_sorted_by(|a, b| a < b)
                && realms.iter().all(|realm| self.knows(*realm))
                && raid.hex == Hex::for_raid(realms[0])
                && raid.sides.iter().all(|side| side.banner.number == RAID && side.points <= MOST)
                && (self.phase == Phase::Aftermath || self.is_open(raid.hex))
        };
        let fits = |(hex, fixture): (&Hex, &Fixture)| {
            let is_side = |realm| self.battle_at(*hex).is_some_and(|game| game.realms().contains(realm));
            let mut reports = fixture.claims.values().chain(&fixture.agreed);
            fixture.claims.keys().all(is_side) && reports.all(|it| it.hex == *hex && self.check_report(it).is_ok())
        };
        let is_result = |it: &Fought| {
            it.realms.iter().all(|realm| self.knows(*realm))
                && it.winner.is_none_or(|winner| it.realms.contains(&winner))
        };
        let is_general = |it: &General| {
            self.knows(it.banner.realm)
                && it.renown <= MOST
                && it.battles.iter().all(|it| (*it as usize) < affairs.results.len())
        };
        affairs.raids.iter().all(is_raid)
            && affairs.fixtures.keys().copied().eq(self.games().map(|game| game.hex))
            && affairs.fixtures.iter().all(fits)
            && affairs.results.len() <= MOST as usize
            && affairs.results.iter().all(is_result)
            && affairs.awards.len() <= 2 * MAX_AWARDS
            && affairs.awards.iter().all(|it| self.knows(it.realm) && it.score.unsigned_abs() <= MOST)
            && affairs.generals.is_sorted_by(|a, b| a.banner < b.banner)
            && affairs.generals.iter().chain(&affairs.honoured).all(is_general)
            && affairs.company.is_none_or(|banner| self.knows(banner.realm))
    }

    fn spells_are_sound(&self) -> bool {
        let most = self.realms.len();
        self.castings.len() <= most
            && self.spells.len() <= self.map.tiles.len()
            && self.spells.iter().all(|it| self.knows(it.caster) && self.map.is_land(it.hex))
            && self.castings.iter().all(|it| {
                it.backfire.into_iter().chain([it.banner.realm]).all(|realm| self.knows(realm))
                    && it.target.into_iter().chain([it.from]).all(|hex| self.map.is_land(hex))
            })
    }
}
