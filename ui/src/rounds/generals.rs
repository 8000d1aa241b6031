//! Naming one's generals.

use warmoot_rules::BannerId;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    game::{Pen, heading},
    widgets::Icon,
};

pub fn naming(pen: &Pen) -> Option<Html> {
    let (campaign, numbers) = (&pen.game.campaign, &pen.game.dealings_ask.names);
    let field = |&number: &u8| {
        let general = campaign.general(BannerId { realm: pen.realm, number })?;
        let old = general.name.clone();
        let on_named = pen.deal(move |it, name: String| {
            it.names.remove(&number);
            it.names.extend((!name.is_empty() && name != old).then_some((number, name)));
        });
        let label = format!(
            "Banner {number}: a {}, with {} renown",
            general.rank(&campaign.affairs().rules).name(),
            general.renown
        );
        let name = pen.dealings.names.get(&number).unwrap_or(&general.name).clone();
        Some(html! { <Name {label} {name} {on_named} /> })
    };
    (!numbers.is_empty()).then(|| {
        html! {
            <section class="card stack tight">
                { heading(campaign, Icon::Shield, "Your generals", "G1") }
                <details>
                    <summary>{ "Name them" }</summary>
                    <div class="stack tight">{ for numbers.iter().filter_map(field) }</div>
                </details>
            </section>
        }
    })
}

#[derive(PartialEq, Properties)]
struct NameProps {
    label: String,
    name: String,
    /// Given the text once the player has finished typing.
    on_named: Callback<String>,
}

#[component]
fn Name(NameProps { label, name, on_named }: &NameProps) -> Html {
    // Held here, so that news from another player, which redraws the panel, does not wipe it.
    let typing = use_state(|| None::<String>);
    let text = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = Callback::from(typing.setter()).reform(move |event: InputEvent| Some(text(&event)));
    let onchange = {
        let (typing, on_named) = (typing.setter(), on_named.clone());
        move |event: Event| {
            on_named.emit(text(&event).trim().into());
            typing.set(None);
        }
    };
    let value = (*typing).clone().unwrap_or_else(|| name.clone());
    html! { <label class="field"><span>{ label }</span><input dir="auto" type="text" autocomplete="off" {value} {oninput} {onchange} /></label> }
}
