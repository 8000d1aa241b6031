//! The editor's brushes.

use std::rc::Rc;

use warmoot_atlas::{Brush, Scene};
use warmoot_rules::{Point, RealmId, Settlement, Terrain, mapmaking};
use yew::prelude::*;

use super::draft::Tool;
use crate::{
    map::{ShieldIcon, symbol},
    theme::is_touched,
    widgets::Icon,
    words::sentence,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// With none, a click on a hex opens its name and lore.
    pub tool: Option<Tool>,
    pub on_change: Callback<Option<Tool>>,
}

#[component]
pub fn Palette(Props { scene, tool, on_change }: &Props) -> Html {
    let realms = mapmaking::realms(&scene.map);
    // A realm can be undone or drowned while its brush is in hand.
    use_effect_with((*tool, realms, on_change.clone()), |(tool, realms, on_change)| {
        if matches!(tool, Some(Tool::Brush(Brush::Owner(Some(realm)))) if realm.0 >= *realms) {
            on_change.emit(None);
        }
    });
    let button = |choice: Option<Tool>, name: &str, art: Html| {
        html! {
            <button type="button" class="quiet" aria-pressed={(*tool == choice).to_string()} onclick={on_change.reform(move |_| choice)}>
                { art }<bdi class="clip">{ name }</bdi>
            </button>
        }
    };
    let drawn = |choice: Brush, name: &str| {
        button(Some(Tool::Brush(choice)), sentence(name).trim_end_matches('.'), symbol(name))
    };
    let eraser = |choice: Brush, name: &str, erased: &str| {
        button(
            Some(Tool::Brush(choice)),
            name,
            html! { <span class="erased">{ symbol(erased) }{ Icon::Close.html() }</span> },
        )
    };
    let owner = |realm: RealmId| {
        let shield = html! { <ShieldIcon arms={scene.arms(realm)} size={32} /> };
        button(Some(Tool::Brush(Brush::Owner(Some(realm)))), &scene.name(realm), shield)
    };
    html! {
        <div class="palette stack">
            <fieldset><legend>{ "Ground, rivers and roads" }</legend><div>
                { for Terrain::ALL.map(|it| drawn(Brush::Terrain(it), it.name())) }
                { drawn(Brush::River, "River") }{ drawn(Brush::Road, "Road") }{ drawn(Brush::Bridge, "Bridge") }
            </div></fieldset>
            <fieldset><legend>{ "Places, names and erasers" }</legend><div>
                { for Settlement::ALL.map(|it| drawn(Brush::Settlement(it), it.name())) }
                { button(Some(Tool::Brush(Brush::Fort)), "Fort", symbol("Permanent fort")) }
                { for Point::ALL.map(|it| drawn(Brush::Point(it), it.name())) }
                { button(Some(Tool::Raze), "Razed", symbol("Razed")) }
                { button(None, "Names, lore", Icon::Scroll.html()) }
                { eraser(Brush::NoRiver, "No river", "River") }{ eraser(Brush::NoRoad, "No road", "Road") }
            </div></fieldset>
            <fieldset><legend>{ "Owners" }</legend><div>
                { for (0..realms).map(RealmId).map(owner) }
                { eraser(Brush::Owner(None), "Nobody", "Realm") }
            </div></fieldset>
        </div>
    }
}

pub fn advice(tool: Tool) -> &'static str {
    let Tool::Brush(brush) = tool else { return "Pick a hex to raze it, and again to restore it." };
    match brush {
        Brush::Terrain(_) if is_touched() => "Tap or drag to paint. Pan with two fingers.",
        Brush::River if is_touched() => "Drag from the spring to the Sea.",
        Brush::Road if is_touched() => "Drag from hex to hex; rivers get a bridge.",
        Brush::Terrain(_) => "Press or drag to paint. Pan with the right button, or two fingers.",
        Brush::River => "Drag from the spring to the Sea. By keyboard, hold Shift with the arrows.",
        Brush::Road => "Drag from hex to hex; rivers get a bridge. By keyboard, hold Shift with the arrows.",
        Brush::NoRiver | Brush::NoRoad | Brush::Owner(None) => "Press or drag over the hexes to clear.",
        Brush::Settlement(Settlement::Capital) => {
            "Pick free land to found a realm, a realm's land to move its Capital, or a Capital to remove its realm."
        }
        Brush::Bridge | Brush::Fort | Brush::Settlement(_) | Brush::Point(_) => {
            "Pick a hex to build it, and again to take it away."
        }
        Brush::Owner(Some(_)) => "Press or drag to give land. Pick another realm's Capital to change places with it.",
    }
}
