//! One campaign's own lock.

use std::sync::{Mutex, TryLockError};

use tokio::sync::watch;
use warmoot_api::{Part, Shelved};

use super::bell::Bell;
use crate::{features::view, moot::Moot, platform::lock, sync::Member};

pub struct Slot {
    moot: Mutex<Moot>,
    /// Kept up to date once it has been asked for.
    summary: Mutex<Option<Shelved>>,
    /// See [`crate::sync::Harbour::stirrings`].
    pub stirrings: watch::Sender<u64>,
}

impl Slot {
    pub fn new(moot: Moot) -> Self {
        Self { moot: Mutex::new(moot), summary: Mutex::default(), stirrings: watch::Sender::default() }
    }

    /// Works on the campaign, and then announces whatever that changed.
    pub fn with<T>(&self, bell: &Bell, work: impl FnOnce(&mut Moot) -> T) -> T {
        let mut moot = lock(&self.moot);
        let done = work(&mut moot);
        let changed = moot.take_changes();
        // The summary shows no draft.
        if changed.iter().any(|part| *part != Part::Draft) && lock(&self.summary).is_some() {
            self.summarise(&moot);
        }
        if !changed.is_empty() {
            self.stirrings.send_replace(moot.ledger().own_changes());
        }
        bell.ring(Some(moot.ledger().table().campaign()), changed);
        done
    }

    /// Does not wait for a busy campaign, but for the first time.
    pub fn summary(&self) -> Shelved {
        let moot = match self.moot.try_lock() {
            Ok(moot) => moot,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => {
                let standing = lock(&self.summary).clone();
                match standing {
                    Some(summary) => return summary,
                    None => lock(&self.moot),
                }
            }
        };
        self.summarise(&moot)
    }

    fn summarise(&self, moot: &Moot) -> Shelved {
        let summary = view::shelved(&moot.chair());
        *lock(&self.summary) = Some(summary.clone());
        summary
    }
}
