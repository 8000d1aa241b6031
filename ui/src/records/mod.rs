//! What a player looks up: standings, history, the Gazette, table talk, the rules and the check of the dice.

mod audit;
mod chart;
mod closed;
mod gazette;
mod history;
mod honours;
mod parley;
mod realms;
mod reference;
mod search;
mod story;
mod talk;

pub use audit::AuditPage;
pub use closed::use_history;
pub use gazette::GazetteButton;
pub use history::History;
pub use parley::Parley;
pub use realms::{Realms, armoury, league, progress};
pub use reference::{Reference, terms};
pub use story::{StoryButton, story_field};
pub use talk::{TableTalk, use_unread};
