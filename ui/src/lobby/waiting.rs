//! The lobby of everyone but the founder: the map and the terms on which they would play.

use warmoot_api::query;
use warmoot_atlas::Scene;
use yew::prelude::*;

use super::people::{Knocks, Players, PlayersProps, Unseat};
use crate::{founding::unevenness, home::Porch, map::MapView, records::terms, sitting::use_sitting, widgets::set};

#[component]
pub fn Waiting(PlayersProps { lobby }: &PlayersProps) -> Html {
    let (sitting, leaving) = (use_sitting(), use_state(|| false));
    let (view, prospectus) = (&sitting.view, sitting.briefing.prospectus.as_ref());
    let scene = use_memo(prospectus.and_then(|it| it.opening.clone()), |opening| {
        opening.as_ref().map(Scene::of).unwrap_or_default()
    });
    let veil = |text: &str| html! { <div class="empty"><p>{ text }</p></div> };
    let map = match prospectus.map(|it| &it.opening) {
        Some(Some(_)) => html! { <MapView {scene} /> },
        Some(None) => veil("The founder is still working on the map."),
        None => veil("The founder's app has not shared the map. You will see it when the campaign starts."),
    };
    let is_seated = view.me().is_some() && !view.is_guest();
    let how = if sitting.by_file { "Their next turn file will tell you." } else { "You can close the app meanwhile." };
    html! {
        <Porch beside={map}>
            <h2>{ if is_seated { "You have a seat" } else { "You are a guest" } }</h2>
            <p class="soft">{ "The founder starts the campaign once everyone is here. " }{ how }</p>
            <div class="card stack tight"><Players lobby={lobby.clone()} /></div>
            if !lobby.knocks.is_empty() {
                <Knocks knocks={lobby.knocks.clone()} />
            }
            if let Some(opening) = prospectus.filter(|it| it.position.is_some()).and_then(|it| it.opening.as_ref()) {
                <p>{ format!("Play goes on from {}. Whoever has a ruler's name gets that realm.", opening.date) }</p>
            }
            { unevenness(&sitting) }
            { prospectus.map(|it| terms(&it.house_rules(), it.pace, sitting.briefing.schedule.as_ref())) }
            for team in prospectus.iter().flat_map(|it| &it.ruleset.teams) {
                <p>{ "A team: " }<bdi>{ Vec::from_iter(team.iter().map(|realm| lobby.seat_name(*realm))).join(", ") }</bdi></p>
            }
            if is_seated {
                <p><button class="link" onclick={set(&leaving, true)}>{ "Give up your seat" }</button></p>
            } else if sitting.briefing.asks_for_seat {
                <p class="soft">{ "You have asked for a seat, which only the founder can give." }</p>
            } else if view.me().is_some() {
                <button onclick={sitting.act(query::AskForSeat)}>{ "Ask for a seat" }</button>
            }
            if *leaving {
                <Unseat<query::Leave> title="Give up your seat?" verb="Give it up" act={query::Leave} on_close={set(&leaving, false)}
                    text="Someone else can then take it. You stay as a guest, and can ask for a seat again." />
            }
        </Porch>
    }
}
