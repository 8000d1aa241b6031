//! Messages and the dice roller.

use serde_json::json;
use warmoot_api::{Act, Remark, query};

use crate::{
    names::realm_called,
    output::{Outcome, Output},
    place::Visit,
};

pub fn say(visit: &Visit, to: Option<&str>, text: String) -> Outcome<Output> {
    let campaign = visit.play()?.campaign;
    remark(visit, query::Say { to: to.map(|name| realm_called(&campaign, name)).transpose()?, text })
}

pub fn roll(visit: &Visit, (dice, sides): (u8, u8), label: String, witness: Option<&str>) -> Outcome<Output> {
    let campaign = visit.play()?.campaign;
    let partner = witness.map(|name| realm_called(&campaign, name)).transpose()?;
    remark(visit, query::Roll { label, dice, sides, partner })
}

/// Adds to the talk, and shows the line added.
fn remark(visit: &Visit, action: impl Act) -> Outcome<Output> {
    visit.act(action)?;
    let mut output = talk(visit)?;
    output.lines = Vec::from_iter(output.lines.pop());
    Ok(output)
}

pub fn talk(visit: &Visit) -> Outcome<Output> {
    let (play, briefing) = visit.briefed_play()?;
    let talk = visit.act(query::Talk)?;
    // An earlier release that has the home open hears no guests.
    let players_alone = |_| talk.iter().map(|talk| Remark::new(talk.clone(), None, false)).collect();
    let remarks = visit.act(query::Conversation).unwrap_or_else(players_alone);
    let lines: Vec<_> =
        remarks.iter().map(|it| it.tell(&briefing.annals.as_of(&play.campaign, it.talk.round))).collect();
    Ok(Output { json: json!({ "talk": talk, "remarks": remarks, "lines": lines }), lines })
}
