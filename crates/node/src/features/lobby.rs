//! The founder's plan, and the start.

use warmoot_api::{Cause, Edition, Lobby, Plan, Prospectus, Ruleset, Schedule};
use warmoot_rules::{Affairs, Campaign, ClubRules, HouseRules, Position, Ruler, Settings};
use warmoot_table::{Player, Record, SeatKeys};

use super::{
    chair::Chair,
    knocks::knocks,
    muster::{Seats, muster, resume, rulers},
};
use crate::{
    error::{Result, because, refusal, require},
    formats::{
        calendar,
        profile::{Profile, same_name},
        to_json,
    },
    game::{Charter, Custom, Master, Opening, Table, at_least},
    reading::{
        board,
        people::{is_duel, member, name_of, ruler, with_key},
    },
    signer::Deed,
};

const KEPT: &str = "a continued campaign keeps its map and house rules: change them by motion once it has started";

/// Refuses a plan that is not this player's to make.
pub fn check_plan(chair: &Chair, plan: &Plan) -> Result<()> {
    chair.signer.founder()?;
    let kept = chair.notes.sequel.as_ref().is_none_or(|it| it.map == plan.map && it.settings == plan.settings);
    require(kept, Cause::NotNow, KEPT)
}

pub fn plan_schedule(chair: &Chair, schedule: Option<Schedule>) -> Result<Vec<Record>> {
    let founder = chair.signer.founder()?;
    chair.may(Deed::Speak)?;
    board::pin(chair.table, founder, [board::Note::Schedule(schedule.map(calendar::checked).transpose()?)])
}

pub fn plan_rules(chair: &Chair, ruleset: Ruleset) -> Result<Vec<Record>> {
    let (founder, ruleset) = (chair.signer.founder()?, Ruleset::new(ruleset.club, ruleset.teams));
    chair.may(Deed::Speak)?;
    require(chair.notes.sequel.as_ref().is_none_or(|it| Ruleset::of(it) == ruleset), Cause::NotNow, KEPT)?;
    HouseRules::new(Settings::default(), ruleset.club.clone()).check().map_err(because(Cause::BadInput))?;
    let is_news = board::ruleset(chair.table).as_ref() != Some(&ruleset);
    board::pin(chair.table, founder, is_news.then(|| board::Note::Rules(Box::new(ruleset))))
}

pub fn plan_master(chair: &Chair, member: Option<&str>) -> Result<Vec<Record>> {
    let founder = chair.signer.founder()?;
    chair.may(Deed::Speak)?;
    let master = member.map(|key| with_key(chair.table, key)).transpose()?;
    board::pin(chair.table, founder, [board::Note::Master(master.map(|(member, _)| member.author))])
}

/// Keeps it, playable or not.
pub fn plan_position(chair: &Chair, position: Option<&Position>) -> Result<Vec<Record>> {
    let founder = chair.signer.founder()?;
    chair.may(Deed::Speak)?;
    require(chair.notes.sequel.is_none(), Cause::NotNow, KEPT)?;
    let is_news = board::position(chair.table).as_deref() != position;
    is_news.then(|| board::pin_position(chair.table, founder, position)).into_iter().collect()
}

pub fn planned_master(table: &Table) -> Option<Master> {
    let member = member(table, board::master(table)?)?;
    Some(Master { key: member.author, name: ruler(table, &member)?.name })
}

/// The seated players, other than the founder, who joined with an app that had only edition 1.
fn old_apps(table: &Table) -> Vec<Player> {
    let is_old = |member: &Player| Profile::of(member).is_some_and(|profile| profile.rules.is_none());
    let is_founder = |member: &Player| table.founding().is_some_and(|(founder, _)| founder == member.author);
    board::seated(table).into_iter().filter(|member| is_old(member) && !is_founder(member)).collect()
}

/// A founder who has chosen nothing leaves nobody out.
fn ruleset(table: &Table, sequel: Option<&Campaign>) -> Ruleset {
    // A lobby that was opened with the first release stays as it was planned.
    let is_founders_new = table.members().first().and_then(Profile::of).is_some_and(|profile| profile.rules.is_some());
    let usual = || (is_founders_new && old_apps(table).is_empty() && !is_duel(table)).then(ClubRules::default);
    sequel.map(Ruleset::of).or_else(|| board::ruleset(table)).unwrap_or_else(|| Ruleset::new(usual(), Vec::new()))
}

pub fn old_apps_notice(chair: &Chair) -> Option<String> {
    let names: Vec<_> = old_apps(chair.table).iter().map(|member| name_of(chair.table, member.author)).collect();
    let names = Some(names.join(" and ")).filter(|names| !names.is_empty() && chair.signer.founder().is_ok())?;
    let needs = at_least(Edition::SECOND.release);
    Some(match ruleset(chair.table, chair.notes.sequel.as_ref()).club {
        Some(_) => format!("{names} joined with an older Warmoot, and will need {needs} to play by these rules."),
        None => {
            format!("{names} joined with an older Warmoot, so the first edition is planned. The second needs {needs}.")
        }
    })
}

