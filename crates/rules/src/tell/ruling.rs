//! A ruling in plain words.

use crate::{
    Campaign, Correction, RealmId, Ruling, Setting,
    text::{list, plain},
};

impl Ruling {
    /// One sentence. `campaign` is the one that the ruling has yet to change.
    pub fn describe(&self, campaign: &Campaign) -> String {
        let (name, place) = (|realm: &RealmId| campaign.name(*realm), |hex: &crate::Hex| campaign.place(*hex));
        let sentence = match self {
            Self::Hex { hex, to } => match to {
                Correction::Owner(Some(realm)) => format!("Give {} to {}", place(hex), name(realm)),
                Correction::Owner(None) => format!("Make {} neutral", place(hex)),
                Correction::Razed(true) => format!("Raze {}", place(hex)),
                Correction::Razed(false) => format!("Restore {}", place(hex)),
                Correction::Fort(true) => format!("Put a permanent fort at {}", place(hex)),
                Correction::Fort(false) => format!("Take the permanent fort from {}", place(hex)),
                Correction::Settlement(Some(it)) => format!("Make {} a {}", place(hex), it.name()),
                Correction::Settlement(None) => format!("Take the settlement from {}", place(hex)),
            },
            Self::MoveBanner { banner, to } => format!("Move {} to {}", campaign.banner_name(*banner), place(to)),
            Self::PlaceBanner { realm, at } => format!("Place a banner for {} at {}", name(realm), place(at)),
            Self::RemoveBanner(banner) => format!("Take {} off the map", campaign.banner_name(*banner)),
            Self::Gold { realm, change: change @ 0.. } => format!("Give {} {change} gold", name(realm)),
            Self::Gold { realm, change } => format!("Take {} gold from {}", change.unsigned_abs(), name(realm)),
            Self::Battle(report) => match report.in_words(campaign) {
                Ok([_, how, generals]) => format!("Settle {} so: {how}; {generals}", campaign.game_title(report.hex)),
                Err(_) => format!("Settle {}", campaign.game_title(report.hex)),
            },
            Self::VoidBattle(hex) => format!("Void {}", campaign.game_title(*hex)),
            Self::Settings(changes) => {
                let rules = campaign.house_rules_to_come();
                let change = |(key, value): (&String, &u32)| match rules.find(key) {
                    Ok(old) => format!("\"{}\" from {} to {}", old.label, shown(&old, old.value), shown(&old, *value)),
                    Err(_) => format!("\"{}\" to {value}", plain(key)),
                };
                format!(
                    "Change {}",
                    if changes.is_empty() { "nothing".into() } else { list(changes.iter().map(change), "and") }
                )
            }
            Self::RemoveRealm(realm) => format!("Remove {}'s realm from the campaign", name(realm)),
            Self::Rename { realm, name: new } => format!("Let {} rule {}'s realm", plain(new.trim()), name(realm)),
        };
        sentence + "."
    }
}

fn shown(setting: &Setting, value: u32) -> String {
    match (setting.switch, value) {
        (true, 0) => "off".into(),
        (true, 1) => "on".into(),
        _ => value.to_string(),
    }
}
