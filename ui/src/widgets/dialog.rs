//! A modal dialog, open for as long as it is mounted.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Escape or the close button was pressed.
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    /// Buttons that stay in sight below the content.
    #[prop_or_default]
    pub footer: Option<Html>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = document().active_element().and_then(|it| it.dyn_into::<HtmlElement>().ok());
        node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        move || {
            drop(opener.map(|opener| gloo::timers::callback::Timeout::new(0, move || drop(opener.focus())).forget()))
        }
    });
    html! {
        <dialog ref={node} class={props.class.clone()} aria-label={&props.title} onclose={props.on_close.reform(|_| ())}>
            <header class="row">
                <h2 class="grow">{ &props.title }</h2>
                { Icon::Close.button("Close", props.on_close.reform(|_| ())) }
            </header>
            <div class="stack">{ props.children.clone() }</div>
            if let Some(footer) = &props.footer {
                <footer class="row wrap end">{ footer.clone() }</footer>
            }
        </dialog>
    }
}
