//! A tabletop result in plain words.

use crate::{BattleReport, Campaign, Finish, Refusal};

impl BattleReport {
    /// What a player is asked to sign. `campaign` must still hold the battle.
    pub fn describe(&self, campaign: &Campaign) -> String {
        match self.in_words(campaign) {
            Ok([sides, how, _]) if self.hex.is_for_raid() => format!("{sides} in a raid: {how}."),
            Ok([sides, how, generals]) => format!("{sides} at {}: {how}; {generals}.", campaign.place(self.hex)),
            Err(refusal) => refusal.to_string(),
        }
    }

    /// Who fought, how it ended, and what became of the Generals.
    pub(crate) fn in_words(&self, campaign: &Campaign) -> Result<[String; 3], Refusal> {
        let [first, second] = campaign.check_report(self)?.map(|realm| campaign.name(realm));
        let verdict = Finish::Agreed(campaign.verdict(self)?);
        let [how, result] = [self.finish, verdict].map(|finish| finish.tell(campaign, &first, &second));
        let generals = match self.fallen.iter().collect::<Vec<_>>()[..] {
            [] => "both Generals survived".into(),
            [realm] => format!("{}'s General fell", campaign.name(*realm)),
            _ => "both Generals fell".into(),
        };
        let how = if how == result { how } else { format!("{how}, which is {result}") };
        Ok([format!("{first} against {second}"), how, generals])
    }
}
