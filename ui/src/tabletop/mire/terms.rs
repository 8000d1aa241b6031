//! What the score depends on, and a list may not say: the Generals, the battle standards, and the rule for a unit
//! that is nearly destroyed.

use warmoot_lists::Role;
use warmoot_mire::{Change, Move, Postscript, Scoring, Side, Unit};
use yew::prelude::*;

use super::field::{Field, choices};
use crate::widgets::choose;

/// Whether a General has yet to be named, without whom the score and the report would be wrong.
pub fn are_open(field: &Field) -> bool {
    Side::BOTH.into_iter().any(|side| field.lacks_general(side))
}

/// Either player may answer, since the other's app may not ask.
pub fn generals(field: &Field) -> Html {
    let pick = |unit: &Unit| {
        let onclick = field.play(Move::Change(Change::General(unit.id)));
        html! { <button aria-label={format!("General: {}", unit.name)} {onclick}><bdi>{ &unit.name }</bdi></button> }
    };
    let ask = |side| {
        let question = format!("Who is {}'s General?", field.players[side]);
        html! { <div class="question" key={side as u8}>{ choices(&question, field.characters(side).map(pick)) }</div> }
    };
    Side::BOTH.into_iter().filter(|side| field.lacks_general(*side)).map(ask).collect()
}

/// The choices that have a default.
pub fn options(field: &Field) -> Html {
    if let Some(rival) = field.outdated() {
        let words = format!(
            "{rival}'s Warmoot is older. Until it is updated, add points by hand at the end for the errata, or for a \
             battle standard that a list does not name."
        );
        return html! { <small class="aside">{ words }</small> };
    }
    let scorings: Vec<_> = Scoring::ALL.iter().map(|it| (*it, it.name().to_owned())).collect();
    html! {
        <div class="row wrap postings">
            { for Side::BOTH.into_iter().filter(|side| field.is_ours(*side)).map(|side| standard(field, side)) }
            { choose("A nearly destroyed unit is worth", scorings, &field.scoring(), field.add.reform(Postscript::Scoring)) }
        </div>
    }
}

fn standard(field: &Field, side: Side) -> Html {
    let bearer = field.characters(side).find(|unit| unit.is(Role::BattleStandard)).map(|unit| unit.id);
    let able = field.characters(side).filter(|unit| !unit.is(Role::General) || Some(unit.id) == bearer);
    let options: Vec<_> =
        [(None, "Nobody".into())].into_iter().chain(able.map(|it| (Some(it.id), it.name.clone()))).collect();
    html! {
        if options.len() > 1 && !field.lacks_general(side) {
            { choose(&format!("{}'s battle standard", field.players[side]), options, &bearer,
                field.add.reform(move |bearer| Postscript::BattleStandard(side, bearer))) }
        }
    }
}
