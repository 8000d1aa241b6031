//! The requests that name a file, as wrappers round those that carry its bytes.

use std::{fs::File, io::Read, path::Path};

use warmoot_api::{Action, Audit, Cause, Reply, Request};
use warmoot_lists::{List, MAX_FILE_BYTES};
use warmoot_table::SeatKeys;

use super::{
    error::Error,
    files::{self, Readers},
};
use crate::{
    error::{Result, because, require, unknown},
    formats::{
        envelope::{self, MAX_MEGABYTES},
        seat_file::{self, SeatFile},
    },
    home::Core,
    reading::audit,
};

/// Replays a turn file or backup, checking every signature, seal and die.
pub fn verify(file: &Path) -> Result<Audit, Error> {
    Ok(audit::verify(&files::parcel(file, MAX_MEGABYTES)?)?)
}

/// Reads a file from Old World Builder or New Recruit.
pub fn read_list(file: &Path) -> Result<List, Error> {
    let megabytes = MAX_FILE_BYTES >> 20;
    let parcel = files::parcel(file, megabytes)?;
    envelope::check_size(&parcel.bytes, megabytes).map_err(|failure| failure.about(&parcel.name))?;
    Ok(warmoot_lists::read(&parcel.bytes).map_err(because(Cause::BadInput))?)
}

pub fn answer(core: &Core, home: &Path, request: Request) -> Result<Reply> {
    match request {
        Request::Import { file } => core.try_answer(Request::ImportParcel(files::parcel(&file, MAX_MEGABYTES)?)),
        Request::RestoreSeat { file, passphrase } => {
            core.try_answer(Request::RestoreParcel { parcel: files::parcel(&file, MAX_MEGABYTES)?, passphrase })
        }
        Request::LinkSeat { file, passphrase, name } => {
            core.try_answer(Request::LinkParcel { parcel: files::parcel(&file, MAX_MEGABYTES)?, passphrase, name })
        }
        Request::In { campaign, action: Action::Export { what, file } } => {
            may_overwrite(home, &file)?;
            deliver(core, campaign, Action::Pack(what), &file, Readers::Anyone)
        }
        Request::In { campaign, action: Action::BackUpSeat { file, passphrase } } => {
            if let Err(refusal) = may_overwrite(home, &file)
                && !is_our_own_backup(core, &campaign, &file, &passphrase)
            {
                return Err(refusal);
            }
            deliver(core, campaign, Action::PackSeat { passphrase }, &file, Readers::Owner)
        }
        request => core.try_answer(request),
    }
}

fn deliver(core: &Core, campaign: String, pack: Action, file: &Path, readers: Readers) -> Result<Reply> {
    let act = |action| core.try_answer(Request::In { campaign: campaign.clone(), action });
    let Reply::Packed(packed) = act(pack)? else { return Err(unknown()) };
    files::save(file, &packed.bytes, readers)?;
    act(Action::Delivered(packed.receipt))
}

/// Refuses to replace what cannot be made again: a seat backup, or a file of the home's own.
fn may_overwrite(home: &Path, file: &Path) -> Result<()> {
    if !file.is_file() {
        return Ok(());
    }
    let mut start = [0; seat_file::MAGIC.len()];
    let is_seat =
        File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == seat_file::MAGIC;
    let reason = format!("{} is a seat backup, and would be lost: choose another name", file.display());
    require(!is_seat, Cause::BadInput, reason)?;
    let is_ours = home.canonicalize().ok().zip(file.canonicalize().ok()).is_some_and(|(home, file)| {
        let own = ["campaigns", "battles", "device.json", "backups/device.json"];
        own.iter().any(|own| file.starts_with(home.join(own)))
    });
    require(!is_ours, Cause::BadInput, format!("{} is one of Warmoot's own files: choose another name", file.display()))
}

fn is_our_own_backup(core: &Core, campaign: &str, file: &Path, passphrase: &str) -> bool {
    let old = files::parcel(file, MAX_MEGABYTES).and_then(|parcel| SeatFile::unlock(&parcel, passphrase));
    match (old, core.try_answer(Request::In { campaign: campaign.into(), action: Action::View })) {
        (Ok(old), Ok(Reply::View(view))) => {
            view.me().is_some_and(|me| me.key == SeatKeys::from_seed(old.seed).author().to_string())
        }
        _ => false,
    }
}
