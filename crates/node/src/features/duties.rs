//! What the app signs without asking its player.

use warmoot_table::{Record, SeatKeys};

use super::{
    chair::Chair,
    devices, duel, lobby, results, stand_ins, standing,
    waiting::{self, has_stopped_waiting},
};
use crate::reading::{agenda, audit};

/// What one seat owes now. Each is taken in before the next is asked, and all are asked again until none owes more.
pub type Duty = fn(&Chair, &SeatKeys) -> Vec<Record>;

/// Those of a seat's keeper.
pub const DUTIES: [Duty; 8] = [
    duel::arrange,
    lobby::pin_plan,
    devices::enrol_keeper,
    claim_deadline,
    follow_orders,
    uphold_results,
    tend_returns,
    play_round,
];

fn claim_deadline(chair: &Chair, keys: &SeatKeys) -> Vec<Record> {
    Vec::from_iter(waiting::claim_deadline(chair, keys))
}

fn follow_orders(chair: &Chair, keys: &SeatKeys) -> Vec<Record> {
    let Some(seal) = standing::seal(chair, keys) else { return Vec::new() };
    stand_ins::leave_all(chair.table, keys).into_iter().chain([seal]).collect()
}

fn uphold_results(chair: &Chair, keys: &SeatKeys) -> Vec<Record> {
    let at_war = chair.table.open_round().is_some_and(|round| round.amended().campaign.games().next().is_some());
    if !at_war || chair.table.seat_of(keys.author()).is_none() || audit::halt(chair.table).is_some() {
        return Vec::new();
    }
    results::uphold(chair.table, keys, has_stopped_waiting(chair, keys.author()))
}

fn tend_returns(chair: &Chair, keys: &SeatKeys) -> Vec<Record> {
    agenda::duties(chair.table, keys)
}

fn play_round(chair: &Chair, keys: &SeatKeys) -> Vec<Record> {
    let deadline_passed = has_stopped_waiting(chair, keys.author());
    match results::awaited_ruling(chair.table, deadline_passed) {
        Some(_) => chair.table.duties_while_voting(keys),
        None => chair.table.duties(keys, deadline_passed),
    }
}
