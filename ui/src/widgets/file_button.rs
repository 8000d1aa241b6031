//! A button that opens a file in the page itself.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// The kinds of file that the dialog offers first.
    #[prop_or_default]
    pub accept: Option<AttrValue>,
    pub on_file: Callback<File>,
}

#[component]
pub fn FileButton(Props { label, accept, on_file }: &Props) -> Html {
    let field = use_node_ref();
    let onclick = {
        let field = field.clone();
        move |_| field.cast::<HtmlInputElement>().into_iter().for_each(|input| input.click())
    };
    let onchange = on_file.filter_reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let file = input.files().and_then(|files| files.get(0));
        // So that picking the same file again, once mended, counts as a change.
        input.set_value("");
        file
    });
    html! {
        <>
            <button class="small" {onclick}>{ Icon::Import.html() }{ label }</button>
            <input ref={field} type="file" {accept} hidden=true onchange={move |event| _ = onchange.emit(event)} />
        </>
    }
}
