//! The dialog on a device that is being linked to a seat.

use warmoot_api::query;
use yew::prelude::*;

use crate::{
    errand::use_errand,
    frame::use_frame,
    host::browser,
    keeping::{KeepingAdvice, ask_to_last},
    theme::is_touched,
    widgets::{Dialog, TextField, bind},
};

/// What a device is called until its player says otherwise.
pub fn usual_name() -> String {
    match browser() {
        Some(_) if is_touched() => "Phone",
        Some(_) => "Browser",
        None => "Desktop",
    }
    .into()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// With none, the player pastes it.
    #[prop_or_default]
    pub line: String,
    pub on_close: Callback<()>,
}

#[component]
pub fn LinkHere(Props { line, on_close }: &Props) -> Html {
    let (frame, errand) = (use_frame(), use_errand());
    let (typed, name) = (use_state(|| line.clone()), use_state(usual_name));
    let close = on_close.clone();
    let opened = Callback::from(move |id| {
        ask_to_last();
        close.emit(());
        frame.open.emit(Some(id));
    });
    let link = errand.runner(query::Link { line: (*typed).clone(), name: (*name).clone() }, opened);
    html! {
        <Dialog title="Link this device" {on_close} footer={html! { <>{ errand.refusal() }{ errand.button("Link", link) }</> }}>
            <p>{ "You can then draft and seal here as well as on your other device. Keep Warmoot open there meanwhile." }</p>
            if line.is_empty() {
                <TextField label="The line from your other device" lines={3} value={(*typed).clone()} on_change={bind(&typed)}
                    placeholder="There, choose The table, then Devices, then Link another device" />
            }
            <TextField label="What to call this device" value={(*name).clone()} on_change={bind(&name)} />
            <KeepingAdvice />
        </Dialog>
    }
}
