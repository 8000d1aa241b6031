//! Stories of several homes, told with the real parts: real files, real Automerge, real iroh endpoints and the real
//! command line. Those that are ignored need namespaces of their own: `cargo xtask trials` runs them.

mod cli;
mod club;
mod corner;
mod damage;
mod devices;
mod doctor;
mod economy;
mod files;
mod harness;
mod hostile;
mod in_memory;
mod inputs;
mod journal;
mod keepers;
mod kills;
mod manual;
mod motions;
mod nudges;
mod organiser;
mod queries;
mod recipes;
mod recovery;
mod released;
mod saved;
mod schedules;
mod seam;
mod season;
mod secrecy;
#[cfg(target_os = "linux")]
mod systems;
mod tabletop;
#[cfg(target_os = "linux")]
mod trials;
mod upgrades;
