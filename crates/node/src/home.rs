//! The data folder: this device's key and every campaign on it. One process has it open at a time.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use warmoot_api::{Action, Reply, Request, Summary};
use warmoot_table::{Device, Id};

use crate::{
    error::{Error, Result, refusal},
    files::{self, failed},
    invitation::Invitation,
    moot::Moot,
    net::{Reach, Whereabouts},
    turn_file,
};

/// `WARMOOT_HOME`, or the system's place for an app's data.
pub fn default_home() -> Result<PathBuf> {
    let chosen = std::env::var_os("WARMOOT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = chosen.or_else(|| Some(dirs::data_local_dir()?.join("warmoot")));
    home.ok_or_else(|| refusal("this account has no data folder: set WARMOOT_HOME"))
}

pub struct Home {
    pub folder: PathBuf,
    pub reach: Reach,
    pub identity: Identity,
    /// Where this device can be reached, while it listens.
    pub listening: Option<Whereabouts>,
    pub moots: BTreeMap<Id, Moot>,
    /// Campaigns that would not open, with the reason. They do not keep the others shut.
    unopened: BTreeMap<Id, String>,
    _lock: File,
}

#[derive(Serialize, Deserialize)]
pub struct Identity {
    secret: [u8; 32],
    /// Kept, so that invitations and friends' address books outlast a restart.
    pub port: u16,
}

impl Identity {
    pub fn key(&self) -> iroh::SecretKey {
        iroh::SecretKey::from_bytes(&self.secret)
    }
}

impl Home {
    pub fn open(folder: &Path, reach: Reach) -> Result<Self> {
        let campaigns = folder.join("campaigns");
        files::make_folder(&campaigns)?;
        let lock = lock(folder)?;
        let stored = files::read_json(&folder.join("device.json"))?;
        let is_new = stored.is_none();
        // Below the ports that systems hand out by themselves.
        let identity =
            stored.unwrap_or_else(|| Identity { secret: rand::random(), port: rand::random_range(10_000..32_000) });
        let (moots, unopened) = Default::default();
        let mut home =
            Self { folder: folder.to_owned(), reach, identity, listening: None, moots, unopened, _lock: lock };
        if is_new {
            home.save_identity()?;
        }
        for entry in fs::read_dir(&campaigns).map_err(failed("read", &campaigns))?.flatten() {
            let Some(id) = entry.file_name().to_str().and_then(|name| name.parse().ok()) else { continue };
            match Moot::open(&entry.path(), id) {
                Ok(moot) if moot.is_blank() => {}
                Ok(moot) => _ = home.moots.insert(id, moot),
                Err(error) => _ = home.unopened.insert(id, error.to_string()),
            }
        }
        Ok(home)
    }

    pub fn save_identity(&self) -> Result<()> {
        files::write_json(&self.folder.join("device.json"), &self.identity)
    }

    pub fn device(&self) -> Device {
        Device(*self.identity.key().public().as_bytes())
    }

    pub fn moot(&mut self, id: Id) -> Result<&mut Moot> {
        let reason = self.unopened.get(&id).map_or("this home has no such campaign", String::as_str);
        self.moots.get_mut(&id).ok_or_else(|| refusal(reason))
    }

    /// Works on the campaign with this id, making a place for it if there is none.
    fn adopt<T>(&mut self, id: Id, work: impl FnOnce(&mut Moot) -> Result<T>) -> Result<T> {
        if self.moots.contains_key(&id) || self.unopened.contains_key(&id) {
            return work(self.moot(id)?);
        }
        let folder = self.folder.join("campaigns").join(id.to_string());
        files::make_folder(&folder)?;
        let mut moot = Moot::open(&folder, id)?;
        let done = work(&mut moot)?;
        self.moots.insert(id, moot);
        Ok(done)
    }

    pub fn call(&mut self, request: Request) -> Result<Reply> {
        let device = self.device();
        let opened = |id: Id| Reply::Opened(id.to_string());
        match request {
            Request::Campaigns => Ok(Reply::Campaigns(self.summaries())),
            Request::Found { name, ruler, realms } => {
                let founding = crate::moot::Founding::new(&name, ruler, realms, device)?;
                let id = founding.campaign();
                self.adopt(id, |moot| moot.found(founding)).map(|()| opened(id))
            }
            Request::Practise { ruler, realms } => {
                let founding = crate::moot::Founding::new(&self.practice_name(), ruler, realms, device)?;
                let id = founding.campaign();
                self.adopt(id, |moot| moot.found(founding).and_then(|()| moot.start())).map(|()| opened(id))
            }
            Request::Join { invitation, ruler } => {
                let invitation: Invitation = invitation.parse()?;
                let (id, ruler) = (invitation.campaign, crate::moot::checked(ruler)?);
                self.adopt(id, |moot| moot.join(invitation, ruler)).map(|()| opened(id))
            }
            Request::Import { file } => {
                let replay = turn_file::replay(&file)?;
                self.adopt(replay.table.campaign(), |moot| moot.import(replay))
            }
            Request::In { campaign, action } => {
                let id = campaign.parse().map_err(|_| refusal("this home has no such campaign"))?;
                let whereabouts = if action == Action::Invite { self.whereabouts()? } else { Whereabouts::default() };
                self.moot(id)?.act(action, device, whereabouts)
            }
        }
    }

    fn summaries(&self) -> Vec<Summary> {
        let unopened = self.unopened.iter().map(|(id, reason)| Summary {
            id: id.to_string(),
            name: format!("Campaign {id:.8}"),
            standing: reason.clone(),
            me: None,
            waits_on_me: false,
        });
        let mut summaries: Vec<_> = self.moots.values().map(Moot::summary).chain(unopened).collect();
        summaries.sort_by_key(|summary| summary.name.to_lowercase());
        summaries
    }

    fn practice_name(&self) -> String {
        let names = ["Practice".to_owned()].into_iter().chain((2..).map(|number| format!("Practice {number}")));
        let mut free = names.filter(|name| self.moots.values().all(|moot| moot.name() != name));
        free.next().unwrap_or_default()
    }

    /// Where an invitation should send a friend.
    fn whereabouts(&self) -> Result<Whereabouts> {
        match (&self.listening, self.reach) {
            (Some(whereabouts), _) => Ok(whereabouts.clone()),
            (None, Reach::Off | Reach::Loopback) => Ok(Whereabouts::loopback(self.identity.port)),
            // Address lookup finds a device by its key alone.
            (None, Reach::Internet) => Ok(Whereabouts::default()),
            (None, Reach::Lan) => Err(refusal("on a LAN, invite while the app or `warmoot serve` is running")),
        }
    }
}

fn lock(folder: &Path) -> Result<File> {
    let path = folder.join("lock");
    let file = File::create(&path).map_err(failed("open", &path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::Busy(folder.to_owned())),
        Err(TryLockError::Error(cause)) => Err(failed("lock", &path)(cause)),
    }
}
