//! The key to the map.

use std::rc::Rc;

use warmoot_atlas::Scene;
use warmoot_rules::{RealmId, mapmaking};
use yew::prelude::*;

use super::art::{ShieldIcon, art};

/// The legend's drawing of the thing with this name. It borrows its sprites from the map on the same screen.
pub fn symbol(name: &str) -> Html {
    thread_local!(static KEYS: Vec<(String, Rc<str>)> = {
        warmoot_atlas::legend().into_iter().map(|key| (key.label, key.art.into())).collect()
    });
    let drawing =
        KEYS.with(|keys| keys.iter().find(|(label, _)| label.eq_ignore_ascii_case(name)).map(|it| it.1.clone()));
    html! { <svg class="map-symbol" viewBox="-62 -54 124 108" aria-hidden="true">{ for drawing.map(art) }</svg> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// Leaves the left of the map to a hex's panel.
    pub aside: bool,
}

#[component]
pub fn Legend(Props { scene, aside }: &Props) -> Html {
    html! {
        <section class={classes!("map-legend", "card", "stack", aside.then_some("aside"))} aria-label="Legend" tabindex="0">
            <ul>
                for realm in (0..mapmaking::realms(&scene.map)).map(RealmId) {
                    <li class="row"><ShieldIcon arms={scene.arms(realm)} /><bdi class="clip">{ scene.name(realm) }</bdi></li>
                }
            </ul>
            <ul>
                for key in warmoot_atlas::legend() {
                    <li class="row">{ symbol(&key.label) }{ key.label }</li>
                }
            </ul>
            <small class="for-finger">{ "Drag to pan, and pinch to zoom. Tap a hex to see what it holds." }</small>
            <small class="for-mouse">{ "Drag to pan and scroll to zoom. With the map in focus, the arrow keys move, Enter picks, Space inspects, and + − 0 zoom." }</small>
        </section>
    }
}
