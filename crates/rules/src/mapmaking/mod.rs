//! Making maps (S2 to S6) and judging whether one can be played.

mod generate;
mod island;
mod limits;
mod lore;
mod luck;
mod names;
mod relief;
mod settle;
mod survey;
#[cfg(test)]
mod tests;
mod travel;

pub use generate::{generate, generate_for_club};
pub use limits::{CLUB_REALMS, MAX_HEXES, MAX_LORE, MAX_NAME, MAX_SIDE, REALMS, realms};
pub use survey::{Flaw, survey};
