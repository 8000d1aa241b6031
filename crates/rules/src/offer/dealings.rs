//! Which dealings are allowed, and so on offer.

use crate::{BannerId, Campaign, DealingsAsk, Phase, RAID, RealmId, Refusal, refusal::require};

type Allowed = Result<(), Refusal>;

impl Campaign {
    pub(crate) fn has_dealings(&self, realm: RealmId) -> bool {
        self.affairs.is_some() && self.dealings_allowed(realm).is_pressing()
    }

    pub(super) fn dealings_allowed(&self, realm: RealmId) -> DealingsAsk {
        let realms = |allow: fn(&Self, RealmId, RealmId) -> Allowed| {
            self.rivals(realm).filter(|other| allow(self, realm, *other).is_ok()).collect()
        };
        let numbers = |allow: fn(&Self, BannerId) -> Allowed| {
            let own = self.banners_of(realm).map(|banner| banner.id).chain([BannerId { realm, number: RAID }]);
            own.filter(|id| allow(self, *id).is_ok()).map(|id| id.number).collect()
        };
        let (mut ask, rules) = (DealingsAsk::default(), &self.affairs().rules);
        match self.phase {
            Phase::Orders => {
                (ask.breaks, ask.raid) = (realms(Self::allow_break), realms(Self::allow_raid));
                let banners = self.banners.iter().map(|banner| banner.id);
                let has_him = self.affairs().shadow == Some(realm);
                ask.shadow = banners.filter(|id| has_him && self.allow_shadow(realm, *id).is_ok()).collect();
            }
            Phase::Aftermath => ask.postpone = numbers(Self::allow_postponing),
            Phase::Agents => {
                ask.credit = self.realm(realm).map_or(0, |state| self.credit(state, self.realm_value(realm)));
                ask.gifts = if ask.credit > 0 { realms(Self::allow_gift) } else { Vec::new() };
                ask.bid_limit = if rules.bids { rules.bid_limit.min(ask.credit) } else { 0 };
            }
            Phase::Spending => ask.company = numbers(Self::allow_company),
            Phase::Backfire | Phase::Over => {}
        }
        if matches!(self.phase, Phase::Orders | Phase::Spending) {
            (ask.ally, ask.names) = (realms(Self::allow_offer), numbers(Self::allow_naming));
        }
        ask
    }

    /// Refuses unless this rule is in play, and the open round is one of these.
    pub(crate) fn allow_now(&self, rule: &str, section: &str, phases: &[Phase]) -> Allowed {
        require(self.affairs().rules.has(rule), rule, || format!("This campaign is played without {section}"))?;
        self.allow_in(phases)
    }

    fn allow_in(&self, phases: &[Phase]) -> Allowed {
        require(phases.contains(&self.phase), "C2", || {
            let rounds = crate::text::list(phases.iter().map(|phase| format!("{phase:?}")), "or");
            format!("That belongs in the {rounds} round, but this is {}", self.title())
        })
    }

    fn allow_rival(&self, realm: RealmId, other: RealmId, rule: &str) -> Allowed {
        require(self.rivals(realm).any(|rival| rival == other), rule, || {
            "Name another realm that is in the campaign".into()
        })
    }

    /// A realm at its limit may offer in Orders, in which a pact can end first.
    pub(crate) fn allow_offer(&self, realm: RealmId, other: RealmId) -> Allowed {
        self.allow_now("A1", "pacts", &[Phase::Orders, Phase::Spending])?;
        self.allow_rival(realm, other, "A1")?;
        require(!self.are_allies(realm, other), "A1", || format!("{} is your ally already", self.name(other)))?;
        for it in [realm, other] {
            require(!self.affairs().is_forsworn(it), "A2", || {
                format!("{} is forsworn, and makes no pact until next Winter ends", self.name(it))
            })?;
            require(self.phase == Phase::Orders || self.affairs().has_room_for_pact(it), "A1", || {
                format!("{} may have no further pact", self.name(it))
            })?;
        }
        Ok(())
    }

    pub(crate) fn allow_break(&self, realm: RealmId, other: RealmId) -> Allowed {
        self.allow_in(&[Phase::Orders])?;
        let (has_pact, are_allies) = (self.affairs().has_pact(realm, other), self.are_allies(realm, other));
        require(has_pact || !are_allies, "A7", || "Team-mates cannot break".into())?;
        require(has_pact, "A2", || format!("You have no pact with {}", self.name(other)))
    }

    pub(crate) fn allow_raid(&self, realm: RealmId, other: RealmId) -> Allowed {
        self.allow_now("B12", "raids", &[Phase::Orders])?;
        self.allow_rival(realm, other, "B12")?;
        require(!self.are_allies(realm, other), "B12", || format!("{} is your ally", self.name(other)))?;
        for it in [realm, other] {
            require(!self.has_game(it), "B12", || format!("{} has a game to play already", self.name(it)))?;
        }
        Ok(())
    }

    pub(crate) fn allow_shadow(&self, realm: RealmId, id: BannerId) -> Allowed {
        self.allow_now("N3", "sealed bids", &[Phase::Orders])?;
        require(self.affairs().shadow == Some(realm), "N3", || "The Shadow does not serve you".into())?;
        self.allow_rival(realm, id.realm, "N3")?;
        let name = || self.banner_name(id);
        let banner = self.banner(id).ok_or_else(|| Refusal::new("N3", format!("{} is not on the map", name())))?;
        require(banner.pursuit.is_none(), "N3", || format!("{} is pursuing, which he cannot stop", name()))?;
        require(!self.is_engaged(banner), "B11", || format!("{} is in an open battle, and takes no order", name()))
    }

    pub(crate) fn allow_postponing(&self, id: BannerId) -> Allowed {
        self.allow_now("B11", "open battles", &[Phase::Aftermath])?;
        let game = self.games().find(|game| game.sides.iter().any(|side| side.banner == id));
        let hex = game.map(|game| game.hex).ok_or_else(|| match id.number {
            RAID => Refusal::new("B12", "You have no raid"),
            number => Refusal::new("B11", format!("Banner {number} is not in a battle")),
        })?;
        require(!self.is_open(hex), "B11", || format!("{} has stayed open once already", self.game_sentence(hex)))
    }

    fn game_sentence(&self, hex: crate::Hex) -> String {
        crate::text::sentence(&self.game_name(hex))
    }

    pub(crate) fn allow_gift(&self, realm: RealmId, other: RealmId) -> Allowed {
        self.allow_in(&[Phase::Agents])?;
        require(self.allies(realm).any(|ally| ally == other), "A6", || format!("{} is not your ally", self.name(other)))
    }

    pub(crate) fn allow_company(&self, id: BannerId) -> Allowed {
        self.allow_now("N2", "sealed bids", &[Phase::Spending])?;
        let serves = self.affairs().company.is_some_and(|banner| banner.realm == id.realm);
        require(serves, "N2", || "The Free Company does not serve you".into())?;
        self.allow_banner(id, "N2")
    }

    pub(crate) fn allow_naming(&self, id: BannerId) -> Allowed {
        self.allow_now("G1", "generals", &[Phase::Orders, Phase::Spending])?;
        self.allow_banner(id, "G1")
    }

    fn allow_banner(&self, id: BannerId, rule: &str) -> Allowed {
        require(self.banner(id).is_some(), rule, || format!("You have no banner {} on the map", id.number))
    }
}
