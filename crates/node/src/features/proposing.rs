//! From what a member proposes to terms that may be put to the table, or ruled.

use warmoot_api::{Cause, Edition, Proposal};
use warmoot_rules::{Date, Decree, Dice, Faction, RealmId, Ruler, Ruling};
use warmoot_table::{Game, NO_SEAT, Step};

use super::{
    chair::Chair,
    muster::bot,
    waiting::{is_hurried, only_stragglers},
};
use crate::{
    error::{Result, because, refusal, require},
    formats::{
        calendar,
        profile::{Profile, same_name},
    },
    game::{Custom, Round, Terms, War, at_least, rulebook},
    reading::{agenda, people::with_key},
};

const LONGEST_DELAY: u64 = 366 * 24 * 3600;

/// A proposal that may be put to the table.
pub struct Drawn {
    pub prelude: Option<Terms>,
    pub step: Step,
    pub terms: Terms,
}

/// Whether the player at the screen is the game master, and still will be as the round closes.
pub fn has_powers(chair: &Chair, round: &Round) -> bool {
    let me = chair.keys().ok().map(|keys| keys.author());
    me.is_some() && [round.state(), round.amended()].iter().all(|war| war.master() == me)
}

pub fn draw_up(chair: &Chair, proposal: Proposal) -> Result<Drawn> {
    let round = chair.open_round()?;
    let proposal = filled_in(chair, round, proposal)?;
    let (step, about) = agenda::step(chair.table, &proposal)?;
    let (war, date) = (round.amended(), round.state().campaign.date);
    let is_edict = has_powers(chair, round) && proposal.is_within_powers();
    let phase = matches!(proposal, Proposal::Deadline { .. } | Proposal::GoOn { .. }).then(|| war.campaign.phase());
    let terms = match Custom::of(&proposal) {
        Some(custom) => customary(war, custom, date)?,
        None => Terms::new(proposal, about, date),
    };
    let terms = Terms { phase, is_edict, ..terms };
    let is_readable = serde_json::to_vec(&terms).is_ok_and(|bytes| war.terms(&bytes).is_some());
    require(is_readable, Cause::AgainstRules, "that needs edition 2 of the rules")?;
    let returns = matches!(terms.proposal, Proposal::Seat { realm, .. } if war.campaign.name(realm) == terms.about);
    let prelude = agenda::prelude(&terms).filter(|_| returns && war.edition == Edition::FIRST);
    let prelude = prelude.map(|proposal| Terms::new(proposal, String::new(), date));
    let checked = match &prelude {
        Some(prelude) => prelude.check(war).and_then(|()| terms.check(&prelude.apply(war).0)),
        None => terms.check(war),
    };
    checked.map_err(because(Cause::AgainstRules))?;
    playable(&terms)?;
    makes_sense(chair, round, &terms)?;
    seats_allow(chair, round, step, &terms)?;
    Ok(Drawn { prelude, step, terms })
}

/// In its one spelling, with what its mover left out.
fn filled_in(chair: &Chair, round: &Round, proposal: Proposal) -> Result<Proposal> {
    let campaign = &round.amended().campaign;
    Ok(match proposal {
        Proposal::Decree(Decree::Ruling(ruling)) => Proposal::Rule(ruling),
        Proposal::Decree(Decree::Realm { ruler, capital }) => {
            Proposal::Realm { guest: None, ruler: Some(ruler), capital }
        }
        Proposal::Succession { realm, guest, army } => match Faction::typed(&army.0) {
            army if campaign.ruler(realm).is_some_and(|ruler| ruler.faction == army) => Proposal::Seat { realm, guest },
            army => Proposal::Succession { realm, guest, army },
        },
        Proposal::Realm { guest, ruler, capital } => {
            let ruler = match (ruler, &guest) {
                (Some(ruler), _) => Profile::player(ruler)?.ruler,
                (None, Some(guest)) => own_ruler(chair, guest)?,
                (None, None) => {
                    let rulers: Vec<_> = campaign.realms.iter().map(|realm| realm.ruler.clone()).collect();
                    bot(&rulers, &mut Dice::new(round.state_hash().0))
                }
            };
            Proposal::Realm { guest, ruler: Some(ruler), capital }
        }
        proposal => proposal,
    })
}

