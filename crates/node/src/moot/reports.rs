//! Tabletop results. One counts only if a seal made after its countersigning cites it, so the refusals here keep
//! players from sealing away a result that they meant to agree.

use warmoot_api::Report;
use warmoot_rules::{BattleReport, RealmId};
use warmoot_table::Pact;

use super::Moot;
use crate::{
    error::{Result, refusal, require},
    game::{Round, to_json},
};

/// For each battle, the agreed report, or else each side's latest.
fn standing(round: &Round) -> Vec<(&Pact, BattleReport)> {
    let sound: Vec<_> = round.pacts().filter_map(|pact| Some((pact, round.amended().report(pact)?))).collect();
    let stands = |(pact, report): &&(&Pact, BattleReport)| {
        let rivals = || sound.iter().filter(|(_, other)| other.hex == report.hex).map(|(pact, _)| *pact);
        let latest = rivals().filter(|other| other.by == pact.by).max_by_key(|other| other.version);
        rivals().find(|other| other.countersigned).or(latest) == Some(pact)
    };
    sound.iter().filter(stands).cloned().collect()
}

pub fn reports(round: &Round) -> Vec<Report> {
    let view = |(pact, report): (&Pact, _)| Report { report, by: RealmId(pact.by), countersigned: pact.countersigned };
    standing(round).into_iter().map(view).collect()
}

/// The reports that nobody has countersigned or answered with one of their own.
fn unanswered(round: &Round) -> impl Iterator<Item = (&Pact, BattleReport)> {
    let all = standing(round);
    let alone = |report: &BattleReport| all.iter().filter(|(_, other)| other.hex == report.hex).count() == 1;
    let open: Vec<_> = all.iter().filter(|(pact, report)| !pact.countersigned && alone(report)).cloned().collect();
    open.into_iter()
}

impl Moot {
    /// The opponent in a battle whose result can still be agreed.
    fn opponent(&self, number: u32, report: &BattleReport) -> Result<(&Round, RealmId)> {
        let (round, me) = self.playing(number)?;
        let fought = round.amended().campaign.check_report(report).map_err(refusal)?;
        let opponent = fought.into_iter().find(|realm| *realm != me).filter(|_| fought.contains(&me));
        let opponent = opponent.ok_or_else(|| refusal("only the two who fought a battle can report it"))?;
        require(round.roster().player(opponent.0).is_some(), "a battle against a bot is settled by the dice")?;
        let agreed = standing(round).iter().any(|(pact, other)| pact.countersigned && other.hex == report.hex);
        require(!agreed, "you have both signed this battle's result already")?;
        let in_time = fought.iter().any(|realm| round.seals_by(realm.0) == 0) && !round.is_decided();
        require(in_time, "it is too late to report this battle: the dice will settle it")?;
        Ok((round, opponent))
    }

    /// Reporting what the opponent has reported is agreeing to it.
    pub(super) fn report(&mut self, number: u32, report: &BattleReport) -> Result<()> {
        let (round, opponent) = self.opponent(number, report)?;
        if standing(round).iter().any(|(pact, theirs)| pact.by == opponent.0 && theirs == report) {
            return self.countersign(number, report);
        }
        self.publish(&Vec::from_iter(self.table.report(self.keys()?, opponent.0, to_json(report))))
    }

    pub(super) fn countersign(&mut self, number: u32, report: &BattleReport) -> Result<()> {
        let (round, opponent) = self.opponent(number, report)?;
        let theirs = standing(round).into_iter().find(|(pact, theirs)| pact.by == opponent.0 && theirs == report);
        let (pact, _) = theirs.ok_or_else(|| refusal("that is not your opponent's latest report"))?;
        self.publish(&Vec::from_iter(self.table.countersign(self.keys()?, pact)))
    }

    /// Our report to an opponent who has sealed without it, so that only our own seal can still cite it.
    pub(super) fn awaits_countersign(&self, round: &Round, me: RealmId) -> Option<(RealmId, BattleReport)> {
        let mut ours = unanswered(round).filter(|(pact, _)| pact.by == me.0 && round.seals_by(me.0) == 0);
        ours.find(|(pact, _)| round.seals_by(pact.partner) > 0).map(|(pact, report)| (RealmId(pact.partner), report))
    }

    pub(super) fn reports_settled(&self, round: &Round, me: RealmId) -> Result<()> {
        let campaign = &round.amended().campaign;
        if let Some((pact, report)) = unanswered(round).find(|(pact, _)| pact.partner == me.0) {
            let (name, hex) = (campaign.name(RealmId(pact.by)), report.hex);
            return Err(refusal(format!(
                "{name} has reported the battle at {hex}: countersign it or report it yourself"
            )));
        }
        match self.awaits_countersign(round, me).filter(|_| !self.deadline_passed()) {
            None => Ok(()),
            Some((opponent, report)) => Err(refusal(format!(
                "{} has yet to countersign the battle at {}: wait, or go on without them and the dice will settle it",
                campaign.name(opponent),
                report.hex,
            ))),
        }
    }
}
