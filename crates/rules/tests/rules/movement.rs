//! Properties of movement, over crowded positions drawn by lot.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_rules::{Campaign, Decisions, Dice, Event, Gait, Hex, Order, RealmId, What};

const CASES: u64 = 300;

/// Four realms with up to 18 banners on 25 hexes, most of them on the move.
fn crowd(dice: &mut Dice) -> (Campaign, BTreeMap<RealmId, Decisions>) {
    let mut text = String::from(
        r#"size = "5x5"
        season = "muster"
        settings = { instant_win = false, base_banners = 8, banner_limit = 12 }
        realms.a = { hq = "A1", faction = "orc-and-goblin-tribes" }
        realms.b = { hq = "E1", faction = "high-elf-realms" }
        realms.c = { hq = "A5", faction = "beastmen-brayherds" }
        realms.d = { hq = "E5" }
        hexes = { B2.terrain = "forest", C3.terrain = "swamp", D4.river = true }
        "#,
    );
    let hexes: BTreeSet<_> =
        (0..18).map(|_| Hex::new(dice.roll("x", 5) as u8 - 1, dice.roll("y", 5) as u8 - 1)).collect();
    for hex in hexes {
        let realm = dice.pick("realm", &["a", "b", "c", "d"]).unwrap();
        text += &format!("banners.{hex}x = {{ realm = \"{realm}\", at = \"{hex}\" }}\n");
    }
    let mut campaign = crate::position(&text);
    let mut decisions: BTreeMap<_, Decisions> = BTreeMap::new();
    for banner in campaign.banners.clone() {
        let mut step = |from| *dice.pick("step", &campaign.map.land_around(from).collect::<Vec<_>>()).unwrap();
        let (first, id) = (step(banner.at), banner.id);
        let second = step(first);
        let order = match dice.roll("order", 8) {
            1 => Order::Hold,
            2 => {
                campaign.banners.iter_mut().find(|it| it.id == id).unwrap().pursuit = Some(first);
                continue;
            }
            3..=5 if id.realm == RealmId(0) && second != banner.at => Order::March(first, second),
            _ => Order::Move(first),
        };
        decisions.entry(id.realm).or_default().orders.insert(id.number, order);
    }
    (campaign, decisions)
}

fn steps(events: &[Event]) -> impl Iterator<Item = (&Event, Gait)> {
    events.iter().filter_map(|event| if let What::Moved(gait) = event.what { Some((event, gait)) } else { None })
}

#[test]
fn m3_movement_ends_with_every_banner_on_its_path_and_no_hex_overfull() {
    let (mut blocked, mut swaps) = (0, 0);
    for seed in 0..CASES {
        let dice = &mut Dice::from_number(seed);
        let (before, decisions) = crowd(dice);
        let (after, events) = before.resolve(&decisions, &[], dice);
        for banner in &before.banners {
            let order =
                banner.pursuit.map_or_else(|| decisions[&banner.id.realm].orders[&banner.id.number], Order::Move);
            let own = |event: &Event| (event.realm, event.banner) == (Some(banner.id.realm), Some(banner.id.number));
            let walked: Vec<_> = steps(&events).filter(|(it, _)| own(it)).map(|(it, _)| it.hex.unwrap()).collect();
            assert!(order.path().starts_with(&walked), "seed {seed}");
            let at = after.banner(banner.id).unwrap().at;
            assert_eq!(at, *walked.last().unwrap_or(&banner.at), "seed {seed}");

            let here: Vec<_> = after.banners_at(at).map(|it| it.id.realm).collect();
            match here[..] {
                [alone] => assert!(after.owner(at) == Some(alone) && after.battle_at(at).is_none(), "seed {seed}"),
                [a, b] => assert!(a != b && after.battle_at(at).is_some(), "seed {seed}"),
                _ => panic!("seed {seed}: {at} holds {here:?}"),
            }
        }
        for (a, gait) in steps(&events) {
            let together = |other: Gait| (other == Gait::SecondStep) == (gait == Gait::SecondStep);
            let passes = |b: &Event| a.realm != b.realm && (a.from, a.hex) == (b.hex, b.from);
            assert!(!steps(&events).any(|(b, other)| together(other) && passes(b)), "seed {seed}: M2 is broken");
        }
        blocked += events.iter().filter(|event| matches!(event.what, What::Blocked { .. })).count();
        swaps += events.iter().filter(|event| matches!(event.what, What::Swap { .. })).count();
    }
    assert!(blocked > 200 && swaps > 50, "the positions are too easy: {blocked} blocked, {swaps} swaps");
}

#[test]
fn m3_the_result_does_not_depend_on_the_order_of_the_banners() {
    for seed in 0..CASES {
        let dice = &mut Dice::from_number(seed);
        let (campaign, decisions) = crowd(dice);
        let mut shuffled = campaign.clone();
        shuffled.banners.sort_by_cached_key(|_| dice.roll("shuffle", 1000));
        let [first, second] = [campaign, shuffled].map(|campaign| {
            let (mut after, _) = campaign.resolve(&decisions, &[], &mut Dice::from_number(seed));
            after.banners.sort_by_key(|banner| banner.id);
            (after.banners, after.map, after.battles.iter().map(|it| (it.hex, it.defender)).collect::<Vec<_>>())
        });
        assert_eq!(first, second, "seed {seed}");
    }
}
