//! Equinox magic: asking for the spell die, and then aiming the spell.

use warmoot_rules::{Cast, Order, OrdersAsk, Spell, SpellOffer};
use yew::prelude::*;

use super::panel::places;
use crate::{
    game::{Pen, heading},
    map::Ring,
    widgets::{Check, Icon, choose, die},
    words::{percent, sentence},
};

pub fn casting(pen: &Pen, ask: &OrdersAsk) -> Html {
    let (campaign, cast) = (&pen.game.campaign, pen.decisions.cast.as_ref());
    let caster = |&banner: &u8| {
        let on_change = pen.on(move |decisions, on: bool| {
            decisions.cast = on.then(|| Cast { banner, reroll: Default::default() });
            decisions.orders.insert(banner, Order::Hold);
        });
        let checked = cast.is_some_and(|cast| cast.banner == banner);
        html! { <Check label={format!("Hold banner {banner} and cast a spell")} {checked} {on_change} /> }
    };
    let spell = |(face, spell): (u8, &Spell)| {
        let on_change = pen.on(move |decisions, on: bool| {
            if let Some(cast) = &mut decisions.cast {
                _ = if on { cast.reroll.insert(face.into()) } else { cast.reroll.remove(&face.into()) };
            }
        });
        html! {
            <li class="spell">
                { die(face) }
                <div>
                    <strong>{ spell.name() }{ " " }</strong><small>{ sentence(&spell.effect(&campaign.settings)) }</small>
                    if let Some(cast) = cast.filter(|_| ask.sage) {
                        <Check label={format!("Have the Sage re-roll a {face}")} checked={cast.reroll.contains(&face.into())} {on_change} />
                    }
                </div>
            </li>
        }
    };
    html! {
        <section class="card stack tight">
            { heading(campaign, Icon::Spark, "Equinox magic", "Q1") }
            { for ask.casters.iter().map(caster) }
            <details open={cast.is_some()}>
                <summary>{ "A die picks the spell; you aim it afterwards" }</summary>
                <ul class="stack tight">{ for (1..).zip(Spell::table(campaign.date.season)).map(spell) }</ul>
            </details>
        </section>
    }
}

/// A ring at the edge of the sure range, and at every second hex beyond.
pub fn rings(offer: &SpellOffer) -> Vec<Ring> {
    let odds: std::collections::BTreeMap<_, _> = offer.targets.iter().map(|it| (it.distance, it.odds)).collect();
    let rings = odds.into_iter().filter(|(distance, _)| *distance > 0 && distance % 2 == 0);
    rings.map(|(radius, odds)| Ring { centre: offer.from, radius, label: percent(odds) }).collect()
}

pub fn aiming(pen: &Pen, offer: &SpellOffer, tool: Option<Html>) -> Html {
    let campaign = &pen.game.campaign;
    let target = |hex| offer.targets.iter().find(|target| target.hex == hex);
    let hexes: Vec<_> = offer.targets.iter().map(|target| target.hex).collect();
    let options = places(campaign, "No target", &hexes, |hex| {
        let owner = campaign.map.tiles.get(&hex).and_then(|tile| tile.owner);
        let owner = owner.map_or("neutral".into(), |owner| campaign.name(owner));
        format!(", {owner}: {}", percent(target(hex).map_or(0, |target| target.odds)))
    });
    html! {
        <section class="card stack tight">
            { heading(campaign, Icon::Spark, offer.spell.name(), "Q3") }
            <p>{ sentence(&offer.spell.effect(&campaign.settings)) }</p>
            { tool }
            { choose("Target", options, &pen.decisions.target, pen.on(|decisions, hex| decisions.target = hex)) }
            if let Some(target) = pen.decisions.target.and_then(target) {
                <p><strong>{ percent(target.odds) }</strong>{ format!(" to land: two dice must make {} or more.", target.distance) }</p>
            }
            <small>{ "If it falls short, an opponent turns it on one of your own hexes." }</small>
        </section>
    }
}
