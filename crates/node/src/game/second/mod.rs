//! Edition 2. Once it is released nothing here may change, other than the wording of a refusal.

mod motions;
mod rounds;

use warmoot_api::Edition;

use super::{first::FIRST, rulebook::Rulebook};

pub const SECOND: Rulebook = Rulebook {
    edition: Edition::SECOND,
    start: rounds::start,
    adopt: rounds::adopt,
    hears_claims: true,
    master: rounds::master,
    is_edict: motions::is_edict,
    resolve: rounds::resolve,
    terms: motions::terms,
    admit: motions::admit,
    amend: motions::amend,
    rewind: motions::rewind,
    store: rounds::store,
    ..FIRST
};
