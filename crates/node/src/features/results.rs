//! Making a result that both players signed stand.
//!
//! The rules apply a report only if a seal cites its countersign. Where none does, the apps move and vote the same
//! result as a ruling, and hold their witnesses until it has carried.

use warmoot_api::Proposal;
use warmoot_rules::{BattleReport, Ruling};
use warmoot_table::{Debate, Fate, Game, Motion, Pact, Record, SeatKeys, Step};

use crate::{
    game::{Round, Table, Terms},
    reading::{
        agenda::{self, is_automatic},
        agreement::unruled,
    },
};

/// The countersigns, motions and votes that this seat owes.
pub fn uphold(table: &Table, keys: &SeatKeys, deadline_passed: bool) -> Vec<Record> {
    let Some(round) = table.open_round().filter(|round| !round.is_backed()) else { return Vec::new() };
    let mut records = Vec::new();
    for reports in unruled(table, round) {
        // An app never signs for its player what only their stand-in has.
        let matched = reports.matched.iter().filter(|_| reports.stand_ins.is_empty());
        records.extend(matched.filter_map(|it| table.countersign(keys, it.pact?)));
        // Not before this app would close the round, since a ruling ends the two players' chance to amend.
        let Some(agreed) = reports.agreed.filter(|it| would_be_lost(round, &it.report, deadline_passed)) else {
            continue;
        };
        let moved = motions_for(table, round, &agreed.report);
        let is_spent = |it: &Debate| is_automatic(it) && (it.fate == Fate::Defeated || it.mover == keys.author());
        // Apps that moved it at the same time all come round to the first. A nay from before the two agreed was cast on
        // another question.
        if let Some(first) = moved.iter().find(|it| it.fate == Fate::Open) {
            records.extend(table.vote(keys, first.id, true));
        } else if !moved.iter().any(is_spent) {
            let proposal = Proposal::Rule(Ruling::Battle(agreed.report));
            let terms = Terms::new(proposal, String::new(), round.state().campaign.date);
            let Ok(terms) = agenda::automatic(&terms) else { continue };
            let motion = table.propose(keys, Motion { step: Step::Nothing, terms });
            let vote = motion.as_ref().and_then(|motion| table.vote(keys, motion.id(), true));
            records.extend(motion.into_iter().chain(vote));
        }
    }
    records
}

/// The open motion that can still save a signed result which the round would close without.
pub fn awaited_ruling(table: &Table, deadline_passed: bool) -> Option<Debate> {
    let round = table.open_round().filter(|round| !round.is_backed())?;
    let lost =
        unruled(table, round).filter_map(|it| it.agreed).filter(|it| would_be_lost(round, &it.report, deadline_passed));
    lost.flat_map(|agreed| motions_for(table, round, &agreed.report)).find(|it| it.fate == Fate::Open)
}

fn would_be_lost(round: &Round, agreed: &BattleReport, deadline_passed: bool) -> bool {
    let war = round.amended();
    let Some(cited) = round.pacts_in_view(deadline_passed).filter(|_| !round.is_rewinding()) else { return false };
    let signed = || cited.iter().filter(|pact| pact.countersigned);
    // Edition 1 takes the first, even if another amends it.
    let stands = |pact: &&Pact| !war.hears_claims() || !signed().any(|later| war.supersedes(later, pact));
    let applied = signed().filter(stands).filter_map(|pact| war.report(pact)).find(|report| report.hex == agreed.hex);
    !applied.is_some_and(|applied| war.campaign.same_outcome(&applied, agreed))
}

/// This round's motions that would rule just so, oldest first.
fn motions_for(table: &Table, round: &Round, agreed: &BattleReport) -> Vec<Debate> {
    let rules_so = |debate: &Debate| match agenda::terms(table, debate).map(|terms| terms.proposal) {
        Some(Proposal::Rule(Ruling::Battle(ruled))) => round.amended().campaign.same_outcome(&ruled, agreed),
        _ => false,
    };
    table.debates().into_iter().filter(|it| it.round as usize == round.number() && rules_so(it)).collect()
}
