//! One round, from the state that it opens with to its close (rules 5 and 6).

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, OnceLock},
};

use crate::{
    body::{Body, Lock},
    enactment::{Carried, Enactment},
    game::{Decided, Game, Turn},
    held::Held,
    id::{Id, digest},
    motion::{LIFETIME, Step},
    numbers::{Release, Seat},
    openings::{Openings, Secrets},
    pact::Pact,
    roster::{LastSeats, Roster},
    tally::Tally,
};

/// Of one seat's, in one seal, so that a flood of reports cannot make it too long.
const MAX_CLAIMS: usize = 24;

pub struct Round<G: Game> {
    pub(crate) id: Id,
    number: usize,
    roster: Roster,
    state: G,
    state_hash: OnceLock<Id>,
    pub(crate) tally: Tally,
    pub(crate) openings: Openings,
    /// The motions of earlier rounds, which no further vote can repeat. Shared until another is enacted.
    enacted: Arc<BTreeSet<Id>>,
    pub(crate) last_seats: LastSeats,
    /// What the motions carried so far would do.
    ahead: Option<Enactment<G>>,
    /// The seats with something to decide, until another motion is carried.
    asked: OnceLock<BTreeSet<Seat>>,
    close: Option<Close<G>>,
}

pub struct Close<G: Game> {
    pub turn: Turn,
    pub events: Vec<G::Event>,
    pub(crate) lock: Lock,
    rewound: Option<usize>,
    deposes: bool,
}

impl<G: Game> Close<G> {
    /// The round that a rewind went back to, in place of resolving this one.
    pub fn rewound_to(&self) -> Option<usize> {
        self.rewound
    }
}

/// What counting a round again did to the rounds after it.
pub(crate) enum Recount<G: Game> {
    Unchanged,
    /// They no longer stand. If it is closed, this one follows it.
    Changed(Option<Box<Round<G>>>),
}

impl<G: Game> Round<G> {
    pub(crate) fn first(id: Id, roster: Roster, state: G) -> Self {
        Self::new(id, 0, &LastSeats::default(), roster, state)
    }

    fn new(id: Id, number: usize, seats_before: &LastSeats, roster: Roster, state: G) -> Self {
        Self {
            id,
            number,
            last_seats: seats_before.after(&roster, state.master()),
            roster,
            state,
            state_hash: OnceLock::new(),
            tally: Tally::default(),
            openings: Openings::default(),
            enacted: Arc::default(),
            ahead: None,
            asked: OnceLock::new(),
            close: None,
        }
    }

    /// Counted from zero.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The game as the round opens.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// The game in which this round's decisions will be made: as it opened, but for the motions carried so far.
    pub fn amended(&self) -> &G {
        let ahead = self.ahead.as_ref().filter(|ahead| ahead.rewound.is_none());
        ahead.and_then(|ahead| ahead.state.as_ref()).unwrap_or(&self.state)
    }

    /// Whether a carried rewind has made this round's decisions pointless.
    pub fn is_rewinding(&self) -> bool {
        self.ahead.as_ref().is_some_and(|ahead| ahead.rewound.is_some())
    }

    /// Whether this seat has anything to decide. One that has not seals by itself.
    pub fn asks(&self, seat: Seat) -> bool {
        let asked = || self.roster.seats().map(|(seat, _)| seat).filter(|seat| self.amended().asks(*seat)).collect();
        !self.is_rewinding() && self.asked.get_or_init(asked).contains(&seat)
    }

    /// Whether the round waits for this seat's seal: it has something to decide, and no carried motion replaces it.
    pub fn awaits(&self, seat: Seat) -> bool {
        let player = self.roster.player(seat);
        player.is_some() && self.next_roster().player(seat) == player && self.asks(seat)
    }

    /// Who will sit where in the next round, by the motions carried so far.
    pub fn next_roster(&self) -> &Roster {
        self.ahead.as_ref().map_or(&self.roster, |ahead| &ahead.roster)
    }

    /// Covers the opening state and the history that led to it.
    pub fn state_hash(&self) -> Id {
        let hash = || digest("warmoot 1 state", &(self.id, Id(blake3::hash(&self.state.fingerprint()).into())));
        *self.state_hash.get_or_init(hash)
    }

    /// Spares working the hash out again, if one of the round's seals bears it out.
    pub(crate) fn recall(&mut self, state_hash: Id) {
        if self.tally.seals.values().any(|sealed| sealed.seal.face.saw == state_hash) {
            self.state_hash = state_hash.into();
        }
    }

