//! Messages and the dice roller.

use std::collections::BTreeMap;

use warmoot_api::{Cause, Remark, Roll, Said, Talk};
use warmoot_rules::{Dice, RealmId};
use warmoot_table::{Author, Game, NO_SEAT, Record, Remarked, RollCall, Rolled};

use super::chair::Chair;
use crate::{
    error::{Result, refusal, require, text},
    reading::people::name_of,
    signer::Deed,
};

const MAX_MESSAGE: usize = 2000;
const MAX_LABEL: usize = 80;
const MAX_DICE: u8 = 60;
const MAX_A_MINUTE: usize = 60;

fn may_remark(chair: &Chair) -> Result<()> {
    chair.may(Deed::Speak)?;
    let (keys, now) = (chair.keys()?, chair.now);
    chair.open_round()?;
    require(chair.signer.me().is_some(), Cause::NotYours, "you have not been let in yet")?;
    let lately = chair.table.count_conversation(Some(keys), |by, it| by == keys.author() && now.abs_diff(it.time) < 60);
    require(
        lately < MAX_A_MINUTE,
        Cause::OverLimit,
        format!("that is {MAX_A_MINUTE} messages and rolls in a minute: wait a moment"),
    )
}

pub fn say(chair: &Chair, to: Option<RealmId>, message: &str) -> Result<Vec<Record>> {
    may_remark(chair)?;
    let message = text("a message", message, MAX_MESSAGE)?;
    let record = chair.table.say(chair.keys()?, to.map(|realm| realm.0), message, chair.now);
    Ok(vec![record.ok_or_else(|| refusal(Cause::BadInput, "only a player can read a private message"))?])
}

pub fn roll(chair: &Chair, label: &str, dice: u8, sides: u8, partner: Option<RealmId>) -> Result<Vec<Record>> {
    may_remark(chair)?;
    let round = chair.open_round()?;
    let stays = |it: RealmId| round.roster().player(it.0) == round.next_roster().player(it.0);
    require(
        partner.is_none_or(stays),
        Cause::NotNow,
        "that seat changes hands when this round closes: choose another witness",
    )?;
    require(
        (1..=MAX_DICE).contains(&dice) && sides >= 2,
        Cause::BadInput,
        format!("roll 1 to {MAX_DICE} dice of 2 sides or more"),
    )?;
    let label = text("a roll's label", label, MAX_LABEL)?.to_owned();
    let call = RollCall { label, dice, sides, partner: partner.map(|realm| realm.0) };
    let record = chair.table.roll(chair.keys()?, call, chair.now);
    Ok(vec![record.ok_or_else(|| refusal(Cause::BadInput, "a roll's witness must be another player"))?])
}

/// How many entries [`talk`] would give.
pub fn count(chair: &Chair) -> usize {
    chair.table.count_remarks(chair.keys().ok(), |_| true)
}

/// How many entries [`conversation`] would give.
pub fn count_all(chair: &Chair) -> usize {
    chair.table.count_conversation(chair.keys().ok(), |_, _| true)
}

pub fn talk(chair: &Chair) -> Vec<Talk> {
    chair.table.talk(chair.keys().ok()).into_iter().map(line).collect()
}

pub fn conversation(chair: &Chair) -> Vec<Remark> {
    let (table, me, mut names) = (chair.table, chair.keys().ok(), BTreeMap::new());
    let remark = |(author, it): (Author, warmoot_table::Remark)| {
        let guest = (it.from == NO_SEAT).then(|| {
            let master = table.rounds().get(it.round as usize).and_then(|round| round.state().master());
            let name = names.entry(author).or_insert_with(|| name_of(table, author));
            format!("{name} ({})", if master == Some(author) { "game master" } else { "guest" })
        });
        Remark::new(line(it), guest, me.is_some_and(|keys| keys.author() == author))
    };
    table.conversation(me).into_iter().map(remark).collect()
}

fn line(it: warmoot_table::Remark) -> Talk {
    Talk { from: RealmId(it.from), round: it.round, time: it.time, said: said(it.what) }
}

/// Cuts to the limits, which a peer's app may not have kept.
fn said(what: Remarked) -> Said {
    let cut = |text: String, most| text.chars().take(most).collect();
    match what {
        Remarked::Message { to, text } => Said::Message { to: to.map(RealmId), text: cut(text, MAX_MESSAGE) },
        Remarked::Roll(RollCall { label, dice, sides, partner }, rolled) => {
            let roll = match rolled {
                Rolled::AwaitsPartner => Roll::AwaitsPartner,
                Rolled::Abandoned => Roll::Abandoned,
                Rolled::Shown(seed) => {
                    let mut cup = Dice::new(seed);
                    Roll::Faces((0..dice).map(|_| cup.roll("roller", sides.into()) as u8).collect())
                }
            };
            Said::Roll { label: cut(label, MAX_LABEL), dice, sides, partner: partner.map(RealmId), roll }
        }
    }
}
