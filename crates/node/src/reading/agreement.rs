//! What the two players of a battle have signed, and whether that is an agreement.

use serde::Serialize;
use warmoot_rules::{BattleReport, Finish, Hex, RealmId};
use warmoot_table::{Author, Game, Pact};

use super::sidelines::Sidelines;
use crate::{
    error::Result,
    formats::to_json,
    game::{Round, Table, revision},
};

#[derive(Clone)]
pub struct Signed<'a> {
    pub by: RealmId,
    pub partner: RealmId,
    /// `None` for a stand-in's.
    pub pact: Option<&'a Pact>,
    pub report: BattleReport,
    pub revision: u32,
}

impl Signed<'_> {
    pub fn is_countersigned(&self) -> bool {
        self.pact.is_some_and(|pact| pact.countersigned)
    }
}

/// One battle's reports.
pub struct Reports<'a> {
    /// Countersigned; or else what both sides' latest have in common, if that is the outcome.
    pub agreed: Option<Signed<'a>>,
    /// Each side's latest, unless the agreement has answered it.
    pub pending: Vec<Signed<'a>>,
    /// Each side's latest, where the two are the very same.
    pub matched: Vec<Signed<'a>>,
    /// Who has signed for a side that has not itself.
    pub stand_ins: Vec<(RealmId, Author)>,
}

impl<'a> Reports<'a> {
    pub fn of(table: &Table, round: &'a Round, hex: Hex) -> Self {
        let war = round.amended();
        let signed = round.pacts().filter_map(|pact| {
            let report = war.report(pact).filter(|report| report.hex == hex)?;
            let (by, partner) = (RealmId(pact.by), RealmId(pact.partner));
            Some((pact, Signed { by, partner, pact: Some(pact), report, revision: revision(pact) }))
        });
        let signed: Vec<_> = signed.collect();
        let sides = war.campaign.battle_at(hex).into_iter().flat_map(|battle| battle.realms());
        let latest_by = |realm| signed.iter().filter(|(_, it)| it.by == realm).max_by_key(|(pact, _)| pact.version);
        let mut latest: Vec<_> = sides.filter_map(latest_by).map(|(_, it)| it.clone()).collect();

        // Of two that neither replaces, the rules take the first.
        let countersigned = || signed.iter().filter(|(pact, _)| pact.countersigned);
        let stands = |pact: &Pact| !countersigned().any(|(later, _)| war.supersedes(later, pact));
        let mut agreed = countersigned().find(|(pact, _)| stands(pact)).map(|(_, it)| it.clone());
        let stand_ins = if agreed.is_none() { fill_vacancies(table, round, hex, &mut latest) } else { Vec::new() };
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
        Self { agreed, pending, matched, stand_ins }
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

/// Adds a stand-in's report for each side that has none. Of several, one that agrees with the other side comes first.
fn fill_vacancies(table: &Table, round: &Round, hex: Hex, latest: &mut Vec<Signed>) -> Vec<(RealmId, Author)> {
    let (campaign, sidelines, mut stand_ins) =
        (&round.amended().campaign, Sidelines::of(table, round, hex), Vec::new());
    let Some([first, second]) = campaign.battle_at(hex).map(|battle| battle.realms()) else { return stand_ins };
    let has_spoken =
        |realm| campaign.fixture(hex).is_some_and(|it| it.agreed.is_some() || it.claims.contains_key(&realm));
    for (by, partner) in [(first, second), (second, first)] {
        let agrees = |report| latest.iter().any(|other| campaign.same_outcome(&other.report, report));
        let chosen = sidelines.stand_ins(by).into_iter().min_by_key(|(_, report)| !agrees(report));
        if let Some((author, report)) = chosen.filter(|_| !has_spoken(by) && latest.iter().all(|it| it.by != by)) {
            latest.push(Signed { by, partner, pact: None, report: report.clone(), revision: 0 });
            stand_ins.push((by, author));
        }
    }
    latest.sort_by_key(|it| it.by);
    stand_ins
}

/// Of each battle that the table has not ruled on.
pub fn unruled<'a>(table: &'a Table, round: &'a Round) -> impl Iterator<Item = Reports<'a>> {
    let campaign = &round.amended().campaign;
    let hexes = campaign.games().map(|battle| battle.hex);
    hexes.filter(|hex| campaign.ruled_result(*hex).is_none()).map(|hex| Reports::of(table, round, hex))
}
