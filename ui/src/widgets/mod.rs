//! Small parts that know nothing of the game. Their looks are in `styles/02-widgets.css`.

mod back;
mod buttons;
mod dialog;
mod die;
mod entry;
mod fields;
mod file_button;
mod grip;
mod icon;
mod kept;
mod notice;
mod picture;
mod prompt;
mod qr;
mod repeats;

pub use back::use_back;
pub use buttons::{bind, maybe, set, tile, toggle};
pub use dialog::Dialog;
pub use die::die;
pub use entry::Entry;
pub use fields::{Check, Stepper, TextField, choose, choose_bare};
pub use file_button::FileButton;
pub use grip::Grip;
pub use icon::Icon;
pub use kept::{forget, use_kept};
pub use notice::{Tone, busy, empty, notice};
pub use picture::Picture;
pub use prompt::draw_after_presses;
pub use qr::qr_code;
pub use repeats::{drop_repeats, is_repeat};
