//! Playing a round out.

use std::collections::BTreeSet;

use warmoot_atlas::{Scene, beats, pieces};
use warmoot_rules::{Dice, Phase, bot, mapmaking};

#[test]
fn the_last_picture_of_every_round_is_the_map_that_the_rules_left() {
    let mut titles = BTreeSet::new();
    for seed in 0..4 {
        let mut campaign = crate::campaign(mapmaking::generate(4, seed), "Anna");
        let mut dice = Dice::from_number(seed);
        while campaign.phase() != Phase::Over {
            let decisions = campaign.realm_ids().map(|it| (it, bot::decide(&campaign, it, &mut dice))).collect();
            let (after, events) = campaign.resolve(&decisions, &[], &mut dice);
            let beats = beats(&campaign, &events);
            assert!(beats.iter().flat_map(|beat| &beat.events).eq(&events));
            let seen = |scene: &Scene| {
                (scene.map.clone(), pieces(scene), scene.spells.iter().map(|it| (it.spell, it.hex)).collect::<Vec<_>>())
            };
            assert!(seen(&beats.last().unwrap().scene) == seen(&Scene::of(&after)), "{seed}: {}", campaign.title());
            titles.extend(beats.into_iter().map(|beat| beat.title));
            campaign = after;
        }
    }
    for title in ["Hard going", "Retreat and pursuit", "The spells take hold", "The harvest", "The war is over"] {
        assert!(titles.contains(title), "{title}");
    }
}
