//! Battle sheets, and their results.

use serde_json::json;
use warmoot_api::{Play, Report, Standing, query};
use warmoot_rules::{BattleReport, Hex, RealmId, gazette::Story, plain_lines};

use crate::{
    names::realm_called,
    output::{Outcome, Output},
    place::Visit,
};

pub fn list(visit: &Visit) -> Outcome<Output> {
    let (play, briefing) = visit.briefed_play()?;
    let campaign = &play.campaign;
    let mut lines = Vec::new();
    for battle in campaign.games() {
        lines.extend(battle.describe(campaign));
        let (standing, is_signed) = (play.standing(battle), play.reports_of(battle.hex).any(|it| it.countersigned));
        if let Standing::Ruled(ruled) = standing {
            lines.push(format!("The table has ruled: {}", ruled.describe(campaign)));
        }
        lines.extend(play.reports_of(battle.hex).map(|Report { report, by, countersigned }| {
            let state = match (countersigned, standing) {
                (true, _) => "countersigned",
                (false, Standing::Agreed(_)) if is_signed => "as an amendment, not countersigned",
                (false, Standing::Agreed(_)) => "with the same result as their opponent, which stands",
                (false, _) => "not countersigned",
            };
            format!(
                "Reported by {}, {state}: {}",
                briefing.signer(campaign, battle.hex, *by),
                report.describe(campaign)
            )
        }));
        lines.push(String::new());
    }
    if lines.pop().is_none() {
        lines.push("There is no battle to fight.".into());
    }
    lines.extend(briefing.battle_notes(&play));
    if briefing.vacancies.iter().any(|vacancy| vacancy.is_offered) {
        lines.push("If you have played the side of a bot or an absent player: `report --for PLAYER`.".into());
    }
    let rulings: Vec<_> = campaign.games().filter_map(|battle| campaign.ruled_result(battle.hex)).collect();
    Ok(Output {
        lines,
        json: json!({ "battles": campaign.battles, "reports": play.reports, "rulings": rulings, "raids": campaign.affairs().raids, "vacancies": briefing.vacancies }),
    })
}

pub fn results(visit: &Visit) -> Outcome<Output> {
    let campaign = visit.play()?.campaign;
    let results = &campaign.affairs().results;
    let mut lines: Vec<_> =
        (1..).zip(results).map(|(number, it)| format!("{number}. {}", it.describe(&campaign))).collect();
    if lines.is_empty() {
        let line = if campaign.edition() == 1 {
            "The first edition keeps its results in the `log` alone."
        } else {
            "No battle is over yet."
        };
        lines.push(line.into());
    }
    Ok(Output { lines, json: json!({ "results": results }) })
}

pub fn report(visit: &Visit, words: &str, side: Option<&str>, story: Option<String>) -> Outcome<Output> {
    let play = visit.play()?;
    let (report, round) = (BattleReport::parse(&play.campaign, words)?, play.round);
    if story.as_ref().is_some_and(|story| plain_lines(story).chars().count() > Story::MAX_TEXT) {
        return Err(format!("a story has {} characters at most", Story::MAX_TEXT).into());
    }
    match side {
        Some(name) => {
            visit.act(query::StandIn { round, realm: realm_called(&play.campaign, name)?, report: report.clone() })?
        }
        None => visit.act(query::Report { round, report: report.clone() })?,
    }
    story.map(|story| visit.act(query::Tell { round, hex: report.hex, story })).transpose()?;
    let mut output =
        Output::line(format!("Reported: {}", report.describe(&play.campaign)), json!({ "report": report }));
    let play = visit.play()?;
    let stands =
        |battle| matches!(play.standing(battle), Standing::Agreed(it) if play.campaign.same_outcome(it, &report));
    if !play.campaign.battle_at(report.hex).is_none_or(stands) {
        output.lines.push("It counts once your opponent has signed the same.".into());
    }
    Ok(output)
}

/// A hex, or `raid` for our own.
fn game_at(play: &Play, game: &str) -> Outcome<Hex> {
    if game.eq_ignore_ascii_case("raid") {
        return Ok(play.me.and_then(|me| play.campaign.raid_of(me)).ok_or("you have no raid")?.hex);
    }
    Ok(game.parse()?)
}

pub fn ask_for_stand_in(visit: &Visit, game: &str) -> Outcome<Output> {
    let play = visit.play()?;
    let hex = game_at(&play, game)?;
    visit.act(query::AskForStandIn { round: play.round, hex })?;
    let line = format!("Any other member may now play your side of {}, and sign for it.", play.campaign.game_name(hex));
    Ok(Output::line(line, json!({ "hex": hex })))
}

pub fn tell(visit: &Visit, game: &str, story: String) -> Outcome<Output> {
    let (round, hex) = latest_at(visit, game)?;
    let line = if story.trim().is_empty() { "Your story is taken back." } else { "Your story will be in the Gazette." };
    visit.act(query::Tell { round, hex, story })?;
    Ok(Output::line(line, json!({ "round": round, "hex": hex })))
}

/// The battle that waits there, or else the last that was fought there; and a round that had it.
fn latest_at(visit: &Visit, game: &str) -> Outcome<(u32, Hex)> {
    let play = visit.play()?;
    let named = game_at(&play, game);
    if let Some(hex) = named.as_ref().ok().filter(|hex| play.campaign.battle_at(**hex).is_some()) {
        return Ok((play.round, *hex));
    }
    let wanted = if game.eq_ignore_ascii_case("raid") { None } else { Some(named?) };
    let is_our_raid =
        |hex: Hex, realms: [RealmId; 2]| hex.is_for_raid() && play.me.is_some_and(|me| realms.contains(&me));
    for season in visit.act(query::Gazette(None))?.seasons.into_iter().rev() {
        let mut results = visit.act(query::Gazette(Some(season)))?.results.into_iter();
        if let Some(found) = results.rfind(|it| wanted.map_or(is_our_raid(it.hex, it.realms), |hex| hex == it.hex)) {
            return Ok((found.round, found.hex));
        }
    }
    Err(wanted.map_or("you have fought no raid".into(), |hex| format!("no battle has been fought at {hex}")).into())
}

pub fn countersign(visit: &Visit, game: &str) -> Outcome<Output> {
    let play = visit.play()?;
    let hex = game_at(&play, game)?;
    if let Some(ruled) = play.campaign.ruled_result(hex) {
        return Err(format!("the table has ruled on that battle: {}", ruled.describe(&play.campaign)).into());
    }
    let theirs = play.reports_of(hex).filter(|it| it.countersigned || Some(it.by) != play.me).last();
    let place = if hex.is_for_raid() { "of your raid".into() } else { format!("at {hex}") };
    let report = &theirs.ok_or_else(|| format!("no report from an opponent {place} has reached you"))?.report;
    visit.act(query::Countersign { round: play.round, report: report.clone() })?;
    Ok(Output::line(format!("Countersigned: {}", report.describe(&play.campaign)), json!({ "report": report })))
}
