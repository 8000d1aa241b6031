//! Judging a tabletop result (B5).

use crate::{BattleReport, Campaign, Finish, Hex, RealmId, Refusal, Settings, Verdict, Victory, refusal::require};

impl Campaign {
    /// The two realms that must sign this report.
    pub fn check_report(&self, report: &BattleReport) -> Result<[RealmId; 2], Refusal> {
        let hex = report.hex;
        let battle = self.battle_at(hex).ok_or_else(|| Refusal::new("B5", no_game(hex)))?;
        let realms = battle.realms();
        let named = match report.finish {
            Finish::Agreed(Verdict::Won(realm, _)) | Finish::WipedOut(realm) | Finish::Conceded(realm) => Some(realm),
            Finish::Agreed(Verdict::Draw) | Finish::Points(_) => None,
        };
        for realm in named.iter().chain(&report.fallen) {
            require(realms.contains(realm), "B5", || {
                let place = if hex.is_for_raid() { "in that raid".into() } else { format!("at {hex}") };
                format!("{} did not fight {place}", self.name(*realm))
            })?;
        }
        Ok(realms)
    }

    /// Whether the rules make the same of both, as of "900 to 450" and the victory that those points give.
    pub fn same_outcome(&self, one: &BattleReport, other: &BattleReport) -> bool {
        let conceded = |report: &BattleReport| matches!(report.finish, Finish::Conceded(_));
        one.hex == other.hex
            && one.fallen == other.fallen
            && conceded(one) == conceded(other)
            && self.verdict(one) == self.verdict(other)
    }

    /// What a report comes to.
    pub fn verdict(&self, report: &BattleReport) -> Result<Verdict, Refusal> {
        let [first, second] = self.check_report(report)?;
        Ok(match report.finish {
            Finish::Agreed(verdict) => verdict,
            Finish::WipedOut(loser) | Finish::Conceded(loser) => {
                Verdict::Won(if loser == first { second } else { first }, Victory::Massacre)
            }
            Finish::Points([a, b]) => victory(&self.settings, a.max(b), a.min(b))
                .map_or(Verdict::Draw, |victory| Verdict::Won(if a > b { first } else { second }, victory)),
        })
    }
}

pub(super) fn no_game(hex: Hex) -> String {
    if hex.is_for_raid() { "There is no such raid".into() } else { format!("There is no battle at {hex}") }
}

fn victory(s: &Settings, high: u32, low: u32) -> Option<Victory> {
    let margin = high - low;
    let crushing =
        margin >= s.crushing_margin && u64::from(high) * 100 >= u64::from(low) * u64::from(s.crushing_percent);
    let reached =
        [margin >= s.minor_margin, margin >= s.major_margin, crushing, crushing && margin >= s.massacre_margin];
    Victory::best(reached)
}
