//! Finding the quickest ways across the map.

use std::collections::BTreeSet;

use crate::{Banner, Campaign, Hex, odds};

/// The time that an untested step takes.
pub(crate) const SEASON: u32 = 10;

/// How far a bot looks once it has something worth marching to.
const HORIZON: u32 = 4 * SEASON;

pub(crate) struct Route {
    pub goal: Hex,
    /// Allowing for failed tests.
    pub time: u32,
    pub first: Hex,
    pub second: Option<Hex>,
}

/// The quickest route to each hex within the horizon, or as far as the nearest land that the realm does not own.
/// None starts by stepping into a `barred` hex.
pub(crate) fn routes(campaign: &Campaign, banner: &Banner, barred: &BTreeSet<Hex>) -> Vec<Route> {
    let realm = banner.id.realm;
    let mut settled = BTreeSet::new();
    let mut frontier = BTreeSet::from([(0, banner.at, None, None)]);
    let mut routes = Vec::new();
    let mut foreign = false;
    while let Some((time, hex, first, second)) = frontier.pop_first() {
        if time > HORIZON && foreign {
            break;
        }
        if !settled.insert(hex) {
            continue;
        }
        routes.extend(first.map(|first| Route { goal: hex, time, first, second }));
        foreign |= campaign.owner(hex) != Some(realm);
        for next in campaign.map.land_around(hex) {
            if !settled.contains(&next) && (first.is_some() || !barred.contains(&next)) {
                let chance = odds::of_tests(campaign.test(realm, hex, next).as_slice()).max(1);
                frontier.insert((
                    time + SEASON * 1000 / chance,
                    next,
                    first.or(Some(next)),
                    second.or(first.map(|_| next)),
                ));
            }
        }
    }
    routes
}
