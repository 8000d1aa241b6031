//! What the screens of a running campaign share: its state, the map beside a panel, and the lines of its log.

mod board;
mod line;
mod position;

pub use board::{Board, heading};
pub use line::{EventLine, RuleLink, reference, rule_text};
pub use position::{Game, GameProps, Pen, use_game};
