//! The seats on this device: backing one up, adding another, and carrying the campaign into a new one.

use warmoot_api::{Receipt, SeatHere, query};
use warmoot_rules::{Faction, Ruler, Shield};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    errand::use_errand,
    host::{Host, Saved, host},
    ruler::RulerForm,
    sitting::use_sitting,
    widgets::{Dialog, Icon, TextField, Tone, bind, busy, notice, set},
    words::refused,
};

#[derive(PartialEq, Properties)]
pub struct Closing {
    pub on_close: Callback<()>,
}

#[component]
pub fn Seats() -> Html {
    let sitting = use_sitting();
    let (backing_up, adding) = (use_state(|| false), use_state(|| false));
    let seat = |seat: &SeatHere| {
        html! {
            <li class="row wrap">
                <span class="grow"><strong><bdi>{ &seat.name }</bdi></strong>{ " " }<small class="unbroken">{ format!("key {:.16}", seat.key) }</small></span>
                <span class={classes!("chip", if seat.backed_up { "good" } else { "hint" })}>{ if seat.backed_up { "Backed up" } else { "No backup" } }</span>
                if seat.playing {
                    <button class="small" onclick={set(&backing_up, true)}>{ "Back up this seat" }</button>
                } else {
                    <button class="small" onclick={sitting.act(query::SwitchSeat { key: seat.key.clone() })}>{ "Play as " }<bdi>{ &seat.name }</bdi></button>
                }
            </li>
        }
    };
    html! {
        <>
            <h2>{ "This device" }</h2>
            <section class="card stack tight">
                <h3>{ "Seats" }</h3>
                if sitting.view.seats_here.is_empty() {
                    <p class="soft">{ "You are watching from a file, and have no seat here. An invitation lets you join." }</p>
                } else {
                    <p class="soft">{ "This device holds your seat's key. To recover from losing it, back up the seat, and choose \
                        “Restore a seat” on another's first screen. To play on two at once, see Devices." }</p>
                    <ul class="log">{ for sitting.view.seats_here.iter().map(seat) }</ul>
                    <p><button class="link" onclick={set(&adding, true)}>{ "Add another player on this device" }</button></p>
                }
            </section>
            if *backing_up {
                <BackUp on_close={set(&backing_up, false)} />
            }
            if *adding {
                <AddSeat on_close={set(&adding, false)} />
            }
        </>
    }
}

pub fn passphrase_field(label: &str, text: &UseStateHandle<String>) -> Html {
    let oninput = bind(text).reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! { <label class="field"><span>{ label }</span><input type="password" value={(**text).clone()} {oninput} /></label> }
}

#[component]
pub fn BackUp(Closing { on_close }: &Closing) -> Html {
    let (sitting, errand, unconfirmed) = (use_sitting(), use_errand(), use_state(|| None::<(String, Receipt)>));
    let (passphrase, again, outcome) = (use_state(String::new), use_state(String::new), use_state(|| None));
    if let Some((file, receipt)) = &*unconfirmed {
        let confirm = errand.runner(sitting.here(query::Delivered(receipt.clone())), on_close.clone());
        let footer = html! { <>{ errand.refusal() }{ errand.button("I have the file", confirm) }</> };
        return html! {
            <Dialog title="Back up your seat" {on_close} {footer}>
                <p>{ "Look for " }<strong><bdi>{ file }</bdi></strong>{ " in your downloads, and keep a copy somewhere other than this device." }</p>
                <small>{ "If it is not there, this browser saves no files, and your seat has no backup." }</small>
            </Dialog>
        };
    }
    let save = {
        let (passphrase, again, outcome, on_close) =
            (passphrase.clone(), again.clone(), outcome.setter(), on_close.clone());
        move |_| {
            if *passphrase != *again {
                return outcome.set(Some(notice(Tone::Bad, "The two passphrases differ.")));
            }
            let (view, frame) = (&sitting.view, sitting.frame.clone());
            let seat = view.seats_here.iter().find(|seat| seat.playing).map_or("", |seat| &seat.name);
            let (campaign, name, passphrase) =
                (view.id.clone(), format!("{seat} {}", view.name), (*passphrase).clone());
            let (outcome, on_close, unconfirmed) = (outcome.clone(), on_close.clone(), unconfirmed.setter());
            outcome.set(Some(busy("Locking the backup")));
            spawn_local(async move {
                match host().back_up_seat(&campaign, &name, &passphrase).await {
                    Ok(None) => outcome.set(None),
                    Ok(Some(Saved::Unconfirmed(file, receipt))) => unconfirmed.set(Some((file, receipt))),
                    Ok(Some(saved)) => {
                        frame.tell(Tone::Good, &format!("{saved}. Keep a copy somewhere other than this device."));
                        frame.refresh.emit(());
                        on_close.emit(());
                    }
                    Err(why) => outcome.set(Some(refused(&why))),
                }
            });
        }
    };
    let footer = html! { <button class="primary" disabled={passphrase.trim().chars().count() < 8} onclick={save}>{ Icon::Lock.html() }{ "Save the backup" }</button> };
    html! {
        <Dialog title="Back up your seat" {on_close} {footer}>
            <p>{ "One backup lasts the whole campaign. Whoever has both the file and its passphrase can play as you, \
                and nobody can recover a passphrase that you forget." }</p>
            { passphrase_field("Passphrase, of 8 characters or more", &passphrase) }
            { passphrase_field("The same again", &again) }
            { (*outcome).clone() }
        </Dialog>
    }
}

#[component]
pub fn AddSeat(Closing { on_close }: &Closing) -> Html {
    let (sitting, errand) = (use_sitting(), use_errand());
    let ruler = use_state(|| Ruler {
        name: String::new(),
        faction: Faction::named("Empire of Man"),
        shield: Shield::default(),
    });
    let add = errand.runner(sitting.here(query::AddSeat((*ruler).clone())), on_close.clone());
    html! {
        <Dialog title="Another player on this device" {on_close} footer={html! { <>{ errand.refusal() }{ errand.button("Add the player", add) }</> }}>
            { notice(Tone::Hint, "Players who share a device must trust each other: either can open the other's drafts.") }
            <RulerForm ruler={(*ruler).clone()} on_change={bind(&ruler)} />
            if sitting.play().is_some() {
                <small>{ "They join as a guest, until a motion gives them a realm." }</small>
            }
        </Dialog>
    }
}

#[component]
pub fn Sequel(Closing { on_close }: &Closing) -> Html {
    let (sitting, errand) = (use_sitting(), use_errand());
    let name = use_state(|| format!("{} II", sitting.view.name));
    let sequel = sitting.here(query::Continue { name: (*name).clone() });
    let found = errand.runner(sequel, sitting.frame.open.reform(Some));
    html! {
        <Dialog title="Continue as a new campaign" {on_close} footer={html! { <>{ errand.refusal() }{ errand.button("Open the new lobby", found) }</> }}>
            <p>{ "You found a new campaign that goes on from the last round that closed here. Those who join it under their old names \
                get their old realms, and bots take the rest. This campaign stays as it is." }</p>
            <TextField label="Name of the new campaign" value={(*name).clone()} on_change={bind(&name)} />
        </Dialog>
    }
}
