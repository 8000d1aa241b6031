//! Seeded histories over the real table, with no sockets: any order, duplicates, partitions, restarts,
//! staggered deadlines and one cheat. Every third has motions, which rewind and change the roster, and two in five
//! have seats on several devices. Three in seven have a master, who is the cheat if there is one.
//! `WARMOOT_HISTORIES` sets how many.

use std::collections::{BTreeMap, BTreeSet};

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{
    cheat::Tricks,
    keepers::{Keeping, State},
    party::{DEPOSE, Diary, EDICT, MASTER, Toy, WIDEN, copy, guest, keys, records, started},
    promises::{Broken, Umpire, same_state},
};
use crate::{Game, Id, Motion, NO_SEAT, Record, SeatKeys, Step, body::Body, duty::Duty, shelf::Shelf};

const ROUNDS: u8 = 2;

/// How the apps that are not the cheat behave.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Conduct {
    Proper,
    /// Breaks rule 3.
    ConfirmsUnbacked,
    /// Breaks rule 3.
    ConfirmsAfterWitnessingAnother,
    /// Breaks rule 4.
    SharesWithItsWitness,
}

impl Conduct {
    /// What such an app signs beyond its duties.
    fn extras(self, duty: &Duty<Diary>, deadline_passed: bool) -> Vec<Body> {
        let Some(choice) = duty.round.tally.choice(deadline_passed) else { return Vec::new() };
        let confirm = |attempt| Body::Confirm(duty.ballot(attempt, &choice));
        let own = duty.witnessed().filter(|own| own.lock == choice);
        match self {
            Self::Proper => Vec::new(),
            Self::ConfirmsUnbacked => own.map(|own| confirm(own.attempt)).collect(),
            Self::ConfirmsAfterWitnessingAnother => {
                duty.round.tally.backed().filter(|(_, lock)| **lock == choice).map(|(it, _)| confirm(it)).collect()
            }
            Self::SharesWithItsWitness => own.filter_map(|own| duty.shares(&own.lock)).collect(),
        }
    }
}

/// One device.
pub struct App {
    pub keys: SeatKeys,
    pub table: Toy,
    /// The number of rounds that were open or closed when its deadline last passed.
    pub deadline: usize,
    pub side: bool,
    pub keeping: Keeping,
}

pub struct History {
    pub rng: ChaCha8Rng,
    conduct: Conduct,
    pub apps: Vec<App>,
    pub cheat: Option<(SeatKeys, Tricks)>,
    /// What the cheat has signed, to hand to whom it likes when it likes.
    sleeve: Vec<Record>,
    pub umpire: Umpire,
    /// The `Join` of a guest who may be given a seat, in a history with motions.
    heir: Option<Id>,
    master: Option<SeatKeys>,
}

