//! A realm's books by season, as a chart and tables.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_api::Export;
use warmoot_rules::{
    Date, RealmId,
    economy::{Account, CROWN, Heading, SeasonTotals, Statement, Trade, ledger, statements},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    answer::show,
    game::{Game, heading},
    host::{Host, host},
    records::use_history,
    sitting::use_sitting,
    widgets::{Icon, Tone, bind, choose_bare, empty},
};

type Seasons = BTreeMap<Date, SeasonTotals>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// The switch back to the estates.
    pub views: Html,
}

#[component]
pub fn LedgerPage(Props { game, views }: &Props) -> Html {
    let (campaign, history) = (&game.campaign, use_history(game, 0));
    let briefing = use_sitting().briefing;
    let realm = use_state(|| game.play.me.unwrap_or(RealmId(0)));
    let options: Vec<_> = campaign.realm_ids().map(|it| (it, campaign.name(it))).collect();
    let export = {
        let game = game.clone();
        move |_| {
            let game = game.clone();
            spawn_local(async move {
                match host().export(&game.id, Export::Ledger, &format!("Ledger, {}", game.campaign.date)).await {
                    Ok(Some(saved)) => game.frame.tell(Tone::Good, &saved.to_string()),
                    Ok(None) => {}
                    Err(why) => game.frame.tell_refusal(&why),
                }
            });
        }
    };
    let books = show(&history, "Reading the chronicle", |rounds| {
        let events = || briefing.annals.standing(rounds).flat_map(|round| &round.events);
        let (seasons, statements) = (ledger(*realm, events()), statements(campaign, *realm, events()));
        if statements.is_empty() {
            return empty(Icon::Chart, "Nothing has come in yet", "Crews bring in their work as each season ends.");
        }
        html! {
            <>
                if !trades(&seasons).is_empty() {
                    <section class="card stack tight">{ heading(campaign, Icon::Chart, "Yield by season, in crowns", "E2") }{ chart(&seasons) }</section>
                }
                <section class="card stack tight">
                    { heading(campaign, Icon::Coin, "Crowns and goods", "E9") }
                    { table("Crowns and goods", &statements, |it| &it.stores) }
                    <small>{ "In crowns, with goods at their selling price, stored or waiting for carts. Spent is feed, carts, building \
                        and the extra cost of buying goods. Lost is spoilage, war and unspent crowns." }</small>
                </section>
                if statements.values().any(|it| !it.herds.is_empty()) {
                    <section class="card stack tight">
                        { heading(campaign, Icon::Sprout, "Herds", "E6") }
                        { table("Herds", &statements, |it| &it.herds) }
                        <small>{ "In crowns, with animals at their price. Lost is cold and war. The chart counts the young under Herding." }</small>
                    </section>
                }
            </>
        }
    });
    html! {
        <div class="page ledger">
            <div class="stack">
                <header class="row wrap">
                    <h2 class="grow">{ "The ledger" }</h2>
                    { choose_bare("Realm", options, &realm, bind(&realm)) }
                    <button onclick={export}>{ Icon::Export.html() }{ "Export as CSV" }</button>
                    { views.clone() }
                </header>
                { books }
            </div>
        </div>
    }
}

fn in_crowns(money: i64) -> i64 {
    (money + CROWN / 2) / CROWN
}

/// Those that have brought anything in.
fn trades(seasons: &Seasons) -> Vec<Trade> {
    Trade::ALL.into_iter().filter(|trade| seasons.values().any(|season| season.earned.contains_key(trade))).collect()
}

