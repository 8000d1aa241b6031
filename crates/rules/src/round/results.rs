//! Who won, and what they take (B5, B6, B10).

use super::{
    closing::Closing,
    open_battles::{Ending, Reports},
};
use crate::{
    ArtefactKind, BannerId, Battle, BattleReport, Fallback, Finish, Hex, Side, Verdict, Victory, What, dice::Roll,
};

/// A banner that must leave the field.
pub(super) struct Beaten {
    pub id: BannerId,
    /// `None` after a draw.
    pub by: Option<(BannerId, Victory)>,
}

impl Closing<'_> {
    pub(super) fn fight(&mut self, reports: Reports) -> Vec<Beaten> {
        let mut beaten = Vec::new();
        for battle in self.campaign.battles.clone() {
            let result = match self.ending(&battle, reports) {
                Ending::Open => continue,
                Ending::Reported(how, report, verdict) => Some((how, report, verdict)),
                Ending::Unreported => None,
            };
            battle.sides.iter().filter(|side| side.train).for_each(|side| self.use_train(side, battle.hex));
            let verdict = match &result {
                Some((how, report, verdict)) => {
                    self.tell_result(&battle, *how, report);
                    *verdict
                }
                None => self.auto_resolve(&battle),
            };
            beaten.extend(self.settle(&battle, verdict, result.as_ref().map(|(_, report, _)| report)));
            self.strike_off(battle.hex);
        }
        self.move_hqs();
        beaten
    }

    fn use_train(&mut self, side: &Side, hex: Hex) {
        let id = side.banner;
        match self.decided(id.realm, |it| it.train_choices.get(&id.number).copied()) {
            Some(choice) => self.log("B10", What::TrainUsed(choice)),
            None => self.log_default(id.realm, Fallback::TrainChoice),
        }
        .of(id)
        .at(hex);
    }

    fn auto_resolve(&mut self, battle: &Battle) -> Verdict {
        let [first, second] = battle.realms();
        let absent = battle.realms().iter().any(|realm| !self.sealed.contains_key(realm));
        self.log("C4", What::Defaulted { to: Fallback::AutoResolve, absent }).by(first).against(second).at(battle.hex);

        let bonuses = self.campaign.auto_bonuses(battle.sides.each_ref().map(|side| side.points));
        let dice = battle.sides.each_ref().map(|side| [(); 2].map(|()| self.d6(Roll::Battle(side.banner))));
        self.log("B6", What::AutoResolved { bonuses }).by(first).against(second).at(battle.hex).rolling(dice.concat());
        let [a, b] = [dice[0][0] + dice[0][1] + bonuses[0], dice[1][0] + dice[1][1] + bonuses[1]];
        let s = &self.campaign.settings;
        Victory::best([s.auto_minor, s.auto_major, s.auto_crushing, s.auto_massacre].map(|need| a.abs_diff(b) >= need))
            .map_or(Verdict::Draw, |victory| Verdict::Won(if a > b { first } else { second }, victory))
    }

    fn settle(&mut self, battle: &Battle, verdict: Verdict, report: Option<&BattleReport>) -> Vec<Beaten> {
        let (hex, rule) = (battle.hex, if report.is_some() { "B5" } else { "B6" });
        let mut fallen = Vec::from_iter(report.into_iter().flat_map(|report| report.fallen.iter().copied()));
        let won = match verdict {
            Verdict::Won(realm, victory) => battle.sides_for(realm).map(|sides| (sides, victory)),
            Verdict::Draw => None,
        };
        let Some(([winner, loser], victory)) = won else {
            let [first, second] = battle.realms();
            self.log(rule, What::Drawn).by(first).against(second).at(hex);
            self.record(battle, verdict, report.is_none());
            self.record_generals(battle, report);
            self.judge_generals(battle, verdict, &fallen);
            let leaving = battle.sides.iter().filter(|side| Some(side.banner.realm) != battle.defender);
            return leaving.map(|side| Beaten { id: side.banner, by: None }).collect();
        };
        let (winner, loser, had_train) = (winner.banner, loser.banner, loser.train);
        self.log(rule, What::Won(victory)).of(winner).against(loser.realm).at(hex);
        self.with_realm(winner.realm, |state| state.battles_won += 1);
        self.record(battle, verdict, report.is_none());
        self.record_generals(battle, report);
        let survived = match report {
            Some(report) => !report.fallen.contains(&loser.realm),
            None => self.roll_for_general(loser, hex),
        };
        fallen.extend((!survived).then_some(loser.realm));
        self.judge_generals(battle, verdict, &fallen);
        self.lose_company(loser);
        self.occupy(winner, "B7");

        if victory >= Victory::Major {
            self.empower(winner.realm, ArtefactKind::Weapon);
        }
        if victory >= Victory::Crushing
            && survived
            && !report.is_some_and(|it| matches!(it.finish, Finish::Conceded(_)))
        {
            self.empower(loser.realm, ArtefactKind::Talisman);
        }
        // The train on the sheet may have been paid off while the battle stayed open (B11).
        if self.with_banner(loser, |banner| std::mem::take(&mut banner.train)) || had_train {
            let bounty = self.campaign.settings.train_bounty;
            self.with_realm(winner.realm, |state| state.windfalls += bounty);
            self.log("B10", What::TrainCaptured { bounty }).of(winner).against(loser.realm).at(hex);
            self.empower(winner.realm, ArtefactKind::Armour);
        }
        vec![Beaten { id: loser, by: Some((winner, victory)) }]
    }

    fn record_generals(&mut self, battle: &Battle, report: Option<&BattleReport>) {
        let Some(report) = report else { return };
        for side in &battle.sides {
            let survived = !report.fallen.contains(&side.banner.realm);
            self.log("B5", What::General { survived }).of(side.banner).at(battle.hex);
        }
    }

    fn roll_for_general(&mut self, id: BannerId, hex: Hex) -> bool {
        let die = self.d6(Roll::General(id));
        let survived = die >= self.campaign.settings.general_need;
        self.log("B6", What::General { survived }).of(id).at(hex).rolling([die]);
        survived
    }
}
