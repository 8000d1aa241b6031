//! Warmoot's desktop app: one window, whose page talks to a node.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod files;
mod home;
mod page;

use tauri::{Manager, RunEvent};

use home::Home;

fn main() -> tauri::Result<()> {
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(Home::default())
        .invoke_handler(tauri::generate_handler![
            commands::call,
            commands::next_change,
            commands::print,
            files::export,
            files::import,
        ])
        .build(tauri::generate_context!(assets = page::Page))?;
    app.run(|app, event| {
        if let RunEvent::Exit = event {
            tauri::async_runtime::block_on(app.state::<Home>().close());
        }
    });
    Ok(())
}
