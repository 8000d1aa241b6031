//! A browser as the page's host. The core is in a worker, and files cross to it as bytes.

use gloo::utils::window;
use js_sys::{Array, Promise, Uint8Array};
use serde::de::DeserializeOwned;
use serde_json::json;
use warmoot_api::{Act, Cause, Changes, Export, Imported, Parcel, Refusal, Reply, Request, Subscription, query};
use warmoot_lists::{List, MAX_FILE_BYTES};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::{
    contract::{Arrival, DroppedList, Host, Presence, Saved},
    scripts,
};

#[derive(Clone, Copy)]
pub struct Browser;

/// Whether the browser will keep what Warmoot stores, and what the player can do if not.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    Lasting,
    Doubtful,
    /// It offers to install Warmoot, and then keeps it.
    Installable,
    /// On iOS, where only an app on the Home Screen is kept, with storage apart from the browser's.
    AddToHomeScreen,
}

impl Browser {
    pub async fn keeping(self) -> Keeping {
        match word(scripts::keeping()).await.as_str() {
            "Lasting" => Keeping::Lasting,
            "Installable" => Keeping::Installable,
            "AddToHomeScreen" => Keeping::AddToHomeScreen,
            _ => Keeping::Doubtful,
        }
    }

    /// Some browsers ask the player, so this should follow a deed of theirs.
    pub async fn ask_to_last(self) {
        _ = outcome(scripts::ask_to_last()).await;
    }

    pub async fn install(self) {
        _ = outcome(scripts::install()).await;
    }

    pub fn stay_awake(self, wanted: bool) {
        scripts::stay_awake(wanted);
    }

    /// The browser may ask the player, so this should follow a deed of theirs.
    pub async fn subscribe(self) -> Result<Subscription, Refusal> {
        let subscription = JsFuture::from(scripts::subscribe()).await;
        let subscription =
            subscription.map_err(|why| fault(String::from(why.unchecked_into::<js_sys::Error>().message())))?;
        serde_json::from_str(&subscription.as_string().unwrap_or_default()).map_err(fault)
    }

    /// False if this device has no share sheet.
    pub async fn share_link(self, url: &str) -> bool {
        word(scripts::share_link(url)).await != "unshared"
    }

    /// Puts what follows a link's `#` in the address bar, or with nothing, clears it.
    pub fn show_invitation(self, line: &str) {
        scripts::show_invitation(line);
    }

    /// The hash of the site's files.
    pub fn build(self) -> String {
        scripts::build()
    }

    /// Waits until one has been fetched.
    pub async fn newer_build(self) -> bool {
        outcome(scripts::newer_build()).await.is_ok()
    }

    pub fn take_newer_build(self) {
        scripts::take_newer_build();
    }

    async fn import_file(self, file: File) -> Result<Imported, Refusal> {
        self.ask(query::ImportParcel(parcel(file, Parcel::MAX_MEGABYTES).await?)).await
    }
}

impl Host for Browser {
    async fn call(&self, request: &Request) -> Result<Reply, Refusal> {
        call("ask", &serde_json::to_string(request).map_err(fault)?).await
    }

    async fn next_changes(&self, seen: Option<u64>) -> Result<Changes, Refusal> {
        call("changes", &json!(seen).to_string()).await
    }

    async fn export(&self, campaign: &str, what: Export, name: &str) -> Result<Option<Saved>, Refusal> {
        let is_picture = what.drawing().is_some();
        let mut packed = self.ask(query::Pack(what.drawing().unwrap_or(what)).within(campaign)).await?;
        if is_picture {
            let painted = JsFuture::from(scripts::paint(&packed.bytes)).await;
            packed.bytes =
                Uint8Array::new(&painted.map_err(|_| fault("this browser could not paint the map"))?).to_vec();
        }
        let name = Parcel::file_name(name, what.extension());
        // A share sheet takes only kinds of file that it knows. Warmoot knows its own by their content.
        let shared = match what {
            Export::TurnFile => word(scripts::share_file(&format!("{name}.txt"), "text/plain", &packed.bytes)).await,
            _ if is_picture => word(scripts::share_file(&name, "image/png", &packed.bytes)).await,
            _ => String::new(),
        };
        let saved = match shared.as_str() {
            "cancelled" => return Ok(None),
            "shared" => Saved::Shared,
            _ => download(name, &packed.bytes),
        };
        self.ask(query::Delivered(packed.receipt).within(campaign)).await?;
        Ok(Some(saved))
    }

