//! Table talk: messages to all or to one, and the dice roller.

use warmoot_api::{Part, Remark, Roll, Said, SeatState, query};
use warmoot_rules::{Campaign, RealmId};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    answer::{Answer, show, use_answer},
    changes::{Source, use_changes},
    errand::use_errand,
    game::{Game, GameProps},
    heraldry::shield,
    prefs,
    sitting::use_sitting,
    widgets::{Icon, Stepper, TextField, bind, choose, choose_bare, die, empty, set, use_kept},
    words::{ago, names},
};

/// How many entries have come since the player last had the talk open.
#[hook]
pub fn use_unread(game: &Game, reading: bool) -> usize {
    let (key, remarks) = (format!("read {}", game.id), use_sitting().briefing.remarks);
    use_effect_with((key.clone(), reading.then_some(remarks)), |(key, read)| {
        read.iter().for_each(|read| prefs::set(key, read));
    });
    if reading { 0 } else { remarks.saturating_sub(prefs::get(&key).unwrap_or(0)) }
}

#[hook]
pub(super) fn use_conversation(game: &Game) -> Answer<Vec<Remark>> {
    let changes = use_changes(Source::Part(&game.id, Part::Talk));
    // What may be read also changes with the seat, which the count shows.
    let remarks = use_sitting().briefing.remarks;
    use_answer(game.here(query::Conversation), (changes, remarks))
}

#[component]
pub fn TableTalk(GameProps { game }: &GameProps) -> Html {
    let (talk, sitting, scroll) = (use_conversation(game), use_sitting(), use_node_ref());
    let may_speak = sitting.view.me().is_some() && !sitting.view.moved_away && !sitting.view.recovering;
    use_effect_with((scroll.clone(), talk.iter().flatten().map(|talk| talk.len()).next()), |(scroll, _)| {
        scroll.cast::<Element>().into_iter().for_each(|list| list.set_scroll_top(list.scroll_height()));
    });
    let list = show(&talk, "Fetching the talk", |talk| match talk.is_empty() {
        true => empty(
            Icon::Talk,
            "The table is quiet",
            "Boast, bargain or arrange a battle. What you write offline is sent later.",
        ),
        false => (talk.chunk_by(|one, next| one.talk.round == next.talk.round))
            .flat_map(|run| {
                let then = sitting.briefing.annals.as_of(&game.campaign, run[0].talk.round);
                run.iter().map(move |talk| entry(&then, talk))
            })
            .collect(),
    });
    html! {
        <div class="talk">
            <section class="card conversation">
                <div class="stack entries" ref={scroll} role="log" aria-label="Table talk" tabindex="0">{ list }</div>
                if may_speak {
                    <Composer game={game.clone()} />
                }
            </section>
            if may_speak {
                <Roller game={game.clone()} />
            }
        </div>
    }
}

pub(super) fn entry(campaign: &Campaign, remark: &Remark) -> Html {
    let talk = &remark.talk;
    let (tag, content) = match &talk.said {
        Said::Message { to, text } => (
            to.map(|to| html! { <span class="chip hint">{ Icon::Lock.html() }{ "Only for " }{ names(campaign, &[to]) }</span> }),
            html! { <p class="said" dir="auto">{ text }</p> },
        ),
        Said::Roll { label, dice, sides, partner, roll } => (
            Some(match partner {
                Some(partner) => html! { <span class="chip">{ "Witness: " }{ names(campaign, &[*partner]) }</span> },
                None => html! { <span class="chip">{ "Unwitnessed" }</span> },
            }),
            html! {
                <p class="row wrap rolled">
                    <bdi>{ label }</bdi><span class="soft">{ format!("{dice}D{sides}") }</span>
                    { match roll {
                        Roll::AwaitsPartner => html! { <em>{ "Waiting for the witness's app" }</em> },
                        Roll::Abandoned => html! { <em>{ "Witnessed. Waiting for the roller's app to show it" }</em> },
                        Roll::Faces(faces) => html! {
                            <>
                                { for faces.iter().copied().map(die) }
                                <strong>{ format!("= {}", faces.iter().copied().map(u32::from).sum::<u32>()) }</strong>
                            </>
                        },
                    } }
                </p>
            },
        ),
    };
    html! {
        <article class="entry">
            if remark.guest.is_some() { { Icon::Eye.html() } } else { { shield(campaign, talk.from, 28) } }
            <div class="grow">
                <header class="row wrap"><strong><bdi>{ remark.speaker(campaign) }</bdi></strong><small>{ ago(talk.time) }</small>{ tag }</header>
                { content }
            </div>
        </article>
    }
}

/// The other people at the table, after an option for none of them.
fn people(game: &Game, none: &str, prefix: &str) -> Vec<(Option<RealmId>, String)> {
    let others = game.play.seats.iter().filter(|seat| seat.state != SeatState::Bot && Some(seat.realm) != game.play.me);
    let others = others.map(|seat| (Some(seat.realm), format!("{prefix}{}", game.campaign.name(seat.realm))));
    [(None, none.into())].into_iter().chain(others).collect()
}

#[component]
fn Composer(GameProps { game }: &GameProps) -> Html {
    let author = format!("{} {:?}", game.id, game.play.me);
    // Its reader is kept too, or a private message would come back addressed to everyone.
    let (text, to) = (use_kept::<String>(format!("message {author}")), use_kept(format!("reader {author}")));
    let errand = use_errand();
    let say = game.here(query::Say { to: *to, text: (*text).clone() });
    let send = errand.runner(say, set(&text, String::new()));
    html! {
        <form class="composer row wrap" onsubmit={send.reform(|event: SubmitEvent| event.prevent_default())}>
            { errand.refusal() }
            { choose_bare("To", people(game, "To everyone", "Only to "), &to, bind(&to)) }
            <TextField label="Message" bare=true placeholder="Write a message" value={(*text).clone()} on_change={bind(&text)} />
            { errand.button("Send", send.reform(|_| ())) }
        </form>
    }
}

#[component]
fn Roller(GameProps { game }: &GameProps) -> Html {
    let errand = use_errand();
    let (label, dice, sides, partner) = (use_state(String::new), use_state(|| 1), use_state(|| 6), use_state(|| None));
    let roll = {
        let label = if label.trim().is_empty() { "A roll" } else { &label };
        let roll = query::Roll { label: label.into(), dice: *dice as u8, sides: *sides, partner: *partner };
        errand.runner(game.here(roll), Callback::noop())
    };
    html! {
        <section class="card stack roller">
            <header class="row heading">{ Icon::Die.html() }<h3>{ "Roll dice" }</h3></header>
            <TextField label="What for" placeholder="Who picks the table edge" value={(*label).clone()} on_change={bind(&label)} />
            <div class="row">
                <Stepper label="dice" value={*dice} min={1} max={20} on_change={bind(&dice)} />
                <div class="grow">
                    { choose_bare("Kind of die", [2, 3, 4, 6, 8, 10, 12, 20, 100].map(|sides| (sides, format!("D{sides}"))).to_vec(), &sides,
                        bind(&sides)) }
                </div>
            </div>
            { choose("Witness", people(game, "Nobody", ""), &partner, bind(&partner)) }
            <small>{ "A witness's app helps to make the roll, so neither of you can pick the result." }</small>
            { errand.refusal() }
            { errand.button("Roll", roll) }
        </section>
    }
}
