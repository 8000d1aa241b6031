//! New realms, campaigns that are brought in half played, and the Gazette.

use warmoot_rules::{
    Campaign, Decree, Dice, Faction, HouseRules, Phase, RealmId, Ruler, Season, Setup, Shield, Submissions, bot,
    gazette::{Chapter, Saga, Story},
    mapmaking, scenario,
};

const HALF_PLAYED: &str = include_str!("../../../../../tests/positions/half-played.toml");

fn ruler(number: usize) -> Ruler {
    Ruler { name: format!("Ruler {number}"), faction: Faction::named("Skaven"), shield: Shield::default() }
}

fn club() -> HouseRules {
    HouseRules::new(Default::default(), Some(Default::default()))
}

fn start(map: warmoot_rules::Map, rules: HouseRules) -> Campaign {
    let rulers = (0..mapmaking::realms(&map).into()).map(ruler).collect();
    let affairs = warmoot_rules::Affairs::new(rules.club.unwrap());
    Campaign::start_under(Setup { settings: rules.settings, map, rulers }, affairs).unwrap()
}

fn played(campaign: &Campaign, dice: &mut Dice) -> (Campaign, Vec<warmoot_rules::Event>) {
    let mut submissions = Submissions::default();
    for realm in campaign.realm_ids() {
        submissions.dispatches.insert(realm, bot::decide(campaign, realm, dice).into());
    }
    let (next, events) = campaign.close(&submissions, dice);
    assert_eq!(next.check_whole(), Ok(()), "after {}", campaign.title());
    (next, events)
}

#[test]
fn c11_a_realm_can_join_in_any_round_with_the_middle_score_and_at_no_cost_to_any_other() {
    for seed in 0..24 {
        let (mut dice, rules) = (Dice::from_number(seed), club().with_economy(seed % 3 == 0));
        let mut campaign = start(mapmaking::generate(2 + seed as u8 % 7, seed), rules);
        for _ in 0..seed % 12 {
            campaign = played(&campaign, &mut dice).0;
        }
        if campaign.phase() == Phase::Over {
            continue;
        }
        let (newcomer, decree) =
            (RealmId(campaign.realms.len() as u8), Decree::Realm { ruler: ruler(99), capital: None });
        assert_eq!(campaign.check_decree(&decree), Ok(()), "{seed}");
        let mut after = campaign.decreed(&decree).0;
        let mut scores: Vec<_> = campaign.realm_ids().map(|realm| campaign.score(realm)).collect();
        assert!(campaign.realm_ids().all(|realm| after.score(realm) >= campaign.score(realm)), "{seed}");
        scores.sort();
        assert!(after.score(newcomer) >= scores[(scores.len() - 1) / 2], "{seed}");
        assert!(after.hexes_of(newcomer).count() >= 5 && after.banners_of(newcomer).count() >= 1, "{seed}");
        assert!(campaign.banners.iter().all(|banner| after.banners.contains(banner)), "{seed}");
        while after.phase() != Phase::Over {
            after = played(&after, &mut dice).0;
        }
    }
}

#[test]
fn c11_a_realm_that_joins_at_the_muster_keeps_its_gold_and_its_first_plan_until_its_player_is_there() {
    let (mut dice, newcomer) = (Dice::from_number(1), RealmId(3));
    let muster = start(mapmaking::generate(3, 1), club().with_economy(true));
    let joined = muster.decreed(&Decree::Realm { ruler: ruler(99), capital: None }).0;
    let mut campaign = joined.close(&Submissions::default(), &mut dice).0;
    assert_eq!(campaign.realms[newcomer.index()].windfalls, campaign.settings.muster_gold);
    assert!(campaign.affairs().unplanned.contains(&newcomer));
    while campaign.date.year == 1 {
        campaign = played(&campaign, &mut dice).0;
    }
    assert!(campaign.affairs().unplanned.is_empty());
}

