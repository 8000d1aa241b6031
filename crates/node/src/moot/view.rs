//! Where the campaign stands, for a front end.

use warmoot_api::{Awaited, ClosedRound, Play, Seat, SeatState, Stage, Summary, View};
use warmoot_rules::{Campaign, RealmId};
use warmoot_table::Game;

use super::{Moot, mishap, reports::reports};
use crate::{
    audit,
    error::{Result, refusal},
    game::Round,
};

impl Moot {
    pub fn summary(&self) -> Summary {
        let (standing, me, waits_on_me) = match (self.stage(), self.me()) {
            (Stage::Knocking { refusal: Some(_), .. }, _) => ("Not admitted".into(), None, true),
            (Stage::Knocking { .. }, _) => ("Waiting to be admitted".into(), None, false),
            (Stage::Lobby(lobby), me) => {
                ("In the lobby".into(), me.as_ref().and_then(audit::ruler), !lobby.knocks.is_empty())
            }
            (Stage::Play(play), _) => {
                let drafting = |me| play.seats.iter().any(|seat| seat.realm == me && seat.state == SeatState::Drafting);
                let ruler = play.me.and_then(|me| play.campaign.ruler(me).cloned());
                (play.campaign.title(), ruler, play.me.is_some_and(drafting))
            }
        };
        let me = me.or_else(|| Some(self.notes.knocking.as_ref()?.ruler.clone()));
        Summary { id: self.table.campaign().to_string(), name: self.name().to_owned(), standing, me, waits_on_me }
    }

    pub(super) fn view(&self) -> View {
        let online = self.table.members().into_iter().filter(|member| self.is_online(member.device));
        let unplayable = self.halted().filter(|_| self.table.open_round().is_none());
        let stopped = unplayable.map(|reason| format!("has stopped. {reason}"));
        let mut warnings = self.notes.warnings.clone();
        warnings.extend(audit::warnings(&self.table).chain(self.unsaved.iter().cloned().chain(stopped).map(mishap)));
        View {
            id: self.table.campaign().to_string(),
            name: self.name().to_owned(),
            stage: self.stage(),
            online: online.filter_map(|member| Some(audit::ruler(&member)?.name)).collect(),
            warnings: warnings.into_iter().collect(),
        }
    }

    fn stage(&self) -> Stage {
        match (&self.notes.knocking, self.table.open_round()) {
            (_, Some(round)) => Stage::Play(Box::new(self.play(round))),
            (Some(it), None) if self.me().is_none() => Stage::Knocking { heard: it.heard, refusal: it.refusal.clone() },
            _ => Stage::Lobby(Box::new(self.lobby())),
        }
    }

    fn play(&self, round: &Round) -> Play {
        let (me, number) = (self.realm().ok(), round.number() as u32);
        let seats: Vec<_> = round.state().campaign.realm_ids().map(|realm| self.seat(round, realm)).collect();
        let unsealed = seats.iter().filter(|seat| matches!(seat.state, SeatState::Drafting | SeatState::Idle));
        let awaited = match (self.halted(), round.awaited_apps(self.deadline_passed())) {
            (Some(reason), _) => Awaited::Halted(reason),
            _ if round.state().is_over() => Awaited::Nobody,
            (_, Some(apps)) => Awaited::Apps(apps.into_iter().map(RealmId).collect()),
            (_, None) => Awaited::Seals(unsealed.map(|seat| seat.realm).collect()),
        };
        Play {
            campaign: round.state().campaign.clone(),
            round: number,
            state_hash: round.state_hash().to_string(),
            me,
            seats,
            draft: self.draft(round),
            awaited,
            reports: reports(round),
            deadline: self.deadline(),
            may_go_on: me.is_some_and(|me| self.may_go_on(round, me)),
            watched: self.notes.watched.min(number),
            talk: self.talk().len(),
        }
    }

    fn seat(&self, round: &Round, realm: RealmId) -> Seat {
        let player = round.roster().player(realm.0);
        let state = match (player, round.seals_by(realm.0)) {
            (None, _) => SeatState::Bot,
            (_, 0) if round.state().asks(realm.0) => SeatState::Drafting,
            (_, 0) => SeatState::Idle,
            (_, 1) => SeatState::Sealed,
            _ => SeatState::SealedTwice,
        };
        Seat {
            realm,
            state,
            online: player.is_some_and(|player| self.is_online(player.device)),
            last_heard: player.and_then(|player| self.notes.last_heard.get(&player.author.to_string()).copied()),
        }
    }

    pub(super) fn history(&self, from: u32) -> Vec<ClosedRound> {
        let closed = self.table.rounds().iter().skip(from as usize).filter_map(|round| {
            let events = round.close()?.events.clone();
            Some(ClosedRound { round: round.number() as u32, title: round.state().campaign.title(), events })
        });
        closed.collect()
    }

    pub(super) fn state_at(&self, round: u32) -> Result<Box<Campaign>> {
        let round = self.table.rounds().get(round as usize).ok_or_else(|| refusal("that round has not opened yet"))?;
        Ok(Box::new(round.state().campaign.clone()))
    }
}
