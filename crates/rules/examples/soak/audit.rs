//! What must be true after every round.

use std::collections::BTreeSet;

use warmoot_rules::{Campaign, Effect, Event, Phase, RealmId, What};

pub fn round(before: &Campaign, after: &Campaign, events: &[Event]) {
    assert!((before.date, before.phase()) < (after.date, after.phase()), "time stood still at {}", before.title());
    assert!(after.phase() == Phase::Over || after.realm_ids().any(|realm| after.asked(realm).is_some()));
    for banner in &after.banners {
        let here: Vec<_> = after.banners_at(banner.at).map(|it| it.id.realm).collect();
        match after.battle_at(banner.at) {
            Some(battle) => assert!(here == battle.realms() && here[0] != here[1], "M3 is broken at {}", banner.at),
            None => assert_eq!(here, Vec::from_iter(after.owner(banner.at)), "M6 is broken at {}", banner.at),
        }
        assert!(after.map.is_land(banner.at));
    }
    assert!(after.banners.windows(2).all(|pair| pair[0].id < pair[1].id));
    for (realm, state) in after.realm_ids().zip(&after.realms) {
        assert_eq!(state.hq.and_then(|hq| after.owner(hq)), after.hexes_of(realm).next().map(|_| realm));
        let flow: i64 = events.iter().map(|event| gold(event, realm)).sum();
        assert_eq!(wealth(before, realm) + flow, wealth(after, realm), "gold is out of balance in {}", before.title());
    }
    for event in events {
        if let What::Accounts(it) = event.what {
            assert_eq!(it.harvest + it.windfalls + it.banked + it.debt, it.old_debt + it.agents + it.purse);
        }
    }
}

fn wealth(campaign: &Campaign, realm: RealmId) -> i64 {
    let state = &campaign.realms[realm.index()];
    i64::from(state.gold + state.windfalls + state.banked) - i64::from(state.debt)
}

/// What the event says that it did to the realm's wealth.
fn gold(event: &Event, realm: RealmId) -> i64 {
    let (gained, spent) = match event.what {
        What::SpellStruck { effect: Effect::Gold(gold), .. } if event.rival == Some(realm) => (gold, 0),
        _ if event.realm != Some(realm) => (0, 0),
        What::Income { gold, .. } | What::TrainCaptured { bounty: gold } => (gold, 0),
        What::Staked { stake, banked } => (banked, stake),
        What::Hired { cost, .. }
        | What::ScoutPlaced { cost, .. }
        | What::TrainBought { cost }
        | What::ItemSought { cost, .. }
        | What::Commissioned { cost, .. }
        | What::GoldLost(cost) => (0, cost),
        _ => (0, 0),
    };
    i64::from(gained) - i64::from(spent)
}

/// The kinds of event that have yet to be seen.
pub struct Unseen(pub BTreeSet<String>);

impl Unseen {
    /// Serde lists an enum's variants when it is given one that it does not know.
    pub fn all() -> Self {
        let complaint = serde_json::from_str::<What>("\"\"").unwrap_err().to_string();
        let kinds: BTreeSet<_> = complaint.split('`').skip(3).step_by(2).map(String::from).collect();
        assert!(kinds.contains("Refused") && kinds.contains("GoldLost"), "{complaint}");
        Self(kinds)
    }

    pub fn see(&mut self, events: &[Event]) {
        for event in events {
            self.0.remove(format!("{:?}", event.what).split(|c: char| !c.is_alphabetic()).next().unwrap());
        }
    }
}
