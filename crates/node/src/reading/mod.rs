//! What a table's records say, beyond the state: the same on every device that holds them and has the same keys.

pub mod agenda;
pub mod agreement;
pub mod annals;
pub mod audit;
pub mod board;
pub mod dossier;
pub mod links;
pub mod meeting;
pub mod people;
pub mod replay;
pub mod sidelines;
pub mod spies;
