//! What ends a battle or a raid, or leaves it open (B5, B11); and the record of those that have ended (R5).

use std::collections::BTreeMap;

use super::closing::Closing;
use crate::{Affair, Battle, BattleReport, Delay, Fought, Hex, RealmId, Verdict, What};

/// The results that a round's seals bring with them.
#[derive(Clone, Copy, Default)]
pub(super) struct Reports<'a> {
    /// By both sides.
    pub signed: &'a [BattleReport],
    pub claims: &'a [(RealmId, BattleReport)],
}

pub(super) enum Ending {
    Reported(Authority, BattleReport, Verdict),
    Unreported,
    /// That has been noted and told.
    Open,
}

/// Why a result counts.
#[derive(Clone, Copy)]
pub(super) enum Authority {
    Table,
    BothSides,
    OneSide(RealmId),
}

impl Closing<'_> {
    /// Keeps what is reported between two Aftermaths.
    pub(super) fn hear_of_open_battles(&mut self, reports: Reports) {
        for game in self.campaign.games().cloned().collect::<Vec<_>>() {
            let (signed, claims) = (self.signed(&game, reports), self.claims(&game, reports));
            self.with_affairs(|affairs| {
                affairs.fixtures.entry(game.hex).and_modify(|it| (it.agreed, it.claims) = (signed, claims));
            });
        }
    }

    fn is_result(&self, game: &Battle, report: &BattleReport) -> bool {
        report.hex == game.hex && self.campaign.check_report(report).is_ok()
    }

    fn signed(&self, game: &Battle, reports: Reports) -> Option<BattleReport> {
        let earlier = self.campaign.fixture(game.hex).and_then(|fixture| fixture.agreed.as_ref());
        reports.signed.iter().chain(earlier).find(|report| self.is_result(game, report)).cloned()
    }

    /// Each side's latest.
    fn claims(&self, game: &Battle, reports: Reports) -> BTreeMap<RealmId, BattleReport> {
        let Some(fixture) = self.campaign.fixture(game.hex) else { return BTreeMap::new() };
        let are_heard = fixture.is_open || self.campaign.affairs().rules.open_battles;
        let is_heard = |(by, report): &&(RealmId, BattleReport)| {
            are_heard && game.realms().contains(by) && self.is_result(game, report)
        };
        fixture.claims.clone().into_iter().chain(reports.claims.iter().filter(is_heard).cloned()).collect()
    }

    pub(super) fn ending(&mut self, game: &Battle, reports: Reports) -> Ending {
        let (campaign, claims) = (&self.campaign, self.claims(game, reports));
        let held = campaign.fixture(game.hex).into_iter().flat_map(|fixture| &fixture.claims);
        let (was_open, spoken) = (campaign.is_open(game.hex), Vec::from_iter(claims.values()));
        let ruled = campaign.ruled_result(game.hex).map(|report| (Authority::Table, report.clone()));
        let result = ruled.or(self.signed(game, reports).map(|report| (Authority::BothSides, report)));
        let result = result.or_else(|| match spoken[..] {
            [one, other] => campaign.same_outcome(one, other).then(|| (Authority::BothSides, one.clone())),
            // Only what the other side has had a whole round to answer.
            _ => held.map(|(by, report)| (Authority::OneSide(*by), report.clone())).next(),
        });
        if let Some((how, report)) = result
            && let Ok(verdict) = campaign.verdict(&report)
        {
            return Ending::Reported(how, report, verdict);
        }
        let delay = match (claims.keys().copied().collect::<Vec<_>>().as_slice(), was_open) {
            ([by], _) => Some((Delay::Unanswered, Some(*by))),
            (_, true) => None,
            ([], false) => self.postponement(game),
            (_, false) => Some((Delay::Disputed, None)),
        };
        let Some((delay, by)) = delay else { return Ending::Unreported };
        let [first, second] = game.realms();
        let (realm, rival) = if by == Some(second) { (second, first) } else { (first, second) };
        self.tell("B11", Affair::LeftOpen(delay)).by(realm).against(rival).at_game(game.hex);
        self.with_affairs(|affairs| {
            affairs.fixtures.entry(game.hex).and_modify(|it| (it.is_open, it.claims) = (true, claims));
        });
        Ending::Open
    }

    fn postponement(&mut self, game: &Battle) -> Option<(Delay, Option<RealmId>)> {
        let sides = game.sides.iter().map(|side| side.banner);
        let asking: Vec<_> = sides.filter(|id| self.dealt(id.realm, |it| it.postpone.contains(&id.number))).collect();
        match asking[..] {
            [] => None,
            [id] if self.with_affairs(|affairs| affairs.postponers.insert(id.realm)) => {
                Some((Delay::OneAsked, Some(id.realm)))
            }
            [id] => {
                self.tell("B11", Affair::NotPostponed).by(id.realm).at_game(game.hex);
                None
            }
            _ => Some((Delay::BothAsked, None)),
        }
    }

    pub(super) fn tell_result(&mut self, game: &Battle, how: Authority, report: &BattleReport) {
        let [first, second] = game.realms();
        let (rule, what, [realm, rival]) = match how {
            Authority::Table => ("B5", What::Judged(report.finish), [first, second]),
            Authority::BothSides => ("B5", What::Reported(report.finish), [first, second]),
            Authority::OneSide(by) => {
                let realms = if by == first { [first, second] } else { [second, first] };
                ("B11", What::Affair(Affair::Unanswered(report.finish)), realms)
            }
        };
        self.log(rule, what).by(realm).against(rival).at_game(game.hex);
    }

    /// Adds it to the record, and tells of any glory.
    pub(super) fn record(&mut self, game: &Battle, verdict: Verdict, by_dice: bool) {
        let Some(date) = self.campaign.fixture(game.hex).map(|fixture| fixture.drawn) else { return };
        let (winner, victory) = match verdict {
            Verdict::Won(winner, victory) => (Some(winner), Some(victory)),
            Verdict::Draw => (None, None),
        };
        let (hex, rules) = (Some(game.hex).filter(|hex| !hex.is_for_raid()), &self.campaign.affairs().rules);
        let is_glorious = !by_dice && rules.win_score > 0 && (hex.is_some() || rules.raid_score > 0);
        let before = winner.filter(|_| is_glorious).map(|winner| (winner, self.campaign.glory(winner)));
        let fought = Fought { date, hex, realms: game.realms(), winner, victory, by_dice };
        self.with_affairs(|affairs| affairs.results.push(fought));
        if let Some((winner, before)) = before {
            self.tell("R5", Affair::Glory(self.campaign.glory(winner) - before)).by(winner).hex = hex;
        }
    }

    /// The battle or raid waits no longer.
    pub(super) fn strike_off(&mut self, hex: Hex) {
        self.campaign.battles.retain(|battle| battle.hex != hex);
        self.with_affairs(|affairs| {
            affairs.raids.retain(|raid| raid.hex != hex);
            affairs.fixtures.remove(&hex);
        });
    }
}
