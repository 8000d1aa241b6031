//! Warmoot's page. It holds no rule of its own: it asks `warmoot-rules`, and the node through its host.

mod answer;
mod app;
mod begin;
mod campaign;
mod changes;
mod economy;
mod errand;
mod files;
mod fonts;
mod founding;
mod frame;
mod game;
mod heraldry;
mod home;
mod host;
mod invitation;
mod keeping;
mod linking;
mod lobby;
mod map;
mod newer;
mod play;
mod prefs;
mod presets;
mod records;
mod reveal;
mod rounds;
mod ruler;
mod schedule;
mod sitting;
mod tabletop;
mod theme;
mod top_bar;
mod upkeep;
mod widgets;
mod words;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// In `static/start.js`, since the fault may have left Yew's scheduler, or all of this module, unable to run.
    #[wasm_bindgen(js_name = showFault)]
    fn show_fault(cause: &str);
}

/// Puts the page in the document.
#[wasm_bindgen]
pub fn show() {
    // Another tab may have taken over while this module was being fetched.
    if gloo::utils::document().query_selector("main.crash").is_ok_and(|notice| notice.is_some()) {
        return;
    }
    yew::set_custom_panic_hook(Box::new(|panic| show_fault(&panic.to_string())));
    fonts::install();
    yew::Renderer::<app::App>::new().render();
}
