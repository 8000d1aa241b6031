//! The host for an operating system: files, sockets, mDNS, the desk, nudges and the log.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod clerk;
mod desk;
mod disk;
mod error;
mod files;
mod herald;
mod lock;
mod log;
mod node;
mod paths;
mod proxy;
mod push;
mod system;

pub use self::{
    desk::Desk,
    error::Error,
    log::keep_log,
    node::{Node, default_home},
    paths::{read_list, verify},
    system::{Sockets, SystemClock},
};
