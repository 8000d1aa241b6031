//! Who is allied to whom, and what that means on the map (A1 to A4).

use crate::{Banner, Campaign, Hex, RealmId};

impl Campaign {
    pub fn are_allies(&self, one: RealmId, other: RealmId) -> bool {
        self.affairs.as_ref().is_some_and(|affairs| affairs.are_allies(one, other))
    }

    /// Those that are still in the campaign, team-mates included.
    pub fn allies(&self, realm: RealmId) -> impl Iterator<Item = RealmId> {
        self.rivals(realm).filter(move |other| self.are_allies(realm, *other))
    }

    /// The same realm, or allies.
    pub(crate) fn are_friends(&self, one: RealmId, other: RealmId) -> bool {
        one == other || self.are_allies(one, other)
    }

    pub(crate) fn is_allys(&self, realm: RealmId, hex: Hex) -> bool {
        self.affairs.is_some() && self.owner(hex).is_some_and(|owner| self.are_allies(realm, owner))
    }

    pub(crate) fn is_allys_hq(&self, realm: RealmId, hex: Hex) -> bool {
        self.is_allys(realm, hex) && self.owner(hex).and_then(|owner| self.hq(owner)) == Some(hex)
    }

    /// Whether it stands on land that it may not claim: an ally's, or for this season a former ally's.
    pub(crate) fn is_guest(&self, banner: &Banner) -> bool {
        self.is_allys(banner.id.realm, banner.at) || self.affairs().lodgers.contains(&(banner.id, banner.at))
    }

    /// The campaign once these two are allies no longer, which is how orders that go with a break are judged (A2).
    pub(crate) fn end_pact(&mut self, one: RealmId, other: RealmId) {
        let lodges = |banner: &&Banner| {
            [[one, other], [other, one]]
                .into_iter()
                .any(|[guest, host]| banner.id.realm == guest && self.owner(banner.at) == Some(host))
        };
        let lodgers: Vec<_> = self.banners.iter().filter(lodges).map(|banner| (banner.id, banner.at)).collect();
        if let Some(affairs) = &mut self.affairs
            && affairs.pacts.remove(&[one.min(other), one.max(other)])
        {
            affairs.lodgers.extend(lodgers);
        }
    }

    /// As it would stand for this realm's orders, were it to break with these allies.
    pub(crate) fn after_breaking(&self, realm: RealmId, allies: impl IntoIterator<Item = RealmId>) -> Self {
        let mut after = self.clone();
        allies.into_iter().for_each(|ally| after.end_pact(realm, ally));
        after
    }
}
