//! Word of a round for those whose apps are closed: a notification, the group's chat, and a calendar.

use warmoot_api::{Export, Refusal, query};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    answer::use_answer,
    errand::use_errand,
    host::{Browser, Host, browser, host},
    sitting::{Sitting, use_sitting},
    widgets::{Check, Icon, TextField, Tone, bind, notice, set},
    words::{local, sentence},
};

#[component]
pub fn Nudges() -> Html {
    let sitting = use_sitting();
    html! {
        <>
            <h2>{ "Nudges" }</h2>
            if let Some(browser) = browser() {
                { pocket(&sitting, browser) }
            } else {
                <Chat />
            }
            { calendar(&sitting) }
        </>
    }
}

async fn subscribe(sitting: &Sitting, browser: Browser) -> Result<(), Refusal> {
    host().ask(sitting.here(query::Subscribe(Some(browser.subscribe().await?)))).await
}

/// A push service may end a subscription, so each visit renews it.
#[hook]
pub fn use_renewal(sitting: Option<Sitting>) {
    use_effect_with(sitting.as_ref().is_some_and(|it| it.briefing.is_nudged), |is_nudged| {
        if let Some((sitting, browser)) = sitting.filter(|_| *is_nudged).zip(browser()) {
            spawn_local(async move { _ = subscribe(&sitting, browser).await });
        }
    });
}

fn pocket(sitting: &Sitting, browser: Browser) -> Html {
    let asker = sitting.clone();
    let on_change = move |is_wanted| {
        let sitting = asker.clone();
        spawn_local(async move {
            let done = if is_wanted {
                subscribe(&sitting, browser).await
            } else {
                host().ask(sitting.here(query::Subscribe(None))).await
            };
            _ = done.inspect_err(|why| sitting.frame.tell_refusal(why));
        });
    };
    html! {
        <section class="card stack tight">
            <h3>{ "On this device" }</h3>
            <p class="soft">{ "A friend's desktop app, or your group's always-on peer, can send a notification here while this page \
                is closed. It goes, encrypted, through your browser's push service. They learn of it when you next connect to them." }</p>
            <Check label="Nudge me when a round waits for me" checked={sitting.briefing.is_nudged} {on_change} />
        </section>
    }
}

#[component]
fn Chat() -> Html {
    let (sitting, errand, address) = (use_sitting(), use_errand(), use_state(String::new));
    let webhook = use_answer(sitting.here(query::Webhook(None)), sitting.changes).and_then(Result::ok);
    let save =
        |text: &str| errand.runner(sitting.here(query::Webhook(Some(text.into()))), set(&address, String::new()));
    html! {
        <section class="card stack tight">
            <h3>{ "In your group's chat" }</h3>
            <p class="soft">{ "While Warmoot runs here, it can post when a round opens and whom it waits for. It posts no secret, \
                and pings nobody. One device in the group is enough." }</p>
            if let Some(webhook) = webhook.as_deref().and_then(Option::as_ref) {
                <div class="row wrap">
                    <span class="grow">{ "Posting to " }<strong>{ &webhook.service }</strong></span>
                    <button class="small" onclick={save("")}>{ "Stop posting" }</button>
                </div>
                { webhook.trouble.as_ref().map(|trouble| notice(Tone::Bad, sentence(trouble))) }
            } else {
                <TextField label="Address of a Discord or Slack webhook, or of an ntfy topic" value={(*address).clone()} on_change={bind(&address)} />
                if !address.trim().is_empty() {
                    <div class="row end">{ errand.button("Start posting", save(&address)) }</div>
                }
            }
            { errand.refusal() }
        </section>
    }
}

fn calendar(sitting: &Sitting) -> Html {
    let saver = sitting.clone();
    let save = move |_| {
        let Sitting { view, frame, .. } = saver.clone();
        spawn_local(async move {
            match host().export(&view.id, Export::Calendar, &view.name).await {
                Ok(saved) => saved
                    .iter()
                    .for_each(|saved| frame.tell(Tone::Good, &format!("{saved}. Open it to add the deadlines."))),
                Err(why) => frame.tell_refusal(&why),
            }
        });
    };
    html! {
        <section class="card stack tight">
            <h3>{ "In your calendar" }</h3>
            if let Some(schedule) = &sitting.briefing.schedule {
                <p>
                    <strong>{ format!("{schedule}.") }</strong>
                    { sitting.play().and_then(|play| play.deadline).map(|deadline| format!(" This round is due {}, your time.", local(deadline))) }
                </p>
                <div class="row"><button onclick={save}>{ Icon::Clock.html() }{ "Save a calendar file" }</button></div>
            } else {
                <p class="soft">{ "A motion to change the deadlines can set a schedule, such as Sundays at 20:00. Everyone then has the same \
                    deadline, and can put it in their calendar." }</p>
            }
        </section>
    }
}