fn own_ruler(chair: &Chair, guest: &str) -> Result<Ruler> {
    let (member, ruler) = with_key(chair.table, guest)?;
    let has_army = Profile::of(&member).is_some_and(|profile| !profile.watches);
    require(has_army, Cause::BadInput, format!("{} joined to watch, so name an army for them", ruler.name))?;
    Ok(ruler)
}

/// What the state alone cannot judge.
fn makes_sense(chair: &Chair, round: &Round, terms: &Terms) -> Result<()> {
    let is_open =
        |number: &u32| require(*number as usize == round.number(), Cause::NotNow, "that round is no longer open");
    match &terms.proposal {
        Proposal::Seat { realm, .. } | Proposal::Succession { realm, .. } => is_distinct(round, *realm, &terms.about),
        Proposal::Rule(Ruling::Rename { realm, name }) => is_distinct(round, *realm, name),
        Proposal::Realm { ruler: Some(ruler), .. } => is_distinct(round, RealmId(NO_SEAT), &ruler.name),
        Proposal::Deadline { round: number, until } => {
            let is_ahead = (chair.now..chair.now + LONGEST_DELAY).contains(until);
            is_open(number).and_then(|()| require(is_ahead, Cause::BadInput, "a deadline is in the coming year"))
        }
        Proposal::GoOn { round: number } => {
            is_open(number)?;
            require(!is_hurried(round), Cause::NotNow, "every app has been told to go on already")?;
            let reason = match round.awaited_apps(false) {
                Some(_) => "nobody's seal is missing".into(),
                None => format!("the table can go on once {} players have sealed", round.roster().quorum()),
            };
            require(only_stragglers(round), Cause::NotNow, reason)
        }
        _ => Ok(()),
    }
}

fn seats_allow(chair: &Chair, round: &Round, step: Step, terms: &Terms) -> Result<()> {
    let Step::Reseat(seat, join) = step else { return Ok(()) };
    let (heir, roster) =
        (chair.table.everyone().into_iter().find(|player| Some(player.join) == join), round.next_roster());
    let is_bot = roster.player(seat).is_none() && matches!(terms.proposal, Proposal::Bot { .. });
    require(!is_bot, Cause::NotNow, "a bot plays that realm already")?;
    match heir {
        Some(heir) => {
            require(roster.seat_of(heir.author).is_none(), Cause::AgainstRules, "that player has a realm already")
        }
        None => require(roster.reseated(seat, None).is_some(), Cause::AgainstRules, "the table needs one player"),
    }
}

fn customary(war: &War, custom: Custom, date: Date) -> Result<Terms> {
    let (custom, is_in_force) = match custom {
        Custom::Schedule(schedule) => {
            let schedule = calendar::checked(schedule)?;
            let is_in_force = war.customs.schedule.as_ref() == Some(&schedule);
            (Custom::Schedule(schedule), is_in_force)
        }
        Custom::Hosting(is_allowed) => (Custom::Hosting(is_allowed), is_allowed == war.customs.is_hosting),
    };
    require(!is_in_force, Cause::NotNow, "that is how things stand already")?;
    let about = serde_json::to_string(&custom).map_err(because(Cause::Other))?;
    Ok(Terms::new(Proposal::Pace(custom.pace(war.pace)), about, date))
}

/// The rules tell names apart by their letters, and a reader by their looks.
fn is_distinct(round: &Round, realm: RealmId, name: &str) -> Result<()> {
    let campaign = &round.amended().campaign;
    let mut others = campaign.realm_ids().filter(|other| *other != realm).map(|other| campaign.name(other));
    match others.find(|other| same_name(other, name)) {
        Some(other) => Err(refusal(Cause::BadInput, format!("that name looks just like {other}'s"))),
        None => Ok(()),
    }
}

/// An app backs only rules that it has, so no table can vote itself into rules that nobody has.
pub fn playable(terms: &Terms) -> Result<()> {
    let Proposal::Rules(edition) = terms.proposal else { return Ok(()) };
    let known = rulebook(edition.rules).is_some_and(|book| book.edition == edition);
    require(known, Cause::Upgrade, format!("those rules need {}: upgrade first", at_least(edition.release)))
}
