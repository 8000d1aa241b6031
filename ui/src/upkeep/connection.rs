//! Who can be reached, what to try, and how this device reaches them.

use warmoot_api::{Connections, Network, Part, Reach, Relay, query};
use yew::prelude::*;

use super::diagnosis::Diagnosis;
use crate::{
    answer::{show, use_answer, use_answer_as},
    changes::{Source, use_changes},
    errand::use_errand,
    host::browser,
    sitting::use_sitting,
    widgets::{TextField, Tone, bind, choose, notice, set},
    words::ago,
};

#[component]
pub fn Connection() -> Html {
    let sitting = use_sitting();
    let network_changes = use_changes(Source::Home(Part::Network));
    let answer = use_answer(sitting.here(query::Connections), (sitting.changes, network_changes));
    let peer = |peer: &warmoot_api::Connection| {
        let heard = peer.last_heard.map_or("Not heard from yet".into(), |time| format!("Last heard {}", ago(time)));
        html! {
            <li class="row">
                <span class="grow clip"><strong><bdi>{ &peer.name }</bdi></strong> if peer.guest { <small>{ " guest" }</small> }</span>
                <span class={classes!("chip", peer.online.then_some("good"))}>{ if peer.online { "Connected".into() } else { heard } }</span>
            </li>
        }
    };
    let standing = show(&answer, "Looking for the others", |connections| {
        let Connections { network, forced, peers, advice } = &**connections;
        html! {
            <>
                if !peers.is_empty() {
                    <ul class="card log settled" aria-label="Other devices">{ for peers.iter().map(peer) }</ul>
                }
                if !advice.is_empty() {
                    { notice(Tone::Plain, html! { <div class="stack tight">for line in advice { <p>{ line }</p> }</div> }) }
                }
                <section class="card stack">
                    <h3>{ "How this device connects" }</h3>
                    <NetworkForm saved={network.clone()} forced={*forced} />
                </section>
            </>
        }
    });
    // Not before, or it would slide from under the pointer.
    html! { <>{ standing } if answer.is_some() { <Diagnosis /> }</> }
}

#[derive(PartialEq, Properties)]
pub struct NetworkProps {
    pub saved: Network,
    #[prop_or_default]
    pub forced: bool,
}

#[component]
pub fn NetworkForm(NetworkProps { saved, forced }: &NetworkProps) -> Html {
    let (errand, edited) = (use_errand(), use_state(|| None::<Network>));
    let Network { reach, relay } = (*edited).clone().unwrap_or_else(|| saved.clone());
    let reaches = [
        (Reach::Internet, "Over the internet"),
        (Reach::Lan, "On this local network only"),
        (Reach::Loopback, "Within this device only"),
        (Reach::Off, "Not at all: I play by file"),
    ];
    let url = if let Relay::Own(url) = &relay { url.clone() } else { String::new() };
    let relays =
        [(Relay::Public, "The public relays"), (Relay::Own(url.clone()), "Our own relay"), (Relay::None, "No relay")];
    // A browser has nothing but a relay.
    let is_native = browser().is_none();
    let reaches =
        reaches.into_iter().filter(|(it, _)| is_native || *it == reach || matches!(it, Reach::Internet | Reach::Off));
    let relays = relays.into_iter().filter(|(it, _)| is_native || *it != Relay::None);
    let about = match relay {
        Relay::Public => {
            "Relays pass on encrypted traffic when two devices cannot meet directly. They see who talks to whom and when, never what is said."
        }
        Relay::Own(_) => "Your invitations carry this address. No public service is used.",
        Relay::None => "Works only between devices that can reach each other directly.",
    };
    let on_relay = bind(&edited).reform(move |relay| Some(Network { reach, relay }));
    let on_reach = bind(&edited).reform({
        let relay = relay.clone();
        move |reach| Some(Network { reach, relay: relay.clone() })
    });
    let unsaved = (*edited).clone().filter(|edited| edited != saved);
    let save = unsaved.map(|network| errand.runner(query::Network(Some(network)), set(&edited, None)));
    html! {
        <div class="stack tight">
            <div class="pair">
                { choose("Reach other players", Vec::from_iter(reaches.map(|(it, name)| (it, name.into()))), &reach, on_reach) }
                { choose("Relay", Vec::from_iter(relays.map(|(it, name)| (it, name.into()))), &relay, on_relay.clone()) }
            </div>
            if let Relay::Own(_) = relay {
                <TextField label="Address of your relay" placeholder="https://relay.example.org" value={url}
                    on_change={on_relay.reform(|url: String| Relay::Own(url.trim().into()))} />
            }
            <small>{ about }{ " This setting is for all your campaigns." }</small>
            if *forced {
                <small>{ "WARMOOT_NETWORK is set, and outranks the reach chosen here." }</small>
            }
            { errand.refusal() }
            if let Some(save) = save {
                <div class="row end">{ errand.button("Save", save) }</div>
            }
            if is_native {
                <PublicAddress needed={relay == Relay::None && reach != Reach::Off} />
                <GroupPage />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct AddressProps {
    needed: bool,
}

/// Shown only to those who have no relay, or have given one.
#[component]
fn PublicAddress(AddressProps { needed }: &AddressProps) -> Html {
    let (errand, edited) = (use_errand(), use_state(|| None::<String>));
    let changes = use_changes(Source::Home(Part::Network));
    let answer = use_answer_as(query::PublicAddress(None), changes, Option::unwrap_or_default);
    let Some(Ok(saved)) = answer else { return Html::default() };
    if !needed && saved.is_empty() {
        return Html::default();
    }
    let unsaved = (*edited).clone().filter(|edited| *edited != *saved);
    let save = unsaved.map(|address| errand.runner(query::PublicAddress(Some(address)), set(&edited, None)));
    let about = match saved.rsplit_once(':') {
        Some((_, port)) => {
            format!("Have your router forward UDP port {port} to this device, and then send a new invitation.")
        }
        None => {
            "One player can give their public IP address and forward a port. Their invitations then carry it.".into()
        }
    };
    html! {
        <>
            <TextField label="Your public address" placeholder="203.0.113.7" on_change={bind(&edited).reform(Some)}
                value={(*edited).clone().unwrap_or_else(|| (*saved).clone())} />
            <small>{ about }</small>
            { errand.refusal() }
            if let Some(save) = save {
                <div class="row end">{ errand.button("Save the address", save) }</div>
            }
        </>
    }
}

#[component]
fn GroupPage() -> Html {
    let (errand, edited) = (use_errand(), use_state(|| None::<String>));
    let changes = use_changes(Source::Home(Part::Network));
    let answer = use_answer_as(query::Page(None), changes, Option::unwrap_or_default);
    let saved = answer.and_then(Result::ok).unwrap_or_default();
    let unsaved = (*edited).clone().filter(|edited| *edited != *saved);
    let save = unsaved.map(|address| errand.runner(query::Page(Some(address)), set(&edited, None)));
    html! {
        <>
            <TextField label="Your group's web page" placeholder="https://moot.example.org" on_change={bind(&edited).reform(Some)}
                value={(*edited).clone().unwrap_or_else(|| (*saved).clone())} />
            <small>{ "If your group has put Warmoot on the web, invitations become links that open there, on any phone." }</small>
            { errand.refusal() }
            if let Some(save) = save {
                <div class="row end">{ errand.button("Save the page", save) }</div>
            }
        </>
    }
}
