//! Where a whole map comes from: the dice, a Text Mapper file or a blank sheet.

use std::{rc::Rc, time::Duration};

use warmoot_atlas::{Imported, MAX_MAP_FILE, Scene, from_text_mapper};
use warmoot_rules::{
    Map,
    mapmaking::{self, MAX_HEXES, MAX_SIDE, REALMS},
};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::draft::Edit;
use crate::{
    widgets::{Icon, Stepper, Tone, notice},
    words::sentence,
};

/// A callback that rolls a map for so many realms, and whether it is at work.
#[hook]
fn use_roll(edit: &Callback<Edit>) -> (Callback<u32>, bool) {
    let rolling = use_state_eq(|| false);
    let (edit, working) = (edit.clone(), *rolling);
    let roll = Callback::from(move |realms: u32| {
        if working {
            return;
        }
        rolling.set(true);
        let (edit, rolling) = (edit.clone(), rolling.clone());
        spawn_local(async move {
            // Lets the window draw the spinner first.
            yew::platform::time::sleep(Duration::from_millis(40)).await;
            edit.emit(Edit::Replace(mapmaking::generate(realms as u8, js_sys::Math::random().to_bits())));
            rolling.set(false);
        });
    });
    (roll, working)
}

#[derive(PartialEq, Properties)]
pub struct RerollProps {
    pub realms: usize,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Reroll(RerollProps { realms, edit }: &RerollProps) -> Html {
    let ((roll, rolling), realms) = (use_roll(edit), *realms as u32);
    html! {
        <button class="quiet" aria-disabled={rolling.to_string()} onclick={roll.reform(move |_| realms)}>
            if rolling { <span class="spinner" /> } else { { Icon::Die.html() } }
            { "Re-roll the map" }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub players: usize,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Sources(Props { scene, players, edit }: &Props) -> Html {
    let (roll, rolling) = use_roll(edit);
    let (picker, outcome) = (use_node_ref(), use_state(Html::default));
    let Map { columns, rows, .. } = scene.map;
    let (realms, fewest) = (mapmaking::realms(&scene.map), (*players as u8).max(*REALMS.start()));

    let pick = {
        let picker = picker.clone();
        move |_| picker.cast::<HtmlInputElement>().into_iter().for_each(|input| input.click())
    };
    let picked = {
        let (edit, outcome) = (edit.clone(), outcome.setter());
        move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            // So that picking the same file again, once mended, counts as a change.
            input.set_value("");
            let (edit, outcome) = (edit.clone(), outcome.clone());
            spawn_local(async move {
                let name = html! { <bdi>{ file.name() }</bdi> };
                outcome.set(match import(&file, realms.max(fewest)).await {
                    Ok(Imported { map, notes }) => {
                        edit.emit(Edit::Replace(map));
                        let tone = if notes.is_empty() { Tone::Good } else { Tone::Hint };
                        notice(
                            tone,
                            html! { <>{ "Imported " }{ name }{ "." } for note in notes { <p>{ note }</p> }</> },
                        )
                    }
                    Err(why) => notice(Tone::Bad, html! { <>{ name }{ " was not imported. " }{ sentence(&why) }</> }),
                });
            });
        }
    };
    let side = |label: &'static str, value: u8, other: u8, resize: Callback<u8>| {
        let max = (MAX_HEXES / usize::from(other.max(1))).min(MAX_SIDE.into()) as u32;
        html! {
            <div class="row">
                <span class="grow">{ label }</span>
                <Stepper label={label.to_lowercase()} value={u32::from(value)} min={3} {max} on_change={resize.reform(|it| it as u8)} />
            </div>
        }
    };
    html! {
        <section class="stack tight">
            <div class="row">
                <strong class="grow">{ "Realms " }<small>{ if rolling { "Rolling…" } else { "A change re-rolls." } }</small></strong>
                <Stepper label="realms" value={u32::from(realms)} min={u32::from(fewest)} max={u32::from(*REALMS.end())} on_change={roll} />
            </div>
            <details>
                <summary>{ "Import, resize or start blank" }</summary>
                <div class="stack tight">
                    <button class="small" onclick={pick}>{ Icon::Import.html() }{ "Import a Text Mapper file" }</button>
                    <input ref={picker} type="file" hidden=true onchange={picked} />
                    <div role="status">{ (*outcome).clone() }</div>
                    { side("Columns", columns, rows, edit.reform(move |columns| Edit::Resize(columns, rows))) }
                    { side("Rows", rows, columns, edit.reform(move |rows| Edit::Resize(columns, rows))) }
                    <button class="small" onclick={edit.reform(move |_| Edit::Replace(Map::plain(columns, rows)))}>
                        { "Clear to open ground" }
                    </button>
                </div>
            </details>
        </section>
    }
}

async fn import(file: &File, realms: u8) -> Result<Imported, String> {
    let unreadable = |_| "the file could not be read".to_owned();
    // One byte past the limit is enough for the importer to refuse it.
    let start = file.slice_with_i32_and_i32(0, MAX_MAP_FILE as i32 + 1).map_err(unreadable)?;
    from_text_mapper(&JsFuture::from(start.text()).await.map_err(unreadable)?.as_string().unwrap_or_default(), realms)
}
