//! A list as a builder copies it to the clipboard.

use warmoot_lists::List;
use yew::prelude::*;

use crate::{
    widgets::{Dialog, TextField, Tone, bind, maybe, notice},
    words::{count, sentence},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_done: Callback<List>,
    pub on_close: Callback<()>,
}

#[component]
pub fn PastingDialog(Props { on_done, on_close }: &Props) -> Html {
    let text = use_state(String::new);
    let read = use_memo((*text).clone(), |text| warmoot_lists::read(text.as_bytes()).map_err(|why| why.to_string()));
    let list = (*read).clone().ok();
    let footer = html! { <button class="primary" disabled={list.is_none()} onclick={maybe(on_done, move |_| list.clone())}>{ "Use this list" }</button> };
    html! {
        <Dialog title="Paste a list" {on_close} {footer}>
            <TextField label="The text that Old World Builder or New Recruit exports" lines={10} value={(*text).clone()} on_change={bind(&text)} />
            <div role="status">
                { match &*read {
                    _ if text.trim().is_empty() => Html::default(),
                    Ok(list) => notice(Tone::Good, format!("{}, of {} points.", count(list.units.len(), "unit"), list.total())),
                    Err(why) => notice(Tone::Bad, sentence(why)),
                } }
            </div>
        </Dialog>
    }
}
