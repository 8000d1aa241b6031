//! The open round: a screen for each kind of decision, and one for when there is none to make.

mod aftermath;
mod agents;
mod backfire;
mod battle;
mod generals;
mod harvest;
mod hirelings;
mod magic;
mod orders;
mod pacts;
mod panel;
mod raids;
mod report;
mod resting;
mod sandbox;
mod sheet;
mod sketch;
mod spending;
mod wares;

use warmoot_rules::{Ask, Phase};
use yew::prelude::*;

use crate::{game::Game, widgets::Icon};
pub use harvest::{Harvest, use_harvest};
pub use panel::summary;
pub use sandbox::use_sandbox;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub sandbox: sandbox::Memory,
    /// Plays the rounds from this one on again.
    pub on_replay: Callback<u32>,
}

#[component]
pub fn RoundScreen(Props { game, sandbox, on_replay }: &Props) -> Html {
    if sandbox.is_open() {
        return html! { <sandbox::Sandbox game={game.clone()} memory={sandbox.clone()} /> };
    }
    let footer = html! {
        <>
            if game.campaign.phase() == Phase::Orders {
                <button onclick={sandbox.set_open(true)}>{ Icon::Eye.html() }{ "Try moves in the sandbox" }</button>
            }
            <resting::LastRound game={game.clone()} {on_replay} />
        </>
    };
    let Some((realm, ask)) = game.asked() else {
        return html! { <resting::Resting game={game.clone()} {footer} /> };
    };
    let pen = game.pen(realm);
    // The Aftermath lists them itself.
    let footer =
        html! { <>if game.campaign.phase() != Phase::Aftermath { { resting::own_battles(game) } }{ footer }</> };
    match ask.clone() {
        Ask::Orders(ask) => html! { <orders::Orders {pen} {ask} {footer} /> },
        Ask::Aftermath(ask) => html! { <aftermath::Aftermath {pen} {ask} {footer} /> },
        Ask::Backfire(offers) => html! { <backfire::Backfire {pen} {offers} {footer} /> },
        Ask::Agents(ask) => html! { <agents::Agents {pen} {ask} {footer} /> },
        Ask::Spending(ask) => html! { <spending::Spending {pen} {ask} {footer} /> },
    }
}
