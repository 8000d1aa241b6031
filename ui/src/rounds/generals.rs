//! Naming one's generals.

use warmoot_rules::BannerId;
use yew::prelude::*;

use crate::{
    game::{Pen, heading},
    widgets::{Entry, Icon},
};

pub fn naming(pen: &Pen) -> Option<Html> {
    let (campaign, numbers) = (&pen.game.campaign, &pen.game.dealings_ask.names);
    let field = |&number: &u8| {
        let general = campaign.general(BannerId { realm: pen.realm, number })?;
        let old = general.name.clone();
        let on_typed = pen.deal(move |it, typed: String| {
            let name = typed.trim().to_owned();
            it.names.remove(&number);
            it.names.extend((!name.is_empty() && name != old).then_some((number, name)));
        });
        let label = format!(
            "Banner {number}: a {}, with {} renown",
            general.rank(&campaign.affairs().rules).name(),
            general.renown
        );
        let value = pen.dealings.names.get(&number).unwrap_or(&general.name).clone();
        Some(html! { <label class="field"><span>{ label }</span><Entry {value} {on_typed} /></label> })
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
