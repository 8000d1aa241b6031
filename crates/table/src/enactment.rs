//! What carried motions do to a round, before its decisions.

use crate::{
    game::Game,
    motion::{Motion, Step},
    numbers::NO_SEAT,
    roster::{Player, Roster},
};

/// A motion that has a quorum's ayes in a round, or needs none.
#[derive(Clone, PartialEq)]
pub(crate) struct Carried {
    /// How many motions its mover had seen, so that a later one overrides an earlier.
    pub after: u32,
    pub motion: Motion,
    /// Whom it would seat.
    pub heir: Option<Player>,
    pub is_edict: bool,
}

pub(crate) struct Enactment<G: Game> {
    /// `None` if no motion touched it.
    pub state: Option<G>,
    pub roster: Roster,
    pub events: Vec<G::Event>,
    /// The round gone back to.
    pub rewound: Option<usize>,
    /// The master has lost their powers, and their edicts were left out.
    pub deposes: bool,
    /// How many of the motions that were voted on have been done.
    votes_done: usize,
}

impl<G: Game> Enactment<G> {
    /// `opening_of` gives the game as a round opened, up to this one.
    pub fn of<'a>(
        motions: impl Iterator<Item = &'a Carried>,
        opening: &'a G,
        roster: &Roster,
        opening_of: &dyn Fn(usize) -> Option<&'a G>,
    ) -> Self {
        let mut motions: Vec<_> = motions.collect();
        // Rewinds go first, so that they do not undo the rest.
        motions.sort_by_key(|it| (!matches!(it.motion.step, Step::Rewind(_)), it.after));
        let voted: Vec<_> = motions.iter().copied().filter(|it| !it.is_edict).collect();
        let by_vote = Self::in_turn(&voted, opening, roster, opening_of);
        // Judged by the votes alone, so that no edict can get in the way of a master's dismissal.
        let deposes = by_vote.state.as_ref().is_some_and(|state| state.master() != opening.master());
        if deposes || voted.len() == motions.len() {
            return Self { deposes, ..by_vote };
        }
        let as_moved = Self::in_turn(&motions, opening, roster, opening_of);
        if as_moved.votes_done >= by_vote.votes_done {
            return as_moved;
        }
        // An edict stood in the way of a vote, so the votes go first.
        motions.sort_by_key(|it| it.is_edict);
        Self::in_turn(&motions, opening, roster, opening_of)
    }

    /// A motion that cannot be done is passed over whole.
    fn in_turn<'a>(
        motions: &[&Carried],
        opening: &'a G,
        roster: &Roster,
        opening_of: &dyn Fn(usize) -> Option<&'a G>,
    ) -> Self {
        let mut done = Self {
            state: None,
            roster: roster.clone(),
            events: Vec::new(),
            rewound: None,
            deposes: false,
            votes_done: 0,
        };
        for Carried { motion, heir, is_edict, .. } in motions {
            let state = done.state.as_ref().unwrap_or(opening);
            if !state.admits(&motion.terms) {
                continue;
            }
            let (state, events) = match motion.step {
                Step::Nothing => state.amend(&motion.terms),
                Step::Rewind(number) => {
                    let Some(then) = opening_of(number as usize) else { continue };
                    done.rewound = Some(number as usize);
                    state.rewound(then).amend(&motion.terms)
                }
                Step::Reseat(seat, _) => {
                    let (state, events) = state.amend(&motion.terms);
                    let roster = done.roster.widened(state.seats());
                    let added = roster.seats().nth(done.roster.seats().count()).map(|(added, _)| added);
                    let seat = added.filter(|_| seat == NO_SEAT).unwrap_or(seat);
                    let Some(roster) = roster.reseated(seat, heir.clone()) else { continue };
                    done.roster = roster;
                    (state, events)
                }
            };
            done.roster = done.roster.widened(state.seats());
            done.state = Some(state);
            done.events.extend(events);
            done.votes_done += usize::from(!is_edict);
        }
        done
    }
}
