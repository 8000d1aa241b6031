//! The first screen's rarer business: watching a campaign, linking a device, restoring a seat, and the app's settings.

use warmoot_api::{Part, query};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    computer::WhileAway,
    connection::NetworkForm,
    seats::{Closing, passphrase_field},
};
use crate::{
    answer::{show, use_answer},
    changes::{Source, use_changes},
    errand::use_errand,
    frame::use_frame,
    host::{Host, host},
    keeping::ask_to_last,
    linking::{LinkHere, usual_name},
    widgets::{Check, Dialog, TextField, bind, busy, set, use_kept},
    words::refused,
};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Watch,
    Link,
    Restore,
    Settings,
}

#[component]
pub fn OtherWays() -> Html {
    let way = use_state(|| None);
    let on_close = set(&way, None);
    html! {
        <div class="row wrap other-ways">
            for (to, name) in [(Way::Watch, "Watch a campaign"), (Way::Link, "Link a device"), (Way::Restore, "Restore a seat"), (Way::Settings, "Settings")] {
                <button class="link" onclick={set(&way, Some(to))}>{ name }</button>
            }
            { way.map(|way| match way {
                Way::Watch => html! { <Watch {on_close} /> },
                Way::Link => html! { <LinkHere {on_close} /> },
                Way::Restore => html! { <Restore {on_close} /> },
                Way::Settings => html! { <Dialog title="Settings" {on_close}><Settings /></Dialog> },
            }) }
        </div>
    }
}

#[component]
fn Settings() -> Html {
    let changes = use_changes(Source::Home(Part::Network));
    let network = use_answer(query::Network(None), changes);
    html! { <>{ show(&network, "Reading the settings", |saved| html! { <NetworkForm saved={(**saved).clone()} /> }) }<WhileAway /></> }
}

#[component]
fn Watch(Closing { on_close }: &Closing) -> Html {
    let (frame, errand) = (use_frame(), use_errand());
    let (invitation, name) = (use_kept::<String>("watch".into()), use_state(String::new));
    let watch = query::Watch { invitation: (*invitation).clone(), name: (*name).clone() };
    let ask = errand.runner(watch, frame.open.reform(Some));
    html! {
        <Dialog title="Watch a campaign" {on_close} footer={html! { <>{ errand.refusal() }{ errand.button("Ask to watch", ask) }</> }}>
            <p class="soft">{ "For a spectator or a game master. You see the map and the chronicle, and no order before it is opened." }</p>
            <TextField label="Invitation" lines={3} placeholder="Paste the line that any player sent you" value={(*invitation).clone()} on_change={bind(&invitation)} />
            <TextField label="Your name" value={(*name).clone()} on_change={bind(&name)} />
        </Dialog>
    }
}

#[component]
fn Restore(Closing { on_close }: &Closing) -> Html {
    let frame = use_frame();
    let (passphrase, outcome) = (use_state(String::new), use_state(|| None));
    let links = use_state(|| false);
    let restore = {
        let name = links.then(usual_name);
        let (passphrase, outcome) = ((*passphrase).clone(), outcome.setter());
        move |_| {
            let (passphrase, outcome, open) = (passphrase.clone(), outcome.clone(), frame.open.clone());
            let name = name.clone();
            outcome.set(Some(busy("Unlocking the backup")));
            spawn_local(async move {
                match host().restore_seat(&passphrase, name.as_deref()).await {
                    Ok(Some(id)) => {
                        ask_to_last();
                        open.emit(Some(id));
                    }
                    Ok(None) => outcome.set(None),
                    Err(why) => outcome.set(Some(refused(&why))),
                }
            });
        }
    };
    let footer = html! { <button class="primary" disabled={passphrase.is_empty()} onclick={restore}>{ "Choose the backup" }</button> };
    html! {
        <Dialog title="Restore a seat" {on_close} {footer}>
            <p>{ "This moves your seat here from a backup. Your old device stops playing it, and this one catches up from the others." }</p>
            { passphrase_field("Passphrase", &passphrase) }
            <Check label="Only link this device, and keep playing on the other too" checked={*links} on_change={bind(&links)} />
            <small>{ "No backup? Join with an invitation from any player, and the table can vote you back into your realm." }</small>
            { (*outcome).clone() }
        </Dialog>
    }
}
