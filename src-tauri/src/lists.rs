//! Army lists that the player picks in a dialog or drops on the window. The page never names a path.

use std::{
    path::PathBuf,
    sync::{
        LazyLock,
        atomic::{AtomicIsize, Ordering},
    },
};

use tauri::{PhysicalPosition, WebviewWindow, Window};
use tokio::sync::broadcast;
use warmoot_api::{Cause, Refusal};
use warmoot_lists::List;

use crate::{
    files::{dialog, picked},
    home::fault,
};

/// The files, and where on the page they fell.
type Dropped = (Vec<PathBuf>, [f64; 2]);

static DROPS: LazyLock<broadcast::Sender<Dropped>> = LazyLock::new(|| broadcast::Sender::new(4));

/// How many places for a list the page shows.
static SLOTS: AtomicIsize = AtomicIsize::new(0);

/// While there is a place for a list, whatever is dropped goes there, unless it is a turn file.
pub fn takes(window: &Window, files: &[PathBuf], position: PhysicalPosition<f64>) -> bool {
    let mut names = files.iter().map(|file| file.to_string_lossy().to_lowercase());
    let is_post = names.any(|name| name.ends_with(".warmoot") || name.ends_with(".warmoot.txt"));
    // Whatever the type says, only Windows gives the screen's pixels. The others give the page's.
    let scale = if cfg!(windows) { window.scale_factor().unwrap_or(1.0) } else { 1.0 };
    let place = position.to_logical::<f64>(scale).into();
    !is_post && SLOTS.load(Ordering::Relaxed) > 0 && DROPS.send((files.to_vec(), place)).is_ok()
}

#[tauri::command]
pub fn list_slot(shown: bool) {
    SLOTS.fetch_add(if shown { 1 } else { -1 }, Ordering::Relaxed);
}

/// `None` if the player cancels.
#[tauri::command]
pub async fn pick_list(window: WebviewWindow) -> Result<Option<List>, Refusal> {
    let dialog = dialog(&window, "Import an army list")
        .add_filter("Old World Builder and New Recruit lists", &["json", "txt", "md", "ros", "rosz"])
        .add_filter("All files", &["*"]);
    picked(|answer| dialog.pick_file(answer)).await.map(|file| read(&[file])).transpose()
}

/// Waits for the next drop, and gives its place and its list.
#[tauri::command]
pub async fn next_list() -> Result<([f64; 2], Result<List, Refusal>), Refusal> {
    let (files, place) = DROPS.subscribe().recv().await.map_err(fault)?;
    Ok((place, read(&files)))
}

fn read(files: &[PathBuf]) -> Result<List, Refusal> {
    let [file] = files else { return Err(Refusal::new(Cause::BadInput, "drop one file at a time")) };
    tokio::task::block_in_place(|| warmoot_node::read_list(file)).map_err(Refusal::from)
}
