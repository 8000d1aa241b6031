//! Playing by file: what a turn file brought.

use std::collections::BTreeSet;

use warmoot_api::Cause;
use warmoot_rules::{RealmId, plain};
use warmoot_table::{Player, Record};

use super::{chair::Chair, knocks, motions::motions, talk, waiting::gone_on};
use crate::{
    error::{Result, refusal},
    formats::profile::Profile,
    reading::{annals::lost_seal, board, people::name_of},
};

pub const NOTHING_NEW: &str = "You had everything in it already.";

/// How things stood before a file was taken in.
pub struct Before {
    headlines: BTreeSet<(usize, String)>,
    talk: usize,
}

impl Before {
    pub fn of(chair: &Chair) -> Self {
        Self { headlines: headlines(chair).into_iter().collect(), talk: talk::count_all(chair) }
    }

    /// In sentences.
    pub fn news(&self, chair: &Chair, new_records: usize) -> Vec<String> {
        let fresh = headlines(chair).into_iter().filter(|headline| !self.headlines.contains(headline));
        let mut news: Vec<_> = fresh.map(|(_, sentence)| sentence).collect();
        match talk::count_all(chair).saturating_sub(self.talk) {
            0 => {}
            1 => news.push("There is a new line of table talk.".into()),
            lines => news.push(format!("There are {lines} new lines of table talk.")),
        }
        if news.is_empty() {
            let progress = "Other players' apps have done their part in opening the round.";
            news.push(if new_records == 0 { NOTHING_NEW } else { progress }.into());
        }
        news
    }
}

/// What to say of a request to join from someone who is in already.
pub fn old_request(chair: &Chair, join: &Record) -> Option<String> {
    let member = chair.table.everyone().into_iter().find(|member| member.author == join.author())?;
    let name = name_of(chair.table, member.author);
    Some(format!("This is {name}'s old request, and they are in already. They may need a turn file."))
}

/// Who asks to join by file. A refusal is in words for the host, who is the one reading.
pub fn asker(chair: &Chair, join: &Record) -> Result<String> {
    let profile = Player::of(join).as_ref().and_then(Profile::of);
    let profile = profile.ok_or_else(|| refusal(Cause::BadInput, "the name in this request cannot be read"))?;
    let name = plain(&profile.ruler.name);
    let clash = format!("{name} is taken, or looks like a name that is: ask them to join again under another name");
    knocks::name_is_free(chair, &name, Some(join.author())).map_err(|_| refusal(Cause::BadInput, clash))?;
    Ok(name)
}

/// All that is worth telling, each with a number that sets it apart from its like.
fn headlines(chair: &Chair) -> Vec<(usize, String)> {
    let joined =
        chair.table.everyone().into_iter().map(|it| (0, format!("{} has joined.", name_of(chair.table, it.author))));
    let Some(open) = chair.table.open_round() else {
        let seated: Vec<_> = board::seated(chair.table).iter().map(|it| name_of(chair.table, it.author)).collect();
        let asking =
            knocks::knocks(chair).into_iter().map(|it| (0, format!("{} asks to join.", plain(&it.ruler.name))));
        let plan = board::plan_number(chair.table).map(|it| (it as usize, "The founder has shared the plan.".into()));
        return joined.chain([(0, format!("Seated: {}.", seated.join(", ")))]).chain(asking).chain(plan).collect();
    };
    let closed = chair.table.rounds().iter().filter(|round| round.close().is_some());
    let mut lines = vec![(0, "The campaign has started.".to_owned())];
    lines.extend(closed.map(|round| (round.number(), format!("{} has closed.", round.state().campaign.title()))));
    for round in chair.table.rounds() {
        let fate = chair.realm_in(round).and_then(|me| lost_seal(round, me));
        lines.extend(fate.map(|fate| (round.number(), format!("{}: your {fate}.", round.state().campaign.title()))));
    }
    lines.extend(gone_on(chair.table, open).into_iter().filter(|it| Some(*it) != chair.realm().ok()).map(|realm| {
        (open.number(), format!("{} has stopped waiting for the missing seals.", open.state().campaign.name(realm)))
    }));
    let name = |seat| open.state().campaign.name(RealmId(seat));
    let sealed = open.roster().players().filter(|(seat, it)| open.seals_by(*seat) > 0 && !chair.signer.plays_here(it));
    lines.extend(sealed.map(|(seat, _)| (open.number(), format!("{} has sealed.", name(seat)))));
    lines.extend(open.pacts().map(|pact| match pact.countersigned {
        true => (open.number(), format!("{} has countersigned a battle's result.", name(pact.partner))),
        false => (open.number(), format!("{} has reported a battle.", name(pact.by))),
    }));
    lines.extend(motions(chair).iter().map(|it| {
        (
            it.ayes.len(),
            match it.needed {
                0 => format!("{} has ruled: {}", it.mover, it.preview.text),
                needed => format!("{}'s motion has {} of {needed} ayes: {}", it.mover, it.ayes.len(), it.preview.text),
            },
        )
    }));
    lines
}
