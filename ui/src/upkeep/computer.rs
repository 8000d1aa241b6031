//! Whether Warmoot runs while its window is shut.

use serde_json::json;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    node::command,
    widgets::{Check, Tone, notice},
    words::sentence,
};

#[component]
pub fn Presence() -> Html {
    // Whether there is a tray, and whether the app starts at login.
    let known = use_state(|| None::<(bool, bool)>);
    let failure = use_state(|| None::<String>);
    let ask = use_callback((known.setter(), failure.setter()), |at_login: Option<bool>, (known, failure)| {
        let (known, failure) = (known.clone(), failure.clone());
        spawn_local(async move {
            let answer = command("presence", json!({ "atLogin": at_login })).await;
            failure.set(answer.map(|answer| known.set(Some(answer))).err());
        });
    });
    use_effect_with(ask.clone(), |ask| ask.emit(None));
    html! {
        <section class="card stack tight">
            <h3>{ "While you are away" }</h3>
            if let Some((tray, at_login)) = *known {
                <p class="soft">
                    { "Rounds open sooner when every app is running, since each does its part unattended. " }
                    if tray {
                        { "Close this window, and Warmoot stays in the tray. It speaks up only when something waits on you or a round has opened." }
                    } else {
                        { "This desktop has no tray, so closing the window stops Warmoot. Minimise it instead." }
                    }
                </p>
                <Check label="Start Warmoot when I log in" checked={at_login} on_change={ask.reform(Some)} />
            }
            { failure.as_deref().map(|why| notice(Tone::Bad, sentence(why))) }
        </section>
    }
}
