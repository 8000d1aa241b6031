//! The sandbox: order anyone's banners and roll throwaway dice. Nothing here is saved or sent.

use std::{collections::BTreeMap, rc::Rc};

use warmoot_atlas::Scene;
use warmoot_rules::{Ask, BannerId, Campaign, Dice, Event, RealmId, Topic, What};
use yew::prelude::*;

use super::{
    orders::{Orders, Trial},
    sketch,
};
use crate::{
    map::Overlay,
    play::{Board, EventLine, Game, Pen},
    widgets::{Icon, Select, bind, set},
    words::{figure, who},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub on_leave: Callback<()>,
}

#[derive(Clone)]
struct Outcome {
    campaign: Rc<Campaign>,
    scene: Rc<Scene>,
    events: Vec<Event>,
}

#[component]
pub fn Sandbox(Props { game, on_leave }: &Props) -> Html {
    let campaign = &game.campaign;
    let asks = use_memo((), |()| {
        let asks = campaign.realm_ids().map(|realm| (realm, campaign.asked(realm)));
        asks.filter_map(|(realm, ask)| if let Some(Ask::Orders(ask)) = ask { Some((realm, ask)) } else { None })
            .collect::<BTreeMap<_, _>>()
    });
    let guesses = use_state(|| BTreeMap::from_iter(game.play.me.map(|me| (me, game.draft.clone()))));
    let realm = use_state(|| {
        game.play.me.filter(|me| asks.contains_key(me)).or(asks.keys().next().copied()).unwrap_or(RealmId(0))
    });
    let outcome = use_state(|| None::<Outcome>);

    let roll = {
        let (campaign, guesses, outcome) = (campaign.clone(), guesses.clone(), outcome.clone());
        Callback::from(move |_| {
            let (after, events) =
                campaign.resolve(&guesses, &[], &mut Dice::from_number(js_sys::Math::random().to_bits()));
            outcome.set(Some(Outcome { scene: Scene::of(&after).into(), campaign: after.into(), events }));
        })
    };
    let ribbon = html! {
        <>
            { "Sandbox: nothing here is saved or seen by others." }
            <button class="small" onclick={on_leave.reform(|_| ())}>{ "Leave the sandbox" }</button>
        </>
    };
    if let Some(Outcome { campaign, scene, events }) = &*outcome {
        let telling = events.iter().filter(|event| {
            matches!(event.topic(), Topic::Movement | Topic::Works) && !matches!(event.what, What::Ordered(_))
        });
        return html! {
            <Board {campaign} {scene} {ribbon}>
                <h2>{ "It might go like this" }</h2>
                <div class="row">
                    <button class="grow" onclick={set(&outcome, None)}>{ "Change the orders" }</button>
                    <button class="grow" onclick={roll}>{ Icon::Die.html() }{ "Roll again" }</button>
                </div>
                for battle in &campaign.battles {
                    <section class="card stack tight">
                        <h3>{ format!("Battle at {}", campaign.place(battle.hex)) }</h3>
                        for side in &battle.sides {
                            <p class="row"><span class="grow">{ who(campaign, side.banner.realm) }</span>{ figure(side.points) }{ " points" }</p>
                        }
                    </section>
                }
                <ul class="log">{ for telling.map(|event| html! { <li><EventLine {campaign} event={event.clone()} /></li> }) }</ul>
            </Board>
        };
    }

    let Some(ask) = asks.get(&realm).cloned() else { return ribbon };
    let mut overlay = Overlay::default();
    for (other, decisions) in guesses.iter().filter(|(other, _)| **other != *realm) {
        sketch(&mut overlay, campaign, *other, decisions, true);
    }
    let keep = {
        let (all, realm) = ((*guesses).clone(), *realm);
        bind(&guesses).reform(move |decisions| all.clone().into_iter().chain([(realm, decisions)]).collect())
    };
    let pen =
        Pen { game: game.clone(), realm: *realm, decisions: guesses.get(&realm).cloned().unwrap_or_default(), keep };
    let header = html! {
        <>
            <h2>{ "The sandbox" }</h2>
            <p class="soft">{ "Move anyone's banners, then roll to see how it might go." }</p>
            <Select<RealmId> label="Give orders as" value={*realm} on_change={bind(&realm)}
                options={asks.keys().map(|realm| (*realm, campaign.name(*realm))).collect::<Vec<_>>()} />
        </>
    };
    let sandbox = Trial { header, ribbon, overlay, on_banner: bind(&realm).reform(|id: BannerId| id.realm) };
    let footer = html! { <button class="primary" onclick={roll}>{ Icon::Die.html() }{ "Roll it" }</button> };
    html! { <Orders {pen} {ask} {footer} {sandbox} /> }
}
