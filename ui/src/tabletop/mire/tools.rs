//! What is at hand throughout a battle: undo, the coin, the log, and ending early.

use warmoot_api::query;
use warmoot_mire::{Coin, Intent, Line, Move, Postscript, Side};
use yew::prelude::*;

use super::field::{Field, FieldProps};
use crate::{
    sitting::Sitting,
    widgets::{Dialog, Icon, TextField, Tone, bind, busy, notice, set, tile},
};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Undo,
    /// With how many coins had been flipped before.
    Coin(usize),
    Log,
    End,
}

#[component]
pub fn Tools(FieldProps { field }: &FieldProps) -> Html {
    let (tool, about) = (use_state(|| None), use_state(String::new));
    let (scene, on_close) = (&field.mire().scene, set(&tool, None));
    let button = |icon: Icon, name: &'static str, usable: bool, it: Tool| {
        html! {
            <button class="quiet" disabled={!usable} onclick={set(&tool, Some(it))}>{ icon.html() }<span class="name">{ name }</span></button>
        }
    };
    let closing = |intents: Vec<Intent>| {
        let (send, on_close) = (field.send.clone(), on_close.clone());
        Callback::from(move |_| {
            intents.iter().for_each(|intent| send.emit(intent.clone()));
            on_close.emit(());
        })
    };
    let dialog = match *tool {
        None => Html::default(),
        Some(Tool::Undo) => {
            let (name, intents) = match field.mire().me {
                Some(me) => (format!("Ask {}", field.players[me.other()]), vec![Intent::AskUndo]),
                None => ("We both agree".into(), vec![Intent::AskUndo, Intent::AnswerUndo(true)]),
            };
            let footer = html! { <button class="primary" onclick={closing(intents)}>{ name }</button> };
            html! {
                <Dialog title="Take back the last step?" on_close={&on_close} {footer}>
                    { notice(Tone::Plain, scene.last_step.clone().unwrap_or_default()) }
                    <p class="soft">{ "It takes both of you, and never goes back past the reveal of orders." }</p>
                </Dialog>
            }
        }
        Some(Tool::Coin(before)) => {
            let flip = field.intend(Intent::FlipCoin((*about).clone()));
            let coin = scene.coins.get(before);
            let footer =
                coin.is_none().then(|| html! { <button class="primary" onclick={flip}>{ "Flip it" }</button> });
            html! {
                <Dialog title="Flip a coin" on_close={&on_close} {footer}>
                    { match coin {
                        None => html! { <TextField label="What is in dispute?" value={(*about).clone()} on_change={bind(&about)} /> },
                        Some(Coin { winner: None, .. }) => busy("The coin is in the air until both apps are in touch"),
                        Some(Coin { winner: Some(side), about }) => {
                            field.call(Some(*side), &format!("{} has it", field.players[*side]), &format!("The coin settles {about}."))
                        }
                    } }
                </Dialog>
            }
        }
        Some(Tool::Log) => html! {
            <Dialog class="wide" title="The log, newest first" on_close={&on_close}>
                <ol class="log" tabindex="0" aria-label="The log">{ for scene.log.iter().rev().map(|it| line(field, it)) }</ol>
            </Dialog>
        },
        Some(Tool::End) => {
            let concede = |side: Side| {
                let onclick = closing(vec![Intent::Move(Move::Concede(side))]);
                tile(
                    Icon::Banner,
                    &format!("{} concedes", field.players[side]),
                    "In a campaign this is a Massacre.",
                    onclick,
                )
            };
            let call_time = closing(vec![Intent::Move(Move::CallTime)]);
            html! {
                <Dialog title="End the battle early" on_close={&on_close}>
                    { tile(Icon::Clock, "Count victory points now", "When you have both agreed to stop.", call_time) }
                    { for Side::BOTH.into_iter().filter(|side| field.is_ours(*side)).map(concede) }
                </Dialog>
            }
        }
    };
    let may_undo = scene.last_step.is_some() && scene.undo_asked_by.is_none() && field.is_free();
    html! {
        <>
            <div class="tools row">
                { button(Icon::Undo, "Undo", may_undo, Tool::Undo) }
                { button(Icon::Coin, "Flip a coin", true, Tool::Coin(scene.coins.len())) }
                { button(Icon::Scroll, "Log", !scene.log.is_empty(), Tool::Log) }
                { button(Icon::Banner, "End early", !field.is_over() && field.is_free(), Tool::End) }
            </div>
            { dialog }
        </>
    }
}

