//! What a draft comes to, for a last look before it is sealed.

use crate::{
    AftermathAsk, AgentsAsk, Ask, BannerOffer, BattleOffer, Campaign, Decisions, Order, RealmId, ScoutOffer,
    SpendingAsk,
    odds::percent,
    text::{join, list, plain, with_aside},
};

impl Decisions {
    /// A sentence for each thing that will be done, defaults included, and for each that would be refused.
    pub fn describe(&self, campaign: &Campaign, realm: RealmId) -> Vec<String> {
        let (legal, refusals) = campaign.vet(realm, self);
        let mut lines = match campaign.asked(realm) {
            None => vec!["You have nothing to decide in this round".into()],
            Some(Ask::Orders(ask)) => (ask.banners.iter().map(|banner| legal.banner_line(campaign, banner)))
                .chain(ask.scouts.iter().map(|scout| legal.scout_line(campaign, scout)))
                .collect(),
            Some(Ask::Aftermath(ask)) => legal.aftermath_lines(campaign, &ask),
            Some(Ask::Backfire(offers)) => (offers.iter())
                .filter_map(|offer| {
                    let pick = legal.picks.get(&offer.caster);
                    let (caster, hex) = (campaign.name(offer.caster), campaign.place(*pick.or(offer.hexes.first())?));
                    Some(marked(format!("{caster}'s {} strikes {hex}", offer.spell.name()), pick.is_none()))
                })
                .collect(),
            Some(Ask::Agents(ask)) => legal.agent_lines(campaign, &ask),
            Some(Ask::Spending(ask)) => legal.spending_lines(campaign, &ask),
        };
        lines.extend(legal.plan.describe(campaign, realm));
        lines.extend(refusals.iter().map(|refusal| format!("Not allowed: {refusal}")));
        lines
    }

    fn banner_line(&self, campaign: &Campaign, banner: &BannerOffer) -> String {
        let order = self.orders.get(&banner.number).copied();
        let cast = self.cast.as_ref().filter(|cast| cast.banner == banner.number);
        let deed = match (banner.pursuit, order.unwrap_or_default(), cast) {
            (Some(to), ..) => format!("pursues into {}", campaign.place(to)),
            (.., Some(cast)) if cast.reroll.is_empty() => "holds and rolls for a spell".into(),
            (.., Some(cast)) => format!("holds and rolls for a spell, re-rolling a {}", join(&cast.reroll, " or ")),
            (_, Order::Hold, _) => marked("holds", order.is_none()),
            (_, Order::Move(to), _) => format!("moves to {}", campaign.place(to)),
            (_, Order::March(via, to), _) => format!("force marches through {via} to {}", campaign.place(to)),
            (_, Order::Fortify, _) => "fortifies".into(),
            (_, Order::Raze, _) => "razes the hex".into(),
            (_, Order::Recover, _) => "tries to recover the hex".into(),
        };
        let risky = banner.orders.iter().find(|offer| Some(offer.order) == order && !offer.tests.is_empty());
        let odds = risky.map(|offer| format!(", with a {} chance", percent(offer.odds))).unwrap_or_default();
        format!("Banner {} at {} {deed}{odds}", banner.number, campaign.place(banner.at))
    }

    fn scout_line(&self, campaign: &Campaign, scout: &ScoutOffer) -> String {
        let deed = match self.scout_moves.get(&scout.number) {
            Some(&to) if to != scout.at => format!("moves to {}", campaign.place(to)),
            to => marked("stays", to.is_none()),
        };
        format!("Scout {} at {} {deed}", scout.number, campaign.place(scout.at))
    }

    fn aftermath_lines(&self, campaign: &Campaign, ask: &AftermathAsk) -> Vec<String> {
        let mut lines = Vec::new();
        for battle in &ask.battles {
            let number = battle.banner;
            let ruling = campaign.describe_ruled_result(battle.hex);
            lines.extend(ruling.map(|it| it.trim_end_matches('.').to_owned()));
            lines.extend(self.retreat_lines(campaign, battle));
            let pursue = self.pursue.get(&number);
            let deed = if pursue == Some(&true) { "pursues" } else { "holds the field" };
            lines.push(marked(format!("If banner {number} wins, it {deed}"), pursue.is_none() && battle.may_pursue));
            if battle.train {
                let choice = self.train_choices.get(&number);
                let effect = choice.copied().unwrap_or_default().effect();
                lines.push(marked(format!("Banner {number}'s baggage train gives {effect}"), choice.is_none()));
            }
        }
        lines.extend(ask.spell.iter().map(|offer| {
            let name = offer.spell.name();
            match offer.targets.iter().find(|target| Some(target.hex) == self.target) {
                Some(it) => format!("{name} is cast at {}, with a {} chance", campaign.place(it.hex), percent(it.odds)),
                None => marked(format!("{name} is not cast"), true),
            }
        }));
        lines
    }