fn chart(seasons: &Seasons) -> Html {
    const LEFT: f64 = 44.0;
    const RIGHT: f64 = 730.0;
    const TOP: f64 = 14.0;
    const BOTTOM: f64 = 194.0;
    let bars: Vec<_> = seasons.iter().filter(|(date, _)| date.season != warmoot_rules::Season::Muster).collect();
    let total = |season: &SeasonTotals| in_crowns(season.earned.values().sum());
    let most = bars.iter().map(|(_, season)| total(season)).max().unwrap_or(0);
    let step = (most / 40 + 1) * 10;
    let y = |crowns: f64| BOTTOM - crowns / (4 * step) as f64 * (BOTTOM - TOP);
    let slot = (RIGHT - LEFT) / bars.len().max(4) as f64;
    let bar = |(index, (date, season)): (usize, &(&Date, &SeasonTotals))| {
        let (middle, width) = (LEFT + slot * (index as f64 + 0.5), (slot * 0.62).min(64.0));
        let mut floor = 0.0;
        let parts = season.earned.iter().map(|(trade, money)| {
            let (bottom, crowns) = (y(floor), *money as f64 / CROWN as f64);
            floor += crowns;
            html! {
                <rect class={classes!("trade", trade.name().to_lowercase())} x={(middle - width / 2.0).to_string()} y={y(floor).to_string()}
                    width={width.to_string()} height={(bottom - y(floor)).to_string()}>
                    <title>{ format!("{}: {crowns:.0} crowns", trade.name()) }</title>
                </rect>
            }
        });
        html! {
            <g>
                { for parts }
                if index % bars.len().div_ceil(12) == 0 {
                    <text x={middle.to_string()} y="212" text-anchor="middle">{ format!("{:.3}", format!("{:?}", date.season)) }</text>
                    <text x={middle.to_string()} y="227" text-anchor="middle">{ format!("Y{}", date.year) }</text>
                }
            </g>
        }
    };
    let told: String = bars.iter().map(|(date, season)| format!("{date}: {} crowns. ", total(season))).collect();
    html! {
        <>
            <svg class="chart" viewBox="0 0 740 232" role="img" aria-label={told}>
                for crowns in (0..=4).map(|line| line * step) {
                    <path class="rule-line" d={format!("M{LEFT} {}H{RIGHT}", y(crowns as f64))} />
                    <text x={(LEFT - 8.0).to_string()} y={(y(crowns as f64) + 4.0).to_string()} text-anchor="end">{ crowns }</text>
                }
                { for bars.iter().enumerate().map(bar) }
            </svg>
            <ul class="row wrap key">
                for trade in trades(seasons) {
                    <li class="row"><span class={classes!("trade", trade.name().to_lowercase())} />{ trade.name() }</li>
                }
            </ul>
        </>
    }
}

/// Each row adds up, from its opening balance to its closing one.
fn table(name: &'static str, statements: &BTreeMap<Date, Statement>, of: fn(&Statement) -> &Account) -> Html {
    let accounts: Vec<_> = statements.values().map(of).collect();
    let (Some(first), Some(last)) = (accounts.first(), accounts.last()) else { return Html::default() };
    let headings: BTreeSet<_> = accounts.iter().flat_map(|account| account.changes.keys()).collect();
    let row = |title: String, accounts: &[&Account], opening: i64, closing: i64| {
        let change = |heading: &&Heading| {
            let money = accounts.iter().filter_map(|it| it.changes.get(heading)).sum();
            html! { <td class={classes!("number", (money == 0).then_some("nil"))} data-of={heading.name()}>{ signed(money) }</td> }
        };
        html! {
            <tr>
                <th scope="row">{ title }</th>
                <td class="number balance" data-of="Opening">{ exact(opening) }</td>
                { for headings.iter().map(change) }
                <td class="number balance" data-of="Closing">{ exact(closing) }</td>
            </tr>
        }
    };
    let columns = ["Opening"].into_iter().chain(headings.iter().map(|heading| heading.name())).chain(["Closing"]);
    html! {
        <div class="books" tabindex="0" role="group" aria-label={name}>
            <table>
                <thead><tr><th scope="col">{ "Season" }</th>for name in columns { <th scope="col" class="number">{ name }</th> }</tr></thead>
                <tbody>{ for statements.keys().zip(&accounts).map(|(date, it)| row(date.to_string(), &[it], it.opening, it.closing)) }</tbody>
                <tfoot>{ row("In all".into(), &accounts, first.opening, last.closing) }</tfoot>
            </table>
        </div>
    }
}

/// In crowns and unrounded, since rounded figures would not add up.
fn exact(money: i64) -> String {
    format!("{}{}.{:02}", if money < 0 { "−" } else { "" }, money.abs() / CROWN, money.abs() % CROWN)
}

fn signed(money: i64) -> String {
    match money {
        0 => "–".into(),
        1.. => format!("+{}", exact(money)),
        _ => exact(money),
    }
}
