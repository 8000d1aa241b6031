//! Closed rounds, played out step by step on the map.

mod moments;
mod staging;

use std::rc::Rc;

use gloo::{
    timers::callback::Interval,
    utils::{document, window},
};
use warmoot_api::{Act, Cause, ClosedRound, Refusal, query};
use warmoot_atlas::{Scene, Ties, beats};
use warmoot_rules::{Affair, Campaign, Event, Hex, RealmId, What};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    answer::use_answer,
    game::EventLine,
    heraldry::shield,
    host::{Host, host},
    map::{Caption, MapView, Overlay, ties},
    widgets::{Grip, Icon, busy, set},
    words::refused,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub campaign: AttrValue,
    /// The rounds from this one up to, but not including, `to`.
    pub from: u32,
    pub to: u32,
    pub me: Option<RealmId>,
    /// The player has watched to the end, or skipped.
    pub on_done: Callback<()>,
}

/// One round, ready to show.
struct Staged {
    round: u32,
    campaign: Rc<Campaign>,
    steps: Vec<Step>,
}

struct Step {
    title: String,
    lines: Vec<Event>,
    /// Stands above the lines.
    moment: Option<Html>,
    scene: Rc<Scene>,
    overlay: Overlay,
    captions: Vec<Caption>,
    spotlight: Option<Hex>,
    /// Whether it sums up the rounds, rather than showing a part of one.
    summary: bool,
}

impl Step {
    /// Long enough to take in the map, in milliseconds. Whoever wants to read every line can pause.
    fn lasts(&self) -> u32 {
        if self.moment.is_none() { (1800 + 300 * self.lines.len() as u32).min(5000) } else { 5000 }
    }
}

/// The last round ends with what all of them mean for the player.
async fn load(id: &str, rounds: &[ClosedRound], round: u32, me: Option<RealmId>) -> Result<Staged, Refusal> {
    let mut campaign = host().ask(query::StateAt { round }.within(id)).await?;
    let closed = rounds.iter().find(|it| it.round == round);
    let closed = closed.ok_or_else(|| Refusal::new(Cause::NotNow, "that round has not closed"))?;
    let last = rounds.last().is_some_and(|it| it.round == round);
    // The player turns their newest income over for themselves, on the next screen.
    let shown = |event: &Event| !(last && me.is_some() && event.realm == me && staging::is_income(event));
    let events: Vec<_> = closed.events.iter().filter(|event| shown(event)).cloned().collect();
    let (mut steps, mut cords) = (Vec::new(), Ties::of(&campaign));
    let beats = beats(&campaign, &events);
    if events.iter().any(|event| event.what == What::Affair(Affair::Founded)) {
        let after = host().ask(query::StateAt { round: round + 1 }.within(id)).await?;
        campaign.realms.extend(after.realms.iter().skip(campaign.realms.len()).cloned());
    }
    for beat in beats {
        beat.events.iter().for_each(|event| cords.follow(event));
        steps.push(Step {
            overlay: Overlay { ties: ties(&cords, &beat.scene), ..staging::overlay(&beat.events) },
            captions: beat.events.iter().flat_map(staging::captions).collect(),
            spotlight: staging::spotlight(&beat.events),
            summary: false,
            moment: moments::moment(&campaign, &beat.events),
            lines: staging::lines(beat.events, me),
            title: beat.title,
            scene: beat.scene.into(),
        });
    }
    if last || steps.is_empty() {
        let all = rounds.iter().flat_map(|it| &it.events).filter(|_| last);
        let scene = steps.last().map_or_else(|| Scene::of(&campaign).into(), |step| step.scene.clone());
        steps.push(Step {
            title: if me.is_some() && last { "What it means for you" } else { "How things stand" }.into(),
            lines: all.filter(|event| event.is_news_for(me)).cloned().collect(),
            moment: None,
            overlay: Overlay { ties: ties(&cords, &scene), ..Overlay::default() },
            scene,
            captions: Vec::new(),
            spotlight: None,
            summary: true,
        });
    }
    Ok(Staged { round, campaign: Rc::from(campaign), steps })
}

