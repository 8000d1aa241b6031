//! Which spells wait for a choice, and what can be chosen.

use std::cmp::Reverse;

use crate::{Campaign, Casting, Hex, RealmId, Spell};

impl Campaign {
    pub(crate) fn unaimed_spell(&self, realm: RealmId) -> Option<&Casting> {
        self.castings.iter().find(|casting| casting.banner.realm == realm && !self.is_aimed(casting))
    }

    /// Only in a second Aftermath of the last Autumn is a spell aimed already (B11).
    pub(crate) fn is_aimed(&self, casting: &Casting) -> bool {
        self.affairs.is_some() && (casting.target.is_some() || casting.backfire.is_some())
    }

    pub(crate) fn spells_to_turn(&self, realm: RealmId) -> impl Iterator<Item = &Casting> {
        self.castings.iter().filter(move |casting| casting.backfire == Some(realm) && !self.is_foregone(casting))
    }

    /// Whether every pick would have the same effect, so that nobody is asked for one (B11).
    pub(crate) fn is_foregone(&self, casting: &Casting) -> bool {
        let caster = casting.banner.realm;
        let may_smother = |other: &Casting| {
            other.spell.is_harmful() && other.target.is_some_and(|hex| self.owner(hex) == Some(caster))
        };
        self.affairs().rules.open_battles
            && match casting.spell {
                _ if self.hexes_of(caster).count() <= 1 => true,
                Spell::FarSight => true,
                Spell::Quickening => {
                    self.hexes_of(caster).all(|hex| !self.is_razed(hex)) && !self.castings.iter().any(may_smother)
                }
                _ => false,
            }
    }

    /// The caster's hexes: richest first for a harmful spell, poorest first for a helpful one (Q4).
    pub(crate) fn backfire_hexes(&self, casting: &Casting) -> Vec<Hex> {
        let mut hexes: Vec<_> = self.hexes_of(casting.banner.realm).collect();
        if casting.spell.is_harmful() {
            hexes.sort_by_key(|hex| Reverse(self.value(*hex)));
        } else {
            hexes.sort_by_key(|hex| self.value(*hex));
        }
        hexes
    }
}
