//! The devices that hold the player's seat, and which of them keeps it.

use warmoot_api::{DeviceView, Devices, Guest, Part, link, query};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{away::Away, seats::Closing};
use crate::{
    answer::{show, use_answer},
    changes::{Source, use_changes},
    errand::use_errand,
    invitation::copier,
    linking::usual_name,
    sitting::{Sitting, use_sitting},
    widgets::{Dialog, Icon, Tone, bind, busy, choose, notice, qr_code, set},
    words::sentence,
};

#[derive(Clone, PartialEq)]
enum Open {
    Link,
    Keep,
    Unlink(DeviceView),
}

#[component]
pub fn DevicesPage() -> Html {
    let (sitting, open) = (use_sitting(), use_state(|| None));
    let answer = use_answer(sitting.here(query::Devices), sitting.changes);
    let page = show(&answer, "Looking at your devices", |devices| {
        let on_close = set(&open, None);
        html! {
            <>
                if devices.devices.is_empty() {
                    <p class="soft">{ "You have no seat in this campaign." }</p>
                } else {
                    { own(&sitting, devices, &open) }
                    { keeping(&sitting, devices, &open) }
                    <Away devices={devices.clone()} />
                }
                if !devices.kept.is_empty() {
                    <section class="card stack tight">
                        <h3>{ "Who keeps whom" }</h3>
                        <ul class="log">
                            for kept in &devices.kept {
                                <li><bdi>{ &kept.keeper }</bdi>{ " keeps " }<bdi>{ &kept.player }</bdi>{ "'s seat." }</li>
                            }
                        </ul>
                    </section>
                }
                { (*open).clone().map(|open| match open {
                    Open::Link => html! { <OfferLink devices={devices.devices.iter().filter(|it| !it.awaits_key).count()} {on_close} /> },
                    Open::Keep => html! { <KeepWith {on_close} /> },
                    Open::Unlink(device) => html! { <Unlink {device} {on_close} /> },
                }) }
            </>
        }
    });
    html! { <><h2>{ "Devices" }</h2>{ page }</> }
}

fn own(sitting: &Sitting, devices: &Devices, open: &UseStateHandle<Option<Open>>) -> Html {
    let is_lent = devices.devices.iter().any(|device| device.is_guests);
    let row = |device: &DeviceView| {
        let keep = if is_lent && device.is_here { "Take the seat back" } else { "Make it the keeper" };
        html! {
            <li class="row wrap" key={&*device.id}>
                <span class="grow">
                    <strong><bdi>{ &device.name }</bdi></strong>
                    if device.is_here { <small>{ " this device" }</small> } else if device.is_guests { <small>{ " a guest's machine" }</small> }
                </span>
                if device.online { <span class="chip good">{ "Connected" }</span> }
                if device.is_keeper {
                    <span class="chip hint">{ "Keeper" }</span>
                } else {
                    <button class="small" aria-label={format!("{keep}: {}", device.name)}
                        onclick={sitting.act(query::MoveKeeper { device: device.id.clone() })}>{ keep }</button>
                    if !device.is_here {
                        { Icon::Close.button(&format!("Unlink {}", device.name), set(open, Some(Open::Unlink(device.clone())))) }
                    }
                }
            </li>
        }
    };
    html! {
        <section class="card stack tight">
            <h3>{ "Your seat" }</h3>
            <p class="soft">{ "Draft on one device and seal on another. The keeper does your part in opening each round, \
                so it should be the one that is most often on." }</p>
            <ul class="log" aria-label="Your devices">{ for devices.devices.iter().map(row) }</ul>
            if devices.devices.len() < Devices::MOST {
                <div class="row"><button onclick={set(open, Some(Open::Link))}>{ Icon::Phone.html() }{ "Link another device" }</button></div>
            }
        </section>
    }
}

