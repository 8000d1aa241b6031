//! The page inside Warmoot's window. It holds no rule of its own: it asks `warmoot-rules` and the node.
#![allow(dead_code, unused_imports)]

mod node;
mod widgets;

use yew::prelude::*;

#[component]
fn App() -> Html {
    html! { <main class="stack card"><h1>{ "Warmoot" }</h1><button class="primary">{ "Practise" }</button></main> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
