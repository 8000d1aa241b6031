//! Proposing and voting.

use std::collections::BTreeMap;

use warmoot_api::{Cause, Fate, Motion, Preview, Proposal};
use warmoot_rules::{Hex, Ruling};
use warmoot_table::{Record, Step};

use super::{
    chair::Chair,
    effects::effects,
    proposing::{Drawn, draw_up, playable},
};
use crate::{
    error::{Result, refusal, require},
    formats::to_json,
    game::Round,
    reading::{
        agenda::{self, Item},
        people::name_of,
    },
    signer::Deed,
};

/// Of one mover's, so that a flood of them can neither freeze the window nor hide the others.
const SHOWN: usize = 50;
const MAX_OPEN_A_MOVER: usize = 10;

pub fn preview(chair: &Chair, proposal: Proposal) -> Result<Preview> {
    let (round, Drawn { terms, .. }) = (chair.open_round()?, draw_up(chair, proposal)?);
    Ok(Preview { text: terms.describe(round.amended()), effects: effects(chair.table, round, &terms) })
}

/// Proposing is voting aye, unless it is ruling as the game master.
pub fn propose(chair: &Chair, proposal: Proposal) -> Result<Vec<Record>> {
    chair.may(Deed::Play)?;
    let Drawn { prelude, step, terms } = draw_up(chair, proposal)?;
    let (keys, open) = (chair.keys()?, open_items(chair));
    if terms.is_edict {
        return Ok(Vec::from_iter(chair.table.propose(keys, warmoot_table::Motion { step, terms: to_json(&terms)? })));
    }
    if let Some(twin) = open.iter().find(|it| (&it.terms.proposal, &it.terms.about) == (&terms.proposal, &terms.about))
    {
        return vote(chair, &twin.debate.id.to_string(), true);
    }
    let mine = open.iter().filter(|it| it.debate.mover == keys.author()).count();
    require(
        mine < MAX_OPEN_A_MOVER,
        Cause::OverLimit,
        format!("you have {MAX_OPEN_A_MOVER} motions open: withdraw one first"),
    )?;
    let steps = prelude.map(|prelude| (Step::Nothing, prelude)).into_iter().chain([(step, terms)]);
    let motions = steps.map(|(step, terms)| Ok(warmoot_table::Motion { step, terms: to_json(&terms)? }));
    let motions = chair.table.propose_in_turn(keys, motions.collect::<Result<Vec<_>>>()?);
    let votes = motions.iter().filter_map(|motion| chair.table.vote(keys, motion.id(), true));
    Ok(motions.iter().cloned().chain(votes).collect())
}

/// The latest of each mover's, oldest first.
fn items(chair: &Chair) -> Vec<Item> {
    let (mut debates, mut counts) = (chair.table.debates(), BTreeMap::<_, usize>::new());
    debates.reverse();
    debates.retain(|debate| *counts.entry(debate.mover).and_modify(|count| *count += 1).or_default() < SHOWN);
    debates.reverse();
    let mut items = agenda::items(chair.table, debates);
    // Players are not asked about a motion that apps moved by themselves, and several apps may have moved it.
    let mut carried = Vec::new();
    items.retain(|item| {
        let is_news = matches!(fate(item), Fate::Carried | Fate::Enacted) && !carried.contains(&item.terms);
        carried.extend(is_news.then(|| item.terms.clone()));
        is_news || !agenda::is_automatic(&item.debate)
    });
    items
}

fn open_items(chair: &Chair) -> Vec<Item> {
    items(chair).into_iter().filter(|item| item.fate() == warmoot_table::Fate::Open).collect()
}

fn open_item(chair: &Chair, id: &str) -> Result<Item> {
    let item = items(chair).into_iter().find(|item| item.debate.id.to_string() == id);
    let item = item.ok_or_else(|| refusal(Cause::NotFound, "there is no such motion"))?;
    require(item.fate() == warmoot_table::Fate::Open, Cause::NotNow, "that motion is settled")?;
    Ok(item)
}

pub fn vote(chair: &Chair, id: &str, aye: bool) -> Result<Vec<Record>> {
    chair.may(Deed::Play)?;
    let (item, keys) = (open_item(chair, id)?, chair.keys()?);
    let was_for = item.deciding().votes.get(&keys.author()) == Some(&true);
    require(aye || !was_for, Cause::NotNow, "you have voted for it, and an aye is final")?;
    if aye {
        playable(&item.terms)?;
    }
    let votes: Option<Vec<_>> = item.debates().map(|debate| chair.table.vote(keys, debate.id, aye)).collect();
    votes.ok_or_else(|| refusal(Cause::NotYours, "only a player has a vote"))
}

pub fn withdraw(chair: &Chair, id: &str) -> Result<Vec<Record>> {
    chair.may(Deed::Speak)?;
    let (item, keys) = (open_item(chair, id)?, chair.keys()?);
    require(item.debate.mover == keys.author(), Cause::NotYours, "only the one who moved it can withdraw it")?;
    Ok(item.debates().map(|debate| chair.table.withdraw(keys, debate.id)).collect())
}

/// The battles that an open motion would settle or void.
pub fn motions_on(chair: &Chair) -> Vec<Hex> {
    let battle = |item: Item| match item.terms.proposal {
        Proposal::Rule(Ruling::Battle(report)) => Some(report.hex),
        Proposal::Rule(Ruling::VoidBattle(hex)) => Some(hex),
        _ => None,
    };
    let mut hexes: Vec<_> = open_items(chair).into_iter().filter_map(battle).collect();
    hexes.sort();
    hexes.dedup();
    hexes
}

/// Oldest first.
pub fn motions(chair: &Chair) -> Vec<Motion> {
    let Some(round) = chair.table.open_round() else { return Vec::new() };
    items(chair).iter().map(|item| motion(chair, round, item)).collect()
}

fn motion(chair: &Chair, round: &Round, item: &Item) -> Motion {
    let (debate, terms) = (item.deciding(), &item.terms);
    let (fate, me) = (fate(item), chair.keys().ok().map(|keys| keys.author()));
    let (open, then) = (fate == Fate::Open, chair.table.rounds().get(debate.round as usize).unwrap_or(round));
    let voters = |aye| {
        let voters = debate.votes.iter().filter(|(_, vote)| **vote == aye);
        voters.map(|(voter, _)| name_of(chair.table, *voter)).collect()
    };
    let my_vote = me.and_then(|me| debate.votes.get(&me).copied());
    let may_act = open && chair.may(Deed::Speak).is_ok();
    Motion {
        id: item.debate.id.to_string(),
        mover: name_of(chair.table, debate.mover) + if agenda::is_automatic(debate) { "'s app" } else { "" },
        preview: Preview {
            text: terms.describe(if open { round.amended() } else { then.state() }),
            effects: if open { effects(chair.table, round, terms) } else { Vec::new() },
        },
        ayes: voters(true),
        nays: voters(false),
        needed: if terms.is_edict { 0 } else { if open { round } else { then }.roster().quorum() },
        fate,
        my_vote,
        may_vote: may_act && chair.realm().is_ok() && my_vote != Some(true),
        may_withdraw: may_act && me == Some(debate.mover),
    }
}

fn fate(item: &Item) -> Fate {
    use warmoot_table::Fate as Table;
    match item.fate() {
        Table::Open => Fate::Open,
        Table::Carried => Fate::Carried,
        Table::Enacted(_) => Fate::Enacted,
        Table::Defeated => Fate::Defeated,
        Table::Withdrawn => Fate::Withdrawn,
        Table::Lapsed => Fate::Lapsed,
    }
}
