//! The sandbox: order anyone's banners and roll throwaway dice. Nothing here is saved or sent.

use std::{collections::BTreeMap, rc::Rc};

use warmoot_atlas::Scene;
use warmoot_rules::{Ask, BannerId, Campaign, Dice, Dispatch, Event, RealmId, Submissions, Topic, What};
use yew::prelude::*;

use super::{
    orders::{Orders, Trial},
    sketch::sketch,
};
use crate::{
    game::{Board, EventLine, Game, Pen},
    heraldry::who,
    map::Overlay,
    widgets::{Icon, bind, choose},
    words::figure,
};

/// What has been tried in the sandbox. It is kept above the tabs, so that it lasts as long as the player's round.
#[derive(Clone, PartialEq)]
pub struct Memory {
    tried: Tried,
    keep: Callback<Tried>,
}

#[derive(Clone, Default, PartialEq)]
struct Tried {
    open: bool,
    /// Whose orders are being given, once that has been picked.
    realm: Option<RealmId>,
    /// The player's own draft stands until they change it here.
    guesses: BTreeMap<RealmId, Dispatch>,
    outcome: Option<Rc<Outcome>>,
}

#[derive(PartialEq)]
struct Outcome {
    campaign: Rc<Campaign>,
    scene: Rc<Scene>,
    events: Vec<Event>,
}

#[hook]
pub fn use_sandbox(game: &Game) -> Memory {
    let (kept, turn) = (use_state(|| None), (game.play.round, game.play.me));
    let tried = (*kept).clone().filter(|(of, _)| *of == turn).map(|(_, tried)| tried).unwrap_or_default();
    Memory { tried, keep: bind(&kept).reform(move |tried| Some((turn, tried))) }
}

impl Memory {
    pub fn is_open(&self) -> bool {
        self.tried.open
    }

    pub fn set_open<In>(&self, open: bool) -> Callback<In> {
        self.on(move |tried, _| (tried.open, tried.outcome) = (open, None))
    }

    fn on<In>(&self, change: impl Fn(&mut Tried, In) + 'static) -> Callback<In> {
        let tried = self.tried.clone();
        self.keep.reform(move |input| {
            let mut tried = tried.clone();
            change(&mut tried, input);
            tried
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub memory: Memory,
}

#[component]
pub fn Sandbox(Props { game, memory }: &Props) -> Html {
    let (campaign, tried) = (&game.campaign, &memory.tried);
    let asks = use_memo(game.clone(), |game| {
        let ask = |realm| game.asked().filter(|(me, _)| *me == realm).map(|(_, ask)| ask.clone());
        let asks = campaign.realm_ids().map(|realm| (realm, ask(realm).or_else(|| campaign.asked(realm))));
        asks.filter_map(|(realm, ask)| if let Some(Ask::Orders(ask)) = ask { Some((realm, ask)) } else { None })
            .collect::<BTreeMap<_, _>>()
    });
    let draft = game.play.me.map(|me| (me, game.draft.clone()));
    let guesses: BTreeMap<_, _> = draft.into_iter().chain(tried.guesses.clone()).collect();
    let mut candidates = tried.realm.iter().chain(&game.play.me).chain(asks.keys());
    let acting = candidates.find_map(|realm| asks.get_key_value(realm));

    let roll = {
        let (campaign, mut submissions) = (campaign.clone(), Submissions::default());
        submissions.dispatches = guesses.clone();
        memory.on(move |tried, _| {
            let (after, events) =
                campaign.close(&submissions, &mut Dice::from_number(js_sys::Math::random().to_bits()));
            tried.outcome = Some(Outcome { scene: Scene::of(&after).into(), campaign: after.into(), events }.into());
        })
    };
    let ribbon = html! {
        <>
            { "Sandbox: nothing here is saved or seen by others." }
            <button class="small" onclick={memory.set_open(false)}>{ "Leave the sandbox" }</button>
        </>
    };
    if let Some(Outcome { campaign, scene, events }) = tried.outcome.as_deref() {
        let telling = events.iter().filter(|event| {
            matches!(event.topic(), Topic::Movement | Topic::Works) && !matches!(event.what, What::Ordered(_))
        });
        return html! {
            <Board {campaign} {scene} {ribbon}>
                <h2>{ "It might go like this" }</h2>
                <div class="row">
                    <button class="grow" onclick={memory.on(|tried, _| tried.outcome = None)}>{ "Change the orders" }</button>
                    <button class="grow" data-repeats="" onclick={roll}>{ Icon::Die.html() }{ "Roll again" }</button>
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

    let Some((&realm, ask)) = acting else { return ribbon };
    let mut overlay = Overlay::default();
    for (other, guess) in guesses.iter().filter(|(other, _)| **other != realm) {
        sketch(&mut overlay, campaign, *other, &guess.decisions, true);
    }
    let keep = memory.on(move |tried, guess| _ = tried.guesses.insert(realm, guess));
    let pen = Pen::new(game, realm, guesses.get(&realm).cloned().unwrap_or_default(), keep);
    let act_as = memory.on(|tried, realm| tried.realm = Some(realm));
    let header = html! {
        <>
            <h2>{ "The sandbox" }</h2>
            <p class="soft">{ "Move anyone's banners, then roll to see how it might go." }</p>
            { choose("Give orders as", asks.keys().map(|realm| (*realm, campaign.name(*realm))).collect::<Vec<_>>(), &realm, act_as.clone()) }
        </>
    };
    let sandbox = Trial { header, ribbon, overlay, on_banner: act_as.reform(|id: BannerId| id.realm) };
    let footer = html! {
        <>
            <button class="primary" onclick={roll}>{ Icon::Die.html() }{ "Roll it" }</button>
            if !tried.guesses.is_empty() {
                <button class="quiet" onclick={memory.on(|tried, _| tried.guesses.clear())}>{ Icon::Undo.html() }{ "Clear the sandbox" }</button>
            }
        </>
    };
    html! { <Orders {pen} ask={ask.clone()} {footer} {sandbox} /> }
}
