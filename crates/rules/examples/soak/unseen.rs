//! Making sure that every kind of event occurs.

use std::collections::BTreeSet;

use warmoot_rules::{Event, What};

/// The kinds of event that have yet to be seen.
pub struct Unseen(pub BTreeSet<String>);

impl Unseen {
    /// Serde lists an enum's variants when it is given one that it does not know.
    pub fn all() -> Self {
        let complaint = serde_json::from_str::<What>("\"\"").unwrap_err().to_string();
        let mut kinds: BTreeSet<_> = complaint.split('`').skip(3).step_by(2).map(String::from).collect();
        assert!(kinds.contains("Refused") && kinds.contains("GoldLost"), "{complaint}");
        // Edition 1 has no affairs.
        kinds.remove("Affair");
        Self(kinds)
    }

    pub fn see(&mut self, events: &[Event]) {
        for event in events {
            self.0.remove(format!("{:?}", event.what).split(|c: char| !c.is_alphabetic()).next().unwrap());
        }
    }
}
