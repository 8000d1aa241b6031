//! The founder's commands.

mod drawer;

use std::path::Path;

use serde_json::json;
use warmoot_api::{Plan, Stage, query};
use warmoot_atlas::{Imported, import_map};
use warmoot_node::Core;
use warmoot_rules::{
    Map, Settings,
    mapmaking::{self, REALMS},
};

use crate::{
    args::{New, PlanArgs, RulerArgs},
    files::read_text,
    output::{Outcome, Output, aside},
    place::{Place, Visit},
    status::status,
};
use drawer::Drawer;

const USUAL_REALMS: u8 = 6;

pub fn found(place: &Place, New { name, ruler, plan: args }: New) -> Outcome<Output> {
    // First, so that a mistake in them founds nothing.
    let realms = args.realms.unwrap_or(USUAL_REALMS);
    let (settings, map) = (settings(&args, Settings::default())?, new_map(&args, realms, false)?);
    args.schedule.as_ref().map(Core::check_schedule).transpose()?;
    let visit = place.enter(query::Found { name, ruler: ruler.into(), realms })?;
    Drawer::of(place, &visit)?.note_realms_asked(args.map.is_some().then_some(realms))?;
    replan(&visit, &args, map, settings)?;
    status(&visit)
}

pub fn practise(place: &Place, ruler: RulerArgs, realms: u8) -> Outcome<Output> {
    status(&place.enter(query::Practise { ruler: ruler.into(), realms })?)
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
    let has = mapmaking::realms(&before.map);
    let (playable, asked) = (Some(has).filter(|has| REALMS.contains(has)), drawer.realms_asked());
    let earlier = if args.map.is_some() { asked.or(playable) } else { playable.or(asked) };
    let realms = args.realms.unwrap_or(earlier.unwrap_or(USUAL_REALMS).max(players));
    let settings = settings(args, before.settings)?;
    let map = new_map(args, realms, args.realms.is_some_and(|realms| realms != has))?;

    let kept = map.as_ref().filter(|map| **map != before.map).map(|_| drawer.keep(&before.map)).transpose()?;
    if map.is_some() {
        drawer.note_realms_asked(args.map.is_some().then_some(realms))?;
    }
    replan(&visit, args, map, settings)?;
    let mut output = status(&visit)?;
    if let Some(file) = kept {
        output.lines.push(format!("The old map is kept. To have it back: plan --map \"{}\"", file.display()));
        output.json["replaced_map"] = json!(file.to_string_lossy());
    }
    Ok(output)
}

pub fn settings(args: &PlanArgs, before: Settings) -> Outcome<Settings> {
    let mut settings = match &args.rules {
        Some(file) => before.with_toml(&read_text(file)?).map_err(|error| format!("{}: {error}", file.display()))?,
        None => before,
    };
    if args.economy {
        settings = settings.with_economy(true);
    }
    settings.years = args.years.unwrap_or(settings.years);
    settings.check()?;
    Ok(settings)
}

/// The plan as it stands, and how many players it must seat.
fn planned(visit: &Visit) -> Outcome<(Plan, u8)> {
    let Stage::Lobby(lobby) = visit.view()?.stage else { return Err("a campaign is planned in its lobby".into()) };
    let players = lobby.players.len().min(usize::from(*REALMS.end())) as u8;
    Ok((lobby.plan.ok_or("only the founder can do that")?, players))
}

/// Saves these settings, the deadlines in `args`, and the map if there is a new one.
pub fn replan(visit: &Visit, args: &PlanArgs, map: Option<Map>, settings: Settings) -> Outcome<()> {
    let (Plan { map: old, mut pace, .. }, _) = planned(visit)?;
    for (hours, given) in [(&mut pace.hours, args.deadline), (&mut pace.aftermath_hours, args.aftermath_deadline)] {
        *hours = given.or(*hours).filter(|hours| *hours > 0);
    }
    if args.schedule.is_some() || args.deadline.is_some() && visit.briefed()?.1.schedule.is_some() {
        visit.act(query::PlanSchedule(args.schedule.clone()))?;
    }
    visit.act(query::SavePlan(Box::new(Plan { map: map.unwrap_or(old), settings, pace })))
}

/// The map that `args` call for, if any. A seed always calls for one.
fn new_map(args: &PlanArgs, realms: u8, redraw: bool) -> Outcome<Option<Map>> {
    if let Some(file) = &args.map {
        return imported_map(file, args.realms, realms).map(Some);
    }
    Ok(args.seed.or_else(|| redraw.then(rand::random)).map(|seed| mapmaking::generate(realms, seed)))
}

fn imported_map(file: &Path, asked: Option<u8>, usual: u8) -> Outcome<Map> {
    let imported = import_map(&read_text(file)?, asked, usual);
    let Imported { map, notes } = imported.map_err(|error| format!("{}: {error}", file.display()))?;
    notes.iter().for_each(|note| aside(note));
    mapmaking::survey(&map).iter().for_each(|flaw| aside(&format!("This map cannot be played yet. {flaw}")));
    Ok(map)
}
