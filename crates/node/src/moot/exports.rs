//! The campaign as files.

use std::path::Path;

use warmoot_api::{Export, Said};
use warmoot_rules::{chronicle, economy::ledger_csv};

use super::Moot;
use crate::{
    error::{Result, refusal, require, unknown},
    files, turn_file,
};

impl Moot {
    pub(super) fn export(&mut self, what: Export, file: &Path) -> Result<()> {
        if let Some((join, _)) = self.our_knock().filter(|_| what == Export::TurnFile) {
            return files::publish(file, &turn_file::knock_file(&join)?);
        }
        require(self.table.founding().is_some(), "there is nothing to save until you are admitted")?;
        let campaign = || self.open_round().map(|round| &round.amended().campaign);
        let bytes = match what {
            Export::TurnFile => turn_file::turn_file(&self.table)?,
            Export::Backup => turn_file::backup(&self.table)?,
            Export::Chronicle => self.chronicle()?.into_bytes(),
            Export::MapSvg => warmoot_atlas::poster(campaign()?, self.name()).into_bytes(),
            Export::MapPng => warmoot_atlas::poster_png(campaign()?, self.name()).map_err(refusal)?,
            Export::Ledger => {
                require(campaign()?.estates().is_some(), "this campaign was founded without the resource economy")?;
                let closes = self.table.rounds().iter().filter_map(|round| round.close());
                ledger_csv(campaign()?, closes.flat_map(|it| &it.events)).into_bytes()
            }
            _ => return Err(unknown()),
        };
        files::publish(file, &bytes)?;
        let posted = if what == Export::TurnFile { self.signed_here().count() } else { self.notes.posted };
        self.note(|notes| notes.posted = posted)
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
        Ok(text + &crate::tabletop::chronicle(&self.table, self.keys().ok()))
    }
}
