//! The place for an army list: filled by dialog, drop, pasting or typing, and then checked.

mod pasting;
mod size;
mod summary;
mod typing;

use std::{cell::Cell, rc::Rc};

use gloo::utils::document;
use warmoot_api::Refusal;
use warmoot_lists::List;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    host::{DroppedList, Host, host},
    widgets::{Icon, set, use_kept},
    words::refused,
};
use pasting::PastingDialog;
pub use size::{Size, size_field};
pub use summary::summary;
use typing::{Sheet, TypingDialog};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Tells this slot from every other, so that it keeps what is half typed.
    pub place: AttrValue,
    /// Ends the names of the buttons, such as "your list".
    pub whose: AttrValue,
    pub list: Option<List>,
    /// With none, the list is shown unchecked.
    pub size: Option<Size>,
    pub on_change: Callback<List>,
}

#[component]
pub fn ListSlot(Props { place, whose, list, size, on_change }: &Props) -> Html {
    let (node, typing, trouble) = (use_node_ref(), use_state(|| false), use_state(|| None));
    let pasting = use_state(|| false);
    let sheet = use_kept::<Option<Sheet>>(format!("sheet {place}"));
    // The wait for a drop outlasts a render, and so needs the newest callback.
    let take = use_mut_ref(Callback::noop);
    take.replace({
        let (on_change, trouble, typing) = (on_change.clone(), trouble.setter(), typing.setter());
        Callback::from(move |read: Result<List, Refusal>| {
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
                while let Ok(DroppedList { place, list }) = host().next_list().await
                    && waiting.get()
                {
                    if node.cast::<Element>() == slot_at(place) {
                        take.borrow().clone().emit(list);
                    }
                }
            });
            let announce = |shown| spawn_local(async move { drop(host().show_list_slot(shown).await) });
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
                if let Some(read) = host().pick_list().await.transpose() {
                    take.emit(read);
                }
            });
        }
    };
    let on_done = {
        let (take, sheet) = (take.clone(), sheet.setter());
        Callback::from(move |list| {
            sheet.set(None);
            take.emit(Ok(list));
        })
    };
    let on_pasted = {
        let (take, pasting) = (take.clone(), pasting.setter());
        Callback::from(move |list| {
            pasting.set(false);
            take.emit(Ok(list));
        })
    };
    let verb = match (&*sheet, list) {
        (Some(_), _) => "Go on typing",
        (None, Some(_)) => "Edit",
        (None, None) => "Type",
    };
    html! {
        <div ref={node} class={classes!("slot", "stack", list.is_none().then_some("unfilled"))}>
            if let Some(list) = list {
                { summary(list, size.as_ref()) }
            } else {
                { Icon::Scroll.html() }
                <p class="for-mouse">{ "Drop a file from Old World Builder or New Recruit here, or paste its text." }</p>
                <p class="for-finger">{ "Import a file from Old World Builder or New Recruit, paste its text, or type the list." }</p>
            }
            if let Some(why) = &*trouble {
                { refused(why) }
            }
            <div class="row wrap">
                <button class="small" onclick={import}>{ Icon::Import.html() }{ format!("Import {whose}") }</button>
                <button class="small" onclick={set(&pasting, true)}>{ format!("Paste {whose}") }</button>
                <button class="small" onclick={set(&typing, true)}>{ format!("{verb} {whose}") }</button>
            </div>
            if *pasting {
                <PastingDialog on_done={on_pasted} on_close={set(&pasting, false)} />
            }
            if *typing {
                <TypingDialog list={list.clone().unwrap_or_default()} {sheet} {on_done} on_close={set(&typing, false)} />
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
