//! How even a map is, by bot campaigns on it; and the search for one that is even.

mod search;
mod trial;

pub use search::{Errand, FairSearch};
pub use trial::{Chances, Trial};
