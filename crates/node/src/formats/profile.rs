//! What a member says about themselves in their `Join`.

use serde::{Deserialize, Serialize};
use warmoot_api::{Cause, Edition};
use warmoot_rules::{Faction, Ruler, Shield};
use warmoot_table::Player;

use crate::error::{Result, require, text};

const MAX_NAME: usize = 40;

/// What a `Join` carries.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub ruler: Ruler,
    /// Asks for no seat.
    pub watches: bool,
    /// The newest edition of the rules that their app had, unless that was the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<u32>,
}

/// The profile of the founder of a table for one Mire battle. An app that knows no duels sees a campaign for two.
#[derive(Serialize, Deserialize)]
pub struct Duellist {
    #[serde(flatten)]
    pub profile: Profile,
    pub duel: bool,
}

impl Profile {
    /// From what a person has typed.
    pub fn player(ruler: Ruler) -> Result<Self> {
        let is_visible = !looks(&ruler.name).is_empty();
        require(is_visible, Cause::BadInput, format!("a player's name needs 1 to {MAX_NAME} characters"))?;
        let ruler = tidied(Ruler { faction: Faction::typed(&ruler.faction.0), ..ruler })?;
        Ok(Self { ruler, watches: false, rules: Some(Edition::NEWEST.rules) })
    }

    pub fn watcher(name: String) -> Result<Self> {
        let ruler = Ruler { name, faction: Faction::named("Spectator"), shield: Shield::default() };
        Ok(Self { watches: true, ..Self::player(ruler)? })
    }

    /// `None` if it is not one that our own app could have written.
    pub fn of(player: &Player) -> Option<Self> {
        let stated: Self = serde_json::from_slice(&player.profile).ok()?;
        is_tidy(&stated.ruler).then_some(stated)
    }
}

fn tidied(ruler: Ruler) -> Result<Ruler> {
    let name = text("a player's name", &ruler.name, MAX_NAME)?.to_owned();
    let faction = Faction::named(text("a faction's name", &ruler.faction.0, MAX_NAME)?);
    Ok(Ruler { name, faction, ..ruler })
}

pub fn is_tidy(ruler: &Ruler) -> bool {
    tidied(ruler.clone()).is_ok_and(|tidied| tidied == *ruler)
}

/// Whether a reader could take one for the other: in any case and spacing, and whatever alphabet a letter is from.
pub fn same_name(one: &str, other: &str) -> bool {
    looks(&one.to_lowercase()) == looks(&other.to_lowercase())
        || looks(&looks(one).to_lowercase()) == looks(&looks(other).to_lowercase())
}

/// Unicode's confusable skeleton (UTS 39), which drops what cannot be seen.
fn looks(name: &str) -> String {
    let skeleton: String = unicode_security::skeleton(name).collect();
    skeleton.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn names_that_look_alike_are_one_name() {
    for twin in [" ANNA ", "\u{410}nna", "An\u{200b}na", "Ann\u{430}", "\u{391}NN\u{391}", "An\u{ad}na\u{feff}"] {
        assert!(same_name("Anna", twin), "{twin:?}");
    }
    assert!(same_name("Ben", "\u{412}en") && same_name("Old Ben", "Old\u{a0} Ben") && same_name("Ian", "IAN"));
    assert!(same_name("Zoë", "Zoe\u{308}"));
    for other in ["Anne", "Ánna", "Анна", "An na"] {
        assert!(!same_name("Anna", other), "{other:?}");
    }
}
