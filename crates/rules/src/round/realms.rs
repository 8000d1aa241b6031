//! Banners, HQs, falls, returns and victory (R1 to R4).

use super::closing::Closing;
use crate::{Banner, BannerId, Battle, Hex, Phase, RealmId, TeamStanding, Tile, What, dice::Roll};

impl Closing<'_> {
    pub(super) fn move_hqs(&mut self) {
        for realm in self.campaign.realm_ids() {
            let (old, hq) = (self.campaign.hq(realm), self.campaign.best_hq(realm));
            let capital = self.campaign.realm(realm).map(|state| state.capital);
            self.with_realm(realm, |state| state.hq = hq);
            match hq {
                _ if hq == old => {}
                Some(hex) => _ = self.log("R2", What::HqMoved { capital: hq == capital }).by(realm).at(hex),
                None => _ = self.log("R3", What::Fallen).by(realm),
            }
        }
    }

    pub(super) fn count_banners(&mut self) {
        for (realm, supported) in self.campaign.realm_ids().zip(self.campaign.allowances()) {
            let supported = supported as usize;
            let mut standing: Vec<_> = self.campaign.banners_of(realm).map(|banner| (banner.id, banner.at)).collect();
            // Those in open battles are never disbanded (B11).
            standing.sort_by_key(|(_, at)| !self.campaign.is_open(*at));
            let kept = supported.max(standing.iter().filter(|(_, at)| self.campaign.is_open(*at)).count());
            let scattered = self.with_realm(realm, |state| std::mem::take(&mut state.scattered));
            let unused = |number: &u8| !scattered.contains(number) && standing.iter().all(|it| it.0.number != *number);
            let room = supported.saturating_sub(standing.len());

            for &number in scattered.iter().skip(room) {
                self.log("R1", What::Disbanded).of(BannerId { realm, number });
                self.lose_company(BannerId { realm, number });
            }
            for &(id, at) in standing.iter().skip(kept) {
                self.campaign.banners.retain(|banner| banner.id != id);
                self.log("R1", What::Disbanded).of(id).at(at);
                self.lose_company(id);
            }
            for number in scattered.iter().copied().chain((1..=u8::MAX).filter(unused)).take(room) {
                let reformed = scattered.contains(&number);
                match self.campaign.mustering_ground(realm) {
                    Some(at) => self.raise(BannerId { realm, number }, at, reformed),
                    None if reformed => _ = self.with_realm(realm, |state| state.scattered.insert(number)),
                    None => {}
                }
            }
        }
    }

    pub(super) fn raise(&mut self, id: BannerId, at: Hex, reformed: bool) {
        self.campaign.place_banner(Banner::new(id, at));
        self.campaign.appoint_generals();
        self.log(if reformed { "B8" } else { "R1" }, What::Raised { reformed }).of(id).at(at);
    }

    pub(super) fn return_fallen(&mut self) {
        for realm in self.campaign.realm_ids() {
            if self.campaign.realm(realm).is_some_and(|state| state.hq.is_none() && !state.removed)
                && let Some(hex) = self.landing(realm)
            {
                self.log("R3", What::Returned).by(realm).at(hex);
                self.claim(realm, hex, "R3");
                self.with_realm(realm, |state| (state.hq, state.scattered) = (Some(hex), [].into()));
                // An open battle may have kept its banner 1 on the map.
                let mut ids = (1..=u8::MAX).map(|number| BannerId { realm, number });
                let id = ids.find(|id| self.campaign.banner(*id).is_none());
                id.into_iter().for_each(|id| self.raise(id, hex, false));
                self.move_hqs();
            }
        }
    }

    /// An empty edge hex, drawn by lot from those that cost the other realms least.
    fn landing(&mut self, realm: RealmId) -> Option<Hex> {
        let campaign = &self.campaign;
        let harm = |(hex, tile): (Hex, &Tile)| {
            let inland = campaign.map.land_around(hex).count() == 6;
            let watched = hex.neighbours().any(|next| campaign.is_occupied(next));
            ((inland, tile.owner.is_some(), tile.settlement, tile.point.is_some(), watched), hex)
        };
        let empty: Vec<_> = campaign.map.land().filter(|(hex, _)| !campaign.is_occupied(*hex)).map(harm).collect();
        let least = empty.iter().map(|(harm, _)| *harm).min()?;
        let hexes: Vec<_> = empty.into_iter().filter(|(harm, _)| *harm == least).map(|(_, hex)| hex).collect();
        self.dice.draw(Roll::Return(realm), &hexes).copied()
    }

    pub(super) fn remove(&mut self, realm: RealmId) {
        self.log("R3", What::Removed).by(realm);
        self.with_realm(realm, |state| {
            *state = crate::Realm { removed: true, hq: None, ..crate::Realm::new(state.ruler.clone(), state.capital) };
        });
        let campaign = &mut self.campaign;
        campaign.map.tiles.values_mut().for_each(|tile| tile.owner = tile.owner.filter(|owner| *owner != realm));
        campaign.banners.retain(|banner| banner.id.realm != realm);
        campaign.scouts.retain(|scout| scout.realm != realm);
        campaign.castings.retain(|casting| casting.banner.realm != realm);
        campaign.realms.iter_mut().for_each(|state| state.spies.retain(|spy| spy.rival != realm));
        self.with_affairs(|affairs| {
            for pairs in [&mut affairs.pacts, &mut affairs.offers, &mut affairs.betrayals] {
                pairs.retain(|pair| pair[0] != realm);
            }
            affairs.pacts.retain(|pact| pact[1] != realm);
            affairs.generals.retain(|general| general.banner.realm != realm);
            affairs.company.take_if(|banner| banner.realm == realm);
            affairs.shadow.take_if(|master| *master == realm);
        });
        for battle in self.call_off(|battle| battle.realms().contains(&realm)) {
            if let Some([_, unopposed]) = battle.sides_for(realm) {
                self.occupy(unopposed.banner, "M6");
            }
        }
    }

    /// Takes battles and raids away unfought, with any ruling on them.
    pub(super) fn call_off(&mut self, which: impl Fn(&Battle) -> bool) -> Vec<Battle> {
        let battles: Vec<_> = self.campaign.games().filter(|battle| which(battle)).cloned().collect();
        battles.iter().for_each(|battle| self.strike_off(battle.hex));
        let pending = &mut self.campaign.pending;
        pending.results.retain(|report| battles.iter().all(|battle| battle.hex != report.hex));
        pending.excused.extend(battles.iter().flat_map(|battle| &battle.sides).map(|side| side.banner));
        battles
    }

    /// Ends the campaign if it is won, and says whether it is.
    pub(super) fn judge_victory(&mut self) -> bool {
        let campaign = &self.campaign;
        let scores = campaign.tallies().iter().map(|tally| tally.score).collect();
        let teams = campaign.team_standings();
        let conqueror = teams.iter().find(|team| campaign.has_conquered(team));
        let unopposed = teams.len() == 1 && campaign.realms.len() > 1;
        let over = conqueror.is_some() || campaign.is_last_autumn() || unopposed;
        self.log("R4", What::Scores(scores));
        if over {
            let best = teams.first().map(TeamStanding::merit);
            let winners: Vec<_> = match conqueror {
                Some(conqueror) => conqueror.members().collect(),
                None => {
                    teams.iter().filter(|team| Some(team.merit()) == best).flat_map(TeamStanding::members).collect()
                }
            };
            self.log("R4", What::CampaignWon { winners: winners.clone(), by_capitals: conqueror.is_some() });
            (self.campaign.winners, self.campaign.phase) = (winners, Phase::Over);
        }
        over
    }
}
