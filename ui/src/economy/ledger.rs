//! A realm's books by season, as a chart and a table.

use std::collections::BTreeMap;

use warmoot_api::Export;
use warmoot_rules::{
    Date, RealmId,
    economy::{CROWN, SeasonTotals, Trade, ledger},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    node::{self, show},
    play::{Game, heading},
    records::use_history,
    widgets::{Icon, Select, Tone, bind, empty},
    words::sentence,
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
    let realm = use_state(|| game.play.me.unwrap_or(RealmId(0)));
    let options: Vec<_> = campaign.realm_ids().map(|it| (it, campaign.name(it))).collect();
    let export = {
        let game = game.clone();
        move |_| {
            let game = game.clone();
            spawn_local(async move {
                match node::export(&game.id, Export::Ledger, &format!("Ledger, {}", game.campaign.date)).await {
                    Ok(Some(file)) => game.frame.tell(Tone::Good, &format!("Saved as {file}")),
                    Ok(None) => {}
                    Err(why) => game.frame.tell(Tone::Bad, &sentence(&why)),
                }
            });
        }
    };
    let books = show(&history, "Reading the chronicle", |rounds| {
        let seasons = ledger(*realm, rounds.iter().flat_map(|round| &round.events));
        if seasons.values().all(|season| season.earned.is_empty()) {
            return empty(Icon::Chart, "Nothing has come in yet", "Crews bring in their work as each season ends.");
        }
        html! {
            <>
                <section class="card stack tight">{ heading(campaign, Icon::Chart, "Yield by season, in crowns", "E2") }{ chart(&seasons) }</section>
                <section class="card stack tight">{ heading(campaign, Icon::Coin, "The books", "E9") }{ table(&seasons) }</section>
            </>
        }
    });
    html! {
        <div class="page ledger">
            <div class="stack">
                <header class="row wrap">
                    <h2 class="grow">{ "The ledger" }</h2>
                    <Select<RealmId> label="Realm" bare=true {options} value={*realm} on_change={bind(&realm)} />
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

fn earned(season: &SeasonTotals, trade: Trade) -> i64 {
    season.earned.get(&trade).copied().unwrap_or_default()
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

fn table(seasons: &Seasons) -> Html {
    type Column = (&'static str, Box<dyn Fn(&SeasonTotals) -> i64>);
    let income = |trade: Trade| -> Column { (trade.name(), Box::new(move |season| in_crowns(earned(season, trade)))) };
    let mut columns: Vec<_> = trades(seasons).into_iter().map(income).collect();
    if seasons.values().any(|season| season.captured > 0) {
        columns.push(("Captured", Box::new(|season| in_crowns(season.captured))));
    }
    columns.push(("Spent", Box::new(|season| in_crowns(season.spent))));
    columns.push(("Lost", Box::new(|season| in_crowns(season.lost))));
    columns.push(("Gold bought", Box::new(|season| season.gold.into())));
    let cell = |number: i64| html! { <td class="number">if number == 0 { { "–" } } else { { number } }</td> };
    html! {
        <>
            <div class="books" tabindex="0" role="group" aria-label="The books">
                <table>
                    <thead><tr><th scope="col">{ "Season" }</th>for (name, _) in &columns { <th scope="col" class="number">{ *name }</th> }</tr></thead>
                    <tbody>
                        for (date, season) in seasons {
                            <tr><th scope="row">{ date.to_string() }</th>{ for columns.iter().map(|(_, of)| cell(of(season))) }</tr>
                        }
                    </tbody>
                    <tfoot><tr><th scope="row">{ "In all" }</th>{ for columns.iter().map(|(_, of)| cell(seasons.values().map(of).sum())) }</tr></tfoot>
                </table>
            </div>
            <small>{ "In crowns, with goods at their selling price. Spent is feed, carts and building. Lost is spoilage, cold, war and unspent crowns." }</small>
        </>
    }
}
