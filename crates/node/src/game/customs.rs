//! What a table settles about its clocks and its keepers. None of it decides a result or enters the state hash.
//!
//! Edition 1 has no motion for a custom. One travels as a motion on the deadlines, with the custom as its subject, which
//! the first release carries out, and does not show.

use serde::{Deserialize, Serialize};
use warmoot_api::{Pace, Proposal, Schedule};
use warmoot_table::Release;

/// The first that knows of customs, linked devices and kept seats.
pub const CUSTOMS_SINCE: Release = [0, 2, 0];

#[derive(Clone, Default)]
pub struct Customs {
    pub schedule: Option<Schedule>,
    /// One machine may keep a quorum.
    pub is_hosting: bool,
    /// How many motions have started the wait for a deadline afresh.
    pub restarts: u32,
    /// A round, and the time to which its deadline has been moved.
    pub moved: Option<(u32, u64)>,
    /// The round in which every app is to go on.
    pub gone_on: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Custom {
    Schedule(Schedule),
    Hosting(bool),
}

impl Custom {
    pub fn of(proposal: &Proposal) -> Option<Self> {
        match proposal {
            Proposal::Schedule(schedule) => Some(Self::Schedule(schedule.clone())),
            Proposal::Hosting(is_allowed) => Some(Self::Hosting(*is_allowed)),
            _ => None,
        }
    }

    pub fn read(about: &str) -> Option<Self> {
        serde_json::from_str(about).ok().filter(|it| !matches!(it, Self::Schedule(schedule) if !schedule.is_sound()))
    }

    /// The deadlines that go with it. An app that knows no schedule then goes on no sooner than the others.
    pub fn pace(&self, now: Pace) -> Pace {
        match self {
            Self::Schedule(schedule) => Pace { hours: Some(schedule.longest_wait()), ..now },
            Self::Hosting(_) => now,
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Schedule(schedule) => format!("Make rounds due on this schedule: {schedule}."),
            Self::Hosting(true) => "Let one machine keep any number of seats.".into(),
            Self::Hosting(false) => "Let no machine take on a quorum of the seats.".into(),
        }
    }
}

impl Customs {
    pub fn follow(&mut self, proposal: &Proposal, custom: Option<Custom>) {
        match (custom, proposal) {
            (Some(Custom::Hosting(is_allowed)), _) => return self.is_hosting = is_allowed,
            (Some(Custom::Schedule(schedule)), _) => self.schedule = Some(schedule),
            // A change to the time for battles alone leaves the schedule.
            (None, Proposal::Pace(pace)) => _ = self.schedule.take_if(|it| pace.hours != Some(it.longest_wait())),
            (None, Proposal::Deadline { round, until }) => {
                return (self.moved, self.gone_on) = (Some((*round, *until)), None);
            }
            (None, Proposal::GoOn { round }) => return self.gone_on = Some(*round),
            (None, Proposal::Pause | Proposal::Resume) => {}
            _ => return,
        }
        (self.moved, self.gone_on) = (None, None);
        self.restarts = self.restarts.saturating_add(1);
    }
}
