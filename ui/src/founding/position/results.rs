//! The battles that a campaign had fought before it was brought here.

use warmoot_rules::{Date, Fought, Hex, RealmId, Season};
use yew::prelude::*;

use super::edit::{Setter, date};
use crate::widgets::{Check, Icon, bind, choose};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setter: Setter,
}

#[component]
pub fn Results(Props { setter }: &Props) -> Html {
    let (winner, loser, is_draw) = (use_state(|| RealmId(0)), use_state(|| RealmId(1)), use_state(|| false));
    let (place, when) = (use_state(|| None::<Option<Hex>>), use_state(|| Date { year: 1, season: Season::Spring }));
    let land = setter.scene.map.land().map(|(hex, tile)| (Some(Some(hex)), format!("{hex} {}", tile.name)));
    let places = [(None, "Choose…".into()), (Some(None), "Nowhere: a raid".into())].into_iter().chain(land).collect();
    let fought = place.filter(|_| *winner != *loser);
    let fought = fought.map(|hex| Fought::new(*when, hex, [*winner, *loser], Some(*winner).filter(|_| !*is_draw)));
    let line = |(index, it): (usize, &Fought)| {
        let [first, second] = [it.winner.unwrap_or(it.realms[0]), it.opponent(it.winner.unwrap_or(it.realms[0]))]
            .map(|it| setter.scene.name(it));
        let place = it.hex.map_or("in a raid".into(), |hex| format!("at {hex}"));
        let text =
            format!("{}: {first} {} {second} {place}", it.date, if it.winner.is_some() { "beat" } else { "drew with" });
        let remove = setter.on(move |position, _| _ = position.affairs.results.remove(index));
        html! { <li class="row"><span class="grow">{ &text }</span>{ Icon::Close.button(&format!("Remove {text}"), remove) }</li> }
    };
    html! {
        <div class="stack tight">
            <h2 class="eyebrow">{ "Results so far" }</h2>
            <ul>{ for setter.now.affairs.results.iter().enumerate().map(line) }</ul>
            <div class="pair">
                { choose("Winner", setter.realms(), &*winner, bind(&winner)) }
                { choose("Loser", setter.realms(), &*loser, bind(&loser)) }
            </div>
            <Check label="It was a draw" checked={*is_draw} on_change={bind(&is_draw)} />
            { choose("Where", places, &*place, bind(&place)) }
            { date("When", "years before the battle", *when, setter.now.date.year, &bind(&when)) }
            <button class="small" disabled={fought.is_none()} onclick={setter.on(move |position, _| position.affairs.results.extend(fought))}>
                { "Add this result" }
            </button>
        </div>
    }
}
