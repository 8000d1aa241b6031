//! The player's plan, what it comes to, and the means to change it.

use warmoot_rules::{Campaign, Decisions, Event, RealmId, Season, economy::Plan};
use yew::prelude::*;

use crate::{
    game::{Game, Pen},
    widgets::{Entry, Tone, maybe},
};

#[derive(Clone)]
pub struct Office {
    pub game: Game,
    pub realm: RealmId,
    /// Whether the open round takes a plan, sealed or not.
    pub planning: bool,
    /// At the muster, an empty draft stands for the steward's own plan.
    pub plan: Plan,
    /// The campaign with the plan carried out.
    pub after: Campaign,
    pub deeds: Vec<Event>,
    pub gold: u32,
    pub warnings: Vec<String>,
    pen: Option<Pen>,
}

impl Office {
    /// `None` for a spectator.
    pub fn new(game: &Game) -> Option<Self> {
        let (estates, realm) = (game.campaign.estates()?, game.play.me?);
        let planning = game.campaign.may_plan(realm);
        let stewards_own =
            planning && game.campaign.date.season == Season::Muster && game.draft.decisions.plan == Plan::default();
        let plan = if stewards_own { estates.suggest(realm) } else { game.draft.decisions.plan.clone() };
        let (after, deeds, gold, warnings) = match estates.forecast(realm, &plan) {
            Some(it) => (it.after, it.events, it.gold, it.warnings),
            None => (Campaign::clone(&game.campaign), Vec::new(), 0, Vec::new()),
        };
        let pen = game.asked().filter(|_| planning).map(|_| game.pen(realm));
        Some(Self { game: game.clone(), realm, planning, plan, after, deeds, gold, warnings, pen })
    }

    pub fn is_open(&self) -> bool {
        self.pen.is_some()
    }

    /// A callback that changes the plan if the rules allow it, and otherwise tells the player why not.
    pub fn on<In>(&self, change: impl Fn(&mut Plan, In) + 'static) -> Callback<In> {
        let Some(mut pen) = self.pen.clone() else { return Callback::noop() };
        pen.decisions.plan = self.plan.clone();
        pen.on(move |decisions, input| change(&mut decisions.plan, input))
    }

    /// A callback that replaces the whole plan. If the player had drafted one, it says `done` and offers that back.
    pub fn replace<In>(&self, done: &'static str, plan: impl Fn() -> Plan + 'static) -> Callback<In> {
        let Some(pen) = self.pen.clone() else { return Callback::noop() };
        Callback::from(move |_| {
            let plan = plan();
            let loses_work = pen.decisions.plan != plan && pen.decisions.plan != Plan::default();
            if pen.write(|decisions| decisions.plan = plan) && loses_work {
                // This pen still holds the old draft. Any other change clears the offer.
                let undo = html! { <button class="link" onclick={pen.on(|_, _| {})}>{ "Bring mine back" }</button> };
                pen.game.frame.toast.emit(Some((Tone::Plain, html! { <>{ done }{ " " }{ undo }</> })));
            }
        })
    }
}

/// The largest number up to `most` with which the plan stays legal.
pub fn most_allowed(campaign: &Campaign, realm: RealmId, most: u32, plan_with: impl Fn(u32) -> Plan) -> u32 {
    let is_legal = |number: &u32| {
        campaign.check(realm, &Decisions { plan: plan_with(*number), ..Decisions::default() }).is_empty()
    };
    (1..=most).collect::<Vec<_>>().partition_point(is_legal) as u32
}

/// A field for a whole number, which goes back to `value` unless the change is taken.
pub fn amount(label: String, value: u32, on_change: Callback<u32>) -> Html {
    let read = |typed: String| if typed.trim().is_empty() { Some(0) } else { warmoot_rules::whole_number(&typed) };
    let on_typed = maybe(&on_change, read);
    html! { <label class="amount"><span class="unseen">{ label }</span><Entry numeric=true value={value.to_string()} {on_typed} /></label> }
}
