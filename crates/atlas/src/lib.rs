//! Draws a Warmoot map as SVG, for the window and for export alike; and edits, imports and replays one.
//!
//! A map is three layers, lowest first: [`terrain`], [`holdings`] and the pieces. Each is a fragment of SVG that
//! needs [`sprites`] once in the same document. Only presentation attributes are used, never a `style`, so the
//! fragments pass a strict content security policy; a page may restyle them by class.
#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod book;
mod broadsheet;
mod editing;
mod geometry;
mod heraldry;
mod holdings;
mod import;
mod labels;
mod legend;
mod outline;
mod pieces;
#[cfg(feature = "png")]
mod png;
mod poster;
mod replay;
mod scene;
mod scenery;
mod svg;
mod terrain;
mod text_mapper;
mod ties;
mod undo;
mod ways;

pub use book::book;
pub use broadsheet::broadsheet;
pub use editing::{Brush, raze, resize};
pub use geometry::{Area, Spot, corners, hex_at, steps};
pub use heraldry::{Arms, colour, shield};
pub use holdings::holdings;
pub use import::import_map;
pub use legend::{Key, legend};
pub use outline::hex_outline;
pub use pieces::{Piece, PieceId, pieces};
#[cfg(feature = "png")]
pub use png::{broadsheet_png, poster_png};
pub use poster::{FONTS, poster};
pub use replay::{Beat, beats};
pub use scene::Scene;
pub use svg::sprites;
pub use terrain::{same_terrain, terrain};
pub use text_mapper::{Imported, MAX_MAP_FILE, from_text_mapper};
pub use ties::Ties;
pub use undo::Undo;
