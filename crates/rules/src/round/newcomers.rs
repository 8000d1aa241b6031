//! Adding a realm to a campaign that is under way (C11).

use super::closing::Closing;
use crate::{Affair, Award, BannerId, Campaign, Dice, Hex, Realm, RealmId, Ruler, Settlement};

impl Campaign {
    /// With this realm of a later day, for a rewind to before it joined. With no room for it, it waits in exile (R3).
    pub fn with_latecomer(&self, later: &Realm) -> Campaign {
        let mut unused = Dice::new([0; 32]);
        let mut closing = Closing::new(self, &mut unused);
        let capital = Some(later.capital).filter(|hex| self.homeland(Some(*hex)).is_ok());
        if later.removed || self.homeland(capital).is_err() {
            let landless = Realm { hq: None, removed: later.removed, ..Realm::new(later.ruler.clone(), later.capital) };
            closing.campaign.realms.push(landless);
        } else {
            closing.found(&later.ruler, capital);
        }
        closing.campaign
    }
}

impl Closing<'_> {
    pub(super) fn found(&mut self, ruler: &Ruler, capital: Option<Hex>) {
        let Ok(land) = self.campaign.homeland(capital) else { return };
        let (before, capital) = (self.campaign.clone(), land[0]);
        let realm = RealmId(before.realms.len() as u8);
        let shields: Vec<_> = before.realms.iter().map(|it| it.ruler.shield).collect();
        let ruler =
            Ruler { name: ruler.name.trim().into(), shield: ruler.shield.apart_from(&shields), ..ruler.clone() };
        self.campaign.realms.push(Realm::new(ruler, capital));
        self.campaign.map.tiles.entry(capital).and_modify(|tile| {
            (tile.settlement, tile.fort) = (Some(Settlement::Capital), true);
        });
        self.tell("C11", Affair::Founded).by(realm).at(capital);
        land.into_iter().for_each(|hex| self.claim(realm, hex, "C11"));
        for number in (1..=u8::MAX).take(self.campaign.supported(realm) as usize) {
            if let Some(at) = self.campaign.mustering_ground(realm) {
                self.raise(BannerId { realm, number }, at, false);
            }
        }
        self.endow(realm);
        self.even_scores(&before, realm);
        self.keep_books(|books, _| books.dismiss_strays());
    }

    /// Its player has no seat until the next round, so nothing is given that this one would take away.
    fn endow(&mut self, realm: RealmId) {
        let gold = self.campaign.settings.muster_gold;
        if self.campaign.settings.economy.is_some() {
            self.with_affairs(|affairs| affairs.unplanned.insert(realm));
        }
        self.with_realm(realm, |state| state.windfalls = gold);
    }

    /// The newcomer is brought up to the middle score, and nobody else's falls.
    fn even_scores(&mut self, before: &Campaign, newcomer: RealmId) {
        let middle = before.middle(|standing| standing.score);
        for realm in self.campaign.realm_ids() {
            let (due, reason) = if realm == newcomer {
                (middle, "a late start")
            } else {
                (before.score(realm), "land for a new realm")
            };
            let short = due.saturating_sub(self.campaign.score(realm));
            let award = Award::new(realm, short as i32, reason);
            self.with_affairs(|affairs| affairs.awards.extend((short > 0).then_some(award)));
        }
    }
}
