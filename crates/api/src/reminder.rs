//! A nudge for the group chat.

use warmoot_rules::{RealmId, plain};

use crate::{Awaited, Briefing, Play};

impl Play {
    /// Who is awaited and by when, ready to paste. `None` if nobody is.
    pub fn reminder(&self, campaign: &str, now: u64) -> Option<String> {
        Briefing::default().reminder(self, campaign, now, false)
    }

    fn names(&self, realms: &[RealmId]) -> String {
        realms.iter().map(|it| self.campaign.name(*it)).collect::<Vec<_>>().join(", ")
    }
}

impl Briefing {
    /// As [`Play::reminder`], with who has gone on. `by_file` asks for turn files.
    pub fn reminder(&self, play: &Play, campaign: &str, now: u64, by_file: bool) -> Option<String> {
        let wait = match (&play.awaited, by_file) {
            (Awaited::Seals(realms), false) => format!("Waiting for {} to open Warmoot and seal.", play.names(realms)),
            (Awaited::Seals(realms), true) => {
                format!("Waiting for {} to seal and post a turn file.", play.names(realms))
            }
            (Awaited::Apps(realms), false) => {
                format!("The seals are in. {}: please open Warmoot for a minute.", play.names(realms))
            }
            (Awaited::Apps(realms), true) => {
                format!(
                    "The seals are in. {}: please open the newest turn file, and post one back.",
                    play.names(realms)
                )
            }
            (Awaited::Nobody | Awaited::Halted(_), _) => return None,
        };
        let mut sentences = vec![format!("{}, {}.", plain(campaign), play.campaign.title()), wait];
        sentences.extend(self.going_on(play));
        sentences.extend(self.battle_notes(play));
        sentences.extend(play.deadline.map(|deadline| match deadline.saturating_sub(now).div_ceil(3600) {
            0 => "The deadline has passed.".into(),
            1 => "The deadline is within the hour.".into(),
            hours => format!("The deadline is in about {hours} hours."),
        }));
        sentences.extend((play.open_motions > self.motions_on.len()).then(|| "There is a motion to vote on.".into()));
        Some(sentences.join(" "))
    }

    /// Who has gone on without the others, and how many more it takes.
    pub fn going_on(&self, play: &Play) -> Option<String> {
        let have = if self.gone_on.len() == 1 { "has" } else { "have" };
        let more = match self.more_to_go_on {
            0 => return None,
            1 => "1 more player goes on".into(),
            more => format!("{more} more players go on"),
        };
        Some(format!("{} {have} stopped waiting. The round opens once {more} too.", play.names(&self.gone_on)))
    }

    /// As [`Play::outlook`], knowing which reports are stand-ins'.
    pub fn outlook(&self, play: &Play, battle: &warmoot_rules::Battle) -> &'static str {
        play.outlook_with(&self.vacancies, battle)
    }

    /// As [`Play::battle_notes`], and the open motions about battles.
    pub fn battle_notes(&self, play: &Play) -> Vec<String> {
        let motions = self
            .motions_on
            .iter()
            .map(|hex| format!("A motion about {} is open for votes.", play.campaign.game_name(*hex)));
        play.battle_notes_with(&self.vacancies).into_iter().chain(motions).chain(self.upholding(play)).collect()
    }

    /// Whose votes the round waits for, so that a signed result stands.
    pub fn upholding(&self, play: &Play) -> Option<String> {
        let voters = Some(play.names(&self.to_uphold)).filter(|names| !names.is_empty())?;
        Some(format!(
            "A result that both players signed needs votes from among {voters}. An app gives that by itself as it \
             catches up, but an older Warmoot lists it under motions, for its player to vote aye."
        ))
    }
}
