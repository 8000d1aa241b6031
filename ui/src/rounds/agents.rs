//! The Agents round: hiring on credit, before the income is rolled.

use warmoot_rules::{Agent, AgentsAsk, Contract, Decisions, RealmId};
use yew::prelude::*;

use super::{
    hirelings,
    panel::{hint, places, title},
    sketch::{lit, sketch},
    spending::purse,
};
use crate::{
    economy::StewardCard,
    game::{Board, Pen, RuleLink},
    map::Overlay,
    widgets::{Check, Tone, choose, notice},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pen: Pen,
    pub ask: AgentsAsk,
    pub footer: Html,
}

#[component]
pub fn Agents(Props { pen, ask, footer }: &Props) -> Html {
    let (campaign, decisions) = (&pen.game.campaign, &pen.decisions);
    let cost = campaign.cost(decisions) + pen.dealings.cost();
    let mut overlay = Overlay::default();
    sketch(&mut overlay, campaign, pen.realm, decisions, false);
    let agitating = decisions.agitator.is_some();
    if agitating {
        overlay.targets.extend(ask.hexes.iter().copied().map(lit));
    }
    html! {
        <Board {campaign} scene={&pen.game.scene} {overlay} on_hex={pen.on(|decisions, hex| decisions.agitator = Some(hex))}
            ribbon={agitating.then(|| Html::from("Pick a lit hex to send the Agitator there."))}>
            { title(&pen.game, "Winter's agents") }
            { purse([("Your credit", ask.credit), ("They cost", cost), ("Credit left", ask.credit.saturating_sub(cost))], false) }
            { hint(campaign, &format!("Agents are paid out of this Winter's income, which is rolled next: up to {} gold.", ask.value)) }
            if ask.debt > 0 {
                { notice(Tone::Plain, format!("You also owe {} gold from last Winter.", ask.debt)) }
            }
            <StewardCard game={pen.game.clone()} />
            { for Agent::HIRED.map(|agent| card(pen, ask, agent)) }
            { hirelings::bids(pen) }
            { hirelings::gifts(pen) }
            { footer.clone() }
        </Board>
    }
}

fn card(pen: &Pen, ask: &AgentsAsk, agent: Agent) -> Html {
    let (campaign, decisions) = (&pen.game.campaign, &pen.decisions);
    let rivals: Vec<_> = ask.rivals.iter().map(|rival| (*rival, campaign.name(*rival))).collect();
    let details = match agent {
        Agent::Spy => decisions.spy.map(|rival| html! {
            { choose("Spy on", rivals, &rival, pen.on(|it, rival| it.spy = Some(rival))) }
        }),
        Agent::Assassin => decisions.assassin.as_ref().map(|contract| assassin(pen, contract, rivals)),
        Agent::Agitator => decisions.agitator.map(|hex| html! {
            { choose("Stir up", places(campaign, "Nowhere", &ask.hexes, |hex| format!(", pays {}", campaign.value(hex))), &Some(hex),
                pen.on(|it, hex| it.agitator = hex)) }
        }),
        Agent::Sage | Agent::Merchant => decisions.sage.then(Html::default),
    };
    let (rival, richest) =
        (ask.rivals.first().copied(), ask.hexes.iter().copied().max_by_key(|hex| campaign.value(*hex)));
    let hire = move |decisions: &mut Decisions, on: bool| match agent {
        Agent::Spy => decisions.spy = rival.filter(|_| on),
        Agent::Assassin => {
            decisions.assassin = rival.filter(|_| on).map(|rival| Contract { rival, ranking: Agent::QUARRY.into() })
        }
        Agent::Agitator => decisions.agitator = richest.filter(|_| on),
        Agent::Sage | Agent::Merchant => decisions.sage = on,
    };
    html! {
        <section class={classes!("card", "stack", "tight", details.is_some().then_some("chosen"))}>
            <div class="row offer">
                <Check label={format!("Hire the {}", agent.name())} checked={details.is_some()} on_change={pen.on(hire)} />
                <span class="chip hint">{ format!("{} gold", agent.cost(&campaign.settings)) }</span>
            </div>
            <small>{ agent.effect(&campaign.settings) }{ " " }<RuleLink {campaign} rule="W2" /></small>
            { details }
        </section>
    }
}

fn assassin(pen: &Pen, contract: &Contract, rivals: Vec<(RealmId, String)>) -> Html {
    let mut rankings = Vec::new();
    for first in Agent::QUARRY {
        for second in Agent::QUARRY.into_iter().filter(|it| *it != first) {
            let ranking = complete(&[first, second]);
            let name = ranking.iter().map(|agent| agent.name()).collect::<Vec<_>>().join(", then ");
            rankings.push((ranking, name));
        }
    }
    html! {
        <>
            { choose("Send him against", rivals, &contract.rival,
                pen.on(|it, rival| it.assassin.iter_mut().for_each(|contract| contract.rival = rival))) }
            { choose("He looks for", rankings, &complete(&contract.ranking),
                pen.on(|it, ranking| it.assassin = it.assassin.take().map(|old| Contract { ranking, ..old }))) }
        </>
    }
}

fn complete(ranking: &[Agent]) -> Vec<Agent> {
    ranking.iter().copied().chain(Agent::QUARRY.into_iter().filter(|agent| !ranking.contains(agent))).collect()
}
