//! Retreat, scattering and pursuit (B7 to B9).

use super::{closing::Closing, results::Beaten};
use crate::{Banner, BannerId, Fallback, Gait, Hex, RealmId, Season, Victory, What};

impl Closing<'_> {
    pub(super) fn retreat(&mut self, beaten: &[Beaten]) {
        // All leave the field together, so that none blocks a hex that it is about to give up.
        let defeat = |banner: &Banner| beaten.iter().find(|it| it.id == banner.id).map(|it| it.by);
        let leaving: Vec<_> = self.campaign.banners.extract_if(.., |banner| defeat(banner).is_some()).collect();
        let mut chases = Vec::new();
        for mut banner in leaving {
            let (id, field, by) = (banner.id, banner.at, defeat(&banner).flatten());
            let massacred = matches!(by, Some((_, Victory::Massacre)));
            match if massacred { None } else { self.find_refuge(&banner) } {
                Some(to) => {
                    banner.enter(to);
                    self.campaign.place_banner(banner);
                    self.log("B7", What::Moved(Gait::Retreat)).of(id).going(field, to);
                    chases.extend(by.map(|(winner, _)| (winner, id.realm, field, to)));
                }
                None => self.scatter(id, field, massacred),
            }
        }
        for (winner, loser, field, to) in chases {
            self.pursue(winner, loser, field, to);
        }
    }

    /// The banner has already left the map.
    pub(super) fn scatter(&mut self, id: BannerId, field: Hex, massacred: bool) {
        self.with_realm(id.realm, |state| state.scattered.insert(id.number));
        self.log("B8", What::Scattered { massacred }).of(id).at(field);
    }

    /// An empty hex next to the banner: its own, or else an ally's, or else its own that a push has emptied.
    fn find_refuge(&mut self, banner: &Banner) -> Option<Hex> {
        let id = banner.id;
        let ranking = self.decided(id.realm, |it| it.retreats.get(&id.number).cloned()).unwrap_or_default();
        let [refuges, havens] = [self.campaign.refuges(banner), self.campaign.havens(banner)].map(|mut hexes| {
            hexes.sort_by_key(|hex| ranking.iter().position(|it| it == hex).unwrap_or(usize::MAX));
            hexes
        });
        let empty = refuges.iter().chain(&havens).copied().find(|hex| !self.campaign.is_occupied(*hex));
        let refuge = empty.or_else(|| refuges.into_iter().find(|hex| self.push_on(*hex, banner)))?;
        if !ranking.contains(&refuge) {
            self.log_default(id.realm, Fallback::Retreat).of(id).at(banner.at);
        }
        Some(refuge)
    }

    /// Moves the banner in `hex` on to an empty hex of its own realm, if it can be done.
    fn push_on(&mut self, hex: Hex, retreating: &Banner) -> bool {
        let (campaign, field) = (&self.campaign, retreating.at);
        let may_be_pushed = |it: &&Banner| it.id.realm == retreating.id.realm && !campaign.is_engaged(it);
        let Some(friend) = campaign.banners_at(hex).find(may_be_pushed) else { return false };
        let free = |to: &Hex| *to != field && !campaign.is_occupied(*to);
        let (id, Some(to)) = (friend.id, campaign.refuges(friend).into_iter().find(free)) else { return false };
        self.interrupt(id);
        self.with_banner(id, |banner| banner.enter(to));
        self.log("B7", What::Moved(Gait::Pushed)).of(id).going(hex, to);
        true
    }

    fn pursue(&mut self, id: BannerId, loser: RealmId, field: Hex, to: Hex) {
        if self.campaign.date.season == Season::Autumn || self.campaign.banner(id).is_none_or(|it| it.at != field) {
            return;
        }
        match self.decided(id.realm, |it| it.pursue.get(&id.number).copied()) {
            Some(true) => {
                self.with_banner(id, |banner| banner.pursuit = Some(to));
                self.log("B9", What::Pursues).of(id).against(loser).going(field, to);
            }
            Some(false) => {}
            None => _ = self.log_default(id.realm, Fallback::NoPursuit).of(id).at(field),
        }
    }
}
