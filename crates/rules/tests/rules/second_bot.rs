//! An empty seat's decisions are made again at each replay, so once edition 2 is released its bot may not change.

use warmoot_rules::{
    Affairs, ClubRules, Dice, Phase, Preset, Settings, Skill, Submissions, mapmaking::generate, second_edition,
};

fn hash_of_the_end(skill: Skill) -> String {
    let rules = ClubRules::default().with_preset(Preset::Everything).with_skill(skill);
    let mut campaign = crate::table::start(generate(6, 2), Settings::default(), 2).under(Affairs::new(rules));
    let mut dice = Dice::from_number(2);
    while campaign.phase() != Phase::Over {
        let mut submissions = Submissions::default();
        for realm in campaign.realm_ids().filter(|realm| campaign.is_asked(*realm)) {
            let dispatch = second_edition::bot(&campaign, realm, &mut dice);
            assert_eq!(campaign.vet_dispatch(realm, &dispatch).1, [], "{}", campaign.title());
            submissions.dispatches.insert(realm, dispatch);
        }
        campaign = campaign.close(&submissions, &mut dice).0;
        assert_eq!(campaign.check_whole(), Ok(()));
    }
    blake3::hash(second_edition::stored(&campaign).as_bytes()).to_string()
}

#[test]
fn each_skill_comes_to_the_same_end() {
    let pinned = [
        "3f1e0d3e98e0d5c26c8abccc6403a5e9cb96104ca30ba484390ac98a60145fd5",
        "088cf5c62002b45162dde7f7d6e002a8adc091b1ae19f214721bb41c2b0581e3",
        "dd3c3c3e0f3080b0114d32a64f953c0eefc0533607d01e16acaa7f1684f6c47b",
    ];
    assert_eq!([Skill::Easy, Skill::Normal, Skill::Hard].map(hash_of_the_end), pinned);
}
