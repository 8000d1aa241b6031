//! Edition 2. Once it is released nothing here may change, other than the wording of a refusal.

mod motions;
mod rounds;

use warmoot_api::Edition;
use warmoot_rules::second_edition;

use super::{
    first::{FIRST, stored_with},
    rulebook::Rulebook,
};

pub const SECOND: Rulebook = Rulebook {
    edition: Edition::SECOND,
    start: rounds::start,
    adopt: rounds::adopt,
    hears_claims: true,
    resolve: rounds::resolve,
    terms: motions::terms,
    admit: motions::admit,
    amend: motions::amend,
    store: |war| stored_with(&second_edition::stored(&war.campaign), war),
    ..FIRST
};
