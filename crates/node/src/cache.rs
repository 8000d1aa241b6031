//! What this computer has checked of a campaign. Deleting it changes nothing but the time that opening takes.

use std::{fs, path::Path};

use warmoot_table::Checked;

use crate::{files, game::Table, turn_file};

const FILE: &str = "checked.cache";
/// Each release checks for itself.
const MAGIC: &[u8] = concat!("warmoot cache ", env!("CARGO_PKG_VERSION"), "\n").as_bytes();

/// Empty unless the file is whole.
pub fn load(campaign: &Path) -> Checked {
    let read = || postcard::from_bytes(turn_file::unwrap(MAGIC, &fs::read(campaign.join(FILE)).ok()?).ok()?).ok();
    read().unwrap_or_default()
}

/// A failure costs only time.
pub fn save(campaign: &Path, table: &Table) {
    if let Ok(bytes) = postcard::to_stdvec(&table.checked()) {
        _ = files::write(&campaign.join(FILE), &turn_file::wrap(MAGIC, &bytes));
    }
}