#[test]
fn c11_a_thirteenth_realm_a_taken_name_and_a_taken_site_are_refused() {
    let refusal = |campaign: &Campaign, ruler, capital| {
        campaign.check_decree(&Decree::Realm { ruler, capital }).unwrap_err().reason
    };
    let [full, small] = [12, 2].map(|realms| start(mapmaking::generate_for_club(realms, 1), club()));
    assert!(refusal(&full, ruler(99), None).contains("12 realms at most"));
    assert!(refusal(&small, ruler(1), None).contains("Ruler 1"));
    assert!(refusal(&small, ruler(99), Some(small.realms[0].capital)).contains("no banner, Capital or HQ"));
}

fn half_played() -> Campaign {
    let opening = scenario::opening(HALF_PLAYED, None, club()).unwrap();
    start(opening.map, opening.rules).at(&opening.position).unwrap()
}

#[test]
fn a_position_keeps_all_that_its_file_says() {
    let campaign = half_played();
    assert_eq!((campaign.date.year, campaign.date.season, campaign.phase()), (2, Season::Summer, Phase::Orders));
    let anna = &campaign.realms[0];
    assert_eq!((anna.windfalls, anna.battles_won, anna.armoury.len()), (4, 2, 2));
    assert_eq!((campaign.affairs().results.len(), campaign.banners.len()), (3, 6));
    assert_eq!(campaign.owner(crate::hex("D4")), Some(RealmId(1)));
}

#[test]
fn a_faulty_position_is_refused_with_its_cause() {
    for (sound, faulty, cause) in [
        ("year = 2\nseason", "year = 9\nseason", "`year` must be from 1 to 3"),
        ("at = \"D4\" }", "at = \"C3\" }", "C3"),
        ("[\"Anna\", \"Cleo\"]", "[\"Anna\", \"Anna\"]", "two different realms"),
        ("[\"Anna\", \"Cleo\"]", "[\"Anna\", \"Zed\"]", "Zed"),
        ("minor Luckstone", "shiny Luckstone", "shiny"),
    ] {
        assert!(HALF_PLAYED.contains(sound), "{sound}");
        let error = scenario::opening(&HALF_PLAYED.replace(sound, faulty), None, club()).unwrap_err().to_string();
        assert!(error.contains(cause), "{faulty}: {error}");
    }
}

#[test]
fn the_gazettes_between_them_tell_every_result_once_and_every_point_of_score() {
    let (mut dice, mut states, mut events) = (Dice::from_number(3), vec![half_played()], Vec::new());
    while let Some(last) = states.last().filter(|last| last.phase() != Phase::Over) {
        let (next, told) = played(last, &mut dice);
        states.push(next);
        events.push(told);
    }
    let (first, end) = (&states[0], states.last().unwrap());
    let mut saga = Saga::new("@everyone", end);
    saga.chapters.extend(
        (0..)
            .zip(states.windows(2))
            .zip(events)
            .map(|((round, pair), told)| Chapter::new(round, &pair[0], &pair[1], told)),
    );
    let fought = end.affairs().results[3];
    saga.stories.push(Story::new(
        fought.date,
        fought.hex.unwrap(),
        fought.realms[0],
        "Anna".into(),
        "We came\n\u{1b}[2Jat dawn",
    ));
    let issues: Vec<_> = saga.seasons().into_iter().map(|date| saga.gazette(Some(date)).unwrap().0).collect();

    assert_eq!(issues.iter().map(|it| it.results.len()).sum::<usize>(), end.affairs().results.len() - 3);
    for realm in end.realm_ids() {
        let gain: i32 =
            issues.iter().flat_map(|it| &it.standings).filter(|it| it.realm == realm).map(|it| it.gain).sum();
        assert_eq!(first.score(realm) as i32 + gain, end.score(realm) as i32);
        assert_eq!(saga.tally(realm).won, end.realms[realm.index()].battles_won);
    }
    let text: String = issues.iter().map(|it| it.chat_text()).collect();
    assert_eq!((text.matches("at dawn").count(), issues.iter().filter(|it| it.victory.is_some()).count()), (1, 1));
    assert!(!text.contains("@everyone") && !text.contains('\u{1b}'), "{text}");
}
