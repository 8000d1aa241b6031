//! Seat backups, through the system's file dialogs. Each command gives `None` if the player cancels.

use std::path::PathBuf;

use tauri::{State, WebviewWindow};
use warmoot_api::{Act, Parcel, Refusal, query};

use crate::{
    files::{dialog, picked},
    home::Home,
};

const KIND: &str = "Warmoot seat backup";
const EXTENSION: &str = "warmoot-seat";

#[tauri::command]
pub async fn back_up_seat(
    window: WebviewWindow,
    home: State<'_, Home>,
    campaign: String,
    name: String,
    passphrase: String,
) -> Result<Option<PathBuf>, Refusal> {
    let dialog =
        dialog(&window, "Save as").add_filter(KIND, &[EXTENSION]).set_file_name(Parcel::file_name(&name, EXTENSION));
    let Some(file) = picked(|answer| dialog.save_file(answer)).await else { return Ok(None) };
    home.ask(query::BackUpSeat { file: file.clone(), passphrase }.within(&campaign)).await?;
    Ok(Some(file))
}

#[tauri::command]
pub async fn restore_seat(
    window: WebviewWindow,
    home: State<'_, Home>,
    passphrase: String,
    link_as: Option<String>,
) -> Result<Option<String>, Refusal> {
    let dialog = dialog(&window, "Open a seat backup").add_filter(KIND, &[EXTENSION]).add_filter("All files", &["*"]);
    let Some(file) = picked(|answer| dialog.pick_file(answer)).await else { return Ok(None) };
    match link_as {
        Some(name) => home.ask(query::LinkSeat { file, passphrase, name }).await.map(Some),
        None => home.ask(query::RestoreSeat { file, passphrase }).await.map(Some),
    }
}
