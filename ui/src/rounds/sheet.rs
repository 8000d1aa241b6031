//! The battle sheet, to print and take to the table.

use gloo::utils::body;
use warmoot_lists::Composition;
use warmoot_rules::{Battle, Espionage, Side, TrainChoice};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    game::Game,
    heraldry::shield,
    host::{Host, host},
    widgets::{Dialog, Icon},
    words::{figure, game_title, sentence},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub battle: Battle,
    pub on_close: Callback<()>,
}

#[component]
pub fn SheetDialog(Props { game, battle, on_close }: &Props) -> Html {
    let print = {
        let frame = game.frame.clone();
        move |_| {
            let frame = frame.clone();
            spawn_local(async move {
                if let Err(why) = host().print().await {
                    frame.tell_refusal(&why);
                }
            });
        }
    };
    let title = game_title(&game.campaign, battle.hex);
    let footer = html! { <button class="primary" onclick={print}>{ Icon::Print.html() }{ "Print" }</button> };
    // The second copy is all that goes on paper.
    let paper = html! { <div class="paper stack"><h1>{ &title }</h1>{ sheet(game, battle) }</div> };
    html! {
        <>
            <Dialog class="wide" title={title.clone()} {on_close} {footer}>{ sheet(game, battle) }</Dialog>
            { create_portal(paper, body().into()) }
        </>
    }
}

fn sheet(game: &Game, battle: &Battle) -> Html {
    let campaign = &game.campaign;
    let ground = campaign.map.tiles.get(&battle.hex).map_or("", |tile| tile.terrain.name());
    let date = campaign.fixture(battle.hex).map_or(campaign.date, |fixture| fixture.drawn);
    html! {
        <div class="sheet stack">
            <dl class="facts">
                if battle.hex.is_for_raid() {
                    <div><dt>{ "When" }</dt><dd>{ date.to_string() }</dd></div>
                    <div><dt>{ "The table" }</dt><dd>{ "Any terrain and scenario that you agree on." }</dd></div>
                } else {
                    <div><dt>{ "When and where" }</dt><dd>{ format!("{date}; {ground}") }</dd></div>
                    <div><dt>{ "Weather" }</dt><dd>{ sentence(&battle.sky()) }</dd></div>
                    <div><dt>{ "Table terrain" }</dt><dd>{ battle.pieces().iter().map(|piece| sentence(piece) + " ").collect::<String>() }</dd></div>
                    if battle.defender.is_none() {
                        <div><dt>{ "Defender" }</dt><dd>{ "None: both armies moved here." }</dd></div>
                    }
                }
                if let Some(obstacle) = battle.obstacle {
                    <div><dt>{ "Defended Obstacles" }</dt><dd>{ format!("The defender places {}.", obstacle.name()) }</dd></div>
                }
            </dl>
            <div class="pair">{ for battle.sides.iter().map(|side| army(game, battle, side)) }</div>
            <small>{ "Other compositions than the Grand Army have their own percentages, except where house rules change them." }</small>
        </div>
    }
}

fn army(game: &Game, battle: &Battle, side: &Side) -> Html {
    let (campaign, realm) = (&game.campaign, side.banner.realm);
    let Some(state) = campaign.realm(realm) else { return Html::default() };
    let line = |label: &str, points: String| html! { <tr><th scope="row">{ label }</th><td class="number">{ points }</td></tr> };
    let role = battle.role(realm);
    let chosen = game.draft.decisions.train_choices.get(&side.banner.number).filter(|_| game.play.me == Some(realm));
    let train = match chosen {
        Some(choice) => format!("Baggage train: {}.", choice.effect()),
        None => format!("Baggage train, one of: {}.", TrainChoice::ALL.map(TrainChoice::effect).join("; ")),
    };
    let spy = side.spy.map(|spy| match spy {
        Espionage::Revealed => "Spy: the enemy shows their list and items first.",
        Espionage::Fruitless => "Spy: learned nothing.",
        Espionage::Turned => "Spy: turned, so the enemy may redeploy one unit.",
    });
    html! {
        <section class="stack tight">
            <header class="row">
                { shield(campaign, realm, 36) }
                <div class="grow">
                    <h3><bdi>{ campaign.name(realm) }</bdi></h3>
                    <small>
                        <bdi>{ state.ruler.faction.name() }</bdi>
                        if !battle.hex.is_for_raid() { { format!(", banner {}, {role}", side.banner.number) } }
                        if let Some(general) = campaign.general(side.banner) { { ", under " }<bdi>{ general.title(campaign) }</bdi> }
                    </small>
                </div>
            </header>
            <table>
                <tbody>
                    { line("Army", figure(side.base)) }
                    { for side.bonuses.iter().map(|bonus| line(&bonus.name(), format!("+{}", figure(bonus.points)))) }
                    if side.over_cap > 0 {
                        { line("Over the cap on bonuses", format!("−{}", figure(side.over_cap))) }
                    }
                </tbody>
                <tfoot>{ line("Points", figure(side.points)) }</tfoot>
            </table>
            <table class="limits">
                <tbody>
                    for limit in Composition::GRAND_ARMY.limits(side.points, &side.limits) {
                        { line(
                            &format!("{}, at {} {}%", limit.name(), if limit.at_least { "least" } else { "most" }, limit.percent),
                            figure(limit.points),
                        ) }
                    }
                </tbody>
            </table>
            if side.train {
                <small>{ train }</small>
            }
            if let Some(spy) = spy {
                <small>{ spy }</small>
            }
            if !state.armoury.is_empty() {
                <h4>{ "Armoury" }</h4>
                { crate::records::armoury(&state.armoury) }
            }
            <p class="blanks"><span>{ "Victory points" }</span><span>{ "General survived" }</span></p>
        </section>
    }
}
