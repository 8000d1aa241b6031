//! Tests that drive the real app in real windows, each on an X display of its own.
#![cfg(target_os = "linux")]

// Tests start in order of name, and this is the longest.
mod a_year;
mod access;
mod browser;
mod changes;
mod club;
mod economy;
mod explained;
mod files;
mod first_run;
mod founding;
mod harness;
mod hostile;
mod keepers;
mod map;
mod organiser;
mod records;
mod reveal;
mod slips;
mod tabletop;
mod tray;
mod two_windows;
mod upkeep;
mod waiting;
