//! A whole campaign as JSON, which the `Start` of a sequel holds.

use std::collections::BTreeSet;

use serde_json::Value;
use warmoot_rules::{Campaign, Dice, Season};

use crate::{
    checks::{bots, playable, printable, survives_json},
    corpus::Seeds,
    positions::POSITIONS,
};

pub fn read(data: &[u8]) {
    let Ok(campaign) = serde_json::from_slice::<Campaign>(data) else { return };
    if let Err(reason) = campaign.check_whole() {
        return printable(&reason);
    }
    survives_json(&campaign);
    campaign.describe_standings().iter().for_each(|line| printable(line));
    for (realm, ask) in campaign.realm_ids().filter_map(|realm| Some((realm, campaign.asked(realm)?))) {
        // A realm may be asked about its dealings alone.
        let menu = [ask.describe(&campaign), campaign.dealings_asked(realm).describe(&campaign, realm)];
        printable(&menu.concat().join("\n"));
    }
    if is_known_oddity(&campaign) {
        return;
    }
    if nears_a_bound(&serde_json::to_value(&campaign).unwrap()) {
        campaign.resolve(&bots(&campaign), &[], &mut Dice::from_number(0));
    } else {
        playable(&campaign, 2);
    }
}

/// An account that starts just under the most that is read may pass it in play, but must not overflow.
fn nears_a_bound(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(nears_a_bound),
        Value::Object(fields) => fields.values().any(nears_a_bound),
        _ => matches!(value.as_u64(), Some(950_000..=1_000_000 | 950_000_000..=1_000_000_000)),
    }
}

/// Edition 1 starts from two states that no app writes, and must go on doing so: with two scouts of one number a bot
/// gives illegal orders, and from a Winter in the last year the campaign runs past its end.
fn is_known_oddity(campaign: &Campaign) -> bool {
    let scouts: BTreeSet<_> = campaign.scouts.iter().map(|scout| (scout.realm, scout.number)).collect();
    let is_last_winter = campaign.date.season == Season::Winter && campaign.date.year == campaign.settings.years;
    scouts.len() < campaign.scouts.len() || is_last_winter
}

pub fn seeds() -> Seeds {
    // Without the tiles' defaults, most of an input is what matters.
    let terse = |campaign: &Campaign| {
        let mut json = serde_json::to_value(campaign).unwrap();
        for tile in json["map"]["tiles"].as_object_mut().unwrap().values_mut() {
            let is_default = |value: &Value| value.is_null() || *value == false || *value == "" || *value == "lowland";
            tile.as_object_mut().unwrap().retain(|_, value| !is_default(value));
        }
        json.to_string().into_bytes()
    };
    POSITIONS.iter().map(terse).collect()
}
