//! The page alone, as the module that the desktop app loads. `crates/site` builds it.

pub use warmoot_ui::show;
