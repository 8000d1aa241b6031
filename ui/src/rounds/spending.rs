//! The Spending round, at the muster and each Winter.

use warmoot_rules::{Agent, Hex, Ledger, Season, SpendingAsk};
use yew::prelude::*;

use super::{
    generals, hirelings,
    pacts::Pacts,
    panel::{hint, places, title},
    sketch::{lit, sketch},
    wares::{Commission, Items},
};
use crate::{
    economy::StewardCard,
    game::{Board, Pen, heading},
    map::{Mark, Overlay},
    widgets::{Check, Icon, Stepper, Tone, choose_bare, maybe, notice, set, toggle},
    words::count,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pen: Pen,
    pub ask: SpendingAsk,
    pub footer: Html,
}

#[component]
pub fn Spending(Props { pen, ask, footer }: &Props) -> Html {
    let (campaign, decisions) = (&pen.game.campaign, &pen.decisions);
    let placing = use_state(|| false);
    let cost = campaign.cost(decisions);
    let muster = campaign.date.season == Season::Muster;
    let mut overlay = Overlay::default();
    sketch(&mut overlay, campaign, pen.realm, decisions, false);
    if let Some(hex) = campaign.realm(pen.realm).and_then(|realm| realm.hq).filter(|_| muster) {
        overlay.marks.push(Mark { hex, text: "Your realm".into() });
    }
    if *placing {
        overlay.targets.extend(ask.scout_hexes.iter().copied().map(lit));
    }
    let place = {
        let (pen, placing) = (pen.clone(), placing.clone());
        Callback::from(move |hex| {
            pen.write(|decisions| decisions.scouts.push(hex));
            placing.set(false);
        })
    };
    let scout = |(index, hex): (usize, &Hex)| {
        html! {
            <li class="row bought">
                <span class="grow">{ format!("Scout at {}", campaign.place(*hex)) }</span>
                { Icon::Close.button(&format!("Remove the scout at {hex}"), pen.on(move |it, _| _ = it.scouts.remove(index))) }
            </li>
        }
    };
    let train = |&number: &u8| {
        let at = campaign.banners_of(pen.realm).find(|banner| banner.id.number == number);
        let label =
            format!("Train for banner {number}{}", at.map_or(String::new(), |banner| format!(" at {}", banner.at)));
        let on_change =
            pen.on(move |it, on: bool| _ = if on { it.trains.insert(number) } else { it.trains.remove(&number) });
        html! { <Check {label} checked={decisions.trains.contains(&number)} {on_change} /> }
    };
    let settings = &campaign.settings;
    html! {
        <Board {campaign} scene={&pen.game.scene} {overlay} on_hex={&place} on_escape={set(&placing, false)}
            ribbon={placing.then(|| Html::from("Pick a lit hex to place the scout."))}>
            { title(&pen.game, if muster { "The muster" } else { "Winter's spending" }) }
            { purse([("You have", ask.gold), ("This costs", cost), ("You will lose", ask.gold.saturating_sub(cost))], cost < ask.gold) }
            if muster {
                { hint(campaign, "Equip your realm for its first year, then review and seal. Gold cannot be saved.") }
            }
            <StewardCard game={pen.game.clone()} />
            if ask.last {
                { notice(Tone::Plain, "This is the last Winter, so a stake or an Artefact would never come back.") }
            }
            { campaign.realm(pen.realm).and_then(|realm| realm.ledger).filter(|_| !muster).map(|ledger| accounts(ledger, campaign.edition())) }
            { hirelings::company(pen) }
            <section class="card stack tight">
                { heading(campaign, Icon::Banner, "Baggage trains", "B10") }
                <small>{ format!("{} gold each for the year. Adds {} points and a trick at each battle.", ask.train_cost, settings.train_points) }</small>
                { for ask.train_banners.iter().map(train) }
            </section>
            if ask.scout_limit > 0 {
                <section class="card stack tight">
                    { heading(campaign, Icon::Eye, "Scouts", "M7") }
                    <small>{ format!(
                        "{} gold each for the year, and {} at most. Adds {} points to a battle in or next to its hex.",
                        ask.scout_cost, count(ask.scout_limit as usize, "scout"), settings.scout_points,
                    ) }</small>
                    <ul class="stack tight">{ for decisions.scouts.iter().enumerate().map(scout) }</ul>
                    <div class="row">
                        { toggle("Place on the map", *placing, set(&placing, !*placing)) }
                        <div class="grow">
                            { choose_bare("Place a scout", places(campaign, "or pick a hex…", &ask.scout_hexes, |_| String::new()), &None::<Hex>,
                                maybe(&place, |hex| hex)) }
                        </div>
                    </div>
                </section>
            }
            <Items pen={pen.clone()} ask={ask.clone()} />
            <Commission pen={pen.clone()} ask={ask.clone()} />
            if ask.stake_limit > 0 {
                <section class="card stack tight">
                    { heading(campaign, Icon::Coin, "The Merchant", "W6") }
                    <small>{ Agent::Merchant.effect(settings) }</small>
                    <div class="row">
                        <strong class="grow">{ "Your stake" }</strong>
                        <Stepper label="coins staked" value={decisions.stake} max={ask.stake_limit}
                            on_change={pen.on(|it, stake| it.stake = stake)} />
                    </div>
                </section>
            }
            <Pacts pen={pen.clone()} />
            { generals::naming(pen) }
            { footer.clone() }
        </Board>
    }
}

/// Three sums of gold that stay in sight while the panel scrolls.
pub fn purse(sums: [(&str, u32); 3], wasteful: bool) -> Html {
    html! {
        <dl class={classes!("purse", wasteful.then_some("wasteful"))} aria-live="polite">
            for (label, gold) in sums {
                <div><dt>{ label }</dt><dd>{ gold }<small>{ " gold" }</small></dd></div>
            }
        </dl>
    }
}

fn accounts(ledger: Ledger, edition: u32) -> Html {
    let lines = [
        ("From your hexes", "+", ledger.harvest),
        ("Bounties and windfalls", "+", ledger.windfalls),
        ("From the Merchant", "+", ledger.banked),
        ("From your estates", "+", ledger.estates),
        ("Last Winter's debt", "−", ledger.old_debt),
        (if edition > 1 { "Agents, bids and gifts" } else { "Agents" }, "−", ledger.agents),
        ("Debt carried forward", "", ledger.debt),
    ];
    html! {
        <details>
            <summary>{ "This Winter's accounts" }</summary>
            <table>
                <tbody>
                    for (label, sign, gold) in lines.into_iter().filter(|(.., gold)| *gold > 0) {
                        <tr><th scope="row">{ label }</th><td class="number">{ sign }{ gold }</td></tr>
                    }
                </tbody>
            </table>
        </details>
    }
}
