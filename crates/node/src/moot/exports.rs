//! The campaign into files, and out of them.

use std::path::Path;

use warmoot_api::{Export, Reply, Said};
use warmoot_rules::chronicle;

use super::{Moot, kept};
use crate::{
    error::{Result, refusal, require},
    files,
    turn_file::{self, Replay, refusals},
};

impl Moot {
    pub(super) fn export(&self, what: Export, file: &Path) -> Result<()> {
        require(self.table.founding().is_some(), "there is nothing to save until you are admitted")?;
        let campaign = || self.open_round().map(|round| &round.state().campaign);
        let bytes = match what {
            Export::TurnFile => turn_file::turn_file(&self.table)?,
            Export::Backup => turn_file::backup(&self.table)?,
            Export::Chronicle => self.chronicle()?.into_bytes(),
            Export::MapSvg => warmoot_atlas::poster(campaign()?, self.name()).into_bytes(),
            Export::MapPng => warmoot_atlas::poster_png(campaign()?, self.name()).map_err(refusal)?,
        };
        files::publish(file, &bytes)
    }

    pub(super) fn chronicle(&self) -> Result<String> {
        let (rounds, campaign) = (self.table.rounds(), &self.open_round()?.state().campaign);
        let mut text = chronicle(campaign, rounds.iter().filter_map(|round| round.close()).flat_map(|it| &it.events));
        let rolls = self.talk().into_iter().filter(|talk| matches!(talk.said, Said::Roll { .. }));
        for (number, roll) in rolls.enumerate() {
            let when = rounds.get(roll.round as usize).map_or(campaign, |round| &round.state().campaign).title();
            let heading = if number == 0 { "\nThe dice roller\n" } else { "" };
            text += &format!("{heading}  {when}. {}\n", roll.tell(campaign));
        }
        Ok(text)
    }

    pub fn import(&mut self, Replay { table, mut refused }: Replay) -> Result<Reply> {
        let verdicts = self.commit(&table.records().cloned().collect::<Vec<_>>(), None)?;
        let new_records = kept(&verdicts).len();
        refused.extend(refusals(verdicts));
        self.caught_up()?;
        Ok(Reply::Imported { campaign: self.table.campaign().to_string(), new_records, refused })
    }
}
