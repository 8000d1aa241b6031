//! The maps that `plan` has replaced. Any of them may have been painted by hand, so all are kept.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use warmoot_rules::{Map, mapmaking::CLUB_REALMS};

use crate::{
    output::Outcome,
    place::{Place, Visit},
};

/// Holds the number of realms that the founder asked for, while the map is an import that may have another.
const ASKED: &str = "realms.txt";

pub struct Drawer(PathBuf);

impl Drawer {
    pub fn of(place: &Place, visit: &Visit) -> Outcome<Self> {
        Ok(Self(place.folder()?.join("campaigns").join(&visit.campaign).join("maps")))
    }

    /// Gives the file, which `--map` reads.
    pub fn keep(&self, map: &Map) -> Outcome<PathBuf> {
        let mut names = (1..=u32::MAX).map(|number| self.0.join(format!("map-{number}.json")));
        let file = names.find(|file| !file.exists()).ok_or("too many maps are kept")?;
        self.write(&file, &serde_json::to_vec(map)?)?;
        Ok(file)
    }

    pub fn realms_asked(&self) -> Option<u8> {
        fs::read_to_string(self.0.join(ASKED)).ok()?.parse().ok().filter(|realms| CLUB_REALMS.contains(realms))
    }

    /// `None` for a drawn map, which always has the realms that were asked for.
    pub fn note_realms_asked(&self, realms: Option<u8>) -> Outcome<()> {
        match realms {
            Some(realms) => self.write(&self.0.join(ASKED), realms.to_string().as_bytes()),
            None if self.realms_asked().is_some() => Ok(fs::remove_file(self.0.join(ASKED))?),
            None => Ok(()),
        }
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> Outcome<()> {
        let write = || -> io::Result<()> {
            fs::create_dir_all(&self.0)?;
            let mut opened = File::create(file)?;
            opened.write_all(bytes)?;
            opened.sync_all()
        };
        Ok(write().map_err(|error| format!("cannot save {}: {error}", file.display()))?)
    }
}
