//! A combat that has been triggered, and its result.

use std::collections::BTreeMap;

use warmoot_mire::{Fate, Move, Side, Unit, UnitId};
use yew::prelude::*;

use super::field::FieldProps;
use crate::widgets::{choose_bare, set};

#[component]
pub fn CombatResult(FieldProps { field }: &FieldProps) -> Html {
    let fates = use_state(BTreeMap::<UnitId, Fate>::new);
    let Some(combat) = &field.combat else { return Html::default() };
    let with = |id, fate: Option<Fate>| {
        let mut changed = (*fates).clone();
        changed.remove(&id);
        changed.extend(fate.map(|fate| (id, fate)));
        changed
    };
    let row = |unit: &Unit| {
        let (id, fate) = (unit.id, fates.get(&unit.id).copied());
        let choice = |it: Fate| {
            html! {
                <button aria-label={format!("{}: {}", it.name(), unit.name)} aria-pressed={(fate.unwrap_or(Fate::Holds) == it).to_string()}
                    onclick={set(&fates, with(id, Some(it)))}>{ it.name() }</button>
            }
        };
        let own = Fate::ALL.map(|it| (Some(it), it.name().to_owned()));
        let options: Vec<_> = [(None, "Shares its unit's fate".to_owned())].into_iter().chain(own).collect();
        let outcomes: Vec<_> = options.iter().map(|(it, _)| (*it, with(id, *it))).collect();
        let setter = fates.setter();
        let on_change =
            move |chosen| outcomes.iter().filter(|(it, _)| *it == chosen).for_each(|(_, all)| setter.set(all.clone()));
        html! {
            <li key={id.0} class={classes!(unit.joined.map(|_| "guest"))}>
                <span class="row grow">
                    if unit.joined.is_none() {
                        { field.shield(unit.side, 26) }
                    }
                    <strong><bdi>{ &unit.name }</bdi></strong>
                    if combat.charging.contains(&id) {
                        <span class="chip bad">{ "Counts as charging" }</span>
                    } else if combat.resting.contains(&id) {
                        <span class="chip">{ "Sits this one out" }</span>
                    }
                </span>
                if unit.joined.is_some() {
                    { choose_bare(&format!("The fate of {}", unit.name), options, &fate, on_change.into()) }
                } else {
                    <span class="row fates">{ for Fate::ALL.map(choice) }</span>
                }
            </li>
        }
    };
    let sides: [Side; 2] = [combat.triggered_by, combat.triggered_by.other()];
    let present = |unit: &&Unit| combat.fighting.contains(&unit.id) || combat.resting.contains(&unit.id);
    let bodies = sides.into_iter().flat_map(|side| field.bodies(side)).filter(present);
    let units = bodies.flat_map(|body| [body].into_iter().chain(field.party(body.id).filter(|it| it.joined.is_some())));
    html! {
        <>
            <header class="call brief" role="status">
                <h3>{ "Combat" }</h3>
                <p>{ "Fight one round, with any break test and pursuit. Where does each unit stand?" }</p>
            </header>
            <ul class="roll">{ for units.map(row) }</ul>
            <div class="deeds">
                <button class="primary" onclick={field.play(Move::Resolve((*fates).clone()))}>{ "End the combat" }</button>
            </div>
        </>
    }
}
