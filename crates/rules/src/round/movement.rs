//! One simultaneous step of every moving banner (M1 to M4, M6).

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::closing::Closing;
use crate::{Banner, BannerId, Faction, Gait, Hex, RealmId, What, dice::Roll};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mover {
    pub id: BannerId,
    pub from: Hex,
    pub to: Hex,
    pub gait: Gait,
}

const HEX_HOLDS: usize = 2;

impl Closing<'_> {
    pub(super) fn step(&mut self, mut movers: Vec<Mover>) {
        movers.retain(|mover| self.is_welcome(*mover) && self.passes_test(*mover));
        let swap_winners = self.settle_swaps(&mut movers);
        self.admit(&mut movers, &swap_winners);
        for &Mover { id, from, to, gait } in &movers {
            self.with_banner(id, |banner| banner.enter(to));
            let rule = match gait {
                Gait::Pursuit => "B9",
                Gait::SecondStep => "M5",
                _ if movers.iter().any(|other| other.from == to) => "M4",
                _ => "M1",
            };
            self.log(rule, What::Moved(gait)).of(id).going(from, to);
        }
        for mover in movers {
            if self.campaign.banners_at(mover.to).count() == 1 {
                self.occupy(mover.id, "M6");
            }
        }
    }

    /// The banner claims the hex in which it stands, unless it is a guest there (A2, A3).
    pub(super) fn occupy(&mut self, id: BannerId, rule: &str) {
        if let Some(hex) = self.campaign.banner(id).filter(|it| !self.campaign.is_guest(it)).map(|banner| banner.at) {
            self.claim(id.realm, hex, rule);
        }
    }

    /// An order cannot lead into an ally's HQ, but a pursuit can.
    fn is_welcome(&mut self, Mover { id, from, to, .. }: Mover) -> bool {
        let is_barred = self.campaign.is_allys_hq(id.realm, to);
        if is_barred {
            self.log("A3", What::Blocked { by_friend: true }).of(id).going(from, to);
        }
        !is_barred
    }

    pub(super) fn claim(&mut self, realm: RealmId, hex: Hex, rule: &str) {
        let former = self.campaign.map.tiles.get_mut(&hex).and_then(|tile| tile.owner.replace(realm));
        if former != Some(realm) {
            self.log(rule, What::Claimed).by(realm).against(former).at(hex);
            self.keep_books(|books, _| books.seize(hex, former));
        }
    }

    fn passes_test(&mut self, Mover { id, from, to, gait }: Mover) -> bool {
        let Some(test) = self.campaign.test(id.realm, from, to).filter(|_| gait != Gait::Pursuit) else { return true };
        let (die, dice) = self.d6_with_reroll(Roll::Terrain(id), |_, die| test.reroll && die < test.need);
        let passed = die >= test.need;
        self.log("M1", What::Tested { test, passed }).of(id).going(from, to).rolling(dice);
        passed
    }

    /// Don't Pass in the Night: stops all but the winners, and names those.
    fn settle_swaps(&mut self, movers: &mut Vec<Mover>) -> Vec<BannerId> {
        let mut winners = Vec::new();
        let all = movers.clone();
        for a in &all {
            let Some(b) = all.iter().find(|b| a.id.realm < b.id.realm && (a.from, a.to) == (b.to, b.from)) else {
                continue;
            };
            if self.campaign.are_allies(a.id.realm, b.id.realm) {
                continue;
            }
            let elves = [a, b].map(|it| u32::from(self.campaign.has_trait(it.id.realm, Faction::wins_swaps)));
            let dice = (elves[0] == elves[1]).then(|| [a, b].map(|it| self.d6(Roll::Swap(it.id))));
            let [first, second] = dice.unwrap_or(elves);
            let winner = (first != second).then_some(if first > second { a.id } else { b.id });
            self.log("M2", What::Swap { winner: winner.map(|id| id.realm) })
                .of(a.id)
                .against(b.id.realm)
                .going(a.from, a.to)
                .rolling(dice.into_iter().flatten());
            movers.retain(|mover| Some(mover.id) == winner || ![a.id, b.id].contains(&mover.id));
            winners.extend(winner);
        }
        winners
    }

    /// Drops the movers for whom there is no room. Every pass but the last drops one, so it ends.
    fn admit(&mut self, movers: &mut Vec<Mover>, swap_winners: &[BannerId]) {
        // A hex's queue is rolled for once, and only if its order matters.
        let mut queues: BTreeMap<Hex, Vec<Mover>> = BTreeMap::new();
        loop {
            let mut rejected = Vec::new();
            for hex in movers.iter().map(|mover| mover.to).collect::<BTreeSet<_>>() {
                let staying = self.campaign.banners_at(hex).filter(|it| movers.iter().all(|mover| mover.id != it.id));
                let mut inside: Vec<_> = staying.map(|banner| banner.id.realm).collect();
                let (hopeless, mut queue): (Vec<Mover>, Vec<_>) = (movers.iter().filter(|mover| mover.to == hex))
                    .partition(|mover| inside.len() >= HEX_HOLDS || self.has_friend(mover, &inside));
                let realms: Vec<_> = queue.iter().map(|mover| mover.id.realm).collect();
                let has_friends = queue.iter().enumerate().any(|(place, it)| self.has_friend(it, &realms[..place]));
                if has_friends || inside.len() + queue.len() > HEX_HOLDS {
                    let ranked = queues.entry(hex).or_insert_with(|| self.rank(queue.clone(), swap_winners));
                    queue.sort_by_key(|mover| ranked.iter().position(|it| it == mover));
                }
                for mover in hopeless.into_iter().chain(queue) {
                    let by_friend = self.has_friend(&mover, &inside);
                    if by_friend || inside.len() >= HEX_HOLDS {
                        self.log("M3", What::Blocked { by_friend }).of(mover.id).going(mover.from, hex);
                        rejected.push(mover);
                    } else {
                        inside.push(mover.id.realm);
                    }
                }
            }
            if rejected.is_empty() {
                return;
            }
            movers.retain(|mover| !rejected.contains(mover));
        }
    }

    fn has_friend(&self, mover: &Mover, among: &[RealmId]) -> bool {
        among.iter().any(|realm| self.campaign.are_friends(mover.id.realm, *realm))
    }

    /// Swap winner, then pursuers, then the rest; equals roll, and roll again, until none are equal.
    fn rank(&mut self, queue: Vec<Mover>, swap_winners: &[BannerId]) -> Vec<Mover> {
        let class = |it: &Mover| if swap_winners.contains(&it.id) { 2 } else { u32::from(it.gait == Gait::Pursuit) };
        let mut ranks: Vec<_> = queue.into_iter().map(|mover| (vec![class(&mover)], mover)).collect();
        loop {
            let before: Vec<_> = ranks.iter().map(|(rank, _)| rank.clone()).collect();
            let mut settled = true;
            for (rank, mover) in &mut ranks {
                if before.iter().filter(|other| *other == rank).count() > 1 {
                    rank.push(self.d6(Roll::Rank(mover.id)));
                    settled = false;
                }
            }
            if settled {
                break;
            }
        }
        ranks.sort_by_key(|(rank, _)| Reverse(rank.clone()));
        for (rank, mover) in ranks.iter().filter(|(rank, _)| rank.len() > 1) {
            self.log("M3", What::Ranked).of(mover.id).going(mover.from, mover.to).rolling(rank.iter().skip(1).copied());
        }
        ranks.into_iter().map(|(_, mover)| mover).collect()
    }
}

impl Banner {
    /// Leaves its field works and its recovering behind.
    pub(super) fn enter(&mut self, hex: Hex) {
        self.came_from = Some(std::mem::replace(&mut self.at, hex));
        self.fortified = false;
        self.recovering = 0;
    }
}
