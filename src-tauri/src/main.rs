//! Warmoot's desktop app: one window, whose page talks to a node.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod arrivals;
mod commands;
#[cfg(target_os = "linux")]
mod engine;
mod files;
mod home;
mod lists;
mod notify;
mod page;
mod seat;
mod tray;

use tauri::{DragDropEvent, Manager, RunEvent, WindowEvent, async_runtime::spawn};

use arrivals::{Arrival, Arrivals};
use home::Home;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    engine::compile_the_page();
    if arrivals::handed_over() {
        return Ok(());
    }
    // With no home there is no log, and the page says why.
    if let Ok(home) = warmoot_node::default_home() {
        warmoot_node::keep_log(&home);
    }
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_autostart::Builder::new().arg(tray::HIDDEN).build())
        .manage(Home::default())
        .manage(Arrivals::new())
        .manage(notify::Needed::default())
        .setup(|app| {
            tray::start(app.handle());
            spawn(notify::watch(app.handle().clone()));
            spawn(arrivals::answer_launches(app.handle().clone()));
            Ok(())
        })
        .on_window_event(|window, event| match event {
            WindowEvent::CloseRequested { api, .. } => tray::closing(window, api),
            WindowEvent::DragDrop(DragDropEvent::Drop { paths, position })
                if !lists::takes(window, paths, *position) =>
            {
                window.state::<Arrivals>().add(paths.iter().cloned().map(Arrival::File))
            }
            _ => {}
        })
        .invoke_handler(tauri::generate_handler![
            arrivals::next_drop,
            commands::call,
            commands::next_changes,
            commands::print,
            files::export,
            files::import,
            files::save_text,
            lists::list_slot,
            lists::next_list,
            lists::pick_list,
            seat::back_up_seat,
            seat::restore_seat,
            tray::presence,
        ])
        .build(tauri::generate_context!(assets = page::Page))?;
    app.run(|app, event| match event {
        RunEvent::Exit => tauri::async_runtime::block_on(app.state::<Home>().close()),
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => arrivals::opened(app, urls),
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => tray::show(app),
        _ => {}
    });
    Ok(())
}