pub fn undo_request(field: &Field) -> Html {
    let scene = &field.mire().scene;
    let Some(asker) = scene.undo_asked_by else { return Html::default() };
    let answer = |name: &'static str, agreed| {
        html! { <button class="small" onclick={field.intend(Intent::AnswerUndo(agreed))}>{ name }</button> }
    };
    let (ours, step) = (field.mire().me == Some(asker), scene.last_step.as_deref().unwrap_or_default());
    let who = if ours { "You ask".into() } else { format!("{} asks", field.players[asker]) };
    html! {
        <div class="notice hint row wrap" role="alert">
            <p class="grow"><strong>{ format!("{who} to take back: ") }</strong>{ step }</p>
            if ours {
                { answer("Never mind", false) }
            } else {
                { answer("Allow it", true) }{ answer("Refuse", false) }
            }
        </div>
    }
}

/// For sealed orders or a coin that a seat's new key cannot open.
pub fn release_request(field: &Field) -> Html {
    let Some(me) = field.mire().me else { return Html::default() };
    let (rival, asks) = (&field.players[me.other()], field.sitting.asks_release);
    let lost = "The orders or coin that you sealed were locked with this seat's old key.";
    let (words, answer) = if asks[me.other()] {
        let words = format!(
            "{rival} cannot open the orders or coin that they sealed, as happens when a seat gets a new key. \
             Orders are then given again by both of you, and a coin is void."
        );
        (words, Some(("Set them aside", Postscript::Release)))
    } else if asks[me] {
        (format!("Waiting for {rival} to agree to set aside what you sealed."), None)
    } else if !field.sitting.locked_out {
        return Html::default();
    } else if field.outdated().is_some() {
        (format!("{lost} They can be set aside once {rival} has updated Warmoot."), None)
    } else {
        (lost.into(), Some(("Ask to set them aside", Postscript::AskRelease)))
    };
    html! {
        <div class="notice hint row wrap" role="alert">
            <p class="grow">{ words }</p>
            if let Some((name, postscript)) = answer {
                <button class="small" onclick={field.add.reform(move |_| postscript)}>{ name }</button>
            }
        </div>
    }
}

/// For a player who has left the device on which they took their last step.
#[component]
pub fn GoOnHere(FieldProps { field }: &FieldProps) -> Html {
    let Some((sitting, device)) = use_context::<Sitting>().zip(field.sitting.answers_at.as_ref()) else {
        return Html::default();
    };
    html! {
        <div class="notice hint row wrap" role="alert">
            <p class="grow">{ "This battle waits for your other device, " }<bdi>{ device }</bdi>{ "." }</p>
            <button class="small" onclick={sitting.act(query::FightHere)}>{ "Go on here" }</button>
        </div>
    }
}

/// The end of the log, so that each player sees what the other has just done.
pub fn latest(field: &Field) -> Html {
    let lines = field.mire().scene.log.iter().filter(|line| !line.undone).rev().take(2).collect::<Vec<_>>();
    html! { <ol class="latest" aria-label="Latest" aria-live="polite">{ for lines.into_iter().rev().map(|it| line(field, it)) }</ol> }
}

fn line(field: &Field, line: &Line) -> Html {
    // On one device nobody knows whose finger it was.
    let by = line.by.filter(|_| field.mire().me.is_some());
    html! {
        <li class="row">
            if line.round > 0 {
                <span class="chip" title="Round">{ line.round }</span>
            }
            <span class="grow">
                if line.undone { <del>{ &line.text }</del> } else { { &line.text } }
            </span>
            if let Some(by) = by {
                <small><bdi>{ &field.players[by] }</bdi></small>
            }
            if let Some(ruling) = &line.ruling {
                <small>{ ruling }</small>
            }
        </li>
    }
}
