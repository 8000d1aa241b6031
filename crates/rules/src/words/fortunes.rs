//! Why things stand as they do: a pursuit, a ruled battle, an exile and the victory. Each is in whole sentences.

use crate::{Campaign, Hex, RealmId, Season, text::list};

impl Campaign {
    /// Each banner that is bound to pursue into this hex (B9).
    pub fn describe_pursuers(&self, hex: Hex) -> Vec<String> {
        let pursuers = self.banners.iter().filter(|banner| banner.pursuit == Some(hex));
        let place = self.place(hex);
        pursuers.map(|it| format!("{} pursues into {place}, with no test.", self.banner_name(it.id))).collect()
    }

    /// The result that the table has imposed on the battle here, if it has.
    pub fn describe_ruled_result(&self, hex: Hex) -> Option<String> {
        let [_, how, generals] = self.ruled_result(hex)?.in_words(self).ok()?;
        Some(format!("The table has ruled on {}: {how}; {generals}.", self.game_title(hex)))
    }

    /// For the player of a realm with no land (R3); `None` for any other, and once the campaign is won.
    pub fn describe_exile(&self, realm: RealmId) -> Option<String> {
        let state = self.realm(realm).filter(|state| state.hq.is_none() && self.winners.is_empty())?;
        let sees_spring =
            matches!(self.date.season, Season::Muster | Season::Winter) || self.date.year < self.settings.years;
        let text = if state.removed {
            "Your realm has been removed from the campaign, and does not come back."
        } else if sees_spring {
            "You have lost your last hex, so you are in exile with no banners. Next Spring you come back with one, \
             in an empty hex on the coast or the map's edge."
        } else {
            "You have lost your last hex, so you are in exile with no banners. The campaign ends before the Spring \
             in which you would come back."
        };
        Some(text.into())
    }

    /// What decided the campaign (R4); `None` until somebody has won it.
    pub fn describe_victory(&self) -> Option<String> {
        let (standings, teams) = (self.standings(), self.team_standings());
        let team = teams.iter().find(|team| team.members().any(|realm| self.winners.contains(&realm)))?;
        if !self.affairs().teams.is_empty() && (team.founders > 1 || !self.has_conquered(team)) {
            let names = list(team.members().map(|realm| self.name(realm)), "and");
            return Some(match teams.len() {
                _ if self.has_conquered(team) => format!("{names} hold enough of the others' Capitals to win at once."),
                1 => "Every rival has left the campaign.".into(),
                _ => format!("The best average score after the last Autumn is that of {names}: {}.", team.score()),
            });
        }
        let winner = standings.iter().find(|it| self.winners.contains(&it.realm))?;
        let (name, score) = (self.name(winner.realm), winner.score);
        if self.has_conquered(team) {
            return Some(format!(
                "{name} holds {} of the {} starting Capitals. Holding {}% of them wins at once, whatever the scores.",
                winner.capitals,
                self.realms.len(),
                self.settings.instant_win_percent
            ));
        }
        let Some(next) = standings.iter().find(|it| it.realm != winner.realm) else {
            return Some("Every rival has left the campaign.".into());
        };
        Some(if score > next.score {
            format!("{name} has the highest score after the last Autumn: {score}.")
        } else if winner.battles_won > next.battles_won {
            format!("The scores are level at {score}, and {name} has won more battles.")
        } else if winner.capitals > next.capitals {
            format!("The scores and the battles won are level, and {name} holds more Capitals.")
        } else {
            "They are level on score, on battles won and on Capitals.".into()
        })
    }
}
