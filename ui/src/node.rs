//! The page's line to the node. Every error is a sentence that can be shown as it is.

use std::{cell::RefCell, rc::Rc};

use js_sys::{JSON, Promise};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use warmoot_api::{Action, Export, Reply, Request};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use yew::prelude::*;

use crate::{
    widgets::{Tone, busy, notice},
    words::sentence,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    fn invoke(command: &str, args: JsValue) -> Promise;
}

/// Runs one of the desktop app's commands.
pub async fn command<T: DeserializeOwned>(name: &str, args: Value) -> Result<T, String> {
    let sentence = |error: JsValue| error.as_string().unwrap_or_else(|| format!("{error:?}"));
    let answer = JsFuture::from(invoke(name, JSON::parse(&args.to_string()).map_err(sentence)?)).await;
    let text = String::from(JSON::stringify(&answer.map_err(sentence)?).map_err(sentence)?);
    serde_json::from_str(&text).map_err(|error| error.to_string())
}

pub async fn call(request: Request) -> Result<Reply, String> {
    let request = serde_json::to_string(&request).map_err(|error| error.to_string())?;
    let reply: String = command("call", json!({ "request": request })).await?;
    serde_json::from_str(&reply).map_err(|error| error.to_string())
}

pub fn within(campaign: &str, action: Action) -> Request {
    Request::In { campaign: campaign.to_owned(), action }
}

/// Sends a request once those sent before it have been answered, so that a draft is saved before its seal.
pub fn send(request: Request, then: impl FnOnce(Result<Reply, String>) + 'static) {
    thread_local!(static LAST: RefCell<Promise> = RefCell::new(Promise::resolve(&JsValue::NULL)));
    let before = LAST.with_borrow(Promise::clone);
    LAST.set(future_to_promise(async move {
        JsFuture::from(before).await?;
        then(call(request).await);
        Ok(JsValue::NULL)
    }));
}

/// Waits until the node's count of changes is other than `seen`, and gives it.
pub async fn next_change(seen: Option<u64>) -> Result<u64, String> {
    command("next_change", json!({ "seen": seen })).await
}

/// Asks where to save, saves, and gives the path; `None` if the player cancels.
pub async fn export(campaign: &str, what: Export, name: &str) -> Result<Option<String>, String> {
    command("export", json!({ "campaign": campaign, "what": what, "name": name })).await
}

/// Asks for a file and imports it; `None` if the player cancels.
pub async fn import() -> Result<Option<Reply>, String> {
    command("import", json!({})).await
}

pub async fn print() -> Result<(), String> {
    command("print", json!({})).await
}

pub type Answer<T> = Option<Result<Rc<T>, String>>;

/// The part of the reply that `pick` wants, asked for again whenever the request or `occasion` changes.
/// The last answer stands until a newer one comes.
#[hook]
pub fn use_answer<T, Occasion>(request: Request, occasion: Occasion, pick: fn(Reply) -> Option<T>) -> Answer<T>
where
    T: PartialEq + 'static,
    Occasion: PartialEq + 'static,
{
    let answer = use_state_eq(|| None);
    let (asked, answered) = (use_mut_ref(|| 0_u64), use_mut_ref(|| 0_u64));
    let setter = answer.setter();
    use_effect_with((request, occasion), move |(request, _)| {
        *asked.borrow_mut() += 1;
        let (turn, request) = (*asked.borrow(), request.clone());
        spawn_local(async move {
            let reply = call(request).await;
            if turn > *answered.borrow() {
                answered.replace(turn);
                let part = |reply| pick(reply).map(Rc::new).ok_or_else(|| "The app gave an unexpected answer.".into());
                setter.set(Some(reply.and_then(part)));
            }
        });
    });
    (*answer).clone()
}

/// Shows an answer, or that it is on its way, or why there is none.
pub fn show<T>(answer: &Answer<T>, doing: &str, view: impl FnOnce(&Rc<T>) -> Html) -> Html {
    match answer {
        None => busy(doing),
        Some(Err(why)) => notice(Tone::Bad, sentence(why)),
        Some(Ok(value)) => view(value),
    }
}
