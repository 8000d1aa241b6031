//! The rules of a Warmoot campaign. Rule numbers such as M1 refer to `docs/rules.md`.
//!
//! Nothing here reads a clock, does I/O, iterates a hash map or lets a float decide an outcome.
#![deny(clippy::float_arithmetic, clippy::disallowed_types)]

mod dice;
mod faction;
mod hex;
mod map;
mod realm;
mod shield;

pub use dice::Dice;
pub use faction::Faction;
pub use hex::{BadHex, Hex};
pub use map::{Link, Map, Point, Settlement, Terrain, Tile};
pub use realm::{RealmId, Ruler};
pub use shield::{Pattern, Shield, Tincture};
