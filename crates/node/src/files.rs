//! Files that are whole or absent after a crash, and that only their owner can read.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::error::{Error, Result, refusal, require};

/// Seconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

pub fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::File { action, path: path.to_owned(), cause }
}

pub fn make_folder(path: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).and_then(|()| flush_folder_of(path)).map_err(failed("create", path))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, &tempfile::Builder::new())
}

/// As [`write`], for a file that is meant to be passed on.
pub fn publish(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    replace(path, bytes, &builder)
}

fn replace(path: &Path, bytes: &[u8], builder: &tempfile::Builder) -> Result<()> {
    let write = || {
        // The temporary file's own errors would name it, and not the file that was asked for.
        let mut file = builder.tempfile_in(folder_of(path)).map_err(|error| error.kind())?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        flush_folder_of(path)
    };
    write().map_err(failed("save", path))
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to).and_then(|()| flush_folder_of(to)).map_err(failed("save", to))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn flush_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}

/// `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(failed("read", path)),
    }
}

/// A file from elsewhere, which may be anything.
pub fn read_at_most(path: &Path, megabytes: usize) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), megabytes << 20);
    File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(failed("read", path))?;
    require(bytes.len() <= most, format!("{} is over the limit of {megabytes} MB", path.display()))?;
    Ok(bytes)
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    write(path, &serde_json::to_vec(value).map_err(refusal)?)
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    let damaged = |error| refusal(format!("{} is damaged: {error}", path.display()));
    read(path)?.map(|bytes| serde_json::from_slice(&bytes).map_err(damaged)).transpose()
}

/// Moves a damaged file out of the way under a name that is not taken.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let aside = path.with_added_extension(format!("damaged-{}-{:04x}", now(), rand::random::<u16>()));
    rename(path, &aside)?;
    Ok(aside)
}

/// Removes the temporary files that a crash left in a folder of ours.
pub fn sweep(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let litter = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".tmp"));
    litter.for_each(|entry| _ = fs::remove_file(entry.path()));
}
