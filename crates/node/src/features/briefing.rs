//! What a player is told beside the view.

use warmoot_api::{Briefing, Guest, Play, Stage, Task};
use warmoot_rules::{RealmId, Ruler};
use warmoot_table::{Author, Game};

use super::{
    chair::Chair,
    devices,
    gazette::our_stories,
    knocks::asks_for_seat,
    lobby::{old_apps_notice, planned_master, prospectus},
    motions::motions_on,
    play::{draft, sealed_unseen},
    proposing::has_powers,
    reports::awaits_countersign,
    results::awaited_ruling,
    seating,
    stand_ins::vacancies,
    talk,
    tasks::{is_my_move, tasks},
    waiting::{deadline_passed, gone_on, is_hurried, moved_deadline, only_stragglers},
};
use crate::{
    game::{Master, Round, War},
    reading::{
        annals::{annals, lost_seal},
        board::{self, Place},
        links::Links,
        people::{is_duel, name_of, players},
    },
};

pub fn briefing(chair: &Chair, stage: &Stage) -> Briefing {
    let mut briefing = outline(chair, stage);
    match (stage, chair.table.open_round()) {
        (Stage::Knocking { .. }, _) => {
            briefing.invitation = chair.notes.knocking.as_ref().map(|it| it.invitation.to_string());
            briefing.is_linking = chair.notes.fellowship.linking.is_some();
        }
        (Stage::Play(play), Some(round)) => add_details(chair, play, round, &mut briefing),
        _ => {
            briefing.prospectus = prospectus(chair);
            briefing.schedule = board::schedule(chair.table);
            briefing.master = planned_master(chair.table).map(|master| shown(chair, &master));
            let founder = chair.table.founding().map(|(founder, _)| founder);
            let is_apart = |founder: &Author| !players(chair.table).contains(founder);
            briefing.founder = founder.filter(is_apart).map(|founder| name_of(chair.table, founder));
            briefing.asks_for_seat = chair.signer.me().is_some_and(|me| asks_for_seat(chair.table, &me));
            briefing.notices = seating::notices(chair);
            briefing.notices.extend(old_apps_notice(chair));
        }
    }
    briefing
}

/// Only as much as says what waits on the player.
pub fn outline(chair: &Chair, stage: &Stage) -> Briefing {
    let mut briefing = Briefing::default();
    if is_duel(chair.table) {
        briefing.is_duel = true;
        return briefing;
    }
    if let (Stage::Play(play), Some(round)) = (stage, chair.table.open_round()) {
        briefing.gone_on = gone_on(chair.table, round);
        if !briefing.gone_on.is_empty() {
            briefing.more_to_go_on = round.roster().quorum().saturating_sub(briefing.gone_on.len());
        }
        // A player who has not sealed is a straggler too, unless their seal waits for a countersign.
        let is_held_up = play.me.is_some_and(|me| awaits_countersign(chair.table, round, me).is_some());
        let battles_have_time = play.deadline.is_some() && play.open_battles().next().is_some();
        let may_be_asked = !is_my_move(chair, play) && (!battles_have_time || !briefing.gone_on.is_empty());
        briefing.offers_go_on = play.may_go_on && (is_held_up || may_be_asked);
    }
    briefing.tasks = tasks(chair, stage, &briefing);
    briefing.my_move = briefing.tasks.contains(&Task::Decide);
    briefing
}

