//! The small language in which decisions and battle reports are typed, and plain-text views to go with it.

mod amend;
mod dealings;
mod decree;
mod dispatch;
mod fortunes;
mod line;
mod offers;
mod oversights;
mod plan;
mod preview;
mod report;
mod ruling;
mod sheets;
mod summary;

pub use dispatch::postponing_terms;
pub(crate) use line::Words;
