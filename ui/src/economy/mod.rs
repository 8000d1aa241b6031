//! The Economy tab, which only a campaign with the resource economy has.

mod holdings;
mod layer;
mod ledger;
mod office;
mod site;

use warmoot_atlas::Scene;
use warmoot_rules::{
    Hex, RealmId, Season,
    economy::{CROWN, Estates, Plan, crowns},
};
use yew::prelude::*;

use crate::{
    game::{Board, Game, GameProps, heading},
    heraldry::shield,
    map::{Mark, Overlay, Target},
    widgets::{Icon, Tone, notice, set, toggle},
    words::{capital, count, sentence},
};
use office::Office;

/// A context: opens the Economy tab.
#[derive(Clone, PartialEq)]
pub struct OpenEconomy(pub Callback<()>);

#[component]
pub fn EconomyPage(GameProps { game }: &GameProps) -> Html {
    let in_ledger = use_state(|| false);
    let chosen = use_state_eq(|| None::<Hex>);
    let office = use_memo(game.clone(), Office::new);
    // The land as the plan would leave it, with no banners in the way of the tags.
    let shown = office.as_ref().as_ref().map_or(&*game.campaign, |office| &office.after);
    let scene = Scene { banners: Vec::new(), scouts: Vec::new(), ..Scene::of(shown) };
    let scene = use_memo(scene, Scene::clone);
    let views = html! {
        <div class="row" role="group" aria-label="View">
            { toggle("Estates", !*in_ledger, set(&in_ledger, false)) }
            { toggle("Ledger", *in_ledger, set(&in_ledger, true)) }
        </div>
    };
    if *in_ledger {
        return html! { <ledger::LedgerPage game={game.clone()} {views} /> };
    }
    let campaign = &game.campaign;
    let Some((office, estates)) = office.as_ref().as_ref().and_then(|it| Some((it, it.after.estates()?))) else {
        let overlay = Overlay { layer: layer::resources(campaign, None), ..Overlay::default() };
        return html! {
            <Board {campaign} scene={&scene} {overlay}>
                <header class="row"><h2 class="grow">{ "The estates" }</h2>{ views }</header>
                <p class="soft">{ "Pick any hex to see what it holds." }</p>
                { layer::legend() }
            </Board>
        };
    };
    let lit = |hex| Target { hex, roll: String::new(), odds: String::new() };
    let planned =
        office.plan.projects.iter().filter_map(|it| Some((it.at?, capital(&it.building.counted(it.count.into())))));
    let overlay = Overlay {
        targets: campaign.hexes_of(office.realm).filter(|hex| chosen.is_none_or(|it| it == *hex)).map(lit).collect(),
        marks: planned.map(|(hex, text)| Mark { hex, text }).collect(),
        layer: layer::resources(&office.after, Some(office.realm)),
        ..Overlay::default()
    };
    let choose: Callback<Option<Hex>> = chosen.setter().into();
    let ribbon =
        (office.is_open() && chosen.is_none()).then(|| Html::from("Pick a lit hex to put a crew to work or to build."));
    html! {
        <Board {campaign} scene={&scene} {overlay} {ribbon} aiming={chosen.is_some()} on_hex={choose.reform(Some)}
            on_escape={set(&chosen, None)}>
            <header class="row">{ shield(campaign, office.realm, 30) }<h2 class="grow">{ "Your estates" }</h2>{ views }</header>
            { figures(office, estates) }
            if let Some(hex) = *chosen {
                { site::card(office, estates, hex, set(&chosen, None)) }
                { warnings(office) }
            } else {
                { guidance(game, office) }
                { warnings(office) }
                { crews(office, estates, &choose) }
                { holdings::stores(office, estates) }
                { holdings::transport(office, estates) }
                { deeds(office) }
                <details><summary>{ "What the map's signs mean" }</summary>{ layer::legend() }</details>
            }
        </Board>
    }
}

/// Stands in the muster and the Agents round, so that nobody seals without knowing what the steward will do.
#[component]
pub fn StewardCard(GameProps { game }: &GameProps) -> Html {
    let (open, office) = (use_context::<OpenEconomy>(), use_memo(game.clone(), Office::new));
    let Some((office, OpenEconomy(open))) = office.as_ref().as_ref().filter(|it| it.is_open()).zip(open) else {
        return Html::default();
    };
    let year = office.after.estates().map(|estates| outlook(estates, office.realm)).unwrap_or_default();
    html! {
        <section class="card stack tight">
            { heading(&game.campaign, Icon::Sprout, "Your estates", "E1") }
            <small>{ format!("{year} {}", takings(office)) }</small>
            <div class="row">
                <button class="grow" onclick={open.reform(|_| ())}>{ "Plan the estates" }</button>
                if !office.warnings.is_empty() {
                    <span class="chip hint">{ Icon::Warning.html() }{ count(office.warnings.len(), "warning") }</span>
                }
            </div>
        </section>
    }
}

