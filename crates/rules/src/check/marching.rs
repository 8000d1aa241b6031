//! What may be decided in the three rounds of a marching season.

use super::vet::Vet;
use crate::{AftermathAsk, BackfireOffer, Banner, BannerId, BattleOffer, Cast, Order, Refusal, refusal::require};

impl<'a> Vet<'a> {
    fn banner(&self, number: u8) -> Result<&'a Banner, Refusal> {
        (self.campaign.banner(BannerId { realm: self.realm, number }))
            .ok_or_else(|| Refusal::new("R1", format!("You have no banner {number} on the map")))
    }

    pub(super) fn orders(&mut self) {
        let (campaign, written) = (self.campaign, self.written);
        for (&number, &order) in &written.orders {
            if self.passes(self.banner(number).and_then(|banner| campaign.allow_order(banner, order))) {
                self.kept.orders.insert(number, order);
            }
        }
        for (&number, &to) in &written.scout_moves {
            let verdict = match campaign.scouts.iter().find(|scout| (scout.realm, scout.number) == (self.realm, number))
            {
                None => Err(Refusal::new("M7", format!("You have no scout {number}"))),
                Some(scout) if scout.at == to => Ok(()),
                Some(scout) => campaign.allow_step(scout.at, to).map_err(|it| Refusal::new("M7", it.reason)),
            };
            if self.passes(verdict) {
                self.kept.scout_moves.insert(number, to);
            }
        }
        if let Some(cast) = &written.cast {
            self.cast(cast, campaign.realm(self.realm).is_some_and(|state| state.sage));
        }
    }

    fn cast(&mut self, cast: &Cast, sage: bool) {
        let number = cast.banner;
        let holds = self.written.orders.get(&number).is_none_or(|order| *order == Order::Hold);
        if self.passes(self.banner(number).and_then(|banner| self.campaign.allow_cast(banner)))
            && self.require(holds, "Q1", || format!("Banner {number} must Hold to cast"))
        {
            let faces = cast.reroll.iter().all(|face| (1..=6).contains(face));
            let rerolls = self.require(sage || cast.reroll.is_empty(), "W2", || "You have no Sage to re-roll".into())
                && self.require(faces, "C5", || "The faces to re-roll must be from 1 to 6".into());
            self.kept.orders.insert(number, Order::Hold);
            self.kept.cast = Some(if rerolls { cast.clone() } else { Cast { banner: number, reroll: [].into() } });
        }
    }

    fn battle<'b>(&mut self, ask: &'b AftermathAsk, number: u8, rule: &str) -> Option<&'b BattleOffer> {
        let battle = ask.battles.iter().find(|battle| battle.banner == number);
        self.require(battle.is_some(), rule, || format!("Banner {number} is not in a battle"));
        battle
    }

    pub(super) fn aftermath(&mut self, ask: &AftermathAsk) {
        let written = self.written;
        let or_an_allys = if self.campaign.allies(self.realm).next().is_some() { ", or an ally's," } else { "" };
        for (&number, ranking) in &written.retreats {
            let Some(battle) = self.battle(ask, number, "B7") else { continue };
            let mut kept = Vec::new();
            for &hex in ranking {
                let offered = battle.retreats.iter().any(|retreat| retreat.hex == hex);
                if self.require(offered, "B7", || {
                    format!("{hex} is not a hex of yours{or_an_allys} next to {}", battle.hex)
                }) && self.require(!kept.contains(&hex), "B7", || format!("{hex} is ranked twice"))
                {
                    kept.push(hex);
                }
            }
            self.kept.retreats.insert(number, kept);
        }
        for (&number, &pursue) in &written.pursue {
            let Some(battle) = self.battle(ask, number, "B9") else { continue };
            if self.require(battle.may_pursue || !pursue, "B9", || "Nobody pursues after Autumn".into()) {
                self.kept.pursue.insert(number, pursue);
            }
        }
        for (&number, &choice) in &written.train_choices {
            let Some(battle) = self.battle(ask, number, "B10") else { continue };
            if self.require(battle.train, "B10", || format!("Banner {number} has no baggage train")) {
                self.kept.train_choices.insert(number, choice);
            }
        }
        if let Some(hex) = written.target {
            let range = self.campaign.settings.spell_range;
            let verdict = match &ask.spell {
                None => Err(Refusal::new("Q1", "You have no spell to cast")),
                Some(spell) => require(spell.targets.iter().any(|target| target.hex == hex), "Q3", || {
                    format!("{hex} is not land within {range} hexes of {}", spell.from)
                }),
            };
            self.kept.target = self.passes(verdict).then_some(hex);
        }
    }

    pub(super) fn backfire(&mut self, offers: &[BackfireOffer]) {
        for (&caster, &hex) in &self.written.picks {
            let name = self.campaign.name(caster);
            let verdict = match offers.iter().find(|offer| offer.caster == caster) {
                None => Err(Refusal::new("Q4", format!("No spell of {name}'s is yours to turn"))),
                Some(offer) => require(offer.hexes.contains(&hex), "Q4", || format!("{hex} is not {name}'s")),
            };
            if self.passes(verdict) {
                self.kept.picks.insert(caster, hex);
            }
        }
    }
}
