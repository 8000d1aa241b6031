//! Each press is drawn before the next is heard.
//!
//! Yew pauses a long redraw to let the browser work. A control that it has yet to reach still holds the values from
//! before the last press, so a press on it in that pause would undo the last one.

use std::{
    pin::pin,
    task::{Context, Waker},
};

use gloo::{events::EventListener, utils::window};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::repeats::within;

/// For the whole page, for as long as the listeners are kept.
pub fn draw_after_presses() -> [EventListener; 6] {
    ["pointerdown", "pointerup", "click", "keydown", "input", "change"]
        .map(|kind| EventListener::new(&window(), kind, draw))
}

fn draw(event: &Event) {
    // These show the player's pick before they report it, and drawing would put them back.
    if event.type_() != "change" && within(event, "select, [type=checkbox], [type=radio]").is_some() {
        return;
    }
    // In a task, since drawing can itself cause an event. One poll draws everything: the rest only waits for the pause.
    spawn_local(async { _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop())) });
}