    pub fn close(&self) -> Option<&Close<G>> {
        self.close.as_ref()
    }

    /// How many seals this seat has made; an honest one makes one.
    pub fn seals_by(&self, seat: Seat) -> usize {
        self.tally.seals_by(seat).count()
    }

    /// The release of the app that made each seal.
    pub fn releases(&self) -> impl Iterator<Item = (Seat, Release)> {
        self.tally.seals.values().map(|sealed| (sealed.seat, sealed.seal.face.release))
    }

    /// Whether the seals that count have been settled, so that a further one would be too late.
    pub fn is_decided(&self) -> bool {
        !self.tally.decided().is_empty()
    }

    /// Whether a quorum has witnessed one lock, so that nothing further can join it.
    pub fn is_backed(&self) -> bool {
        self.tally.backed().next().is_some()
    }

    /// The seats whose apps have stopped waiting for seals.
    pub fn gone_on(&self) -> BTreeSet<Seat> {
        self.tally.witnessed_in(0)
    }

    /// Once a lock is in view, the seats whose apps have yet to do their part in opening it.
    pub fn awaited_apps(&self, deadline_passed: bool) -> Option<Vec<Seat>> {
        let lock = self.tally.decided().into_keys().next().cloned().or_else(|| self.tally.choice(deadline_passed))?;
        let done =
            |seat| self.tally.seals_in(&lock).all(|it| it.shares.contains_key(&seat) || it.called_bad.contains(&seat));
        Some(self.roster.players().map(|(seat, _)| seat).filter(|seat| !done(*seat)).collect())
    }

    /// Every report of this round, in id order.
    pub fn pacts(&self) -> impl Iterator<Item = &Pact> {
        self.tally.pacts.values()
    }

    /// Once a lock is in view, the reports that it would hand to the game.
    pub fn pacts_in_view(&self, deadline_passed: bool) -> Option<Vec<Pact>> {
        self.tally.choice(deadline_passed).map(|lock| self.tally.cited(&lock))
    }

    /// Those whose report no other countersigned one replaces.
    pub(crate) fn standing_countersigns(&self) -> Vec<Id> {
        let signed = || self.pacts().filter(|pact| pact.countersigned);
        let replaced = signed().filter(|pact| signed().any(|later| self.amended().supersedes(later, pact)));
        let replaced: BTreeSet<_> = replaced.map(|pact| pact.report).collect();
        self.tally.countersigns.iter().filter(|(_, report)| !replaced.contains(report)).map(|(id, _)| *id).collect()
    }

    /// Each seat's latest reports that nobody has countersigned, if the game hears of those.
    pub(crate) fn standing_claims(&self) -> Vec<Id> {
        let mut claims = Vec::new();
        for (seat, _) in self.roster.players().filter(|_| self.state.hears_claims()) {
            let mut own: Vec<_> = self.pacts().filter(|pact| pact.by == seat && !pact.countersigned).collect();
            own.sort_by_key(|pact| Reverse(pact.version));
            claims.extend(own.into_iter().take(MAX_CLAIMS).map(|pact| pact.report));
        }
        claims
    }

    /// Whether this motion is an edict of a master whom the round deposes.
    pub(crate) fn sets_aside(&self, motion: Id) -> bool {
        let deposes = self.close.as_ref().map(|close| close.deposes).or(self.ahead.as_ref().map(|ahead| ahead.deposes));
        deposes == Some(true) && self.tally.carried.get(&motion).is_some_and(|carried| carried.is_edict)
    }

    /// As an app would count it that lacked these records.
    pub(crate) fn tally_without(&self, held: &Held, records: &BTreeSet<Id>) -> Tally {
        let mut tally = self.count(held, records);
        tally.awaited.clone_from(&self.tally.awaited);
        tally
    }

    fn count(&self, held: &Held, left_out: &BTreeSet<Id>) -> Tally {
        let mut tally = Tally::new(self.id, &self.roster, self.state.hears_claims());
        tally.carried.extend(self.edicts(held).filter(|(id, _)| !left_out.contains(id)));
        tally.count(held, &self.roster, &self.enacted, left_out)
    }

