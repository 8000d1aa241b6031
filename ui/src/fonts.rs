//! The map's typefaces. The module holds them for exported maps, so the page takes them from there and fetches no copy.

use js_sys::{JSON, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type FontFace;

    #[wasm_bindgen(constructor)]
    fn new(family: &str, file: &Uint8Array, descriptors: &JsValue) -> FontFace;

    #[wasm_bindgen(js_namespace = ["document", "fonts"])]
    fn add(face: &FontFace);
}

pub fn install() {
    for (family, weight, style, file) in warmoot_atlas::FONTS {
        let descriptors = JSON::parse(&format!(r#"{{ "weight": "{weight}", "style": "{style}" }}"#));
        add(&FontFace::new(family, &file.into(), &descriptors.unwrap_or_default()));
    }
}
