//! The dice, and the odds that the rules make of them.
//!
//! Each count is of 100,000 trials or more, and must lie within four standard deviations of its mean.
//! Fair dice miss that bound once in 16,000 counts. The seeds are fixed, so a run always gives the same counts.

use std::collections::BTreeMap;

use warmoot_rules::{Ask, Campaign, Decisions, Dice, RealmId, What};

use crate::position;

const TRIALS: u32 = 100_000;

fn assert_near(what: &str, hits: u32, trials: u32, chance: f64) {
    assert!(trials >= TRIALS, "{what}: only {trials} trials");
    let (mean, deviation) = (f64::from(trials) * chance, (f64::from(trials) * chance * (1.0 - chance)).sqrt());
    assert!((f64::from(hits) - mean).abs() <= 4.0 * deviation, "{what}: {hits} of {trials}, not {mean:.0}");
}

/// Closes one round again and again, until each kind of trial that `judge` finds has been made often enough.
fn assert_odds<const N: usize>(
    campaign: &Campaign,
    lines: impl Fn(RealmId) -> Vec<String>,
    judge: impl Fn(&What) -> Vec<(usize, bool)>,
    chances: [(&str, f64); N],
) {
    let decide = |realm| {
        let mut decisions = Decisions::default();
        lines(realm).iter().for_each(|line| decisions.amend(campaign, realm, line).unwrap());
        (realm, decisions)
    };
    let decisions: BTreeMap<_, _> = campaign.realm_ids().map(decide).collect();
    let mut counts = [(0, 0); N];
    for seed in 0.. {
        let before = counts;
        for event in campaign.resolve(&decisions, &[], &mut Dice::from_number(seed)).1 {
            for (kind, hit) in judge(&event.what) {
                counts[kind] = (counts[kind].0 + u32::from(hit), counts[kind].1 + 1);
            }
        }
        assert_ne!(counts, before);
        if counts.iter().all(|(_, trials)| *trials >= TRIALS) {
            break;
        }
    }
    for ((what, chance), (hits, trials)) in chances.into_iter().zip(counts) {
        assert_near(what, hits, trials, chance);
    }
}

/// Worked out apart from this crate, with Python's `blake3`.
#[test]
fn the_dice_are_pinned() {
    let mut dice = Dice::new([7; 32]);
    let rolls = |dice: &mut Dice, key, sides| [(); 8].map(|()| dice.roll(key, sides));
    assert_eq!(rolls(&mut dice, "terrain 0.1", 6), [1, 6, 2, 4, 4, 2, 5, 5]);
    assert_eq!(rolls(&mut dice, "income C3", 6), [5, 5, 6, 3, 4, 1, 3, 6]);
    assert_eq!(rolls(&mut Dice::from_number(1), "map", 1000), [434, 413, 219, 672, 301, 974, 200, 660]);
}

#[test]
fn one_roll_never_shifts_another() {
    let [mut alone, mut among] = [Dice::new([1; 32]), Dice::new([1; 32])];
    for _ in 0..50 {
        among.d6("other");
        assert_eq!(alone.d6("key"), among.d6("key"));
    }
}

#[test]
fn each_face_and_each_pair_of_faces_is_as_likely_as_the_next() {
    let (mut faces, mut in_turn, mut across) = ([0; 6], [0; 36], [0; 36]);
    for seed in 0..TRIALS {
        let mut dice = Dice::from_number(seed.into());
        let [first, second, other] = ["a", "a", "b"].map(|key| usize::from(dice.d6(key)) - 1);
        faces[first] += 1;
        in_turn[first * 6 + second] += 1;
        across[first * 6 + other] += 1;
    }
    faces.into_iter().for_each(|hits| assert_near("a face", hits, TRIALS, 1.0 / 6.0));
    in_turn.into_iter().chain(across).for_each(|hits| assert_near("a pair", hits, TRIALS, 1.0 / 36.0));
}

#[test]
fn w3_five_hexes_in_six_pay() {
    let land: Vec<_> = warmoot_rules::Map::plain(10, 10).tiles.into_keys().map(String::from).collect();
    let campaign = position(&format!(
        "size = '10x10'\nseason = 'autumn'\nplay_on = true\nsettings.instant_win = false\nrealms.a = {{ hq = 'A1', land = {land:?} }}"
    ));
    let paid = |what: &What| if let What::Income { gold, .. } = what { vec![(0, *gold > 0)] } else { Vec::new() };
    assert_odds(&campaign, |_| Vec::new(), paid, [("income", 5.0 / 6.0)]);
}

#[test]
fn w4_lesser_items_are_found_two_times_in_three_and_greater_one() {
    let campaign = rich(1, 700);
    let lines = |_| ["buy lesser a", "buy greater b"].repeat(100).into_iter().map(String::from).collect();
    let found = |what: &What| match what {
        What::ItemSought { cost, found, .. } => vec![(*cost as usize - 3, *found)],
        _ => Vec::new(),
    };
    assert_odds(&campaign, lines, found, [("Lesser", 4.0 / 6.0), ("Greater", 2.0 / 6.0)]);
    let Some(Ask::Spending(ask)) = campaign.asked(RealmId(0)) else { panic!() };
    assert_eq!(ask.tiers.iter().map(|tier| tier.odds).collect::<Vec<_>>(), [1000, 667, 333]);
}

#[test]
fn w6_the_merchant_loses_two_stakes_in_six_and_adds_to_one() {
    let fate = |what: &What| match what {
        What::Staked { banked, .. } => vec![(0, *banked == 0), (1, *banked == 2), (2, *banked == 3)],
        _ => Vec::new(),
    };
    let chances = [("lost", 2.0 / 6.0), ("banked", 3.0 / 6.0), ("with profit", 1.0 / 6.0)];
    assert_odds(&rich(8, 2), |_| vec!["stake 2".into()], fate, chances);
}

#[test]
fn m1_terrain_tests_pass_as_often_as_their_numbers_say() {
    let mut text = String::from("size = '12x2'\nseason = 'muster'\nrealms.a.hq = 'A1'\n");
    let hexes = |row| (0..12).map(move |column| warmoot_rules::Hex::new(column, row));
    for ((from, to), terrain) in hexes(0).zip(hexes(1)).zip(["forest", "highland", "river-valley"].iter().cycle()) {
        text += &format!("hexes.{to}.terrain = '{terrain}'\nbanners.{from}x = {{ realm = 'a', at = '{from}' }}\n");
    }
    let lines = |_| (1..).zip(hexes(1)).map(|(number, to)| format!("{number} move {to}")).collect();
    let passed = |what: &What| match what {
        What::Tested { test, passed } => vec![(test.need as usize - 3, *passed)],
        _ => Vec::new(),
    };
    let chances = [("Forest", 4.0 / 6.0), ("Highland", 3.0 / 6.0), ("river", 2.0 / 6.0)];
    assert_odds(&position(&text), lines, passed, chances);
}

/// A Winter's Spending round.
fn rich(realms: u8, gold: u32) -> Campaign {
    let seats: String = (1..=realms).map(|row| format!("realms.r{row}.hq = 'A{row}'\n")).collect();
    let mut campaign = position(&format!("size = '1x{realms}'\nseason = 'winter'\n{seats}dice.'income A1' = [6]"));
    campaign.realms.iter_mut().for_each(|realm| realm.gold = gold);
    campaign
}
