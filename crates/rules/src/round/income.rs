//! The harvest, hex by hex, and the accounts (W1, W3).

use std::{collections::BTreeMap, mem::take};

use super::{agents::Mischief, closing::Closing};
use crate::{Campaign, Hex, Ledger, RealmId, Spell, What, dice::Roll};

impl Closing<'_> {
    /// `owed` is for gifts and bids.
    pub(super) fn income(&mut self, mischief: &[Mischief], owed: &BTreeMap<RealmId, u32>) {
        for realm in self.campaign.realm_ids() {
            let hexes: Vec<_> = self.campaign.hexes_of(realm).filter(|hex| !self.campaign.is_razed(*hex)).collect();
            let harvest = hexes.into_iter().map(|hex| self.collect(realm, hex, mischief)).sum::<u32>();
            let agents = self.sealed.get(&realm).map_or(0, |decisions| self.campaign.cost(decisions));
            let agents = agents + owed.get(&realm).unwrap_or(&0);
            let estates = self.follow_plan(realm, harvest);
            let ledger = self.with_realm(realm, |state| {
                let (windfalls, banked, old_debt) = (take(&mut state.windfalls), take(&mut state.banked), state.debt);
                let (takings, owed) = (harvest + windfalls + banked + estates, old_debt + agents);
                (state.gold, state.debt) = (takings.saturating_sub(owed), owed.saturating_sub(takings));
                let ledger = Ledger {
                    harvest,
                    windfalls,
                    banked,
                    estates,
                    old_debt,
                    agents,
                    purse: state.gold,
                    debt: state.debt,
                };
                state.ledger = (!state.removed).then_some(ledger);
                state.ledger
            });
            if let Some(ledger) = ledger {
                self.log("W3", What::Accounts(ledger)).by(realm);
            }
        }
    }

    fn collect(&mut self, realm: RealmId, hex: Hex, mischief: &[Mischief]) -> u32 {
        if self.campaign.is_open(hex) {
            self.log("B11", What::Income { need: self.campaign.settings.income_need, gold: 0, spell: None })
                .by(realm)
                .at(hex);
            return 0;
        }
        let agitators = |caught| mischief.iter().filter(|it| it.hex == hex && it.caught == caught).count() as u32;
        let (s, value, spell) = (&self.campaign.settings, self.campaign.value(hex), self.campaign.harvest_spell(hex));
        let need = (s.income_need)
            .max(if spell == Some(Spell::Murrain) { s.murrain_need } else { 0 })
            .max(if agitators(false) > 0 { s.agitator_need } else { 0 });
        let (die, paid) = match spell {
            Some(Spell::BlightCrop) => (None, 0),
            Some(Spell::GoldenHarvest) => (None, value + s.harvest_gold),
            _ => {
                let die = self.d6(Roll::Income(hex));
                (Some(die), if die >= need { value } else { 0 })
            }
        };
        let gold = paid + agitators(true);
        self.log("W3", What::Income { need, gold, spell }).by(realm).at(hex).rolling(die);
        gold
    }
}

impl Campaign {
    /// The spell that governs a hex's harvest; harm beats help (Q2).
    fn harvest_spell(&self, hex: Hex) -> Option<Spell> {
        let spreads = |next| self.is_under(next, Spell::Murrain) && self.owner(next) == self.owner(hex);
        [Spell::BlightCrop, Spell::Murrain, Spell::GoldenHarvest]
            .into_iter()
            .find(|spell| self.is_under(hex, *spell) || (*spell == Spell::Murrain && hex.neighbours().any(spreads)))
    }
}
