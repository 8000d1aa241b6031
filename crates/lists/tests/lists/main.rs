#![allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "only the library is pure"
)]

mod archives;
mod armoury;
mod builder;
mod check;
mod compositions;
mod files;
mod recruit;
mod rosters;
mod samples;
mod text;

use serde_json::Value;
use warmoot_lists::List;

fn read(json: &Value) -> List {
    warmoot_lists::read(json.to_string().as_bytes()).unwrap()
}

fn read_text(text: &str) -> List {
    warmoot_lists::read(text.as_bytes()).unwrap()
}

/// A file in `tests/lists`.
fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    warmoot_lists::read(bytes.as_ref()).unwrap_err().to_string()
}
