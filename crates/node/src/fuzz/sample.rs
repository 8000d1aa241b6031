//! A saved home, in memory.

use std::{collections::BTreeMap, fs, path::Path, sync::Arc};

use warmoot_api::{Action, Reach, Reply, Request, View};
use warmoot_table::{Id, Record};

use crate::{Core, MemoryStore, Platform, Sockets, SystemClock, moot::Moot, sync::Member};

pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Sample {
    pub store: Arc<MemoryStore>,
    pub core: Core,
    pub id: Id,
}

impl Sample {
    /// One of the homes in `tests/saved/1`, such as `mid-round/Anna`.
    pub fn saved(home: &str) -> Self {
        let mut files = Files::new();
        read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saved/1").join(home), "", &mut files);
        let id = files.keys().find_map(|name| name.split('/').nth(1)?.parse().ok()).unwrap();
        Self::of(files, id).unwrap()
    }

    pub fn of(files: Files, id: Id) -> Option<Self> {
        Self::reaching(Reach::Off, files, id)
    }

    /// It opens no socket, since nothing runs it.
    pub fn reaching(reach: Reach, files: Files, id: Id) -> Option<Self> {
        let store = Arc::new(MemoryStore::holding(files));
        let platform = Platform::new(store.clone(), Arc::new(SystemClock), Arc::new(Sockets));
        Some(Self { core: Core::open(&platform, Some(reach)).ok()?, store, id })
    }

    /// A spectator's home that holds these records, which include the founding.
    pub fn watching(records: &[Record]) -> Self {
        let sample = Self::of(Files::new(), records[0].campaign()).unwrap();
        let mut table = crate::game::Table::new(sample.id);
        table.take(records);
        let file = crate::formats::turn_file::turn_file(&table).unwrap();
        sample.core.answer(Request::ImportParcel(warmoot_api::Parcel::new("sample", file))).unwrap();
        sample
    }

    pub fn reopened(&self) -> Self {
        Self::of(self.store.contents(), self.id).unwrap()
    }

    #[cfg(test)]
    pub fn file(&self, name: &str) -> String {
        format!("campaigns/{}/{name}", self.id)
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut Moot) -> T) -> T {
        self.core.moot(self.id, work).unwrap()
    }

    pub fn records(&self) -> Vec<Record> {
        self.with(|moot| moot.ledger().table().records().cloned().collect())
    }

    pub fn ids(&self) -> Vec<Id> {
        self.records().iter().map(Record::id).collect()
    }

    pub fn view(&self) -> Option<View> {
        match self.core.answer(Request::In { campaign: self.id.to_string(), action: Action::Briefing }) {
            Ok(Reply::Briefing(view, _)) => Some(*view),
            _ => None,
        }
    }
}

fn read_all(folder: &Path, prefix: &str, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_all(&entry.path(), &format!("{name}/"), files);
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
}
