//! Warmoot's desktop app: one window, whose page talks to a node.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod page;

fn main() -> tauri::Result<()> {
    tauri::Builder::default().plugin(tauri_plugin_dialog::init()).run(tauri::generate_context!(assets = page::Page))
}