    /// Any empty hex comes before an occupied one, however they are ranked (B7).
    fn retreat_lines(&self, campaign: &Campaign, battle: &BattleOffer) -> Vec<String> {
        let ranked = self.retreats.get(&battle.banner).cloned().unwrap_or_default();
        let mut retreats = battle.retreats.clone();
        retreats.sort_by_key(|it| ranked.iter().position(|hex| *hex == it.hex).unwrap_or(usize::MAX));
        // An ally's hex comes after our own, and nobody is pushed out of it (A4).
        let ours =
            campaign.battle_at(battle.hex).and_then(|it| it.sides_for(battle.enemy)).map(|[_, it]| it.banner.realm);
        retreats.retain(|it| !it.occupied || campaign.owner(it.hex) == ours);
        retreats.sort_by_key(|it| campaign.owner(it.hex) != ours);
        let hexes = |occupied| Vec::from_iter(retreats.iter().filter(|it| it.occupied == occupied).map(|it| it.hex));
        let (empty, occupied) = (hexes(false), hexes(true));
        let beaten = format!("If banner {} must retreat", battle.banner);
        let Some(first) = empty.first() else {
            return vec![match list(occupied, "or") {
                nowhere if nowhere.is_empty() => format!("{beaten}, it scatters"),
                hexes => {
                    format!("{beaten}, no hex is free: it scatters unless the banner at {hexes} leaves or can make way")
                }
            }];
        };
        let goes = marked(format!("{beaten}, it goes to {}", join(&empty, ", or else ")), !ranked.contains(first));
        let passed_over = retreats
            .iter()
            .take_while(|it| it.occupied)
            .map(|it| format!("{} is occupied, so it goes there only if that hex empties or no other is free", it.hex));
        [goes].into_iter().chain(passed_over).collect()
    }

    fn agent_lines(&self, campaign: &Campaign, ask: &AgentsAsk) -> Vec<String> {
        let mut lines = Vec::from_iter(self.spy.map(|rival| format!("Hire a Spy against {}", campaign.name(rival))));
        lines.extend(self.assassin.iter().map(|contract| {
            let quarry = join(contract.quarry().into_iter().map(|agent| agent.name()), ", or else ");
            format!("Hire an Assassin against {}'s {quarry}", campaign.name(contract.rival))
        }));
        lines.extend(self.agitator.map(|hex| format!("Hire an Agitator to stir up {}", campaign.place(hex))));
        lines.extend(self.sage.then(|| "Hire a Sage".into()));
        lines.push(if lines.is_empty() {
            marked("Hire no agents", true)
        } else {
            format!(
                "That is {} gold of your {} in credit, paid from this Winter's income",
                campaign.cost(self),
                ask.credit
            )
        });
        lines
    }

    fn spending_lines(&self, campaign: &Campaign, ask: &SpendingAsk) -> Vec<String> {
        let mut lines: Vec<_> =
            self.scouts.iter().map(|hex| format!("Post a scout at {}", campaign.place(*hex))).collect();
        lines.extend(self.trains.iter().map(|number| format!("Give banner {number} a baggage train")));
        lines.extend(self.items.iter().map(|item| {
            let sage = if item.reroll { ", with the Sage's re-roll if need be" } else { "" };
            format!("Buy the {} item \"{}\"{sage}", item.tier.name(), plain(&item.name))
        }));
        let artefacts = self.commission.iter();
        lines.extend(artefacts.map(|it| format!("Commission the {} Artefact \"{}\"", it.kind.name(), plain(&it.name))));
        lines.extend((self.stake > 0).then(|| format!("Stake {} gold with the Merchant", self.stake)));
        if lines.is_empty() {
            lines.push(marked("Buy nothing", true));
        }
        let cost = campaign.cost(self);
        lines.push(format!(
            "That spends {cost} of your {} gold, and {} will be lost",
            ask.gold,
            ask.gold.saturating_sub(cost)
        ));
        lines
    }
}

fn marked(line: impl Into<String>, by_default: bool) -> String {
    if by_default { with_aside(&line.into(), "by default") } else { line.into() }
}
