//! The desktop app as the page's host: each method is one of the commands in `src-tauri`.

use std::fmt::Display;

use js_sys::{JSON, Promise};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use warmoot_api::{Cause, Changes, Export, Imported, Refusal, Reply, Request};
use warmoot_lists::List;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::contract::{Arrival, DroppedList, Host, Presence, Saved};

pub struct Desktop;

impl Host for Desktop {
    /// The request and its reply cross as text, since JavaScript would round a large number.
    async fn call(&self, request: &Request) -> Result<Reply, Refusal> {
        let request = serde_json::to_string(request).map_err(fault)?;
        let reply: String = command("call", json!({ "request": request })).await?;
        serde_json::from_str(&reply).map_err(fault)
    }

    async fn next_changes(&self, seen: Option<u64>) -> Result<Changes, Refusal> {
        command("next_changes", json!({ "seen": seen })).await
    }

    async fn export(&self, campaign: &str, what: Export, name: &str) -> Result<Option<Saved>, Refusal> {
        save("export", json!({ "campaign": campaign, "what": what, "name": name })).await
    }

    async fn save_text(&self, name: &str, bytes: &[u8]) -> Result<Option<Saved>, Refusal> {
        save("save_text", json!({ "name": name, "bytes": bytes })).await
    }

    async fn import(&self) -> Result<Option<Imported>, Refusal> {
        command("import", json!({})).await
    }

    async fn back_up_seat(&self, campaign: &str, name: &str, passphrase: &str) -> Result<Option<Saved>, Refusal> {
        save("back_up_seat", json!({ "campaign": campaign, "name": name, "passphrase": passphrase })).await
    }

    async fn restore_seat(&self, passphrase: &str, link_as: Option<&str>) -> Result<Option<String>, Refusal> {
        command("restore_seat", json!({ "passphrase": passphrase, "linkAs": link_as })).await
    }

    async fn next_arrival(&self) -> Result<Arrival, Refusal> {
        match command("next_drop", json!({})).await? {
            (Some(outcome), _) => Ok(Arrival::File(outcome)),
            (None, Some(link)) => Ok(Arrival::Link(link)),
            (None, None) => Err(fault("neither a file nor a link arrived")),
        }
    }

    async fn pick_list(&self) -> Result<Option<List>, Refusal> {
        command("pick_list", json!({})).await
    }

    async fn show_list_slot(&self, shown: bool) -> Result<(), Refusal> {
        command("list_slot", json!({ "shown": shown })).await
    }

    async fn next_list(&self) -> Result<DroppedList, Refusal> {
        let (place, list) = command("next_list", json!({})).await?;
        Ok(DroppedList { place, list })
    }

    async fn print(&self) -> Result<(), Refusal> {
        command("print", json!({})).await
    }

    async fn presence(&self, at_login: Option<bool>) -> Result<Presence, Refusal> {
        let (has_tray, starts_at_login) = command("presence", json!({ "atLogin": at_login })).await?;
        Ok(Presence { has_tray, starts_at_login })
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    fn invoke(command: &str, args: JsValue) -> Promise;
}

async fn command<T: DeserializeOwned>(name: &str, args: Value) -> Result<T, Refusal> {
    let args = JSON::parse(&args.to_string()).map_err(refusal)?;
    let answer = JsFuture::from(invoke(name, args)).await.map_err(refusal)?;
    let text = JSON::stringify(&answer).map_err(refusal)?;
    serde_json::from_str(&String::from(text)).map_err(fault)
}

async fn save(name: &str, args: Value) -> Result<Option<Saved>, Refusal> {
    Ok(command::<Option<String>>(name, args).await?.map(Saved::As))
}

/// The app's commands throw a [`Refusal`]. Tauri's own errors are text.
fn refusal(thrown: JsValue) -> Refusal {
    let json = JSON::stringify(&thrown).ok().and_then(|json| json.as_string());
    let typed = json.and_then(|json| serde_json::from_str(&json).ok());
    typed.unwrap_or_else(|| fault(thrown.as_string().unwrap_or_else(|| format!("{thrown:?}"))))
}

fn fault(why: impl Display) -> Refusal {
    Refusal::new(Cause::Other, why)
}
