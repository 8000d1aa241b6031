//! What must be true of the resource economy after every round.

use std::collections::BTreeMap;

use warmoot_rules::{
    Campaign, Event, What,
    economy::{CROWN, Cause, Ware},
};

/// Goods change only as entries say, every purse ends empty, and no dealing leaves a steward richer.
pub fn audit(before: &Campaign, after: &Campaign, events: &[Event]) {
    let Some(figures) = &after.settings.economy else { return };
    let (mut goods, mut purses, mut gold) = (goods(before), BTreeMap::new(), 0);
    for event in events {
        if let What::Accounts(ledger) = event.what {
            assert!(ledger.estates <= figures.gold_limit.min(ledger.harvest / figures.income_per_gold));
            gold -= i64::from(ledger.estates);
        }
        let What::Estate(entry) = &event.what else { continue };
        *purses.entry(event.realm).or_insert(0) += entry.money;
        match entry.cause {
            Cause::Stranded | Cause::Captured => continue,
            Cause::Sold | Cause::Bought => assert!(entry.worth + entry.money <= 0, "{entry:?}"),
            Cause::Exchanged(bought) => {
                assert_eq!(-entry.money, i64::from(bought * figures.crowns_per_gold) * CROWN);
                gold += i64::from(bought);
            }
            Cause::Granted => {}
            _ => assert!(entry.money <= 0, "{entry:?}"),
        }
        let makes_goods =
            entry.cause.trade().is_some() || matches!(entry.cause, Cause::Bought | Cause::Slaughtered { .. });
        for (ware, amount) in &entry.wares {
            assert!(makes_goods || *amount < 0, "{entry:?}");
            *goods.entry(*ware).or_default() += amount;
        }
    }
    goods.retain(|_, amount| *amount != 0);
    assert_eq!(goods, self::goods(after), "goods are out of balance in {}", before.title());
    assert!(gold == 0 && purses.values().all(|money| *money == 0), "money is out of balance in {}", before.title());
}

fn goods(campaign: &Campaign) -> BTreeMap<Ware, i64> {
    let economy = campaign.economy.as_ref().unwrap();
    let on_the_land = economy.sites.values().flat_map(|site| site.movables());
    let mut goods = BTreeMap::new();
    for (ware, amount) in economy.estates.values().flat_map(|estate| estate.stores.wares()).chain(on_the_land) {
        *goods.entry(ware).or_default() += amount;
    }
    goods
}
