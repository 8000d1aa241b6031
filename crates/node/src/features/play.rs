//! Drafting, sealing and going on.

use warmoot_api::Cause;
use warmoot_rules::{Decisions, Dispatch, RealmId};
use warmoot_table::{CannotSeal, Record};

use super::{
    chair::Chair,
    reports, stand_ins,
    waiting::{deadline_passed, only_stragglers},
};
use crate::{
    error::{Result, because, refusal, require},
    formats::{fellowship::next_revision, notes::Draft, to_json},
    game::Round,
    signer::Deed,
};

/// Whether our seal holds decisions of which this device has no copy, as after a restore.
pub fn sealed_unseen(chair: &Chair, round: &Round) -> bool {
    let Some((keys, me)) = chair.keys().ok().zip(chair.realm_in(round)) else { return false };
    if round.seals_by(me.0) == 0 {
        return false;
    }
    let drafts = [draft(chair, round), saved_draft(chair, round).unwrap_or_default()];
    let mut known = drafts.iter().filter_map(|draft| to_json(draft).ok()).chain([Vec::new()]);
    !known.any(|decisions| chair.table.has_sealed(keys, &decisions))
}

/// Without any part that a carried motion has since made illegal.
pub fn draft(chair: &Chair, round: &Round) -> Dispatch {
    let draft = saved_draft(chair, round).zip(chair.realm().ok());
    draft.map(|(draft, realm)| round.amended().campaign.vet_dispatch(realm, &draft).0).unwrap_or_default()
}

fn saved_draft(chair: &Chair, round: &Round) -> Option<Dispatch> {
    let draft = chair.drafts.get(&chair.keys().ok()?.author().to_string())?;
    (draft.round == round.state_hash()).then(|| draft.dispatch())
}

/// As [`Chair::playing`], while we have something to decide and have not sealed it.
pub fn drafting<'a>(chair: &Chair<'a>, number: u32) -> Result<(&'a Round, RealmId)> {
    let (round, realm) = chair.playing(number)?;
    require(round.asks(realm.0), Cause::NotNow, "you have nothing to decide this round")?;
    require(round.seals_by(realm.0) == 0, Cause::NotNow, CannotSeal::Sealed)?;
    Ok((round, realm))
}

/// The draft to keep, unless it breaks a rule.
pub fn redraft(chair: &Chair, number: u32, dispatch: Dispatch) -> Result<Draft> {
    let (round, realm) = drafting(chair, number)?;
    if let Some(broken) = round.amended().campaign.vet_dispatch(realm, &dispatch).1.first() {
        return Err(refusal(Cause::AgainstRules, broken));
    }
    let saved = chair.drafts.get(&chair.keys()?.author().to_string());
    let revised = next_revision(saved.map_or(0, |draft| draft.revised), chair.now);
    let same = saved.filter(|draft| draft.round == round.state_hash() && draft.dispatch() == dispatch).cloned();
    let Dispatch { decisions, dealings, .. } = dispatch;
    Ok(same.unwrap_or(Draft { round: round.state_hash(), decisions, dealings, revised }))
}

/// As [`redraft`], with as many of the saved dealings as these decisions leave legal.
pub fn redecide(chair: &Chair, number: u32, decisions: Decisions) -> Result<Draft> {
    let (round, realm) = drafting(chair, number)?;
    let dispatch = Dispatch::new(decisions, draft(chair, round).dealings);
    let dealings = round.amended().campaign.vet_dispatch(realm, &dispatch).0.dealings;
    redraft(chair, number, Dispatch::new(dispatch.decisions, dealings))
}

/// As [`redraft`], adding to the saved one in the command line's words.
pub fn order(chair: &Chair, number: u32, words: &str) -> Result<Draft> {
    let (round, realm) = drafting(chair, number)?;
    let mut dispatch = draft(chair, round);
    dispatch.amend(&round.amended().campaign, realm, words).map_err(because(Cause::BadInput))?;
    redraft(chair, number, dispatch)
}

pub fn seal(chair: &Chair, number: u32) -> Result<Vec<Record>> {
    let (round, realm) = drafting(chair, number)?;
    stand_ins::answered(chair, round, realm)?;
    reports::settled(chair, round, realm)?;
    match chair.table.seal(chair.keys()?, &to_json(&draft(chair, round))?) {
        Ok(seal) => Ok(vec![seal]),
        Err(why @ CannotSeal::TooLong) => Err(refusal(Cause::OverLimit, why)),
        Err(why) => Err(refusal(Cause::NotNow, why)),
    }
}

/// Refuses unless this device may stop waiting.
pub fn check_go_on(chair: &Chair, number: u32) -> Result<()> {
    let (round, realm) = chair.playing(number)?;
    require(!round.amended().paused, Cause::NotNow, "the campaign is paused")?;
    let needed = round.roster().quorum();
    let reason = match round.awaited_apps(false) {
        Some(_) => "nobody's seal is missing: the round opens as the players sync or swap turn files".into(),
        None if needed == round.roster().players().count() => "a table this small needs every seal".into(),
        None => format!("the table can go on once {needed} players have sealed"),
    };
    require(may_go_on(chair, round, realm) || deadline_passed(chair), Cause::NotNow, reason)
}

pub fn may_go_on(chair: &Chair, round: &Round, realm: RealmId) -> bool {
    !round.amended().paused
        && !deadline_passed(chair)
        && (only_stragglers(round) || reports::awaits_countersign(chair.table, round, realm).is_some())
        && chair.may(Deed::Speak).is_ok()
}
