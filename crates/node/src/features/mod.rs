//! What a player can do and see. Each feature reads a [`Chair`], changes nothing, and gives back the records to sign,
//! the notes to keep or the view to show.

pub mod briefing;
mod chair;
pub mod company;
pub mod confiding;
pub mod devices;
pub mod duel;
pub mod duties;
mod effects;
pub mod exports;
pub mod founding;
pub mod gazette;
pub mod guests;
pub mod keeping;
pub mod knocks;
pub mod lobby;
pub mod losses;
pub mod motions;
mod muster;
pub mod news;
pub mod nudges;
pub mod play;
pub mod postbag;
mod proposing;
pub mod reports;
mod results;
pub mod seating;
pub mod seats;
pub mod stand_ins;
pub mod standing;
pub mod tabletop;
pub mod talk;
mod tasks;
pub mod timetable;
pub mod view;
pub mod waiting;

pub use chair::{Chair, Keeping, Presence};
