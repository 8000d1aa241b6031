//! Reporting, countersigning and amending tabletop results. The refusals here keep players from sealing away a result
//! that they meant to agree.

use warmoot_api::{Cause, Report};
use warmoot_rules::{Battle, BattleReport, Campaign, Hex, Phase, RealmId};
use warmoot_table::Record;

use super::{chair::Chair, waiting::deadline_passed};
use crate::{
    error::{Result, because, refusal, require},
    formats::to_json,
    game::{Round, Table},
    reading::{
        agreement::{Reports, Signed, unruled},
        meeting::first_round,
    },
};

/// A report that a ruling has outranked is left out, so that nothing shows a result that will not count.
pub fn reports(table: &Table, round: &Round) -> Vec<Report> {
    let campaign = &round.amended().campaign;
    let view = |it: Signed, countersigned| Report { report: it.report, by: it.by, countersigned };
    let mut shown = Vec::new();
    for battle in campaign.games() {
        let Reports { agreed, pending, matched, .. } = Reports::of(table, round, battle.hex);
        let ruled = campaign.ruled_result(battle.hex);
        let agreed = agreed.filter(|it| ruled.is_none_or(|ruled| campaign.same_outcome(ruled, &it.report)));
        // Two counts with one outcome are both shown, since either player may still sign the other's figures.
        let agreed = agreed.filter(|it| it.is_countersigned() || !matched.is_empty() || ruled.is_some());
        let mut fresh = Vec::from_iter(agreed.map(|it| view(it, true)));
        fresh.extend(pending.into_iter().filter(|_| ruled.is_none()).map(|it| view(it, false)));
        let is_outdated =
            |held: &Report| fresh.iter().any(|it| it.countersigned || (it.by == held.by && !held.countersigned));
        shown.extend(held(campaign, battle).into_iter().filter(|held| ruled.is_none() && !is_outdated(held)));
        shown.extend(fresh);
    }
    shown
}

/// What was reported of an open battle in earlier rounds, which the state now holds.
fn held(campaign: &Campaign, battle: &Battle) -> Vec<Report> {
    let Some(fixture) = campaign.fixture(battle.hex) else { return Vec::new() };
    match fixture.agreed.clone() {
        Some(report) => vec![Report { report, by: battle.realms()[0], countersigned: true }],
        None => {
            fixture.claims.clone().into_iter().map(|(by, report)| Report { report, by, countersigned: false }).collect()
        }
    }
}

/// The reports that nobody has countersigned or answered with one of their own.
fn unanswered<'a>(table: &'a Table, round: &'a Round) -> impl Iterator<Item = Signed<'a>> {
    let is_lone = |it: &Reports| it.agreed.is_none() && it.pending.len() == 1 && it.stand_ins.is_empty();
    unruled(table, round).filter(is_lone).flat_map(|it| it.pending)
}

/// The opponent in a battle whose result can still be agreed.
fn opponent<'a>(chair: &Chair<'a>, number: u32, report: &BattleReport) -> Result<(&'a Round, RealmId)> {
    // A battle that has stayed open is the same one as in any round since it came up.
    let open = chair.open_round()?.number();
    let is_same = (first_round(chair.table, open, report.hex)..open as u32).contains(&number);
    let (round, me) = chair.playing(if is_same { open as u32 } else { number })?;
    let campaign = &round.amended().campaign;
    let fought = campaign.check_report(report).map_err(because(Cause::AgainstRules))?;
    let opponent = fought.into_iter().find(|realm| *realm != me).filter(|_| fought.contains(&me));
    let opponent =
        opponent.ok_or_else(|| refusal(Cause::NotYours, "only the two who fought a battle can report it"))?;
    let is_played = round.roster().player(opponent.0).is_some()
        || !Reports::of(chair.table, round, report.hex).stand_ins.is_empty();
    let reason = "a battle against a bot is settled by the dice, unless a stand-in has signed for the bot";
    require(is_played, Cause::AgainstRules, reason)?;
    is_unsettled(round, report.hex)?;
    Ok((round, opponent))
}

/// Refuses once a battle's result can no longer be signed.
pub fn is_unsettled(round: &Round, hex: Hex) -> Result<()> {
    let unruled = round.amended().campaign.ruled_result(hex).is_none();
    require(unruled, Cause::NotNow, "the table has fixed this battle's result: to change it now, propose a rewind")?;
    require(
        !round.is_backed(),
        Cause::NotNow,
        "the round is already opening: to change this result now, propose a rewind",
    )
}

