//! What an organiser posts after each season, and the record of the whole campaign.

mod issue;
mod saga;

pub use issue::{Gazette, Outcome, Place, Story};
pub use saga::{Chapter, Saga, Tally};
