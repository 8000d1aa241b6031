//! What members post beside a battle: a stand-in's result, a player's leave to stand in, and each side's story.
//! None of it decides a state. A stand-in's result counts by the ruling that apps then move.

use serde::{Deserialize, Serialize};
use warmoot_rules::{BattleReport, Hex, RealmId, gazette::Story};
use warmoot_table::{Author, Id, Record, SeatKeys};

use super::{meeting::first_round, people::name_of};
use crate::{
    error::Result,
    formats::to_json,
    game::{Round, Table},
};

#[derive(Serialize, Deserialize)]
pub enum Note {
    /// Its author's side may be played by anyone, though they seal.
    Absent,
    Played {
        round: usize,
        realm: RealmId,
        report: BattleReport,
    },
    Story(String),
}

/// One battle's notes, as a round finds them.
pub struct Sidelines<'a> {
    table: &'a Table,
    round: &'a Round,
    hex: Hex,
    topic: Id,
    /// Newest first.
    notes: Vec<(Author, Note)>,
}

impl<'a> Sidelines<'a> {
    pub fn of(table: &'a Table, round: &'a Round, hex: Hex) -> Self {
        let subject = format!("{} {hex}", first_round(table, round.number(), hex));
        let topic = Id(blake3::derive_key("warmoot 2 sidelines topic", subject.as_bytes()));
        let read = |(author, bytes)| Some((author, serde_json::from_slice::<(u32, Note)>(bytes).ok()?));
        let mut notes: Vec<_> = table.pinned(topic).filter_map(read).collect();
        notes.sort_by_key(|(_, (number, _))| *number);
        let notes = notes.into_iter().rev().map(|(author, (_, note))| (author, note)).collect();
        Self { table, round, hex, topic, notes }
    }

    pub fn pin(&self, keys: &SeatKeys, note: Note) -> Result<Record> {
        Ok(self.table.pin(keys, self.topic, to_json(&(self.notes.len(), note))?))
    }

    pub fn has_asked_for_stand_in(&self, realm: RealmId) -> bool {
        self.notes.iter().any(|(author, note)| matches!(note, Note::Absent) && self.side_of(*author) == Some(realm))
    }

    /// Whether a bot has this side, or a player who has asked for a stand-in, or has decided nothing from this round on.
    pub fn is_vacant(&self, realm: RealmId, since: usize) -> bool {
        let rounds = self.table.rounds().get(since..=self.round.number()).unwrap_or_default();
        let has_decided = |round: &Round| round.asks(realm.0) && round.seals_by(realm.0) > 0;
        self.round.roster().player(realm.0).is_none()
            || self.has_asked_for_stand_in(realm)
            || !rounds.iter().any(has_decided)
    }

    /// The latest result of each member who has signed for this side and may, newest first.
    pub fn stand_ins(&self, realm: RealmId) -> Vec<(Author, &BattleReport)> {
        let (mut heard, mut signed) = (Vec::new(), Vec::new());
        for (author, note) in &self.notes {
            let Note::Played { round, realm: side, report } = note else { continue };
            if *round > self.round.number() || heard.contains(author) {
                continue;
            }
            heard.push(*author);
            let is_sound = report.hex == self.hex && self.round.amended().campaign.check_report(report).is_ok();
            if *side == realm && is_sound && self.side_of(*author).is_none() && self.is_vacant(realm, *round) {
                signed.push((*author, report));
            }
        }
        signed
    }

    /// Whose story this member may tell: their own side's, or one that they have played.
    pub fn side_told_by(&self, member: Author) -> Option<RealmId> {
        // Once the battle is ruled on, its player seals without answering the stand-in.
        let is_ruled = self.round.amended().campaign.ruled_result(self.hex).is_some();
        let played = |(author, note): &(Author, Note)| match note {
            Note::Played { round, realm, .. } if *author == member && self.sides().contains(realm) => {
                (is_ruled || self.is_vacant(*realm, *round)).then_some(*realm)
            }
            _ => None,
        };
        self.side_of(member).or_else(|| self.notes.iter().find_map(played))
    }

    /// Each side's latest, with its teller. A side's own player comes before any stand-in.
    pub fn stories(&self) -> Vec<(Author, Story)> {
        let campaign = &self.round.state().campaign;
        let date = campaign.fixture(self.hex).map_or(campaign.date, |fixture| fixture.drawn);
        let story = |realm: RealmId| {
            let told = self.notes.iter().filter_map(|(author, note)| match note {
                Note::Story(text) if self.side_told_by(*author) == Some(realm) => Some((*author, text)),
                _ => None,
            });
            let (author, text) = told.min_by_key(|(author, _)| self.side_of(*author).is_none())?;
            let by = self.side_of(author).map_or_else(|| name_of(self.table, author), |realm| campaign.name(realm));
            (!text.is_empty()).then(|| (author, Story::new(date, self.hex, realm, by, text)))
        };
        self.sides().into_iter().filter_map(story).collect()
    }

    pub fn side_of(&self, member: Author) -> Option<RealmId> {
        self.round.roster().seat_of(member).map(RealmId).filter(|realm| self.sides().contains(realm))
    }

    fn sides(&self) -> Vec<RealmId> {
        self.round.state().campaign.battle_at(self.hex).into_iter().flat_map(|battle| battle.realms()).collect()
    }
}
