//! The whole state of a campaign between two rounds. All of it is public (C6).

mod friends;
mod games;
mod generals;
mod glory;
mod ground;
mod homeland;
mod standing;
mod state;
mod teams;

pub use standing::Standing;
pub use state::{Campaign, Realm};
pub(crate) use teams::SHARES;
pub use teams::TeamStanding;
