//! A double click, or a held key, is one press.
//!
//! The first press often changes the screen, so the next would land on whatever has slid under the pointer or taken
//! the focus. This drops it before any control hears of it. A button that is meant to be pressed again and again says
//! so with `data-repeats`.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

/// Guards the whole page for as long as the listeners are kept.
pub fn drop_repeats() -> [EventListener; 2] {
    let first_pressed = Rc::new(RefCell::new(None));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    ["click", "keydown"].map(|kind| {
        let first_pressed = first_pressed.clone();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let repeatable = within(event, "[data-repeats]");
            if !is_repeat(event) {
                first_pressed.replace(repeatable);
            } else if repeatable.is_none() || repeatable != *first_pressed.borrow() {
                event.prevent_default();
                event.stop_propagation();
            }
        })
    })
}

/// Whether this only continues an earlier press. The system counts the clicks, by the player's own settings, and
/// starts afresh once the pointer moves.
pub fn is_repeat(event: &Event) -> bool {
    if let Some(click) = event.dyn_ref::<MouseEvent>() {
        return click.detail() > 1;
    }
    let Some(held) = event.dyn_ref::<KeyboardEvent>().filter(|key| key.repeat()) else { return false };
    match held.key().as_str() {
        "Enter" => within(event, "textarea").is_none(),
        "Escape" => true,
        // Elsewhere it types or scrolls, and presses a button only when it is let go.
        " " => within(event, "[role='application']").is_some(),
        _ => false,
    }
}

pub(super) fn within(event: &Event, css: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(css).ok()?
}
