//! Battle sheets, and their results.

use serde_json::json;
use warmoot_api::{Report, Standing, query};
use warmoot_rules::{BattleReport, Hex};

use crate::{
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
            format!("Reported by {}, {state}: {}", campaign.name(*by), report.describe(campaign))
        }));
        lines.push(String::new());
    }
    if lines.pop().is_none() {
        lines.push("There is no battle to fight.".into());
    }
    lines.extend(briefing.battle_notes(&play));
    let rulings: Vec<_> = campaign.games().filter_map(|battle| campaign.ruled_result(battle.hex)).collect();
    Ok(Output {
        lines,
        json: json!({ "battles": campaign.battles, "reports": play.reports, "rulings": rulings, "raids": campaign.affairs().raids }),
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

pub fn report(visit: &Visit, words: &str) -> Outcome<Output> {
    let play = visit.play()?;
    let report = BattleReport::parse(&play.campaign, words)?;
    visit.act(query::Report { round: play.round, report: report.clone() })?;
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

pub fn countersign(visit: &Visit, game: &str) -> Outcome<Output> {
    let play = visit.play()?;
    let hex: Hex = if game.eq_ignore_ascii_case("raid") {
        play.me.and_then(|me| play.campaign.raid_of(me)).ok_or("you have no raid")?.hex
    } else {
        game.parse()?
    };
    if let Some(ruled) = play.campaign.ruled_result(hex) {
        return Err(format!("the table has ruled on that battle: {}", ruled.describe(&play.campaign)).into());
    }
    let theirs = play.reports_of(hex).filter(|it| it.countersigned || Some(it.by) != play.me).last();
    let place = if hex.is_for_raid() { "of your raid".into() } else { format!("at {hex}") };
    let report = &theirs.ok_or_else(|| format!("no report from an opponent {place} has reached you"))?.report;
    visit.act(query::Countersign { round: play.round, report: report.clone() })?;
    Ok(Output::line(format!("Countersigned: {}", report.describe(&play.campaign)), json!({ "report": report })))
}