impl History {
    fn new(seed: u64, conduct: Conduct) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        // A large table costs many small ones, so it is rarer.
        let seats = rng.random_range(if seed % 13 == 5 { 9..=12 } else { 2..=8 });
        let idle = rng.random_range(0..16);
        let (has_devices, has_master) = (seed % 5 > 2, seed % 7 > 3);
        let cheat = rng.random_bool(if has_devices { 0.5 } else { 0.85 }).then(|| rng.random_range(0..seats));
        // With no cheat among the players, a guest abuses the powers.
        let master = has_master.then(|| cheat.unwrap_or(seats + 1));
        let setup: Vec<_> =
            [ROUNDS, idle].into_iter().chain(master.into_iter().flat_map(|it| [MASTER, it as u8])).collect();
        let mut table = started(&format!("history {seed}"), seats, &setup);
        master.filter(|master| *master > seats).into_iter().for_each(|master| _ = guest(&mut table, 0, master));
        let heir = (seed % 3 == 1).then(|| guest(&mut table, 0, seats).join);
        let apps = (0..seats + usize::from(heir.is_some())).filter(|seat| Some(*seat) != cheat);
        let apps = apps.map(|it| App {
            keys: keys(it),
            table: copy(&table),
            deadline: 0,
            side: true,
            keeping: Keeping::first(it),
        });
        let mut history = Self {
            apps: apps.collect(),
            cheat: cheat.map(|seat| (keys(seat), Tricks::draw(&mut rng))),
            sleeve: Vec::new(),
            umpire: Umpire::new(table, cheat.map(keys)),
            heir,
            master: master.map(keys),
            conduct,
            rng,
        };
        if has_devices {
            history.link_devices();
        }
        history
    }

    pub fn sign(&mut self, app: usize, records: &[Record]) -> Result<bool, Broken> {
        let any_new = !self.apps[app].table.take(records).is_empty();
        self.umpire.see(records)?;
        Ok(any_new)
    }

    /// A player with several devices remembers having sealed on another, and is offered no seal with nothing to decide.
    fn seal(&mut self, index: usize) -> Result<bool, Broken> {
        let App { keys, table, .. } = &self.apps[index];
        let round = &self.umpire.all.rounds()[table.rounds().len() - 1];
        let is_done =
            round.roster().seat_of(keys.author()).is_some_and(|seat| round.seals_by(seat) > 0 || !round.asks(seat));
        if is_done && self.umpire.linked.contains(&keys.author()) { Ok(false) } else { self.seal_regardless(index) }
    }

    pub fn seal_regardless(&mut self, index: usize) -> Result<bool, Broken> {
        let App { keys, table, keeping, .. } = &self.apps[index];
        let mut orders = Umpire::orders(keys.author(), table.open_round().unwrap());
        orders.extend(self.umpire.linked.contains(&keys.author()).then_some(keeping.device.0[0]));
        self.sign(index, &Vec::from_iter(table.seal(keys, &orders).ok()))
    }

    /// Moves something, or votes on what has been moved.
    fn debate(&mut self, index: usize) -> Result<bool, Broken> {
        let App { keys, table, .. } = &self.apps[index];
        let mut debates = table.debates();
        debates.retain(|it| !it.motion.terms.starts_with(EDICT));
        let mut records =
            Vec::from_iter(debates.iter().filter_map(|it| table.vote(keys, it.id, self.rng.random_bool(0.9))));
        if debates.len() < 2 {
            let seat = self.rng.random_range(0..table.rounds()[0].roster().seats().count() as u8);
            let steps = [Step::Nothing, Step::Rewind(0), Step::Reseat(seat, None), Step::Reseat(seat, self.heir)];
            let mut motions = Vec::from(steps.map(|step| Motion { step, terms: vec![seat; 2] }));
            if self.master.is_some() {
                motions.push(Motion { step: Step::Nothing, terms: DEPOSE.into() });
                motions.push(Motion { step: Step::Reseat(NO_SEAT, self.heir), terms: WIDEN.into() });
            }
            records.extend(table.propose(keys, motions.choose(&mut self.rng).unwrap().clone()));
        }
        self.sign(index, &records)
    }

    /// The master rules, having seen everything: for any round, in any order, and on what is not theirs to rule on.
    fn abuse_powers(&mut self) -> Result<(), Broken> {
        let (Some(master), all) = (&self.master, &self.umpire.all) else { return Ok(()) };
        let steps = [Step::Nothing, Step::Nothing, Step::Nothing, Step::Rewind(0), Step::Reseat(0, None)];
        let terms = [EDICT, &self.rng.random::<[u8; 2]>()].concat();
        let motion = Motion { step: *steps.choose(&mut self.rng).unwrap(), terms };
        let (after, round) = (self.rng.random_range(0..4), self.rng.random_range(0..=all.rounds().len() as u32));
        let record = all.sign(master, Body::Motion { after, round, motion });
        self.sleeve.push(record.clone());
        self.umpire.see(&[record])
    }

    fn work(&mut self, index: usize) -> Result<bool, Broken> {
        self.follow_move(index)?;
        if self.apps[index].keeping.state != State::Keeper {
            return Ok(false);
        }
        let mut worked = false;
        loop {
            let App { keys, table, deadline, .. } = &self.apps[index];
            let deadline_passed = *deadline == table.rounds().len();
            let extras = table.duty(keys).map(|duty| self.conduct.extras(&duty, deadline_passed)).unwrap_or_default();
            let mut records = table.duties(keys, deadline_passed);
            records.extend(extras.into_iter().map(|body| table.sign(keys, body)));
            if !self.sign(index, &records)? {
                return Ok(worked);
            }
            worked = true;
        }
    }

    /// Hands over some of `offered`, held already or not, in any order.
    fn deliver(&mut self, to: usize, mut offered: Vec<Record>) {
        let share = *[0.2, 0.6, 1.0].choose(&mut self.rng).unwrap();
        offered.retain(|_| self.rng.random_bool(share));
        offered.shuffle(&mut self.rng);
        for batch in offered.chunks(self.rng.random_range(4..60)) {
            self.apps[to].table.take(batch);
        }
    }

    fn restart(&mut self, index: usize) -> Result<(), Broken> {
        let before = &self.apps[index].table;
        let mut saved = records(before);
        saved.shuffle(&mut self.rng);
        let (lobby, play): (Vec<_>, Vec<_>) = saved.into_iter().partition(|record| Shelf::of(record) == Shelf::Lobby);
        let mut after = Toy::new(before.campaign());
        for batch in [&lobby[..]].into_iter().chain(play.chunks(9)) {
            after.take(batch);
        }
        same_state(before, &after)?;
        self.apps[index].table = after;
        Ok(())
    }

    fn step(&mut self) -> Result<(), Broken> {
        let [app, other] = [(); 2].map(|()| self.rng.random_range(0..self.apps.len()));
        match self.rng.random_range(0..200) {
            0 => self.restart(app)?,
            1..4 => self.apps.iter_mut().for_each(|app| app.side = self.rng.random_bool(0.75)),
            4..20 => self.apps[app].deadline = self.apps[app].table.rounds().len(),
            20..42 => _ = self.seal(app)?,
            42..62 => {
                if let Some((keys, tricks)) = &self.cheat {
                    let records = tricks.play(&self.umpire.all, keys, &mut self.rng);
                    self.umpire.see(&records)?;
                    self.sleeve.extend(records);
                }
            }
            62..85 => {
                let hand = self.sleeve.iter().filter(|_| self.rng.random_bool(0.4)).cloned().collect();
                self.deliver(app, hand);
            }
            127..135 if self.master.is_some() => self.abuse_powers()?,
            115..127 if !self.umpire.linked.is_empty() => return self.mishap_or_move(app),
            85..115 if self.heir.is_some() => _ = self.debate(app)?,
            _ if self.apps[app].side == self.apps[other].side => self.deliver(app, records(&self.apps[other].table)),
            _ => {}
        }
        if self.rng.random_bool(0.8) {
            self.work(app)?;
        }
        self.umpire.check(&self.apps[app].table)
    }

    /// The cheat falls silent, and as few honest apps as P6 names seal and exchange all that they hold.
    fn heal(&mut self) -> Result<bool, Broken> {
        let bad_shares = self.cheat.as_ref().is_some_and(|(_, tricks)| tricks.deals_bad_shares);
        let needed = |round: &crate::Round<Diary>| round.roster().quorum() + usize::from(bad_shares);
        self.apps.shuffle(&mut self.rng);
        if self.heir.is_none() && self.umpire.linked.is_empty() {
            self.apps.truncate(needed(&self.umpire.all.rounds()[0]));
        }
        for _ in 0..200 {
            let pooled: Vec<_> = self.apps.iter().flat_map(|app| records(&app.table)).collect();
            let mut busy = false;
            for index in 0..self.apps.len() {
                busy |= !self.apps[index].table.take(&pooled).is_empty();
                self.apps[index].deadline = self.apps[index].table.rounds().len();
                busy |= self.seal_at_last(index)? | self.work(index)?;
                self.umpire.check(&self.apps[index].table)?;
            }
            if !busy {
                self.replace_lost_keepers()?;
            }
            busy |= self.apps.iter().any(|app| app.table.size() != self.apps[0].table.size());
            if !busy {
                self.apps.iter().try_for_each(|app| same_state(&app.table, &self.apps[0].table))?;
                let round = self.apps[0].table.open_round().unwrap();
                let at_fault: Vec<_> =
                    self.umpire.all.problems().into_iter().filter(|it| it.round == Some(round.number())).collect();
                let sound = self
                    .apps
                    .iter()
                    .map(|app| app.keys.author())
                    .filter(|seat| at_fault.iter().all(|it| it.author != *seat));
                let seated = BTreeSet::from_iter(sound.filter_map(|author| round.roster().seat_of(author))).len();
                let finished = round.state().is_over() && !round.is_rewinding();
                return if finished || seated < needed(round) { Ok(finished) } else { Err(Broken::P6) };
            }
        }
        Err(Broken::P6)
    }

    /// Each seat seals at its keeper, whatever was lost with another device.
    fn seal_at_last(&mut self, index: usize) -> Result<bool, Broken> {
        self.follow_move(index)?;
        Ok(self.apps[index].keeping.state == State::Keeper && self.seal_regardless(index)?)
    }

    /// What came up in this history.
    fn run(mut self) -> Result<Vec<&'static str>, Broken> {
        for _ in 0..self.rng.random_range(10..60) * self.apps.len() {
            self.step()?;
        }
        let finished = self.heal()?;
        let mut sights = self.umpire.finish()?;
        sights.push(if finished { "finished" } else { "stalled with too few honest seats" });
        Ok(sights)
    }
}

