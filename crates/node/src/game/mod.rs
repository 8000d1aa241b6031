//! The campaign's rules as the table's game. All that crosses between them is JSON.
//!
//! A new edition is a module beside `first`, and a line in `editions`.

mod charter;
mod customs;
mod editions;
mod first;
mod play;
mod rulebook;
mod second;
mod terms;
#[cfg(test)]
mod tests;
mod war;

pub use charter::{Charter, Opening};
pub use customs::{CUSTOMS_SINCE, Custom};
pub use editions::{at_least, rulebook};
pub use first::revision;
pub use terms::{Terms, in_utc, interim_name};
pub use war::{Master, War};

pub type Table = warmoot_table::Table<War>;
pub type Round = warmoot_table::Round<War>;
