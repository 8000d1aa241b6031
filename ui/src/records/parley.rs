//! A private word with one player, without leaving the map.

use warmoot_api::{Remark, Said, query};
use warmoot_rules::RealmId;
use yew::prelude::*;

use super::talk::{entry, use_conversation};
use crate::{
    answer::show,
    errand::use_errand,
    game::Game,
    widgets::{Dialog, TextField, bind, set, use_kept},
};

/// How many of the latest messages are shown. The Talk tab has them all.
const SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub with: RealmId,
    pub on_close: Callback<()>,
}

#[component]
pub fn Parley(Props { game, with, on_close }: &Props) -> Html {
    let (talk, errand) = (use_conversation(game), use_errand());
    let text = use_kept::<String>(format!("parley {} {:?} {with:?}", game.id, game.play.me));
    let send =
        errand.runner(game.here(query::Say { to: Some(*with), text: (*text).clone() }), set(&text, String::new()));
    let is_ours =
        |it: &&Remark| matches!(it.talk.said, Said::Message { to: Some(to), .. } if [to, it.talk.from].contains(with));
    let messages = show(&talk, "Fetching the talk", |talk| {
        let ours: Vec<_> = talk.iter().filter(is_ours).collect();
        ours.iter().skip(ours.len().saturating_sub(SHOWN)).map(|it| entry(&game.campaign, it)).collect()
    });
    html! {
        <Dialog title={format!("A word with {}", game.campaign.name(*with))} {on_close}>
            <p class="soft">{ "Only the two of you can read this. Words bind nobody: a pact takes both your seals." }</p>
            <div class="stack" role="log" aria-label="Your messages">{ messages }</div>
            <form class="row" onsubmit={send.reform(|event: SubmitEvent| event.prevent_default())}>
                <div class="grow">
                    <TextField label="Message" bare=true placeholder="Shall we name each other this round?" value={(*text).clone()} on_change={bind(&text)} />
                </div>
                { errand.button("Send", send.reform(|_| ())) }
            </form>
            { errand.refusal() }
        </Dialog>
    }
}
