//! A player's commands once the campaign has started.

use serde_json::json;
use warmoot_api::{Pace, Play, Schedule, Stage, query};
use warmoot_rules::{Decisions, Dice, RealmId, Settings, bot, reference};

use crate::{
    economy,
    output::{Outcome, Output},
    place::{Place, Visit},
    status,
};

fn me(play: &Play) -> Outcome<RealmId> {
    Ok(play.me.ok_or("you are watching this campaign, and have no seat in it")?)
}

pub fn options(visit: &Visit) -> Outcome<Output> {
    let play = visit.play()?;
    let ask = play.campaign.asked(me(&play)?);
    let nothing = || vec!["You have nothing to decide this round.".into()];
    let mut lines = ask.as_ref().map_or_else(nothing, |ask| ask.describe(&play.campaign));
    lines.extend(play.campaign.describe_exile(me(&play)?));
    lines.extend(economy::menu(&play));
    Ok(Output { lines, json: json!({ "options": ask }) })
}

pub fn order(visit: &Visit, words: &str) -> Outcome<Output> {
    if !words.trim().is_empty() {
        visit.act(query::Order { round: visit.play()?.round, words: words.into() })?;
    }
    let (play, briefing) = visit.briefed_play()?;
    if briefing.sealed_unseen {
        let line = "You have sealed, and this device has no copy of what. It is shown when the round opens.";
        return Ok(Output::line(line, json!({ "draft": play.draft, "summary": [line], "sealed_unseen": true })));
    }
    draft(&play, &play.draft)
}

pub fn suggest(visit: &Visit) -> Outcome<Output> {
    let play = visit.play()?;
    let mut decisions = bot::decide(&play.campaign, me(&play)?, &mut Dice::new(rand::random()));
    if let Some(estates) = play.campaign.estates().filter(|_| play.draft.plan != Default::default()) {
        decisions.plan = estates.suggest_around(me(&play)?, &play.draft.plan);
    }
    let output = draft(&play, &decisions);
    visit.act(query::SaveDraft { round: play.round, decisions: Box::new(decisions) })?;
    output
}

fn draft(play: &Play, decisions: &Decisions) -> Outcome<Output> {
    let summary = decisions.describe(&play.campaign, me(play)?);
    let oversights = decisions.oversights(&play.campaign, me(play)?);
    let lines = summary.iter().cloned().chain(oversights.iter().map(|it| format!("Note: {it}"))).collect();
    Ok(Output { json: json!({ "draft": decisions, "summary": summary, "notes": oversights }), lines })
}

pub fn seal(visit: &Visit) -> Outcome<Output> {
    let play = visit.play()?;
    let mut output = status::after(visit, query::Seal { round: play.round })?;
    let sealed = draft(&play, &play.draft)?.lines.into_iter().map(|line| format!("  {line}"));
    output.lines.splice(..0, ["Sealed:".into()].into_iter().chain(sealed).chain([String::new()]));
    Ok(output)
}

pub fn go_on(visit: &Visit) -> Outcome<Output> {
    let play = visit.play()?;
    let mut output = status::after(visit, query::GoOn { round: play.round })?;
    let left = play.open_battles().map(|battle| format!("Going on leaves the battle at {} to the dice.", battle.hex));
    output.lines.splice(..0, left);
    Ok(output)
}

pub fn standings(visit: &Visit) -> Outcome<Output> {
    let campaign = visit.play()?.campaign;
    let json = json!({ "standings": campaign.standings(), "realms": campaign.realms });
    Ok(Output { lines: campaign.describe_standings(), json })
}

/// The campaign's, or the plan's; `None` where there is neither.
fn terms(place: &Place) -> Outcome<Option<(Settings, Pace, Option<Schedule>)>> {
    let Some(visit) = place.visit_if_any()? else { return Ok(None) };
    let (view, briefing) = visit.briefed()?;
    Ok(match view.stage {
        Stage::Play(play) => Some((play.campaign.settings, play.pace, briefing.schedule)),
        _ => briefing.prospectus.map(|it| (it.settings, it.pace, briefing.schedule)),
    })
}

pub fn rules(place: &Place, number: Option<&str>) -> Outcome<Output> {
    let terms = terms(place)?;
    let mut rules = reference(&terms.clone().unwrap_or_default().0);
    rules.retain(|rule| number.is_none_or(|number| rule.number.eq_ignore_ascii_case(number)));
    if rules.is_empty() {
        return Err(format!("there is no rule {}", number.unwrap_or_default()).into());
    }
    let mut lines = Vec::new();
    if let Some((settings, pace, schedule)) = terms.filter(|_| number.is_none()) {
        lines.push("This campaign".into());
        lines.extend(status::terms(&settings, pace, schedule.as_ref()));
    }
    for rule in &rules {
        lines.push(format!("{} {}", rule.number, rule.title));
        lines.extend(rule.text.lines().map(|line| format!("  {line}")));
    }
    Ok(Output { lines, json: json!({ "rules": rules }) })
}

pub fn house_rules(place: &Place) -> Outcome<Output> {
    let (settings, ..) = terms(place)?.unwrap_or_default();
    Ok(Output { lines: settings.to_toml().lines().map(String::from).collect(), json: json!({ "settings": settings }) })
}
