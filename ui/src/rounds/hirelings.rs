//! Gold that goes to others, and what it buys: sealed bids, gifts, the Free Company and the Shadow.

use warmoot_rules::{Hireling, RealmId};
use yew::prelude::*;

use crate::{
    game::{Pen, heading},
    heraldry::who,
    widgets::{Icon, Stepper, choose},
};

pub fn bids(pen: &Pen) -> Option<Html> {
    let (campaign, limit) = (&pen.game.campaign, pen.game.dealings_ask.bid_limit);
    let bid = |&hireling: &Hireling| {
        let on_change = pen.deal(move |it, gold| {
            it.bids.insert(hireling, gold);
            it.bids.retain(|_, gold| *gold > 0);
        });
        html! {
            <li>
                <div class="row">
                    <strong class="grow">{ "The " }{ hireling.name() }</strong>
                    <Stepper label={format!("coins for the {}", hireling.name())} max={limit} {on_change}
                        value={pen.dealings.bids.get(&hireling).copied().unwrap_or(0)} />
                </div>
                <small>{ hireling.effect(&campaign.affairs().rules) }</small>
            </li>
        }
    };
    (limit > 0).then(|| {
        html! {
            <section class={classes!("card", "stack", "tight", (!pen.dealings.bids.is_empty()).then_some("chosen"))}>
                { heading(campaign, Icon::Letter, "Sealed bids", "N1") }
                <small>{ "Only the highest bidder pays. A tie goes to whoever is lowest in the standings." }</small>
                <ul class="stack tight">{ for Hireling::ALL.iter().map(bid) }</ul>
            </section>
        }
    })
}

pub fn gifts(pen: &Pen) -> Option<Html> {
    let (campaign, ask) = (&pen.game.campaign, &pen.game.dealings_ask);
    let gift = |&ally: &RealmId| {
        let on_change = pen.deal(move |it, gold| {
            it.gifts.insert(ally, gold);
            it.gifts.retain(|_, gold| *gold > 0);
        });
        html! {
            <li class="row">
                <span class="grow">{ who(campaign, ally) }</span>
                <Stepper label={format!("coins for {}", campaign.name(ally))} max={ask.credit} {on_change}
                    value={pen.dealings.gifts.get(&ally).copied().unwrap_or(0)} />
            </li>
        }
    };
    (!ask.gifts.is_empty()).then(|| {
        html! {
            <section class="card stack tight">
                { heading(campaign, Icon::Link, "Gold for an ally", "A6") }
                <ul class="stack tight">{ for ask.gifts.iter().map(gift) }</ul>
                <small>{ "It comes out of your credit, and arrives with their income this Winter." }</small>
            </section>
        }
    })
}

pub fn company(pen: &Pen) -> Option<Html> {
    let (campaign, numbers) = (&pen.game.campaign, &pen.game.dealings_ask.company);
    let banners = campaign.banners_of(pen.realm).filter(|banner| numbers.contains(&banner.id.number));
    let options: Vec<_> =
        banners.map(|it| (it.id.number, format!("Banner {} at {}", it.id.number, campaign.place(it.at)))).collect();
    let value = pen.dealings.company.or(numbers.first().copied())?;
    Some(html! {
        <section class="card chosen stack tight">
            { heading(campaign, Icon::Swords, "The Free Company is yours", "N2") }
            { choose("It joins", options, &value, pen.deal(|it, number| it.company = Some(number))) }
            <small>{ Hireling::Company.effect(&campaign.affairs().rules) }</small>
        </section>
    })
}

pub fn shadow(pen: &Pen) -> Option<Html> {
    let (campaign, targets) = (&pen.game.campaign, &pen.game.dealings_ask.shadow);
    let banners = campaign.banners.iter().filter(|banner| targets.contains(&banner.id));
    let banners = banners
        .map(|it| (Some(it.id), format!("{}'s banner {} at {}", campaign.name(it.id.realm), it.id.number, it.at)));
    let options: Vec<_> = [(None, "Nobody yet".into())].into_iter().chain(banners).collect();
    (!targets.is_empty()).then(|| {
        html! {
            <section class="card stack tight">
                { heading(campaign, Icon::Moon, "The Shadow is yours", "N3") }
                { choose("Send him against", options, &pen.dealings.shadow, pen.deal(|it, target| it.shadow = target)) }
                <small>{ Hireling::Shadow.effect(&campaign.affairs().rules) }</small>
            </section>
        }
    })
}
