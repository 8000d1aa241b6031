//! What is on offer to a realm in the open round.

mod allowed;
mod asked;
mod dealings;
mod spells;
