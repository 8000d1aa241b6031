//! The line that lets a friend knock: a link and a QR code, once the group's page is known.

use gloo::utils::window;
use warmoot_api::{Act, Part, link, query};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    answer::use_answer,
    changes::{Source, use_changes},
    frame::{Frame, use_frame},
    host::browser,
    sitting::use_sitting,
    theme::is_touched,
    widgets::{Dialog, Icon, Tone, busy, qr_code, set},
    words::refused,
};

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub id: AttrValue,
    /// For a rival across the table, who is admitted at once.
    #[prop_or_default]
    pub face_to_face: bool,
}

#[component]
pub fn Invitation(InvitationProps { id, face_to_face }: &InvitationProps) -> Html {
    let (frame, showing) = (use_frame(), use_state(|| false));
    let advice = if use_sitting().by_file {
        "The network is off, so each sends you a file that asks to join."
    } else {
        "Keep the app open while they join."
    };
    let changes = use_changes(Source::Home(Part::Network));
    let (invitation, page) = (use_answer(query::Invite.within(id), changes), use_answer(query::Page(None), changes));
    let (line, is_link) = match (invitation, page) {
        (Some(Err(why)), _) | (_, Some(Err(why))) => return refused(&why),
        (Some(Ok(line)), Some(Ok(page))) => match &*page {
            Some(page) => (link(page, &line), true),
            None => (line.to_string(), false),
        },
        _ => return busy("Writing the invitation"),
    };
    let copy = copier(&frame, &line, &format!("Copied. Send it to your players. {advice}"));
    let share = browser().filter(|_| is_link && is_touched()).map(|browser| {
        let (line, copy) = (line.clone(), copy.clone());
        move |event| {
            let (line, copy) = (line.clone(), copy.clone());
            spawn_local(async move {
                if !browser.share_link(&line).await {
                    copy.emit(event);
                }
            });
        }
    });
    let code = || qr_code(&line, "The invitation, as a QR code");
    html! {
        <div class="stack tight">
            <h2 class="eyebrow">{ if *face_to_face { "Invite your rival" } else { "Invite your friends" } }</h2>
            if is_link && *face_to_face {
                { code() }
            }
            <div class="row">
                <input class="invitation" aria-label="Invitation" readonly=true value={line.clone()}
                    onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()} />
                if let Some(share) = share {
                    <button onclick={share}>{ Icon::Letter.html() }{ "Share" }</button>
                } else {
                    <button onclick={copy}>{ Icon::Copy.html() }{ "Copy" }</button>
                }
                if is_link && !face_to_face {
                    <button class="unbroken" onclick={set(&showing, true)}>{ "QR code" }</button>
                }
            </div>
            <small>{ advice }{ if *face_to_face { " The first to join is your rival." } else { " You admit each by name." } }</small>
            if *showing {
                <Dialog title="Scan to join" on_close={set(&showing, false)}>{ code() }</Dialog>
            }
        </div>
    }
}

/// A callback that copies the line, and then says this.
pub fn copier(frame: &Frame, line: &str, said: &str) -> Callback<MouseEvent> {
    let (frame, line, said) = (frame.clone(), line.to_owned(), said.to_owned());
    Callback::from(move |_| {
        let (frame, said, written) = (frame.clone(), said.clone(), window().navigator().clipboard().write_text(&line));
        spawn_local(async move {
            match JsFuture::from(written).await {
                Ok(_) => frame.tell(Tone::Good, &said),
                Err(_) => frame.tell(Tone::Bad, "The clipboard refused. Select the text and copy it by hand."),
            }
        });
    })
}
