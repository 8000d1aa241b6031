//! Those who watch, and those who ask to.

use warmoot_api::query;
use yew::prelude::*;

use crate::{
    invitation::Invitation,
    sitting::use_sitting,
    widgets::{Icon, empty},
};

#[component]
pub fn Guests() -> Html {
    let view = use_sitting().view;
    html! {
        <>
            <h2>{ "Guests" }</h2>
            <p class="soft">{ "A guest sees what is public, talks and passes records along, but has no vote and can read no seal: a spectator, \
                a game master, or a spare machine that stays on. A motion can give a guest a realm." }</p>
            <div class="card"><Invitation id={view.id.clone()} /></div>
            <Knocks />
            if view.guests.is_empty() {
                { empty(Icon::Eye, "No guests yet", "Those whom any player lets in are listed here.") }
            } else {
                <ul class="card log settled" aria-label="Guests">
                    for guest in &view.guests {
                        <li class="row">
                            <strong class="grow clip"><bdi>{ &guest.name }</bdi></strong>
                            if view.online.contains(&guest.name) { <span class="chip good">{ "Connected" }</span> }
                            <small>{ format!("key {:.16}", guest.key) }</small>
                        </li>
                    }
                </ul>
            }
        </>
    }
}

/// Those who ask to be let in once the campaign has started.
#[component]
pub fn Knocks() -> Html {
    let sitting = use_sitting();
    html! {
        for knock in sitting.play().into_iter().flat_map(|play| &play.knocks) {
            <div class="row knock" key={&*knock.ruler.name}>
                <span class="grow"><strong><bdi>{ &knock.ruler.name }</bdi></strong>{ if knock.watches { " asks to watch." } else { " asks to join." } }</span>
                <button class="small primary" aria-label={format!("Admit {} as a guest", knock.ruler.name)}
                    onclick={sitting.act(query::Admit { name: knock.ruler.name.clone() })}>{ "Admit as a guest" }</button>
                { Icon::Close.button(&format!("Turn away {}", knock.ruler.name), sitting.act(query::TurnAway { name: knock.ruler.name.clone() })) }
            </div>
        }
    }
}
