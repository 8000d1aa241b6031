//! A player's commands once the campaign has started.

use serde_json::json;
use warmoot_api::{Pace, Play, Proposal, Schedule, Stage, query};
use warmoot_rules::{Dice, Dispatch, HouseRules, RealmId, Skill, bot, plain_lines};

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
    let (play, briefing) = visit.briefed_play()?;
    let (me, campaign) = (me(&play)?, &play.campaign);
    let (for_orders, dealings) = (campaign.for_orders(me, &briefing.dealings), campaign.dealings_asked(me));
    let ask = for_orders.asked(me);
    let nothing = || vec!["You have nothing to decide this round.".into()];
    let mut lines = ask.as_ref().map_or_else(nothing, |ask| ask.describe(&for_orders));
    lines.extend(dealings.describe(campaign, me));
    lines.extend(campaign.describe_exile(me));
    lines.extend(economy::menu(&play));
    Ok(Output { lines, json: json!({ "options": ask, "dealings": dealings }) })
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
    draft(&play, &briefing.dispatch(&play))
}

pub fn suggest(visit: &Visit) -> Outcome<Output> {
    let play = visit.play()?;
    let mut dispatch = bot::dispatch(&play.campaign, me(&play)?, Skill::Normal, &mut Dice::new(rand::random()));
    if let Some(estates) = play.campaign.estates().filter(|_| play.draft.plan != Default::default()) {
        dispatch.decisions.plan = estates.suggest_around(me(&play)?, &play.draft.plan);
    }
    let (output, round) = (draft(&play, &dispatch), play.round);
    match play.campaign.edition() {
        // An earlier release that has the home open knows of no dispatch.
        1 => visit.act(query::SaveDraft { round, decisions: Box::new(dispatch.decisions) })?,
        _ => visit.act(query::SaveDispatch { round, dispatch: Box::new(dispatch) })?,
    }
    output
}

fn draft(play: &Play, dispatch: &Dispatch) -> Outcome<Output> {
    let summary = dispatch.describe(&play.campaign, me(play)?);
    let oversights = dispatch.oversights(&play.campaign, me(play)?);
    let lines = summary.iter().cloned().chain(oversights.iter().map(|it| format!("Note: {it}"))).collect();
    Ok(Output { json: json!({ "draft": dispatch, "summary": summary, "notes": oversights }), lines })
}

pub fn seal(visit: &Visit) -> Outcome<Output> {
    let (play, briefing) = visit.briefed_play()?;
    let mut output = status::after(visit, query::Seal { round: play.round })?;
    let sealed = draft(&play, &briefing.dispatch(&play))?.lines.into_iter().map(|line| format!("  {line}"));
    output.lines.splice(..0, ["Sealed:".into()].into_iter().chain(sealed).chain([String::new()]));
    Ok(output)
}

pub fn go_on(visit: &Visit, for_everyone: bool) -> Outcome<Output> {
    let (play, briefing) = visit.briefed_play()?;
    let mut output = match (for_everyone || play.me.is_none(), briefing.has_powers) {
        (true, true) => status::after(visit, query::Propose(Proposal::GoOn { round: play.round }))?,
        (true, false) if for_everyone => return Err("only the game master can go on for everyone".into()),
        _ => status::after(visit, query::GoOn { round: play.round })?,
    };
    let left = play.open_battles().map(|battle| match play.campaign.edition() {
        1 => format!("Going on leaves the battle at {} to the dice.", battle.hex),
        _ => {
            format!(
                "Going on leaves {} with no result: {}.",
                play.campaign.game_name(battle.hex),
                briefing.outlook(&play, battle)
            )
        }
    });
    output.lines.splice(..0, left);
    Ok(output)
}

pub fn standings(visit: &Visit) -> Outcome<Output> {
    let campaign = visit.play()?.campaign;
    let allies: Vec<Vec<_>> = campaign.realm_ids().map(|realm| campaign.allies(realm).collect()).collect();
    let glory: Vec<_> = campaign.realm_ids().map(|realm| campaign.glory(realm)).collect();
    let json =
        json!({ "standings": campaign.standings(), "realms": campaign.realms, "allies": allies, "glory": glory });
    Ok(Output { lines: campaign.describe_standings(), json })
}

pub fn generals(visit: &Visit) -> Outcome<Output> {
    let campaign = visit.play()?.campaign;
    let (affairs, mut lines) = (campaign.affairs(), campaign.describe_generals());
    if lines.is_empty() {
        lines.push("This campaign is played without generals (G1).".into());
    }
    Ok(Output { lines, json: json!({ "generals": affairs.generals, "honoured": affairs.honoured }) })
}

#[derive(Clone, Default)]
struct Terms {
    rules: HouseRules,
    has_teams: bool,
    pace: Pace,
    schedule: Option<Schedule>,
}

/// The campaign's, or the plan's; `None` where there is neither.
fn terms(place: &Place) -> Outcome<Option<Terms>> {
    let Some(visit) = place.visit_if_any()? else { return Ok(None) };
    let (view, briefing) = visit.briefed()?;
    let found = match view.stage {
        Stage::Play(play) => {
            Some((play.campaign.house_rules_to_come(), play.campaign.affairs().teams.len(), play.pace))
        }
        _ => briefing.prospectus.map(|it| (it.house_rules(), it.ruleset.teams.len(), it.pace)),
    };
    Ok(found.map(|(rules, teams, pace)| Terms { rules, has_teams: teams > 0, pace, schedule: briefing.schedule }))
}

pub fn rules(place: &Place, number: Option<&str>) -> Outcome<Output> {
    let terms = terms(place)?;
    let Terms { rules: house_rules, has_teams, pace, schedule } = terms.clone().unwrap_or_default();
    let mut rules = house_rules.reference_for(has_teams);
    rules.retain(|rule| number.is_none_or(|number| rule.number.eq_ignore_ascii_case(number)));
    if rules.is_empty() {
        return Err(format!("there is no rule {}", number.unwrap_or_default()).into());
    }
    let mut lines = Vec::new();
    if terms.is_some() && number.is_none() {
        lines.push("This campaign".into());
        lines.extend(status::terms(&house_rules, pace, schedule.as_ref()));
        lines.extend(plain_lines(house_rules.page()).lines().map(|line| format!("  | {line}")));
    }
    for rule in &rules {
        lines.push(format!("{} {}", rule.number, rule.title));
        lines.extend(rule.text.lines().map(|line| format!("  {line}")));
    }
    Ok(Output { lines, json: json!({ "rules": rules, "page": house_rules.page() }) })
}

pub fn house_rules(place: &Place) -> Outcome<Output> {
    let rules = terms(place)?.unwrap_or_default().rules;
    let json = json!({ "settings": rules.settings, "club": rules.club });
    Ok(Output { lines: rules.to_toml().lines().map(String::from).collect(), json })
}
