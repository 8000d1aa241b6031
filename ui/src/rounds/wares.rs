//! Buying magic items and commissioning an Artefact.

use warmoot_rules::{Artefact, ArtefactKind, Purchase, SpendingAsk, Tier, TierOffer};
use yew::prelude::*;

use crate::{
    game::{Pen, heading},
    records::{armoury, progress},
    widgets::{Check, Icon, TextField, bind, choose_bare},
    words::percent,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pen: Pen,
    pub ask: SpendingAsk,
}

#[component]
pub fn Items(Props { pen, ask }: &Props) -> Html {
    let campaign = &pen.game.campaign;
    let name = use_state(String::new);
    let offer = |offer: &TierOffer| {
        let (pen, name, tier) = (pen.clone(), name.clone(), offer.tier);
        let onclick = move |_| {
            if pen.write(|it| it.items.push(Purchase { tier, name: name.trim().into(), reroll: false })) {
                name.set(String::new());
            }
        };
        html! {
            <button class="tier" {onclick}>
                <span>{ format!("Buy {}", tier.name()) }</span>
                <small>{ format!("to {} points", offer.points) }</small>
                <small>{ if offer.need > 1 { format!("{}+, {}", offer.need, percent(offer.odds)) } else { "no roll".into() } }</small>
                <span class="chip hint">{ format!("{} gold", offer.cost) }</span>
            </button>
        }
    };
    let rolls = |tier: Tier| ask.tiers.iter().any(|offer| offer.tier == tier && offer.need > 1);
    let bought = |(index, item): (usize, &Purchase)| {
        html! {
            <li class="bought">
                <div class="row">
                    <bdi class="grow">{ &item.name }</bdi><span class="soft">{ item.tier.name() }</span>
                    { Icon::Close.button(&format!("Remove {}", item.name), pen.on(move |it, _| _ = it.items.remove(index))) }
                </div>
                if ask.sage && rolls(item.tier) {
                    <Check label="Have the Sage re-roll a failure" checked={item.reroll}
                        on_change={pen.on(move |it, on| it.items[index].reroll = on)} />
                }
            </li>
        }
    };
    html! {
        <section class="card stack tight">
            { heading(campaign, Icon::Spark, "Magic items", "W4") }
            <small>{ "Name an item from your army book. The gold is gone even if the roll to find it fails." }</small>
            <ul class="stack tight">{ for pen.decisions.items.iter().enumerate().map(bought) }</ul>
            <TextField label="Item's name" bare=true placeholder="Item's name" value={(*name).clone()} on_change={bind(&name)} />
            <div class="tiers">{ for ask.tiers.iter().map(offer) }</div>
            if let Some(realm) = campaign.realm(pen.realm).filter(|realm| !realm.armoury.is_empty()) {
                <details><summary>{ "Your armoury" }</summary>{ armoury(&realm.armoury) }</details>
            }
        </section>
    }
}

#[component]
pub fn Commission(Props { pen, ask }: &Props) -> Html {
    let campaign = &pen.game.campaign;
    let (kind, name) = (use_state(|| ArtefactKind::Weapon), use_state(String::new));
    let artefact = Artefact { kind: *kind, name: name.trim().into() };
    let condition = |kind: ArtefactKind| html! { <small>{ format!("It arrives next Winter if by then you {}.", kind.condition()) }</small> };
    html! {
        <section class="card stack tight">
            { heading(campaign, Icon::Crown, "An Artefact", "W5") }
            if let Some(under_way) = campaign.realm(pen.realm).and_then(|realm| realm.commission.as_ref()) {
                { progress(under_way) }
            } else if let Some(ordered) = &pen.decisions.commission {
                <div class="row bought">
                    <bdi class="grow">{ &ordered.name }</bdi><span class="soft">{ ordered.kind.name() }</span>
                    { Icon::Close.button("Cancel the commission", pen.on(|it, _| it.commission = None)) }
                </div>
                { condition(ordered.kind) }
            } else {
                <div class="row">
                    <TextField label="Artefact's name" bare=true placeholder="Artefact's name" value={(*name).clone()} on_change={bind(&name)} />
                    { choose_bare("Kind of Artefact", ArtefactKind::ALL.map(|kind| (kind, kind.name().to_owned())).to_vec(), &kind,
                        bind(&kind)) }
                </div>
                { condition(*kind) }
                <button class="small" onclick={pen.on(move |it, _| it.commission = Some(artefact.clone()))}>
                    { format!("Commission for {} gold", ask.artefact_cost) }
                </button>
            }
        </section>
    }
}
