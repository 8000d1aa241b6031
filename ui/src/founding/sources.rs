//! Where a whole map comes from: the dice, a file or a blank sheet.

use std::rc::Rc;

use js_sys::Uint8Array;
use warmoot_atlas::{Imported, Scene, import_map};
use warmoot_rules::{
    Map, Settlement,
    file::{self, MAX_TEXT_MEGABYTES},
    mapmaking::{self, CLUB_REALMS, MAX_HEXES, MAX_SIDE},
};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use super::{
    draft::{Edit, Origin, Source},
    replacing::Successor,
};
use crate::{
    widgets::{FileButton, Stepper, Tone, notice},
    words::{count, sentence},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub origin: Origin,
    /// The least number of realms that seats every player.
    pub fewest: u8,
    /// The number of realms that the founder last chose, which the map may not have.
    pub wanted: u8,
    pub on_wanted: Callback<u8>,
    pub rolling: bool,
    pub replace: Callback<Successor>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Sources(Props { scene, origin, fewest, wanted, on_wanted, rolling, replace, edit }: &Props) -> Html {
    let refusal = use_state(Html::default);
    let Map { columns, rows, .. } = scene.map;
    let (realms, wanted) = (mapmaking::realms(&scene.map), *wanted);

    let picked = {
        let (replace, refusal) = (replace.clone(), refusal.setter());
        move |file: File| {
            let (replace, refusal) = (replace.clone(), refusal.clone());
            spawn_local(async move {
                let imported = read(&file).await.and_then(|text| import(&file.name(), text, None, wanted));
                let refused = imported.map(|successor| replace.emit(successor)).err().map(|why| {
                    notice(
                        Tone::Bad,
                        html! { <><bdi>{ file.name() }</bdi>{ " was not imported. " }{ sentence(&why) }</> },
                    )
                });
                refusal.set(refused.unwrap_or_default());
            });
        }
    };
    let untouched = origin.file.clone().filter(|_| !origin.painted);
    let effect = match untouched {
        _ if *rolling => "Rolling…",
        Some(_) => "A change places them anew.",
        None => "A change re-rolls.",
    };
    let recount = {
        let on_wanted = on_wanted.clone();
        replace.reform(move |realms: u32| {
            let realms = (realms as u8).max(*CLUB_REALMS.start());
            let again = untouched.as_ref().and_then(|it| import(&it.name, it.text.clone(), Some(realms), realms).ok());
            again.inspect(|_| on_wanted.emit(realms)).unwrap_or(Successor::Roll(realms))
        })
    };
    // The map is never cut past a Capital, which would take its realm with it.
    let capitals = || scene.map.land().filter(|it| it.1.settlement == Some(Settlement::Capital)).map(|it| it.0);
    let side = |label: &'static str, value: u8, other: u8, last_capital: Option<u8>, resize: Callback<u8>| {
        let max = (MAX_HEXES / usize::from(other.max(1))).min(MAX_SIDE.into()) as u32;
        let min = last_capital.map_or(0, |index| u32::from(index) + 1).max(3);
        html! {
            <div class="row">
                <span class="grow">{ label } if u32::from(value) == min && min > 3 { <small>{ " A Capital is in the last." }</small> }</span>
                <Stepper label={label.to_lowercase()} value={u32::from(value)} {min} {max} on_change={resize.reform(|it| it as u8)} />
            </div>
        }
    };
    let blank = move |_| Successor::Ready(Map::plain(columns, rows).into(), Origin::default());
    html! {
        <section class="stack tight">
            <div class="row">
                <strong class="grow">{ "Realms " }<small>{ effect }</small></strong>
                <Stepper label="realms" value={u32::from(realms)} min={u32::from(*fewest)} max={u32::from(*CLUB_REALMS.end())} on_change={recount} />
            </div>
            <details>
                <summary>{ "Import, resize or start blank" }</summary>
                <div class="stack tight">
                    <FileButton label="Import a Text Mapper file" on_file={picked} />
                    <div role="status" class="stack tight">{ (*refusal).clone() }{ origin.file.as_deref().map(report) }</div>
                    { side("Columns", columns, rows, capitals().map(|hex| hex.column).max(), edit.reform(move |columns| Edit::Resize(columns, rows))) }
                    { side("Rows", rows, columns, capitals().map(|hex| hex.row).max(), edit.reform(move |rows| Edit::Resize(columns, rows))) }
                    <button class="small" onclick={replace.reform(blank)}>{ "Clear to open ground" }</button>
                </div>
            </details>
        </section>
    }
}

async fn read(file: &File) -> Result<Rc<str>, String> {
    if file.size() > (MAX_TEXT_MEGABYTES << 20) as f64 {
        return Err(format!("it is over the limit of {MAX_TEXT_MEGABYTES} MB"));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| "it could not be read")?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    file::text(&bytes).map(Rc::from).map_err(|kind| format!("it {}", kind.instead_of("a Text Mapper file")))
}

fn import(name: &str, text: Rc<str>, asked: Option<u8>, usual: u8) -> Result<Successor, String> {
    let Imported { map, notes } = import_map(&text, asked, usual)?;
    let source = Source { name: name.into(), text, realms: mapmaking::realms(&map), notes };
    Ok(Successor::Ready(map.into(), Origin { file: Some(source.into()), painted: false }))
}

fn report(Source { name, realms, notes, .. }: &Source) -> Html {
    let tone = if notes.is_empty() { Tone::Good } else { Tone::Hint };
    let with = format!(", with {}.", count(usize::from(*realms), "realm"));
    notice(tone, html! { <>{ "Imported " }<bdi>{ name }</bdi>{ with } for note in notes { <p>{ note }</p> }</> })
}
