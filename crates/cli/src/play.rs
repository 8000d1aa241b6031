//! A player's commands once the campaign has started.

use serde_json::json;
use warmoot_api::{Action, Play, Stage};
use warmoot_rules::{BattleReport, Campaign, Decisions, Dice, Hex, RealmId, Settings, bot, reference};

use crate::{
    output::{Outcome, Output},
    seat::{Place, Seat, reply},
    status,
};

fn me(play: &Play) -> Outcome<RealmId> {
    Ok(play.me.ok_or("you are watching this campaign, and have no seat in it")?)
}

pub fn realm_called(campaign: &Campaign, name: &str) -> Outcome<RealmId> {
    let found = campaign.realm_ids().find(|realm| campaign.name(*realm).to_lowercase() == name.trim().to_lowercase());
    Ok(found.ok_or_else(|| format!("no player is called {name}"))?)
}

pub fn options(seat: &Seat) -> Outcome<Output> {
    let play = seat.play()?;
    let ask = play.campaign.asked(me(&play)?);
    let nothing = || vec!["You have nothing to decide this round.".into()];
    let mut lines = ask.as_ref().map_or_else(nothing, |ask| ask.describe(&play.campaign));
    lines.extend(crate::economy::menu(&play));
    Ok(Output { lines, json: json!({ "options": ask }) })
}

pub fn order(seat: &Seat, words: &str) -> Outcome<Output> {
    let play = seat.play()?;
    let mut decisions = play.draft.clone();
    if words.trim().is_empty() {
        return draft(&play, &decisions);
    }
    decisions.amend(&play.campaign, me(&play)?, words)?;
    save(seat, &play, decisions)
}

pub fn suggest(seat: &Seat) -> Outcome<Output> {
    let play = seat.play()?;
    save(seat, &play, bot::decide(&play.campaign, me(&play)?, &mut Dice::new(rand::random())))
}

fn save(seat: &Seat, play: &Play, decisions: Decisions) -> Outcome<Output> {
    let output = draft(play, &decisions);
    seat.act(Action::SaveDraft { round: play.round, decisions: Box::new(decisions) })?;
    output
}

fn draft(play: &Play, decisions: &Decisions) -> Outcome<Output> {
    let lines = decisions.describe(&play.campaign, me(play)?);
    Ok(Output { json: json!({ "draft": decisions, "summary": lines }), lines })
}

pub fn seal(seat: &Seat) -> Outcome<Output> {
    let play = seat.play()?;
    let mut output = status::after(seat, Action::Seal { round: play.round })?;
    let sealed = draft(&play, &play.draft)?.lines.into_iter().map(|line| format!("  {line}"));
    output.lines.splice(..0, ["Sealed:".into()].into_iter().chain(sealed).chain([String::new()]));
    Ok(output)
}

pub fn go_on(seat: &Seat) -> Outcome<Output> {
    status::after(seat, Action::GoOn { round: seat.play()?.round })
}

pub fn battles(seat: &Seat) -> Outcome<Output> {
    let Play { campaign, reports, .. } = seat.play()?;
    let mut lines = Vec::new();
    for battle in &campaign.battles {
        lines.extend(battle.describe(&campaign));
        lines.extend(reports.iter().filter(|it| it.report.hex == battle.hex).map(|it| {
            let state = if it.countersigned { "countersigned" } else { "not countersigned" };
            format!("Reported by {}, {state}: {}", campaign.name(it.by), it.report.describe(&campaign))
        }));
        lines.push(String::new());
    }
    if lines.pop().is_none() {
        lines.push("There is no battle to fight.".into());
    }
    Ok(Output { lines, json: json!({ "battles": campaign.battles, "reports": reports }) })
}

pub fn report(seat: &Seat, words: &str) -> Outcome<Output> {
    let play = seat.play()?;
    let report = BattleReport::parse(&play.campaign, words)?;
    seat.act(Action::Report { round: play.round, report: report.clone() })?;
    Ok(Output::line(format!("Reported: {}", report.describe(&play.campaign)), json!({ "report": report })))
}

pub fn countersign(seat: &Seat, hex: Hex) -> Outcome<Output> {
    let play = seat.play()?;
    let theirs = play.reports.iter().find(|it| it.report.hex == hex && Some(it.by) != play.me);
    let report = &theirs.ok_or_else(|| format!("no report from an opponent at {hex} has reached you"))?.report;
    seat.act(Action::Countersign { round: play.round, report: report.clone() })?;
    Ok(Output::line(format!("Countersigned: {}", report.describe(&play.campaign)), json!({ "report": report })))
}

pub fn standings(seat: &Seat) -> Outcome<Output> {
    let campaign = seat.play()?.campaign;
    let json = json!({ "standings": campaign.standings(), "realms": campaign.realms });
    Ok(Output { lines: campaign.describe_standings(), json })
}

pub fn say(seat: &Seat, to: Option<&str>, text: String) -> Outcome<Output> {
    let campaign = seat.play()?.campaign;
    remark(seat, Action::Say { to: to.map(|name| realm_called(&campaign, name)).transpose()?, text })
}

pub fn roll(seat: &Seat, (dice, sides): (u8, u8), label: String, witness: Option<&str>) -> Outcome<Output> {
    let campaign = seat.play()?.campaign;
    let partner = witness.map(|name| realm_called(&campaign, name)).transpose()?;
    remark(seat, Action::Roll { label, dice, sides, partner })
}

/// Adds to the talk, and shows the line added.
fn remark(seat: &Seat, action: Action) -> Outcome<Output> {
    seat.act(action)?;
    let mut output = talk(seat)?;
    output.lines = Vec::from_iter(output.lines.pop());
    Ok(output)
}

pub fn talk(seat: &Seat) -> Outcome<Output> {
    let (campaign, talk) = (seat.play()?.campaign, reply!(Talk, seat.act(Action::Talk)?));
    Ok(Output { lines: talk.iter().map(|talk| talk.tell(&campaign)).collect(), json: json!({ "talk": talk }) })
}

/// The campaign's, or the plan's, or the defaults.
fn settings(place: &Place) -> Outcome<Settings> {
    Ok(match place.seat_if_any()?.map(|seat| seat.view()).transpose()?.map(|view| view.stage) {
        Some(Stage::Play(play)) => play.campaign.settings,
        Some(Stage::Lobby(lobby)) => lobby.plan.map(|plan| plan.settings).unwrap_or_default(),
        _ => Settings::default(),
    })
}

pub fn rules(place: &Place, number: Option<&str>) -> Outcome<Output> {
    let mut rules = reference(&settings(place)?);
    rules.retain(|rule| number.is_none_or(|number| rule.number.eq_ignore_ascii_case(number)));
    if rules.is_empty() {
        return Err(format!("there is no rule {}", number.unwrap_or_default()).into());
    }
    let lines = rules.iter().flat_map(|rule| {
        [format!("{} {}", rule.number, rule.title)].into_iter().chain(rule.text.lines().map(|line| format!("  {line}")))
    });
    Ok(Output { lines: lines.collect(), json: json!({ "rules": rules }) })
}

pub fn house_rules(place: &Place) -> Outcome<Output> {
    let settings = settings(place)?;
    Ok(Output { lines: settings.to_toml().lines().map(String::from).collect(), json: json!({ "settings": settings }) })
}
