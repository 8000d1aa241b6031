//! The key to the map.

use std::rc::Rc;

use warmoot_rules::{RealmId, mapmaking};
use yew::prelude::*;

use super::{ShieldIcon, art, layers::SceneProps};

/// The legend's drawing of the thing with this name. It borrows its sprites from the map on the same screen.
pub fn symbol(name: &str) -> Html {
    thread_local!(static KEYS: Vec<(String, Rc<str>)> = {
        warmoot_atlas::legend().into_iter().map(|key| (key.label, key.art.into())).collect()
    });
    let drawing =
        KEYS.with(|keys| keys.iter().find(|(label, _)| label.eq_ignore_ascii_case(name)).map(|it| it.1.clone()));
    html! { <svg class="map-symbol" viewBox="-62 -54 124 108" aria-hidden="true">{ for drawing.map(art) }</svg> }
}

#[component]
pub fn Legend(SceneProps { scene }: &SceneProps) -> Html {
    html! {
        <section class="map-legend card stack" aria-label="Legend" tabindex="0">
            <ul>
                for realm in (0..mapmaking::realms(&scene.map)).map(RealmId) {
                    <li class="row"><ShieldIcon shield={scene.shield(realm)} /><bdi class="clip">{ scene.name(realm) }</bdi></li>
                }
            </ul>
            <ul>
                for key in warmoot_atlas::legend() {
                    <li class="row">{ symbol(&key.label) }{ key.label }</li>
                }
            </ul>
            <small>{ "Drag to pan and scroll to zoom. With the map in focus, the arrow keys move, Enter picks, Space inspects, and + − 0 zoom." }</small>
        </section>
    }
}
