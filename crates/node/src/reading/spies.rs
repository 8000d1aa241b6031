//! How each successful Spy was answered.

use warmoot_api::tabletop::{Bill, Spied};
use warmoot_mire::Side;
use warmoot_rules::RealmId;
use warmoot_table::SeatKeys;

use super::{dossier::Dossier, meeting::Meeting};
use crate::game::Table;

/// For the battles that this round settles: the list's owner, the Spy's hirer, and a sentence.
pub fn spy_answers(table: &Table, reader: Option<&SeatKeys>, round: usize) -> Vec<(RealmId, RealmId, String)> {
    let mut answers = Vec::new();
    let next = table.rounds().get(round + 1).map(|next| &next.state().campaign);
    let stays_open =
        |it: &Meeting| matches!(it.bill, Bill::Battle { hex, .. } if next.is_some_and(|next| next.is_open(hex)));
    for meeting in Meeting::battles(table, round).filter(|it| it.spied.0.contains(&true) && !stays_open(it)) {
        let dossier = Dossier::read(table, meeting, reader);
        let Meeting { campaign, realms, is_open, .. } = dossier.meeting;
        for side in Side::BOTH {
            let deed = match dossier.spied(side) {
                Some(Spied::Opened) => "opened a list",
                Some(Spied::Refused) => "refused to open a list",
                Some(Spied::Awaited) if !is_open && dossier.current(side).is_some() => "never opened a list",
                _ => continue,
            };
            let (owner, hirer) = (realms[side], realms[side.other()]);
            answers.push((owner, hirer, format!("{} {deed} to {}'s Spy.", campaign.name(owner), campaign.name(hirer))));
        }
    }
    answers
}

/// The open round's answers, under a heading; empty if there is none. Earlier ones are among their rounds' events.
pub fn chronicle(table: &Table, reader: Option<&SeatKeys>) -> String {
    let mut text = String::new();
    if let Some(round) = table.open_round() {
        for (.., sentence) in spy_answers(table, reader, round.number()) {
            text += if text.is_empty() { "\nSpies and army lists\n" } else { "" };
            text += &format!("  {}. {sentence}\n", round.amended().campaign.date);
        }
    }
    text
}
