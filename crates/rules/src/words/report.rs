//! Typing a tabletop result.

use super::Words;
use crate::{BattleReport, Campaign, Finish, Refusal, Verdict, Victory, refusal::require, text::list};

impl BattleReport {
    /// Reads `C3 draw`, `C3 major Anna` (or minor, crushing, massacre; Anna won), `C3 points Anna 900 Ben 450`,
    /// `C3 conceded Ben` or `C3 wiped-out Ben`, followed by `fallen NAME` for each General who fell. A raid
    /// has `raid Anna` in place of the hex.
    pub fn parse(campaign: &Campaign, words: &str) -> Result<Self, Refusal> {
        let words = &mut Words::new(words);
        let mut report = Self { hex: words.game(campaign)?, finish: Finish::Agreed(Verdict::Draw), fallen: [].into() };
        let realms = campaign.check_report(&report)?;
        let won = |victory, words: &mut Words| Ok(Finish::Agreed(Verdict::Won(words.realm(campaign)?, victory)));
        let kinds = ["draw", "minor", "major", "crushing", "massacre", "points", "conceded", "wiped-out"];
        report.finish = match words.one_of(&kinds, |it| it)? {
            "minor" => won(Victory::Minor, words)?,
            "major" => won(Victory::Major, words)?,
            "crushing" => won(Victory::Crushing, words)?,
            "massacre" => won(Victory::Massacre, words)?,
            "conceded" => Finish::Conceded(words.realm(campaign)?),
            "wiped-out" => Finish::WipedOut(words.realm(campaign)?),
            "points" => {
                let mut score = || Ok((words.realm(campaign)?, words.figure("victory points")?));
                let mut scores = [score()?, score()?];
                scores.sort();
                require(scores.map(|(realm, _)| realm) == realms, "B5", || {
                    format!("Give the points of {}", list(realms.map(|realm| campaign.name(realm)), "and"))
                })?;
                Finish::Points(scores.map(|(_, points)| points))
            }
            _ => report.finish,
        };
        while !words.is_done() {
            words.one_of(&["fallen"], |it| it)?;
            report.fallen.insert(words.realm(campaign)?);
        }
        campaign.check_report(&report).map(|_| report)
    }
}
