//! Names, renown and fate (G1 to G3).

use super::closing::Closing;
use crate::{Affair, BannerId, Battle, General, RealmId, Verdict, Victory, dice::Roll};

impl Closing<'_> {
    fn with_general<T: Default>(&mut self, id: BannerId, change: impl FnOnce(&mut General) -> T) -> T {
        self.with_affairs(|affairs| {
            affairs.generals.iter_mut().find(|it| it.banner == id).map(change).unwrap_or_default()
        })
    }

    pub(super) fn name_generals(&mut self) {
        for (realm, dealings) in self.dealings.clone() {
            for (number, name) in dealings.names {
                let (id, name) = (BannerId { realm, number }, name.trim().to_owned());
                let was = self.with_general(id, |general| std::mem::replace(&mut general.name, name.clone()));
                if was != name {
                    self.tell("G1", Affair::Named { was, name }).of(id);
                }
            }
        }
    }

    /// The battle is the last on record, and both its banners are still on the map.
    pub(super) fn judge_generals(&mut self, battle: &Battle, verdict: Verdict, fallen: &[RealmId]) {
        let place = self.campaign.affairs().results.len().saturating_sub(1) as u32;
        for id in battle.sides.iter().map(|side| side.banner) {
            let Some(general) = self.campaign.general(id).cloned() else { continue };
            self.with_general(id, |general| general.battles.push(place));
            if fallen.contains(&id.realm) {
                self.roll_fate(general, battle);
                continue;
            }
            let gain = match verdict {
                Verdict::Won(realm, victory) if realm == id.realm => 2 + u32::from(victory >= Victory::Crushing),
                _ => 1,
            };
            let (rules, renown) = (&self.campaign.affairs().rules, general.renown + gain);
            let rank =
                Some(General { renown, ..general.clone() }.rank(rules)).filter(|rank| *rank > general.rank(rules));
            self.with_general(id, |general| general.renown = renown);
            let rule = if rank.is_some() { "G2" } else { "G1" };
            self.tell(rule, Affair::Renowned { name: general.name, gain, renown, rank }).of(id).at(battle.hex);
        }
    }

    fn roll_fate(&mut self, General { banner: id, name, .. }: General, battle: &Battle) {
        let die = self.d6(Roll::Fate(id));
        let mut successor = None;
        if die < self.campaign.affairs().rules.fate_need {
            self.with_affairs(|affairs| affairs.honoured.extend(affairs.generals.extract_if(.., |it| it.banner == id)));
            self.campaign.appoint_generals();
            successor = self.campaign.general(id).map(|general| general.name.clone());
        }
        self.tell("G3", Affair::Fate { name, successor }).of(id).at(battle.hex).rolling([die]);
    }
}
