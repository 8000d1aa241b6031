//! The open round: a screen for each kind of decision, and one for when there is none to make.

mod aftermath;
mod agents;
mod backfire;
mod battle;
mod harvest;
mod magic;
mod orders;
mod report;
mod resting;
mod sandbox;
mod sheet;
mod spending;
mod wares;

use warmoot_rules::{Ask, Campaign, Decisions, Hex, Order, Phase, RealmId};
use yew::prelude::*;

use crate::{
    map::{Arrow, Mark, Overlay, Target},
    play::Game,
    widgets::{Icon, Tone, notice, set},
    words::{sentence, shield},
};
pub use harvest::{Harvest, use_harvest};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// Plays the rounds from this one on again.
    pub on_replay: Callback<u32>,
}

#[component]
pub fn Round(Props { game, on_replay }: &Props) -> Html {
    let trying = use_state(|| false);
    if *trying {
        return html! { <sandbox::Sandbox game={game.clone()} on_leave={set(&trying, false)} /> };
    }
    let footer = html! {
        <>
            if game.campaign.phase() == Phase::Orders {
                <button onclick={set(&trying, true)}>{ Icon::Eye.html() }{ "Try moves in the sandbox" }</button>
            }
            <resting::LastRound game={game.clone()} {on_replay} />
        </>
    };
    let Some((realm, ask)) = game.asked() else {
        return html! { <resting::Resting game={game.clone()} {footer} /> };
    };
    let pen = game.pen(realm);
    match ask.clone() {
        Ask::Orders(ask) => html! { <orders::Orders {pen} {ask} {footer} /> },
        Ask::Aftermath(ask) => html! { <aftermath::Aftermath {pen} {ask} {footer} /> },
        Ask::Backfire(offers) => html! { <backfire::Backfire {pen} {offers} {footer} /> },
        Ask::Agents(ask) => html! { <agents::Agents {pen} {ask} {footer} /> },
        Ask::Spending(ask) => html! { <spending::Spending {pen} {ask} {footer} /> },
    }
}

/// The player's decisions in words.
pub fn summary(game: &Game) -> Html {
    let lines = game.play.me.map(|me| game.draft.describe(&game.campaign, me)).unwrap_or_default();
    html! {
        <ul class="summary" aria-label="Your decisions">
            { for lines.iter().map(|line| html! { <li>{ sentence(line) }</li> }) }
            if lines.is_empty() {
                <li>{ "You make no choice in this round." }</li>
            }
        </ul>
    }
}

/// The panel's heading, beside the player's own shield.
fn title(game: &Game, text: &str) -> Html {
    html! { <header class="row">{ game.play.me.map(|me| shield(&game.campaign, me, 30)) }<h2>{ text }</h2></header> }
}

/// A word of guidance, in the first year only.
fn hint(campaign: &Campaign, text: &str) -> Option<Html> {
    (campaign.date.year == 1).then(|| notice(Tone::Hint, text))
}

/// A lit hex that needs no roll.
fn lit(hex: Hex) -> Target {
    Target { hex, roll: String::new(), odds: String::new() }
}

/// Draws a realm's decisions on the map, whatever the round.
fn sketch(overlay: &mut Overlay, campaign: &Campaign, realm: RealmId, decisions: &Decisions, dashed: bool) {
    let mut mark = |hex, text: &str| overlay.marks.push(Mark { hex, text: text.into() });
    let mut arrow = |path, dashed| overlay.arrows.push(Arrow { realm, path, dashed });
    for banner in campaign.banners_of(realm) {
        let number = banner.id.number;
        let pursuit = banner.pursuit.filter(|_| campaign.phase() == Phase::Orders).map(Order::Move);
        match pursuit.or(decisions.orders.get(&number).copied()) {
            _ if decisions.cast.as_ref().is_some_and(|cast| cast.banner == number) => mark(banner.at, "Cast"),
            Some(order @ (Order::Move(_) | Order::March(..))) => {
                arrow([vec![banner.at], order.path()].concat(), dashed)
            }
            Some(order) => mark(banner.at, orders::verb(order)),
            None => {}
        }
        for (rank, hex) in decisions.retreats.get(&number).into_iter().flatten().enumerate() {
            mark(*hex, &format!("Retreat {}", rank + 1));
            if rank == 0 {
                arrow(vec![banner.at, *hex], true);
            }
        }
        if decisions.pursue.get(&number) == Some(&true) {
            mark(banner.at, "Pursue");
        }
        if decisions.trains.contains(&number) {
            mark(banner.at, "Train");
        }
    }
    for scout in campaign.scouts.iter().filter(|scout| scout.realm == realm) {
        if let Some(to) = decisions.scout_moves.get(&scout.number).filter(|to| **to != scout.at) {
            arrow(vec![scout.at, *to], true);
        }
    }
    decisions.scouts.iter().for_each(|hex| mark(*hex, "Scout"));
    decisions.agitator.into_iter().for_each(|hex| mark(hex, "Agitator"));
    for casting in &campaign.castings {
        let caster = casting.banner.realm;
        let aim = if caster == realm { decisions.target } else { decisions.picks.get(&caster).copied() };
        aim.into_iter().for_each(|hex| mark(hex, casting.spell.name()));
    }
}

/// Options for a list of hexes, after one for no hex at all.
fn places(campaign: &Campaign, none: &str, hexes: &[Hex], note: impl Fn(Hex) -> String) -> Vec<(Option<Hex>, String)> {
    let places = hexes.iter().map(|hex| (Some(*hex), format!("{}{}", campaign.place(*hex), note(*hex))));
    [(None, none.into())].into_iter().chain(places).collect()
}
