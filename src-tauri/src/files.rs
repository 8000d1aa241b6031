//! Exporting and importing through the system's file dialogs. The page never names a path.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use tauri::{Manager, State, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tokio::sync::oneshot;
use warmoot_api::{Act, Cause, Export, Imported, Parcel, Refusal, query};
use warmoot_node::default_home;

use crate::home::{Home, blocking};

/// How much of a file is read to tell whether it is text.
const SAMPLE_BYTES: u64 = 4096;

/// Gives the path that was written, or `None` if the player cancels.
#[tauri::command]
pub async fn export(
    window: WebviewWindow,
    home: State<'_, Home>,
    campaign: String,
    what: Export,
    name: String,
) -> Result<Option<PathBuf>, Refusal> {
    let kind = match what {
        Export::TurnFile => "Warmoot turn file",
        Export::Chronicle => "Text",
        Export::MapSvg | Export::GazetteSvg(_) => "SVG drawing",
        Export::MapPng | Export::GazettePng(_) => "PNG picture",
        Export::Book => "Web page",
        Export::Backup => "JSON",
        Export::Ledger => "CSV table",
        Export::Calendar => "Calendar",
        _ => return Err(Refusal::new(Cause::BadInput, "the window cannot save that")),
    };
    let Some(file) = save_as(&window, &name, kind, what.extension()).await? else { return Ok(None) };
    home.ask(query::Export { what, file: file.clone() }.within(&campaign)).await?;
    Ok(Some(file))
}

/// As [`export`], for text that the page has.
#[tauri::command]
pub async fn save_text(window: WebviewWindow, name: String, bytes: Vec<u8>) -> Result<Option<PathBuf>, Refusal> {
    let Some(file) = save_as(&window, &name, "Text", "txt").await? else { return Ok(None) };
    blocking(move || {
        may_replace(&file)?;
        fs::write(&file, bytes).map_err(|why| unsaved(&file, why))?;
        Ok(Some(file))
    })
    .await
}

/// Asks where to save a file of this kind, and refuses a name that says it is of another.
async fn save_as(window: &WebviewWindow, name: &str, kind: &str, extension: &str) -> Result<Option<PathBuf>, Refusal> {
    let dialog =
        dialog(window, "Save as").add_filter(kind, &[extension]).set_file_name(Parcel::file_name(name, extension));
    let Some(file) = picked(|answer| dialog.save_file(answer)).await else { return Ok(None) };
    if let Some(given) = file.extension().filter(|given| !given.eq_ignore_ascii_case(extension)) {
        let why = format!("this cannot be saved as .{}: end the name in .{extension}", given.display());
        return Err(Refusal::new(Cause::BadInput, why));
    }
    Ok(Some(file))
}

/// Text replaces only text outside the home, and so never a seat backup or a campaign.
fn may_replace(file: &Path) -> Result<(), Refusal> {
    if !file.is_file() {
        return Ok(());
    }
    let refuse =
        |what| Err(Refusal::new(Cause::BadInput, format!("{} is {what}: choose another name", file.display())));
    let home = default_home().ok().and_then(|home| home.canonicalize().ok());
    let real = file.canonicalize().map_err(|why| unsaved(file, why))?;
    if home.is_some_and(|home| real.starts_with(home)) {
        return refuse("one of Warmoot's own files");
    }
    let mut sample = Vec::new();
    File::open(file)
        .and_then(|old| old.take(SAMPLE_BYTES).read_to_end(&mut sample))
        .map_err(|why| unsaved(file, why))?;
    // The sample may end inside a character.
    let is_text = str::from_utf8(&sample).err().is_none_or(|fault| fault.error_len().is_none());
    if is_text { Ok(()) } else { refuse("not text, and would be lost") }
}

fn unsaved(file: &Path, why: io::Error) -> Refusal {
    Refusal::new(Cause::Storage, format!("cannot save {}: {why}", file.display()))
}

/// `None` if the player cancels.
#[tauri::command]
pub async fn import(window: WebviewWindow, home: State<'_, Home>) -> Result<Option<Imported>, Refusal> {
    let dialog = dialog(&window, "Import a file")
        .add_filter("Turn files and backups", &["warmoot", "json", "txt"])
        .add_filter("All files", &["*"]);
    let Some(file) = picked(|answer| dialog.pick_file(answer)).await else { return Ok(None) };
    home.ask(query::Import { file }).await.map(Some)
}

pub fn dialog(window: &WebviewWindow, title: &str) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file().set_parent(window).set_title(title);
    match window.path().download_dir() {
        Ok(downloads) => dialog.set_directory(downloads),
        Err(_) => dialog,
    }
}

/// Shows a dialog, and waits for the player's answer.
pub async fn picked(show: impl FnOnce(Box<dyn FnOnce(Option<FilePath>) + Send>)) -> Option<PathBuf> {
    let (answer, answered) = oneshot::channel();
    show(Box::new(|file| _ = answer.send(file)));
    answered.await.ok()??.into_path().ok()
}