#[test]
fn the_promises_hold_in_every_history() {
    let histories = std::env::var("WARMOOT_HISTORIES").map_or(150, |count| count.parse().unwrap());
    let mut seen = BTreeMap::<_, u32>::new();
    let mut broken = BTreeMap::new();
    for seed in 0..histories {
        match History::new(seed, Conduct::Proper).run() {
            Ok(sights) => sights.into_iter().for_each(|sight| *seen.entry(sight).or_default() += 1),
            Err(promise) => {
                println!("history {seed} broke {promise:?}");
                broken.insert(seed, promise);
            }
        }
    }
    assert!(broken.is_empty(), "these histories broke a promise: {broken:?}");
    println!("{histories} histories kept P1 to P6: {seen:#?}");
    let motions = ["a rewind", "a new key", "a seat handed to a bot", "a motion that missed its round"];
    let powers = ["an edict", "an edict that missed its round", "a master deposed", "a seat added", "twelve seats"];
    let devices = [
        "a keeper that handed over",
        "a keeper that died",
        "a keeper replaced with no handover",
        "sealed on two devices",
    ];
    for sight in ["finished", "a later try", "a dud", "a seat left out", "sealed twice", "witnessed twice"]
        .into_iter()
        .chain(motions)
        .chain(powers)
        .chain(devices)
    {
        assert!(seen.contains_key(sight), "no history had: {sight}");
    }
}

/// Searches from a history known to show the fault, which keeps the test quick until the simulator changes.
fn first_break(conduct: Conduct, promise: Broken, from: u64) {
    let seed = (from..from + 3000).find(|seed| History::new(*seed, conduct).run() == Err(promise));
    let seed = seed.unwrap_or_else(|| panic!("{conduct:?} never broke {promise:?}"));
    println!("{conduct:?} broke {promise:?} in history {seed}");
    assert!(History::new(seed, Conduct::Proper).run().is_ok());
}

#[test]
fn confirming_a_lock_that_is_not_backed_breaks_a_promise() {
    first_break(Conduct::ConfirmsUnbacked, Broken::P5, 1562);
}

#[test]
fn confirming_after_witnessing_another_lock_breaks_a_promise() {
    first_break(Conduct::ConfirmsAfterWitnessingAnother, Broken::P5, 360);
}

#[test]
fn publishing_shares_with_a_witness_breaks_a_promise() {
    first_break(Conduct::SharesWithItsWitness, Broken::P2, 0);
}
