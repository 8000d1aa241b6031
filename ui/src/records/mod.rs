//! What a player looks up: standings, history, table talk, the rules and the check of the dice.

mod audit;
mod chart;
mod closed;
mod history;
mod honours;
mod parley;
mod realms;
mod reference;
mod search;
mod talk;

pub use audit::AuditPage;
pub use closed::use_history;
pub use history::History;
pub use parley::Parley;
pub use realms::{Realms, armoury, league, progress};
pub use reference::{Reference, terms};
pub use talk::{TableTalk, use_unread};
