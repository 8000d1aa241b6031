//! The founder's plan, and the start.

use warmoot_api::{Cause, Edition, Lobby, Plan, Prospectus, Ruleset, Schedule};
use warmoot_rules::{
    Affairs, Campaign, ClubRules, Dice, Faction, HouseRules, Ruler, Settings, Setup, Shield, mapmaking,
};
use warmoot_table::{Player, Record, SeatKeys};

use super::{chair::Chair, founding::MAX_REALMS, knocks::knocks};
use crate::{
    error::{Result, because, refusal, require},
    formats::{
        calendar,
        profile::{Profile, same_name},
        to_json,
    },
    game::{Charter, Custom, Opening, Table, at_least},
    reading::{
        board,
        people::{is_duel, name_of, ruler},
    },
    signer::Deed,
};

/// `None` for a bot's.
type Seats = Vec<Option<Player>>;

const BOTS: [&str; 16] = [
    "Aldebrand",
    "Brannoch",
    "Cressida",
    "Dagomar",
    "Eskarn",
    "Fenwyth",
    "Gorrim",
    "Hesper",
    "Isolt",
    "Jorund",
    "Kethra",
    "Lothmar",
    "Morwen",
    "Nazrak",
    "Osric",
    "Perrin",
];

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

/// The seated players, other than the founder, who joined with an app that had only edition 1.
fn old_apps(table: &Table) -> Vec<Player> {
    let is_old = |member: &Player| Profile::of(member).is_some_and(|profile| profile.rules.is_none());
    board::seated(table).into_iter().skip(1).filter(is_old).collect()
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

/// The seated members in order, each with a shield unlike those before.
pub fn rulers(table: &Table) -> Vec<Ruler> {
    let mut rulers = Vec::new();
    for member in board::seated(table) {
        ruler(table, &member).into_iter().for_each(|ruler| seat(&mut rulers, ruler));
    }
    rulers
}

pub fn start(chair: &Chair) -> Result<Vec<Record>> {
    let founder = chair.signer.founder()?;
    chair.may(Deed::Play)?;
    let plan = chair.notes.plan.clone().ok_or_else(|| refusal(Cause::NotNow, "there is no plan to start from"))?;
    names_differ(chair.table)?;
    let schedule = board::schedule(chair.table);
    let pace = schedule.clone().map_or(plan.pace, |schedule| Custom::Schedule(schedule).pace(plan.pace));
    let (seats, opening, affairs) = opening(chair.table, plan, chair.notes.sequel.clone())?;
    let Edition { rules, release } = if affairs.is_some() { Edition::SECOND } else { Edition::FIRST };
    let charter = to_json(&Charter { opening, pace, schedule, affairs, release })?;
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
    let (members, ruleset) = (board::seated(table), ruleset(table, sequel.as_ref()));
    let affairs = ruleset.affairs().map(|fresh| sequel.as_ref().map_or(fresh, |campaign| campaign.affairs().clone()));
    plan.settings = plan.house_rules(&ruleset).settings;
    let (seats, opening) = match sequel {
        Some(campaign) => resume(table, campaign, members),
        None => muster(table, plan, members),
    }?;
    Ok((seats, opening, affairs))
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
    let opening = opening(chair.table, plan, sequel).ok();
    prospectus.opening = opening.and_then(|(_, opening, affairs)| opening.campaign(affairs).ok());
    Some(prospectus)
}

/// The members in order, and then bots.
fn muster(table: &Table, Plan { map, settings, .. }: Plan, members: Vec<Player>) -> Result<(Seats, Opening)> {
    let (mut rulers, realms) = (rulers(table), usize::from(mapmaking::realms(&map)));
    let players = rulers.len();
    require(players <= realms, Cause::AgainstRules, format!("the map has {realms} Capitals for {players} players"))?;
    let mut dice = Dice::new(table.campaign().0);
    while rulers.len() < realms.min(MAX_REALMS.into()) {
        let name = |name: &&str| format!("{name} (bot)");
        let free = BOTS.iter().map(name).filter(|name| rulers.iter().all(|ruler| !same_name(&ruler.name, name)));
        let name = dice.pick("name", &free.collect::<Vec<_>>()).cloned().unwrap_or_default();
        let faction = Faction::named(dice.pick("faction", &Faction::ARMIES).map_or("", |(id, _)| id));
        seat(&mut rulers, Ruler { name, faction, shield: Shield::default() });
    }
    let seats = (0..realms).map(|seat| members.get(seat).cloned()).collect();
    Ok((seats, Opening::Muster(Box::new(Setup { settings, map, rulers }))))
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

/// Each member takes the realm that bears their name, or else the first that nobody has claimed. Bots take the rest.
fn resume(table: &Table, mut campaign: Campaign, members: Vec<Player>) -> Result<(Seats, Opening)> {
    let mut members: Vec<_> =
        members.into_iter().filter_map(|member| Some((ruler(table, &member)?.name, member))).collect();
    let mut seats = Vec::new();
    for realm in &campaign.realms {
        let namesake = members.iter().position(|(name, _)| same_name(name, &realm.ruler.name) && !realm.removed);
        seats.push(namesake.map(|place| members.remove(place).1));
    }
    let mut free = seats.iter_mut().zip(&mut campaign.realms).filter(|(seat, realm)| seat.is_none() && !realm.removed);
    for (name, member) in members {
        let (seat, realm) =
            free.next().ok_or_else(|| refusal(Cause::AgainstRules, format!("there is no realm left for {name}")))?;
        (*seat, realm.ruler.name) = (Some(member), name);
    }
    Ok((seats, Opening::Sequel(Box::new(campaign))))
}

fn seat(rulers: &mut Vec<Ruler>, ruler: Ruler) {
    let taken: Vec<_> = rulers.iter().map(|ruler| ruler.shield).collect();
    rulers.push(Ruler { shield: ruler.shield.apart_from(&taken), ..ruler });
}