fn keeping(sitting: &Sitting, devices: &Devices, open: &UseStateHandle<Option<Open>>) -> Html {
    let keeper = devices.devices.first().filter(|keeper| keeper.is_guests);
    let stay = devices.devices.first().map(|keeper| sitting.act(query::MoveKeeper { device: keeper.id.clone() }));
    html! {
        <section class="card stack tight">
            <h3>{ "An always-on keeper" }</h3>
            if let Some(keeper) = keeper {
                <p class="soft"><bdi>{ &keeper.name }</bdi>{ " keeps your seat, so you need look in only once a round, to seal." }</p>
            } else {
                <p class="soft">{ "If your group leaves a spare machine on, it can keep your seat. You then look in only once a round, to seal." }</p>
            }
            if let Some(name) = &devices.passing_to {
                <div class="row wrap">
                    <div class="grow">{ busy(&format!("Waiting for {name}. It must be online, with Warmoot 0.2.0 or later.")) }</div>
                    <button class="small" onclick={stay}>{ "Cancel" }</button>
                </div>
            } else if keeper.is_none() && sitting.view.guests.is_empty() {
                <small>{ "Invite that machine under Guests, and run “warmoot serve” on it." }</small>
            } else if keeper.is_none() {
                <div class="row"><button onclick={set(open, Some(Open::Keep))}>{ Icon::Shield.html() }{ "Have a guest keep my seat" }</button></div>
            }
            { devices.refusal.as_ref().map(|refusal| notice(Tone::Bad, sentence(refusal))) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct OfferProps {
    /// How many the seat has. The dialog closes when that grows.
    devices: usize,
    on_close: Callback<()>,
}

#[component]
fn OfferLink(OfferProps { devices, on_close }: &OfferProps) -> Html {
    let (sitting, before) = (use_sitting(), use_memo((), |()| *devices));
    use_effect_with(*devices > *before, {
        let (frame, on_close) = (sitting.frame.clone(), on_close.clone());
        move |is_linked| {
            if *is_linked {
                frame.tell(Tone::Good, "Linked.");
                on_close.emit(());
            }
        }
    });
    let line = use_answer(sitting.here(query::OfferLink { name: usual_name() }), ());
    let changes = use_changes(Source::Home(Part::Network));
    let page = use_answer(query::Page(None), changes).and_then(Result::ok);
    let content = show(&line, "Writing the line", |line| {
        let link = page.as_ref().and_then(|page| Some(link(page.as_deref()?, line)));
        let line = link.clone().unwrap_or_else(|| line.to_string());
        html! {
            <>
                if link.is_some() {
                    <p>{ "Point your phone's camera at this, or open the line on your other device." }</p>
                    { qr_code(&line, "The line, as a QR code") }
                } else {
                    <p>{ "On your other device, choose “Link a device” on the first screen, and paste this there." }</p>
                }
                <div class="row">
                    <input class="invitation" aria-label="The line" readonly=true value={line.clone()}
                        onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()} />
                    <button onclick={copier(&sitting.frame, &line, "Copied. Send it to yourself alone.")}>{ Icon::Copy.html() }{ "Copy" }</button>
                </div>
                { notice(Tone::Hint, "Whoever uses it first can play as you, so keep it out of the group chat. It is good once, for ten minutes.") }
            </>
        }
    });
    html! { <Dialog title="Link another device" {on_close}>{ content }</Dialog> }
}

#[component]
fn KeepWith(Closing { on_close }: &Closing) -> Html {
    let (sitting, errand) = (use_sitting(), use_errand());
    let (guests, picked) = (&sitting.view.guests, use_state(|| None::<Guest>));
    let online = || guests.iter().find(|guest| sitting.view.online.contains(&guest.name));
    let Some(guest) = (*picked).as_ref().or_else(online).or(guests.first()).cloned() else { return Html::default() };
    let keep = errand.runner(sitting.here(query::KeepWith { guest: guest.key.clone() }), on_close.clone());
    let footer = html! { <>{ errand.refusal() }<button onclick={on_close.reform(|_| ())}>{ "Not now" }</button>{ errand.button("I trust them", keep) }</> };
    html! {
        <Dialog title="Have a guest keep your seat?" {on_close} {footer}>
            if guests.len() > 1 {
                { choose("Guest", Vec::from_iter(guests.iter().map(|it| (it.clone(), it.name.clone()))), &guest, bind(&picked).reform(Some)) }
            }
            <p>{ Devices::trust(&guest.name) }</p>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct UnlinkProps {
    device: DeviceView,
    on_close: Callback<()>,
}

#[component]
fn Unlink(UnlinkProps { device, on_close }: &UnlinkProps) -> Html {
    let (sitting, errand) = (use_sitting(), use_errand());
    let unlink = errand.runner(sitting.here(query::Unlink { device: device.id.clone() }), on_close.clone());
    html! {
        <Dialog title="Unlink this device?" {on_close} footer={html! { <>{ errand.refusal() }{ errand.button("Unlink", unlink) }</> }}>
            <p><bdi>{ &device.name }</bdi>{ " stops playing your seat as soon as it hears, and gets no more of your drafts." }</p>
            { notice(Tone::Hint, "It still has your key. If it is lost or stolen, join again from an invitation, and have the table vote you back into your realm.") }
        </Dialog>
    }
}
