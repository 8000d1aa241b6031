//! A hex's name and lore.

use std::rc::Rc;

use warmoot_atlas::Scene;
use warmoot_rules::{
    Hex,
    mapmaking::{MAX_LORE, MAX_NAME},
};
use yew::prelude::*;

use super::draft::Edit;
use crate::{
    map::{features, symbol},
    widgets::{Icon, TextField},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub hex: Hex,
    pub edit: Callback<Edit>,
    pub on_close: Callback<MouseEvent>,
}

#[component]
pub fn Inscription(Props { scene, hex, edit, on_close }: &Props) -> Html {
    let Some(tile) = scene.map.tiles.get(hex) else { return Html::default() };
    let (hex, name, lore, features) = (*hex, tile.name.clone(), tile.lore.clone(), features(tile));
    let over = |text: &str, most: usize| {
        let length = text.chars().count();
        html! { if length > most { <small class="over">{ format!("{length} characters; at most {most} fit.") }</small> } }
    };
    html! {
        <div class="inspector">
            <section class="hex-panel stack" aria-label={format!("Hex {hex}")}>
                <header class="row">
                    { symbol(features[0]) }
                    <div class="grow"><h3>{ hex.to_string() }</h3><small>{ features.join(", ") }</small></div>
                </header>
                <TextField label="Name" value={tile.name.clone()} on_change={edit.reform(move |name| Edit::Inscribe(hex, name, lore.clone()))} />
                { over(&tile.name, MAX_NAME) }
                <TextField label="Lore" lines={4} value={tile.lore.clone()}
                    on_change={edit.reform(move |lore| Edit::Inscribe(hex, name.clone(), lore))} />
                { over(&tile.lore, MAX_LORE) }
            </section>
            { Icon::Close.button("Close the hex's panel", on_close.clone()) }
        </div>
    }
}
