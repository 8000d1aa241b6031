//! A campaign before it starts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use warmoot_rules::{Affairs, Campaign, ClubRules, HouseRules, Map, RealmId, Ruler, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// The founder first, unless they take no realm, then the admitted players, with the shields that they will bear.
    pub players: Vec<Ruler>,
    /// Those who wait for this player to let them in.
    pub knocks: Vec<Knock>,
    /// Only the founder has it.
    pub plan: Option<Plan>,
    /// For the founder of a continued campaign, where it goes on from. Only the plan's pace can then be changed.
    pub continues: Option<Box<Campaign>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knock {
    pub ruler: Ruler,
    /// Asks for no seat.
    pub watches: bool,
}

/// What the founder means to start. There is a realm for each Capital on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub map: Map,
    pub settings: Settings,
    pub pace: Pace,
}

/// A plan does not know its edition, so an economy with edition 1's usual figures stands for the edition's own.
impl Plan {
    pub fn house_rules(&self, ruleset: &Ruleset) -> HouseRules {
        HouseRules::from(self.settings.clone()).with_club(ruleset.club.clone())
    }

    /// What to plan, for [`Self::house_rules`] to give these.
    pub fn settings_for(rules: HouseRules) -> Settings {
        rules.with_club(None).settings
    }
}

impl Lobby {
    /// Its player's name, or "seat 5" while it has none.
    pub fn seat_name(&self, realm: RealmId) -> String {
        let player = self.players.get(usize::from(realm.0));
        player.map_or_else(|| format!("seat {}", u32::from(realm.0) + 1), |player| player.name.clone())
    }
}

/// What the founder means to start with besides the [`Plan`]. The default is edition 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Ruleset {
    /// `None` for edition 1, which has no teams either.
    pub club: Option<ClubRules>,
    pub teams: Vec<BTreeSet<RealmId>>,
}

impl Ruleset {
    pub fn new(club: Option<ClubRules>, teams: Vec<BTreeSet<RealmId>>) -> Self {
        Self { teams: if club.is_some() { teams } else { Vec::new() }, club }
    }

    pub fn of(campaign: &Campaign) -> Self {
        Self::new(campaign.house_rules().club, campaign.affairs().teams.clone())
    }

    pub fn affairs(&self) -> Option<Affairs> {
        self.club.clone().map(|rules| Affairs::new(rules).with_teams(self.teams.clone()))
    }
}

/// Deadlines in hours, counted on each device from when it first saw the round open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub hours: Option<u16>,
    /// Apart, because a tabletop battle can take weeks to arrange.
    pub aftermath_hours: Option<u16>,
}
