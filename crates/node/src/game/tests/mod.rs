//! Editions, with a later one that exists only here.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, clippy::panic)]

mod second;
mod trials;
mod upgrades;

use serde_json::json;
use warmoot_table::{Decided, Game, Turn};

use self::second::{BOUNTY, Releases, SECOND};
use super::War;

/// From `trials.rs` run against the first release.
const GOLDEN: [&str; 4] =
    ["46d8bf14f9c800547afe9243", "916af8fbcc76d5c04a99b2c8", "51b8c9a0b0a8776c63866c9a", "6a9f87218ea8bb1880c4405c"];

#[test]
fn edition_1_comes_to_the_same_states_in_this_release_and_in_a_later_one() {
    let releases = Releases::take();
    for upgraded in [false, true] {
        releases.be(upgraded);
        assert_eq!([0, 1, 2, 3].map(trials::campaign), GOLDEN);
    }
}

#[test]
fn a_later_edition_has_its_own_start_its_own_bot_and_its_own_stored_form() {
    let releases = Releases::take();
    releases.be(true);
    let [first, second] = [1, SECOND.rules].map(|rules| War::start(rules, &trials::charter(0), 3).unwrap());
    let windfalls = |war: &War| war.campaign.realms[0].windfalls;
    assert_eq!([windfalls(&first), windfalls(&second)], [0, BOUNTY]);
    assert!(first.fingerprint().starts_with(b"{") && second.fingerprint().starts_with(second::MARK));

    let bots = Turn { decided: vec![Decided::Bot; 3], pacts: Vec::new(), dice: [0; 32] };
    let [first, second] = [first, second].map(|war| war.resolve(&bots).0.campaign.scouts.len());
    assert!(first > 0 && second == 0, "{first} and {second} scouts");
}

#[test]
fn a_rewind_to_before_an_edition_is_taken_over_by_it_once() {
    let releases = Releases::take();
    releases.be(true);
    let muster = War::start(1, &trials::charter(0), 3).unwrap();
    let terms = json!({ "proposal": { "Rules": SECOND }, "about": "", "date": muster.campaign.date });
    let nobody = Turn { decided: vec![Decided::Absent; 3], pacts: Vec::new(), dice: [0; 32] };
    let spring = muster.amend(terms.to_string().as_bytes()).0.resolve(&nobody).0;
    let summer = spring.resolve(&nobody).0;
    for then in [&muster, &spring] {
        let rewound = summer.rewound(then);
        assert_eq!((rewound.edition, rewound.campaign.realms[0].windfalls), (SECOND, BOUNTY));
        assert!(rewound.fingerprint().starts_with(second::MARK));
    }
}

#[test]
fn a_campaign_that_starts_with_later_rules_says_which_release_it_needs() {
    let _releases = Releases::take();
    let charter = json!({ "release": SECOND.release, "opening": "something new" }).to_string();
    assert_eq!(War::start(SECOND.rules, charter.as_bytes(), 2).err().unwrap(), "it needs Warmoot 9.1.0 or later");
}
