//! The functions of `web/page`, which `browser.js` gathers as `warmoot`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = warmoot)]
extern "C" {
    pub fn call(name: &str, text: &str) -> Promise;

    pub fn pick() -> Promise;
    pub fn download(name: &str, bytes: &[u8]);
    pub fn paint(drawing: &[u8]) -> Promise;
    #[wasm_bindgen(js_name = shareFile)]
    pub fn share_file(name: &str, kind: &str, bytes: &[u8]) -> Promise;
    #[wasm_bindgen(js_name = shareLink)]
    pub fn share_link(url: &str) -> Promise;
    #[wasm_bindgen(js_name = nextArrival)]
    pub fn next_arrival() -> Promise;
    #[wasm_bindgen(js_name = showInvitation)]
    pub fn show_invitation(line: &str);
    #[wasm_bindgen(js_name = showListSlot)]
    pub fn show_list_slot(shown: bool);
    #[wasm_bindgen(js_name = nextList)]
    pub fn next_list() -> Promise;

    pub fn keeping() -> Promise;
    #[wasm_bindgen(js_name = askToLast)]
    pub fn ask_to_last() -> Promise;
    pub fn install() -> Promise;
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(wanted: bool);

    pub fn subscribe() -> Promise;

    pub fn build() -> String;
    #[wasm_bindgen(js_name = newerBuild)]
    pub fn newer_build() -> Promise;
    #[wasm_bindgen(js_name = takeNewerBuild)]
    pub fn take_newer_build();
}
