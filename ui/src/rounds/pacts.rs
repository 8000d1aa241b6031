//! Offering a pact, talking it over, and breaking one.

use std::collections::BTreeSet;

use warmoot_rules::RealmId;
use yew::prelude::*;

use crate::{
    game::{Pen, heading},
    heraldry::{shield, who},
    records::Parley,
    widgets::{Check, Icon, Tone, notice, set},
    words::names,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pen: Pen,
}

#[component]
pub fn Pacts(Props { pen }: &Props) -> Html {
    let (game, campaign, ask, me) = (&pen.game, &pen.game.campaign, &pen.game.dealings_ask, pen.realm);
    let (affairs, talking) = (campaign.affairs(), use_state(|| None::<RealmId>));
    let has_offered = |realm: &RealmId| affairs.offers.contains(&[*realm, me]);
    let suitors: Vec<_> = ask.ally.iter().copied().filter(has_offered).collect();
    // Once only, so that it does not close under the player who clears the last offer.
    let starts_open = *use_memo((), |()| !suitors.is_empty() || !pen.dealings.ally.is_empty());
    let allies: Vec<_> = campaign.allies(me).collect();
    if ask.ally.is_empty() && allies.is_empty() && !affairs.is_forsworn(me) {
        return Html::default();
    }

    let talk = |realm: RealmId| {
        let name = format!("Talk it over with {}", campaign.name(realm));
        (!game.is_bot(realm)).then(|| Icon::Talk.button(&name, set(&talking, Some(realm))))
    };
    let ally = |&realm: &RealmId| {
        let breaks = pen.dealings.breaks.contains(&realm);
        html! {
            <li class="stack tight">
                <div class="row">
                    <span class="grow">{ who(campaign, realm) }</span>
                    <span class="chip good">{ if affairs.has_pact(me, realm) { "Your ally" } else { "Your team-mate" } }</span>
                    { talk(realm) }
                </div>
                if ask.breaks.contains(&realm) {
                    <Check label={format!("Break your pact with {}", campaign.name(realm))} checked={breaks}
                        on_change={pen.deal(move |it, on| tick(&mut it.breaks, realm, on))} />
                }
                if breaks {
                    { notice(Tone::Bad, format!(
                        "It ends before anyone moves. Unless they break it too, you are forsworn until next Winter ends: \
                         you make no pact, and they add {} points against you.", affairs.rules.vengeance_points,
                    )) }
                }
            </li>
        }
    };
    let offer = |&realm: &RealmId| {
        html! {
            <li class="row">
                { shield(campaign, realm, 20) }
                <div class="grow">
                    <Check label={format!("Offer {} a pact", campaign.name(realm))} checked={pen.dealings.ally.contains(&realm)}
                        on_change={pen.deal(move |it, on| tick(&mut it.ally, realm, on))} />
                </div>
                { talk(realm) }
            </li>
        }
    };
    html! {
        <section class="card stack tight pacts">
            if affairs.rules.ally_limit > 0 {
                { heading(campaign, Icon::Link, "Pacts", "A1") }
            } else {
                { heading(campaign, Icon::Link, "Your team", "A7") }
            }
            if affairs.is_forsworn(me) {
                <small>{ "You are forsworn, and make no pact until next Winter ends." }</small>
            }
            if !allies.is_empty() {
                <ul class="stack tight">{ for allies.iter().map(ally) }</ul>
            }
            if !suitors.is_empty() {
                { notice(Tone::Hint, html! { <>{ names(campaign, &suitors) }{ " offered you a pact last time." }</> }) }
            }
            if !ask.ally.is_empty() {
                <details open={starts_open}>
                    <summary>{ "Make an offer" }</summary>
                    <small>{ "You are allies if you name each other in the same round. Everyone sees an offer afterwards." }</small>
                    <ul>{ for ask.ally.iter().map(offer) }</ul>
                    if pen.dealings.ally.iter().any(|realm| game.is_bot(*realm) && !has_offered(realm)) {
                        <small>{ "A bot hears of your offer once the seals open. Offer again next time for its answer." }</small>
                    }
                </details>
            }
            if let Some(with) = *talking {
                <Parley game={game.clone()} {with} on_close={set(&talking, None)} />
            }
        </section>
    }
}

fn tick(realms: &mut BTreeSet<RealmId>, realm: RealmId, on: bool) {
    _ = if on { realms.insert(realm) } else { realms.remove(&realm) };
}
