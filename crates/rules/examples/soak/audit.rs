//! What must be true after every round.

use warmoot_rules::{Campaign, Effect, Event, Phase, RealmId, What};

pub fn round(before: &Campaign, after: &Campaign, events: &[Event]) {
    assert!((before.date, before.phase()) < (after.date, after.phase()), "time stood still at {}", before.title());
    assert!(after.phase() == Phase::Over || after.realm_ids().any(|realm| after.asked(realm).is_some()));
    assert_eq!(after.check_whole(), Ok(()), "after {}", before.title());
    super::books::audit(before, after, events);
    for realm in after.realm_ids() {
        let flow: i64 = events.iter().map(|event| gold(event, realm)).sum();
        assert_eq!(wealth(before, realm) + flow, wealth(after, realm), "gold is out of balance in {}", before.title());
    }
    for event in events {
        if let What::Accounts(it) = event.what {
            assert_eq!(
                it.harvest + it.windfalls + it.banked + it.estates + it.debt,
                it.old_debt + it.agents + it.purse
            );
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
        What::Accounts(ledger) => (ledger.estates, 0),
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
