//! The nouns of edition 2. Those of edition 1 were released with no room to grow, so these stand beside them.

mod affair;
mod affairs;
mod dealings;
mod decree;
mod rules;

pub use affair::{Affair, Bar, Delay, Stalking};
pub use affairs::{Affairs, Award, Fixture, Fought, General, Rank};
pub use dealings::{Challenge, Dealings, DealingsAsk, Dispatch, Hireling, RAID, Submissions};
pub use decree::Decree;
pub use rules::{ClubRules, Preset, Skill};
