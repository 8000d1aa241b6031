//! What the two players of a battle have signed, and whether that is an agreement.

use serde::Serialize;
use warmoot_rules::{BattleReport, Finish, Hex};
use warmoot_table::{Game, Pact};

use crate::{
    error::Result,
    formats::to_json,
    game::{Round, revision},
};

#[derive(Clone)]
pub struct Signed<'a> {
    pub pact: &'a Pact,
    pub report: BattleReport,
    pub revision: u32,
}

/// One battle's reports.
pub struct Reports<'a> {
    /// Countersigned; or else what both sides' latest have in common, if that is the outcome.
    pub agreed: Option<Signed<'a>>,
    /// Each side's latest, unless the agreement has answered it.
    pub pending: Vec<Signed<'a>>,
    /// Each side's latest, where the two are the very same.
    pub matched: Vec<Signed<'a>>,
}

impl<'a> Reports<'a> {
    pub fn of(round: &'a Round, hex: Hex) -> Self {
        let war = round.amended();
        let signed = round.pacts().filter_map(|pact| {
            let report = war.report(pact).filter(|report| report.hex == hex)?;
            Some(Signed { pact, report, revision: revision(pact) })
        });
        let signed: Vec<_> = signed.collect();
        let sides = war.campaign.battle_at(hex).into_iter().flat_map(|battle| battle.realms());
        let latest_by = |seat| signed.iter().filter(|it| it.pact.by == seat).max_by_key(|it| it.pact.version);
        let latest: Vec<_> = sides.filter_map(|realm| latest_by(realm.0)).cloned().collect();

        // Of two that neither replaces, the rules take the first.
        let countersigned = || signed.iter().filter(|it| it.pact.countersigned);
        let stands = |it: &&Signed| !countersigned().any(|later| war.supersedes(later.pact, it.pact));
        let mut agreed = countersigned().find(stands).cloned();
        let answered = agreed.as_ref().map(|it| it.revision);
        let mut pending: Vec<_> = latest.into_iter().filter(|it| Some(it.revision) > answered).collect();
        let mut matched = Vec::new();
        if let [one, other] = pending.as_slice()
            && war.campaign.same_outcome(&one.report, &other.report)
        {
            let mut common = one.clone();
            if one.report == other.report {
                matched = std::mem::take(&mut pending);
            } else if let Ok(verdict) = war.campaign.verdict(&one.report) {
                common.report.finish = Finish::Agreed(verdict);
            }
            agreed = Some(common);
        }
        Self { agreed, pending, matched }
    }

    /// The terms of a further report, which amends the agreement if there is one.
    pub fn terms(&self, report: &BattleReport) -> Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Amendment<'a> {
            #[serde(flatten)]
            report: &'a BattleReport,
            revision: u32,
        }
        match &self.agreed {
            Some(agreed) => to_json(&Amendment { report, revision: agreed.revision.saturating_add(1) }),
            None => to_json(report),
        }
    }
}

/// Of each battle that the table has not ruled on.
pub fn unruled(round: &Round) -> impl Iterator<Item = Reports<'_>> {
    let campaign = &round.amended().campaign;
    let hexes = campaign.games().map(|battle| battle.hex);
    hexes.filter(|hex| campaign.ruled_result(*hex).is_none()).map(|hex| Reports::of(round, hex))
}