fn add_details(chair: &Chair, play: &Play, round: &Round, briefing: &mut Briefing) {
    briefing.master = round.amended().master.as_ref().map(|master| shown(chair, master));
    briefing.has_powers = has_powers(chair, round);
    briefing.may_hurry = briefing.has_powers && only_stragglers(round) && !is_hurried(round) && !play.paused;
    briefing.is_deadline_moved = moved_deadline(round).is_some();
    briefing.vacancies = vacancies(chair, round);
    briefing.stories = our_stories(chair, round);
    briefing.remarks = talk::count_all(chair);
    briefing.annals = annals(chair.table);
    briefing.schedule.clone_from(&round.amended().customs.schedule);
    briefing.may_have_sealed = devices::may_have_sealed(chair).filter(|_| briefing.my_move);
    briefing.has_fellow = chair.signer.me().is_some_and(|me| Links::of(chair.table, &me).own_devices().len() > 1);
    briefing.is_nudged = chair.notes.nudges.subscription.is_some();
    briefing.dealings = draft(chair, round).dealings;
    briefing.sealed_unseen = sealed_unseen(chair, round);
    let changes_hands = |realm: &RealmId| round.roster().player(realm.0) != round.next_roster().player(realm.0);
    briefing.changing_hands = play.campaign.realm_ids().filter(changes_hands).collect();
    briefing.motions_on = motions_on(chair);
    if let Some(ruling) = awaited_ruling(chair.table, deadline_passed(chair)).filter(|_| briefing.more_to_go_on == 0) {
        let silent = round.roster().players().filter(|(_, player)| ruling.votes.get(&player.author) != Some(&true));
        briefing.to_uphold = silent.map(|(seat, _)| RealmId(seat)).collect();
    }
    let next_seat = chair.keys().ok().and_then(|keys| round.next_roster().seat_of(keys.author()));
    briefing.inherits = play.me.is_none() && next_seat.is_some();
    let handover = match (play.me, next_seat) {
        (None, Some(_)) => Some("The table has voted you a realm. You play it from the next round."),
        (Some(_), None) => Some("The table has voted to end your seat with this round, and does not wait for you."),
        _ => None,
    };
    let hurried = is_hurried(round).then(|| "Every app has been told to go on without the missing seals.".into());
    let notices = [
        handover.map(String::from),
        hurried,
        last_seal_lost(chair),
        change_too_late(chair, round),
        newer_release(chair),
    ];
    briefing.notices = notices.into_iter().flatten().collect();
}

fn shown(chair: &Chair, master: &Master) -> Guest {
    Guest { key: master.key.to_string(), name: name_of(chair.table, master.key) }
}

/// In the first round, if the founder started before our leaving or our change had reached them.
fn change_too_late(chair: &Chair, round: &Round) -> Option<String> {
    let (me, realm) = (chair.signer.me()?, chair.realm_in(round).filter(|_| round.number() == 0)?);
    let started_as = round.state().campaign.ruler(realm)?;
    let differs = |it: Ruler| it.name != started_as.name || it.faction != started_as.faction;
    let (missed, remedy) = if board::place(chair.table, me.author) == Some(Place::Left) {
        ("leaving", "hand your realm to a bot")
    } else if board::changed_ruler(chair.table, me.author).is_some_and(differs) {
        ("change", "rename you")
    } else {
        return None;
    };
    Some(format!("The campaign started before your {missed} reached the founder. A motion can {remedy}."))
}

/// Stays until the player has sealed a decision again.
fn last_seal_lost(chair: &Chair) -> Option<String> {
    let decided_in =
        |round: &&Round| chair.realm_in(round).is_some_and(|me| round.seals_by(me.0) > 0 && round.asks(me.0));
    let round = chair.table.rounds().iter().rev().find(decided_in)?;
    let fate = lost_seal(round, chair.realm_in(round)?)?;
    Some(format!("{}: your {fate}.", round.state().campaign.title()))
}

/// From the seals of this round and the last.
fn newer_release(chair: &Chair) -> Option<String> {
    let recent = chair.table.rounds().iter().rev().take(2);
    let seals = recent.flat_map(|round| round.releases().map(move |(seat, release)| (release, seat, round)));
    let (release, seat, round) = seals.filter(|seal| seal.0 > War::RELEASE).max_by_key(|seal| seal.0)?;
    let name = &round.state().campaign.ruler(RealmId(seat))?.name;
    let [theirs, ours] = [release, War::RELEASE].map(|[major, minor, patch]| format!("{major}.{minor}.{patch}"));
    Some(format!("{name} has Warmoot {theirs}, and you have {ours}. Upgrade when it suits you."))
}
