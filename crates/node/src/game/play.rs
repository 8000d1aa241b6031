//! The table's questions, each put to the rulebook in force.

use serde::Deserialize;
use warmoot_api::{Edition, Schedule};
use warmoot_rules::{BattleReport, Event};
use warmoot_table::{Author, Game, Pact, Release, Seat, Turn};

use super::{
    editions::{at_least, nearest, rulebook},
    rulebook::Rulebook,
    terms::Terms,
    war::War,
};

/// The part of a charter that every release can read.
#[derive(Deserialize)]
struct Preamble {
    release: Release,
}

#[derive(Deserialize)]
struct Scheduled {
    schedule: Schedule,
}

const fn number(digits: &str) -> u16 {
    match u16::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => 0,
    }
}

impl Game for War {
    type Event = Event;

    const RULES: u32 = Edition::NEWEST.rules;
    const RELEASE: Release = [
        number(env!("CARGO_PKG_VERSION_MAJOR")),
        number(env!("CARGO_PKG_VERSION_MINOR")),
        number(env!("CARGO_PKG_VERSION_PATCH")),
    ];

    fn start(rules: u32, setup: &[u8], seats: usize) -> Result<Self, String> {
        let Some(book) = rulebook(rules) else {
            let Preamble { release } = serde_json::from_slice(setup).map_err(|error| error.to_string())?;
            return Err(format!("it needs {}", at_least(release)));
        };
        let (campaign, pace) = (book.start)(setup)?;
        if campaign.realms.len() != seats {
            return Err(format!("it has {seats} seats for {} realms", campaign.realms.len()));
        }
        let mut war = Self::new(campaign, pace, book.edition);
        war.master = (book.master)(setup);
        let scheduled = serde_json::from_slice(setup).map(|Scheduled { schedule }| schedule);
        war.customs.schedule = scheduled.ok().filter(Schedule::is_sound);
        Ok(war)
    }

    fn needs(&self) -> Option<Release> {
        rulebook(self.edition.rules).is_none().then_some(self.edition.release)
    }

    fn asks(&self, seat: Seat) -> bool {
        (self.book().asks)(self, seat)
    }

    fn is_over(&self) -> bool {
        (self.book().is_over)(self)
    }

    fn resolve(&self, turn: &Turn) -> (Self, Vec<Event>) {
        let Some(book) = rulebook(self.edition.rules) else { return (self.clone(), Vec::new()) };
        let (campaign, events) = (book.resolve)(self, turn);
        (self.with(campaign).handed_over(book), events)
    }

    fn supersedes(&self, later: &Pact, earlier: &Pact) -> bool {
        (self.book().supersedes)(self, later, earlier)
    }

    fn hears_claims(&self) -> bool {
        self.book().hears_claims
    }

    fn master(&self) -> Option<Author> {
        self.master.as_ref().map(|master| master.key)
    }

    fn is_edict(&self, terms: &[u8]) -> bool {
        self.terms(terms).is_some_and(|terms| (self.book().is_edict)(&terms))
    }

    fn seats(&self) -> Option<usize> {
        Some(self.campaign.realms.len())
    }

    fn admits(&self, terms: &[u8]) -> bool {
        self.terms(terms).is_some_and(|terms| terms.check(self).is_ok())
    }

    fn amend(&self, terms: &[u8]) -> (Self, Vec<Event>) {
        match self.terms(terms) {
            Some(terms) => terms.apply(self),
            None => (self.clone(), Vec::new()),
        }
    }

    fn rewound(&self, then: &Self) -> Self {
        let book = self.book();
        let mut campaign = then.campaign.clone();
        if then.edition.rules != self.edition.rules {
            campaign = (book.adopt)(campaign);
        }
        (book.rewind)(self, campaign)
    }

    fn fingerprint(&self) -> Vec<u8> {
        self.inherited.clone().unwrap_or_else(|| (self.book().store)(self))
    }
}

impl War {
    /// The report in a pact, if it is a sound one between the two who fought.
    pub fn report(&self, pact: &Pact) -> Option<BattleReport> {
        (self.book().report)(self, pact)
    }

    /// What a motion says, as the edition in force reads it.
    pub fn terms(&self, bytes: &[u8]) -> Option<Terms> {
        (self.book().terms)(bytes)
    }

    fn book(&self) -> &'static Rulebook {
        nearest(self.edition.rules)
    }

    /// Under the edition that was voted in, if one was.
    fn handed_over(mut self, from: &Rulebook) -> Self {
        let Some(edition) = self.adopted.take() else { return self };
        self.edition = edition;
        self.inherited = Some((from.store)(&self));
        if let Some(book) = rulebook(edition.rules) {
            self.campaign = (book.adopt)(self.campaign);
        }
        self
    }
}

impl Terms {
    /// Why it cannot be done now, if it cannot.
    pub fn check(&self, war: &War) -> Result<(), String> {
        (war.book().admit)(war, self)
    }

    pub fn apply(&self, war: &War) -> (War, Vec<Event>) {
        let (mut after, events) = (war.book().amend)(war, self);
        after.customs.follow(&self.proposal, self.custom());
        (after, events)
    }
}
