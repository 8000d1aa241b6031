//! The founder's commands.

mod drawer;
mod fairness;
mod position;
mod rules;

use std::path::Path;

use serde_json::json;
use warmoot_api::{Lobby, Plan, Ruleset, Stage, query};
use warmoot_atlas::{Imported, import_map};
use warmoot_node::Core;
use warmoot_rules::{
    HouseRules, Map, Position, Ruler,
    mapmaking::{self, CLUB_REALMS},
};

use crate::{
    args::{New, PlanArgs, RulerArgs, RulesArgs},
    files::read_text,
    output::{Outcome, Output, aside},
    place::{Place, Visit},
    status::status,
};
use drawer::Drawer;
pub use fairness::balance;

const USUAL_REALMS: u8 = 6;

pub fn found(place: &Place, New { name, ruler, no_realm, plan: args }: New) -> Outcome<Output> {
    // First, so that a mistake in them founds nothing.
    let (ruler, realms) = (Ruler::from(ruler), args.realms.unwrap_or(USUAL_REALMS));
    let rules = args.rules.amend(HouseRules::default())?;
    let mut map = new_map(&args, &rules, realms, false)?;
    let (rules, position) = position::read(&args, &mut map, rules)?;
    let (before, players) = (Ruleset::new(HouseRules::default().club, Vec::new()), [ruler.clone()]);
    let ruleset = ruleset(&args, &rules, before, &players[usize::from(no_realm)..], realms, position.as_ref())?;
    args.schedule.as_ref().map(Core::check_schedule).transpose()?;
    let is_here = |master: &String| {
        ["none", &ruler.name].iter().any(|it| it.trim().to_lowercase() == master.trim().to_lowercase())
    };
    if !args.game_master.as_ref().is_none_or(is_here) {
        return Err("only you are here yet: name another game master with `plan`, once they have joined".into());
    }
    let visit = place.enter(query::Found { name, ruler, realms })?;
    Drawer::of(place, &visit)?.note_realms_asked(args.map.is_some().then_some(realms))?;
    replan(&visit, &args, map, rules, ruleset)?;
    organise(&visit, &args, position)?;
    if no_realm {
        visit.act(query::Leave)?;
    }
    status(&visit)
}

/// Saves the position and the game master, where `args` name them.
fn organise(visit: &Visit, args: &PlanArgs, position: Option<Position>) -> Outcome<()> {
    if args.position.is_some() {
        visit.act(query::PlanPosition(position.map(Box::new)))?;
    }
    args.game_master.iter().try_for_each(|name| visit.act(query::PlanMaster(visit.member_or_none(name)?)))
}

pub fn practise(place: &Place, ruler: RulerArgs, realms: u8, args: &RulesArgs) -> Outcome<Output> {
    let (ruler, rules) = (ruler.into(), Box::new(args.amend(HouseRules::default())?));
    // An earlier release that has the home open takes no rules.
    if *rules == HouseRules::default() {
        return status(&place.enter(query::Practise { ruler, realms })?);
    }
    status(&place.enter(query::PractiseUnder { ruler, realms, rules })?)
}

pub fn invite(visit: &Visit) -> Outcome<Output> {
    let invitation = visit.act(query::Invite)?;
    // An earlier release that has the home open knows of no page.
    let page = visit.desk.ask(query::Page(None)).unwrap_or_default();
    let link = page.map(|page| warmoot_api::link(&page, &invitation));
    Ok(Output::line(link.as_ref().unwrap_or(&invitation), json!({ "invitation": invitation, "link": link })))
}

