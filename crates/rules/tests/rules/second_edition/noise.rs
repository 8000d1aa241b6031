//! Dealings, reports and decrees at random: some legal, some not.

use warmoot_rules::{
    BannerId, Campaign, Challenge, Dealings, Decree, Dice, Hireling, Phase, RAID, RealmId, Ruling, Submissions,
};

pub fn dealings(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Dealings {
    let mut dealings = Dealings::default();
    let phases = [Phase::Orders, Phase::Aftermath, Phase::Agents, Phase::Spending];
    let allies: Vec<_> = campaign.allies(realm).collect();
    for _ in 0..dice.roll("noise", 6) {
        let phase = if dice.roll("noise", 10) == 1 { any(dice, &phases) } else { campaign.phase() };
        let (other, number) = (anyone(campaign, dice), any(dice, &[RAID, 1, 1, 2, 3, 4, 9]));
        let ally = dice.pick("noise", &allies).copied().unwrap_or(other);
        let gold = any(dice, &[0, 1, 1, 2, 5, 6, u32::MAX]);
        let name = any(dice, &["Maud", " <b>Åsa</b> 🪓 ", "", "\u{1b}[2J"]).to_owned();
        match (phase, dice.roll("noise", 8)) {
            (Phase::Orders, 1) => _ = dealings.breaks.insert(any(dice, &[ally, other])),
            (Phase::Orders, 2 | 3) => dealings.raid = Some(any(dice, &[Challenge::Anyone, Challenge::Realm(other)])),
            (Phase::Orders, 4) => dealings.shadow = Some(BannerId { realm: other, number }),
            (Phase::Aftermath, _) => _ = dealings.postpone.insert(number),
            (Phase::Agents, 1..=3) => _ = dealings.gifts.insert(any(dice, &[ally, other]), gold),
            (Phase::Agents, _) => _ = dealings.bids.insert(any(dice, Hireling::ALL), gold),
            (Phase::Spending, 1..=3) => dealings.company = Some(number),
            (_, 5) => _ = dealings.names.insert(number, name),
            _ => _ = dealings.ally.insert(other),
        }
    }
    dealings
}

/// Each game is signed for by both sides, by either, by a stranger or by nobody.
pub fn report(campaign: &Campaign, submissions: &mut Submissions, dice: &mut Dice) {
    for game in campaign.games() {
        if dice.d6("signed") <= 2 {
            submissions.reports.extend(crate::noise::report(game, dice));
        }
        for by in game.realms().into_iter().chain([anyone(campaign, dice)]) {
            if dice.d6("claimed") <= 2 {
                submissions.claims.extend(crate::noise::report(game, dice).map(|report| (by, report)));
            }
        }
    }
}

pub fn decree(campaign: &Campaign, dice: &mut Dice) -> Decree {
    let (realm, games) = (anyone(campaign, dice), Vec::from_iter(campaign.games()));
    match (dice.roll("noise", 10), dice.pick("noise", &games)) {
        (1, _) => Decree::Score {
            realm,
            change: any(dice, &[-100, -2, 0, 3, 100, i32::MIN]),
            reason: any(dice, &["a painted army.", " late ", "", "\u{1b}[2J"]).into(),
        },
        (2, _) => Decree::Result {
            place: dice.roll("noise", campaign.affairs().results.len() as u32 + 1) - 1,
            winner: any(dice, &[None, Some(realm), Some(realm)]),
        },
        (3, _) => Decree::Ruling(house_rule(campaign, dice)),
        (4, Some(game)) => {
            Decree::Ruling(crate::noise::report(game, dice).map_or(Ruling::VoidBattle(game.hex), Ruling::Battle))
        }
        _ => Decree::Ruling(crate::noise::ruling(campaign, dice)),
    }
}

/// Pushes one of edition 2's figures to an end of its range, or turns the economy on.
fn house_rule(campaign: &Campaign, dice: &mut Dice) -> Ruling {
    let older = campaign.settings.list();
    let figures = campaign.house_rules().list().into_iter().filter(|it| older.iter().all(|old| old.key != it.key));
    let changes: Vec<_> = figures.flat_map(|it| [(it.key.clone(), it.min), (it.key, it.max)]).collect();
    let change =
        if dice.d6("noise") == 1 { ("economy".into(), 1) } else { dice.pick("noise", &changes).unwrap().clone() };
    Ruling::Settings([change].into())
}

/// A realm, or the first seat that is not one.
fn anyone(campaign: &Campaign, dice: &mut Dice) -> RealmId {
    RealmId(dice.roll("noise", campaign.realms.len() as u32 + 1) as u8 - 1)
}

fn any<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    *dice.pick("noise", choices).unwrap()
}