    async fn save_text(&self, name: &str, bytes: &[u8]) -> Result<Option<Saved>, Refusal> {
        Ok(Some(download(Parcel::file_name(name, "txt"), bytes)))
    }

    async fn import(&self) -> Result<Option<Imported>, Refusal> {
        let Some(file) = pick().await? else { return Ok(None) };
        self.import_file(file).await.map(Some)
    }

    async fn back_up_seat(&self, campaign: &str, name: &str, passphrase: &str) -> Result<Option<Saved>, Refusal> {
        let packed = self.ask(query::PackSeat { passphrase: passphrase.into() }.within(campaign)).await?;
        let name = Parcel::file_name(name, "warmoot-seat");
        scripts::download(&name, &packed.bytes);
        Ok(Some(Saved::Unconfirmed(name, packed.receipt)))
    }

    async fn restore_seat(&self, passphrase: &str, link_as: Option<&str>) -> Result<Option<String>, Refusal> {
        let Some(file) = pick().await? else { return Ok(None) };
        let parcel = parcel(file, Parcel::MAX_MEGABYTES).await?;
        let passphrase = passphrase.into();
        match link_as {
            Some(name) => self.ask(query::LinkParcel { parcel, passphrase, name: name.into() }).await.map(Some),
            None => self.ask(query::RestoreParcel { parcel, passphrase }).await.map(Some),
        }
    }

    async fn next_arrival(&self) -> Result<Arrival, Refusal> {
        Ok(match outcome(scripts::next_arrival()).await?.dyn_into::<File>() {
            Ok(file) => Arrival::File(self.import_file(file).await),
            Err(link) => Arrival::Link(link.as_string().unwrap_or_default()),
        })
    }

    async fn pick_list(&self) -> Result<Option<List>, Refusal> {
        let Some(file) = pick().await? else { return Ok(None) };
        list(file).await.map(Some)
    }

    async fn show_list_slot(&self, shown: bool) -> Result<(), Refusal> {
        scripts::show_list_slot(shown);
        Ok(())
    }

    async fn next_list(&self) -> Result<DroppedList, Refusal> {
        let dropped: Array = outcome(scripts::next_list()).await?.unchecked_into();
        let place = [1, 2].map(|index| dropped.get(index).as_f64().unwrap_or_default() as f32);
        Ok(DroppedList { place, list: list(dropped.get(0).unchecked_into()).await })
    }

    async fn print(&self) -> Result<(), Refusal> {
        window().print().map_err(thrown)
    }

    async fn presence(&self, _at_login: Option<bool>) -> Result<Presence, Refusal> {
        Ok(Presence { has_tray: false, starts_at_login: false })
    }
}

async fn call<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Refusal> {
    serde_json::from_str(&word(scripts::call(name, text)).await).map_err(fault)?
}

fn download(name: String, bytes: &[u8]) -> Saved {
    scripts::download(&name, bytes);
    Saved::As(name)
}

async fn pick() -> Result<Option<File>, Refusal> {
    Ok(outcome(scripts::pick()).await?.dyn_into().ok())
}

async fn parcel(file: File, megabytes: usize) -> Result<Parcel, Refusal> {
    if file.size() > (megabytes << 20) as f64 {
        let why = format!("{} is larger than {megabytes} MB, which is the most that Warmoot reads", file.name());
        return Err(Refusal::new(Cause::OverLimit, why));
    }
    Ok(Parcel::new(file.name(), Uint8Array::new(&outcome(file.array_buffer()).await?).to_vec()))
}

async fn list(file: File) -> Result<List, Refusal> {
    let parcel = parcel(file, MAX_FILE_BYTES >> 20).await?;
    warmoot_lists::read(&parcel.bytes).map_err(|why| Refusal::new(Cause::BadInput, why))
}

async fn outcome(promise: Promise) -> Result<JsValue, Refusal> {
    JsFuture::from(promise).await.map_err(thrown)
}

/// Empty if it fails.
async fn word(promise: Promise) -> String {
    outcome(promise).await.ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn thrown(error: JsValue) -> Refusal {
    fault(String::from(error.unchecked_into::<js_sys::Error>().to_string()))
}

fn fault(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(Cause::Other, why)
}
