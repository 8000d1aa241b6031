//! What a front end may ask of the node, and what comes back. Everything here crosses as JSON.
//!
//! A [`Query`] is a request that knows the type of its reply.
//! The node tells a front end which part of which campaign changed; the front end then asks again.

mod annals;
mod battles;
mod briefing;
mod change;
mod club;
mod devices;
mod edition;
mod link;
mod lobby;
mod motion;
mod network;
mod nudges;
mod parcel;
mod postbag;
pub mod query;
mod refusal;
mod reminder;
mod request;
mod schedule;
pub mod tabletop;
mod talk;
mod view;

pub use annals::Annals;
pub use battles::Standing;
pub use briefing::{Briefing, Prospectus, Task};
pub use change::{Change, Changes, Part};
pub use club::{Member, Vacancy};
pub use devices::{DeviceView, Devices, KeptSeat, StandingOrders, is_link_line};
pub use edition::Edition;
pub use link::link;
pub use lobby::{Knock, Lobby, Pace, Plan, Ruleset};
pub use motion::{Fate, Motion, Preview, Proposal};
pub use network::{Connection, Connections, Network, Reach, Relay};
pub use nudges::{Subscription, Webhook};
pub use parcel::{Packed, Parcel, Receipt};
pub use postbag::Postbag;
pub use query::{Act, Query};
pub use refusal::{Cause, Refusal};
pub use request::{Action, Export, Imported, Reply, Request};
pub use schedule::Schedule;
pub use talk::{Remark, Roll, Said, Talk};
pub use view::{
    Audit, AuditedRound, Awaited, ClosedRound, Guest, Play, Report, SeatHere, SeatState, SeatView, SeatView as Seat,
    Shelved, Stage, Summary, View, Warning,
};
