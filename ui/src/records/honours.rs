//! What edition 2 adds to the standings: teams, generals, results and the roll of honour.

use std::rc::Rc;

use warmoot_rules::{Campaign, General, RealmId};
use yew::prelude::*;

use crate::{
    game::heading,
    heraldry::shield,
    widgets::Icon,
    words::{names, sentence},
};

pub fn teams(campaign: &Campaign) -> Option<Html> {
    (!campaign.affairs().teams.is_empty()).then(|| html! {
        <table class="teams">
            <thead><tr><th scope="col">{ "Team" }</th><th scope="col" class="number">{ "Average score" }</th></tr></thead>
            <tbody>
                for team in campaign.team_standings() {
                    <tr><th scope="row">{ names(campaign, &Vec::from_iter(team.members())) }</th><td class="number">{ team.score() }</td></tr>
                }
            </tbody>
        </table>
    })
}

/// A realm's living generals, each of whom opens to a history.
pub fn generals(campaign: &Campaign, realm: RealmId) -> Option<Html> {
    let is_theirs = |it: &&General| it.banner.realm == realm && campaign.general(it.banner).is_some();
    let generals: Vec<_> = campaign.affairs().generals.iter().filter(is_theirs).collect();
    let entry = |general: &General| {
        let post = if campaign.banner(general.banner).is_some() { "Has led" } else { "Waits to return with" };
        html! {
            <details class="general">
                <summary><bdi>{ general.title(campaign) }</bdi><span class="chip">{ format!("{} renown", general.renown) }</span></summary>
                <ul>
                    <li>{ format!("{post} banner {}; appointed in {}.", general.banner.number, general.since) }</li>
                    for line in general.history(campaign) { <li>{ sentence(&line) }</li> }
                </ul>
            </details>
        }
    };
    (!generals.is_empty())
        .then(|| html! { <><h4>{ "Generals" }</h4><div>{ for generals.into_iter().map(entry) }</div></> })
}

pub fn roll_of_honour(campaign: &Rc<Campaign>) -> Option<Html> {
    let dead = &campaign.affairs().honoured;
    (!dead.is_empty()).then(|| html! {
        <section class="card stack tight">
            { heading(campaign, Icon::Shield, "The roll of honour", "G3") }
            <ul class="log">
                for general in dead {
                    <li class="row">{ shield(campaign, general.banner.realm, 20) }<span class="grow">{ sentence(&general.epitaph(campaign)) }</span></li>
                }
            </ul>
        </section>
    })
}

/// The battles and raids that are over, newest first, and the score that the table has given.
pub fn results(campaign: &Rc<Campaign>) -> Option<Html> {
    let affairs = campaign.affairs();
    (!affairs.results.is_empty() || !affairs.awards.is_empty()).then(|| html! {
        <section class="card stack tight">
            { heading(campaign, Icon::Swords, "Results", "C9") }
            <ul class="log">
                for award in &affairs.awards {
                    <li>{ format!("{:+} to ", award.score) }{ names(campaign, &[award.realm]) }{ ": " }<bdi>{ &award.reason }</bdi></li>
                }
                for fought in affairs.results.iter().rev() {
                    <li>{ sentence(&fought.describe(campaign)) }<small>{ " " }{ fought.date.to_string() }</small></li>
                }
            </ul>
        </section>
    })
}
