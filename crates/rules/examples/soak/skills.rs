//! Each skill of edition 2's bot against five of edition 1's.

use warmoot_rules::{Affairs, Campaign, ClubRules, HouseRules, RealmId, Skill, bot, first_edition};

use super::{Aims, club};

pub fn report(rules: &HouseRules, campaigns: u64) -> Aims {
    let mut openings = club::openings(rules, campaigns);
    println!("Wins (%) against five of edition 1's bots, in {campaigns} campaigns each");
    let [easy, normal, hard] = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| wins(&openings, skill));
    openings.iter_mut().for_each(|(start, _)| *start = start.clone().under(Affairs::new(ClubRules::off())));
    let plain = wins(&openings, Skill::Hard);
    println!("  Easy {easy:.1}\n  Normal {normal:.1}\n  Hard {hard:.1}\n  Hard, with every switch off {plain:.1}");
    vec![
        ("the hard bot wins over 40%".into(), hard > 40.0),
        ("each skill wins more than the one below".into(), easy < normal && normal < hard),
    ]
}

/// The seat goes round, so that the bot has each start on each map.
fn wins(openings: &[(Campaign, u64)], skill: Skill) -> f64 {
    let share = |(start, seed): &(Campaign, u64)| {
        let seat = RealmId((seed % u64::from(club::REALMS)) as u8);
        let game = club::play(start, *seed, |campaign, realm, dice| match realm == seat {
            true => bot::dispatch(campaign, realm, skill, dice),
            false => first_edition::bot(campaign, realm, dice).into(),
        });
        club::share(&game, seat)
    };
    openings.iter().map(share).sum::<f64>() / openings.len() as f64
}
