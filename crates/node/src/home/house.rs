//! What an open home holds. No lock here is held while a campaign is worked on, but the one for making a new one.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, atomic::AtomicU64},
};

use warmoot_api::{Cause, Reach, Shelved, Summary};
use warmoot_table::{Device, Id};

use super::{bell::Bell, identity::Identity, slot::Slot};
use crate::{
    error::{Result, refusal},
    features::Keeping,
    moot::Moot,
    platform::{Clock, Platform, lock},
    storage::Folder,
    sync::Listening,
};

const NO_SUCH_CAMPAIGN: &str = "this home has no such campaign";

pub struct Home {
    pub folder: Folder,
    pub clock: Arc<dyn Clock>,
    pub device: Device,
    /// Outranks the saved reach.
    pub forced: Option<Reach>,
    pub identity: Mutex<Identity>,
    /// While this device is online.
    pub listening: Mutex<Option<Listening>>,
    /// See [`crate::Core::reconnect`].
    pub wakings: AtomicU64,
    /// How often it may have missed what its friends said.
    pub lapses: AtomicU64,
    /// What the host finds amiss, while that is so. It reads on from "This computer".
    pub host_fault: Mutex<Option<String>>,
    /// What was found amiss with the home's own files, and no campaign had shown by the time that it was opened.
    pub faults: Vec<String>,
    /// Campaigns that would not open, with the reason. They do not keep the others shut.
    pub unopened: BTreeMap<Id, String>,
    /// Held while a battle on this device alone is changed.
    pub battles: Mutex<()>,
    pub bell: Arc<Bell>,
    keeping: Mutex<Option<Keeping>>,
    slots: Mutex<BTreeMap<Id, Arc<Slot>>>,
    adopting: Mutex<()>,
}

pub fn campaign_id(text: &str) -> Result<Id> {
    text.parse().map_err(|_| refusal(Cause::NotFound, NO_SUCH_CAMPAIGN))
}

impl Home {
    pub fn open(platform: &Platform, forced: Option<Reach>, bell: Arc<Bell>) -> Result<Self> {
        let mut folder = Folder::home(platform);
        // The campaigns' folder is made after the identity, and so shows that there was one.
        let used = folder.has("campaigns");
        if !used {
            folder.writable()?;
        }
        let identity = Identity::load(&mut folder, used)?;
        let (device, clock) = (Device(*identity.key().public().as_bytes()), platform.clock.clone());
        let (campaigns, mut slots, mut unopened) = (folder.child("campaigns"), BTreeMap::new(), BTreeMap::new());
        for name in campaigns.list()? {
            let Ok(id) = name.parse::<Id>() else { continue };
            match Moot::open(campaigns.child(&name).probed(), id, device, clock.clone()) {
                Ok(moot) if moot.is_blank() => {}
                Ok(moot) => _ = slots.insert(id, Arc::new(Slot::new(moot))),
                Err(failure) => {
                    tracing::error!("campaign {id:.8} would not open: {failure}");
                    unopened.insert(id, failure.to_string());
                }
            }
        }
        let home = Self {
            folder,
            clock,
            device,
            forced,
            faults: identity.untold.clone(),
            identity: Mutex::new(identity),
            listening: Mutex::default(),
            wakings: AtomicU64::default(),
            lapses: AtomicU64::default(),
            host_fault: Mutex::default(),
            unopened,
            battles: Mutex::default(),
            bell,
            keeping: Mutex::default(),
            slots: Mutex::new(slots),
            adopting: Mutex::default(),
        };
        home.pass_on_warnings();
        Ok(home)
    }

    /// Players read warnings in a campaign, so the home keeps its own until it has one.
    fn pass_on_warnings(&self) {
        let (untold, slots) = (lock(&self.identity).untold.clone(), self.slots());
        if untold.is_empty() || slots.is_empty() {
            return;
        }
        let saved: Vec<_> = slots.values().map(|slot| slot.with(&self.bell, |moot| moot.warn(&untold))).collect();
        if !saved.contains(&false) {
            // After a failure they are only shown again.
            _ = lock(&self.identity).change(&self.folder, |identity| identity.untold.clear());
        }
    }

    pub fn slots(&self) -> BTreeMap<Id, Arc<Slot>> {
        lock(&self.slots).clone()
    }

    pub fn slot(&self, id: Id) -> Result<Arc<Slot>> {
        lock(&self.slots).get(&id).cloned().ok_or_else(|| match self.unopened.get(&id) {
            Some(reason) => refusal(Cause::Storage, reason),
            None => refusal(Cause::NotFound, NO_SUCH_CAMPAIGN),
        })
    }

    pub fn has(&self, id: Id) -> bool {
        self.unopened.contains_key(&id) || lock(&self.slots).contains_key(&id)
    }

    pub fn with<T>(&self, id: Id, work: impl FnOnce(&mut Moot) -> Result<T>) -> Result<T> {
        self.slot(id)?.with(&self.bell, work)
    }

    /// Works on the campaign with this id, making a place for it if there is none.
    pub fn adopt<T>(&self, id: Id, work: impl FnOnce(&mut Moot) -> Result<T>) -> Result<T> {
        let adopting = lock(&self.adopting);
        if self.has(id) {
            drop(adopting);
            return self.with(id, work);
        }
        self.folder.writable()?;
        let folder = self.folder.child("campaigns").child(&id.to_string());
        let mut moot = Moot::open(folder, id, self.device, self.clock.clone())?;
        lock(&self.keeping).iter().for_each(|keeping| moot.offer_keeping(keeping.clone()));
        let done = work(&mut moot)?;
        let slot = Arc::new(Slot::new(moot));
        lock(&self.slots).insert(id, slot.clone());
        // Only now can whoever hears of it find it.
        slot.with(&self.bell, |_| ());
        self.pass_on_warnings();
        Ok(done)
    }

    /// In every campaign, those that come later too.
    pub fn offer_keeping(&self, keeping: &Keeping) {
        let _adopting = lock(&self.adopting);
        *lock(&self.keeping) = Some(keeping.clone());
        self.slots().values().for_each(|slot| slot.with(&self.bell, |moot| moot.offer_keeping(keeping.clone())));
    }

    pub fn summaries(&self) -> Vec<Summary> {
        self.shelf().into_iter().map(|it| it.summary).collect()
    }

    pub fn shelf(&self) -> Vec<Shelved> {
        let unopened = self.unopened.iter().map(|(id, reason)| Summary {
            id: id.to_string(),
            name: format!("Campaign {id:.8}"),
            standing: reason.clone(),
            me: None,
            waits_on_me: false,
        });
        let unopened = unopened.map(|summary| Shelved::new(summary, None));
        let mut shelf: Vec<_> = self.slots().values().map(|slot| slot.summary()).chain(unopened).collect();
        shelf.sort_by_key(|it| it.summary.name.to_lowercase());
        shelf
    }
}
