//! How a bot spends.

use super::player::Bot;
use crate::{Agent, AgentsAsk, Artefact, ArtefactKind, BannerId, Contract, Purchase, SpendingAsk};

const THINGS: [&str; 8] = ["Blade", "Helm", "Ring", "Horn", "Mantle", "Lantern", "Spur", "Chalice"];
const ORIGINS: [&str; 8] =
    ["the Ford", "Nine Winters", "the Last Reeve", "Cinders", "the Heron", "Old Oaths", "the Fen", "First Frost"];

impl Bot<'_> {
    pub(super) fn agents(&mut self, ask: &AgentsAsk) {
        let mut credit = ask.credit;
        for &(agent, cost) in &ask.agents {
            let keenness = match agent {
                Agent::Agitator => 70,
                Agent::Assassin => 20,
                _ => 45,
            };
            if cost > credit || !self.chance(keenness) {
                continue;
            }
            credit -= cost;
            let campaign = self.campaign;
            match agent {
                Agent::Spy => self.decisions.spy = self.nearest_rival(),
                Agent::Assassin => {
                    let leader = self.best(ask.rivals.iter().map(|rival| (campaign.score(*rival), *rival)));
                    let ranking = vec![Agent::Agitator, Agent::Spy, Agent::Sage];
                    self.decisions.assassin = leader.map(|rival| Contract { rival, ranking });
                }
                Agent::Agitator => {
                    self.decisions.agitator = self.best(ask.hexes.iter().map(|hex| (campaign.value(*hex), *hex)));
                }
                _ => self.decisions.sage = true,
            }
        }
    }

    pub(super) fn spending(&mut self, ask: &SpendingAsk) {
        let mut gold = ask.gold;
        let mut pay = |cost| gold.checked_sub(cost).map(|left| gold = left).is_some();
        let banner = |number: &u8| self.campaign.banner(BannerId { realm: self.realm, number: *number });
        let mut front: Vec<_> = ask.train_banners.iter().filter_map(banner).map(|it| (it.at, it.id.number)).collect();
        front.sort_by_key(|(at, _)| self.gap(*at));

        if !ask.last && self.chance(35) && pay(ask.artefact_cost) {
            let name = self.item_name();
            self.decisions.commission = self.any(&ArtefactKind::ALL).map(|kind| Artefact { kind, name });
        }
        for (rank, &(at, number)) in (0..2).zip(&front) {
            // Only under edition 2 can a banner stand where no scout may be posted.
            if rank < ask.scout_limit && ask.scout_hexes.contains(&at) && pay(ask.scout_cost) {
                self.decisions.scouts.push(at);
            }
            if self.chance(70) && pay(ask.train_cost) {
                self.decisions.trains.insert(number);
            }
        }
        let stake = self.roll(ask.stake_limit).min(ask.stake_limit);
        if !ask.last && self.chance(60) && pay(stake) {
            self.decisions.stake = stake;
        }
        // Gold that is kept is lost, so the rest goes on items, up to a sane armful.
        for _ in 0..12 {
            let Some(wish) = self.any(&ask.tiers) else { break };
            let Some(offer) = [wish].into_iter().chain(ask.tiers.iter().copied()).find(|it| pay(it.cost)) else {
                break;
            };
            let name = self.item_name();
            self.decisions.items.push(Purchase { tier: offer.tier, name, reroll: ask.sage && offer.odds < 500 });
        }
    }

    fn item_name(&mut self) -> String {
        format!("{} of {}", self.any(&THINGS).unwrap_or_default(), self.any(&ORIGINS).unwrap_or_default())
    }
}
