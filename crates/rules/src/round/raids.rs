//! Pairing the realms that have no battle, and what comes of it (B12).

use super::{
    closing::Closing,
    open_battles::{Ending, Reports},
};
use crate::{Affair, Battle, Challenge, Fixture, RealmId, Verdict};

impl Closing<'_> {
    pub(super) fn arrange_raids(&mut self) {
        let wishes = self.dealings.iter().filter_map(|(realm, it)| Some((*realm, it.raid?)));
        let mut free: Vec<_> = wishes.filter(|(realm, _)| !self.campaign.has_game(*realm)).collect();
        for by_name in [true, false] {
            for (realm, wish) in free.clone() {
                let suits = |(other, theirs): &(RealmId, Challenge)| {
                    let are_named = wish != Challenge::Anyone && *theirs != Challenge::Anyone;
                    let are_willing = wish.accepts(*other) && theirs.accepts(realm);
                    are_willing && (are_named || !by_name) && !self.campaign.are_friends(realm, *other)
                };
                if let Some((other, _)) = free.iter().copied().find(suits).filter(|_| free.contains(&(realm, wish))) {
                    free.retain(|(it, _)| ![realm, other].contains(it));
                    self.arrange_raid([realm.min(other), realm.max(other)]);
                }
            }
        }
        for (realm, _) in free {
            self.tell("B12", Affair::RaidUnmatched).by(realm);
        }
    }

    fn arrange_raid(&mut self, realms: [RealmId; 2]) {
        let (raid, date) = (self.campaign.raid_sheet(realms), self.campaign.date);
        self.tell("B12", Affair::RaidArranged { points: raid.sides[0].points }).by(realms[0]).against(realms[1]);
        self.with_affairs(|affairs| {
            affairs.fixtures.insert(raid.hex, Fixture::new(date, [].into()));
            affairs.raids.push(raid);
            affairs.raids.sort_by_key(|raid| raid.hex);
        });
    }

    pub(super) fn settle_raids(&mut self, reports: Reports) {
        for raid in self.campaign.affairs().raids.clone() {
            let [first, second] = raid.realms();
            match self.ending(&raid, reports) {
                Ending::Open => continue,
                Ending::Unreported => _ = self.tell("B12", Affair::RaidLapsed).by(first).against(second),
                Ending::Reported(how, report, verdict) => {
                    self.tell_result(&raid, how, &report);
                    self.settle_raid(&raid, verdict);
                }
            }
            self.strike_off(raid.hex);
        }
    }

    fn settle_raid(&mut self, raid: &Battle, verdict: Verdict) {
        let ([first, second], gold) = (raid.realms(), self.campaign.affairs().rules.raid_gold);
        match verdict {
            Verdict::Draw => _ = self.tell("B12", Affair::RaidDrawn).by(first).against(second),
            Verdict::Won(winner, victory) => {
                self.with_realm(winner, |state| state.windfalls += gold);
                let loser = if winner == first { second } else { first };
                self.tell("B12", Affair::RaidWon { victory, gold }).by(winner).against(loser);
            }
        }
        self.record(raid, verdict, false);
    }
}
