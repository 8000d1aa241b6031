//! Files that are dropped on the window or named on the command line, and second launches of the app.
//!
//! A home has one window, which may be hidden in the tray. It holds a lock; a second launch that finds the lock held
//! leaves a note of its files, and ends.

use std::{
    env,
    fs::{self, File, TryLockError},
    path::{self, Path, PathBuf},
    time::Duration,
};

use tauri::{AppHandle, Manager, State};
use tokio::sync::{Mutex, mpsc};
use warmoot_api::{Reply, Request};
use warmoot_node::default_home;

use crate::{home::Home, tray};

const LOCK: &str = "window.lock";
const NOTE: &str = "window.call";
const GLANCE: Duration = Duration::from_millis(400);

pub struct Arrivals {
    sender: mpsc::UnboundedSender<PathBuf>,
    waiting: Mutex<mpsc::UnboundedReceiver<PathBuf>>,
}

impl Arrivals {
    /// Starts with the files on the command line.
    pub fn new() -> Self {
        let (sender, waiting) = mpsc::unbounded_channel();
        let arrivals = Self { sender, waiting: waiting.into() };
        arrivals.add(named_files());
        arrivals
    }

    pub fn add(&self, files: impl IntoIterator<Item = PathBuf>) {
        files.into_iter().for_each(|file| _ = self.sender.send(file));
    }
}

fn named_files() -> Vec<PathBuf> {
    let files = env::args_os().skip(1).filter(|arg| !arg.as_encoded_bytes().starts_with(b"-"));
    files.filter_map(|file| path::absolute(file).ok()).collect()
}

/// Waits for a file, and imports it. The refusal is part of the answer, since the page asks again after either.
#[tauri::command]
pub async fn next_drop(home: State<'_, Home>, arrivals: State<'_, Arrivals>) -> Result<Result<Reply, String>, ()> {
    let file = arrivals.waiting.lock().await.recv().await.ok_or(())?;
    Ok(home.call(Request::Import { file }).await)
}

/// Whether this home has a window already, which has now been asked to show itself.
pub fn handed_over() -> bool {
    let Ok(home) = default_home() else { return false };
    let held = File::open(home.join(LOCK)).is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
    held && leave_note(&home).is_ok()
}

fn leave_note(home: &Path) -> std::io::Result<()> {
    let draft = home.join(format!("{NOTE}.{}", std::process::id()));
    fs::write(&draft, serde_json::to_vec(&named_files())?)?;
    fs::rename(draft, home.join(NOTE))
}

/// Runs for as long as the app does.
pub async fn answer_launches(app: AppHandle) -> Option<()> {
    while app.state::<Home>().node().await.is_err() {
        tokio::time::sleep(5 * GLANCE).await;
    }
    let home = default_home().ok()?;
    let lock = File::create(home.join(LOCK)).ok()?;
    lock.lock().ok()?;
    loop {
        if let Ok(note) = fs::read(home.join(NOTE)) {
            fs::remove_file(home.join(NOTE)).ok()?;
            app.state::<Arrivals>().add(serde_json::from_slice::<Vec<PathBuf>>(&note).unwrap_or_default());
            tray::show(&app);
        }
        tokio::time::sleep(GLANCE).await;
    }
}
