//! The dialog in which a motion is drawn up, with what it would do beside it.

use warmoot_api::{Edition, Proposal, query};
use warmoot_atlas::Scene;
use warmoot_rules::{Decree, Hex};
use yew::prelude::*;

use super::{
    choices,
    fields::{Editor, fields},
    preview::preview,
    proposal::{Form, Kind, decree},
};
use crate::{
    answer::{show, use_answer},
    errand::use_errand,
    map::MapView,
    sitting::{Sitting, use_sitting},
    widgets::{Dialog, Icon, choose, set},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    /// The battle that the form starts with.
    #[prop_or_default]
    pub battle: Option<Hex>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Propose(Props { kind, battle, on_close }: &Props) -> Html {
    let (sitting, errand) = (use_sitting(), use_errand());
    let form = use_state(|| sitting.play().map(|play| Form::new(*kind, *battle, play)));
    let newer_rules = use_newer_rules(&sitting);
    let members =
        use_answer(sitting.here(query::Members), sitting.view.guests.len()).and_then(Result::ok).unwrap_or_default();
    let Some((play, now)) = sitting.play().zip((*form).clone()) else { return Html::default() };
    let editor = Editor { now: &now, keep: form.setter(), members: &members };
    let proposal = now.proposal(play);

    let propose = proposal.clone().map(|it| errand.runner(sitting.here(query::Propose(it)), on_close.clone()));
    let is_edict = sitting.briefing.has_powers && proposal.as_ref().is_none_or(Proposal::is_within_powers);
    let (verb, caution) = match (is_edict, play.me) {
        (true, _) => ("Rule it", "As the game master you need no vote. It goes in the chronicle under your name."),
        (false, Some(_)) => ("Put it to the table", "Proposing counts as your vote, and a vote for is final."),
        (false, None) => ("Put it to the table", "The players vote on it."),
    };
    let footer = html! {
        <>
            { errand.refusal() }
            <small class="grow">{ caution }</small>
            if let Some(propose) = propose {
                { errand.button(verb, propose) }
            } else {
                <button class="primary" disabled=true>{ verb }</button>
            }
        </>
    };
    let decree = proposal.clone().and_then(decree);
    let selected = match now.effect.filter(|_| now.kind == Kind::Event).unwrap_or(now.kind) {
        Kind::Hex | Kind::Banner | Kind::Realm => now.hex,
        Kind::Battle => now.battle.map(|(hex, _)| hex).filter(|hex| !hex.is_for_raid()),
        _ => None,
    };
    html! {
        <Dialog title={if sitting.briefing.has_powers { "Rule, or propose a motion" } else { "Propose a motion" }} class="proposing" {on_close} {footer}>
            <div class="halves">
                <div class="stack">
                    { choose("The table should", choices::kinds(&now, &play.campaign, newer_rules), &now.kind, editor.on(|form, kind| form.kind = kind)) }
                    { fields(&editor, now.kind, play, &sitting) }
                </div>
                <div class="stack tight">
                    <Afterwards {decree} {selected} on_hex={editor.on(|form, hex| form.hex = Some(hex))} />
                    <div class="outcome stack tight" role="status">
                        if let Some(proposal) = proposal {
                            <Effects {proposal} />
                        } else {
                            <p class="soft">{ "Fill in the motion, and what it would do appears here." }</p>
                        }
                    </div>
                </div>
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct SettleProps {
    pub hex: Hex,
}

/// The game master's way from a battle to a ruling on it.
#[component]
pub fn SettleButton(SettleProps { hex }: &SettleProps) -> Html {
    let settling = use_state(|| false);
    html! {
        <>
            <button class="small grow" onclick={set(&settling, true)}>{ Icon::Crown.html() }{ "Settle it" }</button>
            if *settling {
                <Propose kind={Kind::Battle} battle={*hex} on_close={set(&settling, false)} />
            }
        </>
    }
}

/// Whether this release has later rules than the campaign, which its table has not adopted already.
#[hook]
fn use_newer_rules(sitting: &Sitting) -> bool {
    // The node previews only what may be proposed.
    let preview = use_answer(sitting.here(query::Preview(Proposal::Rules(Edition::NEWEST))), sitting.changes);
    let is_later = sitting.play().is_some_and(|play| Edition::NEWEST.rules > play.edition.rules);
    is_later && matches!(preview, Some(Ok(_)))
}

#[derive(PartialEq, Properties)]
struct EffectsProps {
    proposal: Proposal,
}

#[component]
fn Effects(EffectsProps { proposal }: &EffectsProps) -> Html {
    let sitting = use_sitting();
    let answer = use_answer(sitting.here(query::Preview(proposal.clone())), sitting.changes);
    show(&answer, "Working out what it would do", |answer| preview(answer))
}

#[derive(PartialEq, Properties)]
struct AfterwardsProps {
    decree: Option<Decree>,
    selected: Option<Hex>,
    on_hex: Callback<Hex>,
}

/// The map as the ruling would leave it.
#[component]
fn Afterwards(AfterwardsProps { decree, selected, on_hex }: &AfterwardsProps) -> Html {
    let sitting = use_sitting();
    let scene = use_memo((sitting, decree.clone()), |(sitting, decree)| match (sitting.play(), decree) {
        (Some(play), Some(decree)) => Scene::of(&play.campaign.decreed(decree).0),
        (play, _) => play.map(|play| Scene::of(&play.campaign)).unwrap_or_default(),
    });
    html! { <div class="afterwards"><MapView {scene} selected={*selected} spotlight={*selected} {on_hex} /></div> }
}
