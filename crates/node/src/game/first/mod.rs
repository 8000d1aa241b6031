//! Edition 1. Nothing here may change, other than the wording of a refusal.

mod motions;
mod rounds;
mod stored;

use std::convert::identity;

pub(super) use rounds::bot_dice;
#[cfg(test)]
pub(super) use rounds::resolve_with;
pub use stored::revision;
pub(super) use stored::{charter, read, war_with as stored_with};
use warmoot_api::Edition;

use super::rulebook::Rulebook;

pub const FIRST: Rulebook = Rulebook {
    edition: Edition::FIRST,
    start: rounds::start,
    adopt: identity,
    hears_claims: false,
    master: |_| None,
    is_edict: |_| false,
    asks: rounds::asks,
    is_over: rounds::is_over,
    resolve: rounds::resolve,
    report: rounds::report,
    supersedes: rounds::supersedes,
    terms: stored::terms,
    admit: motions::admit,
    amend: motions::amend,
    rewind: motions::rewind,
    store: stored::war,
};
