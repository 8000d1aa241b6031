//! What follows when a seat's keeper changes: the old one signs its handover, and the new one waits for that.

use warmoot_table::{Author, Id, SeatKeys};

use super::own::Own;
use crate::{
    game::Table,
    ledger::Intake,
    reading::{links, people::member},
};

/// How a seat whose key is here stood before some records were taken in.
pub struct Before {
    keys: SeatKeys,
    last_move: Option<Id>,
    was_signing: bool,
}

pub fn before(own: &Own, table: &Table) -> Vec<Before> {
    let signers: Vec<_> = own.chair(table).signer.signers().iter().map(|keys| keys.author()).collect();
    let before = |keys: &SeatKeys| Before {
        keys: keys.clone(),
        last_move: table.last_move(keys.author()),
        was_signing: signers.contains(&keys.author()),
    };
    own.keyring.all().iter().chain(&own.wards).map(before).collect()
}

/// Within the commit that brings a move, and before anything else is signed.
pub fn follow_moves(own: &mut Own, intake: &mut Intake, before: Vec<Before>) {
    for Before { keys, last_move, was_signing } in before {
        let (table, seat) = (intake.table(), keys.author());
        if table.last_move(seat) == last_move || !links::are_any(table, seat) {
            continue;
        }
        if !lives_here(own, table, seat) {
            let handover = table.hand_over(&keys, last_move).filter(|_| was_signing);
            intake.take(handover.as_slice(), None);
        } else if own.keyring.holds(seat) && !own.notes.restored {
            own.presence.level_with.clear();
            own.notes.insist(|notes| (notes.restored, notes.fellowship.awaits_handover) = (true, Some(seat)));
        }
    }
}

/// Whether the wait of a new keeper here is over.
pub fn has_come(own: &Own, table: &Table) -> bool {
    own.notes.fellowship.awaits_handover.is_some_and(|seat| lives_here(own, table, seat) && table.is_handed_over(seat))
}

/// The wards whose players have taken them back.
pub fn taken_back(own: &Own, table: &Table) -> Vec<String> {
    let wards = own.notes.fellowship.wards.iter();
    let is_gone = |seat: Author, moves| table.moves(seat) > moves && !lives_here(own, table, seat);
    wards
        .filter(|(seat, ward)| seat.parse().is_ok_and(|seat| is_gone(seat, ward.moves)))
        .map(|(seat, _)| seat.clone())
        .collect()
}

fn lives_here(own: &Own, table: &Table, seat: Author) -> bool {
    member(table, seat).is_some_and(|player| own.chair(table).signer.lives_here(&player))
}
