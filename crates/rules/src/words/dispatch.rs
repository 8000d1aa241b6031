//! Edition 2's decisions as lines of text: what is on offer, and what a draft comes to.

use super::offers::entry;
use crate::{
    BannerId, Campaign, Challenge, Dealings, DealingsAsk, Dispatch, Hireling, Phase, RAID, RealmId, Season,
    text::{list, plain},
};

impl DealingsAsk {
    /// As [`crate::Ask::describe`].
    pub fn describe(&self, campaign: &Campaign, realm: RealmId) -> Vec<String> {
        let (affairs, rules) = (campaign.affairs(), &campaign.affairs().rules);
        let names = |realms: &[RealmId]| list(realms.iter().map(|realm| campaign.name(*realm)), "or");
        let mut lines = Vec::new();
        let mut offer =
            |is_offered: bool, words: &str, note: String| lines.extend(is_offered.then(|| entry(words, &note)));
        let suitors: Vec<_> = self.ally.iter().copied().filter(|it| affairs.offers.contains(&[*it, realm])).collect();
        let suit = if suitors.is_empty() {
            String::new()
        } else {
            format!(". You last had an offer from {}", names(&suitors))
        };
        offer(!self.ally.is_empty(), "ally NAME", format!("a pact, if they name you too: {}{suit}", names(&self.ally)));
        offer(
            !self.breaks.is_empty(),
            "break NAME",
            format!("end your pact with {}; by yourself, you are forsworn", names(&self.breaks)),
        );
        let raid =
            format!("if you get no battle, a game of {} points against {}", rules.raid_points, names(&self.raid));
        offer(!self.raid.is_empty(), "raid NAME|anyone", raid);
        offer(!self.shadow.is_empty(), "shadow NAME BANNER", Hireling::Shadow.effect(rules));
        for &number in &self.postpone {
            let words = if number == RAID { "raid postpone".into() } else { format!("{number} postpone") };
            offer(
                true,
                &words,
                format!("leave it open until the next Aftermath, {}", postponing_terms(campaign, realm)),
            );
        }
        offer(!self.gifts.is_empty(), "give NAME GOLD", format!("on credit, to {}", names(&self.gifts)));
        for hireling in Hireling::ALL {
            let note =
                format!("1 to {} gold, paid only if yours is the highest. {}", self.bid_limit, hireling.effect(rules));
            offer(self.bid_limit > 0, &format!("bid {} GOLD", hireling.word()), note);
        }
        offer(
            !self.company.is_empty(),
            "company BANNER",
            format!("the Free Company joins banner {}", list(&self.company, "or")),
        );
        offer(!self.names.is_empty(), "BANNER name NAME", "name that banner's general".into());
        if !lines.is_empty() {
            lines.insert(0, "Besides".into());
        }
        lines
    }
}

/// Reads on from a comma.
pub fn postponing_terms(campaign: &Campaign, realm: RealmId) -> &'static str {
    if campaign.affairs().postponers.contains(&realm) {
        "if your opponent asks too, since you have postponed one by yourself this year"
    } else {
        "which you may do by yourself once a year, and at any time if your opponent asks too"
    }
}

impl Dispatch {
    /// As [`crate::Decisions::describe`].
    pub fn describe(&self, campaign: &Campaign, realm: RealmId) -> Vec<String> {
        let for_orders = campaign.for_orders(realm, &self.dealings);
        let (legal, refusals) = campaign.vet_dispatch(realm, self);
        let told = for_orders.check(realm, &self.decisions);
        let mut lines = self.decisions.describe(&for_orders, realm);
        lines.extend(legal.dealings.describe(campaign, realm));
        lines.extend(refusals.iter().filter(|it| !told.contains(it)).map(|refusal| format!("Not allowed: {refusal}")));
        lines
    }

    /// As [`crate::Decisions::oversights`].
    pub fn oversights(&self, campaign: &Campaign, realm: RealmId) -> Vec<String> {
        let (affairs, dealings) = (campaign.affairs(), campaign.vet_dispatch(realm, self).0.dealings);
        let mut found = self.decisions.oversights(&campaign.for_orders(realm, &dealings), realm);
        if !dealings.breaks.is_empty() {
            found.push("Unless your ally breaks the pact too, you will be forsworn until next Winter ends.".into());
        } else if !dealings.ally.is_empty() && !affairs.has_room_for_pact(realm) {
            found.push("You may have no further pact, unless one of yours ends this round.".into());
        }
        if campaign.date.season == Season::Autumn
            && dealings.shadow.is_none()
            && !campaign.dealings_asked(realm).shadow.is_empty()
        {
            found.push("The Shadow leaves after this season, and you have not sent him.".into());
        }
        found
    }
}

impl Dealings {
    /// A sentence for each, and for a raid that is not postponed. They must be legal.
    fn describe(&self, campaign: &Campaign, realm: RealmId) -> Vec<String> {
        let name = |realm: &RealmId| campaign.name(*realm);
        let mut lines = Vec::from_iter(self.breaks.iter().map(|ally| format!("Break your pact with {}", name(ally))));
        lines.extend(self.ally.iter().map(|other| format!("Offer {} a pact", name(other))));
        lines.extend(self.raid.map(|challenge| match challenge {
            Challenge::Anyone => "If you get no battle, meet anyone in a raid".into(),
            Challenge::Realm(rival) => format!("If you get no battle, meet {} in a raid", name(&rival)),
        }));
        lines.extend(self.shadow.map(|id| format!("Send the Shadow against {}", campaign.banner_name(id))));
        for game in campaign.games().filter(|_| campaign.phase() == Phase::Aftermath) {
            let Some([own, _]) = game.sides_for(realm) else { continue };
            if self.postpone.contains(&own.banner.number) {
                lines.push(format!("Unless it has a result, postpone {}", campaign.game_title(game.hex)));
            } else if game.hex.is_for_raid() {
                lines.push("Unless it has a result, your raid comes to nothing".into());
            }
        }
        lines.extend(self.gifts.iter().map(|(ally, gold)| format!("Send {} {gold} gold", name(ally))));
        lines.extend(self.bids.iter().map(|(hireling, gold)| format!("Bid {gold} gold for the {}", hireling.name())));
        lines.extend(self.company.map(|number| format!("The Free Company joins banner {number}")));
        lines.extend(self.names.iter().filter_map(|(&number, new)| {
            let old = campaign.general(BannerId { realm, number })?;
            Some(format!("{}, who leads banner {number}, is to be called {}", plain(&old.name), plain(new.trim())))
        }));
        lines
    }
}
