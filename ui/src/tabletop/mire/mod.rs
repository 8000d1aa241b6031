//! A battle of Missives in the Mire, filling the window: an army on each side, and between them what to do next.

mod activation;
mod army;
mod combat;
mod corrections;
mod ending;
mod field;
mod focus;
mod opening;
mod orders;
mod terms;
mod tools;

use warmoot_api::{Query, query, tabletop::Venue};
use warmoot_mire::{Phase, Side};
use yew::prelude::*;

use crate::{
    answer::{show, use_answer},
    changes::{Source, use_changes},
    frame::{Frame, use_frame},
    host::browser,
    widgets::{Dialog, Tone, notice, set},
    words::sentence,
};
use field::Field;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub venue: Venue,
    pub on_close: Callback<()>,
}

#[component]
pub fn MireScreen(Props { venue, on_close }: &Props) -> Html {
    let changes = use_changes(match venue {
        Venue::Shared { campaign, .. } => Source::Campaign(campaign),
        // Only the answer says whether a campaign has a stake in it.
        Venue::Here(_) => Source::Everything,
    });
    let answer = use_answer(query::Sitting(venue.clone()), changes);
    let (frame, refusal) = (use_frame(), use_state_eq(|| None));
    focus::use_next_step();
    use_effect_with((), |()| {
        let stay_awake = |wanted| browser().iter().for_each(|browser| browser.stay_awake(wanted));
        stay_awake(true);
        move || stay_awake(false)
    });
    let line = (frame, refusal.setter(), venue.clone());
    let send = use_callback(line.clone(), |intent, (frame, refusal, venue)| {
        ask(frame, query::Play(venue.clone(), intent), refusal);
    });
    let add = use_callback(line, |postscript, (frame, refusal, venue)| {
        ask(frame, query::Add(venue.clone(), postscript), refusal);
    });
    let sitting = answer.clone().and_then(Result::ok);
    let field = sitting.map(|sitting| Field { venue: venue.clone(), sitting, send, add });
    let title = field.as_ref().map_or("Missives in the Mire".into(), |field| field.title());
    html! {
        <Dialog class="mire" {title} {on_close}>
            { show(&answer, "Opening the battle", |_| html! {
                if let Some(field) = field {
                    <Battlefield {field} refusal={(*refusal).clone()} />
                }
            }) }
        </Dialog>
    }
}

/// A refusal stands until the next move.
fn ask(frame: &Frame, query: impl Query + 'static, refusal: &UseStateSetter<Option<String>>) {
    let refusal = refusal.clone();
    frame.ask(query, move |reply| refusal.set(reply.err().map(|why| sentence(&why.sentence))));
}

#[derive(PartialEq, Properties)]
struct BattlefieldProps {
    field: Field,
    refusal: Option<String>,
}

#[component]
fn Battlefield(BattlefieldProps { field, refusal }: &BattlefieldProps) -> Html {
    let correcting = use_state(|| None);
    let waiting = field.units.iter().filter(|unit| unit.now.order.is_some()).count();
    let moment = format!("{:?}", (field.round, field.phase, field.turn, field.active, field.combat.is_some(), waiting));
    let stage = match (field.phase, &field.combat, field.active) {
        (Phase::Deploying, ..) => html! { <opening::Deployment field={field.clone()} /> },
        (Phase::Strategy, ..) => html! { <opening::StrategyPhase field={field.clone()} /> },
        (Phase::Issuing, ..) => html! { <orders::Issuing key={field.round} field={field.clone()} /> },
        (Phase::Executing, Some(combat), _) => {
            html! { <combat::CombatResult key={format!("{combat:?}")} field={field.clone()} /> }
        }
        (Phase::Executing, _, Some(unit)) => {
            html! { <activation::Activation key={unit.0} field={field.clone()} {unit} /> }
        }
        (Phase::Executing, ..) => activation::choosing(field),
        (Phase::Over(_), ..) => html! { <ending::Reckoning field={field.clone()} /> },
    };
    let army = |side| army::army(field, side, correcting.setter().into());
    html! {
        <>
            <tools::Tools field={field.clone()} />
            <div class="battlefield">
                { army(Side::Left) }
                <div class="centre">
                    <div class="stack tight alerts">
                        { for field.mire().scene.warnings.iter().chain(refusal).map(|text| notice(Tone::Bad, text.as_str())) }
                        { tools::undo_request(field) }
                        { tools::release_request(field) }
                        <tools::GoOnHere field={field.clone()} />
                    </div>
                    <div class="next stack" data-moment={moment}>{ stage }</div>
                    { tools::latest(field) }
                </div>
                { army(Side::Right) }
            </div>
            if let Some(unit) = *correcting {
                <corrections::UnitDialog field={field.clone()} {unit} on_close={set(&correcting, None)} />
            }
        </>
    }
}
