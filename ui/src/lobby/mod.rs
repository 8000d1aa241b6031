//! Before the start: inviting, admitting and waiting.

mod knocking;
mod organiser;
mod people;
mod waiting;

use std::rc::Rc;

use warmoot_api::{Act, Lobby, Plan, query};
use warmoot_rules::mapmaking;
use yew::prelude::*;

use crate::{
    errand::use_errand,
    founding::{Founding, unevenness},
    frame::use_frame,
    invitation::Invitation,
    sitting::use_sitting,
    widgets::{Dialog, Tone, notice, set},
    words::count,
};
pub use knocking::Knocking;
use people::{Knocks, Players};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub lobby: Lobby,
}

#[component]
pub fn LobbyScreen(Props { id, lobby }: &Props) -> Html {
    let frame = use_frame();
    // The editor runs ahead of the saved plan.
    let edited = use_state(|| None::<Rc<Plan>>);
    let starting = use_state(|| false);
    let Some(plan) = (*edited).clone().or_else(|| lobby.plan.clone().map(Rc::new)) else {
        return html! { <waiting::Waiting lobby={lobby.clone()} /> };
    };

    let on_change = {
        let (frame, id) = (frame.clone(), id.clone());
        Callback::from(move |plan: Plan| {
            frame.send(query::SavePlan(Box::new(plan.clone())).within(&id));
            edited.set(Some(Rc::new(plan)));
        })
    };
    let realms = lobby.continues.as_ref().map_or(usize::from(mapmaking::realms(&plan.map)), |old| old.realms.len());
    let bots = realms.saturating_sub(lobby.players.len());
    let door = html! {
        <section class="stack lobby">
            <Invitation {id} />
            <h2 class="eyebrow">{ format!("Players: {} of {realms}", lobby.players.len()) }</h2>
            <Players lobby={lobby.clone()} />
            <Knocks knocks={lobby.knocks.clone()} free={bots} />
            if lobby.players.len() > realms {
                { notice(Tone::Bad, format!("The map has only {}. Add one, or remove a player.", count(realms, "realm"))) }
            }
            if bots > 0 {
                <p class="vacant">{ format!("{} free. Bots take any that are left.", count(bots, "seat")) }</p>
            }
            <button class="primary" onclick={set(&starting, true)}>{ "Start the campaign" }</button>
            <organiser::Organiser />
        </section>
    };
    html! {
        <main class="stage">
            <Founding {plan} players={lobby.players.clone()} {on_change}>{ door }</Founding>
            if *starting {
                <Start {id} players={lobby.players.len()} knocks={lobby.knocks.len()} {bots} on_close={set(&starting, false)} />
            }
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct StartProps {
    id: AttrValue,
    players: usize,
    knocks: usize,
    bots: usize,
    on_close: Callback<()>,
}

#[component]
fn Start(StartProps { id, players, knocks, bots, on_close }: &StartProps) -> Html {
    let (errand, sitting) = (use_errand(), use_sitting());
    let start = errand.runner(query::Start.within(id), Callback::noop());
    let footer = html! {
        <>{ errand.refusal() }<button onclick={on_close.reform(|_| ())}>{ "Not yet" }</button>{ errand.button("Start", start) }</>
    };
    html! {
        <Dialog title="Start the campaign?" {on_close} {footer}>
            <p>{ format!("This seats {}. After it, the map, the house rules and the seats change only by a vote.", count(*players, "player")) }</p>
            if *bots > 0 {
                { notice(Tone::Plain, format!("Bots will rule the {} with no player.", count(*bots, "realm"))) }
            }
            { unevenness(&sitting) }
            if *knocks > 0 {
                { notice(Tone::Hint, format!("You have not admitted {} who asked to join.", count(*knocks, "player"))) }
            }
        </Dialog>
    }
}