fn outlook(estates: Estates, realm: RealmId) -> String {
    let (crews, worth) = (count(estates.posts(realm).len(), "crew"), estates.expected(realm) / CROWN * CROWN);
    match estates.has_a_future() {
        true => format!("With {crews} at work, the coming year should bring about {}.", crowns(worth)),
        false => "No further Winter comes, so only what you sell or build now will count.".into(),
    }
}

fn takings(office: &Office) -> String {
    let (campaign, gold) = (&office.game.campaign, office.gold);
    match campaign.estates().filter(|_| gold > 0) {
        Some(it) => format!(
            "The steward will buy {gold} gold, if your hexes pay {} or more.",
            gold * it.figures.income_per_gold
        ),
        None if campaign.date.season == Season::Muster => String::new(),
        None => "The steward has too little to sell to buy any gold.".into(),
    }
}

fn figures(office: &Office, estates: Estates) -> Html {
    let realm = office.realm;
    let figure = |label: &str, value: String, unit: String| html! { <div><dt>{ label }</dt><dd>{ value }<small>{ unit }</small></dd></div> };
    let stores = estates.estate(realm).stores.wares();
    let worth: i64 = stores.into_iter().map(|(ware, amount)| amount * estates.figures.price(ware)).sum();
    html! {
        <dl class="purse" aria-live="polite">
            { figure("Crews at work", estates.posts(realm).len().to_string(), format!(" of {}", estates.crews(realm))) }
            { figure("A year's yield", (estates.expected(realm) / CROWN).to_string(), " crowns".into()) }
            if office.planning && office.after.date.season == Season::Winter {
                { figure("This Winter", office.gold.to_string(), " gold".into()) }
            } else {
                { figure("In store", (worth / CROWN).to_string(), " crowns".into()) }
            }
        </dl>
    }
}

fn guidance(game: &Game, office: &Office) -> Html {
    if !office.is_open() {
        let why = if office.planning {
            "Your plan is sealed."
        } else {
            "Crews keep to their orders until Winter's Agents round."
        };
        return notice(Tone::Plain, why);
    }
    let (campaign, realm, draft) = (game.campaign.clone(), office.realm, game.draft.decisions.plan.clone());
    let suggest = office.replace("The steward has planned your crews, herds and carts afresh.", move || {
        campaign.estates().map(|estates| estates.suggest_around(realm, &draft)).unwrap_or_default()
    });
    let (muster, blank) = (game.campaign.date.season == Season::Muster, game.draft.decisions.plan == Plan::default());
    let funds = game.campaign.estates().map_or(0, |estates| estates.figures.muster_crowns);
    html! {
        <>
            if muster {
                { notice(Tone::Hint, format!("Your steward has {funds} crowns for carts and animals. \
                    {}", if blank { "This is his plan, and it stands unless you change it." } else { "What he does not spend is lost." })) }
            } else {
                <small>{ takings(office) }</small>
            }
            <div class="row">
                <button class="grow" onclick={suggest}>{ Icon::Spark.html() }{ "Suggest a plan" }</button>
                if !blank {
                    <button class="quiet" onclick={office.replace("Your plan is cleared.", Plan::default)}>{ Icon::Undo.html() }{ "Undo my changes" }</button>
                }
            </div>
        </>
    }
}

fn warnings(office: &Office) -> Html {
    html! {
        if !office.warnings.is_empty() {
            <ul class="stack tight" aria-label="Warnings">
                for warning in &office.warnings {
                    <li class="notice hint">{ Icon::Warning.html() }<span class="grow">{ warning }</span></li>
                }
            </ul>
        }
    }
}

fn crews(office: &Office, estates: Estates, choose: &Callback<Option<Hex>>) -> Html {
    let posts = estates.posts(office.realm);
    html! {
        <section class="card stack tight">
            { heading(&office.game.campaign, Icon::Sprout, "Crews", "E2") }
            for (hex, work) in posts.iter().copied() {
                <button class="tile post" onclick={choose.reform(move |_| Some(hex))}>
                    <span class="badge">{ layer::Sign::of(work).icon() }</span>
                    <span class="grow">
                        <strong>{ format!("{} at {}", work.name(), estates.campaign.place(hex)) }</strong>
                        <small>{ sentence(&estates.prospect(hex, work).describe(estates)) }</small>
                    </span>
                </button>
            }
            if posts.is_empty() {
                <small>{ "No crew is at work." }</small>
            }
        </section>
    }
}

fn deeds(office: &Office) -> Html {
    let campaign = &office.game.campaign;
    html! {
        if office.planning {
            <details>
                <summary>{ "Everything that the steward will do" }</summary>
                <ul class="summary">{ for office.deeds.iter().map(|event| html! { <li>{ event.tell(campaign) }</li> }) }</ul>
            </details>
        }
    }
}
