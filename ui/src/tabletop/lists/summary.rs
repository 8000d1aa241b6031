//! A list as it is read: its total, how it meets each limit, and its units.

use warmoot_lists::{ArmouryCheck, Category, List, MagicItem, NOT_CHECKED, Role, Share, Unit};
use yew::prelude::*;

use super::Size;
use crate::{
    widgets::{Tone, notice},
    words::count,
};

/// With no size, the list is not checked.
pub fn summary(list: &List, size: Option<&Size>) -> Html {
    html! {
        <div class="army-list stack tight">
            <header class="row">
                <div class="grow">
                    <h3><bdi>{ &list.name }</bdi></h3>
                    <small><bdi>{ &list.faction }</bdi></small>
                </div>
                <p>
                    <strong>{ list.total().to_string() }</strong>
                    { size.map_or(" points".into(), |size| format!(" of {} points", size.points)) }
                </p>
            </header>
            { size.map(|size| verdict(list, size)) }
            if !list.doubts.is_empty() {
                { notice(Tone::Hint, sentences(&list.doubts)) }
            }
            <small>{ NOT_CHECKED }</small>
            <details>
                <summary>{ count(list.units.len(), "unit") }</summary>
                for category in Category::LIMITED.into_iter().chain([Category::Other]) {
                    if list.units.iter().any(|unit| unit.category == category) {
                        <h4>{ category.name() }</h4>
                        <ul>{ for list.units.iter().filter(|unit| unit.category == category).map(unit) }</ul>
                    }
                }
            </details>
        </div>
    }
}

fn verdict(list: &List, size: &Size) -> Html {
    let check = list.check(size.points, &list.composition().limits(size.points, &size.limits));
    let shares = check.shares.iter().filter(|share| share.limit.at_least || share.spent.rounded_up() > 0);
    let items = size.armoury.as_ref().map(|armoury| (list.check_armoury(&armoury.names), armoury.is_binding));
    let unowned = items.iter().filter(|(_, is_binding)| *is_binding).flat_map(|(items, _)| items.problems());
    let problems: Vec<_> = check.problems.iter().cloned().chain(unowned).collect();
    html! {
        <>
            <table class="shares"><tbody>{ for shares.map(share) }</tbody></table>
            { items.map(|(items, is_binding)| magic_items(&items, is_binding)) }
            if !problems.is_empty() {
                { notice(Tone::Bad, sentences(&problems)) }
            } else if list.doubts.is_empty() {
                { notice(Tone::Good, "The list fits.") }
            }
        </>
    }
}

fn magic_items(check: &ArmouryCheck, is_binding: bool) -> Html {
    let line = |item: &MagicItem| {
        let (tone, words) = match item.is_in_armoury() {
            true => (Some("good"), "In the armoury"),
            false => (is_binding.then_some("bad"), "Not in the armoury"),
        };
        html! { <li class="row"><span class="grow"><bdi>{ &item.name }</bdi></span><span class={classes!("chip", tone)}>{ words }</span></li> }
    };
    html! {
        <>
            if !check.items.is_empty() {
                <ul class="stack tight" aria-label="Magic items">{ for check.items.iter().map(line) }</ul>
            }
            { check.note.filter(|_| is_binding || !check.items.is_empty()).map(|note| html! { <small>{ note }</small> }) }
        </>
    }
}

fn sentences(lines: &[String]) -> Html {
    html! { <ul>{ for lines.iter().map(|line| html! { <li>{ line }</li> }) }</ul> }
}

fn share(share: &Share) -> Html {
    html! {
        <tr class={classes!(share.miss().map(|_| "missed"))}>
            <th scope="row">{ share.limit.name() }</th>
            <td><progress aria-hidden="true" max={share.limit.points.max(1).to_string()} value={share.spent.to_string()} /></td>
            <td class="number"><strong>{ share.spent.to_string() }</strong></td>
            <td><small>{ share.bound() }</small></td>
        </tr>
    }
}

fn unit(unit: &Unit) -> Html {
    let roles = unit.roles.iter().filter(|role| matches!(role, Role::General | Role::BattleStandard));
    let gear: Vec<_> = roles.map(|role| role.name()).chain(unit.gear.iter().map(String::as_str)).collect();
    html! {
        <li>
            <div class="row">
                <strong class="grow">
                    if unit.models > 1 {
                        { format!("{} ", unit.models) }
                    }
                    <bdi>{ &unit.name }</bdi>
                </strong>
                { unit.points.to_string() }
            </div>
            <small><bdi>{ gear.join(", ") }</bdi></small>
            if !unit.items.is_empty() {
                <p class="items"><bdi>{ unit.items.join(", ") }</bdi></p>
            }
        </li>
    }
}
