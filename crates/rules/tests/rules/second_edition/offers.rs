//! The dealings offered to a realm are exactly those accepted from it.

use std::collections::BTreeSet;

use warmoot_rules::{
    Ask, BannerId, Campaign, Challenge, Dealings, Dice, Dispatch, Hireling, Order, RealmId, Submissions, What,
};

use super::{
    noise,
    table::{bot_games, unruly_games},
};
use crate::{hex, position};

/// Bots leave no battle open and ask for no raid, so unruly players are among these.
fn states() -> impl Iterator<Item = &'static Campaign> {
    bot_games().iter().chain(unruly_games()).flat_map(|game| &game.states)
}

/// Single dealings of every kind, each with whether it is on offer. Only the offer is consulted for that.
fn candidates(campaign: &Campaign, realm: RealmId) -> Vec<(Dispatch, bool)> {
    let (ask, mut all) = (campaign.dealings_asked(realm), Vec::new());
    let mut add = |write: &dyn Fn(&mut Dealings), offered: bool| {
        let mut dispatch = Dispatch::default();
        write(&mut dispatch.dealings);
        all.push((dispatch, offered));
    };
    add(&|it| it.raid = Some(Challenge::Anyone), !ask.raid.is_empty());
    for other in (0..=campaign.realms.len() as u8).map(RealmId) {
        add(&|it| it.ally = [other].into(), ask.ally.contains(&other));
        add(&|it| it.breaks = [other].into(), ask.breaks.contains(&other));
        add(&|it| it.raid = Some(Challenge::Realm(other)), ask.raid.contains(&other));
        for gold in [0, ask.credit, ask.credit + 1] {
            let offered = ask.gifts.contains(&other) && (1..=ask.credit).contains(&gold);
            add(&|it| it.gifts = [(other, gold)].into(), offered);
        }
        for id in [0, 1, 4].map(|number| BannerId { realm: other, number }) {
            add(&|it| it.shadow = Some(id), ask.shadow.contains(&id));
        }
    }
    for number in 0..=5 {
        add(&|it| it.names = [(number, "Maud".into())].into(), ask.names.contains(&number));
        add(&|it| it.postpone = [number].into(), ask.postpone.contains(&number));
        add(&|it| it.company = Some(number), ask.company.contains(&number));
    }
    for &hireling in Hireling::ALL {
        for gold in [0, 1, ask.bid_limit, ask.bid_limit + 1] {
            add(&|it| it.bids = [(hireling, gold)].into(), (1..=ask.bid_limit).contains(&gold));
        }
    }
    all
}

#[test]
fn a_single_dealing_is_accepted_exactly_if_it_is_offered() {
    let mut accepted = BTreeSet::new();
    for (turn, campaign) in states().enumerate() {
        let masters = campaign.affairs().shadow.into_iter().chain(campaign.affairs().company.map(|it| it.realm));
        for realm in masters.chain([RealmId((turn % campaign.realms.len()) as u8)]).collect::<BTreeSet<_>>() {
            for (dispatch, offered) in candidates(campaign, realm) {
                let (kept, refusals) = campaign.vet_dispatch(realm, &dispatch);
                assert_eq!(refusals.is_empty(), offered, "{}: {dispatch:?}: {refusals:?}", campaign.title());
                assert_eq!(kept.dealings, if offered { dispatch.dealings } else { Dealings::default() });
                accepted.extend(serde_json::to_value(kept.dealings).unwrap().as_object().unwrap().keys().cloned());
            }
        }
    }
    assert_eq!(accepted.len(), 9, "some kind of dealing was never on offer: {accepted:?}");
}

/// The orders on offer to a realm that breaks with this ally, once each has been checked against what is accepted.
fn orders_after_breaking(campaign: &Campaign, realm: RealmId, ally: RealmId) -> Vec<Order> {
    let mut breaking = Dispatch::default();
    breaking.dealings.breaks.insert(ally);
    let Some(Ask::Orders(ask)) = campaign.for_orders(realm, &breaking.dealings).asked(realm) else {
        panic!("a realm that may break is asked for orders");
    };
    for banner in campaign.banners_of(realm) {
        let offers = ask.banners.iter().filter(|it| it.number == banner.id.number).flat_map(|it| &it.orders);
        let offered: Vec<_> = offers.map(|it| it.order).collect();
        let works = [Order::Hold, Order::Fortify, Order::Raze, Order::Recover];
        for order in banner.at.neighbours().map(Order::Move).chain(works).chain(offered.iter().copied()) {
            let mut dispatch = breaking.clone();
            dispatch.decisions.orders.insert(banner.id.number, order);
            let refusals = campaign.vet_dispatch(realm, &dispatch).1;
            assert_eq!(refusals.is_empty(), offered.contains(&order), "{}: {order:?}: {refusals:?}", campaign.title());
        }
    }
    ask.banners.iter().flat_map(|it| &it.orders).map(|it| it.order).collect()
}

#[test]
fn an_order_that_goes_with_a_break_is_accepted_exactly_if_it_is_offered() {
    let mut breaks = 0;
    for campaign in states() {
        let pact = |realm| Some((realm, *campaign.dealings_asked(realm).breaks.first()?));
        if let Some((realm, ally)) = campaign.realm_ids().find_map(pact) {
            orders_after_breaking(campaign, realm, ally);
            breaks += 1;
        }
    }
    assert!(breaks > 0);
}

#[test]
fn a_break_opens_the_allys_hq_but_gives_no_right_to_raze_its_land() {
    let campaign = position(
        r#"size = "7x7"
        edition = 2
        season = "muster"
        settings.ally_limit = 1
        realms = { blue = { hq = "C4", land = ["C3"] }, red = { hq = "A1", allies = ["blue"] } }
        banners.red1 = { realm = "red", at = "C3" }"#,
    );
    let orders = orders_after_breaking(&campaign, RealmId(1), RealmId(0));
    assert!(orders.contains(&Order::Move(hex("C4"))) && !orders.contains(&Order::Raze), "{orders:?}");
}

#[test]
fn what_is_kept_of_any_dispatch_is_legal_and_is_all_that_counts() {
    let (dice, realm) = (&mut Dice::from_number(1), RealmId(0));
    for campaign in states().step_by(2) {
        let decisions = crate::noise::decisions(campaign, realm, dice);
        let written = Dispatch::new(decisions, noise::dealings(campaign, realm, dice));
        let (kept, _) = campaign.vet_dispatch(realm, &written);
        assert_eq!(campaign.vet_dispatch(realm, &kept), (kept.clone(), Vec::new()));
        let [from_written, from_kept] = [written, kept].map(|dispatch| {
            let mut submissions = Submissions::default();
            submissions.dispatches.insert(realm, dispatch);
            let (after, mut events) = campaign.close(&submissions, &mut Dice::from_number(2));
            events.retain(|event| !matches!(event.what, What::Refused(_)));
            (after, events)
        });
        assert_eq!(from_written, from_kept);
    }
}
