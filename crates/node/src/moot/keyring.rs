//! The keys of the seats that this computer holds in one campaign. They are kept twice, since nothing can remake them.

use std::path::{Path, PathBuf};

use warmoot_api::Warning;
use warmoot_table::{Author, SeatKeys};

use super::notes::Kept;
use crate::{backups, error::Result, files};

const FILE: &str = "keys.json";

type Seeds = Vec<[u8; 32]>;

pub struct Keyring {
    spare: PathBuf,
    seeds: Kept<Seeds>,
    keys: Vec<SeatKeys>,
}

impl Keyring {
    pub fn load(folder: &Path, mishaps: &mut Vec<Warning>) -> Result<Self> {
        let (mut seeds, spare) = (Kept::<Seeds>::load(folder.join(FILE), mishaps)?, backups::folder(folder));
        if seeds.is_empty() {
            let spare = Kept::<Seeds>::load(spare.join(FILE), mishaps)?;
            seeds.change(|seeds| seeds.clone_from(&spare))?;
        }
        Ok(Self { spare, keys: seeds.iter().copied().map(SeatKeys::from_seed).collect(), seeds })
    }

    pub fn add(&mut self, seed: [u8; 32]) -> Result<SeatKeys> {
        let keys = SeatKeys::from_seed(seed);
        if !self.seeds.contains(&seed) {
            files::make_folder(&self.spare)?;
            files::write_json(&self.spare.join(FILE), &[self.seeds.as_slice(), &[seed]].concat())?;
            self.seeds.change(|seeds| seeds.push(seed))?;
            self.keys.push(keys.clone());
        }
        Ok(keys)
    }

    pub fn all(&self) -> &[SeatKeys] {
        &self.keys
    }

    pub fn get(&self, author: Author) -> Option<&SeatKeys> {
        self.keys.iter().find(|keys| keys.author() == author)
    }

    pub fn seed(&self, author: Author) -> Option<[u8; 32]> {
        self.keys.iter().zip(self.seeds.iter()).find(|(keys, _)| keys.author() == author).map(|(_, seed)| *seed)
    }
}
