//! Telling what is legal from what is not: decisions (C4), reports and rulings.

mod change;
mod dealings;
mod decisions;
mod decree;
mod marching;
mod report;
mod ruling;
mod vet;
mod winter;

pub(crate) use decree::MAX_AWARDS;
