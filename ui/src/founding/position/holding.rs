//! One realm's part of a position: who rules it, its gold and its armoury.

use warmoot_rules::{Artefact, ArtefactKind, Award, Faction, Item, RealmId, Tier, whole_number};
use yew::prelude::*;

use super::edit::Setter;
use crate::{
    ruler::armies,
    widgets::{Entry, Icon, TextField, bind, choose},
};

const MOST: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setter: Setter,
    pub realm: RealmId,
}

#[component]
pub fn Holding(Props { setter, realm }: &Props) -> Html {
    let (realm, name, kind) = (*realm, use_state(String::new), use_state(|| 0));
    let state = setter.now.realm(realm);
    let kinds = Tier::ALL
        .map(|it| format!("{} item", it.name()))
        .into_iter()
        .chain(ArtefactKind::ALL.map(|it| format!("Artefact: {}", it.name())));
    let add = {
        let (name, kind) = (name.clone(), *kind);
        setter.on(move |position, _| {
            position.realm_mut(realm).armoury.extend(item(kind, name.trim()));
            name.set(String::new());
        })
    };
    let on_name = setter.on(move |it, name: String| it.realm_mut(realm).ruler.name = name.trim().into());
    let army = Some(state.ruler.faction).filter(|army| !army.0.is_empty());
    let on_army =
        setter.on(move |it, army: Option<_>| it.realm_mut(realm).ruler.faction = army.unwrap_or(Faction::named("")));
    let on_gold = setter.on(move |it, typed: String| {
        whole_number(&typed).filter(|gold| *gold <= MOST).into_iter().for_each(|gold| it.realm_mut(realm).gold = gold);
    });
    let score: i32 = setter.now.affairs.awards.iter().filter(|it| it.realm == realm).map(|it| it.score).sum();
    let on_score = setter.on(move |it, typed: String| {
        let Some(score) = typed.trim().parse::<i32>().ok().filter(|score| score.unsigned_abs() <= MOST) else { return };
        it.affairs.awards.retain(|award| award.realm != realm);
        it.affairs.awards.extend((score != 0).then(|| Award::new(realm, score, "from before")));
    });
    let captor = setter.now.captors.get(&realm).copied().unwrap_or(realm);
    let on_captor = setter.on(move |it, captor| {
        _ = if captor == realm { it.captors.remove(&realm) } else { it.captors.insert(realm, captor) }
    });
    html! {
        <div class="stack tight">
            <label class="field"><span>{ "Its player's name" }</span><Entry value={state.ruler.name} on_typed={on_name} /></label>
            { choose("Its army, while a bot has it", armies("Any"), &army, on_army) }
            <div class="pair">
                <label class="field"><span>{ "Gold in hand" }</span><Entry numeric=true value={state.gold.to_string()} on_typed={on_gold} /></label>
                <label class="field"><span>{ "Extra score" }</span><Entry value={score.to_string()} on_typed={on_score} /></label>
            </div>
            { choose("Its Capital is held by", setter.realms(), &captor, on_captor) }
            <ul aria-label="Armoury">
                for (place, item) in state.armoury.iter().enumerate() {
                    <li class="row">
                        { Icon::Chest.html() }<bdi class="grow clip">{ item.name() }</bdi>
                        { Icon::Close.button(&format!("Remove {}", item.name()), setter.on(move |it, _| _ = it.realm_mut(realm).armoury.remove(place))) }
                    </li>
                }
            </ul>
            <div class="pair">
                <TextField label="A magic item" value={(*name).clone()} on_change={bind(&name)} />
                { choose("Kind of item", kinds.enumerate().collect(), &*kind, bind(&kind)) }
            </div>
            <button class="small" disabled={name.trim().is_empty()} onclick={add}>{ "Add it to the armoury" }</button>
        </div>
    }
}

/// By its place among the tiers, and then the kinds of Artefact.
fn item(kind: usize, name: &str) -> Option<Item> {
    let name = name.to_owned();
    Some(match Tier::ALL.get(kind) {
        Some(&tier) => Item::Magic { tier, name },
        None => Item::Artefact(Artefact { kind: *ArtefactKind::ALL.get(kind - Tier::ALL.len())?, name }),
    })
}
