//! Events, rulings and reports in sentences. No state holds these, so any of them may be reworded.

mod affair;
mod decree;
mod event;
mod news;
mod report;
mod ruling;
mod sheet;
mod teller;

pub use event::chronicle;
