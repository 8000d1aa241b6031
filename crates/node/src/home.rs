//! The data folder: this device's key and every campaign on it. One process has it open at a time.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use warmoot_api::{Action, Connections, Network, Reach, Relay, Reply, Request, Summary};
use warmoot_table::{Device, Id};

use crate::{
    error::{Error, Result, refusal, require, unknown},
    files::{self, failed},
    invitation::Invitation,
    moot::{Founding, Moot},
    net::{self, Whereabouts},
    people::Profile,
    seat_file::SeatFile,
    turn_file::{self, Opened},
};

/// Of the folder's layout and files.
const FORMAT: u32 = 1;

/// `WARMOOT_HOME`, or the system's place for an app's data.
pub fn default_home() -> Result<PathBuf> {
    let chosen = std::env::var_os("WARMOOT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = chosen.or_else(|| Some(dirs::data_local_dir()?.join("warmoot")));
    home.ok_or_else(|| refusal("this account has no data folder: set WARMOOT_HOME"))
}

pub struct Home {
    pub folder: PathBuf,
    /// Outranks the saved reach.
    forced: Option<Reach>,
    pub identity: Identity,
    /// Where this device can be reached, while it listens.
    pub listening: Option<Whereabouts>,
    pub moots: BTreeMap<Id, Moot>,
    /// Campaigns that would not open, with the reason. They do not keep the others shut.
    unopened: BTreeMap<Id, String>,
    /// Set when the network setting changes.
    pub changed: bool,
    _lock: File,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    format: u32,
    secret: [u8; 32],
    /// Kept, so that invitations and friends' address books outlast a restart.
    pub port: u16,
    network: Network,
}

impl Identity {
    /// A damaged one is set aside. The new key then finds its seats living elsewhere, and offers to move them here.
    fn load(path: &Path) -> Result<Self> {
        if let Some(bytes) = files::read(path)? {
            let stored: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
            let format = stored.get("format").and_then(serde_json::Value::as_u64);
            require(format <= Some(FORMAT.into()), format!("{} is from a newer Warmoot: upgrade", path.display()))?;
            match serde_json::from_value(stored) {
                Ok(identity) => return Ok(identity),
                Err(_) => _ = files::set_aside(path)?,
            }
        }
        // Players live far apart; and the port is below those that systems hand out by themselves.
        let (network, port) =
            (Network { reach: Reach::Internet, relay: Relay::Public }, rand::random_range(10_000..32_000));
        let identity = Self { format: FORMAT, secret: rand::random(), port, network };
        files::write_json(path, &identity).map(|()| identity)
    }

    pub fn key(&self) -> iroh::SecretKey {
        iroh::SecretKey::from_bytes(&self.secret)
    }
}

impl Home {
    pub fn open(folder: &Path, forced: Option<Reach>) -> Result<Self> {
        let campaigns = folder.join("campaigns");
        files::make_folder(&campaigns)?;
        let (_lock, identity) = (lock(folder)?, Identity::load(&folder.join("device.json"))?);
        files::sweep(folder);
        let (moots, unopened, listening, changed) = Default::default();
        let mut home = Self { folder: folder.to_owned(), forced, identity, listening, moots, unopened, changed, _lock };
        for entry in fs::read_dir(&campaigns).map_err(failed("read", &campaigns))?.flatten() {
            let Some(id) = entry.file_name().to_str().and_then(|name| name.parse().ok()) else { continue };
            match Moot::open(&entry.path(), id, home.device()) {
                Ok(moot) if moot.is_blank() => {}
                Ok(moot) => _ = home.moots.insert(id, moot),
                Err(error) => _ = home.unopened.insert(id, error.to_string()),
            }
        }
        Ok(home)
    }

    pub fn network(&self) -> Network {
        let saved = self.identity.network.clone();
        Network { reach: self.forced.unwrap_or(saved.reach), ..saved }
    }

    /// A reach that was forced is not saved, so that one trial run does not outlast itself.
    fn set_network(&mut self, Network { reach, relay }: Network) -> Result<()> {
        if let Relay::Own(url) = &relay {
            net::relay_url(url)?;
        }
        let reach = if self.forced == Some(reach) { self.identity.network.reach } else { reach };
        let identity = Identity { network: Network { reach, relay }, ..self.identity.clone() };
        files::write_json(&self.folder.join("device.json"), &identity)?;
        (self.identity, self.changed) = (identity, true);
        Ok(())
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
        let mut moot = Moot::open(&folder, id, self.device())?;
        let done = work(&mut moot)?;
        self.moots.insert(id, moot);
        Ok(done)
    }

    fn found(&mut self, founding: Founding, and_start: bool) -> Result<Reply> {
        let id = founding.campaign();
        self.adopt(id, |moot| moot.found(founding).and_then(|()| if and_start { moot.start() } else { Ok(()) }))?;
        Ok(Reply::Opened(id.to_string()))
    }

    fn join(&mut self, invitation: &str, profile: Profile) -> Result<Reply> {
        let invitation: Invitation = invitation.parse()?;
        let id = invitation.campaign;
        self.adopt(id, |moot| moot.join(invitation, profile)).map(|()| Reply::Opened(id.to_string()))
    }

    pub fn call(&mut self, request: Request) -> Result<Reply> {
        let device = self.device();
        match request {
            Request::Campaigns => Ok(Reply::Campaigns(self.summaries())),
            Request::Found { name, ruler, realms } => self.found(Founding::new(&name, ruler, realms, device)?, false),
            Request::Practise { ruler, realms } => {
                self.found(Founding::new(&self.practice_name(), ruler, realms, device)?, true)
            }
            Request::Join { invitation, ruler } => self.join(&invitation, Profile::player(ruler)?),
            Request::Watch { invitation, name } => self.join(&invitation, Profile::watcher(name)?),
            Request::RestoreSeat { file, passphrase } => {
                let SeatFile { seed, addresses, campaign } = SeatFile::unlock(&file, &passphrase)?;
                let table = campaign.replay()?.table;
                self.adopt(table.campaign(), |moot| moot.restore_seat(seed, &addresses, &table))?;
                Ok(Reply::Opened(table.campaign().to_string()))
            }
            Request::Network(network) => {
                network.map_or(Ok(()), |network| self.set_network(network))?;
                Ok(Reply::Network(self.network()))
            }
            Request::Import { file } => match turn_file::open(&file)? {
                Opened::Campaign(replay) => self.import(*replay),
                Opened::Knock(join) => {
                    let moot = self.moots.get_mut(&join.campaign());
                    moot.ok_or_else(|| refusal("this is a request to join a campaign that you are not in"))?
                        .import_knock(&join)
                }
            },
            Request::Tabletop(ask) => crate::tabletop::answer(self, ask),
            Request::In { campaign, action } => {
                self.act(campaign.parse().map_err(|_| refusal("this home has no such campaign"))?, action)
            }
            _ => Err(unknown()),
        }
    }

    fn import(&mut self, replay: turn_file::Replay) -> Result<Reply> {
        let (id, name) = (replay.table.campaign(), replay.table.founding().map(|(_, name)| warmoot_rules::plain(name)));
        let stranger = name.filter(|_| !self.moots.contains_key(&id));
        let kind = if self.moots.is_empty() { "the campaign" } else { "another campaign," };
        let mut reply = self.adopt(id, |moot| moot.import(replay))?;
        if let (Reply::Imported { news, .. }, Some(name)) = (&mut reply, stranger) {
            *news = vec![format!("This file is from {kind} \"{name}\". You have no seat in it, and can now watch it.")];
        }
        Ok(reply)
    }

    /// The few actions that need more than their own campaign, and then the rest.
    fn act(&mut self, id: Id, action: Action) -> Result<Reply> {
        match action {
            Action::Invite => {
                let whereabouts = self.whereabouts();
                self.moot(id)?.invite(whereabouts).map(Reply::Invitation)
            }
            Action::Continue { name } => {
                let founding = self.moot(id)?.sequel(&name)?;
                self.found(founding, false)
            }
            Action::Connections => {
                let (network, peers) = (self.network(), self.moot(id)?.company());
                let advice = net::advice(&network, self.listening.as_ref(), &peers);
                Ok(Reply::Connections(Connections { network, forced: self.forced.is_some(), peers, advice }))
            }
            action => self.moot(id)?.act(action),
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
    fn whereabouts(&self) -> Whereabouts {
        match (&self.listening, self.network().reach) {
            (Some(whereabouts), _) => whereabouts.clone(),
            (None, Reach::Off | Reach::Loopback) => Whereabouts::loopback(self.identity.port),
            // Address lookup and LAN discovery find a device by its key alone.
            (None, Reach::Lan | Reach::Internet) => Whereabouts::default(),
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
