//! How the teams stand (A7).

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::standing::Standing;
use crate::{Campaign, RealmId};

/// Every number of realms up to 12 divides it, so an average scaled by it is exact.
pub(crate) const SHARES: u64 = 27_720;

/// A team's line of the league table. A realm in no team is a team of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TeamStanding {
    /// Those that are still in the campaign, best first. Never empty.
    pub realms: Vec<Standing>,
    /// How many it started with.
    pub founders: u32,
}

impl Campaign {
    /// Best first.
    pub fn team_standings(&self) -> Vec<TeamStanding> {
        let mut teams: Vec<TeamStanding> = Vec::new();
        for standing in self.standings() {
            let mates = self.affairs().team_of(standing.realm);
            match teams.iter_mut().find(|team| mates.is_some_and(|it| team.members().any(|one| it.contains(&one)))) {
                Some(team) => team.realms.push(standing),
                None => {
                    teams.push(TeamStanding { realms: vec![standing], founders: mates.map_or(1, |it| it.len() as u32) })
                }
            }
        }
        teams.sort_by_key(|team| Reverse(team.merit()));
        teams
    }

    /// Whether it holds enough Capitals to win at once (R4). One with an open battle on it does not count yet.
    pub(crate) fn has_conquered(&self, team: &TeamStanding) -> bool {
        let is_held = |capital| self.owner(capital).is_some_and(|it| team.members().any(|one| one == it));
        let held = self.realms.iter().filter(|it| is_held(it.capital) && !self.is_open(it.capital)).count() as u32;
        let (s, own) = (&self.settings, if team.founders > 1 { team.founders } else { 0 });
        let others = (self.realms.len() as u32).saturating_sub(own);
        s.instant_win && held.saturating_sub(own) * 100 >= s.instant_win_percent * others
    }
}

impl TeamStanding {
    pub fn members(&self) -> impl Iterator<Item = RealmId> {
        self.realms.iter().map(|standing| standing.realm)
    }

    /// The average, such as "14" or "14.5".
    pub fn score(&self) -> String {
        let tenths = (self.merit().0 * 10 + SHARES / 2) / SHARES;
        format!("{}.{}", tenths / 10, tenths % 10).trim_end_matches(".0").into()
    }

    /// The averages of score, battles won and Capitals. Teams of equal merit share a place.
    pub(crate) fn merit(&self) -> (u64, u64, u64) {
        let mean = |part: fn(&Standing) -> u32| {
            self.realms.iter().map(|it| u64::from(part(it))).sum::<u64>() * SHARES / self.realms.len().max(1) as u64
        };
        (mean(|it| it.score), mean(|it| it.battles_won), mean(|it| it.capitals))
    }
}
