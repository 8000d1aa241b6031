//! A field that reports only what the player has finished typing. Put it inside a label.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub value: String,
    #[prop_or_default]
    pub numeric: bool,
    /// More than one makes a text area.
    #[prop_or(1)]
    pub lines: u8,
    /// Given the text when the player has finished typing. The field then shows `value` again.
    pub on_typed: Callback<String>,
}

#[component]
pub fn Entry(Props { value, numeric, lines, on_typed }: &Props) -> Html {
    // Held here, so that news from another player, which redraws the form, does not wipe it.
    let typing = use_state(|| None::<String>);
    let text = |event: &Event| match event.target_dyn_into::<HtmlTextAreaElement>() {
        Some(area) => area.value(),
        None => event.target_unchecked_into::<HtmlInputElement>().value(),
    };
    let oninput = {
        let typing = typing.setter();
        move |event: InputEvent| typing.set(Some(text(&event)))
    };
    let onchange = {
        let (typing, on_typed) = (typing.setter(), on_typed.clone());
        move |event: Event| {
            on_typed.emit(text(&event));
            typing.set(None);
        }
    };
    let value = (*typing).clone().unwrap_or_else(|| value.clone());
    let (inputmode, dir, autocomplete) =
        if *numeric { (Some("numeric"), None, None) } else { (None, Some("auto"), Some("off")) };
    if *lines > 1 {
        return html! { <textarea {dir} rows={lines.to_string()} {value} {oninput} {onchange} /> };
    }
    html! { <input type="text" {inputmode} {dir} {autocomplete} {value} {oninput} {onchange} /> }
}
