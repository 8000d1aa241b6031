//! The founder's own part: whether they play, and who is the game master.

use warmoot_api::query;
use yew::prelude::*;

use crate::{
    answer::use_answer,
    sitting::use_sitting,
    widgets::{Check, choose},
};

#[component]
pub fn Organiser() -> Html {
    let sitting = use_sitting();
    let members = use_answer(sitting.here(query::Members), sitting.changes).and_then(Result::ok).unwrap_or_default();
    let members = members.iter().map(|member| (Some(member.key.clone()), member.name.clone()));
    let masters = [(None, "Nobody: the table votes on everything".into())].into_iter().chain(members).collect();
    let master = sitting.briefing.master.as_ref().map(|master| master.key.clone());
    let (leave, sit) = (sitting.act(query::Leave), sitting.act(query::AskForSeat));
    let on_apart = Callback::from(move |is_apart| if is_apart { leave.emit(()) } else { sit.emit(()) });
    let is_apart = sitting.briefing.founder.is_some();
    let on_master = Callback::from(move |key| sitting.frame.send(sitting.here(query::PlanMaster(key))));
    html! {
        <details>
            <summary>{ "Run it as a game master" }</summary>
            <div class="stack tight">
                <Check label="I take no realm" checked={is_apart} on_change={on_apart} />
                { choose("Game master", masters, &master, on_master) }
                <small>{ "They may rule, move a deadline and go on for everyone. They see no sealed orders, and the table can end their powers." }</small>
            </div>
        </details>
    }
}
