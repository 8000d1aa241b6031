//! What the page may ask for, besides files.

use tauri::{State, WebviewWindow};
use warmoot_api::Request;

use crate::home::Home;

/// Takes a [`Request`] and gives a [`warmoot_api::Reply`], each as JSON text: JavaScript would round a large number.
#[tauri::command]
pub async fn call(home: State<'_, Home>, request: String) -> Result<String, String> {
    let mut request: Request = serde_json::from_str(&request).map_err(|error| error.to_string())?;
    if request.file().is_some() {
        return Err("only the player picks a file, in a dialog".into());
    }
    serde_json::to_string(&home.call(request).await?).map_err(|error| error.to_string())
}

#[tauri::command]
pub async fn next_change(home: State<'_, Home>, seen: Option<u64>) -> Result<u64, String> {
    home.next_change(seen).await
}

#[tauri::command]
pub async fn print(window: WebviewWindow) -> Result<(), String> {
    window.print().map_err(|error| error.to_string())
}
