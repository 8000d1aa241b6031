//! What the passing of time makes due.

use super::commit::Moot;
use crate::{
    error::Result,
    features::{standing, waiting},
};

impl Moot {
    /// Signs whatever time has made due, or a failed save left unsigned. A failure shows in the view.
    pub fn keep_deadline(&mut self) {
        self.own.presence.has_listened = true;
        _ = self.end_wait_if_level();
        let chair = self.chair();
        if waiting::deadline_passed(&chair)
            || standing::are_any(&chair)
            || self.ledger.unsaved().is_some()
            || chair.signer.founder().is_ok()
        {
            _ = self.follow_up();
        }
    }

    /// Seals may have been made in time while this device slept.
    pub fn wake(&mut self) {
        self.own.presence.has_listened = false;
    }

    pub(super) fn listened(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.own.presence.has_listened, true) { Ok(()) } else { self.follow_up() }
    }
}
