//! The first screen: the campaigns in this home, and the ways to begin another.

mod shelf;

use warmoot_api::query;
use warmoot_atlas::Scene;
use warmoot_rules::{Faction, Pattern, Ruler, Shield, Tincture, mapmaking};
use yew::prelude::*;

use crate::{
    answer::use_answer,
    begin::{Begin, Way},
    changes::{Source, use_changes},
    files::ImportButton,
    map::MapView,
    theme::ThemeButton,
    upkeep::OtherWays,
    widgets::{Icon, busy, set, tile},
    words::refused,
};
use shelf::Shelf;

#[component]
pub fn Home() -> Html {
    let way = use_state(|| None);
    let changes = use_changes(Source::Everything);
    let campaigns = use_answer(query::Shelf, changes);
    let content = match &campaigns {
        None => busy("Opening your campaigns"),
        Some(Err(why)) => refused(why),
        Some(Ok(campaigns)) => html! {
            <>
                if !campaigns.is_empty() {
                    <Shelf {campaigns} />
                }
                <section class="stack tight">
                    <h2 class="eyebrow">{ if campaigns.is_empty() { "Begin" } else { "Begin another" } }</h2>
                    { tile(Icon::Swords, "Practise against bots", "Learn by playing. Needs no network.", set(&way, Some(Way::Practise))) }
                    { tile(Icon::Banner, "Found a campaign", "Draw a map and invite your friends.", set(&way, Some(Way::Found))) }
                    { tile(Icon::Letter, "Join a campaign", "Paste the invitation that you were sent.", set(&way, Some(Way::Join))) }
                    <crate::tabletop::SkirmishTile />
                </section>
            </>
        },
    };
    html! {
        <Porch>
            <header class="masthead">
                <img src="icon.svg" alt="" width="60" height="60" />
                <h1>{ "Warmoot" }</h1>
                <p>{ "A map campaign for far-apart friends, with sealed orders, fair dice and no referee." }</p>
            </header>
            { content }
            if matches!(campaigns, Some(Ok(_))) {
                <OtherWays />
            }
            <footer class="row"><ImportButton /><span class="grow" /><ThemeButton /></footer>
            if let Some(chosen) = *way {
                <Begin way={chosen} on_close={set(&way, None)} />
            }
        </Porch>
    }
}

#[derive(PartialEq, Properties)]
pub struct PorchProps {
    /// With none, a map that is only there to be looked at.
    #[prop_or_default]
    pub beside: Option<Html>,
    pub children: Html,
}

/// A column of content beside a map.
#[component]
pub fn Porch(PorchProps { beside, children }: &PorchProps) -> Html {
    html! {
        <main class={classes!("porch", beside.is_some().then_some("with-view"))}>
            <div class="column">{ children.clone() }</div>
            if let Some(beside) = beside {
                <div class="view">{ beside.clone() }</div>
            } else {
                <Backdrop />
            }
        </main>
    }
}

#[component]
fn Backdrop() -> Html {
    let scene = use_memo((), |()| {
        let shields =
            Tincture::ALL.into_iter().zip(Pattern::ALL).map(|(tincture, pattern)| Shield { tincture, pattern });
        let rulers: Vec<_> =
            shields.map(|shield| Ruler { name: String::new(), faction: Faction(String::new()), shield }).collect();
        Scene::bare(&mapmaking::generate(6, 7), &rulers)
    });
    html! { <div class="backdrop" inert=true aria-hidden="true"><MapView {scene} /></div> }
}
