//! Fixing teams before the start (A7).

use std::{collections::BTreeSet, rc::Rc};

use warmoot_atlas::Scene;
use warmoot_rules::{RealmId, mapmaking};
use yew::prelude::*;

use crate::{
    map::ShieldIcon,
    widgets::{Tone, choose_bare, notice},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub teams: Vec<BTreeSet<RealmId>>,
    pub on_change: Callback<Vec<BTreeSet<RealmId>>>,
}

#[component]
pub fn Teams(Props { scene, teams, on_change }: &Props) -> Html {
    let realms = mapmaking::realms(&scene.map);
    // Held here, since a team of one is no team to the plan.
    let picked = use_state(|| teams.clone());
    let starts_open = *use_memo((), |()| !teams.is_empty());
    let count = usize::from(realms / 2).max(picked.len());
    let options: Vec<_> = [(None, "No team".into())]
        .into_iter()
        .chain((0..count).map(|it| (Some(it), format!("Team {}", it + 1))))
        .collect();
    let row = |realm: RealmId| {
        let value = picked.iter().position(|team| team.contains(&realm));
        let (picked, on_change) = (picked.clone(), on_change.clone());
        let join = move |team: Option<usize>| {
            let mut teams = (*picked).clone();
            teams.resize(count, BTreeSet::new());
            for (place, members) in teams.iter_mut().enumerate() {
                members.retain(|it| *it != realm && it.0 < realms);
                members.extend((Some(place) == team).then_some(realm));
            }
            on_change.emit(teams.iter().filter(|team| team.len() > 1).cloned().collect());
            picked.set(teams);
        };
        html! {
            <li class="row">
                <ShieldIcon arms={scene.arms(realm)} size={20} /><bdi class="grow clip">{ scene.name(realm) }</bdi>
                { choose_bare(&format!("Team of {}", scene.name(realm)), options.clone(), &value, join.into()) }
            </li>
        }
    };
    html! {
        <details open={starts_open}>
            <summary>{ "Teams" } if !teams.is_empty() { <span class="chip hint">{ teams.len() }</span> }</summary>
            <small>{ "Team-mates are allies who cannot break, and win together on their average score." }</small>
            <ul>{ for (0..realms).map(RealmId).map(row) }</ul>
            if teams.iter().any(|team| team.len() >= usize::from(realms)) {
                { notice(Tone::Bad, "One team of every realm would have nobody to fight.") }
            }
        </details>
    }
}
