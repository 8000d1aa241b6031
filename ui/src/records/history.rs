//! The chronicle, beside the map as it stood after any round.

use std::{collections::BTreeMap, rc::Rc};

use warmoot_api::{ClosedRound, query};
use warmoot_atlas::Scene;
use warmoot_rules::{Campaign, Event, RealmId, Topic, What};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{GazetteButton, closed::use_history, honours, search::finds};
use crate::{
    answer::{show, use_answer},
    game::{Board, EventLine, Game},
    sitting::use_sitting,
    widgets::{Icon, TextField, bind, choose_bare, empty, set},
};

/// Lines shown at first, and added at each click: a long campaign has many thousands.
const PAGE: usize = 80;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub on_replay: Callback<u32>,
}

#[component]
pub fn History(Props { game, on_replay }: &Props) -> Html {
    let history = use_history(game, 0);
    // How many rounds had closed; `None` keeps up with the present.
    let moment = use_state(|| None);
    let round = moment.unwrap_or(game.play.round);
    let past = use_answer(game.here(query::StateAt { round }), ());
    let campaign = past.clone().and_then(Result::ok).unwrap_or_else(|| game.campaign.clone());
    let scene = use_memo(campaign.clone(), |campaign| Scene::of(campaign));

    let rounds = history.clone().and_then(Result::ok).unwrap_or_default();
    let caption = match round.checked_sub(1).and_then(|last| rounds.get(last as usize)) {
        Some(last) => format!("After {}", last.title),
        None => "At the start".into(),
    };
    let slide = bind(&moment)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value().parse().ok());
    let slider = html! {
        <div class="slider">
            <output class="row">{ Icon::Map.html() }<span class="clip">{ &caption }</span></output>
            <input type="range" aria-label="Round shown on the map" aria-valuetext={caption.clone()} min="0"
                max={game.play.round.to_string()} value={round.to_string()} oninput={slide} />
        </div>
    };
    html! {
        <Board {campaign} {scene}>
            <header class="row"><h2 class="grow">{ "The chronicle" }</h2><GazetteButton game={game.clone()} /></header>
            if game.play.round > 0 {
                { slider }
            }
            { honours::roll_of_honour(&game.campaign) }
            { past.filter(Result::is_err).map(|failure| show(&Some(failure), "", |_| Html::default())) }
            { show(&history, "Reading the chronicle", |rounds| html! {
                <Chronicle campaign={&game.campaign} {rounds} on_show={bind(&moment).reform(Some)} {on_replay} />
            }) }
        </Board>
    }
}

#[derive(PartialEq, Properties)]
struct ChronicleProps {
    campaign: Rc<Campaign>,
    rounds: Rc<Vec<ClosedRound>>,
    on_show: Callback<u32>,
    on_replay: Callback<u32>,
}

#[component]
fn Chronicle(ChronicleProps { campaign, rounds, on_show, on_replay }: &ChronicleProps) -> Html {
    let (query, realm, topic) = (use_state(String::new), use_state(|| None::<RealmId>), use_state(|| None::<Topic>));
    let limit = use_state(|| PAGE);
    let annals = use_sitting().briefing.annals.clone();
    // The campaign under each set of names that its rulers have had, by the round that it came in with.
    let reigns = use_memo((campaign.clone(), annals.clone()), |(campaign, annals)| {
        annals.names.keys().map(|round| (*round, Rc::new(annals.as_of(campaign, *round)))).collect::<BTreeMap<_, _>>()
    });
    let as_of = |round: u32| reigns.range(..=round).next_back().map_or(campaign, |(_, then)| then);
    if rounds.is_empty() {
        return empty(
            Icon::Scroll,
            "Nothing has happened yet",
            "Every move and every die is written here once its round opens.",
        );
    }
    let wanted = |(round, event): &(&ClosedRound, &Event)| {
        realm.is_none_or(|realm| event.concerns(realm))
            && topic.is_none_or(|topic| event.topic() == topic)
            && (query.is_empty() || finds(&query, event, as_of(round.round)))
    };
    let lines =
        rounds.iter().rev().flat_map(|round| round.events.iter().map(move |event| (round, event))).filter(wanted);
    let mut lines: Vec<_> = lines.take(*limit + 1).collect();
    let more = lines.len() > *limit;
    lines.truncate(*limit);
    let chapter = |lines: &[(&ClosedRound, &Event)]| {
        let ClosedRound { round, title, .. } = lines[0].0;
        let (round, campaign, is_undone) = (*round, as_of(*round), annals.undone.contains(round));
        let line =
            |(_, event): &(&ClosedRound, &Event)| html! { <li><EventLine {campaign} event={(*event).clone()} /></li> };
        let is_folded = |(_, it): &(&ClosedRound, &Event)| {
            matches!(it.what, What::Estate(_)) && query.is_empty() && topic.is_none()
        };
        let run = |run: &[(&ClosedRound, &Event)]| match run {
            [first, _, ..] if is_folded(first) => html! {
                <li>
                    <details>
                        <summary>{ format!("{} lines of the estates' books", run.len()) }</summary>
                        <ul class="log">{ for run.iter().map(line) }</ul>
                    </details>
                </li>
            },
            _ => run.iter().map(line).collect(),
        };
        html! {
            <section key={round} class={classes!(is_undone.then_some("undone"))}>
                <header class="row chapter">
                    <h3 class="grow">{ title }</h3>
                    if is_undone {
                        <span class="chip bad" title="Undone by a rewind">{ "Undone" }</span>
                    }
                    { Icon::Map.button(&format!("Show the map after {title}"), on_show.reform(move |_| round + 1)) }
                    { Icon::Play.button(&format!("Watch from {title}"), on_replay.reform(move |_| round)) }
                </header>
                <ul class="log">{ for lines.chunk_by(|a, b| is_folded(a) == is_folded(b)).map(run) }</ul>
            </section>
        }
    };
    let realms = campaign.realm_ids().map(|realm| (Some(realm), campaign.name(realm)));
    let topics = Topic::ALL.map(|topic| (Some(topic), topic.name().to_owned()));
    html! {
        <>
            <div class="stack tight">
                <TextField label="Search the chronicle" bare=true placeholder="Search: a name, a hex, rule M1…"
                    value={(*query).clone()} on_change={bind(&query)} />
                <div class="row filters">
                    { choose_bare("Realm", [(None, "Every realm".into())].into_iter().chain(realms).collect::<Vec<_>>(), &realm,
                        bind(&realm)) }
                    { choose_bare("Kind of event", [(None, "Every event".into())].into_iter().chain(topics).collect::<Vec<_>>(), &topic,
                        bind(&topic)) }
                </div>
            </div>
            { for lines.chunk_by(|(a, _), (b, _)| a.round == b.round).map(chapter) }
            if lines.is_empty() {
                { empty(Icon::Scroll, "Nothing matches", "Try fewer words, or every realm and event.") }
            }
            if more {
                <button onclick={set(&limit, *limit + 2 * PAGE)}>{ "Show more" }</button>
            }
        </>
    }
}
