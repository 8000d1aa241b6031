//! Noticing that a campaign's folder is a copy, whose seat may have sealed since it was made (rule 7).
//!
//! A mark in the folder names its own file, and is made anew whenever a seat here signs. No copy of the mark is that
//! file, even if it is written back over a later one. A disk image keeps everything, so it shows itself only when
//! records of its own seat arrive from elsewhere.

use serde::{Deserialize, Serialize};
use warmoot_table::{Author, Game};

use super::warrant::Signer;
use crate::{error::Result, formats::to_json, reading::links, storage::Folder};

const FILE: &str = "original.mark";

#[derive(Serialize, Deserialize)]
struct Mark {
    birthmark: Option<String>,
    /// How many records the seats here had signed.
    signed: usize,
}

/// `signed` is how many of the records held are by the seats here. `None` if there is no mark to go by.
pub fn is_copy(folder: &Folder, signed: usize) -> Option<bool> {
    let mark: Mark = serde_json::from_slice(&folder.read(FILE).ok()??).ok()?;
    Some(mark.birthmark != folder.birthmark(FILE) || mark.signed > signed)
}

/// A mark that cannot be written proves nothing either way.
pub fn renew_mark(folder: &Folder, signed: usize) {
    let write = || -> Result<()> {
        _ = folder.remove(FILE);
        folder.append(FILE, 0, &[])?;
        folder.append(FILE, 0, &to_json(&Mark { birthmark: folder.birthmark(FILE), signed })?)
    };
    _ = write();
}

/// Those who sign here, and have never lived on another device that could have signed for them.
pub fn sole_signers(signer: &Signer) -> Vec<Author> {
    let signers: Vec<_> = signer.signers().iter().map(|keys| keys.author()).collect();
    let sole = signer.ours().into_iter().filter(|player| signer.table.devices(player).len() == 1);
    sole.map(|player| player.author)
        .filter(|author| signers.contains(author) && !links::are_any(signer.table, *author))
        .collect()
}

/// Whether a copy has anything to wait for, and anyone to hear it from.
pub fn must_sync_first(signer: &Signer) -> bool {
    let playing = signer.table.open_round().is_none_or(|round| !round.state().is_over());
    playing && signer.shares_the_table()
}
