//! The list of campaigns. One that is put away is only folded out of sight: it is kept, and goes on syncing.

use std::{collections::BTreeSet, rc::Rc};

use warmoot_api::Shelved;
use warmoot_atlas::Arms;
use yew::prelude::*;

use crate::{frame::use_frame, map::ShieldIcon, prefs, widgets::Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub campaigns: Rc<Vec<Shelved>>,
}

#[component]
pub fn Shelf(Props { campaigns }: &Props) -> Html {
    let frame = use_frame();
    let away = use_state(|| prefs::get::<BTreeSet<String>>(prefs::PUT_AWAY).unwrap_or_default());
    let line = |Shelved { summary, realm, .. }: &Shelved| {
        let (icon, verb) =
            if away.contains(&summary.id) { (Icon::Undo, "Bring back") } else { (Icon::Chest, "Put away") };
        let (id, away, flipped) = (summary.id.clone(), away.clone(), &*away ^ &[summary.id.clone()].into());
        let flip = Callback::from(move |_| {
            prefs::set(prefs::PUT_AWAY, &flipped);
            away.set(flipped.clone());
        });
        let arms = |shield| realm.map_or(Arms::from(shield), |realm| Arms::new(shield, realm));
        html! {
            <li class="row" key={&*summary.id}>
                <button class="tile grow" onclick={frame.open.reform(move |_| Some(id.clone()))}>
                    if let Some(ruler) = &summary.me {
                        <ShieldIcon arms={arms(ruler.shield)} size={36} />
                    } else {
                        <span class="badge">{ Icon::Eye.html() }</span>
                    }
                    <span class="grow">
                        <strong class="clip"><bdi>{ &summary.name }</bdi></strong>
                        <small>{ &summary.standing }</small>
                    </span>
                    if summary.waits_on_me {
                        <span class="chip hint">{ "Your turn" }</span>
                    }
                </button>
                { icon.button(&format!("{verb} {}", summary.name), flip) }
            </li>
        }
    };
    let (folded, shown): (Vec<_>, Vec<_>) = campaigns.iter().partition(|it| away.contains(&it.summary.id));
    html! {
        <section class="stack tight shelf">
            <h2 class="eyebrow">{ "Your campaigns" }</h2>
            <ul class="stack tight">{ for shown.into_iter().map(line) }</ul>
            if !folded.is_empty() {
                <details>
                    <summary>{ format!("{} put away", folded.len()) }</summary>
                    <ul class="stack tight">{ for folded.into_iter().map(line) }</ul>
                </details>
            }
        </section>
    }
}
