//! Telling the battle what happened to a unit outside a charge or a combat.

use warmoot_lists::Role;
use warmoot_mire::{Change, Move, Status, Unit, UnitId};
use yew::prelude::*;

use super::field::{Field, choices};
use crate::widgets::{Check, Dialog, choose, toggle};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: Field,
    pub unit: UnitId,
    pub on_close: Callback<()>,
}

#[component]
pub fn UnitDialog(Props { field, unit, on_close }: &Props) -> Html {
    let Some(unit) = field.unit(*unit) else { return Html::default() };
    let (id, change) = (unit.id, |change| field.play(Move::Change(change)));
    let status = |status: Status| {
        let onclick = if unit.status == status { Callback::noop() } else { change(Change::Status(id, status)) };
        toggle(status.name(), unit.status == status, onclick)
    };
    let contact = |enemy: &Unit| {
        let touching = field.foes(id).any(|foe| foe == enemy.id);
        let flip = if touching { Change::Disengage(id, enemy.id) } else { Change::Engage(id, enemy.id) };
        allows(field, unit, flip).then(|| toggle(html! { <bdi>{ &enemy.name }</bdi> }, touching, change(flip)))
    };
    let contacts: Vec<_> = field.targets(id).filter_map(contact).collect();
    let character = |unit: &Unit| {
        let button = |name: String, it| {
            allows(field, unit, it).then(|| html! { <button class="small" onclick={change(it)}>{ name }</button> })
        };
        html! {
            <div class="stack tight" key={unit.id.0}>
                { posting(field, unit) }
                <div class="row wrap">
                    if unit.joined.is_some() {
                        { button(format!("{} is slain", unit.name), Change::Status(unit.id, Status::Destroyed)) }
                    }
                    { button(format!("Make {} the General", unit.name), Change::General(unit.id)) }
                </div>
            </div>
        }
    };
    let footer = html! { <button class="primary" onclick={on_close.reform(|_| ())}>{ "Back to the battle" }</button> };
    html! {
        <Dialog title={unit.name.clone()} {on_close} {footer}>
            <p class="soft">{ "For what shooting, panic, spells and pursuits have done. Each change goes in the log." }</p>
            if unit.joined.is_none() {
                { choices("It is", Status::ALL.map(status)) }
            }
            <Check label={format!("Down to {}", field.scoring().threshold())} checked={unit.battered}
                on_change={field.play(Move::Change(Change::Battered(id, !unit.battered)))} />
            if !contacts.is_empty() {
                { choices("In contact with", contacts) }
            }
            { for field.units.iter().filter(|it| it.is(Role::Character) && (it.id == id || it.body() == id)).map(character) }
        </Dialog>
    }
}

fn allows(field: &Field, unit: &Unit, change: Change) -> bool {
    field.after(unit.side, &Move::Change(change)).is_ok()
}

/// Which unit a character is in.
pub fn posting(field: &Field, unit: &Unit) -> Html {
    let (character, joined) = (unit.id, unit.joined);
    let alone = field.after(unit.side, &Move::Change(Change::Leave(character))).map(|(battle, _)| battle);
    let alone = alone.as_ref().unwrap_or(field);
    let may_join = |host: &&Unit| {
        Some(host.id) == joined
            || alone.after(unit.side, &Move::Change(Change::Join { character, unit: host.id })).is_ok()
    };
    let hosts = field.bodies(unit.side).filter(may_join).map(|host| (Some(host.id), format!("In {}", host.name)));
    let options: Vec<_> = [(None, "Alone".into())].into_iter().chain(hosts).collect();
    let field = field.clone();
    let on_change = move |host: Option<UnitId>| {
        let changes = [joined.map(|_| Change::Leave(character)), host.map(|unit| Change::Join { character, unit })];
        changes.into_iter().flatten().for_each(|change| field.change(change));
    };
    choose(&format!("{} is", unit.name), options, &joined, on_change.into())
}
