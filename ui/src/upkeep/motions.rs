//! What the table has been asked to vote on.

use warmoot_api::{Fate, Motion, query};
use yew::prelude::*;

use super::{preview::preview, proposal::Kind, propose::Propose, seats::Sequel};
use crate::{
    answer::{Answer, show, use_answer},
    sitting::{Sitting, use_sitting},
    widgets::{Icon, empty, set},
};

#[hook]
fn use_motions(sitting: &Sitting) -> Answer<Vec<Motion>> {
    use_answer(sitting.here(query::Motions), sitting.changes)
}

#[component]
pub fn Motions() -> Html {
    let sitting = use_sitting();
    let motions = use_motions(&sitting);
    let (proposing, continuing) = (use_state(|| None), use_state(|| false));
    let paused = sitting.play().is_some_and(|play| play.paused);
    let list = |motions: &[Motion]| {
        let (open, settled): (Vec<_>, Vec<_>) = motions.iter().rev().partition(|motion| motion.fate == Fate::Open);
        html! {
            <>
                if motions.is_empty() {
                    <div class="card">
                        { empty(Icon::Scroll, "Nothing to vote on", "Any mistake can be put right, and any absence covered, if the table agrees.") }
                    </div>
                }
                { for open.into_iter().map(|motion| card(&sitting, motion)) }
                if !settled.is_empty() {
                    <h3>{ "Settled" }</h3>
                    <ul class="card log settled">{ for settled.into_iter().map(minute) }</ul>
                }
            </>
        }
    };
    html! {
        <>
            <div class="row wrap">
                <h2 class="grow">{ "Motions" }</h2>
                <button onclick={set(&proposing, Some(Kind::Pause))}>{ Icon::Clock.html() }{ if paused { "Resume" } else { "Pause" } }</button>
                <button class="primary" onclick={set(&proposing, Some(Kind::Hex))}>{ Icon::Plus.html() }{ if sitting.briefing.has_powers { "Make a ruling" } else { "Propose a motion" } }</button>
            </div>
            if let Some(master) = &sitting.briefing.master {
                <p class="row">{ Icon::Crown.html() }<span><bdi>{ &master.name }</bdi>{ " is the game master, whose rulings need no vote. A motion can end that." }</span></p>
            }
            { show(&motions, "Reading the motions", |motions| list(motions)) }
            if motions.is_some() {
                <p class="soft">
                    { "Too few players left to carry a vote? " }
                    <button class="link" onclick={set(&continuing, true)}>{ "Continue as a new campaign" }</button>
                </p>
            }
            if let Some(kind) = *proposing {
                <Propose {kind} on_close={set(&proposing, None)} />
            }
            if *continuing {
                <Sequel on_close={set(&continuing, false)} />
            }
        </>
    }
}

/// The open motions alone, for voting without leaving the map.
#[component]
pub fn Ballot() -> Html {
    let sitting = use_sitting();
    show(&use_motions(&sitting), "Reading the motions", |motions| {
        motions.iter().filter(|motion| motion.fate == Fate::Open).map(|motion| card(&sitting, motion)).collect()
    })
}

fn voters(side: &str, names: &[String]) -> Html {
    html! {
        for (index, name) in names.iter().enumerate() {
            { if index == 0 { side } else { ", " } }<bdi>{ name }</bdi>
        }
    }
}

fn card(sitting: &Sitting, motion: &Motion) -> Html {
    let Motion { id, mover, ayes, nays, needed, my_vote, .. } = motion;
    let vote = |aye| sitting.act(query::Vote { motion: id.clone(), aye });
    html! {
        <article class="card stack tight motion" key={&**id}>
            <small><bdi>{ mover }</bdi>{ " proposes" }</small>
            { preview(&motion.preview) }
            <footer class="row wrap">
                <span class="chip hint">{ format!("{} of {needed} votes", ayes.len()) }</span>
                <small class="grow">{ voters("For: ", ayes) }{ voters(if ayes.is_empty() { "Against: " } else { ". Against: " }, nays) }</small>
                if motion.may_withdraw {
                    <button class="quiet" onclick={sitting.act(query::Withdraw { motion: id.clone() })}>{ "Withdraw" }</button>
                }
                if motion.may_vote && my_vote.is_none() {
                    <button onclick={vote(false)}>{ "Vote against" }</button>
                }
                if motion.may_vote {
                    <button class="primary" title="A vote for is final" onclick={vote(true)}>{ Icon::Tick.html() }{ "Vote for" }</button>
                }
            </footer>
        </article>
    }
}

fn minute(motion: &Motion) -> Html {
    let (tone, fate) = match motion.fate {
        Fate::Carried | Fate::Enacted if motion.needed == 0 => (Some("good"), "Ruled"),
        Fate::Defeated if motion.needed == 0 => (Some("bad"), "Set aside"),
        Fate::Carried | Fate::Enacted => (Some("good"), "Carried"),
        Fate::Defeated => (Some("bad"), "Defeated"),
        Fate::Withdrawn => (None, "Withdrawn"),
        Fate::Lapsed | Fate::Open => (None, "Overtaken"),
    };
    html! {
        <li class="row" key={&*motion.id}>
            <span class="grow lines">
                <span>{ &motion.preview.text }</span>
                <small>{ if motion.needed == 0 { "By the game master, " } else { "Proposed by " } }<bdi>{ &motion.mover }</bdi>{ voters(". For: ", &motion.ayes) }{ voters(". Against: ", &motion.nays) }</small>
            </span>
            <span class={classes!("chip", tone)}>{ fate }</span>
        </li>
    }
}
