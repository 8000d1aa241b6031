//! Army lists: [`read`] one from a builder's export or make a [`List`] by hand, then [`List::check`] it.
#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types, clippy::float_arithmetic)]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::panic)]

mod builder;
mod check;
mod composition;
mod detachment;
mod entry;
mod file;
mod list;
mod points;
mod recruit;
mod typed;

pub use check::{
    Check, NOT_CHECKED, Share,
    armoury::{ArmouryCheck, MagicItem},
};
pub use composition::Composition;
pub use file::{MAX_FILE_BYTES, read};
pub use list::{BadList, Category, List, Role, Unit};
pub use points::Points;
pub use typed::typed_size;
