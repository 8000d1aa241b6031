//! The founder's commands.

use std::path::Path;

use serde_json::json;
use warmoot_api::{Action, Plan, Request, Stage};
use warmoot_rules::{Map, Settings, mapmaking};

use crate::{
    args::{New, PlanArgs, RulerArgs},
    files::read_text,
    output::{Outcome, Output, aside},
    seat::{Place, Seat, reply},
    status::status,
};

pub fn found(place: &Place, New { name, ruler, plan: args }: New) -> Outcome<Output> {
    // First, so that a mistake in them founds nothing.
    let settings = settings(&args, Settings::default())?;
    args.map.as_ref().map(|file| read_map(file, args.realms.unwrap_or(6))).transpose()?;
    let seat = place.enter(Request::Found { name, ruler: ruler.into(), realms: args.realms.unwrap_or(6) })?;
    replan(&seat, &args, |_| Ok(settings))?;
    status(&seat)
}

pub fn practise(place: &Place, ruler: RulerArgs, realms: u8) -> Outcome<Output> {
    status(&place.enter(Request::Practise { ruler: ruler.into(), realms })?)
}

pub fn invite(seat: &Seat) -> Outcome<Output> {
    let invitation = reply!(Invitation, seat.act(Action::Invite)?);
    Ok(Output::line(&invitation, json!({ "invitation": invitation })))
}

pub fn plan(seat: &Seat, args: &PlanArgs) -> Outcome<Output> {
    replan(seat, args, |before| settings(args, before))?;
    status(seat)
}

pub fn settings(args: &PlanArgs, before: Settings) -> Outcome<Settings> {
    let mut settings = match &args.rules {
        Some(file) => Settings::from_toml(&read_text(file)?).map_err(|error| format!("{}: {error}", file.display()))?,
        None => before,
    };
    if args.economy {
        settings = settings.with_economy(true);
    }
    settings.years = args.years.unwrap_or(settings.years);
    settings.check()?;
    Ok(settings)
}

pub fn replan(seat: &Seat, args: &PlanArgs, settle: impl FnOnce(Settings) -> Outcome<Settings>) -> Outcome<()> {
    let Stage::Lobby(lobby) = seat.view()?.stage else { return Err("a campaign is planned in its lobby".into()) };
    let Plan { mut map, settings, mut pace } = lobby.plan.ok_or("only the founder can do that")?;
    let realms = args.realms.unwrap_or(mapmaking::realms(&map));
    if let Some(file) = &args.map {
        map = imported_map(file, realms)?;
    } else if args.seed.is_some() || realms != mapmaking::realms(&map) {
        map = mapmaking::generate(realms, args.seed.unwrap_or_else(rand::random));
    }
    for (hours, given) in [(&mut pace.hours, args.deadline), (&mut pace.aftermath_hours, args.aftermath_deadline)] {
        *hours = given.or(*hours).filter(|hours| *hours > 0);
    }
    seat.act(Action::SavePlan(Box::new(Plan { map, settings: settle(settings)?, pace }))).map(drop)
}

fn read_map(file: &Path, realms: u8) -> Outcome<warmoot_atlas::Imported> {
    Ok(warmoot_atlas::from_text_mapper(&read_text(file)?, realms)
        .map_err(|error| format!("{}: {error}", file.display()))?)
}

fn imported_map(file: &Path, realms: u8) -> Outcome<Map> {
    let imported = read_map(file, realms)?;
    imported.notes.iter().for_each(|note| aside(note));
    Ok(imported.map)
}
