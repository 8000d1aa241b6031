//! The place for an army list: filled by dialog, drop or typing, and then checked.

mod summary;
mod typing;

use std::{cell::Cell, rc::Rc};

use gloo::utils::document;
use serde_json::json;
use warmoot_lists::List;
use warmoot_rules::{Limit, Settings};
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    node,
    widgets::{Icon, Tone, notice, set},
    words::sentence,
};
pub use summary::summary;
use typing::TypingDialog;

/// What a list is checked against.
#[derive(Clone, PartialEq)]
pub struct Size {
    pub points: u32,
    pub limits: Vec<Limit>,
}

impl Size {
    pub fn new(settings: &Settings, points: u32) -> Self {
        Self { points, limits: settings.limits(points) }
    }

    /// The total that the player typed, or else the one that the list was written for.
    pub fn typed(settings: &Settings, text: &str, list: Option<&List>) -> Self {
        let points = text.replace([',', ' '], "").parse().ok().filter(|points| (1..=1_000_000).contains(points));
        Self::new(settings, points.or(list.map(List::own_size)).unwrap_or_default())
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Ends the names of the buttons, such as "your list".
    pub whose: AttrValue,
    pub list: Option<List>,
    pub size: Size,
    pub on_change: Callback<List>,
}

#[component]
pub fn ListSlot(Props { whose, list, size, on_change }: &Props) -> Html {
    let (node, typing, trouble) = (use_node_ref(), use_state(|| false), use_state(|| None));
    // The wait for a drop outlasts a render, and so needs the newest callback.
    let take = use_mut_ref(Callback::noop);
    take.replace({
        let (on_change, trouble, typing) = (on_change.clone(), trouble.setter(), typing.setter());
        Callback::from(move |read: Result<List, String>| {
            typing.set(false);
            trouble.set(read.map(|list| on_change.emit(list)).err());
        })
    });
    use_effect_with((), {
        let (node, take) = (node.clone(), take.clone());
        move |()| {
            let mounted = Rc::new(Cell::new(true));
            let waiting = mounted.clone();
            spawn_local(async move {
                while let Ok((place, read)) = node::command("next_list", json!({})).await
                    && waiting.get()
                {
                    if node.cast::<Element>() == slot_at(place) {
                        take.borrow().clone().emit(read);
                    }
                }
            });
            let announce = |shown| {
                spawn_local(async move { drop(node::command::<()>("list_slot", json!({ "shown": shown })).await) })
            };
            announce(true);
            move || {
                mounted.set(false);
                announce(false);
            }
        }
    });
    let take = take.borrow().clone();
    let import = {
        let take = take.clone();
        move |_| {
            let take = take.clone();
            spawn_local(async move {
                node::command("pick_list", json!({})).await.transpose().into_iter().for_each(|read| take.emit(read));
            });
        }
    };
    html! {
        <div ref={node} class={classes!("slot", "stack", list.is_none().then_some("unfilled"))}>
            if let Some(list) = list {
                { summary(list, size) }
            } else {
                { Icon::Scroll.html() }
                <p>{ "Drop a file from Old World Builder or New Recruit here." }</p>
            }
            if let Some(why) = &*trouble {
                { notice(Tone::Bad, sentence(why)) }
            }
            <div class="row wrap">
                <button class="small" onclick={import}>{ Icon::Import.html() }{ format!("Import {whose}") }</button>
                <button class="small" onclick={set(&typing, true)}>
                    { format!("{} {whose}", if list.is_some() { "Edit" } else { "Type" }) }
                </button>
            </div>
            if *typing {
                <TypingDialog list={list.clone().unwrap_or_default()} on_done={take.reform(Ok)} on_close={set(&typing, false)} />
            }
        </div>
    }
}

/// The slot that a file fell on, or else the likeliest in the dialog or page that it fell on.
fn slot_at([x, y]: [f32; 2]) -> Option<Element> {
    let hit = document().element_from_point(x, y)?;
    let around = hit.closest("dialog, body").ok()??;
    let nearby = || [".slot.unfilled", ".slot"].into_iter().find_map(|css| around.query_selector(css).ok()?);
    hit.closest(".slot").ok()?.or_else(nearby)
}
