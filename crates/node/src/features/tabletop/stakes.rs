//! What a battle on the tabletop means for its campaign.

use warmoot_api::tabletop::{Bill, Sitting, Stakes};
use warmoot_mire::{Battle, Both, Ending, Phase, Side};
use warmoot_rules::{BattleReport, Finish, Hex, RealmId};

use crate::{
    game::Table,
    reading::{agreement::Reports, meeting::Meeting},
};

/// Adds the realms' shields and, once the battle is over, what to report of it.
pub fn add(sitting: &mut Sitting, table: &Table, bill: Bill) {
    let Some(meeting) = Meeting::of(table, bill) else { return };
    sitting.realms = Some(meeting.realms);
    let mire = &mut sitting.mire;
    mire.shields = Both::of(|side| meeting.campaign.ruler(meeting.realms[side]).map(|it| it.shield)).zip();
    if let Bill::Battle { round, hex } = bill
        && let Some(report) = report(&mire.scene.battle, hex, meeting.realms)
    {
        mire.report = Some((Stakes { campaign: table.campaign().to_string(), round, hex }, report));
        let is_signed = table.open_round().is_some_and(|round| Reports::of(table, round, hex).agreed.is_some());
        sitting.settled = !meeting.is_open || is_signed;
    }
}

fn report(battle: &Battle, hex: Hex, realms: Both<RealmId>) -> Option<BattleReport> {
    let Phase::Over(ending) = battle.phase else { return None };
    let finish = match ending {
        Ending::OnPoints => Finish::Points(Side::BOTH.map(|side| battle.score(side).total)),
        Ending::WipedOut(side) => Finish::WipedOut(realms[side]),
        Ending::Conceded(side) => Finish::Conceded(realms[side]),
    };
    let fallen = Side::BOTH.into_iter().filter(|side| battle.general_fell(*side)).map(|side| realms[side]).collect();
    Some(BattleReport { hex, finish, fallen })
}
