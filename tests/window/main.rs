//! Tests that drive the real app in real windows, each on an X display of its own.
#![cfg(target_os = "linux")]
#![allow(dead_code)]

mod first_run;
mod founding;
mod harness;
mod map;
mod reveal;
