//! A few lines about a battle from one who played it, for the Gazette.

use gloo::utils::body;
use warmoot_api::query;
use warmoot_rules::{Hex, gazette::Story};
use yew::prelude::*;

use crate::{
    errand::use_errand,
    game::Game,
    widgets::{Dialog, TextField, bind, set},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// One in which the battle was on the map.
    pub round: u32,
    pub hex: Hex,
    /// What we have told of it so far.
    pub told: Option<String>,
}

#[component]
pub fn StoryButton(Props { game, round, hex, told }: &Props) -> Html {
    let (writing, errand) = (use_state(|| None::<String>), use_errand());
    let dialog = (*writing).clone().map(|story| {
        let tell = game.here(query::Tell { round: *round, hex: *hex, story: story.clone() });
        let footer = html! { <>{ errand.refusal() }{ errand.button("Send it to the Gazette", errand.runner(tell, set(&writing, None))) }</> };
        let dialog = html! {
            <Dialog title="Tell the story" on_close={set(&writing, None)} {footer}>{ story_field(story, bind(&writing).reform(Some)) }</Dialog>
        };
        create_portal(dialog, body().into())
    });
    html! {
        <>
            <button class="small grow" onclick={set(&writing, Some(told.clone().unwrap_or_default()))}>
                { if told.is_some() { "Change your story" } else { "Tell the story" } }
            </button>
            { dialog }
        </>
    }
}

pub fn story_field(story: String, on_change: Callback<String>) -> Html {
    let left = Story::MAX_TEXT.checked_sub(story.chars().count());
    html! {
        <div class="stack tight">
            <TextField label="Your story, if you like" lines={3} placeholder="A few lines for the Gazette" value={story} {on_change} />
            { match left {
                None => html! { <small role="alert">{ format!("That is too long: a story has {} characters at most.", Story::MAX_TEXT) }</small> },
                Some(left @ ..100) => html! { <small>{ format!("Characters left: {left}") }</small> },
                Some(_) => Html::default(),
            } }
        </div>
    }
}
