//! Playing one campaign of edition 2 from end to end.

use warmoot_rules::{Affairs, Campaign, Dice, Dispatch, HouseRules, Phase, RealmId, Submissions, mapmaking::generate};

use super::table::{self, Game};

pub const REALMS: u8 = 6;
/// Making a map takes longer than playing on it, so each serves this many campaigns.
const PLAYS_A_MAP: u64 = REALMS as u64;
/// The bots and the economy were tuned on lower seeds, which would flatter them.
const FIRST_SEED: u64 = 6000;

/// The opening of each campaign, with its seed. Armies are drawn by lot.
pub fn openings(rules: &HouseRules, campaigns: u64) -> Vec<(Campaign, u64)> {
    let maps: Vec<_> = (0..campaigns.div_ceil(PLAYS_A_MAP)).map(|map| generate(REALMS, FIRST_SEED + map)).collect();
    let open = |play| {
        let (map, seed) = (maps[(play / PLAYS_A_MAP) as usize].clone(), FIRST_SEED + play);
        (table::start(map, rules.settings.clone(), seed).under(Affairs::new(rules.club.clone().unwrap())), seed)
    };
    (0..campaigns).map(open).collect()
}

/// The dice decide every battle. Panics if a decision is refused, or the campaign sticks or breaks an invariant.
pub fn play(start: &Campaign, seed: u64, mut decide: impl FnMut(&Campaign, RealmId, &mut Dice) -> Dispatch) -> Game {
    let (mut campaign, mut game) = (start.clone(), Game { states: Vec::new(), events: Vec::new() });
    let mut dice = Dice::from_number(seed);
    while campaign.phase() != Phase::Over {
        assert!(game.states.len() < 12 * campaign.settings.years as usize, "campaign {seed} is stuck");
        let mut submissions = Submissions::default();
        for realm in campaign.realm_ids().filter(|realm| campaign.is_asked(*realm)) {
            let dispatch = decide(&campaign, realm, &mut dice);
            assert_eq!(campaign.vet_dispatch(realm, &dispatch).1, [], "campaign {seed}, {}", campaign.title());
            submissions.dispatches.insert(realm, dispatch);
        }
        let (next, events) = campaign.close(&submissions, &mut dice);
        assert_eq!(next.check_whole(), Ok(()), "campaign {seed}, after {}", campaign.title());
        super::books::audit(&campaign, &next, &events);
        game.events.extend(events);
        game.states.push(std::mem::replace(&mut campaign, next));
    }
    game.states.push(campaign);
    game
}

/// The realm's part in the victory, in per cent.
pub fn share(game: &Game, realm: RealmId) -> f64 {
    let winners = game.states.last().unwrap().winners();
    if winners.contains(&realm) { 100.0 / winners.len() as f64 } else { 0.0 }
}
