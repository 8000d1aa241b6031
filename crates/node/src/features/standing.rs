//! Standing orders: the keeper seals for a player who is away.

use warmoot_api::{Cause, StandingOrders};
use warmoot_rules::{Dice, RealmId, bot};
use warmoot_table::{Author, Record, SeatKeys};

use super::{chair::Chair, devices, waiting};
use crate::{
    error::{Result, require},
    formats::{
        fellowship::{Standing, next_revision},
        to_json,
    },
};

/// Before the deadline, so that the seal has reached the others when they stop waiting.
const MARGIN: u64 = 10 * 60;
/// How long a round with no deadline waits for the player to come after all.
const PATIENCE: u64 = 24 * 3600;
const LONGEST_DAYS: u64 = 366;

pub fn leave(chair: &Chair, orders: Option<StandingOrders>) -> Result<(Author, Standing)> {
    let (me, _) = devices::seated(chair)?;
    let is_ahead = orders.is_none_or(|it| (chair.now..chair.now + LONGEST_DAYS * 24 * 3600).contains(&it.until));
    require(is_ahead, Cause::BadInput, "standing orders end on a date in the coming year")?;
    let revised = next_revision(chair.notes.fellowship.standing(me.author).revised, chair.now);
    Ok((me.author, Standing { revised, orders }))
}

pub fn are_any(chair: &Chair) -> bool {
    chair.notes.fellowship.standing.values().any(|it| it.orders.is_some_and(|orders| orders.until > chair.now))
}

/// The seal, once the deadline is near or another player has stopped waiting.
pub fn seal(chair: &Chair, keys: &SeatKeys) -> Option<Record> {
    let orders = chair.notes.fellowship.standing(keys.author()).orders.filter(|orders| orders.until > chair.now)?;
    let round = chair.table.open_round().filter(|round| !round.amended().paused && chair.presence.has_listened)?;
    let me = RealmId(
        round.roster().seat_of(keys.author()).filter(|seat| round.awaits(*seat) && round.seals_by(*seat) == 0)?,
    );
    let wait = &chair.notes.clock;
    let due = match waiting::deadline(chair) {
        Some(deadline) => Some(deadline.saturating_sub(MARGIN)),
        // A battle that has no deadline waits for its evening.
        None if waiting::has_battles(round) => None,
        None => (wait.round == round.state_hash()).then_some(wait.opened + PATIENCE),
    };
    if due.is_none_or(|due| chair.now < due)
        && waiting::gone_on(chair.table, round).is_empty()
        && !waiting::is_hurried(round)
    {
        return None;
    }
    let campaign = &round.amended().campaign;
    let decisions = match chair.drafts.get(&keys.author().to_string()).filter(|it| it.round == round.state_hash()) {
        Some(draft) => campaign.vet_dispatch(me, &draft.dispatch()).0,
        // Dice that nobody else can throw, or the others could work the orders out.
        None if orders.takes_advice => {
            bot::decide(campaign, me, &mut Dice::new(keys.salt(&round.state_hash().0))).into()
        }
        None => Default::default(),
    };
    chair.table.seal(keys, &to_json(&decisions).ok()?).ok()
}