/// Reporting what the opponent has reported is agreeing to it.
pub fn report(chair: &Chair, number: u32, report: &BattleReport) -> Result<Vec<Record>> {
    let (round, opponent) = opponent(chair, number, report)?;
    let reports = Reports::of(chair.table, round, report.hex);
    if reports.pending.iter().any(|it| it.by == opponent && it.report == *report) {
        return countersign(chair, number, report);
    }
    let repeats = reports.pending.is_empty() && reports.agreed.as_ref().is_some_and(|it| it.report == *report);
    require(!repeats, Cause::NotNow, "you have both signed that result already")?;
    Ok(Vec::from_iter(chair.table.report(chair.keys()?, opponent.0, reports.terms(report)?)))
}

/// Nothing, for a result that is agreed already.
pub fn countersign(chair: &Chair, number: u32, report: &BattleReport) -> Result<Vec<Record>> {
    let (round, opponent) = opponent(chair, number, report)?;
    let Reports { agreed, pending, .. } = Reports::of(chair.table, round, report.hex);
    let is_held = |it: &Report| it.report == *report && (it.countersigned || it.by == opponent);
    match pending.iter().find(|it| it.by == opponent && it.report == *report) {
        Some(theirs) => Ok(Vec::from_iter(match theirs.pact {
            Some(pact) => chair.table.countersign(chair.keys()?, pact),
            // A stand-in's is agreed to by signing the same.
            None => chair.table.report(chair.keys()?, opponent.0, to_json(report)?),
        })),
        None if agreed.is_some_and(|it| it.report == *report) => Ok(Vec::new()),
        // A report from an earlier round is agreed to by signing the same.
        None if reports(chair.table, round).iter().any(is_held) => self::report(chair, number, report),
        None => Err(refusal(Cause::NotFound, "that is not your opponent's latest report")),
    }
}

/// Our report to an opponent who has sealed without it, so that our own seal would close the round on it.
pub fn awaits_countersign(table: &Table, round: &Round, me: RealmId) -> Option<(RealmId, BattleReport)> {
    let mut ours = unanswered(table, round).filter(|it| it.by == me && round.seals_by(me.0) == 0);
    let campaign = &round.amended().campaign;
    let is_at_stake = |it: &Signed| {
        let is_on_record =
            campaign.fixture(it.report.hex).is_some_and(|it| it.agreed.is_some() || !it.claims.is_empty());
        campaign.phase() == Phase::Aftermath && !is_on_record
    };
    ours.find(|it| round.seals_by(it.partner.0) > 0 && is_at_stake(it)).map(|it| (it.partner, it.report))
}

/// Refuses while sealing would leave a report of ours or our opponent's unanswered.
pub fn settled(chair: &Chair, round: &Round, me: RealmId) -> Result<()> {
    let campaign = &round.amended().campaign;
    let not_yet = |reason: String| Err(refusal(Cause::NotNow, reason));
    // Between two Aftermaths, an open battle holds nobody up.
    if campaign.phase() != Phase::Aftermath {
        return Ok(());
    }
    let shown = reports(chair.table, round);
    for hex in campaign.games().filter(|game| game.realms().contains(&me)).map(|game| game.hex) {
        if let [theirs] = shown.iter().filter(|it| it.report.hex == hex).collect::<Vec<_>>()[..]
            && theirs.by != me
            && !theirs.countersigned
        {
            let (name, game) = (campaign.name(theirs.by), campaign.game_name(hex));
            return not_yet(format!("{name} has reported {game}: countersign it or report it yourself"));
        }
    }
    for reports in unruled(chair.table, round).filter(|it| it.agreed.is_some()) {
        if let [theirs] = reports.pending.as_slice()
            && theirs.partner == me
        {
            let (name, hex) = (campaign.name(theirs.by), theirs.report.hex);
            let place = if hex.is_for_raid() { "of the raid".into() } else { format!("at {hex}") };
            return not_yet(format!(
                "{name} would amend the result {place}: countersign that, or report the signed result again to keep it"
            ));
        }
    }
    match awaits_countersign(chair.table, round, me).filter(|_| !deadline_passed(chair)) {
        None => Ok(()),
        Some((opponent, report)) => not_yet(format!(
            "{} has yet to countersign {}: wait, or go on without them and {}",
            campaign.name(opponent),
            campaign.game_name(report.hex),
            match (campaign.affairs().rules.open_battles, report.hex.is_for_raid()) {
                (true, _) => "it will stay open",
                (false, true) => "it will come to nothing",
                (false, false) => "the dice will settle it",
            },
        )),
    }
}
