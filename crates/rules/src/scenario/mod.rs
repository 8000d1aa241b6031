//! Scenario files: a position, decisions and scripted dice in TOML. `docs/scenarios.md` gives the format.

mod board;
mod file;
mod opening;
mod outcome;

pub use file::ScenarioError;
pub use opening::{Opening, opening};
pub use outcome::{Outcome, RealmOutcome};

use self::{
    board::Board,
    file::{File, Step},
};
use crate::{BattleReport, Decree, Event, Phase, Submissions};

/// Plays a scenario. A result that differs from `[expect]` is no error: see [`Outcome::mismatches`].
pub fn adjudicate(text: &str) -> Result<Outcome, ScenarioError> {
    run(File::read(text)?).map_err(ScenarioError)
}

fn run(file: File) -> Result<Outcome, String> {
    let mut position = Board::new(&file)?;
    let mut first = Step { rulings: file.rulings, decide: file.decide, expect: file.expect, ..Step::default() };
    for (name, banner) in &file.banners {
        if let Some((order, id)) = banner.order.as_ref().zip(position.banners.get(name)) {
            let words = format!("{} {order}", id.number);
            let realm = position.campaign.name(id.realm);
            first.decide.entry(realm).or_default().push(words);
        }
    }
    let stop_at_sheets = position.campaign.phase() == Phase::Orders && file.then.is_empty() && !file.play_on;

    let (mut events, mut mismatches) = (Vec::new(), Vec::new());
    let numbered = !file.then.is_empty();
    for (number, round) in (1..).zip([first].into_iter().chain(file.then)) {
        let label = if numbered { format!("round {number}: ") } else { String::new() };
        let happened = position.play(&round, stop_at_sheets).map_err(|fault| format!("{label}{fault}"))?;
        let differences = Outcome::of(&position, &happened).differences(&round.expect);
        mismatches
            .extend(differences.map_err(|fault| format!("{label}{fault}"))?.iter().map(|it| format!("{label}{it}")));
        events.extend(happened);
    }
    Ok(Outcome { mismatches, ..Outcome::of(&position, &events) })
}

impl Board {
    fn play(&mut self, round: &Step, stop_at_sheets: bool) -> Result<Vec<Event>, String> {
        let mut events = Vec::new();
        for line in &round.rulings {
            let decree = Decree::read(&self.campaign, line).map_err(|it| format!("{line:?}: {}", it.reason))?;
            let (campaign, ruled) = self.campaign.decreed(&decree);
            self.campaign = campaign;
            events.extend(ruled);
        }
        let campaign = &self.campaign;
        let mut submissions = Submissions::default();
        for (name, lines) in &round.decide {
            let realm = self.realm(name)?;
            let written = submissions.dispatches.entry(realm).or_default();
            for line in lines {
                written.write(campaign, realm, line).map_err(|it| format!("{name}'s {line:?}: {}", it.reason))?;
            }
        }
        let report =
            |line: &String| BattleReport::parse(campaign, line).map_err(|it| format!("{line:?}: {}", it.reason));
        submissions.reports = round.reports.iter().map(report).collect::<Result<_, _>>()?;
        for (name, lines) in &round.claims {
            for line in lines {
                submissions.claims.push((self.realm(name)?, report(line)?));
            }
        }
        let (next, happened) = if stop_at_sheets {
            campaign.resolve_orders(&submissions, &mut self.dice)
        } else {
            campaign.close(&submissions, &mut self.dice)
        };
        self.campaign = next;
        events.extend(happened);
        Ok(events)
    }
}