#[component]
pub fn Reveal(Props { campaign: id, from, to, me, on_done }: &Props) -> Html {
    let history = use_answer(query::History { from: *from }.within(id), *to);
    // The round and the step. The step may overshoot, to mean the round's last.
    let place = use_state_eq(|| (*from, 0));
    let playing = use_state_eq(|| !wants_stillness());
    // The old round stays on the map until the new one has come.
    let act = use_state(|| None::<Result<Rc<Staged>, Refusal>>);
    let wanted = place.0.max(*from);
    use_effect_with((history.clone(), wanted), {
        let (id, me, act) = (id.clone(), *me, act.setter());
        move |(history, round)| {
            let (history, round, alive) = (history.clone(), *round, Rc::new(()));
            let still_wanted = Rc::downgrade(&alive);
            spawn_local(async move {
                let loaded = match history {
                    Some(Ok(rounds)) => load(&id, &rounds, round, me).await,
                    Some(Err(why)) => Err(why),
                    None => return,
                };
                if still_wanted.strong_count() > 0 {
                    act.set(Some(loaded.map(Rc::new)));
                }
            });
            move || drop(alive)
        }
    });

    let showing = (*act).clone().and_then(Result::ok).map(|act| {
        let last = act.steps.len() - 1;
        let index = match act.round.cmp(&wanted) {
            std::cmp::Ordering::Less => last,
            std::cmp::Ordering::Equal => place.1.min(last),
            std::cmp::Ordering::Greater => 0,
        };
        let next = if index < last { Some((act.round, index + 1)) } else { Some((act.round + 1, 0)) };
        (next.filter(|(round, _)| round < to), index, act)
    });
    let due = showing
        .as_ref()
        .filter(|_| *playing)
        .and_then(|(next, index, act)| Some(((*next)?, act.steps[*index].lasts())));
    use_effect_with(due, {
        let place = place.setter();
        move |due| {
            // The show waits for whoever is reading a dialog, such as the news in a turn file.
            let go_on = move |next| {
                if let Ok(None) = document().query_selector("dialog[open]") {
                    place.set(next);
                }
            };
            let timer = due.map(|(next, wait)| Interval::new(wait, move || go_on(next)));
            move || drop(timer)
        }
    });

    let skip = html! { <button class="quiet" onclick={on_done.reform(|_| ())}>{ "Skip" }</button> };
    let Some((next, index, act)) = showing else {
        let waiting = match &*act {
            Some(Err(why)) => refused(why),
            _ => busy("Breaking the seals"),
        };
        return html! { <div class="empty">{ waiting }{ skip }</div> };
    };
    let (step, campaign) = (&act.steps[index], &act.campaign);
    let back = match index.checked_sub(1) {
        Some(index) => Some((act.round, index)),
        None => (act.round > *from).then(|| (act.round - 1, usize::MAX)),
    };
    // Stepping by hand stops the show.
    let go = |to: Option<(u32, usize)>| {
        let (place, playing) = (place.clone(), playing.clone());
        Callback::from(move |_| {
            playing.set(false);
            to.into_iter().for_each(|to| place.set(to));
        })
    };
    let line = |event: &Event| {
        html! {
            <li class={classes!("row", me.is_some_and(|me| event.concerns(me) && !step.summary).then_some("mine"))}>
                { for event.realm.map(|realm| shield(campaign, realm, 20)) }<EventLine {campaign} event={event.clone()} />
            </li>
        }
    };
    let count = if to - from > 1 {
        format!(" · round {} of {}", act.round.saturating_sub(*from) + 1, to - from)
    } else {
        String::new()
    };
    html! {
        <div class="board reveal">
            <div class="ground">
                <MapView scene={&step.scene} overlay={step.overlay.clone()} captions={step.captions.clone()} spotlight={step.spotlight} />
            </div>
            <Grip />
            <aside class="panel stack" aria-label="The reveal">
                <header class="stack tight" aria-live={if *playing && next.is_some() { "off" } else { "polite" }}>
                    <p class="eyebrow">if step.summary && to - from > 1 { { "Since you last looked" } } else { { campaign.title() }{ count } }</p>
                    <h2>{ &step.title }</h2>
                    <div class="pips" role="img" aria-label={format!("Step {} of {}", index + 1, act.steps.len())}>
                        for pip in 0..act.steps.len() { <span class={classes!((pip <= index).then_some("reached"))} /> }
                    </div>
                </header>
                <div class="told" tabindex="0" role="group" aria-label="What happened" key={format!("{} {index}", act.round)}>
                    { step.moment.clone() }
                    for season in step.lines.chunk_by(|a, b| a.date == b.date) {
                        if step.summary {
                            <h3>{ season[0].date.to_string() }</h3>
                        }
                        <ul class="log">{ for season.iter().map(line) }</ul>
                    }
                    if step.lines.is_empty() {
                        <p class="soft">{ "Nothing of note." }</p>
                    }
                </div>
                <footer class="row">
                    <button class="quiet" data-repeats="" aria-label="Step back" title="Step back"
                        aria-disabled={back.is_none().to_string()} onclick={go(back)}>
                        { Icon::Back.html() }
                    </button>
                    if next.is_some() {
                        <button class="quiet" onclick={set(&playing, !*playing)}>{ if *playing { "Pause" } else { "Play" } }</button>
                    }
                    <span class="grow" />
                    { skip }
                    <button class="primary" data-repeats={next.map(|_| "")} onclick={if next.is_some() { go(next) } else { on_done.reform(|_| ()) }}>
                        { if next.is_some() { "Next" } else { "Continue" } }{ Icon::Arrow.html() }
                    </button>
                </footer>
            </aside>
        </div>
    }
}

/// Someone who asks for reduced motion steps through by hand.
fn wants_stillness() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}
