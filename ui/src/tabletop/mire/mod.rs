//! A battle of Missives in the Mire, filling the window: an army on each side, and between them what to do next.

mod activation;
mod army;
mod combat;
mod corrections;
mod ending;
mod opening;
mod orders;
mod tools;

use std::{ops::Deref, rc::Rc};

use gloo::{timers::callback::Timeout, utils::document};
use warmoot_api::{
    Request,
    tabletop::{Answer, Ask, Mire, Venue},
};
use warmoot_mire::{Battle, Change, Intent, Move, Phase, Side};
use warmoot_rules::{Pattern, Shield, Tincture};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_tabletop;
use crate::{
    app::use_frame,
    map::ShieldIcon,
    node::show,
    widgets::{Dialog, Tone, notice, set},
};

/// The battle as this device sees it, and the means to act in it.
#[derive(Clone, PartialEq)]
pub struct Field {
    mire: Rc<Mire>,
    send: Callback<Intent>,
}

impl Deref for Field {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.mire.scene.battle
    }
}

impl Field {
    /// Whether this device speaks for this side.
    fn is_ours(&self, side: Side) -> bool {
        self.mire.me.is_none_or(|me| me == side)
    }

    /// Whether a side that we speak for has not sealed orders, and so can still change the field.
    fn is_free(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_ours(side) && !self.mire.scene.sealed[side])
    }

    fn intend<In>(&self, intent: Intent) -> Callback<In> {
        self.send.reform(move |_| intent.clone())
    }

    fn play<In>(&self, play: Move) -> Callback<In> {
        self.intend(Intent::Move(play))
    }

    fn change(&self, change: Change) {
        self.send.emit(Intent::Move(Move::Change(change)));
    }

    fn shield(&self, side: Side, size: u32) -> Html {
        let plain = Shield { tincture: Tincture::ALL[side as usize], pattern: Pattern::ALL[side as usize + 1] };
        html! { <ShieldIcon shield={self.mire.shields.map_or(plain, |shields| shields[side])} {size} /> }
    }

    /// The words that are read from across the table.
    fn call(&self, side: Option<Side>, title: &str, text: &str) -> Html {
        html! {
            <header class="call" role="status">
                { side.map(|side| self.shield(side, 64)) }
                <h3>{ title }</h3>
                <p>{ text }</p>
            </header>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    field: Field,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub venue: Venue,
    pub on_close: Callback<()>,
}

#[component]
pub fn MireScreen(Props { venue, on_close }: &Props) -> Html {
    let (frame, answer, refusal) = (use_frame(), use_tabletop(Ask::Mire(venue.clone())), use_state_eq(|| None));
    let send = use_callback(venue.clone(), {
        let refusal = refusal.setter();
        move |intent, venue| {
            let refusal = refusal.clone();
            frame.ask(Request::Tabletop(Ask::Play(venue.clone(), intent)), move |reply| refusal.set(reply.err()));
        }
    });
    let field = answer.iter().flatten().find_map(|answer| match &**answer {
        Answer::Mire(mire) => Some(Field { mire: Rc::new((**mire).clone()), send: send.clone() }),
        _ => None,
    });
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

#[derive(PartialEq, Properties)]
struct BattlefieldProps {
    field: Field,
    refusal: Option<String>,
}

#[component]
fn Battlefield(BattlefieldProps { field, refusal }: &BattlefieldProps) -> Html {
    let correcting = use_state(|| None);
    let moment = (field.round, field.phase, field.turn, field.active, field.combat.is_some());
    let waiting = field.units.iter().filter(|unit| unit.now.order.is_some()).count();
    use_effect_with((moment, waiting), |_| focus_next());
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
                        { for field.mire.scene.warnings.iter().chain(refusal).map(|text| notice(Tone::Bad, text.as_str())) }
                        { tools::undo_request(field) }
                    </div>
                    <div class="next stack">{ stage }</div>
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

/// Not a fieldset, whose legend WebKit lays out late, so that its buttons move under the finger.
fn choices(question: &'static str, buttons: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <div class="stack tight" role="group" aria-label={question}>
            <h4>{ question }</h4>
            <div class="row wrap picks">{ for buttons }</div>
        </div>
    }
}

/// Puts the keyboard on the likeliest next step, and never on a seal before its orders.
fn focus_next() {
    const STEPS: [&str; 5] =
        [".next .orders button", ".next .picks button", ".next .primary", ".next input", "button.troop"];
    let find = |css| document().query_selector(css).ok()??.dyn_into::<HtmlElement>().ok();
    // The stage's own component is drawn after its parent's effects.
    Timeout::new(0, move || drop(STEPS.into_iter().find_map(find).map(|it| it.focus()))).forget();
}