pub fn start(chair: &Chair) -> Result<Vec<Record>> {
    let founder = chair.signer.founder()?;
    chair.may(Deed::Play)?;
    let plan = chair.notes.plan.clone().ok_or_else(|| refusal(Cause::NotNow, "there is no plan to start from"))?;
    names_differ(chair.table)?;
    require(
        !board::seated(chair.table).is_empty(),
        Cause::NotNow,
        "a campaign needs a player: admit one, or take a realm",
    )?;
    let schedule = board::schedule(chair.table);
    let pace = schedule.clone().map_or(plan.pace, |schedule| Custom::Schedule(schedule).pace(plan.pace));
    let (seats, opening, affairs) = opening(chair.table, plan, chair.notes.sequel.clone())?;
    let Edition { rules, release } = if affairs.is_some() { Edition::SECOND } else { Edition::FIRST };
    let master = planned_master(chair.table);
    require(
        master.is_none() || affairs.is_some(),
        Cause::AgainstRules,
        "a game master needs the second edition of the rules",
    )?;
    let charter = to_json(&Charter { opening, pace, schedule, affairs, master, release })?;
    Ok(vec![chair.table.start_under(rules, founder, &seats, charter).map_err(because(Cause::AgainstRules))?])
}

/// Two who were apart may have taken one name.
fn names_differ(table: &Table) -> Result<()> {
    let mut rulers = rulers(table);
    while let Some(Ruler { name, .. }) = rulers.pop() {
        let is_unique = rulers.iter().all(|other| !same_name(&other.name, &name));
        let reason = format!("two players are called {name}: one must change their name, or be removed");
        require(is_unique, Cause::NotNow, reason)?;
    }
    Ok(())
}

/// Who sits where; and what they start from, with its affairs under edition 2.
fn opening(table: &Table, mut plan: Plan, sequel: Option<Campaign>) -> Result<(Seats, Opening, Option<Affairs>)> {
    let going_on = |seats, campaign: Campaign| {
        let affairs = (campaign.edition() > 1).then(|| campaign.affairs().clone());
        (seats, Opening::Sequel(Box::new(campaign)), affairs)
    };
    if let Some(campaign) = sequel {
        return resume(table, campaign).map(|(seats, campaign)| going_on(seats, campaign));
    }
    let (ruleset, position) = (ruleset(table, None), board::position(table));
    plan.settings = plan.house_rules(&ruleset).settings;
    let (seats, setup) = muster(table, plan, position.as_deref())?;
    let (opening, affairs) = (Opening::Muster(Box::new(setup)), ruleset.affairs());
    let Some(position) = position else { return Ok((seats, opening, affairs)) };
    let campaign = opening.campaign(affairs).and_then(|campaign| campaign.at(&position));
    Ok(going_on(seats, campaign.map_err(because(Cause::AgainstRules))?))
}

/// Shows the plan to the others, once there are any.
pub fn pin_plan(chair: &Chair, keys: &SeatKeys) -> Vec<Record> {
    let is_founder = chair.signer.founder().is_ok_and(|founder| founder.author() == keys.author());
    if is_founder && chair.table.everyone().len() > 1 { unpinned_plan(chair) } else { Vec::new() }
}

/// The founder's record of the plan, unless the board has it already.
pub fn unpinned_plan(chair: &Chair) -> Vec<Record> {
    let (Ok(founder), Some(plan), Ok(())) = (chair.signer.founder(), &chair.notes.plan, chair.may(Deed::Speak)) else {
        return Vec::new();
    };
    Vec::from_iter(board::pin_plan(chair.table, founder, plan, chair.notes.sequel.as_ref()))
}

pub fn prospectus(chair: &Chair) -> Option<Prospectus> {
    let (plan, sequel) = match chair.signer.founder() {
        Ok(_) => (chair.notes.plan.clone()?, chair.notes.sequel.clone()),
        Err(_) => board::plan(chair.table)?,
    };
    let mut prospectus = Prospectus::default();
    prospectus.ruleset = ruleset(chair.table, sequel.as_ref());
    (prospectus.settings, prospectus.pace) = (plan.house_rules(&prospectus.ruleset).settings, plan.pace);
    prospectus.position = board::position(chair.table).filter(|_| sequel.is_none());
    let opening = opening(chair.table, plan, sequel).map_err(|failure| failure.to_string());
    match opening.and_then(|(_, opening, affairs)| opening.campaign(affairs)) {
        Ok(campaign) => prospectus.opening = Some(campaign),
        Err(fault) => prospectus.fault = Some(fault),
    }
    Some(prospectus)
}

pub fn lobby(chair: &Chair) -> Lobby {
    let plan = chair.notes.plan.clone().filter(|_| chair.signer.founder().is_ok());
    Lobby {
        players: rulers(chair.table),
        knocks: knocks(chair),
        plan,
        continues: chair.notes.sequel.clone().map(Box::new),
    }
}
