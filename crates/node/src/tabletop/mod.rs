//! Army lists and battles of Missives in the Mire, on two devices through a campaign's table or on this one alone.

mod dossier;
mod here;
mod meeting;
mod shared;

use std::path::Path;

use warmoot_api::{
    Reply,
    tabletop::{Answer, Ask, Bill, Mire, Stakes, Venue},
};
use warmoot_lists::{List, MAX_FILE_BYTES};
use warmoot_mire::{Battle, Both, Ending, Phase, Side};
use warmoot_rules::{BattleReport, Finish, Hex, RealmId};

pub use self::shared::{chronicle, duties};
use self::{here::Shelf, meeting::Meeting};
use crate::{
    error::{Result, refusal, require, unknown},
    files,
    home::Home,
    moot::Moot,
};

/// Reads a file from Old World Builder or New Recruit.
pub fn read_list(file: &Path) -> Result<List> {
    warmoot_lists::read(&files::read_at_most(file, MAX_FILE_BYTES >> 20)?).map_err(refusal)
}

pub fn answer(home: &mut Home, ask: Ask) -> Result<Reply> {
    let shelf = Shelf::of(&home.folder);
    let answer = match ask {
        Ask::Fixtures { campaign } => Some(Answer::Fixtures(shared::fixtures(moot(home, &campaign)?))),
        Ask::Challenge { campaign, rival } => shared::challenge(moot(home, &campaign)?, rival).map(|()| None)?,
        Ask::Prepare { campaign, bill, step } => shared::prepare(moot(home, &campaign)?, bill, step).map(|()| None)?,
        Ask::Saved => Some(Answer::Saved(shelf.list()?)),
        Ask::Muster { armies, stakes } => Some(Answer::Mustered(Venue::Here(shelf.muster(*armies, stakes)?))),
        Ask::Forget { id } => shelf.forget(&id).map(|()| None)?,
        Ask::Mire(venue) => Some(Answer::Mire(Box::new(mire(home, &shelf, venue)?))),
        Ask::Play(Venue::Here(id), intent) => shelf.play(&id, &intent).map(|()| None)?,
        Ask::Play(Venue::Shared { campaign, bill }, intent) => {
            shared::play(moot(home, &campaign)?, bill, &intent).map(|()| None)?
        }
        _ => return Err(unknown()),
    };
    Ok(answer.map_or(Reply::Done, Reply::Tabletop))
}

fn moot<'a>(home: &'a mut Home, campaign: &str) -> Result<&'a mut Moot> {
    home.moot(campaign.parse().map_err(|_| refusal("this home has no such campaign"))?)
}

fn mire(home: &mut Home, shelf: &Shelf, venue: Venue) -> Result<Mire> {
    let (scene, me, billed) = match venue {
        Venue::Here(id) => {
            let kept = shelf.load(&id)?;
            let billed = kept.stakes.clone().map(|it| (it.campaign, Bill::Battle { round: it.round, hex: it.hex }));
            (kept.bout().scene(), None, billed)
        }
        Venue::Shared { campaign, bill } => {
            let (bout, me) = shared::watch(moot(home, &campaign)?, bill)?;
            (bout.scene(), Some(me), Some((campaign, bill)))
        }
    };
    let mut mire = Mire { scene, me, shields: None, report: None };
    // A battle on one device outlives its campaign.
    if let Some((campaign, bill)) = billed
        && let Some(meeting) = moot(home, &campaign).ok().and_then(|moot| Meeting::of(&moot.table, bill))
    {
        mire.shields = Both::of(|side| meeting.campaign.ruler(meeting.realms[side]).map(|it| it.shield)).zip();
        if let Bill::Battle { round, hex } = bill {
            mire.report =
                report(&mire.scene.battle, hex, meeting.realms).map(|it| (Stakes { campaign, round, hex }, it));
        }
    }
    Ok(mire)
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

/// A list that can take the field.
fn fielded(list: List) -> Result<List> {
    require(!list.units.is_empty(), "a list needs at least one unit")?;
    list.tidied().map_err(refusal)
}