    /// Those of this round, and any that missed a recent one.
    fn edicts(&self, held: &Held) -> impl Iterator<Item = (Id, Carried)> {
        let (master, oldest) = (self.state.master(), (self.number + 1).saturating_sub(LIFETIME) as u32);
        let moved = held.moved.range((oldest, Id::default())..);
        let moved = moved.take_while(move |(round, _)| master.is_some() && *round as usize <= self.number);
        moved.filter(|(_, id)| !self.enacted.contains(id)).filter_map(move |(_, id)| {
            let record = held.records.get(id).filter(|record| Some(record.author()) == master)?;
            let Body::Motion { after, motion, .. } = record.body()? else { return None };
            let is_edict = motion.step == Step::Nothing && self.state.is_edict(&motion.terms);
            is_edict.then(|| (*id, Carried { after: *after, motion: motion.clone(), heir: None, is_edict }))
        })
    }

    pub(crate) fn recount(&mut self, held: &Held, earlier: &[Self], known: &Secrets) -> Recount<G> {
        if self.state.needs().is_some() {
            return Recount::Unchanged;
        }
        let counted = self.count(held, &BTreeSet::new());
        let before = std::mem::replace(&mut self.tally, counted);
        if before.carried != self.tally.carried {
            self.ahead = Some(self.enact(earlier, self.tally.carried.values()));
            self.asked.take();
        }
        let verdict = self.verdict(known);
        if verdict.is_none() {
            self.tally.awaited = self.roster.players().map(|(seat, _)| seat).filter(|it| self.awaits(*it)).collect();
        }
        let closed_as = self.close.as_ref().map(|close| (&close.lock, &close.turn));
        if verdict.as_ref().map(|(lock, turn)| (lock, turn)) == closed_as {
            return Recount::Unchanged;
        }
        self.close = None;
        Recount::Changed(verdict.map(|(lock, turn)| Box::new(self.finish(earlier, lock, turn))))
    }

    fn enact<'a>(&'a self, earlier: &'a [Self], motions: impl Iterator<Item = &'a Carried>) -> Enactment<G> {
        let round = |number| if number == self.number { Some(self) } else { earlier.get(number) };
        Enactment::of(motions, &self.state, &self.roster, &|number| round(number).map(Self::state))
    }

    /// Closes the round, and gives the next.
    fn finish(&mut self, earlier: &[Self], lock: Lock, turn: Turn) -> Self {
        let motions = || self.tally.carried.iter().filter(|(id, _)| lock.contains(id));
        let Enactment { state, roster, mut events, rewound, deposes, .. } =
            self.enact(earlier, motions().map(|(_, it)| it));
        let state = match state {
            Some(state) if rewound.is_some() => state,
            amended => {
                let mut turn = turn.clone();
                turn.decided.resize(roster.seats().count(), Decided::Absent);
                for (decided, (_, player)) in turn.decided.iter_mut().zip(roster.seats()) {
                    if player.is_none() && *decided == Decided::Absent {
                        *decided = Decided::Bot;
                    }
                }
                let (state, outcomes) = amended.as_ref().unwrap_or(&self.state).resolve(&turn);
                events.extend(outcomes);
                state
            }
        };
        let id = digest("warmoot 1 round", &(self.id, &lock));
        let mut next = Self::new(id, self.number + 1, &self.last_seats, roster, state);
        next.enacted = self.enacted.clone();
        for (motion, _) in motions() {
            Arc::make_mut(&mut next.enacted).insert(*motion);
        }
        self.close = Some(Close { turn, events, lock, rewound, deposes });
        next
    }

    /// The decided lock and what it held, once each of its seals is open or a dud.
    fn verdict(&mut self, known: &Secrets) -> Option<(Lock, Turn)> {
        let [lock]: [&Lock; 1] = self.tally.decided().into_keys().collect::<Vec<_>>().try_into().ok()?;
        let seals: Vec<_> = self.tally.seals_in(lock).collect();
        let openings = self.openings.of(&seals, &self.roster, known)?;
        let unsealed = |(seat, player): (Seat, Option<_>)| (seat, player.map_or(Decided::Bot, |_| Decided::Absent));
        let mut decided: BTreeMap<_, _> = self.roster.seats().map(unsealed).collect();
        for (sealed, opened) in seals.iter().zip(&openings) {
            decided.insert(sealed.seat, opened.map_or(Decided::Dud, |it| Decided::Opened(it.decisions.clone())));
        }
        let secrets: Vec<_> = openings.iter().flatten().map(|opened| opened.secret).collect();
        let dice = digest("warmoot 1 dice", &(self.id, secrets)).0;
        Some((lock.clone(), Turn { decided: decided.into_values().collect(), pacts: self.tally.cited(lock), dice }))
    }
}
