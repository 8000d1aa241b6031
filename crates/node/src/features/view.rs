//! Where the campaign stands, for a front end.

use warmoot_api::{Awaited, Fate, Play, Seat, SeatState, Shelved, Stage, Summary, View, Warning};
use warmoot_rules::RealmId;
use warmoot_table::Game;

use super::{
    briefing,
    chair::Chair,
    company::{company, is_online, last_heard},
    guests::guests,
    knocks::knocks,
    lobby::lobby,
    motions::motions,
    play::{draft, may_go_on},
    reports::reports,
    seats::seats_here,
    talk,
    waiting::deadline,
};
use crate::{
    game::Round,
    ledger::Ledger,
    reading::{audit, links::Links, people::ruler},
    signer::{Deed, Warrant},
};

/// A warning that is nobody's fault.
pub fn mishap(fault: String) -> Warning {
    Warning { player: Warning::OURS.into(), fault }
}

pub fn shelved(chair: &Chair) -> Shelved {
    let stage = stage(chair);
    let (standing, ruler) = match &stage {
        Stage::Knocking { .. } if chair.notes.fellowship.linking.is_some() => ("Not linked yet".into(), None),
        Stage::Knocking { refusal: Some(_), .. } => ("Not admitted".into(), None),
        Stage::Knocking { .. } => ("Waiting to be admitted".into(), None),
        Stage::Lobby(_) => ("In the lobby".into(), chair.signer.me().and_then(|me| ruler(chair.table, &me))),
        Stage::Play(play) => (play.campaign.title(), play.me.and_then(|me| play.campaign.ruler(me).cloned())),
    };
    let briefing = briefing::outline(chair, &stage);
    let knocking = chair.notes.knocking.as_ref().filter(|_| chair.signer.me().is_none());
    let realm = if let Stage::Play(play) = &stage { play.me } else { None };
    let summary = Summary {
        id: chair.table.campaign().to_string(),
        name: chair.name().to_owned(),
        standing: if briefing.is_duel { "Missives in the Mire".into() } else { standing },
        me: ruler.or_else(|| Some(knocking?.profile.ruler.clone())),
        waits_on_me: !briefing.tasks.is_empty(),
    };
    Shelved::new(summary, realm)
}

pub fn view(chair: &Chair, ledger: &Ledger) -> View {
    let unplayable = audit::halt(chair.table).filter(|_| chair.table.open_round().is_none());
    let mishaps = [
        chair.signer.read_only.map(|why| format!("can only read this campaign, since it {why}")),
        ledger.unsaved().map(String::from),
        unplayable.map(|reason| format!("has stopped. {reason}")),
    ];
    let mut warnings = chair.notes.warnings.clone();
    warnings.extend(audit::warnings(chair.table).chain(mishaps.into_iter().flatten().map(mishap)));
    View {
        id: chair.table.campaign().to_string(),
        name: chair.name().to_owned(),
        stage: stage(chair),
        online: company(chair).into_iter().filter(|it| it.online).map(|it| it.name).collect(),
        warnings: warnings.into_iter().collect(),
        guests: guests(chair.table),
        seats_here: seats_here(chair),
        moved_away: chair.signer.has_moved_away(),
        recovering: chair.signer.warrant(Deed::Speak) == Warrant::Recovering,
        unposted: chair.signer.keyring.signed_in(ledger) > chair.notes.posted,
    }
}

fn stage(chair: &Chair) -> Stage {
    match (&chair.notes.knocking, chair.table.open_round()) {
        _ if let Some(linking) = &chair.notes.fellowship.linking => {
            Stage::Knocking { heard: false, refusal: linking.refusal.clone() }
        }
        (Some(it), _) if chair.signer.me().is_none() && !chair.notes.restored => {
            Stage::Knocking { heard: it.heard, refusal: it.refusal.clone() }
        }
        (_, Some(round)) => Stage::Play(Box::new(play(chair, round))),
        (_, None) => Stage::Lobby(Box::new(lobby(chair))),
    }
}

/// Leaves out the seats that a guest's machine keeps, while it is at hand: their players can do nothing.
fn worth_calling(chair: &Chair, round: &Round, apps: Vec<u8>) -> Vec<RealmId> {
    let is_tended = |seat: &u8| {
        round.roster().player(*seat).map(|player| Links::of(chair.table, player)).is_some_and(|links| {
            let is_at_hand = links.keeper == chair.signer.device || chair.presence.connections(links.keeper) > 0;
            links.is_lent(links.keeper) && is_at_hand
        })
    };
    let (tended, others): (Vec<_>, Vec<_>) = apps.into_iter().partition(is_tended);
    if others.is_empty() { tended } else { others }.into_iter().map(RealmId).collect()
}

fn play(chair: &Chair, round: &Round) -> Play {
    let (me, number) = (chair.realm().ok(), round.number() as u32);
    let seats: Vec<_> = round.amended().campaign.realm_ids().map(|realm| seat(chair, round, realm)).collect();
    let unsealed = seats.iter().filter(|seat| matches!(seat.state, SeatState::Drafting | SeatState::Idle));
    let unsealed: Vec<_> = unsealed.map(|seat| seat.realm).collect();
    let needed: Vec<_> = unsealed.iter().copied().filter(|realm| round.awaits(realm.0)).collect();
    let motions: Vec<_> = motions(chair).into_iter().filter(|motion| motion.fate == Fate::Open).collect();
    let awaited = match (chair.signer.warrant(Deed::Play).hindrance(), round.awaited_apps(false)) {
        (Some(reason), _) => Awaited::Halted(reason),
        _ if round.state().is_over() && !round.is_rewinding() => Awaited::Nobody,
        (_, Some(apps)) => Awaited::Apps(worth_calling(chair, round, apps)),
        (_, None) => Awaited::Seals(if needed.is_empty() { unsealed } else { needed }),
    };
    Play {
        campaign: round.amended().campaign.clone(),
        round: number,
        state_hash: round.state_hash().to_string(),
        me,
        seats,
        draft: draft(chair, round).decisions,
        awaited,
        reports: reports(chair.table, round),
        deadline: deadline(chair),
        edition: round.state().edition,
        pace: round.amended().pace,
        paused: round.amended().paused,
        open_motions: motions.len(),
        votes_due: motions.iter().filter(|motion| motion.may_vote && motion.my_vote.is_none()).count(),
        knocks: knocks(chair),
        may_go_on: me.is_some_and(|me| may_go_on(chair, round, me)),
        watched: chair.notes.watched.min(number),
        talk: talk::count(chair),
    }
}

fn seat(chair: &Chair, round: &Round, realm: RealmId) -> Seat {
    let player = round.roster().player(realm.0);
    let state = match (player, round.seals_by(realm.0)) {
        (None, _) => SeatState::Bot,
        (_, 0) if round.asks(realm.0) => SeatState::Drafting,
        (_, 0) => SeatState::Idle,
        (_, 1) => SeatState::Sealed,
        _ => SeatState::SealedTwice,
    };
    let online = player.is_some_and(|player| is_online(chair, player));
    Seat { realm, state, online, last_heard: player.and_then(|player| last_heard(chair, player)) }
}
