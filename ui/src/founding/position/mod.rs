//! Setting out a campaign that is already under way.

mod edit;
mod holding;
mod results;

use std::rc::Rc;

use warmoot_api::query;
use warmoot_atlas::Scene;
use warmoot_rules::{Campaign, Map, Position, RealmId, Ruler, Season};
use yew::prelude::*;

use crate::{
    map::ShieldIcon,
    sitting::use_sitting,
    widgets::{Check, Tone, notice, toggle},
    words::sentence,
};
pub use edit::Setter;

/// The realm that is being set out, and whether a press on the map places its banners or paints its land.
#[derive(Clone, Copy, PartialEq)]
pub struct Hand {
    pub realm: RealmId,
    pub has_banner: bool,
}

/// The position, and how to change it. What the founder has set runs ahead of what is saved.
#[hook]
pub fn use_position() -> (Option<Rc<Position>>, Callback<Option<Position>>) {
    let (sitting, chosen) = (use_sitting(), use_state(|| None));
    let saved = || sitting.briefing.prospectus.as_ref()?.position.as_deref().cloned().map(Rc::new);
    let position = (*chosen).clone().unwrap_or_else(saved);
    let keep = Callback::from(move |position: Option<Position>| {
        sitting.frame.send(sitting.here(query::PlanPosition(position.clone().map(Box::new))));
        chosen.set(Some(position.map(Rc::new)));
    });
    (position, keep)
}

/// The map with the position on it. Its land changes hands as it will at the start.
pub fn scene(map: &Map, rulers: &[Ruler], position: &Position) -> Scene {
    let mut scene =
        Scene { banners: position.banners.clone(), scouts: position.scouts.clone(), ..Scene::bare(map, rulers) };
    for tile in scene.map.tiles.values_mut().filter(|tile| tile.settlement == Some(warmoot_rules::Settlement::Capital))
    {
        tile.owner = tile.owner.map(|owner| position.captors.get(&owner).copied().unwrap_or(owner));
    }
    for banner in &position.banners {
        scene.map.tiles.entry(banner.at).and_modify(|tile| tile.owner = Some(banner.id.realm));
    }
    scene
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setter: Setter,
    pub hand: Hand,
    pub on_hand: Callback<Hand>,
}

#[component]
pub fn PositionForm(Props { setter, hand, on_hand }: &Props) -> Html {
    let (sitting, hand) = (use_sitting(), *hand);
    let prospectus = sitting.briefing.prospectus.as_ref();
    let pick = |(realm, name): (RealmId, String)| {
        html! {
            <button type="button" class="quiet" aria-pressed={(hand.realm == realm).to_string()} onclick={on_hand.reform(move |_| Hand { realm, ..hand })}>
                <ShieldIcon arms={setter.scene.arms(realm)} size={32} /><bdi class="clip">{ name }</bdi>
            </button>
        }
    };
    let tool = |name: &str, has_banner: bool| {
        toggle(name, hand.has_banner == has_banner, on_hand.reform(move |_| Hand { has_banner, ..hand }))
    };
    html! {
        <div class="stack position">
            { edit::date("Play goes on from", "years gone", setter.now.date, setter.years, &setter.on(|position, date| position.date = date)) }
            if setter.now.date.season == Season::Winter {
                <Check label="This Winter's income is in" checked={setter.now.is_spending} on_change={setter.on(|it, is_in| it.is_spending = is_in)} />
            }
            { prospectus.and_then(|it| it.fault.as_deref()).map(|fault| notice(Tone::Bad, sentence(fault))) }
            <div class="palette"><fieldset><legend>{ "Realm" }</legend><div>{ for setter.realms().into_iter().map(pick) }</div></fieldset></div>
            <div class="row" role="group" aria-label="On the map">{ tool("Paint its land", false) }{ tool("Place its banners", true) }</div>
            <holding::Holding setter={setter.clone()} realm={hand.realm} />
            <results::Results setter={setter.clone()} />
            { prospectus.and_then(|it| it.opening.as_ref()).map(scores) }
            <p><button class="link" onclick={setter.keep.reform(|_| None)}>{ "Forget this, and start with the muster" }</button></p>
        </div>
    }
}

/// To check against the club's own. They come last, since their length changes with every stroke.
fn scores(opening: &Campaign) -> Html {
    let scores: Vec<_> =
        opening.standings().iter().map(|it| format!("{} {}", opening.name(it.realm), it.score)).collect();
    notice(Tone::Plain, format!("Scores: {}.", scores.join(", ")))
}
