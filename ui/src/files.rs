//! Importing and exporting. The host has the player pick, and touches the files.

use warmoot_api::{Export, Imported, Refusal};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    host::{Host, host},
    widgets::{Dialog, Icon, Tone, bind, busy, notice, tile},
    words::refused,
};

/// Those that a lobby has come first.
const EXPORTS: [(Export, Icon, &str, &str); 6] = [
    (Export::MapPng, Icon::Map, "Map as a picture", "A PNG for the group chat"),
    (Export::MapSvg, Icon::Print, "Map as a drawing", "An SVG that prints sharp at any size"),
    (Export::Book, Icon::Book, "The whole campaign", "One web page: each season's map, the results and the stories"),
    (Export::Chronicle, Icon::Scroll, "Chronicle", "Every event and die, as text"),
    (Export::TurnFile, Icon::Letter, "Turn file", "For a player whose app you cannot reach"),
    (Export::Backup, Icon::Shield, "Backup", "The whole campaign as JSON, without your keys"),
];

/// Takes what came of importing a file, and tells the player.
#[derive(Clone, PartialEq)]
pub struct Delivered(pub Callback<Result<Imported, Refusal>>);

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    #[prop_or_default]
    pub on_done: Callback<()>,
}

#[component]
pub fn ImportButton(ImportProps { on_done }: &ImportProps) -> Html {
    let Delivered(delivered) = use_context().expect("App provides the postbox");
    let working = use_state(|| false);
    let onclick = {
        let (working, on_done) = (working.clone(), on_done.clone());
        move |_| {
            if *working {
                return;
            }
            working.set(true);
            let (delivered, working, on_done) = (delivered.clone(), working.clone(), on_done.clone());
            spawn_local(async move {
                if let Some(outcome) = host().import().await.transpose() {
                    delivered.emit(outcome);
                }
                working.set(false);
                on_done.emit(());
            });
        }
    };
    html! {
        <button class="quiet" aria-disabled={working.to_string()} {onclick}>
            if *working {
                <span class="spinner" />
            } else {
                { Icon::Import.html() }
            }
            { "Import a file" }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExportProps {
    pub id: AttrValue,
    /// Suggests the file's name.
    pub name: AttrValue,
    pub on_close: Callback<()>,
    /// Before the start there is only the map.
    #[prop_or_default]
    pub in_lobby: bool,
}

/// A callback that has the player save this, and says what came of it.
pub fn exporter(id: &str, what: Export, name: &str, outcome: Callback<Html>) -> Callback<MouseEvent> {
    let (id, name) = (id.to_owned(), name.to_owned());
    Callback::from(move |_| {
        let (id, name, outcome) = (id.clone(), name.clone(), outcome.clone());
        outcome.emit(busy("Exporting"));
        spawn_local(async move {
            outcome.emit(match host().export(&id, what, &name).await {
                Ok(Some(saved)) => notice(Tone::Good, saved.to_string()),
                Ok(None) => Html::default(),
                Err(why) => refused(&why),
            });
        });
    })
}

#[component]
pub fn ExportDialog(ExportProps { id, name, on_close, in_lobby }: &ExportProps) -> Html {
    let outcome = use_state(Html::default);
    let choice = |(what, icon, title, text)| tile(icon, title, text, exporter(id, what, name, bind(&outcome)));
    html! {
        <Dialog title="Export" {on_close} footer={html! { <ImportButton on_done={on_close} /> }}>
            <div class="stack tight">{ for EXPORTS.into_iter().take(if *in_lobby { 2 } else { EXPORTS.len() }).map(choice) }</div>
            <div role="status">{ (*outcome).clone() }</div>
        </Dialog>
    }
}
