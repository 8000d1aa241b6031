//! What may be typed in a round, with prices and odds.

use std::collections::BTreeMap;

use crate::{
    AftermathAsk, Agent, AgentsAsk, ArtefactKind, Ask, BackfireOffer, Campaign, OrderOffer, OrdersAsk, Spell,
    SpendingAsk, TrainChoice,
    odds::percent,
    text::{join, list},
};

impl Ask {
    /// Headings, and under them indented lines: what to type and, after two or more spaces, what it does.
    pub fn describe(&self, campaign: &Campaign) -> Vec<String> {
        let mut menu = Menu { campaign, lines: Vec::new() };
        match self {
            Self::Orders(ask) => menu.orders(ask),
            Self::Aftermath(ask) => menu.aftermath(ask),
            Self::Backfire(offers) => offers.iter().for_each(|offer| menu.backfire(offer)),
            Self::Agents(ask) => menu.agents(ask),
            Self::Spending(ask) => menu.spending(ask),
        }
        menu.lines
    }
}

pub(super) fn entry(words: &str, note: &str) -> String {
    format!("  {words:<24}  {note}").trim_end().into()
}

struct Menu<'a> {
    campaign: &'a Campaign,
    lines: Vec<String>,
}

impl Menu<'_> {
    fn entry(&mut self, words: impl AsRef<str>, note: impl AsRef<str>) {
        self.lines.push(entry(words.as_ref(), note.as_ref()));
    }

    fn orders(&mut self, ask: &OrdersAsk) {
        let campaign = self.campaign;
        for banner in &ask.banners {
            let number = banner.number;
            let bound = banner.pursuit.map(|to| format!(" pursues into {to}, and takes no order")).unwrap_or_default();
            self.lines.push(format!("Banner {number} at {}{bound}", campaign.place(banner.at)));
            self.lines.extend(campaign.describe_pursuers(banner.at));
            for offer in &banner.orders {
                self.entry(format!("{number} {}", offer.order), self.prospects(offer));
            }
            if ask.casters.contains(&number) {
                let table =
                    (1..).zip(Spell::table(campaign.date.season)).map(|(face, it)| format!("{face} {}", it.name()));
                self.entry(format!("{number} cast"), format!("hold, and roll for a spell: {}", join(table, ", ")));
                if ask.sage {
                    self.entry(format!("{number} cast reroll 1 3"), "the same; the Sage re-rolls the faces you list");
                }
            }
        }
        for scout in &ask.scouts {
            let (number, moves) = (scout.number, scout.moves.iter().filter(|hex| **hex != scout.at));
            self.lines.push(format!("Scout {number} at {}", campaign.place(scout.at)));
            self.entry(format!("scout {number} hold"), "");
            self.entry(format!("scout {number} move HEX"), list(moves, "or"));
        }
    }

    fn prospects(&self, offer: &OrderOffer) -> String {
        let (campaign, mut notes) = (self.campaign, Vec::new());
        if let Some((&hex, tile)) = offer.order.path().last().and_then(|hex| campaign.map.tiles.get_key_value(hex)) {
            let kind = tile.settlement.map_or(tile.terrain.name(), |settlement| settlement.name());
            let owner = tile.owner.map_or("neutral".into(), |owner| format!("{}'s", campaign.name(owner)));
            notes.push(format!("{owner} {}{kind}", if tile.razed { "razed " } else { "" }));
            notes.extend(tile.point.map(|point| point.name().to_owned()));
            let present = campaign.banners_at(hex).map(|banner| banner.id);
            notes.extend(present.map(|id| format!("{}'s banner {} is there", campaign.name(id.realm), id.number)));
        }
        if !offer.tests.is_empty() {
            let again = |reroll| if reroll { " with a re-roll" } else { "" };
            let tests =
                offer.tests.iter().map(|it| format!("{}+{} for {}", it.need, again(it.reroll), it.hazard.name()));
            notes.push(format!("needs {} ({})", join(tests, ", then "), percent(offer.odds)));
        }
        notes.join("; ")
    }

    fn aftermath(&mut self, ask: &AftermathAsk) {
        let campaign = self.campaign;
        for battle in &ask.battles {
            let (number, [win, draw, lose]) = (battle.banner, battle.auto_odds.map(percent));
            let outlook = campaign.describe_ruled_result(battle.hex).unwrap_or_else(|| {
                format!("With no signed result the dice decide: win {win}, draw {draw}, lose {lose}")
            });
            let (enemy, place) = (campaign.name(battle.enemy), campaign.place(battle.hex));
            self.lines.push(format!("Banner {number} fights {enemy} at {place}. {outlook}"));
            if battle.retreats.is_empty() {
                self.lines.push("It has no hex of yours beside it, and will scatter if it must retreat".into());
            } else {
                let hexes = battle
                    .retreats
                    .iter()
                    .map(|it| format!("{}{}", it.hex, if it.occupied { " (occupied)" } else { "" }));
                self.entry(
                    format!("{number} retreat HEX..."),
                    format!("if it must, best first: {}", join(hexes, ", ")),
                );
            }
            if battle.may_pursue {
                self.entry(format!("{number} pursue"), "if it wins, follow the loser next season");
            }
            self.entry(format!("{number} hold"), "if it wins, stay");
            for choice in TrainChoice::ALL.into_iter().filter(|_| battle.train) {
                self.entry(format!("{number} train {}", choice.word()), choice.effect());
            }
        }
        let Some(offer) = &ask.spell else { return };
        let (name, effect) = (offer.spell.name(), offer.spell.effect(&campaign.settings));
        self.lines.push(format!("Banner {} at {} may cast {name}: {effect}", offer.banner, campaign.place(offer.from)));
        let mut rings: BTreeMap<_, Vec<_>> = BTreeMap::new();
        offer.targets.iter().for_each(|target| rings.entry(target.odds).or_default().push(target.hex));
        for (odds, hexes) in rings.into_iter().rev() {
            self.entry("target HEX", format!("{}: {}", percent(odds), join(hexes, " ")));
        }
    }

    fn backfire(&mut self, offer: &BackfireOffer) {
        let (caster, effect) = (self.campaign.name(offer.caster), offer.spell.backfire_effect(&self.campaign.settings));
        self.lines
            .push(format!("{caster}'s {} fell short, and you pick where it strikes: {effect}", offer.spell.name()));
        for &hex in &offer.hexes {
            self.entry(
                format!("pick {hex}"),
                format!("{}, income {}", self.campaign.place(hex), self.campaign.value(hex)),
            );
        }
    }

    fn agents(&mut self, ask: &AgentsAsk) {
        let rivals = list(ask.rivals.iter().map(|rival| self.campaign.name(*rival)), "and");
        self.lines.push(format!("You have {} gold of credit for agents. Your rivals are {rivals}", ask.credit));
        for &(agent, cost) in &ask.agents {
            let words = match agent {
                Agent::Spy => "hire spy NAME",
                Agent::Assassin => "hire assassin NAME [spy agitator sage]",
                Agent::Agitator => "hire agitator HEX",
                _ => "hire sage",
            };
            self.entry(words, format!("{cost} gold. {}", agent.effect(&self.campaign.settings)));
        }
    }

    fn spending(&mut self, ask: &SpendingAsk) {
        self.lines.push(format!("You have {} gold, and whatever you do not spend is lost", ask.gold));
        if ask.last {
            self.lines.push("No further Winter comes, so no stake or Artefact would come back".into());
        }
        if ask.scout_limit > 0 && !ask.scout_hexes.is_empty() {
            let hexes = join(&ask.scout_hexes, " ");
            self.entry("buy scout HEX", format!("{} gold, up to {} of them: {hexes}", ask.scout_cost, ask.scout_limit));
        }
        for number in &ask.train_banners {
            self.entry(
                format!("buy train {number}"),
                format!("{} gold: a baggage train for banner {number}", ask.train_cost),
            );
        }
        for offer in &ask.tiers {
            let roll = if offer.need > 1 {
                format!("needs {}+ ({})", offer.need, percent(offer.odds))
            } else {
                "no roll".into()
            };
            let sage = if ask.sage && offer.need > 1 { " [with sage]" } else { "" };
            let words = format!("buy {} NAME{sage}", offer.tier.name().to_lowercase());
            self.entry(words, format!("{} gold: an item of up to {} points; {roll}", offer.cost, offer.points));
        }
        for kind in ArtefactKind::ALL {
            let note = format!("{} gold: an Artefact next Winter if you {}", ask.artefact_cost, kind.condition());
            self.entry(format!("commission {} NAME", kind.name().to_lowercase()), note);
        }
        if ask.stake_limit > 0 {
            self.entry("stake GOLD", format!("The Merchant. {}", Agent::Merchant.effect(&self.campaign.settings)));
        }
    }
}
