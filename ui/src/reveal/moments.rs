//! The steps of a reveal that get a picture of their own: a betrayal, and the bids.

use warmoot_rules::{Affair, Campaign, Event, Hireling, What};
use yew::prelude::*;

use crate::heraldry::shield;

/// Hidden from screen readers, since the step's lines say the same.
pub fn moment(campaign: &Campaign, events: &[Event]) -> Option<Html> {
    let betrayal = events.iter().filter(|event| event.what == What::Affair(Affair::Betrayed));
    let betrayal = betrayal.filter_map(|event| event.realm.zip(event.rival)).map(|(traitor, betrayed)| {
        html! {
            <div class="betrayal" aria-hidden="true">
                { shield(campaign, traitor, 72) }
                <svg class="crack" viewBox="0 0 24 90"><path d="M15 2L7 28l11 14L6 62l7 26" /></svg>
                { shield(campaign, betrayed, 72) }
            </div>
        }
    });
    let pictures: Vec<_> =
        betrayal.chain(Hireling::ALL.iter().filter_map(|lot| auction(campaign, events, *lot))).collect();
    (!pictures.is_empty()).then(|| pictures.into_iter().collect())
}

fn auction(campaign: &Campaign, events: &[Event], lot: Hireling) -> Option<Html> {
    let is_hire =
        |event: &&Event| matches!(event.what, What::Affair(Affair::Hired { hireling, .. }) if hireling == lot);
    let winner = events.iter().find(is_hire)?.realm;
    let card = |event: &Event| match (&event.what, event.realm) {
        (&What::Affair(Affair::Bid { hireling, gold }), Some(realm)) if hireling == lot => Some(html! {
            <div class={classes!("bid", (event.realm == winner).then_some("won"))}>
                { shield(campaign, realm, 26) }<strong>{ gold }</strong><small class="clip"><bdi>{ campaign.name(realm) }</bdi></small>
            </div>
        }),
        _ => None,
    };
    Some(html! {
        <div class="auction" aria-hidden="true">
            <h3>{ "The " }{ lot.name() }</h3>
            <div class="row wrap">{ for events.iter().filter_map(card) }</div>
        </div>
    })
}
