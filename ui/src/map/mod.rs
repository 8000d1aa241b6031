//! The interactive map that every screen uses.

mod art;
mod camera;
mod hand;
mod layers;
mod legend;
mod overlay;
mod panel;
mod view;

pub use art::ShieldIcon;
pub use hand::Stroke;
pub use legend::symbol;
pub use overlay::{Arrow, Caption, Mark, Overlay, Ring, Target, ties};
pub use panel::{HexPanel, features};
pub use view::MapView;
