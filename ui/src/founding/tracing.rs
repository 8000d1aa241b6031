//! A picture of the club's own map, laid over the editor's to trace. It stays in this window.

use std::rc::Rc;

use warmoot_atlas::Area;
use warmoot_rules::Map;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::widgets::{FileButton, Picture, Tone, notice};

/// Each slider's name, least, most and first value, in hundredths.
const SLIDERS: [(&str, i32, i32, i32); 5] = [
    ("Strength", 0, 100, 50),
    ("Width", 30, 200, 100),
    ("Height", 30, 200, 100),
    ("Across", -50, 50, 0),
    ("Down", -50, 50, 0),
];

/// What to lay over the map, and its controls.
#[hook]
pub fn use_tracing(map: &Map) -> (Html, Html) {
    let (picture, is_refused) = (use_state(|| None::<Rc<Picture>>), use_state(|| false));
    let settings = use_state(|| SLIDERS.map(|(.., first)| first));
    let Area { corner, size } = Area::of(map);
    let [strength, wide, tall, across, down] = settings.map(|hundredths| hundredths as f32 / 100.0);
    let onerror = {
        let (picture, is_refused) = (picture.setter(), is_refused.setter());
        move |_: Event| {
            picture.set(None);
            is_refused.set(true);
        }
    };
    let layer = html! {
        if let Some(picture) = &*picture {
            <@{"image"} class="tracing" href={picture.address()} preserveAspectRatio="none" opacity={strength.to_string()} {onerror}
                x={(corner.x + size.x * (across + (1.0 - wide) / 2.0)).to_string()} width={(size.x * wide).to_string()}
                y={(corner.y + size.y * (down + (1.0 - tall) / 2.0)).to_string()} height={(size.y * tall).to_string()} />
        }
    };

    let picked = {
        let (picture, is_refused) = (picture.setter(), is_refused.setter());
        move |file: File| {
            picture.set(Picture::of(&file).map(Rc::new));
            is_refused.set(false);
        }
    };
    let slider = |(index, (name, least, most, _)): (usize, (&str, i32, i32, i32))| {
        let (now, keep) = (*settings, settings.setter());
        let oninput = move |event: InputEvent| {
            let mut changed = now;
            changed[index] = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as i32;
            keep.set(changed);
        };
        html! {
            <label class="row">
                <span class="grow">{ name }</span>
                <input type="range" min={least.to_string()} max={most.to_string()} value={now[index].to_string()} {oninput} />
            </label>
        }
    };
    let controls = html! {
        <details>
            <summary>{ "Trace over a picture" }</summary>
            <div class="stack tight">
                <FileButton label="Open a picture of your map" accept="image/*" on_file={picked} />
                if *is_refused {
                    { notice(Tone::Bad, "That file is not a picture that can be shown. Try a PNG or a JPEG.") }
                }
                if picture.is_some() {
                    { for SLIDERS.into_iter().enumerate().map(slider) }
                    <small>{ "Line it up with the hexes, and paint. The picture is not saved or shared." }</small>
                }
            </div>
        </details>
    };
    (layer, controls)
}
