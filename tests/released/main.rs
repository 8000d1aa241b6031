//! A program for each release, which uses every public item that it had. None is run: each must go on compiling.
#![allow(warnings, clippy::all)]

#[rustfmt::skip]
#[path = "1/program.rs"]
mod first;

#[rustfmt::skip]
#[path = "2/program.rs"]
mod second;
