//! With every switch off, edition 2 plays as edition 1. The resource economy stays off too, since E11 changes it.

use std::collections::BTreeMap;

use warmoot_rules::{
    Affairs, Campaign, ClubRules, DealingsAsk, Decisions, Dice, Event, Phase, RealmId, Settings, Submissions, bot,
    first_edition, mapmaking::generate,
};

use crate::{noise, table::start};

type Step = (Campaign, Vec<Event>);

fn alike((first, told): Step, (second, retold): Step, seed: u64) -> (Campaign, Campaign) {
    for (event, again) in told.iter().zip(&retold) {
        assert_eq!(event, again, "campaign {seed}");
    }
    assert_eq!(told.len(), retold.len(), "campaign {seed}");
    assert!(first_edition::stored(&first) == first_edition::stored(&second), "campaign {seed}, {}", first.title());
    (first, second)
}

fn decide(campaign: &Campaign, dice: &mut Dice) -> BTreeMap<RealmId, Decisions> {
    let decide = |realm| match dice.roll("mood", 8) {
        1 => None,
        2 | 3 => Some((realm, noise::decisions(campaign, realm, dice))),
        _ => Some((realm, bot::decide(campaign, realm, dice))),
    };
    campaign.realm_ids().filter_map(decide).collect()
}

fn play_both(seed: u64) {
    let dice = &mut Dice::from_number(seed);
    let mut first = start(generate(2 + (seed % 7) as u8, seed), Settings::default(), seed);
    let mut second = first.clone().under(Affairs::new(ClubRules::off()));
    let [mut first_dice, mut second_dice] = [(); 2].map(|()| Dice::from_number(seed));
    while first.phase() != Phase::Over {
        let decisions = decide(&first, dice);
        let mut submissions = Submissions::default();
        submissions.dispatches = decisions.iter().map(|(realm, it)| (*realm, it.clone().into())).collect();
        super::noise::report(&first, &mut submissions, dice);
        if dice.d6("motion") == 1 {
            let rulings = [(); 3].map(|()| noise::ruling(&first, dice));
            (first, second) = alike(first.ruled(&rulings), second.ruled(&rulings), seed);
        }
        for realm in first.realm_ids() {
            assert_eq!(first.asked(realm), second.asked(realm), "campaign {seed}, {}", first.title());
            // The credit is that for agents, which edition 1 has too.
            let mut dealings = second.dealings_asked(realm);
            dealings.credit = 0;
            assert_eq!(dealings, DealingsAsk::default());
        }
        let resolved = first.resolve(&decisions, &submissions.reports, &mut first_dice);
        (first, second) = alike(resolved, second.close(&submissions, &mut second_dice), seed);
    }
}

#[test]
fn the_same_decisions_reports_rulings_and_dice_give_the_same_events() {
    (0..super::campaigns(4)).for_each(play_both);
}
