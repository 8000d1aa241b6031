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
        "37d8e2b0e2a60e9c0d512ef56c3a1c630f0af6a4a9fba87ce9665f485e14a99b",
        "12dbf6b1cc35cd4ab614ad0ed1b34bda6b7b78f3e249009cc998550605ebeefb",
        "e3499da23e44a61792d8bb73077f75fde03ad5820190ef1ca4a66daed923732a",
    ];
    assert_eq!([Skill::Easy, Skill::Normal, Skill::Hard].map(hash_of_the_end), pinned);
}
