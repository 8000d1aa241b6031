//! The motions as players see them.
//!
//! Edition 1 seats a guest by giving the realm their name, and refuses a name that it has already. So a ruler who returns
//! to their own seat takes two motions: a prelude that gives the realm an interim name, and then the seating. Players
//! see one, and each vote is cast on both.

use serde::{Deserialize, Serialize};
use warmoot_api::{Cause, Proposal};
use warmoot_rules::Ruling;
use warmoot_table::{Debate, Fate, NO_SEAT, Record, SeatKeys, Step};

use super::people::with_key;
use crate::{
    error::{Result, refusal},
    formats::{profile::Profile, to_json},
    game::{Table, Terms, interim_name},
};

pub struct Item {
    pub debate: Debate,
    pub terms: Terms,
    pub prelude: Option<Debate>,
    /// Another motion gives the same seat back. If this one carried too, the realm would keep its interim name.
    pub overtaken: bool,
}

impl Item {
    /// The prelude first.
    pub fn debates(&self) -> impl Iterator<Item = &Debate> {
        self.prelude.iter().chain([&self.debate])
    }

    /// The debate whose votes and fate are the item's. A seating cannot be done until its prelude has carried.
    pub fn deciding(&self) -> &Debate {
        let undone = |prelude: &&Debate| !matches!(prelude.fate, Fate::Carried | Fate::Enacted(_));
        self.prelude.as_ref().filter(undone).unwrap_or(&self.debate)
    }

    pub fn fate(&self) -> Fate {
        match self.deciding().fate {
            _ if self.overtaken => Fate::Lapsed,
            // Its mover lacks the powers that it claims.
            Fate::Open if self.terms.is_edict => Fate::Lapsed,
            fate => fate,
        }
    }
}

/// The table's part in a proposal, and what it is about.
pub fn step(table: &Table, proposal: &Proposal) -> Result<(Step, String)> {
    Ok(match proposal {
        Proposal::Rewind { round } => {
            let then = table
                .rounds()
                .get(*round as usize)
                .ok_or_else(|| refusal(Cause::NotFound, "that round has not opened yet"))?;
            (Step::Rewind(*round), then.state().campaign.title())
        }
        Proposal::Seat { realm, guest } | Proposal::Succession { realm, guest, .. } => {
            let (heir, ruler) = with_key(table, guest)?;
            (Step::Reseat(realm.0, Some(heir.join)), ruler.name)
        }
        Proposal::Realm { guest: Some(guest), .. } => {
            let (heir, ruler) = with_key(table, guest)?;
            (Step::Reseat(NO_SEAT, Some(heir.join)), ruler.name)
        }
        Proposal::Master(Some(member)) => (Step::Nothing, with_key(table, member)?.1.name),
        Proposal::Bot { realm } | Proposal::Rule(Ruling::RemoveRealm(realm)) => {
            (Step::Reseat(realm.0, None), String::new())
        }
        _ => (Step::Nothing, String::new()),
    })
}

/// `None` for a motion that says one thing and does another, which a voter's app works out for itself.
pub fn terms(table: &Table, debate: &Debate) -> Option<Terms> {
    let round = table.rounds().get(debate.round as usize).or(table.open_round())?;
    let terms = round.state().terms(&debate.motion.terms)?;
    let (step, about) = step(table, &terms.proposal).ok()?;
    let joined_as = || {
        let heir =
            table.everyone().into_iter().find(|it| matches!(step, Step::Reseat(_, Some(join)) if join == it.join));
        heir.as_ref().and_then(Profile::of).is_some_and(|profile| profile.ruler.name == terms.about)
    };
    // While it is open, a custom must change no deadline but the one that it says.
    let is_custom = terms.custom().zip(table.open_round()).is_some_and(|(custom, open)| {
        debate.fate != Fate::Open || terms.proposal == Proposal::Pace(custom.pace(open.amended().pace))
    });
    (step == debate.motion.step && (about == terms.about || is_custom || joined_as())).then_some(terms)
}

/// Terms marked as an app's own doing, and not its player's. The mark decides no state.
pub fn automatic(terms: &Terms) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Marked<'a> {
        #[serde(flatten)]
        terms: &'a Terms,
        automatic: bool,
    }
    to_json(&Marked { terms, automatic: true })
}

pub fn is_automatic(debate: &Debate) -> bool {
    #[derive(Deserialize)]
    struct Mark {
        automatic: bool,
    }
    serde_json::from_slice::<Mark>(&debate.motion.terms).is_ok_and(|mark| mark.automatic)
}

/// The proposal that must go before a ruler's return to their own seat.
pub fn prelude(seating: &Terms) -> Option<Proposal> {
    let Proposal::Seat { realm, .. } = seating.proposal else { return None };
    Some(Proposal::Rule(Ruling::Rename { realm, name: interim_name(&seating.about) }))
}

/// Oldest first.
pub fn items(table: &Table, debates: Vec<Debate>) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for debate in debates {
        let Some(terms) = terms(table, &debate) else { continue };
        let prelude = prelude(&terms).and_then(|prelude| {
            let before = items.iter().rposition(|it| it.debate.mover == debate.mover)?;
            (items.get(before)?.terms.proposal == prelude).then(|| items.remove(before).debate)
        });
        let is_moved = || items.iter().any(|it| it.fate() == Fate::Open && it.terms.proposal == terms.proposal);
        let is_open = prelude.as_ref().is_some_and(|prelude| prelude.fate == Fate::Open);
        let overtaken = is_open && (is_seated(table, debate.motion.step) || is_moved());
        items.push(Item { debate, terms, prelude, overtaken });
    }
    items
}

fn is_seated(table: &Table, step: Step) -> bool {
    let Step::Reseat(_, Some(join)) = step else { return false };
    table.open_round().is_some_and(|round| round.next_roster().players().any(|(_, player)| player.join == join))
}

/// What this member owes to returns: withdrawing their own that is overtaken, and an aye for the seating in each round
/// in which the table repeats their aye for its prelude.
pub fn duties(table: &Table, keys: &SeatKeys) -> Vec<Record> {
    let (mut debates, me) = (table.debates(), keys.author());
    let is_live = |it: &Debate| matches!(it.fate, Fate::Open | Fate::Carried);
    let is_backed = |it: &Debate| is_live(it) && (it.mover == me || it.votes.get(&me) == Some(&true));
    let Some(since) = debates.iter().filter(|it| is_backed(it)).map(|it| it.round).min() else { return Vec::new() };
    debates.retain(|it| it.round >= since || is_live(it));
    let mut records = Vec::new();
    for item in items(table, debates) {
        let Some(prelude) = item.prelude.as_ref().filter(|prelude| is_backed(prelude)) else { continue };
        if !item.overtaken {
            records.extend(table.vote(keys, item.debate.id, true).filter(|_| prelude.votes.get(&me) == Some(&true)));
        } else if prelude.mover == me {
            records.extend(item.debates().map(|debate| table.withdraw(keys, debate.id)));
        }
    }
    records
}
