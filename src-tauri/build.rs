//! Builds the page in `ui/` and lists its files for `src/page.rs`, so that plain Cargo builds the whole app.

use std::{env, fmt::Write, fs, path::PathBuf};

use anyhow::{Context, Result};
use tauri_build::{AppManifest, Attributes};
use warmoot_site::Workshop;

const COMMANDS: &[&str] = &[
    "call",
    "next_changes",
    "export",
    "save_text",
    "import",
    "print",
    "list_slot",
    "next_list",
    "pick_list",
    "next_drop",
    "back_up_seat",
    "restore_seat",
    "presence",
];
/// What the page is made from.
const SOURCES: &[&str] =
    &["Cargo.lock", "ui", "crates/api", "crates/atlas", "crates/lists/src", "crates/mire/src", "crates/rules/src"];

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }

    let built = out.ancestors().nth(3).context("OUT_DIR is not inside a target folder")?;
    // The page is the same for every system, so a cross-build shares the usual one.
    let (profile, target) = (env::var("PROFILE")?, env::var("TARGET")?);
    let cross = built.parent().filter(|folder| folder.ends_with(&target));
    let built = cross.map_or(built.into(), |folder| folder.with_file_name(&profile));
    let mut list = String::new();
    for (name, file) in Workshop::new(&built, profile == "release").page()? {
        writeln!(list, "(\"/{name}\", include_bytes!({file:?})),")?;
    }
    fs::write(out.join("files.rs"), format!("&[\n{list}]"))?;

    // With no pattern Tauri watches the folder that it has just written, and the next build starts again.
    let manifest = AppManifest::new().commands(COMMANDS).permissions_path_pattern("permissions/*.toml");
    tauri_build::try_build(Attributes::new().app_manifest(manifest))
}
