//! Equinox magic, from the spell die to the fading (Q1 to Q4).

use super::closing::Closing;
use crate::{
    Affair, ArtefactKind, BannerId, Casting, Date, Effect, Enchantment, Fallback, Hex, RealmId, Season, Spell, Spy,
    What, dice::Roll,
};

impl Closing<'_> {
    pub(super) fn roll_spells(&mut self) {
        for realm in self.campaign.realm_ids() {
            let Some(cast) = self.decided(realm, |it| it.cast.clone()) else { continue };
            let banner = BannerId { realm, number: cast.banner };
            let (die, dice) = self.d6_with_reroll(Roll::Spell(realm), |closing, die| {
                cast.reroll.contains(&die) && closing.spend_sage(realm)
            });
            let spell = Spell::table(self.campaign.date.season).get(die as usize - 1).copied();
            if let Some((spell, from)) = spell.zip(self.campaign.banner(banner).map(|banner| banner.at)) {
                self.log("Q1", What::SpellRolled(spell)).of(banner).at(from).rolling(dice);
                self.campaign.castings.push(Casting { banner, from, spell, target: None, backfire: None });
            }
        }
    }

    pub(super) fn aim_spells(&mut self) {
        let castings = std::mem::take(&mut self.campaign.castings);
        self.campaign.castings = castings.into_iter().filter_map(|casting| self.aim(casting)).collect();
    }

    fn aim(&mut self, casting: Casting) -> Option<Casting> {
        let Casting { banner, from, spell, .. } = casting;
        if self.campaign.is_aimed(&casting) {
            return Some(casting);
        }
        if self.campaign.is_open(from) {
            self.tell("B11", Affair::SpellStifled(spell)).of(banner).at(from);
            return None;
        }
        if self.campaign.banner(banner).is_none_or(|banner| banner.at != from) {
            self.log("Q1", What::SpellLost(spell)).of(banner).at(from);
            return None;
        }
        let Some(target) = self.decided(banner.realm, |it| it.target) else {
            self.log_default(banner.realm, Fallback::NoCast).of(banner).at(from);
            return None;
        };
        let (distance, dice) = (from.distance(target), [(); 2].map(|()| self.d6(Roll::Range(banner.realm))));
        let landed = dice[0] + dice[1] >= distance;
        let backfire = if landed { None } else { self.opponent(banner.realm, target) };
        self.log("Q3", What::SpellCast { spell, distance, landed })
            .of(banner)
            .against(backfire)
            .going(from, target)
            .rolling(dice);
        if landed {
            self.empower(banner.realm, ArtefactKind::Arcane);
        }
        if !landed && backfire.is_none() && self.campaign.allies(banner.realm).next().is_some() {
            // With only allies left to pick, it falls where it would by default.
            return Some(Casting { target: self.campaign.backfire_hexes(&casting).first().copied(), ..casting });
        }
        Some(Casting { target: landed.then_some(target), backfire, ..casting })
    }

    /// The target's owner, or else the rival at the foot of the standings.
    fn opponent(&self, caster: RealmId, target: Hex) -> Option<RealmId> {
        let lowest = self.campaign.standings().into_iter().rev().map(|standing| standing.realm);
        self.campaign.owner(target).into_iter().chain(lowest).find(|realm| !self.campaign.are_friends(caster, *realm))
    }

    pub(super) fn turn_spells(&mut self) {
        let mut castings = self.campaign.castings.clone();
        for casting in &mut castings {
            let (caster, Some(opponent)) = (casting.banner.realm, casting.backfire) else { continue };
            let pick = self.decided(opponent, |it| it.picks.get(&caster).copied());
            if pick.is_none() && !self.campaign.is_foregone(casting) {
                self.log_default(opponent, Fallback::BackfirePick).against(caster);
            }
            casting.target = pick.or(self.campaign.backfire_hexes(casting).first().copied());
            if let Some(hex) = casting.target {
                self.log("Q4", What::Backfired(casting.spell)).by(opponent).against(caster).at(hex);
            }
        }
        self.campaign.castings = castings;
    }

    pub(super) fn strike_spells(&mut self) {
        let mut struck = Vec::new();
        let castings = std::mem::take(&mut self.campaign.castings);
        for casting in &castings {
            let (spell, Some(hex)) = (casting.spell, casting.target) else { continue };
            let harmed = castings.iter().any(|other| other.target == Some(hex) && other.spell.is_harmful());
            let effect = if harmed && !spell.is_harmful() {
                Effect::Smothered
            } else if spell != Spell::FarSight && struck.contains(&(spell, hex)) {
                Effect::Nothing
            } else {
                self.strike(casting, hex)
            };
            struck.push((spell, hex));
            let owner = self.campaign.owner(hex);
            self.log("Q2", What::SpellStruck { spell, effect }).by(casting.banner.realm).against(owner).at(hex);
        }
    }

    fn strike(&mut self, casting: &Casting, hex: Hex) -> Effect {
        let campaign = &self.campaign;
        let (caster, owner, razed) = (casting.banner.realm, campaign.owner(hex), campaign.is_razed(hex));
        match casting.spell {
            Spell::Quickening | Spell::Mending if razed => {
                self.restore(hex);
                Effect::Restored
            }
            Spell::Quickening => owner.map_or(Effect::Nothing, |owner| {
                let gold = self.campaign.settings.quickening_gold;
                self.with_realm(owner, |state| state.windfalls += gold);
                Effect::Gold(gold)
            }),
            // Turned back on its caster, it serves whoever turned it.
            Spell::FarSight => {
                owner.map_or(Effect::Nothing, |it| self.far_sight(casting.backfire.unwrap_or(caster), it))
            }
            Spell::Firestorm if razed => Effect::Nothing,
            Spell::Firestorm if campaign.is_occupied(hex) || campaign.has_fort(hex) => {
                self.enchant(Spell::BlightCrop, hex, caster);
                Effect::Blighted
            }
            Spell::Firestorm => {
                self.raze(hex);
                Effect::Razed
            }
            Spell::Tremor if campaign.banners_at(hex).any(|banner| banner.fortified) => {
                self.campaign.banners.iter_mut().filter(|it| it.at == hex).for_each(|it| it.fortified = false);
                self.enchant(Spell::Tremor, hex, caster);
                Effect::Collapsed
            }
            spell => self.enchant(spell, hex, caster),
        }
    }

    fn far_sight(&mut self, seer: RealmId, rival: RealmId) -> Effect {
        let spy = Spy { rival, safe: true };
        if seer == rival || self.campaign.realm(seer).is_none_or(|state| state.spies.contains(&spy)) {
            return Effect::Nothing;
        }
        self.with_realm(seer, |state| state.spies.push(spy));
        Effect::Spy(seer, rival)
    }

    fn enchant(&mut self, spell: Spell, hex: Hex, caster: RealmId) -> Effect {
        if self.campaign.is_under(hex, spell) {
            return Effect::Nothing;
        }
        self.campaign.spells.push(Enchantment { spell, hex, caster, until: spell.lasts_until(self.campaign.date) });
        Effect::Lingers
    }

    pub(super) fn fade_spells(&mut self) {
        let date = self.campaign.date;
        for faded in self.campaign.spells.extract_if(.., |it| it.until <= date).collect::<Vec<_>>() {
            self.log("Q2", What::SpellFaded(faded.spell)).by(faded.caster).at(faded.hex);
        }
    }
}

impl Spell {
    /// The first season from `now` on in which the spell runs out.
    pub(crate) fn lasts_until(self, now: Date) -> Date {
        let season = match self {
            Self::BlightCrop | Self::GoldenHarvest | Self::Murrain => Season::Winter,
            Self::EarlySnows | Self::Mending => Season::Spring,
            _ => Season::Autumn,
        };
        Date { year: now.year + u32::from(season < now.season), season }
    }
}