pub fn plan(place: &Place, args: &PlanArgs) -> Outcome<Output> {
    let visit = place.visit()?;
    let ((before, players), drawer) = (planned(&visit)?, Drawer::of(place, &visit)?);
    let seated = players.len().min(usize::from(*CLUB_REALMS.end())) as u8;
    let has = mapmaking::realms(&before.map);
    let (playable, asked) = (Some(has).filter(|has| CLUB_REALMS.contains(has)), drawer.realms_asked());
    let earlier = if args.map.is_some() { asked.or(playable) } else { playable.or(asked) };
    let realms = args.realms.unwrap_or(earlier.unwrap_or(USUAL_REALMS).max(seated));
    let prospectus = visit.briefed()?.1.prospectus.ok_or("only the founder can do that")?;
    let rules = args.rules.amend(prospectus.house_rules())?;
    let mut map = new_map(args, &rules, realms, args.realms.is_some_and(|realms| realms != has))?;
    let (rules, position) = position::read(args, &mut map, rules)?;
    let ruleset = ruleset(args, &rules, prospectus.ruleset, &players, realms, position.as_ref())?;
    args.game_master.as_ref().map(|name| visit.member_or_none(name)).transpose()?;

    let kept = map.as_ref().filter(|map| **map != before.map).map(|_| drawer.keep(&before.map)).transpose()?;
    if map.is_some() {
        drawer.note_realms_asked(args.map.is_some().then_some(realms))?;
    }
    replan(&visit, args, map, rules, ruleset)?;
    organise(&visit, args, position)?;
    let mut output = status(&visit)?;
    if let Some(file) = kept {
        output.lines.push(format!("The old map is kept. To have it back: plan --map \"{}\"", file.display()));
        output.json["replaced_map"] = json!(file.to_string_lossy());
    }
    Ok(output)
}

/// `None` if the founder has made no choice here, which leaves the edition to follow who joins.
fn ruleset(
    args: &PlanArgs,
    rules: &HouseRules,
    before: Ruleset,
    players: &[Ruler],
    realms: u8,
    position: Option<&Position>,
) -> Outcome<Option<Ruleset>> {
    let teams = rules::teams(&args.team, players, realms)?.or(position.map(|it| it.affairs.teams.clone()));
    if rules.club.is_none() && realms > *mapmaking::REALMS.end() {
        return Err(format!(
            "the first edition seats {} realms at most: choose another --preset",
            mapmaking::REALMS.end()
        )
        .into());
    }
    if rules.club.is_none() && teams.as_ref().is_some_and(|teams| !teams.is_empty()) {
        return Err("the first edition has no teams: choose another --preset".into());
    }
    let after = Ruleset::new(rules.club.clone(), teams.unwrap_or_else(|| before.teams.clone()));
    Ok((args.rules.preset.is_some() || position.is_some() || after != before).then_some(after))
}

/// The plan as it stands, and the players whom it must seat.
fn planned(visit: &Visit) -> Outcome<(Plan, Vec<Ruler>)> {
    let Stage::Lobby(lobby) = visit.view()?.stage else { return Err("a campaign is planned in its lobby".into()) };
    let Lobby { plan, players, .. } = *lobby;
    Ok((plan.ok_or("only the founder can do that")?, players))
}

/// Saves these rules, the deadlines in `args`, and the map if there is a new one.
pub fn replan(
    visit: &Visit,
    args: &PlanArgs,
    map: Option<Map>,
    rules: HouseRules,
    ruleset: Option<Ruleset>,
) -> Outcome<()> {
    let (Plan { map: old, mut pace, .. }, _) = planned(visit)?;
    for (hours, given) in [(&mut pace.hours, args.deadline), (&mut pace.aftermath_hours, args.aftermath_deadline)] {
        *hours = given.or(*hours).filter(|hours| *hours > 0);
    }
    if args.schedule.is_some() || args.deadline.is_some() && visit.briefed()?.1.schedule.is_some() {
        visit.act(query::PlanSchedule(args.schedule.clone()))?;
    }
    if let Some(ruleset) = ruleset {
        visit.act(query::PlanRules(Box::new(ruleset)))?;
    }
    visit.act(query::SavePlan(Box::new(Plan { map: map.unwrap_or(old), settings: Plan::settings_for(rules), pace })))
}

/// The map that `args` call for, if any. A seed always calls for one.
fn new_map(args: &PlanArgs, rules: &HouseRules, realms: u8, redraw: bool) -> Outcome<Option<Map>> {
    if let Some(file) = &args.map {
        return imported_map(file, args.realms, realms).map(Some);
    }
    if args.fair {
        return fairness::fair_map(realms, rules.clone(), args.seed.unwrap_or_else(rand::random)).map(Some);
    }
    Ok(args.seed.or_else(|| redraw.then(rand::random)).map(|seed| mapmaking::generate_for_club(realms, seed)))
}

fn imported_map(file: &Path, asked: Option<u8>, usual: u8) -> Outcome<Map> {
    let imported = import_map(&read_text(file)?, asked, usual);
    let Imported { map, notes } = imported.map_err(|error| format!("{}: {error}", file.display()))?;
    notes.iter().for_each(|note| aside(note));
    mapmaking::survey(&map).iter().for_each(|flaw| aside(&format!("This map cannot be played yet. {flaw}")));
    Ok(map)
}
