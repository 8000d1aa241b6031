//! The standings, and what each realm owns.

use warmoot_rules::{Campaign, Commission, Item, RealmId, Standing};
use yew::prelude::*;

use super::{chart::chart, closed::use_history, honours};
use crate::{
    answer::show,
    game::{GameProps, heading},
    heraldry::{shield, who},
    sitting::use_sitting,
    widgets::{Icon, Tone, notice},
    words::{count, names},
};

#[component]
pub fn Realms(GameProps { game }: &GameProps) -> Html {
    let (campaign, history) = (&game.campaign, use_history(game, 0));
    let briefing = use_sitting().briefing;
    html! {
        <div class="page wide">
            <div class="stack">
                <div class="pair">
                    <section class="card stack tight">
                        { heading(campaign, Icon::Crown, "Standings", "R4") }
                        { league(campaign, true) }
                        <small>{ format!("The highest score after the Autumn of year {} wins.", campaign.settings.years) }</small>
                        if campaign.settings.instant_win {
                            <small>{ format!("Holding {}% of the starting Capitals wins at once.", campaign.settings.instant_win_percent) }</small>
                        }
                    </section>
                    <section class="card stack tight">
                        { heading(campaign, Icon::Chart, "Score by season", "R4") }
                        { show(&history, "Reading the chronicle", |rounds| chart(campaign, briefing.annals.standing(rounds))) }
                    </section>
                </div>
                <div class="realms">{ for campaign.realm_ids().map(|realm| holdings(campaign, realm)) }</div>
                if let Some(results) = honours::results(campaign) {
                    <div class="pair">{ results }{ honours::roll_of_honour(campaign) }</div>
                }
            </div>
        </div>
    }
}

pub fn league(campaign: &Campaign, in_full: bool) -> Html {
    type Column = (&'static str, fn(&Standing) -> u32);
    let columns: [Column; 6] = [
        ("Score", |it| it.score),
        ("Wins", |it| it.battles_won),
        ("Capitals", |it| it.capitals),
        ("Hexes", |it| it.hexes),
        ("Banners", |it| it.banners),
        ("Income", |it| it.value),
    ];
    let columns = &columns[..if in_full { 6 } else { 3 }];
    let ties = |realm: RealmId| {
        let allies: Vec<_> = campaign.allies(realm).collect();
        html! {
            <>
                if !allies.is_empty() { <small class="row ties">{ Icon::Link.html() }<span class="clip">{ "Allied to " }{ names(campaign, &allies) }</span></small> }
                if campaign.affairs().is_forsworn(realm) { <small class="ties forsworn">{ "Forsworn" }</small> }
            </>
        }
    };
    html! {
        <>
            { honours::teams(campaign) }
            <table class="league">
                <thead>
                    <tr><th scope="col">{ "Realm" }</th>{ for columns.iter().map(|(name, _)| html! { <th scope="col" class="number">{ *name }</th> }) }</tr>
                </thead>
                <tbody>
                    for standing in campaign.standings() {
                        <tr>
                            <th scope="row">{ who(campaign, standing.realm) }{ ties(standing.realm) }</th>
                            { for columns.iter().map(|(_, read)| html! { <td class="number">{ read(&standing) }</td> }) }
                        </tr>
                    }
                </tbody>
            </table>
        </>
    }
}

fn holdings(campaign: &Campaign, id: RealmId) -> Html {
    let Some(realm) = campaign.realm(id) else { return Html::default() };
    let trains = campaign.banners_of(id).filter(|banner| banner.train).count();
    let scouts = campaign.scouts.iter().filter(|scout| scout.realm == id).count();
    let due = realm.windfalls + realm.banked;
    let (affairs, glory, awarded) = (campaign.affairs(), campaign.glory(id), campaign.awarded(id));
    let notes = [
        (glory > 0, format!("{glory} of the score is glory")),
        (awarded != 0, format!("{awarded:+} by rulings")),
        (affairs.company.is_some_and(|banner| banner.realm == id), "The Free Company".into()),
        (affairs.shadow == Some(id), "The Shadow".into()),
        (realm.removed, "Has left".into()),
        (trains > 0, count(trains, "baggage train")),
        (scouts > 0, count(scouts, "scout")),
        (realm.sage, "A Sage's re-roll".into()),
        (!realm.scattered.is_empty(), format!("{} scattered", count(realm.scattered.len(), "banner"))),
        (realm.gold > 0, format!("{} gold to spend", realm.gold)),
        (due > 0, format!("{due} gold due in Winter")),
        (realm.debt > 0, format!("{} gold in debt", realm.debt)),
    ];
    html! {
        <section class="card stack tight">
            <header class="row">
                { shield(campaign, id, 40) }
                <div class="grow lines">
                    <h3 class="clip"><bdi>{ campaign.name(id) }</bdi></h3>
                    <small class="clip"><bdi>{ realm.ruler.faction.name() }</bdi></small>
                </div>
            </header>
            <small>{ realm.hq.map_or("Holds no land".into(), |hq| format!("Rules from {}", campaign.place(hq))) }</small>
            <div class="row wrap">
                { for notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| html! { <span class="chip">{ note }</span> }) }
                { for realm.spies.iter().map(|spy| html! { <span class="chip">{ "A Spy on " }{ names(campaign, &[spy.rival]) }</span> }) }
            </div>
            { honours::generals(campaign, id) }
            <h4>{ "Armoury" }</h4>
            { armoury(&realm.armoury) }
            { realm.commission.as_ref().map(progress) }
        </section>
    }
}

pub fn armoury(items: &[Item]) -> Html {
    let line = |item: &Item| {
        let (name, kind) = match item {
            Item::Magic { tier, name } => (name, tier.name().to_owned()),
            Item::Artefact(artefact) => (&artefact.name, format!("Artefact: {}", artefact.kind.name())),
        };
        html! { <li class="row"><span class="grow"><bdi>{ name }</bdi></span><small>{ kind }</small></li> }
    };
    html! {
        if items.is_empty() {
            <small>{ "No magic items yet." }</small>
        } else {
            <ul>{ for items.iter().map(line) }</ul>
        }
    }
}

/// How far an Artefact has come.
pub fn progress(Commission { artefact, empowered }: &Commission) -> Html {
    let (tone, steps, next) = match empowered {
        true => (Tone::Good, "2", "Empowered. It arrives in Winter.".into()),
        false => {
            (Tone::Hint, "1", format!("Commissioned. To empower it before Winter, {}.", artefact.kind.condition()))
        }
    };
    notice(
        tone,
        html! {
            <>
                <strong><bdi>{ &artefact.name }</bdi></strong>
                <progress aria-label="Commissioned, empowered, delivered" max="3" value={steps} />
                { next }
            </>
        },
    )
}
