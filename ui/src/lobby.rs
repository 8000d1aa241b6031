//! Before the start: inviting, admitting and waiting.

use std::rc::Rc;

use gloo::utils::window;
use warmoot_api::{Action, Knock, Lobby, Plan, Reply};
use warmoot_rules::{Ruler, mapmaking};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    app::{use_errand, use_frame},
    founding::Founding,
    home::{Begin, Porch, Way},
    map::ShieldIcon,
    node::{use_answer, within},
    widgets::{Dialog, Icon, Tone, busy, notice, set},
    words::{count, sentence},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub lobby: Lobby,
    /// Is here to watch, with no seat.
    pub guest: bool,
}

#[component]
pub fn LobbyScreen(Props { id, lobby, guest }: &Props) -> Html {
    let frame = use_frame();
    // The editor runs ahead of the saved plan.
    let edited = use_state(|| None::<Rc<Plan>>);
    let starting = use_state(|| false);
    let players = html! { for ruler in &lobby.players { <li class="row">{ introduce(ruler) }</li> } };
    let Some(plan) = (*edited).clone().or_else(|| lobby.plan.clone().map(Rc::new)) else {
        return html! {
            <Porch>
                <h2>{ if *guest { "You are a guest" } else { "You have a seat" } }</h2>
                <p class="soft">{ "The founder starts the campaign once everyone is here. You can close the app meanwhile." }</p>
                <ul class="card stack" aria-label="Players">{ players }</ul>
                <Knocks {id} knocks={lobby.knocks.clone()} seats=false />
            </Porch>
        };
    };

    let on_change = {
        let (frame, id) = (frame.clone(), id.clone());
        Callback::from(move |plan: Plan| {
            frame.send(within(&id, Action::SavePlan(Box::new(plan.clone()))));
            edited.set(Some(Rc::new(plan)));
        })
    };
    let realms = lobby.continues.as_ref().map_or(usize::from(mapmaking::realms(&plan.map)), |old| old.realms.len());
    let bots = realms.saturating_sub(lobby.players.len());
    let door = html! {
        <section class="stack lobby">
            <Invitation {id} />
            <h2 class="eyebrow">{ format!("Players: {} of {realms}", lobby.players.len()) }</h2>
            <ul class="stack tight" aria-label="Players">{ players }</ul>
            <Knocks {id} knocks={lobby.knocks.clone()} seats=true />
            if bots > 0 {
                <p class="vacant">{ format!("{} free. Bots take any that are left.", count(bots, "seat")) }</p>
            }
            <button class="primary" onclick={set(&starting, true)}>{ "Start the campaign" }</button>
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
pub struct KnocksProps {
    pub id: AttrValue,
    pub knocks: Vec<Knock>,
    /// Whether letting someone in gives them a seat, if they ask for one.
    pub seats: bool,
}

/// Those who wait at the door.
#[component]
pub fn Knocks(KnocksProps { id, knocks, seats }: &KnocksProps) -> Html {
    let frame = use_frame();
    let act = |action: Action| {
        let (frame, request) = (frame.clone(), within(id, action));
        Callback::from(move |_| frame.send(request.clone()))
    };
    html! {
        <div class="knocks" aria-live="polite">
            for Knock { ruler, watches } in knocks {
                <div class="row knock" key={&*ruler.name}>
                    if *watches {
                        { Icon::Eye.html() }
                        <span class="grow lines"><strong class="clip"><bdi>{ &ruler.name }</bdi></strong><small>{ "Asks to watch" }</small></span>
                    } else {
                        { introduce(ruler) }
                    }
                    <button class="small primary" aria-label={format!("Admit {}", ruler.name)} onclick={act(Action::Admit { name: ruler.name.clone() })}>
                        { if *seats && !watches { "Admit" } else { "Admit as a guest" } }
                    </button>
                    { Icon::Close.button(&format!("Turn away {}", ruler.name), act(Action::TurnAway { name: ruler.name.clone() })) }
                </div>
            }
        </div>
    }
}

pub fn introduce(ruler: &Ruler) -> Html {
    html! {
        <>
            <ShieldIcon shield={ruler.shield} size={28} />
            <span class="grow lines">
                <strong class="clip"><bdi>{ &ruler.name }</bdi></strong>
                <small class="clip"><bdi>{ ruler.faction.name() }</bdi></small>
            </span>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub id: AttrValue,
}

#[component]
pub fn Invitation(InvitationProps { id }: &InvitationProps) -> Html {
    let frame = use_frame();
    let invitation = use_answer(within(id, Action::Invite), (), |reply| match reply {
        Reply::Invitation(line) => Some(line),
        _ => None,
    });
    let line = match invitation {
        None => return busy("Writing the invitation"),
        Some(Err(why)) => return notice(Tone::Bad, sentence(&why)),
        Some(Ok(line)) => line.to_string(),
    };
    let copy = {
        let line = line.clone();
        move |_| {
            let (frame, written) = (frame.clone(), window().navigator().clipboard().write_text(&line));
            spawn_local(async move {
                match JsFuture::from(written).await {
                    Ok(_) => frame
                        .tell(Tone::Good, "Copied. Send it to your players, and keep this app open while they join."),
                    Err(_) => {
                        frame.tell(Tone::Bad, "The clipboard refused. Select the invitation and copy it by hand.")
                    }
                }
            });
        }
    };
    html! {
        <div class="stack tight">
            <h2 class="eyebrow">{ "Invite your friends" }</h2>
            <div class="row">
                <input class="invitation" aria-label="Invitation" readonly=true value={line}
                    onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()} />
                <button onclick={copy}>{ Icon::Copy.html() }{ "Copy" }</button>
            </div>
            <small>{ "Keep the app open while they join. You admit each by name." }</small>
        </div>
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
    let errand = use_errand();
    let start = {
        let (errand, id) = (errand.clone(), id.clone());
        Callback::from(move |_| errand.run(within(&id, Action::Start), drop))
    };
    let footer = html! {
        <>{ errand.refusal() }<button onclick={on_close.reform(|_| ())}>{ "Not yet" }</button>{ errand.button("Start", start) }</>
    };
    html! {
        <Dialog title="Start the campaign?" {on_close} {footer}>
            <p>{ format!("This seats {}. After it, the map, the house rules and the seats change only by a vote.", count(*players, "player")) }</p>
            if *bots > 0 {
                { notice(Tone::Plain, format!("Bots will rule the {} with no player.", count(*bots, "realm"))) }
            }
            if *knocks > 0 {
                { notice(Tone::Hint, format!("You have not admitted {} who asked to join.", count(*knocks, "player"))) }
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct KnockingProps {
    pub heard: bool,
    pub refusal: Option<String>,
}

#[component]
pub fn Knocking(KnockingProps { heard, refusal }: &KnockingProps) -> Html {
    let again = use_state(|| false);
    html! {
        <Porch>
            if let Some(why) = refusal {
                <h2>{ "You were not let in" }</h2>
                { notice(Tone::Bad, sentence(why)) }
                <button class="primary" onclick={set(&again, true)}>{ "Ask again" }</button>
            } else if *heard {
                <h2>{ "The founder has your request" }</h2>
                { busy("Waiting to be admitted") }
                <p class="soft">{ "Tell them which name you used, so that they know it is you." }</p>
            } else {
                <h2>{ "Knocking at the door" }</h2>
                { busy("Looking for the founder's app") }
                <p class="soft">{ "Their app must be open and online to hear you. Yours keeps trying for as long as it runs." }</p>
            }
            if *again {
                <Begin way={Way::Join} on_close={set(&again, false)} />
            }
        </Porch>
    }
}
