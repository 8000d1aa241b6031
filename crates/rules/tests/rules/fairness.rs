//! Trials of a map, and the search for an even one.

use warmoot_rules::{
    HouseRules, RealmId,
    fairness::{Chances, FairSearch, Trial},
    mapmaking::{generate, survey},
};

#[test]
fn plays_add_up_whatever_the_batches() {
    let trial = Trial::new(generate(3, 1), HouseRules::default(), 7);
    let mut sum = Chances::default();
    [4..6, 0..1, 1..1, 1..4].into_iter().for_each(|plays| sum.add(&trial.play(plays).unwrap()));
    assert_eq!(sum, trial.play(0..6).unwrap());
    assert_eq!(sum.plays, 6);
    assert!(sum.wins().iter().sum::<u32>().abs_diff(1000) <= 2);
}

#[test]
fn a_lopsided_map_shows_as_lopsided() {
    let mut map = generate(3, 1);
    for hex in map.land().map(|(hex, _)| hex).collect::<Vec<_>>() {
        map.tiles.get_mut(&hex).unwrap().owner.get_or_insert(RealmId(1));
    }
    // In three years its rivals would eat most of that land.
    let mut rules = HouseRules::default();
    rules.settings.years = 1;
    let wins = Trial::new(map, rules, 7).play(0..12).unwrap().wins();
    assert!(wins[1] > 600, "{wins:?}");
}

#[test]
fn a_search_repeats_its_errand_until_it_hears_and_then_moves_on() {
    let mut search = FairSearch::new(2, HouseRules::default(), 7);
    let (first, again) = (search.errand().unwrap(), search.errand().unwrap());
    assert_eq!((&first.trial, &first.plays), (&again.trial, &again.plays));
    assert_eq!(survey(&first.trial.map), []);

    search.hear(&first.trial.play(first.plays.clone()).unwrap());
    let (played, in_all) = search.progress();
    assert!(played == first.plays.end && played < in_all);
    assert_ne!(search.errand().unwrap().trial.map, first.trial.map);
}
